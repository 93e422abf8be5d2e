"""Holding an answer, a bet or a play to the plan."""

from collections.abc import Sequence

from msgspec import Struct

from game.engine.enums import Action
from game.engine.view import View
from game.modes.rehearsal.estimates import HALF_DECK, decks_left, fair_counts
from game.modes.rehearsal.sheet import Moment, Question, WrongBet, WrongPlay
from game.strategy import solver
from game.strategy.advice import Standard
from game.strategy.bankroll.bets import LEAVE, WATCH, Bet, Wager
from game.strategy.bankroll.plan import Plan
from game.strategy.counting import cards_to_come, floored_count, running_count
from game.strategy.grade import Grade
from game.strategy.index_plays import IndexPlay
from game.strategy.model import Pack
from game.strategy.systems import System


class Check(Struct, frozen=True):
    """An answer beside the truth."""

    question: Question
    said: float
    truth: float
    is_right: bool


def check_answer(view: View, system: System, question: Question, said: float) -> Check:
    if question is Question.DECKS:
        return Check(question, said, decks_left(view), abs(said - decks_left(view)) <= HALF_DECK)
    if question is Question.TRUE:
        return Check(question, said, floored_count(view, system), said in fair_counts(view, system))
    return Check(question, said, running_count(view, system), said == running_count(view, system))


def moment_of(view: View, system: System, *, before_deal: bool = False) -> Moment:
    return Moment(view.round + before_deal, running_count(view, system), floored_count(view, system))


def edge_in(view: View) -> float:
    """What the next bet is expected to return, with the cards that are left."""
    return solver.estimated_edge(view.rules, False, Pack.of(view.rules, cards_to_come(view)))


def grade_bet(view: View, seat: int, plan: Plan, placed: Wager) -> WrongBet | None:
    """A bet costs the stake that it lacks, times the edge."""
    if placed in [_planned(view, seat, plan, count) for count in fair_counts(view, plan.system)]:
        return None
    moment = moment_of(view, plan.system, before_deal=True)
    planned = _planned(view, seat, plan, moment.count)
    lacking = _staked(planned) - _staked(placed)
    # Too much on a good shoe earns more, but at a risk that the plan refused, so it offsets no other error.
    return WrongBet(moment, placed, planned, max(0.0, lacking * edge_in(view)))


def _staked(wager: Wager) -> int:
    return wager.total if isinstance(wager, Bet) else 0


def _planned(view: View, seat: int, plan: Plan, count: int) -> Wager:
    """The plan's bet, as far as the chips and the table allow it."""
    if plan.leaves_at(count):
        return LEAVE
    bet, own = plan.bet_at(count), view.seats[seat]
    if bet == WATCH:
        return bet if has_company(view) else Bet(view.rules.lowest_bet)
    amount = min(bet.amount, own.limits[1])
    return Bet(amount, min(bet.hands, own.purse // amount))


def has_company(view: View) -> bool:
    """Whether a round would be dealt to anyone else."""
    return any(seat.bot and seat.bet for seat in view.seats)


def is_fair_play(view: View, system: System, indices: Sequence[IndexPlay], action: Action) -> bool:
    return any(solver.index_play_at(indices, view, count)[0] is action for count in fair_counts(view, system))


def grade_play(
    view: View, system: System, indices: Sequence[IndexPlay], action: Action, grade: Grade
) -> WrongPlay | None:
    """A play costs what it gives up against the right one, with the very cards unseen."""
    if is_fair_play(view, system, indices, action):
        return None
    moment = moment_of(view, system)
    right, play = solver.index_play_at(indices, view, moment.count)
    lapse = grade.lapses.get(Standard.INDICES)
    cost = lapse.cost if lapse and lapse.better is right else 0.0
    index = play.index if play and action in (play.play, play.otherwise) else None
    return WrongPlay(moment, grade.situation, action, right, index, cost)
