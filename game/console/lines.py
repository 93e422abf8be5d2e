"""From a stream of bytes to lines of commands."""

import codecs
import json
import re

# Twice the longest line that means anything, which stacks a thousand cards.
MAX_LINE = 10_000

_LINE_END = re.compile(r"\r\n?|\n")


class LineSplitter:
    """Takes UTF-8, UTF-16 or UTF-32, with or without a BOM, and any line ends. Blank lines are dropped.

    A line past `MAX_LINE` is given at once, cut short but still too long to run, and its rest is skipped.
    """

    def __init__(self, encoding: str | None = None) -> None:
        self._decoder = codecs.getincrementaldecoder(encoding)("replace") if encoding else None
        self._opening = b""
        self._partial = ""
        self._skipping = False

    def feed(self, data: bytes) -> list[str]:
        """The lines that these bytes complete. No bytes mean the end of the stream."""
        ended = not data
        pieces = _LINE_END.split(self._partial + self._decode(data, ended))
        if self._skipping:
            self._skipping = len(pieces) == 1
            pieces[0] = ""
        self._partial = "" if ended else pieces.pop()
        if len(self._partial) > MAX_LINE:
            pieces.append(self._partial)
            self._partial, self._skipping = "", True
        return [piece[: MAX_LINE + 1] for piece in pieces if piece]

    def _decode(self, data: bytes, ended: bool) -> str:
        if self._decoder is None:
            # Four bytes tell the encodings apart, and no command is shorter with its line end.
            data = self._opening = self._opening + data
            if len(data) < 4 and not ended:
                return ""
            self._decoder = codecs.getincrementaldecoder(json.detect_encoding(data))("replace")
        return self._decoder.decode(data, ended)
