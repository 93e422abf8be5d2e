"""A night as far as the screen has told it, and the scripts that tell the rest."""

from bisect import bisect_right
from collections import defaultdict
from typing import NamedTuple

from game.engine import events
from game.modes.night import news
from game.modes.night.scoring import HandScore
from game.modes.night.state import Cleared, NightState, Stage
from game.session.updates import Beat, Update, Verdict
from game.text import night_table
from game.text.figures import MILLION, short_points
from game.text.night import boss_line
from game.text.night_news import tell_news
from game.text.night_table import Part, ScoreLine
from game.text.outcome import Outcome
from game.ui.audio.player import TOP_NOTE
from game.ui.draw.canvas import Point
from game.ui.draw.motion import Span, Tween
from game.ui.felt.director import Script
from game.ui.felt.table_view import TableView
from game.ui.felt.wins import Size
from game.ui.night.table import places

HEAT_FROM = (3, 6, 10, 12, 15)  # Where each level above the first begins. The last two take a raised ceiling.
POINT_SHARES = (0.15, 0.3, 0.6)  # Of the target, for each step of a celebration.
LINES_SECONDS = 0.75  # For all of a hand's lines, however many they are.
LINE_SECONDS = 0.18
BLOW_SECONDS = 0.4


def heat(multiplier: int) -> int:
    return bisect_right(HEAT_FROM, multiplier)


class Blow(NamedTuple):
    """What a boss has just done."""

    deed: str
    on: str  # For `places.of_piece`.
    flies: Span
    lands: Span


def struck_piece(before: NightState, after: NightState) -> str:
    """Tell what a boss acted on, from the night on either side of the deed."""
    was, now = before.attempt.meddling, after.attempt.meddling
    if now.asleep:
        return now.asleep[0]
    if now.dulled != was.dulled:
        return now.dulled[-1]
    if now.washed != was.washed:
        return next(mark.value for rank, mark in after.marks.items() if rank == now.washed[-1])
    if now.raised != was.raised:
        return places.TARGET
    return places.SLEEVE if after.sleeve != before.sleeve else places.MULTIPLIER


class Scoreboard:
    """The painters read it. Its spans are on the table's clock."""

    def __init__(self, table: TableView, night: NightState) -> None:
        self._table, self._director, self._span = table, table.director, table.tabletop.span
        self.reset(night)

    def reset(self, night: NightState) -> None:
        """Show the night as it stands, with no motion."""
        view, attempt = self._table.view, night.attempt
        settled = bool(view.dealer.cards) and not view.in_round
        self.night = night
        self.multiplier, self.hands_left = night.multiplier, night.hands_left
        self.points = Tween(attempt.points)
        self.score = night.last if settled else None  # Of the hand on the table.
        self.lines = night_table.score_lines(self.score) if self.score else []
        self.arrivals = [Span() for _ in self.lines]  # Of the lines told so far.
        self.figure: Span | None = Span() if self.score else None
        self.slip = night.slip if view.dealer.cards else None
        self.jumps: defaultdict[str, Span] = defaultdict(Span)  # By charm.
        self.pulse = self.crack = self.notice = self.entrance = self.life = self.speech = Span()
        self.slip_reason = self._latest_reason = ""  # A lapse that the judge excuses is no slip.
        self.boss_says: str | None = None
        self.blow: Blow | None = None
        failed = settled and night.stage is Stage.TABLE and attempt.number > 1 and not attempt.hands
        self.outcome: Outcome | None = night_table.life_lost(night, None, night.target) if failed else None

    @property
    def at_entrance(self) -> bool:
        view = self._table.view
        return not (self.night.attempt.hands or view.in_round or view.dealer.cards)

    @property
    def size(self) -> Size:
        """How much the hand on the table means for the room."""
        return Size.of(self.score.points / self.night.target, POINT_SHARES) if self.score else Size.PLAIN

    @property
    def figure_place(self) -> tuple[Point, float]:
        """The middle and the height of the hand's points, with room for the longest figure on the way."""
        points = self.score.points if self.score else 0
        longest = "+99.9M" if points >= MILLION else f"+{short_points(points)}"
        return places.figure(self._table.layout, longest, self.size)

    @property
    def cracked(self) -> bool:
        forgiven = self.score.forgiven if self.score else self.night.forgives_a_slip
        mended = self.outcome is not None and self.outcome.cleared
        return self.slip is not None and not (forgiven or mended)

    def enter(self) -> None:
        """Announce the room, if no hand has been dealt in this attempt."""
        if self.at_entrance:
            self.entrance = self._span(0.9)
            self._director.sound("boss" if self.night.room.boss else "room")
            self._hear_boss(news.RoomEntered(self.night))

    def tell(self, update: Update) -> Script:
        match update:
            case Beat(events.TableCleared()):
                self.score = self.figure = self.slip = self.outcome = self.boss_says = self.blow = None
                self.lines, self.arrivals = [], []
                self.enter()
            case Verdict(action=action, advice=advice, lapse=lapse) if lapse:
                self._latest_reason = night_table.slip_reason(advice, action)
            case news.Slipped(night, slip):
                self.night, self.slip, self.notice = night, slip, self._span(0.3)
                self.slip_reason = self._latest_reason
                self._break_or_forgive()
            case news.HandScored(night, score):
                yield from self._count(night, score)
            case news.RoomCleared(night, cleared):
                yield from self._clear(night, cleared)
            case news.BossActed(night, deed):
                yield from self._strike(night, deed)
            case news.LifeLost():
                yield from self._fail(update)
            case news.ToppedUp() if self.outcome:
                self.outcome = night_table.topped_up(self.outcome, tell_news(update))
        if isinstance(update, news.NightNews):
            self.night = update.night
            self._hear_boss(update)
            self._table.repaint()

    def _hear_boss(self, item: news.NightNews) -> None:
        if line := boss_line(item.night, item):
            self.boss_says, self.speech = line, self._span(0.35)

    def _break_or_forgive(self) -> None:
        if self.cracked:
            self.crack = self._span(0.5)
            self._director.sound("crack")
            return
        self._director.sound("refusal")
        for charm in self.night.charms:
            if charm.forgives:
                self.jumps[charm.id] = self._span(0.6)

    def _count(self, night: NightState, score: HandScore) -> Script:
        """Tell a hand's points a line at a time, then the figure and the bar, then the next multiplier."""
        director = self._director
        self.score, self.lines, self.arrivals = score, night_table.score_lines(score), []
        yield 0.1
        for step, line in enumerate(self.lines):
            self._add_line(line, step)
            yield min(LINE_SECONDS, LINES_SECONDS / len(self.lines))
        self.figure = self._span(0.5)
        if score.points:
            at, _ = self.figure_place
            director.celebrate(self.size, at)
            director.sound("fill")
            self.points.aim(night.attempt.points, self._span(0.55))
            yield 0.3
        self.hands_left = night.hands_left
        self._set_multiplier(night.multiplier)

    def _add_line(self, line: ScoreLine, step: int) -> None:
        self.arrivals.append(self._span(0.22))
        if line.charm:
            self.jumps[line.charm] = self._span(0.5)
        if line.part is Part.MULTIPLIES:
            self.pulse = self._span(0.3)
            self._director.sound("multiplier")
        elif line.part not in (Part.SLIP, Part.LESSENS):
            # A hotter multiplier starts higher up the scale, as far as that leaves a note for each line.
            first = min(heat(self.multiplier), max(0, TOP_NOTE + 1 - len(self.lines)))
            self._director.note(first + step)

    def _strike(self, night: NightState, deed: str) -> Script:
        yield 0.15
        flies, lands = self._span(BLOW_SECONDS), self._span(0.7, BLOW_SECONDS)
        self.blow, self.speech = Blow(deed, struck_piece(self.night, night), flies, lands), self._span(0.35)
        self._director.sound("meddle")
        yield BLOW_SECONDS
        self._set_multiplier(night.multiplier)

    def _clear(self, night: NightState, cleared: Cleared) -> Script:
        yield 1.3 if self.size >= Size.BIG else 0.3
        self.outcome, self.notice = night_table.room_cleared(night, cleared), self._span(0.4)
        self._table.repaint()
        self._director.sound("cleared")
        self._director.burst(self._table.layout.banner, 70, 520)
        yield 0.25
        for step in range(cleared.spare_hands):
            self.hands_left -= 1
            self._director.note(step)
            yield 0.07
        self.hands_left = 0

    def _fail(self, item: news.LifeLost) -> Script:
        yield 0.4
        night, target = item.night, self.night.target  # A boss may have raised it for the failed try.
        self.night, self.notice = night, self._span(0.4)
        self.outcome = night_table.life_lost(night, item, target)
        if not night.is_won:
            self.life = self._span(1.1)
        self.points.aim(0, self._span(0.8, 0.3))
        self.hands_left = night.hands_left if night.lives else self.hands_left
        self._set_multiplier(night.multiplier)
        self._table.repaint()
        self._director.sound("life")
        yield 0.5

    def _set_multiplier(self, multiplier: int) -> None:
        if heat(multiplier) > heat(self.multiplier):
            self._director.sound("heat")
            self._director.burst(places.medallion(self._table.layout), 30, 170)
        if multiplier > self.multiplier:
            self.pulse = self._span(0.3)
        elif multiplier < self.multiplier:
            self.crack = self._span(0.5)
        self.multiplier = multiplier
