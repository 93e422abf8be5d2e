"""From what people type to words, cards, numbers and seats. Nothing typed is ever evaluated."""

import re
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future
from difflib import get_close_matches
from enum import StrEnum
from typing import TypeVar

from game.console.lines import check_length
from game.console.reply import printable
from game.console.vocabulary import in_english, meanings
from game.engine.cards import DECK, RANKS
from game.engine.enums import DEALER, Place
from game.engine.errors import Refused
from game.engine.money import SCALES
from game.engine.names import shown_name
from game.engine.numerals import plain_numerals
from game.engine.rule_kinds import read_flag
from game.engine.view import View
from game.i18n import tr
from game.modes.night.codes import Code
from game.modes.night.content import Tier
from game.modes.runs.codes import today
from game.session.setup import Bot, Human, Sitter
from game.storage import names
from game.storage.formats import MAX_DIGITS
from game.strategy.roster import BOTS, BotKind
from game.text.wording import clauses, listing

Word = TypeVar("Word", bound=StrEnum)

DAILY = "daily"
NIGHTS = (*Tier, DAILY)  # Those that have a name.

# A quote opens only where a name can start, so O'Brien needs none. A backslash is just a backslash.
_NAME_STARTS = r"(?<![^\s=,])"
_QUOTED = re.compile(_NAME_STARTS + r"""(?:"[^"]*"|'[^']*'(?!\w)|[“„][^“”]*[“”]|‘[^’]*’(?!\w)|«[^»]*»)""")
_OPEN_QUOTE = re.compile(_NAME_STARTS + '["“„«]')
_WORD = re.compile(rf"(?:{_QUOTED.pattern}|\S)+")

# Emoji keyboards add a variation selector to a suit.
_SUIT_LETTERS = str.maketrans("♠♤♥♡♦♢♣♧", "sshhddcc", "\ufe0e\ufe0f")
_CARDS = {name.lower(): name for name in (*DECK, *RANKS)}
_CARDS |= {"t" + name[2:]: card for name, card in _CARDS.items() if name.startswith("10")}
RANK_NAMES = (
    *("ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king"),
)
SUIT_NAMES = ("spades", "hearts", "diamonds", "clubs")
_CARDS |= zip(RANK_NAMES, RANKS, strict=True)

_NUMBER = re.compile(r"(\d{1,15}|\d{1,3}(?:[,_]\d{3}){1,4})([km]?)")
_TAKES_A_SAVE = ("save", "load")


def split_words(line: str, *, by_hand: bool = False) -> list[str]:
    """Split a command into words, without their quotes and without any comment.

    A person who types `by_hand` writes no comment after the name of a save, so there `#` is part of it.
    """
    check_length(line)
    words: list[str] = []
    for word in _WORD.findall(line.lstrip("\ufeff")):
        if word.startswith("#") and not (by_hand and words and fold(words[0]) in _TAKES_A_SAVE):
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


def nearest(word: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    """Find the known word that this one starts, or else the most alike, if any is alike enough."""
    by_fold = {fold(name): name for name in known}
    typed = fold(word)[:40]
    started = [name for name in by_fold if typed and name.startswith(typed)]
    near = started or get_close_matches(typed, by_fold, n=1, cutoff=likeness)
    return by_fold[near[0]] if near else None


def unknown(problem: str, word: str, known: Iterable[str], advice: str = "") -> Refused:
    """Refuse a word, offering the known one that it most likely means, or else the advice."""
    meant = nearest(word, known)
    return Refused(clauses(problem, tr("did you mean {meant}?", meant=meant) if meant else advice))


def read_word(typed: str, words: type[Word], problem: str) -> Word:
    """Read one of a few words, or refuse with `problem` and the choices."""
    word = in_english(fold(typed), words)
    if word not in list(words):
        raise unknown(problem, typed, words, tr("choose {words}", words=listing(words)))
    return words(word)


def plain_cards(text: str) -> list[str]:
    """Split what should be cards into lower-case words, with letters for the suits."""
    plain = re.sub("[,、]", " ", fold(text).translate(_SUIT_LETTERS))
    return (plain if plain.isascii() else _cards_in_english(plain)).split()


def _cards_in_english(text: str) -> str:
    """Chinese names the suit first, and needs no space between cards.

    >>> _cards_in_english("红桃a黑桃 10 梅花老k 八").split()
    ['ah', '10s', 'kc', '8']
    """
    suits = meanings(SUIT_NAMES)
    ranks = {typed: _CARDS[name].lower() for typed, name in meanings(RANK_NAMES).items()}
    any_suit, any_rank = "|".join(suits), "|".join([*ranks, r"\d+", "[atjqk]"])
    card = rf"({any_suit}) ?({any_rank})"
    text = re.sub(card, lambda found: f" {ranks.get(found[2], found[2])}{suits[found[1]][0]} ", text)
    return " ".join(ranks.get(word, word) for word in text.split())


def are_cards(words: Sequence[str]) -> bool:
    return bool(words) and all(name in _CARDS for name in plain_cards(" ".join(words)))


def read_cards(words: Sequence[str]) -> list[str]:
    """Read cards (`10h`) and bare ranks (`10`), as the engine spells them."""
    typed = plain_cards(" ".join(words))
    if not typed:
        raise Refused(tr("name a card, such as A, 10 or Kd"))
    for name in typed:
        if name not in _CARDS:
            raise Refused(tr("{word} is not a card; try A, 7, 10h or Kd", word=cite(name)))
    return [_CARDS[name] for name in typed]


def read_number(text: str) -> int | None:
    """Read a whole number, or give None if the text is not one.

    >>> [read_number(text) for text in ("7", "1,000", "100K", "1.5")]
    [7, 1000, 100000, None]
    """
    match = _NUMBER.fullmatch(plain_numerals(fold(text)))
    return int(match[1].replace(",", "")) * SCALES[match[2]] if match else None


def read_count(word: str) -> int:
    count = read_number(word)
    if count is None:
        raise Refused(tr("{word} is not a number of cards", word=cite(word)))
    return count


def read_rounds(word: str) -> int:
    number = plain_numerals(word).strip()
    if not re.fullmatch(r"\d{1,9}|\d{1,3},\d{3}", number):
        raise Refused(tr("{word} is not a number of rounds; try rounds=20", word=cite(word)))
    return int(number.replace(",", ""))


def read_rising(word: str) -> bool:
    rising = read_flag(fold(word))
    if rising is None:
        raise Refused(tr("rising must be yes or no, not {word}", word=cite(word)))
    return rising


def read_seed(word: str) -> int:
    number = plain_numerals(word).strip()
    if re.fullmatch(rf"[-+]?\d{{1,{MAX_DIGITS}}}", number):
        return int(number)
    raise Refused(
        tr("a seed is a whole number of at most {most} digits, not {word}", most=MAX_DIGITS, word=cite(word))
    )


def read_seat(view: View, name: str) -> Place:
    """Return the index of the seat with that name, or `DEALER`."""
    dealer = view.dealer.name or "dealer"
    shown: dict[str, Place] = {"dealer": DEALER, shown_name(dealer): DEALER}
    shown |= {seat.shown_name: index for index, seat in enumerate(view.seats)}
    stored: dict[str, Place] = {dealer: DEALER} | {seat.name: index for index, seat in enumerate(view.seats)}
    # A player who is called Dealer comes before the computer.
    for known, place in reversed([*shown.items(), *stored.items()]):
        if fold(known) == fold(name):
            return place
    if in_english(fold(name), ["dealer"]) == "dealer":
        return DEALER
    raise unknown(tr("nobody called {name} is at the table", name=cite(name)), name, shown)


def read_bot(text: str) -> BotKind:
    """Read a kind of bot, written as `book` or `bot:book`."""
    kind = in_english(fold(text).removeprefix(names.BOT_PREFIX).strip(), BOTS)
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


def read_save_name(typed: str, has_save: Callable[[str], Future[bool]]) -> str:
    """Read the name of one of the game's own saves as it is shown. A save that a player named comes first."""
    name = re.sub(r"[^/\d-]+", lambda word: in_english(word[0], names.SAVE_WORDS), fold(typed))
    is_translated = name != fold(typed) and names.is_reserved(name)
    return name if is_translated and ("/" in name or not has_save(typed).result()) else typed


def read_night(typed: str) -> Tier | Code:
    """Read a tier, `daily` or a night's code."""
    word = in_english(fold(typed), NIGHTS)
    if word in NIGHTS:
        return Code.daily(today()) if word == DAILY else Tier(word)
    try:
        return Code.read(typed)
    except Refused:
        if not word.isalpha():
            raise
        problem = tr("{word} is not a tier, daily or a code", word=cite(typed))
        raise unknown(problem, word, NIGHTS, tr("help night lists them")) from None


def read_signed_count(typed: str) -> int | None:
    number = plain_numerals(typed).strip()
    return int(number) if re.fullmatch(r"[-+]?\d{1,3}", number) else None
