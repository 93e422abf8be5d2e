"""Starting a night: at a tier, on today's code, or on a friend's."""

from functools import partial

from pygame import FRect

from game.engine.errors import Refused
from game.i18n import tr, tr_plural, translatable
from game.modes.night.codes import Code, code_in, today
from game.modes.night.content import Tier, content
from game.modes.night.night import NIGHT, Night
from game.modes.night.state import Origin
from game.storage.records.night_boards import TierFigures
from game.text.night import tier_blurb, tier_name
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.art import emblems, titles
from game.ui.draw.canvas import Canvas
from game.ui.draw.viewport import STAGE
from game.ui.frames import Figure, Page, paint_figures
from game.ui.input.devices import Input, Key
from game.ui.menus.greeting import StandingReader, paint_daily
from game.ui.menus.help import HelpScene, HelpTab
from game.ui.opening import begin_night
from game.ui.platform import clipboard
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Tile, side_by_side
from game.ui.widgets.fields import Field, TextBuffer, is_paste

TIERS = side_by_side(FRect(110, 190, 1380, 490), [1] * len(Tier), 24)
DAILY = FRect(TIERS[0].x, 710, TIERS[0].w, 120)
CODE_PANEL = FRect(TIERS[1].x, DAILY.y, TIERS[2].right - TIERS[1].x, DAILY.h)


class NewNightScene(Page):
    title = translatable("The Long Night")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._targets = content().balance.targets
        self._reader = StandingReader(app)
        self._code = TextBuffer(limit=40)
        last = self.host.latest_of(NIGHT)
        # The last one to have had the focus. It stays lit, and Play starts it if no code is given.
        self._tier = last.run.code.tier if last and isinstance(last.run, Night) else Tier.TOURIST
        self.focus_id = self._tier

    def resume(self) -> None:
        self._reader.update()

    def update(self, seconds: float) -> None:
        self._reader.update()

    def build(self) -> list[Widget]:
        tiers = [
            Tile(
                tier, rect, partial(self._play_tier, tier), contents=partial(self._paint_tier, tier), key=key
            )
            for tier, rect, key in zip(Tier, TIERS, "123", strict=True)
        ]
        field, paste, play = side_by_side(CODE_PANEL.inflate(-36, -34), [4.2, 1, 1.2], 12)
        daily, rules = partial(play_daily, self.app), partial(self.open, HelpScene, HelpTab.NIGHT)
        what = tr("This code") if self._code.value.strip() else tier_name(self._tier)
        return [
            *tiers,
            Tile("daily", DAILY, daily, contents=self._paint_daily, key="d"),
            Field("code", field, self._code, self._play_code, label=self._about_code()),
            Button("paste", paste.inflate(0, -8), self._paste, label=tr("Paste")),
            Button(
                "play",
                play.inflate(0, -8),
                self._play_code,
                label=tr("Play it"),
                detail=what,
                finish="accent",
            ),
            self.back_button(),
            Button("help", FRect(1290, 56, 240, 52), rules, label=tr("How it works"), key="h", size=21),
        ]

    def handle(self, given: Input) -> None:
        if isinstance(given, Key) and is_paste(given):
            self._paste()
        else:
            super().handle(given)
        if self.focus_id in list(Tier) and self.focus_id != self._tier:
            self._tier = Tier(self.focus_id)
            self.refresh()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        pitch = tr("Room after room, until dawn. Good play is the multiplier.")
        canvas.text(pitch, (STAGE.centerx, 152), text.book(23), align="centre")
        canvas.plaque(CODE_PANEL)

    def _play_tier(self, tier: Tier) -> None:
        begin_night(self.app, Code.fresh(tier), Origin.FRESH)

    def _play_code(self) -> None:
        if not self._code.value.strip():
            self._play_tier(self._tier)
            return
        try:
            code = Code.read(self._code.value)
        except Refused as problem:
            self._code.problem, self.focus_id = str(problem), "code"
            return
        begin_night(self.app, code, Origin.TYPED)

    def _paste(self) -> None:
        """Take the code out of whatever was copied, which may be a friend's whole result."""
        copied = clipboard.read()
        self._code.set(code_in(copied) or " ".join(copied.split())[: self._code.limit])
        self._code.problem = "" if self._code.value else tr("there is nothing to paste")
        self.focus_id = "code"

    def _about_code(self) -> str:
        try:
            code = Code.read(self._code.value)
        except Refused:
            return tr("Type a friend’s code, to play the night that they had")
        if not code.is_current:
            return tr("This code is from another version of the game: it plays unranked")
        if code == Code.daily(today()):
            return tr("This is today’s daily night")
        return tr("A good code, for a night as a {tier}", tier=tier_name(code.tier))

    def _paint_daily(self, canvas: Canvas, rect: FRect) -> None:
        paint_daily(self._reader.standing, canvas, rect)
        canvas.key_cap("D", (rect.right - 18, rect.y + 30))

    def _paint_tier(self, tier: Tier, canvas: Canvas, rect: FRect) -> None:
        theme, viewport, x = canvas.theme, canvas.viewport, rect.centerx
        lit = tier is self._tier
        canvas.put(
            emblems.sunburst(viewport, 280, theme.brass[1]), (x, rect.y + 140), alpha=1 if lit else 0.4
        )
        canvas.put(emblems.achievement(viewport, f"night-{tier}", 164), (x, rect.y + 140))
        canvas.key_cap(str(list(Tier).index(tier) + 1), (rect.right - 20, rect.y + 32))
        canvas.put(titles.gilded(viewport, tier_name(tier).upper(), 40, 4), (x, rect.y + 264))
        canvas.text(tier_blurb(tier), (x, rect.y + 310), text.sans(18), None, "centre", rect.w - 44)

        best = record = ""
        if standing := self._reader.standing:
            mine = standing.tiers[tier]
            best = f"{mine.best.score:,}" if mine.best else "–"
            record = _record(tier, mine)
        figures = [
            Figure(tr("Last room’s target"), f"{self._targets[tier][-1]:,}"),
            Figure(tr("Your best"), best),
        ]
        paint_figures(canvas, FRect(rect.x + 28, rect.y + 344, rect.w - 56, 84), figures)
        canvas.text(record, (x, rect.y + 456), text.sans(17), theme.muted, "centre", rect.w - 44)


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
