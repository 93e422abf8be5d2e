"""Lines from a stream of bytes, in UTF-8, UTF-16 or UTF-32, with or without a BOM, and with any line ends."""

import codecs
import json
import re
from collections.abc import Iterator
from io import BufferedReader

from game.engine.errors import Refused
from game.i18n import tr

# Twice the longest line that means anything, which stacks a thousand cards.
MAX_LINE = 10_000

_LINE_END = re.compile(r"\r\n?|\n")


class LineSplitter:
    """Makes lines of bytes as they arrive, so that a caller never has to wait for the rest of one.

    A line past `MAX_LINE` is given at once, cut short but still too long to run, and its rest is skipped.
    """

    def __init__(self, encoding: str | None = None) -> None:
        self._encoding = encoding
        self._decoder: codecs.IncrementalDecoder | None = None
        self._partial = ""
        self._skipping = False
        self._after_return = False

    def feed(self, data: bytes) -> list[str]:
        """Return the lines that these bytes complete. No bytes mean the end of the stream."""
        if self._decoder is None:
            encoding = self._encoding or json.detect_encoding(data)
            self._decoder = codecs.getincrementaldecoder(encoding)("replace")
        text = self._decoder.decode(data, final=not data)
        # A CR ends its line at once, so the LF of a CRLF may come with the next bytes.
        fresh = text.removeprefix("\n") if self._after_return else text
        self._after_return = text.endswith("\r") if text else self._after_return

        *lines, self._partial = _LINE_END.split(self._partial + fresh)
        if self._skipping and lines:
            lines, self._skipping = lines[1:], False
        elif self._skipping:
            self._partial = ""
        if len(self._partial) > MAX_LINE or (self._partial and not data):
            lines.append(self._partial)
            self._partial, self._skipping = "", True
        return [line[: MAX_LINE + 1] for line in lines]


def read_lines(stream: BufferedReader) -> Iterator[str]:
    """Yield each line as soon as it arrives."""
    splitter = LineSplitter()
    while data := stream.read1():
        yield from splitter.feed(data)
    yield from splitter.feed(b"")


def check_length(line: str) -> None:
    if len(line) > MAX_LINE:
        raise Refused(tr("a line can have at most {most:,} characters", most=MAX_LINE))
