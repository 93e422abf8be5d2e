"""What a guest would bet next, by how the round in play ends."""

from itertools import product
from typing import NamedTuple

from game.engine.enums import Result
from game.engine.view import SeatView, View
from game.modes.hustle.preview import Preview
from game.modes.hustle.state import HustleState

LOSS, PUSH, WIN = -1, 0, 1  # Only the sign of a net bears on the next bet.


class NextBet(NamedTuple):
    result: int  # The guest's.
    house_result: int
    amount: int  # It is 0 for one who would leave.


def next_bets(hustle: HustleState, view: View, seat: int, swap: Preview | None = None) -> list[NextBet]:
    """One for each way that the round could end. `swap` is one that is supposed, but has not been made."""
    possible = [_possible_results(each) for each in view.seats]
    # The others' results matter only in who gets a drink, so their worst and their best are enough.
    tables = [list(map(min, possible))]
    if hustle.has_a_drink:
        tables.append(list(map(max, possible)))
    bets = []
    for result, house_result, table in product(possible[seat], (LOSS, WIN), tables):
        after = hustle.copy()
        if swap:
            after.count_swap(swap.gain, swap.rises)
        after.count_round([*table[:seat], result, *table[seat + 1 :]], house_result)
        after.let_a_guest_leave()
        after.serve_a_drink()
        bets.append(NextBet(result, house_result, after.bet_of(after.guests[seat])))
    return bets


def _possible_results(seat: SeatView) -> tuple[int, ...]:
    results = {hand.result for hand in seat.hands}
    if not results:
        return (PUSH,)
    if results <= {Result.BUST, Result.SURRENDER}:
        return (LOSS,)
    return (WIN,) if results == {Result.BLACKJACK} else (LOSS, PUSH, WIN)
