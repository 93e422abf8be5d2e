"""The hands that `odds` is asked about: cards, as in `10,6` or `A-7`, or a total, as in `soft 17`."""

import re
from itertools import combinations_with_replacement

from game.console.parsing import cite, fold, plain_cards, read_cards
from game.engine.cards import DECK, VALUE, rank_of
from game.engine.errors import Refused
from game.engine.rules import Rules
from game.i18n import tr
from game.strategy.model import ACE, Holding

_VALUES = VALUE | {rank_of(card): VALUE[card] for card in DECK}
_ACE_AS_NUMBER = ("1", "11")
_CARD = re.compile(r"(?:10|[2-9atjqk])[shdc]?")
_TOTAL = re.compile(r"(?:(?P<kind>hard|soft|h|s)[ -]?)?(?P<total>\d{1,2})")
_PAIR = re.compile(
    r"(?:a )?pair (?:of )?(\w+?)(?:['’]?s)?|(\w+)['’]s|(ace|two|three|four|five|six|seven|eight|nine|ten)e?s"
)
_BLACKJACK = ("blackjack", "bj", "natural")


def read_hand(text: str) -> list[int]:
    """Read the values of a hand's cards.

    >>> read_hand("AK"), read_hand("a-7"), read_hand("106"), read_hand("pair of 8s")
    ([1, 10], [1, 7], [10, 6], [8, 8])
    """
    if fold(text) in _BLACKJACK:
        return [ACE, 10]
    if pair := _PAIR.fullmatch(fold(text)):
        return 2 * read_values(next(filter(None, pair.groups())))
    values = read_values(text)
    if len(values) == 1:
        raise Refused(tr("a hand has at least two cards, as in 8,8 or AK, or is a total, as in 16"))
    return values


def read_values(text: str) -> list[int]:
    """Read cards that may run together. An ace may be written as either of its values."""
    names: list[str] = []
    for word in plain_cards(re.sub(r"(?<=\S)[-–+/&](?=\S)", " ", text)):
        card = "a" if word in _ACE_AS_NUMBER else word
        run = _CARD.findall(card)
        names += run if "".join(run) == card else [card]
    return [_VALUES[card] for card in read_cards(names)]


def cards_for_total(text: str, rules: Rules) -> list[int] | None:
    """Choose two cards that make a typed total, or give None if the text is no total.

    >>> [cards_for_total(text, Rules()) for text in ("16", "11", "soft 17", "88")]
    [[10, 6], [6, 5], [1, 6], None]
    """
    match = _TOTAL.fullmatch(fold(text))
    if match is None or (not match["kind"] and int(match["total"]) > 21):
        return None
    total, soft = int(match["total"]), match["kind"] in ("soft", "s")
    if total == 21:
        raise Refused(tr("21 may or may not be blackjack; name the cards, as in AK or 7,7,7"))
    values = sorted({VALUE[card] for card in rules.deck}, reverse=True)
    hands = [
        sorted(cards, key=lambda value: value != ACE)
        for cards in combinations_with_replacement(values, 2)
        if (holding := Holding().plus(cards)).total == total and holding.soft == soft
    ]
    if not hands:
        raise Refused(tr("no two cards make {total} at this table; name the cards", total=cite(text)))
    # A pair could be split, which a question about a total does not mean. Tens are the commonest cards.
    return min(hands, key=lambda cards: (cards[0] == cards[1], 10 not in cards, abs(cards[0] - cards[1])))
