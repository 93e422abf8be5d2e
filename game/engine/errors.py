"""The one error that is meant for the player."""

from collections.abc import Sequence

from game.i18n import listing, tr


class Refused(Exception):
    """A request that cannot be met. Nothing has changed, and the message says why in one line."""


class CardsLacking(Refused):
    """The shoe cannot supply the cards asked for, which says something about those that are out of it."""


def list_choices(words: Sequence[str]) -> str:
    """Join the words that a refusal offers instead.

    >>> list_choices(["hit"]), list_choices(["hit", "stand", "double"])
    ('hit', 'hit, stand or double')
    """
    *others, last = words
    return tr("{others} or {last}", others=listing(others), last=last) if others else last
