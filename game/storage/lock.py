"""Locks between running copies. The system frees one when its holder dies, so none goes stale."""

import contextlib
import errno
import sys
from pathlib import Path
from typing import BinaryIO

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl


def acquire(path: Path) -> BinaryIO | None:
    """The open file, to be closed to let go; or None if another copy holds it."""
    file = path.open("ab")
    try:
        if sys.platform == "win32":
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        # Any other error means a file system without locks, where saving matters more.
        if error.errno in (errno.EACCES, errno.EAGAIN):
            file.close()
            return None
    return file


class GameLocks:
    """Lets one running copy at a time have a game: the one in hand, and one that is about to be."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._files: dict[str, BinaryIO] = {}
        self._in_hand: str | None = None

    def reserve(self, game: str) -> bool:
        """False if another copy has the game. A folder that cannot be written stops nobody."""
        self._release_all_but(self._in_hand, game)
        if game not in self._files:
            with contextlib.suppress(OSError):
                self._folder.mkdir(parents=True, exist_ok=True)
                file = acquire(self._path(game))
                if file is None:
                    return False
                self._files[game] = file
        return True

    def cancel_reservation(self) -> None:
        self._release_all_but(self._in_hand)

    def hold(self, game: str) -> None:
        """That game is now in hand, and any other is free."""
        self._in_hand = game
        self.reserve(game)

    def close(self) -> None:
        self._release_all_but()

    def _release_all_but(self, *wanted: str | None) -> None:
        for game in self._files.keys() - wanted:
            self._files.pop(game).close()
            with contextlib.suppress(OSError):
                self._path(game).unlink()

    def _path(self, game: str) -> Path:
        return self._folder / f".game-{game}.lock"
