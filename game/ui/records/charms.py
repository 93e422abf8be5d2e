"""The charms that a profile has met, and the shadows of those still to meet."""

from pygame import FRect, Surface

from game.i18n import tr, tr_plural, translatable
from game.modes.night.charms.charm import TOP_LEVEL, Charm, Family, Rarity
from game.modes.night.content import content
from game.text.night import family_name
from game.text.night_bar import rarity_name
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.art import emblems
from game.ui.draw.canvas import Canvas
from game.ui.records import collection
from game.ui.records.collection import LINE, MIDDLE, SHOWCASE, CollectionPage

UNMET_TINT = "#2a302e"
LARGE, STAND = 140, (MIDDLE, SHOWCASE.y + 108)  # Smaller than on other pages, to leave room for the levels.


class CharmsScene(CollectionPage):
    title = translatable("Charms")

    def __init__(self, app: App) -> None:
        self._charms = content().charms
        in_order = sorted(
            self._charms.values(), key=lambda charm: (list(Family).index(charm.family), _gems(charm))
        )
        super().__init__(app, [charm.id for charm in in_order], rows=7)
        self._nights_held: dict[str, int] = {}  # For each charm that has been met.
        if profile := self.host.profiles.current:
            app.when_done(self.host.records.charms_met(profile.id), self._show_met)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        count, total = len(self._nights_held), len(self._charms)
        collection.paint_tally(canvas, tr("{count} of {total} met", count=count, total=total), count / total)

    def paint_tile(self, piece: str, canvas: Canvas, rect: FRect) -> None:
        charm, theme, (x, y) = self._charms[piece], canvas.theme, rect.center
        is_met, gems = piece in self._nights_held, _gems(charm)
        if is_met and gems:
            collection.paint_rays(canvas, 80, (x, y - 6))
        canvas.put(self._emblem(canvas, piece, 62), (x, y - 6))
        for gem in range(gems):
            at = (x + 14 * (gem - (gems - 1) / 2), rect.bottom - 13)
            canvas.suit("d", 13, theme.gold if is_met else theme.muted, at)

    def paint_showcase(self, piece: str, canvas: Canvas) -> None:
        charm, theme, nights = self._charms[piece], canvas.theme, self._nights_held.get(piece)
        if nights is not None:
            collection.paint_rays(canvas, 210, STAND)
        canvas.put(self._emblem(canvas, piece, LARGE), STAND)
        kind = f"{family_name(charm)} · {rarity_name(charm.rarity)}"
        canvas.text(kind.upper(), (MIDDLE, 356), text.HEADING, theme.brass[1], "centre", LINE.w)
        name = tr("Not met yet") if nights is None else tr(charm.name)
        canvas.text(name, (MIDDLE, 394), text.serif(32), theme.gold, "centre", LINE.w)
        if nights is None:
            words = tr("Clear a room, and the bar offers three charms. One night this will be among them.")
            canvas.paragraph(words, (MIDDLE, 430), LINE.w, text.sans(20), align="centre")
            return
        _paint_levels(canvas, piece, 428)
        canvas.hairline(LINE.left, LINE.right, 794)
        held = tr_plural("Held on {count:,} night", "Held on {count:,} nights", nights)
        history = held if nights else tr("Offered, but never taken")
        canvas.text(history, (MIDDLE, 820), text.sans(18), theme.muted, "centre", LINE.w)

    def _show_met(self, nights_held: dict[str, int]) -> None:
        """Begin with the favourite."""
        self._nights_held = {id: nights_held[id] for id in self._charms if id in nights_held}
        self.focus_id = max(self._nights_held, key=self._nights_held.__getitem__, default=self.focus_id)

    def _emblem(self, canvas: Canvas, id: str, size: float) -> Surface:
        if id in self._nights_held:
            return emblems.charm(canvas.viewport, id, size)
        return collection.unlit(canvas.viewport, f"charms/{id}", size, UNMET_TINT)


def _gems(charm: Charm) -> int:
    """None marks a common charm, one a rare charm and two a legendary one."""
    return list(Rarity).index(charm.rarity)


def _paint_levels(canvas: Canvas, id: str, y: float) -> None:
    for level in range(1, TOP_LEVEL + 1):
        canvas.hairline(LINE.left, LINE.right, y)
        heading = tr("Polished to level {level}", level=level) if level > 1 else tr("As offered")
        canvas.text(heading, (LINE.x, y + 18), text.bold(15), canvas.theme.brass[1], width=LINE.w)
        words = content().charm(id, level).describe()
        y = canvas.paragraph(words, (LINE.x, y + 30), LINE.w, text.sans(16)) + 10
