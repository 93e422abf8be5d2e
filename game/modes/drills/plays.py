"""Making the questions on how to play a hand."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from random import Random
from typing import TypeAlias

from msgspec import structs

from game.engine.enums import Action, Phase
from game.engine.errors import Refused
from game.engine.rules import Rules
from game.engine.view import View
from game.i18n import tr
from game.modes.chance import pick, shuffled
from game.modes.drills.cells import Deal, PastMistake, deals_by_cell, long_deals_by_cell
from game.modes.drills.memory import draw
from game.modes.drills.plan import DrillPlan, Focus
from game.modes.drills.questions import PlayQuestion
from game.strategy import solver
from game.strategy.advice import CountCall, Holds, Situation, Standard
from game.strategy.index_plays import IndexPlay, play_at_count
from game.strategy.model import ACE, Holding
from game.strategy.systems import System

# How much a cell of those rules needs practice. One never tried is 1.
Need: TypeAlias = Callable[[Rules, Situation], float]
IndicesFor: TypeAlias = Callable[[Rules], Sequence[IndexPlay]]

_HOLDS = {Focus.HARD: Holds.HARD, Focus.SOFT: Holds.SOFT, Focus.PAIRS: Holds.PAIR}
_DULL = 0.3  # The weight of a cell in a row that has one play throughout.
_FEW_MISTAKES = 6
_LONG_HANDS_TRIED = 6
_NEAR_THE_INDEX = [-3, -2, -1, -1, 0, 0, 1, 2]


def chart_questions(plan: DrillPlan, need: Need, count: int, random: Random) -> list[PlayQuestion]:
    rules, deals = plan.rules, _deals(plan, plan.rules)
    charted = {cell: _charted(rules, cell, alike[0]) for cell, alike in deals.items()}
    rows = defaultdict(set)
    for cell, play in charted.items():
        rows[cell.holds, cell.total].add(play)
    weights = {
        cell: need(rules, cell) * (_DULL if len(rows[cell.holds, cell.total]) == 1 else 1)
        for cell in _cells_in_focus(charted, plan.focus)
    }
    if not weights:
        raise Refused(tr("this table’s chart has no such hands"))
    return [_typical_question(rules, deals[cell], random) for cell in draw(weights, count, random)]


def mistake_question(
    plan: DrillPlan, mistake: PastMistake, standard: Standard, indices_for: IndicesFor, random: Random
) -> PlayQuestion | None:
    """Ask the hand again so that the play made is still wrong. None if only the cards left made it so.

    The harder level makes the same total of more cards, where that leaves the same choice.
    """
    ask = partial(
        _as_still_wrong, standard=standard, system=plan.system, indices_for=indices_for, random=random
    )
    question = ask(mistake)
    if question and plan.is_harder and len(mistake.hand) == 2:
        deals = long_deals_by_cell(mistake.rules).get(mistake.situation, [])
        for deal in shuffled(deals, random)[:_LONG_HANDS_TRIED]:
            hand, dealer = deal.cards(mistake.rules, random)
            longer = ask(structs.replace(mistake, hand=tuple(hand), dealer=tuple(dealer)))
            if longer and longer.right is question.right:
                return longer
    return question


def _as_still_wrong(
    mistake: PastMistake, standard: Standard, system: System, indices_for: IndicesFor, random: Random
) -> PlayQuestion | None:
    try:
        view = _view_of_mistake(mistake)
        ways = [_by_standard(view, Standard.CHART)]
    except Refused:  # Damaged records can hold a hand that its rules could not deal.
        return None
    if standard is Standard.EXACT:
        ways.append(_by_standard(view, standard))
    elif standard is Standard.INDICES and ways[0].accepts(mistake.action):
        ways += shuffled(_near_its_indices(view, mistake.situation, indices_for(view.rules), system), random)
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


def among_neighbours(plan: DrillPlan, mistakes: list[PlayQuestion], random: Random) -> list[PlayQuestion]:
    """Where the mistakes are few, put a hand from nearby on the chart in the place of about every other."""
    if len({(each.view.rules, each.situation) for each in mistakes}) >= _FEW_MISTAKES:
        return mistakes
    mixed = mistakes[:1]
    for question in mistakes[1:]:
        rules = question.view.rules
        deals = _deals(plan, rules) if len(question.hand) > 2 else deals_by_cell(rules)
        near = [cell for cell in deals if cell != mixed[-1].situation and _is_near(cell, question.situation)]
        swaps = near and (question.situation == mixed[-1].situation or random.random() < 0.4)
        mixed.append(_typical_question(rules, deals[pick(near, random)], random) if swaps else question)
    return mixed


def index_questions(
    plan: DrillPlan, indices: Sequence[IndexPlay], need: Need, count: int, random: Random
) -> list[PlayQuestion]:
    """Ask the plays in force. The harder level deals three cards or more, but for those that need two."""
    hands = {play: views for play in indices if (views := _hands_for(plan, play, indices, random))}
    if not hands:
        raise Refused(tr("you play no indices at this table; the Study page lists any that it has"))
    questions = []
    for play in draw({play: need(plan.rules, play.hand) for play in hands}, count, random):
        view, near = pick(hands[play], random), play.index + pick(_NEAR_THE_INDEX, random)
        questions.append(_at_count(view, play.hand, indices, near, plan.system))
    return questions


def _deals(plan: DrillPlan, rules: Rules) -> dict[Situation, list[Deal]]:
    return long_deals_by_cell(rules) if plan.is_harder else deals_by_cell(rules)


def _charted(rules: Rules, cell: Situation, deal: Deal) -> Action:
    plays = (
        solver.chart_for(rules).grid_for(cell.holds).get(cell.total, {}).get(Holding().plus(deal.dealer), ())
    )
    is_long = len(deal.hand) > 2
    return next((play for play in plays if not is_long or play in (Action.HIT, Action.STAND)), Action.STAND)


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


def _hands_for(plan: DrillPlan, play: IndexPlay, indices: Sequence[IndexPlay], random: Random) -> list[View]:
    """Deal hands that this index decides. Where two cards would surrender or double, that takes three."""
    rules = plan.rules
    if play.hand.holds is Holds.INSURANCE:
        cells = [deals for cell, deals in deals_by_cell(rules).items() if cell.up == ACE]
        return [
            _offering_insurance(solver.view_of_hand(rules, *pick(deals, random).cards(rules, random)))
            for deals in shuffled(cells, random)[:6]
        ]

    def decided(deals: dict[Situation, list[Deal]], tried: int) -> Iterator[View]:
        for deal in shuffled(deals.get(play.hand, []), random)[:tried]:
            view = solver.view_of_hand(rules, *deal.cards(rules, random))
            below, above = (_play_at(view, play.hand, indices, play.index + step)[0] for step in (-1, 0))
            if (below, above) == (play.otherwise, play.play):
                yield view

    # One card short of the cap, a hand is a different decision.
    if rules.max_cards == 4:
        return list(decided(deals_by_cell(rules), 3))
    longer = list(decided(long_deals_by_cell(rules), _LONG_HANDS_TRIED)) if plan.is_harder else []
    return longer or [view for cards in (2, 3) for view in decided(deals_by_cell(rules, cards), 3)]


def _play_at(
    view: View, cell: Situation, indices: Sequence[IndexPlay], count: int
) -> tuple[Action, IndexPlay | None]:
    charted = (
        Action.DECLINE if view.phase is Phase.INSURANCE else solver.chart_play(view, view.seats[0].hands[0])
    )
    return play_at_count([play for play in indices if play.hand == cell], charted, view.legal, count)


def _at_count(
    view: View, cell: Situation, indices: Sequence[IndexPlay], count: int, system: System
) -> PlayQuestion:
    right, decider = _play_at(view, cell, indices, count)
    assert decider
    call = CountCall(decider.play, decider.otherwise, decider.index, count, system)
    return PlayQuestion(view, cell, right, call)


def _near_its_indices(
    view: View, cell: Situation, indices: Sequence[IndexPlay], system: System
) -> list[PlayQuestion]:
    counts = [play.index + step for play in indices if play.hand == cell for step in (-1, 0, 1)]
    decided = [count for count in counts if _play_at(view, cell, indices, count)[1]]
    return [_at_count(view, cell, indices, count, system) for count in decided]
