"""A table's rules: one frozen value drives the engine, the odds, the bots, the felt and the help."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct, structs

from game.engine.errors import Refused
from game.engine.money import DOLLAR, read_money

PAYOUTS = {"3:2": (3, 2), "6:5": (6, 5), "1:1": (1, 1)}
MAX_PENETRATION = 0.85
MAX_AMOUNT = 1_000_000
AMOUNTS = ("start_chips", "min_bet", "max_bet", "bet_step")
MAX_SEATS = 5
SHIFT_ROUNDS = 20


class Rules(Struct, frozen=True, cache_hash=True, kw_only=True, forbid_unknown_fields=True):
    """The defaults are the classic table. The four amounts are whole dollars."""

    decks: int = 2
    penetration: float = 0.5
    max_cards: int = 5
    charlie: bool = False
    hit_soft_17: bool = False
    blackjack_pays: str = "3:2"
    double: bool = False
    double_after_split: bool = True
    max_hands: int = 1
    resplit_aces: bool = False
    surrender: bool = False
    insurance: bool = False
    push_carries: bool = False
    pot: bool = False
    start_chips: int = 200
    min_bet: int = 5
    max_bet: int = 500
    bet_step: int = 5

    @property
    def name(self) -> str:
        """The preset that these rules equal, or `custom`."""
        return next((name for name, rules in TABLES.items() if rules == self), "custom")

    @property
    def max_seats(self) -> int:
        # With more seats than this, a single deck could be all in play at once.
        return 2 if self.decks == 1 else MAX_SEATS

    @property
    def lowest_bet(self) -> int:
        """In cents: the first multiple of the step from the minimum up."""
        return -(-self.min_bet // self.bet_step) * self.bet_step * DOLLAR

    @property
    def start_bank(self) -> int:
        """In cents."""
        return 5 * self.start_chips * DOLLAR

    def dealer_must_draw(self, total: int, soft: bool) -> bool:
        return total < 17 or (total == 17 and soft and self.hit_soft_17)

    def changed(self, changes: Mapping[str, object]) -> "Rules":
        """These rules with some fields set, from typed text or from plain values.

        >>> Rules().changed({"Decks": "6", "charlie": True}).decks
        6
        """
        fields = {key.strip().lower().replace("-", "_"): value for key, value in changes.items()}
        rules = structs.replace(self, **{key: _read(key, value) for key, value in fields.items()})
        rules.check()
        return rules

    def check(self) -> None:
        """Refuse values out of range, and rules that contradict each other."""
        _require(0 <= self.decks <= 8, "decks must be 1 to 8, or 0 for an unlimited deck")
        _require(0 <= self.penetration <= MAX_PENETRATION, f"penetration must be 0 to {MAX_PENETRATION}")
        _require(self.max_cards in (0, 5, 6, 7), "max_cards must be 5 to 7, or 0 for no cap")
        _require(self.blackjack_pays in PAYOUTS, "blackjack_pays must be 3:2, 6:5 or 1:1")
        _require(1 <= self.max_hands <= 4, "max_hands must be 1 to 4")
        for key in AMOUNTS:
            _require(1 <= getattr(self, key) <= MAX_AMOUNT, f"{key} must be $1 to ${MAX_AMOUNT:,}")

        _require(not self.charlie or self.max_cards > 0, "Charlie needs a card cap (max_cards)")
        if self.pot:
            _require(self.blackjack_pays == "1:1", "a pot table must pay blackjack 1:1")
            extras = self.double or self.max_hands > 1 or self.surrender or self.insurance
            _require(not extras, "a pot table allows no double, split, surrender or insurance")
            _require(not self.push_carries, "a pot table does not carry pushes")
        lowest = self.lowest_bet // DOLLAR
        _require(lowest <= self.max_bet, f"the maximum bet is below the lowest possible bet of ${lowest:,}")
        _require(lowest <= self.start_chips, f"the starting chips cannot cover a bet of ${lowest:,}")


TABLES = {
    "classic": Rules(),
    "endless": Rules(decks=0, max_cards=0, double=True, max_hands=2, push_carries=True),
    "casino": Rules(
        decks=6, penetration=0.75, max_cards=0, double=True, max_hands=4, surrender=True, insurance=True
    ),
    "pot": Rules(blackjack_pays="1:1", pot=True),
}


def insurance_price(bet: int) -> int:
    return bet // 2


def table_rules(name: str) -> Rules:
    try:
        return TABLES[name.strip().lower()]
    except KeyError:
        raise Refused(f"there is no table {name!r}; choose {', '.join(TABLES)}") from None


_TYPES = {field.name: field.type for field in structs.fields(Rules)}
_YES_NO = dict.fromkeys(("yes", "y", "true", "on", "1"), True) | dict.fromkeys(
    ("no", "n", "false", "off", "0"), False
)
_WANTED = {bool: "yes or no", int: "a whole number", float: "a number"}


def _read(key: str, value: object) -> Any:
    if key not in _TYPES:
        raise Refused(f"there is no rule {key!r}; the rules are {', '.join(_TYPES)}")
    kind = _TYPES[key]
    text = str(value).strip().lower()
    try:
        if kind is bool:
            return _YES_NO[text]
        if kind is float:
            return float(text.replace(",", "."))
        if key in AMOUNTS:
            return _whole_dollars(text)
        return kind(text)
    except (KeyError, ValueError):
        raise Refused(f"{key} must be {_WANTED[kind]}, not {text[:40]!r}") from None


def _whole_dollars(text: str) -> int:
    cents = read_money(text)
    if cents is None or cents % DOLLAR:
        raise ValueError(text)
    return cents // DOLLAR


def _require(holds: bool, reason: str) -> None:
    if not holds:
        raise Refused(reason)
