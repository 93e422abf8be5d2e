"""The console's words in the other languages. Each is taken whichever language is being spoken.

`tools.messages` gathers the words, and a catalogue lists what may be typed for each.
"""

from collections.abc import Iterable

from game.storage.names import fold
from game.text import languages

CONTEXT = "typed in the console"


def translations(word: str, code: str) -> list[str]:
    """What may be typed for an English word in one language, the usual thing first."""
    listed = languages.catalogue(code).pgettext(CONTEXT, word).split(",")
    return [other.strip() for other in listed if other.strip() != word]


def meanings(known: Iterable[str]) -> dict[str, str]:
    """These English words, by every translation that they have."""
    codes = languages.codes()
    return {fold(other): word for word in known for code in codes for other in translations(word, code)}


def in_english(word: str, known: Iterable[str]) -> str:
    """The known word that a folded word translates, or else the word itself.

    >>> [in_english(word, ["casino", "dealer"]) for word in ("赌场", "dealer", "黑杰克")]
    ['casino', 'dealer', '黑杰克']
    """
    known = list(known)
    # The catalogues are slow to read.
    return word if word in known else meanings(known).get(word, word)
