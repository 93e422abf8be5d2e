"""A night's code, such as `R-7KQ4-M2XD`: its tier, then its seed, its content's version and a check.

For another character than the first, or a rung, two more letters name them: `S-7KQ4-M2XD-31`.
"""

from datetime import date
from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from game.engine.errors import Refused
from game.i18n import tr
from game.modes.night.content import FIRST_CHARACTER, RUNGS, Tier, content
from game.modes.runs import codes
from game.modes.runs.codes import NIGHT_LETTERS, Seed, Spelling, Version

_TIERS = dict(zip(NIGHT_LETTERS, Tier, strict=True))


class Code(Struct, frozen=True, forbid_unknown_fields=True):
    tier: Tier
    version: Version
    seed: Seed
    character: str = FIRST_CHARACTER
    rung: Annotated[int, Meta(ge=0, le=RUNGS)] = 0

    def __post_init__(self) -> None:
        if self.character not in content().characters:
            raise Refused(tr("there is no character {name!r}", name=self.character[:40]))
        if not 0 <= self.rung <= RUNGS:
            raise Refused(tr("the ladder has rungs 1 to {most}", most=RUNGS))
        if self.rung and self.tier is not Tier.SHARK:
            raise Refused(tr("only shark has a ladder"))

    @classmethod
    def fresh(cls, tier: Tier, character: str = FIRST_CHARACTER, rung: int = 0) -> "Code":
        return cls(tier, content().balance.version, codes.fresh_seed(), character, rung)

    @classmethod
    def numbered(cls, tier: Tier, name: str, character: str = FIRST_CHARACTER, rung: int = 0) -> "Code":
        """The code that follows from any name, the same on every system."""
        return cls(tier, content().balance.version, codes.named_seed(name), character, rung)

    @classmethod
    def daily(cls, day: date) -> "Code":
        """It takes the characters in turn."""
        characters = list(content().characters)
        character = characters[day.toordinal() % len(characters)]
        return cls.numbered(Tier.REGULAR, f"daily {day.isoformat()}", character)

    @classmethod
    def read(cls, typed: str) -> "Code":
        """Letter case, spaces, dashes and any words round it do not matter.

        >>> code = Code(Tier.SHARK, 1, 2026)
        >>> Code.read(str(code).lower().replace("-", " ")) == code
        True
        """
        shape = tr("a night's code is T, R or S and then eight or ten letters or digits")
        spelling = Spelling.read(typed, NIGHT_LETTERS, shape)
        character, rung = spelling.choices or (0, 0)
        characters = list(content().characters)
        if character >= len(characters):
            raise codes.typo()
        return cls(_TIERS[spelling.letter], spelling.version, spelling.seed, characters[character], rung)

    @property
    def is_current(self) -> bool:
        """Whether it was made for the content that this version of the game has."""
        return self.version == content().balance.version

    def stream(self, *purpose: object) -> Random:
        """Chance that follows from the code and the purpose alone. Use only its `random`."""
        return codes.stream_of("night", self.tier, self.version, self.seed, *self._choices, *purpose)

    @property
    def _choices(self) -> list[int]:
        """The digits of the character and the rung, which a code leaves out if both are 0."""
        choices = [list(content().characters).index(self.character), self.rung]
        return choices if any(choices) else []

    def __str__(self) -> str:
        return str(Spelling(self.tier[0].upper(), self.version, self.seed, self._choices))
