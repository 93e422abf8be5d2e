"""The unfinished games that newer ones have pushed out of `previous`."""

from pathlib import Path

from game.session.saved_game import SavedGame
from game.storage import files, names, saves


class Unfinished:
    """Keeps those of one kind, each as a save of its own, until it is resumed. All copies share the files."""

    def __init__(self, folder: Path, kind: str) -> None:
        self._folder = folder
        self._kind = kind
        self.unwritten: dict[str, SavedGame] = {}  # By slot.

    def keep(self, game: SavedGame) -> None:
        """Add to what the next `write` is to store. A game that is over, or not begun, is let go."""
        if game.is_under_way:
            self.unwritten[self._slot(game)] = game

    def release(self, game: SavedGame) -> None:
        """That game is safe elsewhere, so a copy that is no further on has served its purpose."""
        slot = self._slot(game)
        kept = self.unwritten.get(slot) or saves.read_if_sound(self._path(slot))
        if kept and kept.step <= game.step:
            self.unwritten.pop(slot, None)
            self._path(slot).unlink(missing_ok=True)

    def write(self) -> None:
        for slot, game in list(self.unwritten.items()):
            there = saves.read_if_sound(self._path(slot))
            if there is None or there.step <= game.step:
                files.write_whole(self._path(slot), saves.encode(game))
            del self.unwritten[slot]

    def _slot(self, game: SavedGame) -> str:
        return names.unfinished_slot(game.id, self._kind)

    def _path(self, slot: str) -> Path:
        return self._folder / f"{slot}.json"
