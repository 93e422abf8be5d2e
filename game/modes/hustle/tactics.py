"""How the sensible dealer chooses. Its figures are shares of what a table usually stakes in a round."""

from game.engine.cards import VALUE, Card
from game.modes.hustle.guests import ALARM
from game.modes.hustle.preview import Preview
from game.modes.hustle.shifts import FIRST_SLEEVE, ROUNDS
from game.modes.hustle.state import HustleState

USUAL_UNITS = 2.8  # Of one guest's bet.
CARD_WORTH = {1: 0.38, 10: 0.12}  # Up the sleeve, over any other card, with many rounds to come.
CHANCE_UNUSED = 0.7  # That a round brings no good use for it.
SWAP_WORTH = 0.35
WORTH_OF_CALM = 0.25  # Of a guest on no suspicion over one at the alarm, for a whole shift.
CARRIED = 0.5  # How much of a shift that is, for a guest who stays on.

# The best first.
PERK_ORDER = (
    "champagne",
    "shiner",
    "second-ace",
    "fat-envelope",
    "honest-eyes",
    "misdirection",
    "forgettable-face",
    "loose-cuff",
    "last-orders",
    "low-lights",
    "patter",
    "on-the-house",
    "good-loser",
    "loss-leader",
)


def swap_is_worth_it(hustle: HustleState, seen: Preview) -> bool:
    """Weigh the money against the card that is put by, the swap that is spent and the suspicion."""
    if seen.callers:
        return False
    assert hustle.hole
    later, swaps_then = hustle.rounds_left - 1, hustle.swaps - 1
    put_by = FIRST_SLEEVE if seen.is_gift and hustle.terms.new_ace_after_a_gift else hustle.hole
    worth = seen.gain / (USUAL_UNITS * len(hustle.guests) * hustle.rules.lowest_bet)
    worth += _card_worth(hustle, put_by) * bool(swaps_then) - _card_worth(hustle, hustle.sleeve)
    worth -= SWAP_WORTH * max(0, later - swaps_then) / (later + hustle.swaps)
    for seat, guest in enumerate(hustle.guests):
        heat = _heat(guest.suspicion + seen.rises[seat])
        if seen.is_gift:
            heat *= 1 - _chance_to_win(seen.swap.guests[seat], hustle.bet_of(guest))
        heat -= _heat(guest.suspicion)
        worth -= WORTH_OF_CALM * heat * (later / ROUNDS * bool(swaps_then) + CARRIED * guest.stays)
    return worth > 0


def best_offer(hustle: HustleState) -> int:
    """Its number, from 1."""
    return hustle.offer_ids.index(min(hustle.offer_ids, key=PERK_ORDER.index)) + 1


def _heat(suspicion: int) -> float:
    """The last points before the alarm cost far more than the first."""
    return (suspicion / ALARM) ** 2


def _chance_to_win(expected: int, bet: int) -> float:
    """Roughly, as if there were no pushes or doubles."""
    return min(max((1 + expected / bet) / 2, 0), 1) if bet else 0


def _card_worth(hustle: HustleState, card: Card) -> float:
    round, renewed = hustle.attempt.rounds + 1, hustle.terms.new_ace_after or 0
    rounds_to_use_it = (renewed if round <= renewed else ROUNDS) - round
    return CARD_WORTH.get(VALUE[card], 0.0) * (1 - CHANCE_UNUSED**rounds_to_use_it)
