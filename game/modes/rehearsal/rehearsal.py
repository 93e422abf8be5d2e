"""The mode: it seats the table, asks its questions, and closes each shoe with a report."""

from random import Random
from typing import ClassVar

from msgspec import field

from game.engine.enums import IN_ROUND, Action, Phase
from game.engine.errors import Refused
from game.engine.game import Game
from game.engine.money import DOLLAR
from game.engine.rules import Rules
from game.engine.state import State
from game.engine.view import View
from game.i18n import tr
from game.modes.drills.sittings import Part
from game.modes.mode import Mode, ModeGame, News
from game.modes.rehearsal import grading
from game.modes.rehearsal.sheet import Number, Question, Sheet
from game.strategy.advice import Standard
from game.strategy.bankroll.bets import LEAVE, WATCH, Bet, Wager
from game.strategy.bankroll.plan import Plan
from game.strategy.counting import count_so_far
from game.strategy.grade import Grade
from game.strategy.index_plays import IndexPlay
from game.strategy.roster import BotKind
from game.strategy.systems import read_system

_GUESTS = (BotKind.BOOK, BotKind.ROOKIE)
_GUESTS_BETS = 40  # In lowest bets: what a guest buys on falling below a quarter of it.
# The fewest and the most rounds from one stop for questions to the next.
_GAP_IN_A_SHOE, _GAP_IN_A_DECK_OR_TWO = (3, 5), (2, 3)


class ShoeEnded(News, frozen=True):
    report: Sheet


class Rehearsal(Mode, tag="rehearsal"):
    """It keeps the plan and the index plays that it began with, so a resumed one is graded alike."""

    standard: ClassVar[Standard | None] = Standard.INDICES

    plan: Plan
    indices: tuple[IndexPlay, ...]
    sheet: Sheet = field(default_factory=Sheet)  # Of the shoe in play.
    report: Sheet | None = None  # Of the last one.
    shows_report: bool = False  # Until the next shoe is begun.
    asking: tuple[Question, ...] = ()
    stops: Number = 0
    next_stop: Number = 0  # The round after which questions are asked.
    shuffles: Number = 0  # The shoe's own count of them, at the latest deal.
    owes_shuffle: bool = False

    # The table

    @property
    def spots(self) -> int:
        return max(bet.hands for bet in self.plan.spread.values())

    @property
    def guests(self) -> tuple[BotKind, ...]:
        """The first sits before the player, and the other after."""
        return _GUESTS[: max(0, self.plan.rules.max_seats - self.spots)]

    @property
    def seat(self) -> int:
        return min(1, len(self.guests))

    def set_up(self, game: Game) -> None:
        state = game.state
        state.hides_totals = True
        state.add_spots(self.seat, self.spots)
        game.give_chips(self.seat, self.plan.bankroll * DOLLAR - state.seats[self.seat].chips)
        _fund_guests(game)
        self._plan_stop(state)

    # A round

    def before_bets(self) -> None:
        self.skip_questions()
        self.shows_report = False

    def before_deal(self, game: ModeGame) -> None:
        if self.owes_shuffle:
            self.fresh_shoe(game)
        view = game.view()
        stakes = [view.seats[seat].bet for seat in view.humans if view.seats[seat].bet]
        self.enter_bet(view, Bet(stakes[0], len(stakes)) if stakes else WATCH)
        self.shuffles = game.state.shoe.shuffles

    def enter_bet(self, view: View, placed: Wager) -> None:
        self.sheet.enter(Part.BETS, grading.grade_bet(view, self.seat, self.plan, placed))

    def excuses(self, view: View, action: Action) -> bool:
        return grading.is_fair_play(view, self.plan.system, self.indices, action)

    def hear_decision(self, game: ModeGame, action: Action, grade: Grade) -> None:
        error = grading.grade_play(game.view(), self.plan.system, self.indices, action, grade)
        if grade.advised and not error:
            self.sheet.hints += 1
        else:
            self.sheet.enter(Part.PLAYS, error)

    def end_round(self, game: ModeGame, view: View) -> None:
        state = game.state
        self.sheet.rounds += 1
        self.sheet.net += view.own_net
        if state.phase is Phase.OVER:
            return
        _fund_guests(game)
        game.play_spots(self.seat, max(1, view.seats[self.seat].spots_played))
        # Cards that ran out in mid-round were shuffled then, and nobody's count has survived that.
        self.owes_shuffle = state.shoe.shuffles != self.shuffles
        if view.cut_card_out or self.owes_shuffle:
            self.end_shoe(game)
        elif view.round >= self.next_stop:
            self._ask(state)

    def after_change(self, game: ModeGame) -> None:
        if game.state.phase is Phase.OVER:
            self.asking = ()
            if self.sheet.rounds:
                self.end_shoe(game)

    # Questions

    def skip_questions(self) -> None:
        self.sheet.skipped += len(self.asking)
        self.asking = ()

    def _ask(self, state: State) -> None:
        """The running count at every stop, and at every other what is worked out from it."""
        divides = self.plan.system.is_balanced and not self.stops % 2
        self.asking = tuple(Question) if divides else (Question.RUNNING,)
        self.stops += 1
        self._plan_stop(state)

    def _plan_stop(self, state: State) -> None:
        """The gap varies, so that a question cannot be foreseen."""
        fewest, most = _GAP_IN_A_SHOE if state.rules.decks > 2 else _GAP_IN_A_DECK_OR_TWO
        chance = Random(f"stop {state.shoe.seed} {state.round}").random()
        self.next_stop = state.round + fewest + int(chance * (most - fewest + 1))

    # A shoe

    def end_shoe(self, game: ModeGame) -> None:
        if game.state.shoe.shuffles == self.shuffles:
            self.sheet.final_count = count_so_far(game.view(), self.plan.system)
        self.report, self.sheet = self.sheet, Sheet(self.sheet.number + 1)
        self.shows_report, self.asking, self.stops = True, (), 0
        self._plan_stop(game.state)
        game.announce(ShoeEnded(self.report))

    def leave_shoe(self, game: ModeGame) -> None:
        self.enter_bet(game.view(), LEAVE)
        self.end_shoe(game)
        self.fresh_shoe(game)
        self.shows_report = True  # Clearing the table put it away.

    def fresh_shoe(self, game: ModeGame) -> None:
        """Clear the table, and shuffle whether or not that is due."""
        shuffles = game.state.shoe.shuffles
        game.next_round()
        if game.state.shoe.shuffles == shuffles:
            game.shuffle()
        self.owes_shuffle = False

    def check(self, state: State) -> None:
        plan = self.plan
        if read_system(plan.system.key) != plan.system or plan.rules != state.rules:
            raise Refused(tr("its plan is not for its table"))
        check_plan(plan)
        people = [index for index, seat in enumerate(state.seats) if not seat.bot]
        spots = [state.seats[index].spot for index in people]
        is_seated = people[:1] == [self.seat] and spots == [*range(1, self.spots + 1)]
        can_be_dealt = is_seated and (self.guests or state.seats[self.seat].spots_played)
        if not (can_be_dealt and state.hides_totals) or state.dealer.name:
            raise Refused(tr("its plan is not for its table"))
        asks_in_vain = self.asking and state.phase is not Phase.SETTLED
        if asks_in_vain or (self.shows_report and (self.report is None or state.phase in IN_ROUND)):
            raise Refused(tr("the rehearsal’s stage does not fit the table"))
        marks = [*self.sheet.marks.values(), *(self.report or Sheet()).marks.values()]
        if any(mark.right > mark.asked for mark in marks):
            raise Refused(tr("a score is out of range"))


def why_no_rehearsal(rules: Rules) -> str | None:
    if not rules.decks:
        return tr("an unlimited deck has no count to rehearse")
    if not rules.penetration:
        return tr("a shoe that is shuffled after every round has no count to rehearse")
    if rules.pot or rules.push_carries:
        return tr("a shared pot or a carried push leaves no free choice of bet to rehearse")
    return None


def check_plan(plan: Plan) -> None:
    if reason := why_no_rehearsal(plan.rules):
        raise Refused(reason)
    plan.check()
    if plan.bankroll * DOLLAR < plan.rules.lowest_bet:
        raise Refused(tr("the plan’s bankroll does not cover the minimum bet"))


def _fund_guests(game: Game) -> None:
    enough = _GUESTS_BETS * game.state.rules.lowest_bet
    for index, seat in enumerate(game.state.seats):
        if seat.bot and seat.chips < enough // 4:
            game.give_chips(index, enough)
