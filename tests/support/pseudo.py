"""A pseudo-language, in which any plain letter that is left marks text that was never translated."""

import re
from contextlib import contextmanager
from gettext import NullTranslations
from string import ascii_letters
from unittest.mock import patch

from game import i18n
from game.text import languages

_ACCENTED = "áḃçďéḟğĥíĵķļṁñóṗɋřšţúṽŵẋýž"
_ACCENTS = str.maketrans(ascii_letters, _ACCENTED + _ACCENTED.upper())


def accented(message):
    """The message with an accent on every letter outside its placeholders."""
    parts = re.split(r"(\{[^{}]*\})", message)
    return "".join(part if place % 2 else part.translate(_ACCENTS) for place, part in enumerate(parts))


class PseudoCatalogue(NullTranslations):
    def gettext(self, message):
        return accented(message)

    def ngettext(self, one, many, count):
        return accented(one if count == 1 else many)

    def pgettext(self, context, message):
        return accented(message)


@contextmanager
def pseudo_language():
    """Speak the pseudo-language inside the block, and English after it."""
    i18n.use(PseudoCatalogue())
    try:
        with patch.object(languages, "speak"):
            yield
    finally:
        i18n.use(NullTranslations())


def english_words(text):
    """The runs of plain letters in a text."""
    return re.findall("[A-Za-z]+", text)
