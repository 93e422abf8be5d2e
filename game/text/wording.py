"""Fitting text that is already translated into its place."""

import re
from collections.abc import Sequence
from functools import reduce

from game.i18n import listing as listing  # The engine needs it too.
from game.i18n import tr_context, tr_plural

_FILE_NAME = re.compile(r"\S+\.(json|sqlite)\b")


def capitalise(text: str) -> str:
    """Start a refusal or a notice with a capital, unless it starts with the name of a file."""
    return text if _FILE_NAME.match(text) else text[:1].upper() + text[1:]


def points(score: int) -> str:
    return tr_plural("{count:,} point", "{count:,} points", score)


def all_of(names: Sequence[str]) -> str:
    """List one name or more inside a sentence, with "and" before the last."""
    *others, last = names
    return (
        tr_context("the end of a list", "{others} and {last}", others=listing(others), last=last)
        if others
        else last
    )


def clauses(*whole: str) -> str:
    """Join whole clauses with the language's semicolon, leaving out any that is empty."""
    return tr_context("between clauses", "; ").join(filter(None, whole))


def labelled(label: str, text: str) -> str:
    """Put a label before a text, with the language's colon."""
    return tr_context("a label and its text", "{label}: {text}", label=label, text=text)


def sentences(*whole: str) -> str:
    """Put whole sentences one after another, with the language's space between them."""
    return reduce(_one_after_another, whole) if whole else ""


def _one_after_another(first: str, second: str) -> str:
    return tr_context("two sentences", "{first} {second}", first=first, second=second)


def on_one_line(*remarks: str) -> str:
    """Put short remarks on one line, leaving out any that is empty."""
    return " · ".join(filter(None, remarks))
