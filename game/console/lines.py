"""Lines from a stream of bytes, in UTF-8, UTF-16 or UTF-32, with or without a BOM, and with any line ends."""

import codecs
import io
import json
from collections.abc import Iterator

from game.engine.errors import Refused
from game.i18n import tr

# Twice the longest line that means anything, which stacks a thousand cards.
MAX_LINE = 10_000


class LineDecoder:
    """Takes bytes as they arrive, since the window cannot wait for the rest of a line."""

    def __init__(self, encoding: str | None = None, errors: str = "replace") -> None:
        self._encoding, self._errors = encoding, errors
        self._decoder: io.IncrementalNewlineDecoder | None = None
        self._unfinished = ""

    def feed(self, data: bytes) -> list[str]:
        """Return the lines that these bytes complete. No bytes mean the end of the stream."""
        if self._decoder is None:
            decoder = codecs.getincrementaldecoder(self._encoding or json.detect_encoding(data))
            self._decoder = io.IncrementalNewlineDecoder(decoder(self._errors), translate=True)
        text = self._unfinished + self._decoder.decode(data, final=not data)
        # A line that is cut short is still too long to run.
        *lines, self._unfinished = (line[: MAX_LINE + 1] for line in text.split("\n"))
        return lines if data else [*lines, self._unfinished]


def read_lines(stream: io.BufferedIOBase, errors: str = "replace") -> Iterator[str]:
    """Yield each line as soon as it arrives."""
    decoder = LineDecoder(errors=errors)
    while data := stream.read1():
        yield from decoder.feed(data)
    yield from decoder.feed(b"")


def check_length(line: str) -> None:
    if len(line) > MAX_LINE:
        raise Refused(tr("a line can have at most {most:,} characters", most=MAX_LINE))
