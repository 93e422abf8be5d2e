"""Where a line may break. Chinese has no spaces, and a break inside a word can change the sense."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import cache

from game.paths import ASSETS

CHINESE_WORDS = ASSETS / "languages" / "zh-words.txt"

_NEVER_FIRST = frozenset("，。、；：？！）》」』】〉”’…—·～％,.;:?!)]%¢")
# Opening marks, then the negatives and prefixes that mean something else without what follows.
_NEVER_LAST = frozenset("（《「『【〈“‘([$" + "不没未无别第每软硬")
_END_OF_A_CLAUSE = re.compile("[，。、；：？！）”…·]")

# Gives the places at which a text may break, in order.
_Breaks = Callable[[str], Iterator[int]]


def is_wide(character: str) -> bool:
    """Whether it fills a square, as Chinese characters and their punctuation do."""
    return unicodedata.east_asian_width(character) in ("W", "F")


def break_lines(text: str, room_for: Callable[[str], int]) -> list[str]:
    """Wrap text. `room_for` says how many of a text's first characters fit on a line, and at least one.

    Chinese breaks between clauses if that takes no more lines, and otherwise between words.

    >>> break_lines("Hit on twelve", lambda text: 8)
    ['Hit on', 'twelve']
    >>> break_lines("庄家爆牌，你赢了这一局。", lambda text: 8)
    ['庄家爆牌，', '你赢了这一局。']
    >>> break_lines("只有某些对子值得分。", lambda text: 7)
    ['只有某些对子', '值得分。']
    """
    lines: list[str] = []
    for paragraph in text.split("\n"):
        best = _fill(paragraph, room_for, [between_words, _between_characters])
        if len(best) > 1 and any(map(is_wide, paragraph)):
            by_clause = _fill(paragraph, room_for, [_between_clauses, between_words, _between_characters])
            best = min(by_clause, best, key=len)
        lines += best
    return lines


def between_words(text: str) -> Iterator[int]:
    """At spaces and punctuation, and before each listed Chinese word. What is not listed stays whole."""
    starts = set() if text.isascii() else {word.start() for word in _chinese_words().finditer(text)}
    for place in _between_characters(text):
        if place in starts or not text[place - 1 : place + 1].isalpha():
            yield place


def _fill(rest: str, room_for: Callable[[str], int], preferences: Sequence[_Breaks]) -> list[str]:
    """End each line at the last break that fits, of the first kind that has one."""
    lines = []
    while (room := room_for(rest)) < len(rest):
        nearby = rest[: room + 10]  # Enough to know the word that the line would end in.
        ends = (max((end for end in breaks(nearby) if end <= room), default=0) for breaks in preferences)
        end = next(filter(None, ends), room)
        lines.append(rest[:end].rstrip(" "))
        rest = rest[end:].lstrip(" ")
    return [*lines, rest]


def _between_clauses(text: str) -> Iterator[int]:
    return (place for place in _between_characters(text) if _END_OF_A_CLAUSE.match(text, place - 1))


def _between_characters(text: str) -> Iterator[int]:
    return (place for place in range(1, len(text)) if _may_break(text, place))


def _may_break(text: str, place: int) -> bool:
    before, after = text[place - 1], text[place]
    if after == " ":
        # A number stays with its measure word, as in 21 点.
        is_measured = before.isdigit() and any(map(is_wide, text[place + 1 : place + 2]))
        return not is_measured and not (is_wide(before) and before in _NEVER_LAST)
    if before == " " or before in _NEVER_LAST or after in _NEVER_FIRST:
        return False
    is_orphan = is_wide(after) and _NEVER_FIRST.issuperset(text[place + 1 :])  # Alone on the last line.
    return (is_wide(before) or is_wide(after)) and not is_orphan


@cache
def _chinese_words() -> re.Pattern[str]:
    """Finds the longest word at each place, from the left: 值得分 holds 值得, and so no 得分."""
    lines = CHINESE_WORDS.read_text(encoding="utf-8").splitlines()
    words = [word for line in lines if not line.startswith("#") for word in line.split()]
    return re.compile("|".join(sorted(words, key=len, reverse=True)))
