"""How the sensible dealer chooses."""

from game.modes.hustle.preview import Preview
from game.modes.hustle.state import HustleState


def swap_is_worth_it(hustle: HustleState, seen: Preview) -> bool:
    price = hustle.rules.lowest_bet * len(hustle.guests) * max(0, hustle.rounds_left - hustle.swaps) / 6
    return not seen.callers and seen.gain > price


def best_offer(hustle: HustleState) -> int:
    return 1
