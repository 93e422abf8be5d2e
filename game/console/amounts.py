"""Typed amounts: money, or a word such as `half` whose worth depends on the seat."""

from collections.abc import Sequence
from enum import Enum, auto

from game.console.parsing import cite, fold
from game.console.vocabulary import in_english
from game.engine.betting import fit_bet
from game.engine.errors import Refused
from game.engine.money import DOLLAR, read_money
from game.engine.rules import Rules
from game.engine.view import SeatView, View
from game.i18n import tr


class Portion(Enum):
    ALL = auto()
    HALF = auto()
    MAX = auto()
    MIN = auto()


_PORTIONS = {
    **dict.fromkeys(("all", "all-in", "allin", "everything"), Portion.ALL),
    **dict.fromkeys(("half", "1/2", "50%"), Portion.HALF),
    **dict.fromkeys(("max", "maximum"), Portion.MAX),
    **dict.fromkeys(("min", "minimum"), Portion.MIN),
}
# These add nothing after an amount, as in `all in` and `25 dollars`.
_FILLERS = ("in", "bet", "dollar", "dollars", "bucks", "chips", "for")


def read_amount(words: Sequence[str], view: View) -> tuple[int | Portion, str]:
    """Read the cents or the portion that the words start with, and the name that may follow."""
    typed, *rest = [word for word in words if word != "$"] or ["$"]
    amount: int | Portion | None = read_money(fold(typed))
    if amount is None:
        amount = _PORTIONS.get(in_english(fold(typed), _PORTIONS))
    if amount is None:
        problem = tr("{word} is not an amount; try 25, $7.50, 1k, min, half, max or all", word=cite(typed))
        raise Refused(problem)
    names = {fold(name) for name in (view.dealer.name or "", *(seat.name for seat in view.seats))}
    while rest and fold(rest[0]) in _FILLERS and fold(" ".join(rest)) not in names:
        del rest[0]
    return amount, " ".join(rest)


def is_amount(words: Sequence[str], view: View) -> bool:
    """Whether the words are an amount and nothing more."""
    try:
        return not read_amount(words, view)[1]
    except Refused:
        return False


def bet_of(portion: Portion, seat: SeatView, rules: Rules) -> int:
    """The legal bet that a portion comes to for a seat, between rounds."""
    lowest, highest = seat.limits
    return min(max(fit_bet(rules, cents_of(portion, seat.purse, rules)), lowest), highest)


def cents_of(portion: Portion, chips: int, rules: Rules) -> int:
    """A portion of these chips, or one of the table's limits."""
    return {
        Portion.ALL: chips,
        Portion.HALF: chips // 2,
        Portion.MAX: fit_bet(rules, rules.max_bet * DOLLAR),
        Portion.MIN: rules.lowest_bet,
    }[portion]
