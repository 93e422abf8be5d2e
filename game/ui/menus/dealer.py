"""Play as Dealer: the Hustle, on a new code, today's or a friend's, and the honest shift beside it."""

from functools import partial

from pygame import FRect

from game.engine.enums import Role
from game.engine.money import dollars
from game.i18n import tr, tr_plural, translatable
from game.modes.hustle.codes import HustleCode
from game.modes.hustle.guests import Mood
from game.modes.hustle.hustle import HUSTLE
from game.modes.hustle.shifts import ROUNDS, SHIFTS
from game.modes.runs.codes import Origin, today
from game.storage.records.hustles import HustleBoard, HustleStanding
from game.storage.slot_info import SlotInfo
from game.text.records import hustle_outcome
from game.text.saves import slot_summary
from game.text.standings import shift_explanation
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.art import chips, emblems, guests, titles
from game.ui.draw.canvas import Canvas
from game.ui.frames import Page
from game.ui.input.devices import Input, Key
from game.ui.menus.code_entry import CodeEntry
from game.ui.menus.greeting import PICTURE, daily_detail, paint_tile
from game.ui.menus.help import HelpScene, HelpTab
from game.ui.menus.new_game import NewGameScene
from game.ui.opening import begin_hustle, carry_on
from game.ui.records.leaderboard import LeaderboardScene
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Tile, side_by_side
from game.ui.widgets.fields import is_paste

POSTER = FRect(70, 150, 1080, 444)
PITCH = FRect(POSTER.x + 290, POSTER.y, POSTER.w - 326, POSTER.h)
STARTS = FRect(PITCH.x, POSTER.bottom - 112, PITCH.w, 82)
DAILY, BEST = side_by_side(FRect(POSTER.x, 610, POSTER.w, 108), [1, 1], 16)
CODE_PANEL = FRect(POSTER.x, 734, POSTER.w, 112)
HONEST = FRect(1180, POSTER.y, 350, CODE_PANEL.bottom - POSTER.y)
# From delight to alarm, which is how a shift tends to go.
FACES = (
    ("dolly", Mood.ELATED),
    ("tex", Mood.PLEASED),
    ("zenobia", Mood.CALM),
    ("benny", Mood.SOUR),
    ("prudence", Mood.WARY),
    ("judge", Mood.ALARMED),
)


class DealerScene(Page):
    title = translatable("Play as Dealer")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._code = CodeEntry(self, HustleCode, self._play_fresh)
        self._standing: HustleStanding | None = None  # Until it has been read.
        self._under_way: SlotInfo | None = None

    def resume(self) -> None:
        host = self.host
        # The last one played is nearly always the one to offer, and the disk then has the last word.
        last = host.latest_of(HUSTLE)
        self._offer([last] if last and last.belongs_to(host.current_profile) else [])
        self.app.when_done(host.find_latest_games(), self._offer)
        self.app.when_done(host.records.hustles.standing(host.profiles.current_id), self._note_standing)

    def _offer(self, games: list[SlotInfo]) -> None:
        self._under_way = next((slot for slot in games if slot.kind == HUSTLE and not slot.over), None)

    def _note_standing(self, standing: HustleStanding) -> None:
        self._standing = standing

    def build(self) -> list[Widget]:
        boards, rules = (
            partial(self.open, LeaderboardScene, HustleBoard()),
            partial(self.open, HelpScene, HelpTab.HUSTLE),
        )
        honest = partial(self.open, NewGameScene, Role.DEALER)
        invitation = tr("Type a friend’s code, to deal to the guests that they had")
        return [
            *self._starts(),
            Tile("honest", HONEST, honest, contents=_paint_honest, key="s"),
            Tile("daily", DAILY, self._play_daily, contents=self._paint_daily, key="d"),
            Tile("best", BEST, boards, contents=self._paint_best, key="b"),
            *self._code.widgets(CODE_PANEL, invitation, tr("New hustle")),
            self.back_button(),
            Button("help", FRect(1290, 56, 240, 52), rules, label=tr("How it works"), key="h", size=21),
        ]

    def _starts(self) -> list[Widget]:
        new = Button("new", STARTS, self._play_fresh, label=tr("New hustle"), key="n", size=30)
        new.detail = tr("About ten minutes")
        if self._under_way is None:
            new.finish = "accent"
            return [new]
        wide, new.rect = side_by_side(STARTS, [5, 3])
        resume = partial(carry_on, self.app, self._under_way)
        button = Button("continue", wide, resume, label=tr("Continue the hustle"), key="c", size=30)
        button.detail, button.barred = slot_summary(self._under_way), self._under_way.problem
        button.finish = "accent"
        return [button, new]

    def handle(self, given: Input) -> None:
        if isinstance(given, Key) and is_paste(given):
            self._code.paste()
        else:
            super().handle(given)

    def _play_fresh(self) -> None:
        begin_hustle(self.app, HustleCode.fresh(), Origin.FRESH)

    def _play_daily(self) -> None:
        begin_hustle(self.app, HustleCode.daily(today()), Origin.DAILY)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        _paint_poster(canvas)
        canvas.plaque(CODE_PANEL)

    def _paint_daily(self, canvas: Canvas, rect: FRect) -> None:
        headline = detail = ""
        if standing := self._standing:
            headline = dollars(standing.daily.score) if standing.daily else tr("Not yet played")
            detail = daily_detail(standing.streak, bool(standing.daily))
        picture = emblems.achievement(canvas.viewport, "hustle-shift", rect.h * PICTURE)
        paint_tile(canvas, rect, picture, tr("The daily Hustle"), headline, detail)
        canvas.key_cap("D", (rect.right - 18, rect.y + 30))

    def _paint_best(self, canvas: Canvas, rect: FRect) -> None:
        standing, headline, detail = self._standing, "", ""
        if standing and standing.best and standing.best.score:
            record = tr_plural(
                "Won {won:,} of {count:,} hustle",
                "Won {won:,} of {count:,} hustles",
                standing.played,
                won=standing.won,
            )
            headline, detail = (
                dollars(standing.best.score),
                record if standing.won else hustle_outcome(standing.best),
            )
        elif standing:
            headline, detail = tr("Still to come"), tr("See the scores to beat")
        picture = emblems.achievement(canvas.viewport, "hustle-fortune", rect.h * PICTURE)
        paint_tile(canvas, rect, picture, tr("Your best hustle"), headline, detail)
        canvas.key_cap("B", (rect.right - 18, rect.y + 30))


def _paint_poster(canvas: Canvas) -> None:
    theme, viewport, x = canvas.theme, canvas.viewport, PITCH.x
    canvas.plaque(POSTER)
    canvas.put(emblems.sunburst(viewport, 290, theme.brass[1]), (POSTER.x + 150, POSTER.y + 160))
    canvas.put(guests.pit_boss_figure(viewport, 410), (POSTER.x + 150, POSTER.centery + 6))
    canvas.put(titles.gilded(viewport, tr("The Hustle").upper(), 56, 5), (x - 2, POSTER.y + 56), "left")
    motto = tr("Let them win small, and take them big.")
    canvas.text(motto, (x, POSTER.y + 110), text.book(27), theme.gold, width=PITCH.w)
    words = tr(
        "You are a crooked dealer with a card up your sleeve. Meet the quota in {shifts} shifts of"
        " {rounds} rounds, before a guest grows suspicious enough to call the pit boss.",
        shifts=SHIFTS,
        rounds=ROUNDS,
    )
    canvas.paragraph(words, (x, POSTER.y + 138), PITCH.w, text.sans(19))
    row = FRect(x, POSTER.y + 210, PITCH.w, 104)
    for (guest, mood), place in zip(FACES, side_by_side(row, [1] * len(FACES), 26), strict=True):
        canvas.put(guests.face(viewport, guest, mood, row.h), place.center)


def _paint_honest(canvas: Canvas, rect: FRect) -> None:
    theme, viewport, x, width = canvas.theme, canvas.viewport, rect.centerx, rect.w - 56
    canvas.put(emblems.sunburst(viewport, 320, theme.brass[1], 0.35), (x, rect.y + 180))
    canvas.card("Kc", 170, 9, (x - 38, rect.y + 160))
    canvas.card("7h", 170, -9, (x + 38, rect.y + 160))
    canvas.put(chips.stack(viewport, (25,) * 4, 80), (x - 44, rect.y + 282))
    canvas.put(chips.stack(viewport, (5,) * 6, 80), (x + 44, rect.y + 286))
    canvas.text(tr("The honest shift"), (x, rect.y + 372), text.serif(33), theme.gold, "centre", width)
    words = tr("Nothing up your sleeve. Deal by the rules at any table, to bots or to friends.")
    y = canvas.paragraph(words, (x, rect.y + 408), width, text.sans(19), align="centre")
    canvas.paragraph(shift_explanation(), (x, y + 18), width, text.sans(17), theme.muted, "centre")
    canvas.hairline(rect.x + 24, rect.right - 24, rect.bottom - 70)
    canvas.text(tr("Choose a table"), (rect.x + 28, rect.bottom - 38), text.serif(23), width=width - 40)
    canvas.key_cap("S", (rect.right - 26, rect.bottom - 38))
