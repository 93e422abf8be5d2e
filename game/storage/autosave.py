"""The files that the game writes by itself: the autosave, its spare copy and the previous game."""

from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import BinaryIO

from game.engine.errors import Refused
from game.storage import files, lock, saves
from game.storage.saves import SavedGame


class Autosave:
    """Each running copy locks a pair of names: `autosave` and `previous`, then `autosave-2` and so on.

    `found` hears of a game that an earlier run left in the autosave, just before another replaces it.
    """

    def __init__(
        self, folder: Path, notify: Callable[[str], None], found: Callable[[SavedGame, SavedGame], None]
    ) -> None:
        self._folder = folder
        self._notify = notify
        self._found = found
        self._lock: BinaryIO | None = None
        self._suffix = ""
        self._taken_over = False
        self._game: SavedGame | None = None
        self._replaced: SavedGame | None = None

    def keep(self, game: SavedGame, replaced: SavedGame | None = None) -> None:
        """Say what the next `write` is to store."""
        self._game = game
        if replaced and not replaced.is_same_moment(game):
            self._replaced = replaced

    def take_over(self) -> None:
        """Deal with whatever an earlier run left under this copy's name."""
        game = self._game
        if self._taken_over or game is None:
            return
        self._claim()
        left = _readable(self._path)
        if left is None:
            left = _readable(spare_of(self._path))
            if files.is_there(self._path):
                kept = files.set_aside(self._path)
                self._notify(f"{self._path.name} could not be used and was set aside as {kept.name}")
        if left and not left.is_same_moment(game):
            self._found(left, game)
            if self._replaced is None:
                self._replaced = left
            elif not left.is_same_moment(self._replaced) and files.is_there(self._path):
                kept = files.set_aside(self._path)
                self._notify(f"an older game in {self._path.name} was set aside as {kept.name}")
        self._taken_over = True

    def write(self) -> None:
        if self._game is None:
            return
        self.take_over()
        # The replaced game waits under a third name, so that both games survive a kill during a swap.
        if self._replaced:
            files.write_whole(self._outgoing, saves.encode(self._replaced))
        data = saves.encode(self._game)
        files.write_whole(self._path, data)
        if self._replaced:
            files.move(self._outgoing, self._previous)
            self._replaced = None
        files.write_whole(spare_of(self._path), data, durable=False)
        self._game = None

    def unwritten(self) -> dict[str, SavedGame]:
        """The games that are newer than their files, by slot."""
        games = {self._path.stem: self._game, self._previous.stem: self._replaced}
        return {name: game for name, game in games.items() if game}

    def mend(self) -> None:
        """Finish any swap that a kill interrupted."""
        if files.is_there(self._outgoing):
            self._claim()

    def close(self) -> None:
        if self._lock:
            self._lock.close()
        self._lock, self._taken_over = None, False

    @property
    def _path(self) -> Path:
        return self._folder / f"autosave{self._suffix}.json"

    @property
    def _previous(self) -> Path:
        return self._folder / f"previous{self._suffix}.json"

    @property
    def _outgoing(self) -> Path:
        return self._previous.with_suffix(".next")

    def _claim(self) -> None:
        if self._lock:
            return
        self._folder.mkdir(parents=True, exist_ok=True)
        for number in count(1):
            suffix = f"-{number}" if number > 1 else ""
            self._lock = lock.acquire(self._folder / f".autosave{suffix}.lock")
            if self._lock:
                self._suffix = suffix
                break
        if self._suffix:
            self._notify(f"another copy of the game is running, so this one saves as {self._path.stem}")
        files.sweep(self._folder)
        if outgoing := _readable(self._outgoing):
            current = _readable(self._path)
            if current and current.is_same_moment(outgoing):
                self._outgoing.unlink()
            else:
                files.move(self._outgoing, self._previous)


def spare_of(autosave: Path) -> Path:
    return autosave.with_suffix(".spare")


def _readable(path: Path) -> SavedGame | None:
    try:
        return saves.read(path)
    except Refused:
        return None
