"""How the code of any run is written: a letter, then its seed, its content's version and a check."""

import os
import re
import unicodedata
from collections.abc import Sequence
from datetime import date
from enum import StrEnum, auto
from random import Random
from typing import Annotated, NamedTuple

from msgspec import Meta

from game.engine.errors import Refused
from game.engine.numerals import DASHES
from game.i18n import tr

# The first letter of each kind of code. Its place here goes into the check, so a new one goes last.
NIGHT_LETTERS = "TRS"
HUSTLE_LETTER = "H"
_LETTERS = NIGHT_LETTERS + HUSTLE_LETTER

# Crockford's base 32, which has no I, L, O or U to mishear or misread.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_BASE = len(_ALPHABET)
_LOOKALIKES = str.maketrans("OIL", "011")
_LONGEST_TEXT = 5000  # Normalising a long run of accents takes quadratic time.
_SEED_LETTERS = 6
SEEDS: int = _BASE**_SEED_LETTERS
_SEPARATORS = re.compile(rf"[{DASHES}\W_]")
# Chinese puts no space round a code, so only a Latin letter or a digit beside it spoils it.
_IN_TEXT = re.compile(
    rf"(?<![A-Z\d])[A-Z](?:[{DASHES}][A-Z\d]{{4}}){{2}}(?:[{DASHES}][\dOIL]{{2}})?(?![A-Z\d])",
    re.IGNORECASE | re.ASCII,
)

Version = Annotated[int, Meta(ge=0, lt=_BASE)]
Seed = Annotated[int, Meta(ge=0, lt=SEEDS)]


class Origin(StrEnum):
    """Where the code came from. Only a fresh one is sure to be new to the player."""

    FRESH = auto()
    DAILY = auto()
    TYPED = auto()


class Spelling(NamedTuple):
    """All that a code's letters say."""

    letter: str
    version: int
    seed: int
    choices: Sequence[int] = ()  # None, or two digits that follow the check.

    @classmethod
    def read(cls, typed: str, letters: str, shape: str) -> "Spelling":
        """Read a code that starts with one of `letters`, or else refuse it with the words in `shape`.

        Letter case, spaces, dashes and any words round it do not matter.
        """
        written = code_in(typed) or unicodedata.normalize("NFKC", typed[:100])
        text = _SEPARATORS.sub("", written).upper().translate(_LOOKALIKES)
        if not re.fullmatch(f"[{_LETTERS}][{_ALPHABET}]{{8}}(?:[0-9]{{2}})?", text):
            raise Refused(shape)
        *seed_digits, version, check = map(_ALPHABET.index, text[1:9])
        seed = sum(digit * _BASE**place for place, digit in enumerate(seed_digits))
        spelling = cls(text[0], version, seed, [int(digit) for digit in text[9:]])
        if check != spelling._check():
            raise typo() if spelling.letter in letters else Refused(shape)
        if spelling.letter in letters:
            return spelling
        if spelling.letter == HUSTLE_LETTER:
            raise Refused(tr("that is a hustle's code, not a night's; play it with hustle"))
        raise Refused(tr("that is a night's code, not a hustle's; play it with night"))

    def __str__(self) -> str:
        text = "".join(_ALPHABET[digit] for digit in (*self._digits(), self._check(), *self.choices))
        return "-".join(filter(None, (self.letter, text[:4], text[4:8], text[8:])))

    def _digits(self) -> list[int]:
        return [*(self.seed // _BASE**place % _BASE for place in range(_SEED_LETTERS)), self.version]

    def _check(self) -> int:
        """A five-bit cyclic check, which catches any one wrong character and any two that are swapped."""
        check = 0
        for digit in (_LETTERS.index(self.letter), *self._digits(), *self.choices):
            check = (check ^ digit) << 1
            if check & 0b100000:
                check ^= 0b100101
        return check


def typo() -> Refused:
    return Refused(tr("that code has a typo in it: check it letter by letter"))


def code_in(text: str) -> str | None:
    """Find what is written like a code, in any language's text.

    >>> code_in("试试Ｒ－JJB7－1C10吧")
    'R-JJB7-1C10'
    """
    found = _IN_TEXT.search(unicodedata.normalize("NFKC", text[:_LONGEST_TEXT]))
    return found[0] if found else None


def today() -> date:
    """The day whose codes are the daily ones, by this computer's calendar."""
    return date.today()


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(4)) % SEEDS


def named_seed(name: str) -> int:
    """The seed that follows from any name, the same on every system."""
    return int(Random(f"code {name}").random() * SEEDS)


def stream_of(*parts: object) -> Random:
    """Chance that follows from these parts alone. Use only its `random`."""
    return Random(" ".join(map(str, parts)))


def shoe_seed(stream: Random) -> int:
    return int(stream.random() * 2**53)
