"""The log of an unexpected error."""

import platform
import tempfile
import traceback
from datetime import datetime
from pathlib import Path

from game import __version__


def log_crash(error: BaseException, folder: Path | None) -> str:
    """Add the error to `crash.log`, and return what to tell the player."""
    details = "".join(traceback.format_exception(error))
    entry = (
        f"{datetime.now().astimezone():%Y-%m-%d %H:%M:%S %z}  Velvet Blackjack {__version__}, "
        f"Python {platform.python_version()}, {platform.platform()}\n{details}\n"
    )
    what = f"something went wrong ({type(error).__name__}), and the last good save is kept"
    try:
        return f"{what}; the details are in {_write(entry, folder)}"
    except OSError:
        return f"{what}; no log could be written: {details.splitlines()[-1]}"


def _write(entry: str, folder: Path | None) -> Path:
    if folder is not None:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            return _append(entry, folder.resolve() / "crash.log")
        except OSError:
            pass  # The saves folder may be the very thing that failed.
    return _append(entry, Path(tempfile.mkdtemp(prefix="velvet-blackjack-")) / "crash.log")


def _append(entry: str, path: Path) -> Path:
    with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
        log.write(entry)
    return path
