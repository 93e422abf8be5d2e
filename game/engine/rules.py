"""A table's rules: one frozen value drives the engine, the odds, the bots, the felt and the help."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from msgspec import Struct, structs

from game.engine.errors import Refused
from game.engine.money import DOLLAR, dollars
from game.engine.rule_book import RULE_BOOK, rule_named
from game.engine.rule_kinds import Rule
from game.i18n import tr

PAYOUTS = {"3:2": (3, 2), "6:5": (6, 5), "1:1": (1, 1)}
MAX_SEATS = 5
CUSTOM = "custom"  # The id of any table that is no preset.


class Fault(NamedTuple):
    """Why a set of rules cannot be played, and the rule to change."""

    rule: Rule
    reason: str


class Rules(Struct, frozen=True, cache_hash=True, kw_only=True, forbid_unknown_fields=True):
    """The defaults are the classic table. `rule_book` describes each field."""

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
    def max_seats(self) -> int:
        # With more seats than this, a single deck could be all in play at once.
        return 2 if self.decks == 1 else MAX_SEATS

    @property
    def lowest_bet(self) -> int:
        """The first multiple of the step from the minimum up, in cents."""
        return -(-self.min_bet // self.bet_step) * self.bet_step * DOLLAR

    @property
    def start_bank(self) -> int:
        """What a human dealer starts with, in cents."""
        return 5 * self.start_chips * DOLLAR

    def dealer_must_draw(self, total: int, soft: bool) -> bool:
        return total < 17 or (total == 17 and soft and self.hit_soft_17)

    def changed(self, changes: Mapping[str, object]) -> "Rules":
        """These rules with some fields set, from typed text or from plain values.

        >>> Rules().changed({"Decks": "6", "charlie": True}).decks
        6
        """
        fields: dict[str, Any] = {}
        for name, given in changes.items():
            rule = rule_named(name)
            value = rule.read(given)
            if fields.setdefault(rule.key, value) != value:
                raise Refused(tr("{key} is given twice", key=rule.key))
        rules = structs.replace(self, **fields)
        rules.check()
        return rules

    def check(self) -> None:
        """Refuse values out of range, and rules that contradict each other, naming the rule's key."""
        if rule := self._out_of_range():
            raise Refused(rule.requirement(rule.key))
        if fault := self.fault():
            raise Refused(tr("{reason} ({key})", reason=fault.reason, key=fault.rule.key))

    def fault(self) -> Fault | None:
        """The first thing that `check` would refuse, in words that hold no key."""
        if rule := self._out_of_range():
            return Fault(rule, rule.requirement(tr(rule.label)))
        for rule in RULE_BOOK.values():
            for conflict in rule.conflicts:
                if conflict.applies(self):
                    return Fault(rule, tr(conflict.reason, lowest_bet=dollars(self.lowest_bet)))
        return None

    def _out_of_range(self) -> Rule | None:
        return next((rule for key, rule in RULE_BOOK.items() if not rule.allows(getattr(self, key))), None)


TABLES = {
    "classic": Rules(),
    "endless": Rules(decks=0, max_cards=0, double=True, max_hands=2, push_carries=True),
    "casino": Rules(
        decks=6, penetration=0.75, max_cards=0, double=True, max_hands=4, surrender=True, insurance=True
    ),
    "pot": Rules(blackjack_pays="1:1", pot=True),
}
# Rules equal to one of these are that table, whichever was asked for. A later preset must be asked for by
# name, so that adding one renames no custom game.
_KNOWN_BY_RULES = ("classic", "endless", "casino", "pot")


def table_rules(name: str) -> Rules:
    """The rules of the preset with this typed name."""
    try:
        return TABLES[name.strip().lower()]
    except KeyError:
        tables = ", ".join(TABLES)
        raise Refused(tr("there is no table {name!r}; choose {tables}", name=name, tables=tables)) from None


def table_id(asked: str, rules: Rules) -> str:
    """The table that a game is at, given the one asked for and the rules after any changes.

    >>> table_id("casino", TABLES["pot"]), table_id("classic", Rules(decks=3))
    ('pot', 'custom')
    """
    return next((name for name in (asked, *_KNOWN_BY_RULES) if TABLES.get(name) == rules), CUSTOM)


def insurance_price(bet: int) -> int:
    return bet // 2
