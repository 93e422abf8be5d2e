"""A night's code, such as `R-7KQ4-M2XD`: its tier, then its seed, its content's version and a check.

For another character than the first, or a rung, two more letters name them: `S-7KQ4-M2XD-31`.
"""

import os
import re
import unicodedata
from datetime import date
from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from game.engine.errors import Refused
from game.engine.numerals import DASHES
from game.i18n import tr
from game.modes.night.content import FIRST_CHARACTER, RUNGS, Tier, content

# Crockford's base 32, which has no I, L, O or U to mishear or misread.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_LONGEST_TEXT = 5000  # Normalising a long run of accents takes quadratic time.
_SEED_LETTERS = 6
SEEDS = len(_ALPHABET) ** _SEED_LETTERS
_TIERS = {tier[0].upper(): tier for tier in Tier}
_SEPARATORS = re.compile(rf"[{DASHES}\W_]")
# Chinese puts no space round a code, so only a Latin letter or a digit beside it spoils it.
_IN_TEXT = re.compile(
    rf"(?<![A-Z\d])[A-Z](?:[{DASHES}][A-Z\d]{{4}}){{2}}(?:[{DASHES}][\dOIL]{{2}})?(?![A-Z\d])",
    re.IGNORECASE | re.ASCII,
)


def code_in(text: str) -> str | None:
    """Find what is written like a code, in any language's text.

    >>> code_in("试试Ｒ－JJB7－1C10吧")
    'R-JJB7-1C10'
    """
    found = _IN_TEXT.search(unicodedata.normalize("NFKC", text[:_LONGEST_TEXT]))
    return found[0] if found else None


def today() -> date:
    """The day whose night is the daily one, by this computer's calendar."""
    return date.today()


class Code(Struct, frozen=True, forbid_unknown_fields=True):
    tier: Tier
    version: Annotated[int, Meta(ge=0, lt=len(_ALPHABET))]
    seed: Annotated[int, Meta(ge=0, lt=SEEDS)]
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
        return cls(tier, content().balance.version, int.from_bytes(os.urandom(4)) % SEEDS, character, rung)

    @classmethod
    def numbered(cls, tier: Tier, name: str, character: str = FIRST_CHARACTER, rung: int = 0) -> "Code":
        """The code that follows from any name, the same on every system."""
        seed = int(Random(f"code {name}").random() * SEEDS)
        return cls(tier, content().balance.version, seed, character, rung)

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
        written = code_in(typed) or unicodedata.normalize("NFKC", typed[:100])
        text = _SEPARATORS.sub("", written).upper().translate(_LOOKALIKES)
        if not re.fullmatch(f"[{''.join(_TIERS)}][{_ALPHABET}]{{8}}(?:[0-9]{{2}})?", text):
            raise Refused(tr("a night's code is T, R or S and then eight or ten letters or digits"))
        *seed_digits, version, check = map(_ALPHABET.index, text[1:9])
        tier, choices = _TIERS[text[0]], [int(digit) for digit in text[9:]]
        character, rung = choices or (0, 0)
        characters = list(content().characters)
        if check != _check(tier, [*seed_digits, version, *choices]) or character >= len(characters):
            raise Refused(tr("that code has a typo in it: check it letter by letter"))
        seed = sum(digit * len(_ALPHABET) ** place for place, digit in enumerate(seed_digits))
        return cls(tier, version, seed, characters[character], rung)

    @property
    def is_current(self) -> bool:
        """Whether it was made for the content that this version of the game has."""
        return self.version == content().balance.version

    def stream(self, *purpose: object) -> Random:
        """Chance that follows from the code and the purpose alone. Use only its `random`."""
        parts = ("night", self.tier, self.version, self.seed, *self._choices, *purpose)
        return Random(" ".join(map(str, parts)))

    @property
    def _choices(self) -> list[int]:
        """The digits of the character and the rung, which a code leaves out if both are 0."""
        choices = [list(content().characters).index(self.character), self.rung]
        return choices if any(choices) else []

    def __str__(self) -> str:
        size = len(_ALPHABET)
        digits = [*(self.seed // size**place % size for place in range(_SEED_LETTERS)), self.version]
        check = _check(self.tier, [*digits, *self._choices])
        text = "".join(_ALPHABET[digit] for digit in (*digits, check, *self._choices))
        return "-".join(filter(None, (self.tier[0].upper(), text[:4], text[4:8], text[8:])))


def _check(tier: Tier, digits: list[int]) -> int:
    """A five-bit cyclic check, which catches any one wrong character and any two that are swapped."""
    check = 0
    for digit in (list(Tier).index(tier), *digits):
        check = (check ^ digit) << 1
        if check & 0b100000:
            check ^= 0b100101
    return check
