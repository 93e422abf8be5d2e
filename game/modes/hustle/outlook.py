"""What a guest would bet next, by how the round in play ends."""

from game.modes.hustle.preview import Preview
from game.modes.hustle.state import HustleState


def next_bet(hustle: HustleState, seat: int, net: int, house_net: int, swap: Preview | None = None) -> int:
    """It is 0 for one who would leave. `swap` is one that is supposed, but has not been made."""
    after = hustle.copy()
    guest = after.guests[seat]
    if swap:
        after.swap_gain = swap.gain
        guest.suspicion += swap.rises[seat]
    after.attempt.rounds += 1
    after.attempt.table_won = house_net < 0
    after.count_result(guest, net)
    return 0 if guest.has_had_enough else after.bet_of(guest)
