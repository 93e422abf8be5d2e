"""JSON files: reading them as editors leave them, and bringing those of older releases up to date."""

import json
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Any, Generic, TypeAlias, TypeVar

import msgspec
from msgspec import Struct

from game.engine.errors import Refused
from game.i18n import tr
from game.storage import files

T = TypeVar("T")
S = TypeVar("S", bound=Struct)

MAX_JSON_BYTES = 1_000_000
MAX_DIGITS = 18  # Any such number fits the 64 bits of SQLite and MessagePack.

# Changes a file's parsed JSON, in place, from one version to the next.
Upgrade: TypeAlias = Callable[[dict[str, Any]], None]


class TooNew(Refused):
    """The file is from a later release, and so is not to be taken for a damaged one."""


@dataclass(frozen=True)
class Format(Generic[S]):
    """A kind of stored file. Upgrades happen in memory, so reading never changes a file."""

    kind: str
    content: type[S]
    upgrades: Sequence[Upgrade] = ()  # The first takes version 1 to 2, and so on.

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1

    def encode(self, content: S) -> bytes:
        header = {"format": f"velvet-blackjack {self.kind}", "version": self.version}
        return msgspec.json.encode(header | msgspec.structs.asdict(content)) + b"\n"

    def read(self, path: Path) -> S:
        document, name = _parse(path), files.label(path)
        if not isinstance(document, dict) or document.get("format") != f"velvet-blackjack {self.kind}":
            raise Refused(tr("{file} is not a Velvet Blackjack {kind} file", file=name, kind=self.kind))
        version = document.get("version")
        if type(version) is not int or version < 1:
            raise damaged(path, tr("it has no known version"))
        if version > self.version:
            raise TooNew(
                tr("{file} is from a newer version of the game (format {number})", file=name, number=version)
            )
        try:
            for upgrade in self.upgrades[version - 1 :]:
                upgrade(document)
        except (LookupError, TypeError, ValueError, AttributeError, msgspec.DecodeError) as error:
            cause = files.reason(error)
            misfit = tr("it does not fit format {version} ({cause})", version=version, cause=cause)
            raise damaged(path, misfit) from None
        return _validate(path, document, self.content)


def read_json(path: Path, type: type[T]) -> T:
    return _validate(path, _parse(path), type)


def damaged(path: Path, cause: str) -> Refused:
    return Refused(tr("{file} is damaged: {cause}", file=files.label(path), cause=files.one_line(cause)))


def _parse(path: Path) -> object:
    name = files.label(path)
    # Opening a pipe would wait for a writer.
    if os.path.exists(path) and not os.path.isfile(path):  # noqa: PTH110, PTH113
        raise Refused(tr("{file} is not a file", file=name))
    data = files.read_bytes(path, MAX_JSON_BYTES)
    if not data.strip():
        raise Refused(tr("{file} is empty", file=name))
    try:
        return json.loads(data, parse_int=_number, parse_float=_number, parse_constant=_number)
    except UnicodeError:
        raise files.not_text(path) from None
    except ArithmeticError:
        problem = tr("{file} holds a number of more than {most} digits", file=name, most=MAX_DIGITS)
        raise Refused(problem) from None
    except RecursionError:
        raise Refused(tr("{file} is nested too deep", file=name)) from None
    except ValueError as error:
        raise damaged(path, files.reason(error)) from None


def _number(text: str) -> float:
    """Some tools write every number with a point, and 5.0 is then meant as 5."""
    number = Decimal(text)
    if not number.is_finite():
        raise ValueError(tr("it holds {text} in place of a number", text=text))
    if abs(number) >= 10**MAX_DIGITS:
        raise OverflowError
    return int(number) if number == int(number) else float(number)


def _validate(path: Path, document: object, type: type[T]) -> T:
    try:
        content = msgspec.convert(document, type, str_keys=True)
        msgspec.json.encode(content)  # Text with half a surrogate pair could never be saved again.
    except (msgspec.ValidationError, UnicodeError) as error:
        raise damaged(path, files.reason(error)) from None
    return content
