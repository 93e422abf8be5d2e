"""What a command answers."""

import json
import re

from msgspec import Struct

# Control characters, line and paragraph breaks, direction overrides, and halves of surrogate pairs.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


class Reply(Struct, frozen=True):
    """The lines that a command prints, or why it was refused. Whoever shows `error` adds the prefix."""

    lines: list[str] = []
    error: str | None = None


class Json(str):
    """A line that is meant for programs. It is plain ASCII, so that it survives any console."""

    @classmethod
    def of(cls, value: object) -> "Json":
        return cls(json.dumps(value))


def printable(text: str) -> str:
    """Replace whatever could break the line or steer a terminal."""
    return text if isinstance(text, Json) else _UNSAFE.sub("?", text)
