"""The charms that a profile has met, and the shadows of those still to meet."""

from pygame import FRect, Surface

from game.i18n import tr, tr_plural, translatable
from game.modes.night.charms.charm import Family, Rarity
from game.modes.night.content import content
from game.text.night import family_name
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.art import emblems
from game.ui.draw.canvas import Canvas
from game.ui.records import collection
from game.ui.records.collection import LARGE, LINE, MIDDLE, STAND, CollectionPage

UNMET_TINT = "#2a302e"


class CharmsScene(CollectionPage):
    title = translatable("Charms")

    def __init__(self, app: App) -> None:
        self._charms = content().charms
        by_family = sorted(self._charms, key=lambda id: list(Family).index(self._charms[id].family))
        super().__init__(app, by_family, rows=5)
        self._nights_held: dict[str, int] = {}  # For each charm that has been met.
        if profile := self.host.profiles.current:
            app.when_done(self.host.records.charms_met(profile.id), self._show_met)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        count, total = len(self._nights_held), len(self._charms)
        collection.paint_tally(canvas, tr("{count} of {total} met", count=count, total=total), count / total)

    def paint_tile(self, piece: str, canvas: Canvas, rect: FRect) -> None:
        charm, theme, (x, y) = self._charms[piece], canvas.theme, rect.center
        if piece not in self._nights_held:
            canvas.put(self._emblem(canvas, piece, 78), (x, y))
            return
        if charm.rarity is not Rarity.COMMON:
            collection.paint_rays(canvas, 108, (x, y - 13))
        canvas.put(self._emblem(canvas, piece, 78), (x, y - 15))
        canvas.text(tr(charm.name), (x, y + 42), text.serif(15), theme.gold, "centre", rect.w - 14)

    def paint_showcase(self, piece: str, canvas: Canvas) -> None:
        charm, theme, nights = self._charms[piece], canvas.theme, self._nights_held.get(piece)
        if nights is None:
            name = tr("Not met yet")
            words = tr("Clear a room, and the bar offers three charms. One night this will be among them.")
        else:
            name, words = tr(charm.name), charm.describe()
            collection.paint_rays(canvas, 330, STAND)
        canvas.put(self._emblem(canvas, piece, LARGE), STAND)
        kind = (
            tr("{kind} · rare", kind=family_name(charm))
            if (charm.rarity is not Rarity.COMMON)
            else family_name(charm)
        )
        canvas.heading(kind, (MIDDLE, 460), "centre")
        canvas.text(name, (MIDDLE, 502), text.serif(34), theme.gold, "centre", LINE.w)
        canvas.paragraph(words, (MIDDLE, 536), LINE.w, text.sans(21), align="centre")
        if nights is not None:
            canvas.hairline(LINE.left, LINE.right, 770)
            held = tr_plural("Held on {count:,} night", "Held on {count:,} nights", nights)
            history = held if nights else tr("Offered, but never taken")
            canvas.text(history, (MIDDLE, 806), text.sans(20), theme.muted, "centre", LINE.w)

    def _show_met(self, nights_held: dict[str, int]) -> None:
        """Begin with the favourite."""
        self._nights_held = {id: nights_held[id] for id in self._charms if id in nights_held}
        self.focus_id = max(self._nights_held, key=self._nights_held.__getitem__, default=self.focus_id)

    def _emblem(self, canvas: Canvas, id: str, size: float) -> Surface:
        if id in self._nights_held:
            return emblems.charm(canvas.viewport, id, size)
        return collection.unlit(canvas.viewport, f"charms/{id}", size, UNMET_TINT)
