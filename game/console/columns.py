"""Lining up text in a terminal, where a Chinese character takes two cells and an accent none."""

from collections.abc import Sequence
from itertools import accumulate

from game.console.reply import printable
from game.text.wrapping import break_lines

WIDTH = 78


def width_of(text: str) -> int:
    """Count the cells that the text takes once printed."""
    if text.isascii():
        return len(text)
    from wcwidth import wcswidth  # noqa: PLC0415 (it would add a tenth to the launch)

    return wcswidth(printable(text))


def pad(text: str, width: int, alignment: str = "<") -> str:
    """Fill out the text with spaces, keeping it to the left for `<` and to the right for `>`."""
    gap = " " * (width - width_of(text))
    return text + gap if alignment == "<" else gap + text


def wrap(text: str, width: int, indent: str = "") -> list[str]:
    """Break text into lines of at most `width` cells, counting the indent."""

    def room_for(rest: str) -> int:
        ends = accumulate(map(width_of, rest), initial=len(indent))
        return max(1, sum(end <= width for end in ends) - 1)

    return [indent + line for line in break_lines(text, room_for)]


def columns(rows: Sequence[Sequence[str]], alignments: str) -> list[str]:
    """Lay out an indented table. `alignments` has a `<` or a `>` for each column."""
    widths = [max(map(width_of, column)) for column in zip(*rows, strict=True)]
    return [f"  {'  '.join(map(pad, row, widths, alignments))}".rstrip() for row in rows]


def entries(rows: Sequence[Sequence[str]], indent: int = 2) -> list[str]:
    """Lay out a table whose last column is prose, which wraps under itself."""
    widths = [max(map(width_of, column)) for column in zip(*rows, strict=True)][:-1]
    lines = []
    for *labels, prose in rows:
        start = " " * indent + "".join(
            pad(label, width + 2) for label, width in zip(labels, widths, strict=True)
        )
        first, *rest = wrap(prose, WIDTH - width_of(start)) or [""]
        lines += [start + first, *(" " * width_of(start) + line for line in rest)]
    return lines
