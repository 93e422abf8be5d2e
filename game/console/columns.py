"""Lining up text in a terminal, where a Chinese character takes two cells and an accent none."""

from collections.abc import Sequence

from game.console.reply import printable


def width_of(text: str) -> int:
    """Count the cells that the text takes once printed."""
    from wcwidth import wcswidth  # Imported late, to keep it off the way to the first frame.

    return wcswidth(printable(text))


def pad(text: str, width: int, alignment: str = "<") -> str:
    """Fill out the text with spaces, keeping it to the left for `<` and to the right for `>`."""
    gap = " " * (width - width_of(text))
    return text + gap if alignment == "<" else gap + text


def columns(rows: Sequence[Sequence[str]], alignments: str) -> list[str]:
    """Lay out an indented table. `alignments` has a `<` or a `>` for each column."""
    widths = [max(map(width_of, column)) for column in zip(*rows, strict=True)]
    return [f"  {'  '.join(map(pad, row, widths, alignments))}".rstrip() for row in rows]
