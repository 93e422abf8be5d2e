"""The kinds of rule: how the values of each are read, checked and shown."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from msgspec import Struct

from game.engine.cards import RANKS
from game.engine.errors import Refused, list_choices
from game.engine.money import DOLLAR, dollars, read_money
from game.engine.numerals import plain_numerals
from game.i18n import listing, tr

MAX_AMOUNT = 1_000_000
MAX_PENETRATION = 0.85
MAX_RANKS = 3  # How many a shoe's decks may lack, or have twice. An unlimited deck has no such limit.
MAX_COPIES = 4  # How many times `extra` may name one rank.

_YES, _NO = ("yes", "y", "true", "on", "1"), ("no", "n", "false", "off", "0")
_FLAGS = dict.fromkeys(_YES, True) | dict.fromkeys(_NO, False)


class Conflict(NamedTuple):
    applies: Callable[[Any], object]  # Given the table's `Rules`.
    reason: str  # It may name `{lowest_bet}`.


class Rule(Struct, frozen=True):
    """A rule whose value is one of a few words. Its texts are translated when they are shown."""

    key: str
    label: str
    explanation: str
    options: Mapping[Any, str] = {}  # Each value, and the editor's words for it.
    phrases: Mapping[Any, str] = {}  # What a list of rules says of a value.
    key_aliases: tuple[str, ...] = ()
    value_aliases: Mapping[str, Any] = {}
    shorthands: Mapping[str, str] = {}  # A word, and the typed value that it sets.
    shorthands_also: Mapping[str, str] = {}  # What each of those words sets other rules to.
    conflicts: tuple[Conflict, ...] = ()

    def offered(self) -> list[Any]:
        """The values that the editor steps through."""
        return list(self.options)

    def completions(self) -> list[str]:
        """The values as they are typed."""
        return [str(value) for value in self.offered()]

    def allows(self, value: Any) -> bool:
        return value in self.options

    def show(self, value: Any) -> str:
        return tr(self.options[value])

    def phrase(self, value: Any) -> str | None:
        return tr(self.phrases[value]) if value in self.phrases else None

    def requirement(self, name: str) -> str:
        """Say which values are allowed, calling the rule by this name."""
        return tr("{rule} must be {choices}", rule=name, choices=list_choices(self.completions()))

    def read(self, given: object) -> Any:
        """The value that typed text or a plain value stands for."""
        text = plain_numerals(str(given)).strip().lower()
        with suppress(KeyError, ValueError):
            value = self.value_aliases[text] if text in self.value_aliases else self._parse(text)
            if self.allows(value):
                return value
        requirement = self.requirement(self.key)
        raise Refused(tr("{requirement}, not {text!r}", requirement=requirement, text=text[:40]))

    def write(self, value: Any) -> object:
        """The plain value, fit for JSON, that `read` turns back into this one."""
        return value

    def _parse(self, text: str) -> Any:
        return {str(value): value for value in self.options}[text]


class Flag(Rule, frozen=True):
    """Yes or no."""

    def offered(self) -> list[bool]:
        return [False, True]

    def completions(self) -> list[str]:
        return ["yes", "no"]

    def allows(self, value: bool) -> bool:
        return True

    def show(self, value: bool) -> str:
        return tr("Yes") if value else tr("No")

    def _parse(self, text: str) -> bool:
        return _FLAGS[text]


class Count(Rule, frozen=True, kw_only=True):
    """A small whole number. `options` has words only for those that are not shown as figures."""

    numbers: tuple[int, ...]
    must_be: str

    def offered(self) -> list[int]:
        return list(self.numbers)

    def allows(self, value: int) -> bool:
        return value in self.numbers

    def show(self, value: int) -> str:
        return super().show(value) if value in self.options else str(value)

    def requirement(self, name: str) -> str:
        return tr(self.must_be, rule=name)

    def _parse(self, text: str) -> int:
        return int(text)


class Share(Rule, frozen=True):
    """A share of the shoe, typed as `0.75`, `75%`, `75` or `3/4`."""

    def offered(self) -> list[float]:
        return [percent / 100 for percent in range(0, round(100 * MAX_PENETRATION) + 1, 5)]

    def allows(self, value: float) -> bool:
        return 0 <= value <= MAX_PENETRATION

    def show(self, value: float) -> str:
        return f"{value:.0%}"

    def requirement(self, name: str) -> str:
        return tr("{rule} must be 0 to {most}, which is {most:.0%}", rule=name, most=MAX_PENETRATION)

    def _parse(self, text: str) -> float:
        if fraction := re.fullmatch(r"(\d)/([1-9])", text):
            return int(fraction[1]) / int(fraction[2])
        number = float(text.removesuffix("%").replace(",", "."))
        # Books also give it in decks, so a number below ten is not taken for a percentage.
        return number / 100 if text.endswith("%") or number >= 10 else number


class Amount(Rule, frozen=True):
    """Whole dollars."""

    def offered(self) -> list[int]:
        return sorted({step * 10**power for step in (1, 2, 5) for power in range(6)} | {25, MAX_AMOUNT})

    def allows(self, value: int) -> bool:
        return 1 <= value <= MAX_AMOUNT

    def show(self, value: int) -> str:
        return dollars(value * DOLLAR)

    def requirement(self, name: str) -> str:
        return tr("{rule} must be a whole number from $1 to {most}", rule=name, most=self.show(MAX_AMOUNT))

    def _parse(self, text: str) -> int:
        cents = read_money(text)
        if cents is None or cents % DOLLAR:
            raise ValueError(text)
        return cents // DOLLAR


class Ranks(Rule, frozen=True, kw_only=True):
    """Some ranks, typed as `5,6` or `none`, and kept in the order of `RANKS`."""

    listed_as: str  # What a list of rules says of `{ranks}`.
    must_be: str
    most_copies: int = 1  # Where it is 1, naming a rank again says nothing new.

    def offered(self) -> list[tuple[str, ...]]:
        return [(), *((rank,) for rank in RANKS)]

    def completions(self) -> list[str]:
        return ["none", *RANKS]

    def allows(self, value: tuple[str, ...]) -> bool:
        return value == in_rank_order(value) and all(value.count(rank) <= self.most_copies for rank in RANKS)

    def show(self, value: tuple[str, ...]) -> str:
        ranks = [rank if copies == 1 else f"{rank}×{copies}" for rank, copies in Counter(value).items()]
        return listing(ranks) or tr("None")

    def phrase(self, value: tuple[str, ...]) -> str | None:
        return tr(self.listed_as, ranks=self.show(value)) if value else None

    def requirement(self, name: str) -> str:
        return tr(self.must_be, rule=name)

    def read(self, given: object) -> Any:
        return super().read(",".join(map(str, given)) if isinstance(given, list | tuple) else given)

    def write(self, value: tuple[str, ...]) -> str:
        return ",".join(value) or "none"

    def _parse(self, text: str) -> tuple[str, ...]:
        if text in ("none", "no"):
            return ()
        named = ["10" if word == "T" else word for word in text.upper().replace(",", " ").split()]
        if not set(named) <= set(RANKS):
            raise ValueError(text)
        return in_rank_order(named if self.most_copies > 1 else set(named))


def read_flag(text: str) -> bool | None:
    """Whether the text says yes or no, or None if it says neither."""
    return _FLAGS.get(text.strip().lower())


def in_rank_order(ranks: Collection[str]) -> tuple[str, ...]:
    return tuple(rank for rank in RANKS for named in ranks if named == rank)
