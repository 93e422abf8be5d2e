"""The coach's advice on a cell of the chart, by way of a hand that stands for it."""

from random import Random

from msgspec import structs

from game.engine.rules import Rules
from game.modes.drills.cells import deals_by_cell
from game.strategy import solver
from game.strategy.advice import Advice, Holds, Situation
from game.strategy.model import MOST_CARDS_FOR_A_TOTAL


def advise_cell(rules: Rules, cell: Situation, cards: int = 2) -> Advice | None:
    """Advise a hand of so many cards, if possible one whose best play is the chart's.

    With ranks missing, some totals take more cards. None where no such hand has a choice.
    """
    if cell.holds is not Holds.PAIR:
        rules = structs.replace(rules, max_hands=1)  # Some totals come only of a pair.
    lengths = range(cards, (rules.max_cards or MOST_CARDS_FOR_A_TOTAL) + 1) if cell.total < 21 else ()
    deals = next(filter(None, (deals_by_cell(rules, length).get(cell) for length in lengths)), [])
    advice = None
    for deal in deals:
        advice = solver.advise_hand(rules, *deal.cards(rules, Random(0)))
        if advice.best is advice.play:
            break
    return advice
