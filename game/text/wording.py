"""Fitting text that is already translated into its place."""

import re
from collections.abc import Iterable

from game.i18n import tr_context
from game.text.names import name_of as name_of

_FILE_NAME = re.compile(r"\S+\.(json|sqlite)\b")
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def count_of(count: int, noun: str) -> str:
    """`1 round`, `1,200 rounds`."""
    return f"{count:,} {_plural(noun, count)}"


def capitalise(text: str) -> str:
    """Start a refusal or a notice with a capital, unless it starts with the name of a file."""
    return text if _FILE_NAME.match(text) else text[:1].upper() + text[1:]


def listing(items: Iterable[str]) -> str:
    """Join the items of a list with the language's comma."""
    return tr_context("between the items of a list", ", ").join(items)


def sentences(*whole: str) -> str:
    """Put whole sentences one after another, with the language's space between them."""
    return tr_context("between sentences", " ").join(whole)


def _plural(noun: str, count: int) -> str:
    return noun if count == 1 else noun + "s"
