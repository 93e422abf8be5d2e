"""Counting systems: what each card adds to the count as it is seen."""

import re
from collections.abc import Sequence

from msgspec import Struct

from game.engine.cards import SUITS
from game.engine.errors import Refused, list_choices
from game.engine.numerals import plain_numerals
from game.i18n import tr

OWN = "own"  # The name of any system that is not one of `SYSTEMS`.
TAG_RANGE = range(-5, 6)
_TEN_VALUED_RANKS = 4


class System(Struct, frozen=True):
    name: str
    tags: tuple[int, ...]  # By value, aces first.

    @property
    def key(self) -> str:
        """What the records keep it by, and what can be typed for it."""
        return ",".join(map(str, self.tags)) if self.name == OWN else self.name

    @property
    def deck_sum(self) -> int:
        *others, ten = self.tags
        return len(SUITS) * (sum(others) + _TEN_VALUED_RANKS * ten)

    @property
    def is_balanced(self) -> bool:
        """A balanced system goes by the true count, and any other by the running count itself."""
        return self.deck_sum == 0

    def starting_count(self, decks: int) -> int:
        """The running count at the shuffle."""
        return -(decks - 1) * self.deck_sum

    def count(self, cards: Sequence[int]) -> int:
        """What these cards add up to, given how many there are of each value."""
        return sum(tag * number for tag, number in zip(self.tags, cards, strict=True))


HI_LO = System("hi-lo", (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1))
SYSTEMS = (
    HI_LO,
    System("ko", (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1)),
    System("hi-opt-2", (0, 1, 1, 2, 2, 1, 1, 0, 0, -2)),
    System("omega-2", (0, 1, 1, 2, 2, 2, 1, 0, -1, -2)),
    System("zen", (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2)),
)
_OTHER_NAMES = {"highlow": "hilo", "hilow": "hilo", "knockout": "ko", "highopt2": "hiopt2"}
_MOST_DIGITS = 9


def system_of(tags: Sequence[int]) -> System:
    """The named system that has these tags, or else one of the player's own."""
    if len(tags) != len(HI_LO.tags):
        raise Refused(tr("a system has ten tags, for A, 2 to 9 and 10, not {count}", count=len(tags)))
    for tag in tags:
        if tag not in TAG_RANGE:
            raise Refused(_bad_tag(str(tag)))
    if not any(tags):
        raise Refused(tr("a system whose tags are all 0 counts nothing"))
    return next((system for system in SYSTEMS if system.tags == tuple(tags)), System(OWN, tuple(tags)))


def read_system(typed: str) -> System:
    """Read a system's name, or its ten tags.

    >>> [read_system(text).key for text in ("Hi Opt II", "knock-out", "−1 +1 1 1 1 1 0 0 0 -1")]
    ['hi-opt-2', 'ko', 'hi-lo']
    """
    text = plain_numerals(typed).strip()
    words = re.findall(r"[^\s,;]+", re.sub(r"\+\s+", "+", text.strip("[]()")))
    if any(re.fullmatch(r"[+-]?[\d.]+", word) for word in words[:1] + words[3:]):
        return system_of([_read_tag(word) for word in words])
    name = re.sub(r"[\W_]|count$", "", text.casefold()).replace("ii", "2")
    for system in SYSTEMS:
        if system.name.replace("-", "") == _OTHER_NAMES.get(name, name):
            return system
    raise Refused(
        tr(
            "there is no counting system called “{name}”; give {names}, or ten tags for A, 2 to 9 and 10",
            name=text[:40],
            names=list_choices([system.name for system in SYSTEMS]),
        )
    )


def _read_tag(word: str) -> int:
    if len(word) > _MOST_DIGITS or not re.fullmatch(r"[+-]?\d+", word):
        raise Refused(_bad_tag(word[:_MOST_DIGITS]))
    return int(word)


def _bad_tag(word: str) -> str:
    return tr(
        "a tag is a whole number from {lowest} to {highest}, not “{tag}”",
        lowest=TAG_RANGE[0],
        highest=TAG_RANGE[-1],
        tag=word,
    )
