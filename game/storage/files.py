"""Reading files as editors leave them, and writing files so that no crash leaves half of one."""

import contextlib
import json
import os
import re
import time
from itertools import count
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

from game.engine.errors import Refused
from game.paths import INSTALLED, ROOT

T = TypeVar("T")

MAX_JSON_BYTES = 1_000_000
MAX_NESTING = 32
MAX_DIGITS = 18  # Any such number fits the 64 bits of SQLite and MessagePack.

_STRING = r'"(?:[^"\\]++|\\.)*+"?'
_POINT_ZERO = re.compile(rf"({_STRING})|(?<=\d)\.0++(?![\d.eE])")
_TOKEN = re.compile(rf"{_STRING}|\.\d++|(?P<open>[\[{{])|(?P<close>[\]}}])|(?P<long>\d{{{MAX_DIGITS + 1}}})")
_REPLACE_PAUSES = (0.01, 0.03, 0.1, 0.3)
_SCRAP_SECONDS = 3600


class TooNew(Refused):
    """The file is from a later release, and so is not to be taken for a damaged one."""


class _Header(Struct):
    format: object = None
    version: object = None


def default_folder() -> Path:
    """`saves/` in a checkout, and the user's data folder once installed."""
    if not INSTALLED:
        return ROOT / "saves"
    from platformdirs import user_data_path

    return user_data_path("velvet-blackjack", appauthor=False)


def read_text(path: Path, limit: int) -> str:
    """UTF-8, UTF-16 or UTF-32 text, with or without a BOM, of at most `limit` bytes. Lines end in LF."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise Refused(f"cannot read {label(path)}: {reason(error)}") from None
    if len(data) > limit:
        raise Refused(f"{label(path)} is too large: the limit is {limit:,} bytes")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise Refused(f"{label(path)} is not UTF-8 or UTF-16 text") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_json(path: Path, type: type[T]) -> T:
    return _decode(path, _json_text(path), type)


def read_stored(path: Path, kind: str, version: int, type: type[T]) -> T:
    """Read what `encode_stored` wrote. The header goes first, as a newer file may have any shape."""
    text = _json_text(path)
    header = _decode(path, text, _Header) if text.lstrip().startswith("{") else _Header()
    if header.format != f"velvet-blackjack {kind}":
        raise Refused(f"{label(path)} is not a Velvet Blackjack {kind} file")
    if isinstance(header.version, int) and header.version > version:
        raise TooNew(f"{label(path)} is from a newer version of the game (format {header.version})")
    if header.version != version:
        raise Refused(f"{label(path)} is damaged: it has no known version")
    return _decode(path, text, type)


def encode_stored(kind: str, version: int, content: Struct) -> bytes:
    header = {"format": f"velvet-blackjack {kind}", "version": version}
    return msgspec.json.encode(header | msgspec.structs.asdict(content)) + b"\n"


def write_whole(path: Path, data: bytes, *, durable: bool = True) -> None:
    """Leave the old file or the new one, whenever the program dies; if `durable`, the power too."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scrap = path.with_name(f".velvet-{os.urandom(6).hex()}.tmp")
    try:
        with scrap.open("wb") as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        move(scrap, path)
    except BaseException:
        with contextlib.suppress(OSError):
            scrap.unlink()
        raise


def move(source: Path, target: Path) -> None:
    # Windows refuses while anything has either file open, as virus scanners and other copies briefly do.
    for pause in _REPLACE_PAUSES:
        try:
            source.replace(target)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    source.replace(target)


def set_aside(path: Path) -> Path:
    """Move a file to a name that the game never reads or writes."""
    names = (path.with_name(f"{path.name}.kept-{number}") for number in count(1))
    target = next(name for name in names if not os.path.lexists(name))
    move(path, target)
    return target


def sweep(folder: Path) -> None:
    """Remove the temporary files of copies that were killed while writing."""
    for scrap in folder.glob(".velvet-*.tmp"):
        with contextlib.suppress(OSError):
            if time.time() - scrap.stat().st_mtime > _SCRAP_SECONDS:
                scrap.unlink()


def is_there(path: Path) -> bool:
    """Unlike `Path.exists`, this never raises for a folder that cannot be entered."""
    return os.path.lexists(path)


def label(path: Path) -> str:
    """A file's name, safe to print."""
    return one_line(path.name or str(path))


def reason(error: Exception) -> str:
    """The cause of an error, to follow a colon."""
    if isinstance(error, FileExistsError):
        # Only making a folder raises this, and "file exists" would seem to speak of the save.
        return "a file has the folder's name"
    text = one_line(getattr(error, "strerror", None) or str(error))
    return text[:1].lower() + text[1:] if text[1:2].islower() else text


def one_line(text: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in text[:200])


def _json_text(path: Path) -> str:
    # Opening a pipe would wait for a writer.
    if os.path.exists(path) and not os.path.isfile(path):  # noqa: PTH110, PTH113
        raise Refused(f"{label(path)} is not a file")
    text = read_text(path, MAX_JSON_BYTES)
    if not text.strip():
        raise Refused(f"{label(path)} is empty")
    depth = 0
    for token in _TOKEN.finditer(text):
        if token.lastgroup == "long":
            raise Refused(f"{label(path)} holds a number of more than {MAX_DIGITS} digits")
        depth += (token.lastgroup == "open") - (token.lastgroup == "close")
        if depth > MAX_NESTING:
            raise Refused(f"{label(path)} is nested more than {MAX_NESTING} deep")
        if depth < 0:
            break
    # Some tools write every number as a float, and msgspec takes no 5.0 for a whole number.
    return _POINT_ZERO.sub(r"\1", text) if ".0" in text else text


def _decode(path: Path, text: str, type: type[T]) -> T:
    try:
        return msgspec.json.decode(text, type=type)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refused(f"{label(path)} is damaged: {reason(error)}") from None
