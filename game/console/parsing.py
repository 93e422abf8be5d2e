"""From what people type to words, cards, amounts and seats. Nothing typed is ever evaluated."""

import re
from collections.abc import Iterable, Sequence
from datetime import date
from difflib import get_close_matches
from enum import StrEnum
from typing import TypeVar

from game.console.lines import check_length
from game.console.reply import printable
from game.engine.cards import DECK, RANKS
from game.engine.enums import DEALER, Place
from game.engine.errors import Refused
from game.engine.money import read_money
from game.engine.rule_book import SHORTHANDS
from game.engine.rules import table_rules
from game.engine.view import View
from game.i18n import tr
from game.modes.night.codes import Code
from game.modes.night.content import Tier
from game.session.setup import Bot, Human, Setup, Sitter
from game.storage import names
from game.storage.formats import MAX_DIGITS
from game.strategy.roster import BOTS, BotKind
from game.text.wording import clauses, listing

Word = TypeVar("Word", bound=StrEnum)

_DAILY = "daily"
NIGHTS = (*Tier, _DAILY)  # Those that have a name.

# A quote opens only where a name can start, so O'Brien needs none. A backslash is just a backslash.
_NAME_STARTS = r"(?<![^\s=,])"
_QUOTED = re.compile(_NAME_STARTS + r"""(?:"[^"]*"|'[^']*'(?!\w)|[“„][^“”]*[“”]|‘[^’]*’(?!\w)|«[^»]*»)""")
_OPEN_QUOTE = re.compile(_NAME_STARTS + '["“„«]')
_WORD = re.compile(rf"(?:{_QUOTED.pattern}|\S)+")

# Emoji keyboards add a variation selector to a suit.
_SUIT_LETTERS = str.maketrans("♠♤♥♡♦♢♣♧", "sshhddcc", "\ufe0e\ufe0f")
_CARDS = {name.lower(): name for name in (*DECK, *RANKS)}
_CARDS |= {"t" + name[2:]: card for name, card in _CARDS.items() if name.startswith("10")}


def split_words(line: str) -> list[str]:
    """Split a command into words, without their quotes and without any comment."""
    check_length(line)
    words = []
    for word in _WORD.findall(line.lstrip("\ufeff")):
        if word.startswith("#"):
            break
        if "\ufffd" in word:
            raise Refused(tr("the line is not valid text; save or send it as UTF-8"))
        if printable(word) != word:
            raise Refused(tr("the line holds a control character"))
        if _OPEN_QUOTE.search(_QUOTED.sub("_", word)):
            raise Refused(tr("a quote is not closed"))
        words.append(_QUOTED.sub(lambda quoted: quoted[0][1:-1], word))
    return words


def split_unfinished(line: str) -> tuple[str, str]:
    """Split a line that is still being typed into all that is complete and its last word so far."""
    plain = _QUOTED.sub(lambda quoted: "_" * len(quoted[0]), line)
    if opened := _OPEN_QUOTE.search(plain):
        plain = plain[: opened.end()]
    start = len(plain) - len(re.split(r"\s", plain)[-1])
    return line[:start], line[start:]


def quote_name(name: str) -> str:
    """Write a name as it has to be typed."""
    if name.split() == [name] and name[0] not in "#\"'“„‘«":
        return name
    return f"'{name}'" if '"' in name else f'"{name}"'


def fold(text: str) -> str:
    """Put text in the form in which typed words are compared."""
    return " ".join(names.fold(text).split())


def cite(text: str) -> str:
    """Quote typed text for a message, cut to a readable length."""
    return f"'{text}'" if len(text) <= 40 else f"'{text[:37]}...'"


def unknown(problem: str, word: str, known: Iterable[str], advice: str = "") -> Refused:
    """Refuse a word, offering the known one that it most likely means, or else the advice."""
    by_fold = {fold(name): name for name in known}
    typed = fold(word)[:40]
    started = [name for name in by_fold if typed and name.startswith(typed)]
    if near := started or get_close_matches(typed, by_fold, n=1):
        advice = tr("did you mean {meant}?", meant=by_fold[near[0]])
    return Refused(clauses(problem, advice))


def read_word(typed: str, words: type[Word], problem: str) -> Word:
    """Read one of a few words, or refuse with `problem` and the choices."""
    if fold(typed) not in list(words):
        raise unknown(problem, typed, words, tr("choose {words}", words=listing(words)))
    return words(fold(typed))


def read_cards(words: Sequence[str]) -> list[str]:
    """Read cards (`10h`) and bare ranks (`10`), as the engine spells them."""
    typed = fold(" ".join(words)).translate(_SUIT_LETTERS).replace(",", " ").split()
    if not typed:
        raise Refused(tr("name a card, such as A, 10 or Kd"))
    for name in typed:
        if name not in _CARDS:
            raise Refused(tr("{word} is not a card; try A, 7, 10h or Kd", word=cite(name)))
    return [_CARDS[name] for name in typed]


def read_amount(words: Sequence[str]) -> tuple[int, str]:
    """Read the cents that the words start with, and the name that may follow."""
    amount, *rest = [word for word in words if word != "$"] or ["$"]
    cents = read_money(fold(amount))
    if cents is None:
        raise Refused(tr("{word} is not an amount; try 25, $7.50 or 1,000", word=cite(amount)))
    return cents, " ".join(rest)


def read_count(word: str) -> int:
    if not word.isdecimal() or len(word) > 9:
        raise Refused(tr("{word} is not a number of cards", word=cite(word)))
    return int(word)


def read_seed(word: str) -> int:
    if re.fullmatch(rf"[-+]?\d{{1,{MAX_DIGITS}}}", word.strip()):
        return int(word)
    raise Refused(
        tr("a seed is a whole number of at most {most} digits, not {word}", most=MAX_DIGITS, word=cite(word))
    )


def read_seat(view: View, name: str) -> Place:
    """Return the index of the seat with that name, or `DEALER`."""
    places: dict[str, Place] = {"dealer": DEALER, view.dealer.name or "dealer": DEALER}
    places |= {seat.name: index for index, seat in enumerate(view.seats)}
    # A player who is called Dealer comes before the computer.
    for known, place in reversed(places.items()):
        if fold(known) == fold(name):
            return place
    raise unknown(tr("nobody called {name} is at the table", name=cite(name)), name, places)


def read_bot(text: str) -> BotKind:
    """Read a kind of bot, written as `book` or `bot:book`."""
    kind = fold(text).removeprefix(names.BOT_PREFIX).strip()
    if kind not in BOTS:
        raise Refused(tr("there is no bot {kind}; choose {kinds}", kind=cite(kind), kinds=listing(BotKind)))
    return BotKind(kind)


def read_seats(text: str) -> tuple[Sitter, ...]:
    """Read `Ann,Bo,bot:book` as the names of people and the kinds of bots."""
    seats = [name.strip() for name in re.split("[,，]", text)]
    if not all(seats):
        raise Refused(tr("a seat has no name; write seats=Ann,Bo,bot:book"))
    return tuple(
        Bot(read_bot(seat)) if fold(seat).startswith(names.BOT_PREFIX) else Human(seat) for seat in seats
    )


def read_night(typed: str) -> Tier | Code:
    """Read a tier, `daily` or a night's code."""
    word = fold(typed)
    if word in NIGHTS:
        return Code.daily(date.today()) if word == _DAILY else Tier(word)
    try:
        return Code.read(typed)
    except Refused:
        if not word.isalpha():
            raise
        problem = tr("{word} is not a tier, daily or a code", word=cite(typed))
        raise unknown(problem, word, NIGHTS, tr("help night lists them")) from None


def read_table(table: str | None, changes: Sequence[str] = ()) -> Setup:
    """Read a table's name, if there is one, and changes to its rules."""
    name = "classic" if table is None else table.strip().lower()
    return Setup.at(name, table_rules(name).changed(read_rule_changes(changes)))


def read_rule_changes(changes: Sequence[str]) -> dict[str, str]:
    """Read changes that are written as `KEY=VALUE`."""
    values = {}
    for change in changes:
        key, equals, value = change.partition("=")
        if fold(change) in SHORTHANDS:
            key, value = SHORTHANDS[fold(change)]
        elif not equals:
            raise Refused(tr("write a rule as KEY=VALUE, such as decks=6, not {text}", text=cite(change)))
        values[key] = value
    return values
