"""Starting a night: as a character at a tier and rung, on today's code, or on a friend's."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine.errors import Refused
from game.i18n import tr, tr_plural, translatable
from game.modes.night.codes import Code
from game.modes.night.content import FIRST_CHARACTER, Tier, content
from game.modes.night.night import NIGHT, Night
from game.modes.runs.codes import Origin, today
from game.progress.unlocks import Unlocks
from game.storage.records.night_boards import CharacterFigures, TierBoard, TierFigures
from game.text.figures import short_points
from game.text.night import tier_blurb, tier_name
from game.text.records import level_name
from game.text.unlocks import why_locked
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.art import emblems, titles
from game.ui.draw.canvas import Canvas
from game.ui.draw.viewport import STAGE
from game.ui.frames import Page
from game.ui.input.devices import Input, Key
from game.ui.menus import characters, ladder
from game.ui.menus.code_entry import CodeEntry
from game.ui.menus.greeting import StandingReader, paint_daily
from game.ui.menus.help import HelpScene, HelpTab
from game.ui.opening import begin_night
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Tile, side_by_side
from game.ui.widgets.fields import is_paste

CAST = FRect(110, 184, 760, 196)
ABOUT = FRect(884, CAST.y, 606, CAST.h)
TIERS = FRect(110, 398, 1380, ladder.STRIP.bottom - 398)
DAILY = FRect(110, 740, 444, 112)
CODE_PANEL = FRect(578, DAILY.y, 912, DAILY.h)


class NewNightScene(Page):
    """It opens on the choices of the player's last night, so that Enter starts another like it."""

    title = translatable("The Long Night")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._characters = content().characters
        self._reader = StandingReader(app)
        self._unlocks = Unlocks()
        self._code = CodeEntry(self, Code, lambda: self._play_tier(self._tier))
        self._character, self._rung = FIRST_CHARACTER, 0
        # The last one to have had the focus. It stays lit, and Play starts it if no code is given.
        self._tier = Tier.TOURIST
        last = self.host.latest_of(NIGHT)
        if last and isinstance(night := last.run, Night) and last.belongs_to(self.host.current_profile):
            self._tier = night.code.tier
            if night.origin is Origin.FRESH:
                self._character = night.code.character
                self._rung = night.code.rung + (night.is_won and self._tier is Tier.SHARK)
        self.focus_id = self._tier

    def resume(self) -> None:
        self._reader.update()
        self._with_unlocks(lambda: None)

    def update(self, seconds: float) -> None:
        self._reader.update()

    def build(self) -> list[Widget]:
        area = FRect(TIERS.topleft, (TIERS.w, ladder.STRIP.y - 16 - TIERS.y)) if self._has_ladder else TIERS
        tiers = [
            Tile(
                tier, rect, partial(self._play_tier, tier), contents=partial(self._paint_tier, tier), key=key
            )
            for tier, rect, key in zip(Tier, side_by_side(area, [1] * len(Tier), 24), "123", strict=True)
        ]
        rungs = ladder.rung_buttons(self._unlocks, self._character, self._rung, self._choose_rung)
        daily, rules = partial(play_daily, self.app), partial(self.open, HelpScene, HelpTab.NIGHT)
        invitation = tr("Type a friend’s code, to play the night that they had")
        return [
            *self._cast(),
            *tiers,
            *(rungs if self._has_ladder else []),
            Tile("daily", DAILY, daily, contents=self._paint_daily, key="d"),
            *self._code.widgets(CODE_PANEL, invitation, level_name(self._level(self._tier))),
            self.back_button(),
            Button("help", FRect(1290, 56, 240, 52), rules, label=tr("How it works"), key="h", size=21),
        ]

    def handle(self, given: Input) -> None:
        if isinstance(given, Key) and is_paste(given):
            self._code.paste()
        else:
            super().handle(given)
        if self.focus_id in list(Tier) and self.focus_id != self._tier:
            self._tier = Tier(self.focus_id)
            self.refresh()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        pitch = tr("Cheat a little, build a machine, and keep it running until dawn.")
        canvas.text(pitch, (STAGE.centerx, 152), text.book(23), align="centre")
        canvas.plaque(CODE_PANEL)
        shown = self._characters.get(self.focus_id) or self._characters[self._character]
        standing = self._reader.standing
        record = standing.characters[shown.id] if standing else CharacterFigures()
        characters.paint_about(canvas, ABOUT, shown, self._unlocks, record)
        if self._has_ladder:
            ladder.paint_ladder(canvas, self._unlocks, self._character, self._rung)

    @property
    def _has_ladder(self) -> bool:
        """It stays out of sight until somebody has opened a rung."""
        return bool(self._unlocks.rungs)

    def _level(self, tier: Tier) -> TierBoard:
        return TierBoard(tier, self._rung if tier is Tier.SHARK else 0)

    def _cast(self) -> list[Tile]:
        rects = side_by_side(CAST, [1] * len(self._characters), 8)
        return [
            Tile(
                id,
                rect,
                partial(self._choose, id),
                contents=partial(characters.paint_choice, character, self._unlocks),
                chosen=id == self._character,
            )
            for (id, character), rect in zip(self._characters.items(), rects, strict=True)
        ]

    def _with_unlocks(self, then: Callable[[], None]) -> None:
        """Read what is open, and let go of any choice that is not."""

        def note(unlocks: Unlocks) -> None:
            self._unlocks = unlocks
            if unlocks.lacks(self._character):
                self._character = FIRST_CHARACTER
            self._rung = min(self._rung, unlocks.top_rung(self._character))
            then()

        self.app.when_done(self.host.records.unlocks(self.host.current_profile), note)

    def _choose(self, character: str) -> None:
        if reason := why_locked(self._unlocks, character):
            raise Refused(reason)
        self._character, self.focus_id = character, self._tier
        self._rung = min(self._rung, self._unlocks.top_rung(character))

    def _choose_rung(self, rung: int) -> None:
        if reason := why_locked(self._unlocks, self._character, rung):
            raise Refused(reason)
        self._rung, self.focus_id = rung, Tier.SHARK

    def _play_tier(self, tier: Tier) -> None:
        def begin() -> None:
            begin_night(self.app, Code.fresh(tier, self._character, self._level(tier).rung), Origin.FRESH)

        self._with_unlocks(begin)

    def _paint_daily(self, canvas: Canvas, rect: FRect) -> None:
        paint_daily(self._reader.standing, canvas, rect)
        canvas.key_cap("D", (rect.right - 18, rect.y + 30))

    def _paint_tier(self, tier: Tier, canvas: Canvas, rect: FRect) -> None:
        theme, viewport, level = canvas.theme, canvas.viewport, self._level(tier)
        top = FRect(rect.topleft, (rect.w, rect.h - 68))
        size = min(top.h - 36, 140)
        stand, left = (rect.x + 22 + size / 2, top.centery + 4), rect.x + size + 44
        rays = emblems.sunburst(viewport, size * 1.35, theme.brass[1])
        canvas.put(rays, stand, alpha=1 if tier is self._tier else 0.4)
        canvas.put(emblems.achievement(viewport, f"night-{tier}", size), stand)
        canvas.key_cap(str(list(Tier).index(tier) + 1), (rect.right - 18, rect.y + 30))
        canvas.put(
            titles.gilded(viewport, tier_name(tier).upper(), 34, 3), (left - 2, top.centery - 34), "left"
        )
        blurb = tr("On rung {rung} of the ladder", rung=level.rung) if level.rung else tier_blurb(tier)
        canvas.paragraph(blurb, (left, top.centery - 4), rect.right - left - 20, text.sans(18))
        canvas.hairline(rect.x + 24, rect.right - 24, top.bottom + 6)
        if standing := self._reader.standing:
            mine, y = standing.tiers[tier], top.bottom + 36
            canvas.text(_record(tier, mine), (rect.x + 26, y), text.sans(17), theme.muted, width=210)
            if mine.best:
                best = tr("Best {score}", score=short_points(mine.best.score))
                canvas.text(best, (rect.right - 26, y), text.serif(23), theme.gold, "right", 176)


def _record(tier: Tier, mine: TierFigures) -> str:
    if mine.won:
        return tr_plural(
            "Won {won:,} of {count:,} night", "Won {won:,} of {count:,} nights", mine.played, won=mine.won
        )
    if mine.played:
        return tr_plural("{count:,} night played", "{count:,} nights played", mine.played)
    return tr("Start here") if tier is Tier.TOURIST else tr("Not yet played")


def play_daily(app: App) -> None:
    """Start today's night, or go back to it if this player has it under way."""
    begin_night(app, Code.daily(today()), Origin.DAILY)
