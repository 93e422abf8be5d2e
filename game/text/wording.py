"""Rules, cards and names in words, for the terminal and the window alike."""

import re
from collections.abc import Iterable, Sequence
from unicodedata import combining, east_asian_width

from game.engine.cards import Card, rank_of
from game.engine.enums import DEALER
from game.engine.view import View

_FILE_NAME = re.compile(r"\S+\.(json|sqlite)\b")
_SUIT_SIGNS = str.maketrans("shdc", "♠♥♦♣")
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_PICTURES = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}


def describe_card(card: Card) -> str:
    """`a queen`, `an eight`."""
    rank = rank_of(card)
    word = _PICTURES.get(rank) or _NUMBERS[int(rank)]
    return f"an {word}" if word[0] in "ae" else f"a {word}"


def show_cards(cards: Iterable[Card]) -> str:
    """`10♥ Q♠ ??`. A bare rank stays as it is."""
    return " ".join(cards).translate(_SUIT_SIGNS)


def name_of(view: View, seat: int) -> str:
    """A human dealer is called Dealer too: "Player busts" would read as the wrong side."""
    return "Dealer" if seat == DEALER else view.seats[seat].name


def name_of_hand(view: View, seat: int, hand: int) -> str:
    """The owner's name, and which hand once a pair has been split."""
    name = name_of(view, seat)
    return f"{name} (hand {hand + 1})" if seat != DEALER and len(view.seats[seat].hands) > 1 else name


def count_of(count: int, noun: str) -> str:
    """`1 round`, `1,200 rounds`."""
    return f"{count:,} {_plural(noun, count)}"


def capitalise(text: str) -> str:
    """Unlike `str.capitalize`, this leaves names alone, a file's at the start included."""
    return text if _FILE_NAME.match(text) else text[:1].upper() + text[1:]


def columns(rows: Sequence[Sequence[str]], alignments: str) -> list[str]:
    """An indented table for a terminal. `alignments` has a `<` or a `>` for each column."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        line = ""
        for cell, width, alignment in zip(row, widths, alignments, strict=True):
            gap = " " * (width - _width(cell))
            line += "  " + (cell + gap if alignment == "<" else gap + cell)
        lines.append(line.rstrip())
    return lines


def _width(text: str) -> int:
    """Chinese characters take two cells, and combining accents none."""
    return sum(0 if combining(letter) else 2 if east_asian_width(letter) in "WF" else 1 for letter in text)


def _plural(noun: str, count: int) -> str:
    return noun if count == 1 else noun + "s"
