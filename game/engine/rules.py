"""A table's rules: one frozen value drives the engine, the odds, the bots, the felt and the help."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, NamedTuple

from msgspec import Struct, structs

from game.engine.cards import VALUE, Card, changed_deck
from game.engine.enums import Action, EarlySurrender, HoleCard, PotTo, Ties
from game.engine.errors import Refused
from game.engine.money import DOLLAR, dollars
from game.engine.rule_book import RULE_BOOK, rule_named
from game.engine.rule_kinds import Amount, Rule
from game.i18n import listing, tr

PAYOUTS = {"3:2": (3, 2), "6:5": (6, 5), "1:1": (1, 1), "2:1": (2, 1), "3:1": (3, 1)}
DOUBLE_TOTALS = {"9-11": (9, 10, 11), "10-11": (10, 11)}
AMOUNTS = tuple(key for key, rule in RULE_BOOK.items() if isinstance(rule, Amount))
MAX_SEATS = 5
CUSTOM = "custom"  # The id of any table that is no preset.


class Fault(NamedTuple):
    """Why a set of rules cannot be played, and the rule to change."""

    rule: Rule
    reason: str


class Rules(Struct, frozen=True, cache_hash=True, dict=True, kw_only=True, forbid_unknown_fields=True):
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
    double_on: str = "any"
    hit_split_aces: bool = False
    hole_card: HoleCard = HoleCard.PEEK
    ties: Ties = Ties.PUSH
    push_22: bool = False
    twenty_one_pays: str = "1:1"
    without: tuple[str, ...] = ()  # Ranks, in the order of `RANKS`.
    extra: tuple[str, ...] = ()  # The same, with a rank once for each further four.
    early_surrender: EarlySurrender = EarlySurrender.NO
    pot_to: PotTo = PotTo.WINNERS

    @property
    def max_seats(self) -> int:
        """The most seats that cannot have every card of the shoe in play at once."""
        if not self.decks:
            return MAX_SEATS
        # With aces as 1, no hand comes to more than 30, and one that wants a card to no more than 20.
        pips = self.decks * sum(VALUE[card] for card in self.deck)
        return min((pips - 21) // (30 * self.max_hands), 2 if self.decks == 1 else MAX_SEATS)

    @property
    def deck(self) -> tuple[Card, ...]:
        """The cards of one deck, less the ranks in `without` and with four more for each in `extra`."""
        return changed_deck(self.without, self.extra)

    @property
    def deals_blackjacks(self) -> bool:
        """Whether the deck has both aces and ten-values."""
        return {1, 10} <= {VALUE[card] for card in self.deck}

    @cached_property
    def plays(self) -> tuple[Action, ...]:
        """All that a seat can do with some hand at this table."""
        extras = {
            Action.DOUBLE: self.double,
            Action.SPLIT: self.max_hands > 1,
            Action.SURRENDER: self.surrender,
        }
        return Action.HIT, Action.STAND, *(action for action, allowed in extras.items() if allowed)

    @cached_property
    def offers_insurance(self) -> bool:
        return self.insurance and self.hole_card is not HoleCard.OPEN

    @cached_property
    def lowest_bet(self) -> int:
        """The first multiple of the step from the minimum up, in cents."""
        return -(-self.min_bet // self.bet_step) * self.bet_step * DOLLAR

    @property
    def highest_bet(self) -> int:
        """The last multiple of the step up to the maximum, in cents."""
        return self.max_bet // self.bet_step * self.bet_step * DOLLAR

    @property
    def best_takes_pot(self) -> bool:
        return self.pot and self.pot_to is PotTo.BEST

    @property
    def start_bank(self) -> int:
        """What a human dealer starts with, in cents."""
        return 5 * self.start_chips * DOLLAR

    def may_double_on(self, total: int, soft: bool) -> bool:
        """Whether `double_on` allows this total. It says nothing of the other limits on doubling."""
        return self.double_on == "any" or (not soft and total in DOUBLE_TOTALS[self.double_on])

    def surrenders_late(self, up: int) -> bool:
        """Whether a dealer's blackjack takes the whole stake of a surrender against this up card's value."""
        if self.early_surrender is EarlySurrender.TEN:
            return up != 10
        return self.early_surrender is EarlySurrender.NO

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

    def plain_values(self) -> dict[str, object]:
        """Every rule by its key, as JSON holds it and `changed` reads it."""
        return {key: RULE_BOOK[key].write(value) for key, value in structs.asdict(self).items()}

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


_CASINO = Rules(
    decks=6, penetration=0.75, max_cards=0, double=True, max_hands=4, surrender=True, insurance=True
)
TABLES = {
    "classic": Rules(),
    "endless": Rules(decks=0, max_cards=0, double=True, max_hands=2, push_carries=True),
    "casino": _CASINO,
    "pot": Rules(blackjack_pays="1:1", pot=True),
    "downtown": structs.replace(_CASINO, decks=2, penetration=0.65, hit_soft_17=True, surrender=False),
    "european": structs.replace(
        _CASINO, hole_card=HoleCard.NONE, double_on="9-11", max_hands=2, surrender=False
    ),
    "exposure": structs.replace(
        _CASINO,
        hole_card=HoleCard.OPEN,
        ties=Ties.LOSE,
        blackjack_pays="1:1",
        double_on="9-11",
        double_after_split=False,
        max_hands=2,
        surrender=False,
        insurance=False,
    ),
}
# Rules equal to one of these are that table, whichever was asked for. A later preset must be asked for by
# name, so that adding one renames no custom game.
_KNOWN_BY_RULES = ("classic", "endless", "casino", "pot")


def table_rules(name: str) -> Rules:
    """The rules of the preset with this typed name."""
    try:
        return TABLES[name.strip().lower()]
    except KeyError:
        tables = listing(TABLES)
        raise Refused(tr("there is no table {name!r}; choose {tables}", name=name, tables=tables)) from None


def table_id(asked: str, rules: Rules) -> str:
    """The table that a game is at, given the one asked for and the rules after any changes.

    >>> table_id("casino", TABLES["pot"]), table_id("classic", Rules(decks=3))
    ('pot', 'custom')
    """
    return next((name for name in (asked, *_KNOWN_BY_RULES) if is_preset(name, rules)), CUSTOM)


def is_preset(table: str, rules: Rules) -> bool:
    """Whether these are that preset's rules. `pot_to` is free, as it costs the house nothing."""
    return TABLES.get(table) == structs.replace(rules, pot_to=PotTo.WINNERS)


def insurance_price(bet: int) -> int:
    return bet // 2
