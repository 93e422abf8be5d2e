"""A bet on one or more hands, and a spread of bets by the count: how to type them, and which are allowed."""

import re
from collections.abc import Mapping
from typing import Final, Literal, TypeAlias

from msgspec import Struct

from game.engine.betting import fit_bet
from game.engine.errors import Refused
from game.engine.money import DOLLAR, dollars, read_money
from game.engine.numerals import plain_numerals
from game.engine.rules import Rules
from game.i18n import tr
from game.strategy.bankroll.sums import step_of

MOST_HANDS = 3
_ROUND_BETS = (100, 125, 150, 200, 250, 300, 400, 500, 600, 800)  # In cents, times any power of ten.
_LONGEST_QUOTED = 40

_BET = re.compile(r"\s*(?:(?P<hands>\d{1,3})\s*[x×*])?(?P<amount>.*)", re.IGNORECASE | re.DOTALL)
_STEP = re.compile(r"\s*(?P<count>[-+]?\d{1,4})\s*:(?P<bet>.*)")
_BETWEEN_STEPS = re.compile(r"[,;\s](?=[-+]?\d{1,9}\s?:)")  # A bet may have a comma of its own.


class Bet(Struct, frozen=True):
    amount: int  # In cents, on each hand. With 0, the round is only watched.
    hands: int = 1

    @property
    def total(self) -> int:
        return self.amount * self.hands


WATCH = Bet(0)
LEAVE: Final = "leave"  # For a fresh shoe, in place of a bet.

Wager: TypeAlias = Bet | Literal["leave"]

# The bet from each count up, and the lowest count's also below it.
Spread: TypeAlias = Mapping[int, Bet]


def bet_at(spread: Spread, count: int) -> Bet:
    """Give the bet that a spread asks for.

    >>> spread = {0: Bet(2500), 4: Bet(15000, 2)}
    >>> bet_at(spread, -3), bet_at(spread, 9)
    (Bet(amount=2500, hands=1), Bet(amount=15000, hands=2))
    """
    return spread[step_of(count, sorted(spread))]


def read_bet(text: str) -> Bet | None:
    """The bet that was typed, or None if it is not one. `check_bet` says whether a table takes it.

    >>> read_bet("2 × $150"), read_bet("2x0"), read_bet("lots")
    (Bet(amount=15000, hands=2), Bet(amount=0, hands=1), None)
    """
    match = _BET.fullmatch(plain_numerals(text))
    if match is None or (amount := read_money(match["amount"])) is None:
        return None
    return Bet(amount, int(match["hands"] or 1)) if amount else WATCH


def read_spread(text: str) -> Spread:
    """Read `COUNT:BET` steps, such as `0:25,2:2x50`, and put them in the order of their counts."""
    spread = {}
    for step in _BETWEEN_STEPS.split(plain_numerals(text).strip(", ")):
        match = _STEP.fullmatch(step)
        bet = read_bet(match["bet"].strip(",; ")) if match else None
        if match is None or bet is None:
            problem = tr(
                "write a spread as COUNT:DOLLARS pairs, such as 0:10,2:40,4:2x100, not {text!r}",
                text=step[:_LONGEST_QUOTED],
            )
            raise Refused(problem)
        count = int(match["count"])
        if count in spread:
            raise Refused(tr("the count {count} is in the spread twice", count=count))
        spread[count] = bet
    return dict(sorted(spread.items()))


def write_spread(spread: Spread) -> str:
    """Write a spread as it is typed.

    >>> write_spread(read_spread("+4: 2X$1,500  −1:0"))
    '-1:0,4:2x1500'
    """
    return ",".join(f"{count}:{_typed(spread[count])}" for count in sorted(spread))


def _typed(bet: Bet) -> str:
    amount = dollars(bet.amount).removeprefix("$").replace(",", "")
    return amount if bet.hands == 1 else f"{bet.hands}x{amount}"


def bet_name(bet: Bet) -> str:
    """Write a bet for people to read.

    >>> bet_name(Bet(2500)), bet_name(Bet(15000, 2))
    ('$25', '2 × $150')
    """
    return dollars(bet.amount) if bet.hands == 1 else f"{bet.hands} × {dollars(bet.amount)}"


def why_no_spread(rules: Rules) -> str | None:
    """Name the rule, if there is one, under which a seat is not free to bet by the count."""
    if rules.pot:
        return tr("a shared pot has one stake for all, so a bet spread cannot be simulated (pot)")
    if rules.push_carries and rules.decks and rules.penetration:
        return tr("a carried push overrules the next bet, so a bet spread cannot be simulated (push_carries)")
    return None


def check_spread(rules: Rules, spread: Spread) -> None:
    """Refuse a table that allows no spread, and a spread that it would not take."""
    if reason := why_no_spread(rules):
        raise Refused(reason)
    check_bets(rules, spread)


def check_bets(rules: Rules, spread: Spread) -> None:
    """Refuse a bet that the table would not take, and a spread that never bets."""
    for bet in spread.values():
        check_bet(rules, bet)
    if not any(bet.amount for bet in spread.values()):
        raise Refused(tr("the spread never bets"))


def check_bet(rules: Rules, bet: Bet) -> None:
    """Refuse a bet that the table would not take. Anyone may watch."""
    if bet == WATCH:
        return
    lowest, highest, step = rules.lowest_bet, rules.max_bet * DOLLAR, rules.bet_step * DOLLAR
    amount = dollars(bet.amount)
    if bet.amount < lowest:
        raise Refused(tr("{bet} is below the minimum bet of {limit}", bet=amount, limit=dollars(lowest)))
    if bet.amount > highest:
        raise Refused(tr("{bet} is over the maximum bet of {limit}", bet=amount, limit=dollars(highest)))
    if bet.amount % step:
        raise Refused(tr("bets go in steps of {step}, so {bet} is not one", bet=amount, step=dollars(step)))
    if not 1 <= bet.hands <= MOST_HANDS:
        raise Refused(tr("a bet is on 1 to {most} hands, not {hands}", most=MOST_HANDS, hands=bet.hands))
    if bet.hands > rules.max_seats:
        problem = tr(
            "this table has too few cards for {hands} hands at once; it seats {most}",
            hands=bet.hands,
            most=rules.max_seats,
        )
        raise Refused(problem)


def most_hands(rules: Rules) -> int:
    return min(MOST_HANDS, rules.max_seats)


def round_bets(rules: Rules) -> list[int]:
    """List round amounts that the table takes, from its lowest bet to its highest."""
    amounts = {amount * 10**power for amount in _ROUND_BETS for power in range(8)}
    return sorted({fit_bet(rules, amount) for amount in amounts})
