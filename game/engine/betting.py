"""What a seat may bet, and when nobody can."""

from game.engine import rising
from game.engine.enums import IN_ROUND
from game.engine.errors import Refused
from game.engine.money import DOLLAR, dollars
from game.engine.rules import Rules
from game.engine.state import Seat, State
from game.i18n import tr, tr_plural


def can_bet(rules: Rules, seat: Seat) -> bool:
    return seat.purse >= rules.lowest_bet


def is_table_bet(rules: Rules, amount: int) -> bool:
    """Whether the table takes this bet from a seat that can pay it."""
    return rules.lowest_bet <= amount <= rules.max_bet * DOLLAR and not amount % (rules.bet_step * DOLLAR)


def limits(state: State, seat: Seat) -> tuple[int, int]:
    """The lowest and the highest bet, or zeros for a seat that sits out."""
    rules = state.rules
    purse = seat.purse
    if purse < rules.lowest_bet:
        return 0, 0
    if rules.pot:
        purse = min(other.chips for other in state.seats if can_bet(rules, other))
    highest = fit_bet(rules, purse)
    # A rise puts nobody out: a seat that cannot meet it bets all that it can.
    lowest = min(rising.lowest_bet(rules, state.rising_over, state.round + 1), highest)
    return max(lowest, seat.carried), highest


def next_bet(state: State, seat: Seat) -> int:
    """What a deal would stake: the last bet, fitted to the limits, or 0 from a spot that is not played."""
    owner = state.owner(seat)
    if seat.spot > owner.spots_played:
        return 0
    if seat is not owner:
        bet = next_bet(state, owner)
        return bet if bet * seat.spot <= owner.purse else 0
    lowest, highest = limits(state, seat)
    return min(max(seat.bet, lowest), highest)


def set_bet(state: State, seat: Seat, amount: int) -> None:
    # A pot has one stake. Seats that sit out keep it too, as the game master can bring them back.
    for bettor in state.seats if state.rules.pot else (seat,):
        bettor.bet = amount


def check_bet(state: State, seat: Seat, amount: int) -> None:
    rules = state.rules
    lowest, highest = limits(state, seat)
    if seat.spot > 1:
        raise Refused(tr("a further spot takes the bet of the first"))
    if not highest:
        raise Refused(tr("{name} cannot cover the minimum bet and sits out", name=seat.shown_name))
    if amount < lowest:
        if seat.carried == lowest:
            raise Refused(tr("the carried bet of {amount} cannot be lowered", amount=dollars(lowest)))
        raise Refused(tr("the minimum bet is {amount}", amount=dollars(lowest)))
    if amount > rules.max_bet * DOLLAR:
        raise Refused(tr("the maximum bet is {amount}", amount=dollars(rules.max_bet * DOLLAR)))
    if amount % (rules.bet_step * DOLLAR):
        raise Refused(tr("bets go in steps of {amount}", amount=dollars(rules.bet_step * DOLLAR)))
    if amount > highest:
        if rules.pot and len(state.seats) > 1:
            raise Refused(tr("the poorest seat can bet at most {amount}", amount=dollars(highest)))
        raise Refused(tr("{name} can bet at most {amount}", name=seat.shown_name, amount=dollars(highest)))


def check_spots(state: State, index: int, spots: int) -> None:
    seat, rules = state.seats[index], state.rules
    most = max(1, sum(state.owner(other) is seat for other in state.seats))
    if spots != 1 and (rules.pot or rules.push_carries or seat.bot):
        raise Refused(tr("this seat plays one hand in every round"))
    if not 0 <= spots <= most:
        raise Refused(tr_plural("there is room for {count} hand", "there is room for {count} hands", most))


def fit_bet(rules: Rules, amount: int) -> int:
    """The nearest bet at or under this amount that the table takes, or else its lowest."""
    capped = min(amount, rules.max_bet * DOLLAR)
    return max(rules.lowest_bet, capped - capped % (rules.bet_step * DOLLAR))


def return_carried(state: State) -> None:
    for seat in state.seats:
        seat.chips, seat.carried = seat.purse, 0


def rebuyers(state: State) -> tuple[int, ...]:
    """The seats that may buy chips again: people who are out, between the rounds of a game of several."""
    bank_is_gone = state.dealer.name is not None and state.dealer.bank <= 0
    if state.phase in IN_ROUND or state.closed or bank_is_gone or not state.has_company:
        return ()
    return tuple(
        index for index, seat in enumerate(state.seats) if not seat.bot and not can_bet(state.rules, seat)
    )


def is_lost(state: State) -> bool:
    """Whether no further round can be dealt."""
    if state.dealer.name is None:
        return not any(can_bet(state.rules, seat) for seat in state.seats if not seat.bot)
    return state.dealer.bank <= 0 or not any(can_bet(state.rules, seat) for seat in state.seats)
