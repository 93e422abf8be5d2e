"""The one error that is meant for the player, and the words that refusals share."""

from collections.abc import Sequence

from game.engine.cards import DECK, Card
from game.engine.enums import Action
from game.i18n import listing, tr, tr_context


class Refused(Exception):
    """A request that cannot be met. Nothing has changed, and the message says why in one line."""


class CardsLacking(Refused):
    """The shoe cannot supply the cards asked for, which says something about those that are out of it."""


def check_card(card: Card) -> None:
    if card not in DECK:
        raise Refused(tr("{name!r} is not a card", name=card[:20]))


def action_verb(action: Action) -> str:
    """Name an action inside a sentence: `hit`."""
    return {
        Action.HIT: tr_context("action", "hit"),
        Action.STAND: tr_context("action", "stand"),
        Action.DOUBLE: tr_context("action", "double"),
        Action.SPLIT: tr_context("action", "split"),
        Action.SURRENDER: tr_context("action", "surrender"),
        Action.INSURE: tr_context("action", "insure"),
        Action.DECLINE: tr_context("action", "decline"),
        Action.REVEAL: tr_context("action", "reveal"),
    }[action]


def list_choices(words: Sequence[str]) -> str:
    """Join the words that a refusal offers instead.

    >>> list_choices(["hit"]), list_choices(["hit", "stand", "double"])
    ('hit', 'hit, stand or double')
    """
    *others, last = words
    return tr("{others} or {last}", others=listing(others), last=last) if others else last
