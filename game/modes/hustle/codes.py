"""A hustle's code, such as `H-7KQ4-M2XD`."""

from datetime import date
from random import Random

from msgspec import Struct

from game.i18n import tr
from game.modes.runs import codes
from game.modes.runs.codes import HUSTLE_LETTER, Seed, Spelling, Version

# Raise it with any change to the guests, the shifts, the perks or suspicion.
VERSION = 1


class HustleCode(Struct, frozen=True, forbid_unknown_fields=True):
    version: Version
    seed: Seed

    @classmethod
    def fresh(cls) -> "HustleCode":
        return cls(VERSION, codes.fresh_seed())

    @classmethod
    def numbered(cls, name: str) -> "HustleCode":
        """The code that follows from any name, the same on every system."""
        return cls(VERSION, codes.named_seed(f"hustle {name}"))

    @classmethod
    def daily(cls, day: date) -> "HustleCode":
        return cls.numbered(f"daily {day.isoformat()}")

    @classmethod
    def read(cls, typed: str) -> "HustleCode":
        """Letter case, spaces, dashes and any words round it do not matter.

        >>> code = HustleCode(1, 2026)
        >>> HustleCode.read(str(code).lower().replace("-", " ")) == code
        True
        """
        shape = tr("a hustle's code is H and then eight letters or digits")
        spelling = Spelling.read(typed, HUSTLE_LETTER, shape)
        if spelling.choices:
            raise codes.typo()
        return cls(spelling.version, spelling.seed)

    @property
    def is_current(self) -> bool:
        """Whether it was made for the content that this version of the game has."""
        return self.version == VERSION

    def stream(self, *purpose: object) -> Random:
        """Chance that follows from the code and the purpose alone. Use only its `random`."""
        return codes.stream_of("hustle", self.version, self.seed, *purpose)

    def __str__(self) -> str:
        return str(Spelling(HUSTLE_LETTER, self.version, self.seed))
