"""Making the questions on how to play a hand."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from random import Random
from typing import TypeAlias

from msgspec import structs

from game.engine.enums import Action, Phase
from game.engine.errors import Refused
from game.engine.rules import Rules
from game.engine.view import View
from game.i18n import tr
from game.modes.chance import pick, shuffled
from game.modes.drills.cells import INDICES_DRILLED, Deal, PastMistake, deals_by_cell
from game.modes.drills.memory import draw
from game.modes.drills.plan import Focus
from game.modes.drills.questions import PlayQuestion
from game.strategy import solver
from game.strategy.advice import CountCall, Holds, Situation, Standard
from game.strategy.index_plays import IndexPlay, play_at_count
from game.strategy.model import ACE, Holding

# How much a cell of those rules needs practice. One never tried is 1.
Need: TypeAlias = Callable[[Rules, Situation], float]
IndicesFor: TypeAlias = Callable[[Rules], Sequence[IndexPlay]]

_HOLDS = {Focus.HARD: Holds.HARD, Focus.SOFT: Holds.SOFT, Focus.PAIRS: Holds.PAIR}
_DULL = 0.3  # The weight of a cell in a row that has one play throughout.
_FEW_MISTAKES = 6
_NEAR_THE_INDEX = [-3, -2, -1, -1, 0, 0, 1, 2]


def chart_questions(rules: Rules, focus: Focus, need: Need, count: int, random: Random) -> list[PlayQuestion]:
    deals = deals_by_cell(rules)
    charted = {cell: _charted(rules, cell, alike[0]) for cell, alike in deals.items()}
    rows = defaultdict(set)
    for cell, play in charted.items():
        rows[cell.holds, cell.total].add(play)
    weights = {
        cell: need(rules, cell) * (_DULL if len(rows[cell.holds, cell.total]) == 1 else 1)
        for cell in _cells_in_focus(charted, focus)
    }
    if not weights:
        raise Refused(tr("this table’s chart has no such hands"))
    return [_typical_question(rules, deals[cell], random) for cell in draw(weights, count, random)]


def mistake_question(
    mistake: PastMistake, standard: Standard, indices_for: IndicesFor, random: Random
) -> PlayQuestion | None:
    """Ask the hand again so that the play made is still wrong. None if only the cards left made it so."""
    try:
        view = _view_of_mistake(mistake)
        ways = [_by_standard(view, Standard.CHART)]
    except Refused:  # Damaged records can hold a hand that its rules could not deal.
        return None
    if standard is Standard.EXACT:
        ways.append(_by_standard(view, standard))
    elif standard is Standard.INDICES and ways[0].accepts(mistake.action):
        ways += shuffled(_near_its_indices(view, mistake.situation, indices_for(view.rules)), random)
    return next(
        (way for way in ways if mistake.action in view.legal and not way.accepts(mistake.action)), None
    )


def most_needed(
    questions: Sequence[PlayQuestion], need: Need, count: int, random: Random
) -> list[PlayQuestion]:
    if not questions:
        raise Refused(tr("those mistakes turned on the very cards left, so there is nothing to practise"))
    weights = {place: need(each.view.rules, each.situation) for place, each in enumerate(questions)}
    return [questions[place] for place in draw(weights, count, random)]


def among_neighbours(mistakes: list[PlayQuestion], random: Random) -> list[PlayQuestion]:
    """Where the mistakes are few, put a hand from nearby on the chart in the place of about every other."""
    if len({(each.view.rules, each.situation) for each in mistakes}) >= _FEW_MISTAKES:
        return mistakes
    mixed = mistakes[:1]
    for question in mistakes[1:]:
        rules, deals = question.view.rules, deals_by_cell(question.view.rules)
        near = [cell for cell in deals if cell != mixed[-1].situation and _is_near(cell, question.situation)]
        swaps = near and (question.situation == mixed[-1].situation or random.random() < 0.4)
        mixed.append(_typical_question(rules, deals[pick(near, random)], random) if swaps else question)
    return mixed


def index_questions(
    rules: Rules, indices: Sequence[IndexPlay], need: Need, count: int, random: Random
) -> list[PlayQuestion]:
    hands = {
        play: views
        for play in indices[:INDICES_DRILLED]
        if (views := list(_hands_that_turn_on(play, rules, indices, random)))
    }
    if not hands:
        raise Refused(tr("no play at this table turns on the count"))
    return [
        _at_count(pick(hands[play], random), play.hand, indices, play.index + pick(_NEAR_THE_INDEX, random))
        for play in draw({play: need(rules, play.hand) for play in hands}, count, random)
    ]


def _charted(rules: Rules, cell: Situation, deal: Deal) -> Action:
    grid = solver.chart_for(rules).grid_for(cell.holds)
    return grid[cell.total][Holding().plus(deal.dealer)][0]


def _cells_in_focus(charted: dict[Situation, Action], focus: Focus) -> list[Situation]:
    if focus is not Focus.SURRENDER:
        return [cell for cell in charted if focus is Focus.ALL or cell.holds is _HOLDS[focus]]
    # The cells round those that surrender are asked too, or the answer would always be the same.
    given_up = [_position(cell) for cell, play in charted.items() if play is Action.SURRENDER]
    positions = {cell: _position(cell) for cell in charted if cell.holds is not Holds.SOFT}
    return [
        cell
        for cell, (row, column) in positions.items()
        if any(abs(row - total) + abs(column - dealer) <= 1 for total, dealer in given_up)
    ]


def _is_near(cell: Situation, other: Situation) -> bool:
    """Near enough to be confused with it, and far enough that some are played otherwise."""
    (row, column), (total, dealer) = _position(cell), _position(other)
    return cell.holds is other.holds and abs(row - total) <= 2 and abs(column - dealer) <= 4


def _position(cell: Situation) -> tuple[int, int]:
    """Give a cell's total, and the dealer's with an ace as 11."""
    total = 2 * cell.total if cell.holds is Holds.PAIR else cell.total
    return total, cell.dealer or (11 if cell.up == ACE else cell.up)


def _typical_question(rules: Rules, deals: list[Deal], random: Random) -> PlayQuestion:
    """Prefer cards that are no exception to their cell, so that there is one right answer."""
    for deal in shuffled(deals, random):
        question = _by_standard(solver.view_of_hand(rules, *deal.cards(rules, random)), Standard.CHART)
        if sum(map(question.accepts, question.view.legal)) == 1:
            break
    return question


def _by_standard(view: View, standard: Standard) -> PlayQuestion:
    advice = solver.advise(view)
    if advice is None:
        raise Refused(tr("that hand has no choice to make"))
    advice = advice.by(standard)
    return PlayQuestion(view, advice.situation, advice.play, advice)


def _view_of_mistake(mistake: PastMistake) -> View:
    rules = mistake.rules
    rules.check()
    view = solver.view_of_hand(rules, mistake.hand, mistake.dealer)
    if mistake.situation.holds is Holds.INSURANCE:
        return _offering_insurance(view)
    barred = set() if mistake.situation.holds is Holds.PAIR else {Action.SPLIT}
    if mistake.after_split:
        barred |= {Action.SURRENDER} if rules.double_after_split else {Action.SURRENDER, Action.DOUBLE}
    return _without(view, barred)


def _without(view: View, barred: Collection[Action]) -> View:
    return structs.replace(view, legal=tuple(action for action in view.legal if action not in barred))


def _offering_insurance(view: View) -> View:
    return structs.replace(view, phase=Phase.INSURANCE, legal=(Action.INSURE, Action.DECLINE))


def _hands_that_turn_on(
    play: IndexPlay, rules: Rules, indices: Sequence[IndexPlay], random: Random
) -> Iterator[View]:
    """Deal hands that this index decides. Where two cards would surrender or double, that takes three."""
    if play.hand.holds is Holds.INSURANCE:
        cells = [deals for cell, deals in deals_by_cell(rules).items() if cell.up == ACE]
        for deals in shuffled(cells, random)[:6]:
            yield _offering_insurance(solver.view_of_hand(rules, *pick(deals, random).cards(rules, random)))
        return
    # One card short of the cap, a hand is a different decision.
    for cards in (2,) if rules.max_cards == 4 else (2, 3):
        for deal in shuffled(deals_by_cell(rules, cards).get(play.hand, []), random)[:3]:
            view = solver.view_of_hand(rules, *deal.cards(rules, random))
            below, above = (_play_at(view, play.hand, indices, play.index + step)[0] for step in (-1, 0))
            if (below, above) == (play.otherwise, play.play):
                yield view


def _play_at(
    view: View, cell: Situation, indices: Sequence[IndexPlay], count: int
) -> tuple[Action, IndexPlay | None]:
    charted = (
        Action.DECLINE if view.phase is Phase.INSURANCE else solver.chart_play(view, view.seats[0].hands[0])
    )
    return play_at_count([play for play in indices if play.hand == cell], charted, view.legal, count)


def _at_count(view: View, cell: Situation, indices: Sequence[IndexPlay], count: int) -> PlayQuestion:
    right, decider = _play_at(view, cell, indices, count)
    assert decider
    return PlayQuestion(view, cell, right, CountCall(decider.play, decider.otherwise, decider.index, count))


def _near_its_indices(view: View, cell: Situation, indices: Sequence[IndexPlay]) -> list[PlayQuestion]:
    counts = [play.index + step for play in indices if play.hand == cell for step in (-1, 0, 1)]
    return [
        _at_count(view, cell, indices, count) for count in counts if _play_at(view, cell, indices, count)[1]
    ]
