"""Where a line may break: at a space, or beside a Chinese character unless that strands punctuation."""

import unicodedata
from collections.abc import Callable

_NEVER_FIRST = frozenset("，。、；：？！）》」』】〉”’…—·～％,.;:?!)]%¢")
_NEVER_LAST = frozenset("（《「『【〈“‘([$")


def is_wide(character: str) -> bool:
    """Whether it fills a square, as Chinese characters and their punctuation do."""
    return unicodedata.east_asian_width(character) in ("W", "F")


def break_lines(text: str, room_for: Callable[[str], int]) -> list[str]:
    """Wrap text. `room_for` says how many of a text's first characters fit on a line, and at least one.

    >>> break_lines("Hit on twelve", lambda text: 8)
    ['Hit on', 'twelve']
    >>> break_lines("庄家爆牌，你赢了这一局。", lambda text: 4)
    ['庄家爆', '牌，你赢', '了这', '一局。']
    """
    lines: list[str] = []
    for rest in text.split("\n"):
        while (room := room_for(rest)) < len(rest):
            end = next((place for place in range(room, 0, -1) if _may_break(rest, place)), room)
            lines.append(rest[:end].rstrip(" "))
            rest = rest[end:].lstrip(" ")
        lines.append(rest)
    return lines


def _may_break(text: str, place: int) -> bool:
    before, after = text[place - 1], text[place]
    if after == " ":
        # A number stays with its measure word, as in 21 点.
        return not (before.isdigit() and any(map(is_wide, text[place + 1 : place + 2])))
    if before == " " or before in _NEVER_LAST or after in _NEVER_FIRST:
        return False
    is_orphan = is_wide(after) and _NEVER_FIRST.issuperset(text[place + 1 :])  # Alone on the last line.
    return (is_wide(before) or is_wide(after)) and not is_orphan
