"""Reporting an unexpected error, and its log."""

import platform
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game import __version__
from game.console.terminal import complain
from game.i18n import tr
from game.text.wording import clauses


def report_crash(error: Exception, folder: Path, *, in_window: bool) -> None:
    """Log the error, and tell the player where."""
    problem = tr("something went wrong ({error}), and the last good save is kept", error=type(error).__name__)
    message = clauses(problem, _log(error, folder))
    complain(message)
    if in_window:
        # The window may be the very thing that failed.
        with suppress(Exception):
            from game.ui.launch import show_crash

            show_crash(message)


def _log(error: Exception, folder: Path) -> str:
    """Add the error to `crash.log`, and say where to find it."""
    details = "".join(traceback.format_exception(error))
    entry = (
        f"{datetime.now().astimezone():%Y-%m-%d %H:%M:%S %z}  Velvet Blackjack {__version__}, "
        f"Python {platform.python_version()}, {platform.platform()}\n{details}\n"
    )
    try:
        return tr("the details are in {log}", log=_write(entry, folder))
    except OSError:
        return tr("no log could be written: {cause}", cause=details.splitlines()[-1])


def _write(entry: str, folder: Path) -> Path:
    # The saves folder may be the very thing that failed.
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        return _append(entry, folder.resolve() / "crash.log")
    return _append(entry, Path(tempfile.mkdtemp(prefix="velvet-blackjack-")) / "crash.log")


def _append(entry: str, path: Path) -> Path:
    with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
        log.write(entry)
    return path
