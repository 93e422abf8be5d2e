"""Reading files up to a limit, and writing them so that no crash leaves half of one."""

import contextlib
import os
import sys
import time
from collections.abc import Iterator
from itertools import chain, count
from pathlib import Path
from typing import BinaryIO

from platformdirs import user_data_path

from game.engine.errors import Refused
from game.i18n import tr
from game.paths import INSTALLED, ROOT

if sys.platform == "darwin":
    import fcntl

_REPLACE_PAUSES = (0.01, 0.03, 0.1, 0.3)
_SCRAP_SECONDS = 3600


def default_folder() -> Path:
    """`saves/` in a checkout, and the user's data folder once installed."""
    if not INSTALLED:
        return ROOT / "saves"
    return user_data_path("velvet-blackjack", appauthor=False)


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise Refused(tr("cannot read {file}: {cause}", file=label(path), cause=reason(error))) from None
    if len(data) > limit:
        raise Refused(tr("{file} is too large: the limit is {limit:,} bytes", file=label(path), limit=limit))
    return data


def not_text(path: Path) -> Refused:
    return Refused(tr("{file} is not UTF-8 or UTF-16 text", file=label(path)))


def write_whole(path: Path, data: bytes, *, durable: bool = True) -> None:
    with replacing(path, durable=durable) as file:
        file.write(data)


def export(path: Path, data: bytes) -> Path:
    """Write a file that a person has asked for, or refuse with the cause."""
    try:
        # A device or a pipe must be written to, and not replaced.
        if path.exists() and not path.is_file():
            path.write_bytes(data)
        else:
            write_whole(path.resolve(), data)
    except (OSError, ValueError, RuntimeError) as error:
        raise Refused(tr("cannot write {file}: {cause}", file=label(path), cause=reason(error))) from None
    return path


@contextlib.contextmanager
def replacing(path: Path, *, durable: bool = True) -> Iterator[BinaryIO]:
    """Leave the old file or the whole new one, whenever the program dies; if `durable`, the power too."""
    with scrap_beside(path) as scrap:
        with scrap.open("wb") as file:
            yield file
            if durable:
                _sync(file)
        move(scrap, path)


@contextlib.contextmanager
def scrap_beside(path: Path) -> Iterator[Path]:
    """A name for a temporary file, which is removed if anything goes wrong before it is moved."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scrap = path.with_name(f".velvet-{os.urandom(6).hex()}.tmp")
    try:
        yield scrap
    except BaseException:
        with contextlib.suppress(OSError):
            scrap.unlink()
        raise


def _sync(file: BinaryIO) -> None:
    file.flush()
    os.fsync(file.fileno())
    if sys.platform == "darwin":
        # There `fsync` stops at the drive's cache. Some network drives refuse to go further.
        with contextlib.suppress(OSError):
            fcntl.fcntl(file, fcntl.F_FULLFSYNC)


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
    target = kept_name(path)
    move(path, target)
    return target


def kept_name(path: Path) -> Path:
    """A free name that the game never reads or writes again."""
    names = (path.with_name(f"{path.name}.kept-{number}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def unused_name(path: Path) -> Path:
    """The path itself if it is free, or else the same with the lowest number that is."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(name for name in chain([path], numbered) if not os.path.lexists(name))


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
        return tr("a file has the folder's name")
    text = one_line(getattr(error, "strerror", None) or str(error))
    return text[:1].lower() + text[1:] if text[1:2].islower() else text


def one_line(text: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in text[:200])
