"""The files that the game writes by itself: the autosave, its spare copy and the games before it."""

from itertools import count
from pathlib import Path
from typing import BinaryIO

from game.i18n import tr
from game.session.saved_game import SavedGame
from game.session.updates import Updates
from game.storage import files, lock, saves
from game.storage.names import prefix_of, shown_slot
from game.storage.unfinished import Unfinished


class Autosave:
    """Keeps one kind of game: the table game in the saves folder, or a run in its subfolder.

    Each running copy locks a pair of names there: `autosave` and `previous`, then `autosave-2` and so on.
    """

    def __init__(self, folder: Path, updates: Updates, stamper: saves.Stamper, kind: str) -> None:
        self._stamp = stamper.stamp
        self._prefix = prefix_of(kind)
        self._folder = folder / self._prefix
        self._notify = updates.notify
        self._lock: BinaryIO | None = None
        self._taken_over = False
        self._game: SavedGame | None = None
        self._replaced: SavedGame | None = None
        self._unfinished = Unfinished(folder, kind)
        self._name_files("")

    def keep(self, game: SavedGame, replaced: SavedGame | None = None) -> None:
        """Say what the next `write` is to store."""
        # The time is taken here, so that games which wait out an outage stay in the order of play.
        if replaced and not replaced.is_same_moment(game):
            if self._replaced:
                self._unfinished.keep(self._replaced)
            self._replaced = self._stamp(replaced)
        self._game = self._stamp(game)

    def take_over(self) -> SavedGame | None:
        """Deal with whatever an earlier run left under this copy's name, and return any game left there."""
        game = self._game
        if self._taken_over or game is None:
            return None
        self._claim()
        left = self._read_or_set_aside(self._path) or saves.read_if_sound(spare_of(self._path))
        if left and not left.is_same_moment(game):
            if self._replaced is None:
                self._replaced = left
            elif not left.is_same_moment(self._replaced):
                self._unfinished.keep(left)
        self._taken_over = True
        return left

    def write(self) -> None:
        if self._game is None:
            return
        self.take_over()
        self._unfinished.write()
        # The replaced game waits under a third name, so that both games survive a kill during a swap.
        if self._replaced:
            files.write_whole(self._outgoing, saves.encode(self._replaced))
        data = saves.encode(self._game)
        files.write_whole(self._path, data)
        if self._replaced:
            self._finish_swap(self._replaced, self._game)
            self._replaced = None
        self._unfinished.release(self._game)
        files.write_whole(spare_of(self._path), data, durable=False)
        self._game = None

    def unwritten(self) -> dict[str, SavedGame]:
        """The games that are newer than their files, by slot."""
        games = {self._path.stem: self._game, self._previous.stem: self._replaced}
        own = {self._prefix + name: game for name, game in games.items() if game}
        return own | self._unfinished.unwritten

    def mend(self) -> None:
        """Finish any swap that a kill interrupted."""
        if files.is_there(self._outgoing):
            self._claim()

    def close(self) -> None:
        if self._lock:
            self._lock.close()
        self._lock, self._taken_over = None, False

    def _name_files(self, suffix: str) -> None:
        self._path = self._folder / f"autosave{suffix}.json"
        self._previous = self._folder / f"previous{suffix}.json"
        self._outgoing = self._previous.with_suffix(".next")

    def _claim(self) -> None:
        if self._lock:
            return
        self._folder.mkdir(parents=True, exist_ok=True)
        for number in count(1):
            suffix = f"-{number}" if number > 1 else ""
            self._lock = lock.acquire(self._folder / f".autosave{suffix}.lock")
            if self._lock:
                break
        self._name_files(suffix)
        if suffix:
            name = shown_slot(self._prefix + self._path.stem)
            self._notify(tr("another copy of the game is running, so this one saves as {name}", name=name))
        files.sweep(self._folder)
        if outgoing := saves.read_if_sound(self._outgoing):
            current = saves.read_if_sound(self._path)
            if current and current.is_same_moment(outgoing):
                self._outgoing.unlink()
            else:
                self._finish_swap(outgoing, current)

    def _finish_swap(self, outgoing: SavedGame, current: SavedGame | None) -> None:
        """Make the outgoing game the previous one, once any unfinished game there is safe."""
        if displaced := self._read_or_set_aside(self._previous):
            self._unfinished.keep(displaced)
        for game in filter(None, (outgoing, current)):
            self._unfinished.release(game)
        self._unfinished.write()
        files.move(self._outgoing, self._previous)

    def _read_or_set_aside(self, path: Path) -> SavedGame | None:
        """The game in a file that is about to be replaced. One that cannot be read may yet hold a game."""
        save = saves.read_if_sound(path)
        if save is None and files.is_there(path):
            file, kept = self._prefix + path.name, files.set_aside(path).name
            self._notify(tr("{file} could not be used and was set aside as {kept}", file=file, kept=kept))
        return save


def spare_of(autosave: Path) -> Path:
    return autosave.with_suffix(".spare")
