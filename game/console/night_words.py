"""From what people type to a night's choices: its code, a charm, deck work, a card to swap."""

import re
from collections.abc import Sequence

from game.console.choices import letters_of, matching, only_one, without_fillers
from game.console.parsing import NIGHTS, are_cards, cite, fold, read_cards, read_night, read_number, unknown
from game.console.vocabulary import in_english
from game.engine.cards import Card, rank_of
from game.engine.errors import Refused, list_choices
from game.i18n import tr
from game.modes.night.charms.charm import Charm
from game.modes.night.codes import Code
from game.modes.night.content import FIRST_CHARACTER, RUNGS, Tier, content
from game.modes.night.state import Work
from game.modes.runs.codes import Origin
from game.text.names import show_cards
from game.text.wording import clauses, listing

OPTIONS = ("as", "rung")

_DEALERS_CARD = ("dealer", "dealers", "dealerscard", "dealersupcard", "up", "upcard")


# Which night


def split_options(words: Sequence[str]) -> tuple[str, dict[str, str]]:
    """Part `shark as=nun rung 3` into the night's name and its options.

    >>> split_options(["shark", "RUNG", "=", "3", "as=The", "Nun"])
    ('shark', {'rung': '3', 'as': 'the nun'})
    """
    name: list[str] = []
    options: dict[str, list[str]] = {}
    filling = name
    for word in re.sub(r" ?= ?", "= ", fold(" ".join(words))).split():
        key = in_english(word.removesuffix("="), OPTIONS)
        if key in options:
            raise Refused(tr("{option} is given twice", option=key))
        if key in OPTIONS:
            filling = options[key] = []
        elif word.endswith("="):
            problem = tr("a night has no option {word}", word=cite(key))
            raise unknown(problem, key, OPTIONS, tr("choose {words}", words=listing(OPTIONS)))
        elif filling and in_english(word, NIGHTS) in NIGHTS:
            name.append(word)
        else:
            filling.append(word)
    return " ".join(name), {key: " ".join(value) for key, value in options.items()}


def read_code(words: Sequence[str]) -> tuple[Code, Origin]:
    """Read all that follows `night`. A rung needs no tier, since only one has a ladder."""
    name, options = split_options(words)
    asked = read_night(name or (Tier.SHARK if "rung" in options else Tier.TOURIST))
    if isinstance(asked, Code):
        if options:
            raise Refused(tr("a code or the daily night has its own character and rung"))
        return asked, Origin.TYPED
    character = read_character(options.get("as", FIRST_CHARACTER))
    return Code.fresh(asked, character, read_rung(options.get("rung", "0"))), Origin.FRESH


def read_character(typed: str) -> str:
    characters = content().characters
    if len(found := matching(typed, list(characters.values()))) == 1:
        return list(characters)[found[0] - 1]
    problem = tr("there is no character {name}", name=cite(typed))
    raise unknown(problem, typed, characters, tr("choose {words}", words=listing(characters)))


def read_rung(typed: str) -> int:
    rung = read_number(typed)
    if rung is None or rung > RUNGS:
        raise Refused(tr("the ladder has rungs 1 to {most}", most=RUNGS))
    return rung


# Charms and deck work


def read_work(words: Sequence[str], offers: Sequence[Work]) -> int:
    """Read a number from 1, or the kind of work, with or without its rank."""
    typed = without_fillers(words)
    if (number := read_number(typed)) is not None:
        return number
    kind, *rank = fold(typed).split() or [""]
    wanted = in_english(kind, [work.kind for work in offers])
    found = [
        number
        for number, work in enumerate(offers, 1)
        if work.kind == wanted and (not rank or read_cards(rank) == [work.rank])
    ]
    return only_one(found, typed, [f"{work.kind} {work.rank}" for work in offers])


def read_charm(words: Sequence[str]) -> Charm:
    """Read any charm of the game, by its id or its name."""
    typed, charms = " ".join(words), list(content().charms.values())
    if len(found := matching(typed, charms)) == 1:
        return charms[found[0] - 1]
    raise unknown(tr("{id} is no charm", id=cite(typed)), typed, content().charms)


# Cards


def read_place(words: Sequence[str], hand: Sequence[Card]) -> int | None:
    """Read which card to swap: its place from 1, its name, or None for the dealer's up card.

    >>> [read_place([word], ["Ks", "6d"]) for word in ("1", "6d", "k", "dealer")]
    [1, 2, 1, None]
    """
    typed = without_fillers(words)
    if letters_of(in_english(fold(typed), ["dealer"])) in _DEALERS_CARD:
        return None
    number = read_number(typed)
    if number is not None and 1 <= number <= len(hand):
        return number
    found = []
    if number is not None:
        problem = tr("a number is a place, and the hand has no card {number}", number=number)
    elif not are_cards([typed]) or len(named := read_cards([typed])) > 1:
        problem = tr("{name} does not name one card", name=cite(typed))
    elif found := [card for card in hand if named[0] in (card, rank_of(card))]:
        problem = tr("the hand has more than one {rank}", rank=named[0])
    else:
        problem = tr("the hand has no {card}", card=show_cards(named))
    if len(set(found)) == 1:
        return hand.index(found[0]) + 1
    raise Refused(clauses(problem, swap_choices(hand)))


def swap_choices(hand: Sequence[Card]) -> str:
    choices = [f"swap {place} ({show_cards([card])})" for place, card in enumerate(hand, 1)]
    return tr("choose {words}", words=list_choices(choices))


def read_one_card(words: Sequence[str]) -> Card:
    """A rank with no suit is a spade."""
    card, *others = read_cards(words)
    if others:
        raise Refused(tr("the sleeve holds one card"))
    return card if card[-1] in "shdc" else f"{card}s"
