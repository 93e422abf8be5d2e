"""Counting systems: what each card adds to the count as it is seen."""

from msgspec import Struct

from game.engine.cards import SUITS

OWN = "own"  # The name of any system that is not one of `SYSTEMS`.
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


HI_LO = System("hi-lo", (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1))
SYSTEMS = (
    HI_LO,
    System("ko", (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1)),
    System("hi-opt-2", (0, 1, 1, 2, 2, 1, 1, 0, 0, -2)),
    System("omega-2", (0, 1, 1, 2, 2, 2, 1, 0, -1, -2)),
    System("zen", (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2)),
)
