"""The saved games in a folder, by name."""

import contextlib
import os
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

from msgspec import structs

from game.engine.errors import Refused
from game.i18n import tr
from game.modes.mode import TABLE_GAME
from game.session.saved_game import RUNS, SavedGame
from game.session.updates import Updates
from game.storage import files, names, saves
from game.storage.autosave import Autosave, spare_of
from game.storage.formats import MAX_JSON_BYTES, TooNew
from game.storage.names import TABLE_PREFIX, UNFINISHED_PREFIX, is_autosave, is_unfinished
from game.storage.slot_info import SlotInfo, newest_first, short_names
from game.workers import Progress


class Slots:
    """Names are matched regardless of case on every system, as Windows and macOS match them.

    `autosave` is whichever of `table/autosave` and the runs', such as `night/autosave`, was played last.
    """

    def __init__(
        self, folder: Path, autosaves: Sequence[Autosave], stamper: saves.Stamper, updates: Updates
    ) -> None:
        self._folder = folder
        self._autosaves = autosaves
        self._stamper = stamper
        self._updates = updates
        self.last_listed: list[str] = []  # Any thread may read these names.

    def exists(self, typed: str) -> bool:
        try:
            return self._find(typed) is not None
        except Refused:
            return False

    def read(self, typed: str) -> tuple[SavedGame, bool]:
        """The game, and whether it was recovered from the spare copy of a damaged autosave.

        The game's own names are no moments that anybody chose to keep, so each opens the furthest save.
        """
        name = self._require(typed)
        if names.is_reserved(name):
            name = self._furthest_from(self._describe(name)).name
        save, fallback = self._read(name)
        if fallback:
            self._updates.notify(tr("{problem}; its last good copy was loaded", problem=fallback))
        return save, fallback is not None

    def write(self, typed: str, save: SavedGame) -> str:
        name = _own_name(typed) or names.slot_name(typed)
        _require_free(name)
        name = self._find(name) or name
        save = self._stamper.stamp_copy(structs.replace(save, just_settled=False))
        try:
            files.write_whole(self._path(name), saves.encode(save))
        except (OSError, UnicodeError) as error:
            raise Refused(tr("cannot save {name}: {cause}", name=name, cause=files.reason(error))) from None
        self._names()
        return name

    def delete(self, typed: str) -> None:
        name = self._require(typed)
        if not is_unfinished(name):
            _require_free(name)
        try:
            self._path(name).unlink()
        except OSError as error:
            raise Refused(tr("cannot delete {name}: {cause}", name=name, cause=files.reason(error))) from None
        self._names()

    def describe(self, progress: Progress | None = None) -> list[SlotInfo]:
        """Newest first."""
        progress, known, found = progress or Progress(), self._names(), []
        progress.total = len(known)
        for name in known:
            found.append(self._glance(name) if is_unfinished(name) else self._describe(name))
            progress.done += 1
        return newest_first(found)

    def survey(self) -> list[SlotInfo]:
        """Like `describe`, but quicker, since a named save's problem may go unnoticed."""
        return newest_first(map(self._glance, self._names()))

    def furthest(self, game: str) -> SlotInfo | None:
        """The sound save of that game that has come furthest, wherever it is kept."""
        likely = (name for name in self._names() if not is_unfinished(name) or name.endswith(game))
        found = [self._describe(name) for name in likely if self._glance(name).game == game]
        sound = [slot for slot in found if not slot.problem]
        return max(sound, key=lambda slot: (slot.step, slot.reserved, slot.recency), default=None)

    def latest_autosaves(self) -> list[SlotInfo]:
        """The newest of each kind among every copy's autosaves, newest first."""
        newest: dict[str, SlotInfo] = {}
        for slot in newest_first(map(self._describe, filter(is_autosave, self._names()))):
            newest.setdefault(slot.kind, slot)
        return list(newest.values())

    def latest_games(self, profile: int | None, own: Sequence[SlotInfo]) -> list[SlotInfo]:
        """The game of each kind that a profile played last, by its furthest save, newest first.

        This copy's `own` games come before any that another has played since.
        """
        found = [slot for slot in own if slot.belongs_to(profile)]
        kinds, others = {slot.kind for slot in found}, []
        for newest in self.latest_autosaves():
            if newest.kind not in kinds and (slot := self._last_played_by(profile, newest)):
                original = self.furthest(slot.copy_of) if slot.copy_of else None
                others.append(original or slot)
        return [self._furthest_from(slot) for slot in (*found, *newest_first(others))]

    def autosaves(self) -> list[SavedGame]:
        """The readable autosaves of every copy."""
        found = []
        for name in filter(is_autosave, self._names()):
            with contextlib.suppress(Refused):
                found.append(self._read(name)[0])
        return found

    def _last_played_by(self, profile: int | None, newest: SlotInfo) -> SlotInfo | None:
        """Among the games of the same kind as the newest autosave."""
        if newest.belongs_to(profile):
            return newest
        kept = (slot for slot in self.survey() if slot.reserved and not slot.problem)
        return next((slot for slot in kept if slot.kind == newest.kind and slot.belongs_to(profile)), None)

    def _furthest_from(self, slot: SlotInfo) -> SlotInfo:
        furthest = None if slot.problem else self.furthest(slot.game)
        return furthest if furthest and furthest.step > slot.step else slot

    def _path(self, name: str) -> Path:
        return self._folder / f"{name}.json"

    def _unwritten(self) -> dict[str, SavedGame]:
        return {name: game for autosave in self._autosaves for name, game in autosave.unwritten().items()}

    def _names(self) -> list[str]:
        for autosave in self._autosaves:
            with contextlib.suppress(OSError):
                autosave.mend()
        of_runs = (f"{run}/{name}" for run in RUNS for name in _saves_in(self._folder / run))
        found = {*self._unwritten(), *_saves_in(self._folder), *filter(names.is_reserved, of_runs)}
        self.last_listed = sorted(filter(_is_slot, found))
        return self.last_listed

    def _find(self, typed: str) -> str | None:
        known = self._names()
        if own := _own_name(typed):
            if own.startswith(UNFINISHED_PREFIX):
                kept = short_names(map(self._glance, filter(is_unfinished, known)))
                return next((name for name in kept if kept[name] == own), None)
            meant = [own.removeprefix(TABLE_PREFIX), *(f"{run}/{own}" for run in RUNS if is_autosave(own))]
            if found := [name for name in meant if name in known]:
                return max(found, key=lambda name: self._describe(name).recency)
        # A file that was named outside the game can still be picked from the list.
        if typed in known:
            return typed
        wanted = own or names.fold(names.slot_name(typed))
        return next((name for name in known if names.fold(name) == wanted), None)

    def _require(self, typed: str) -> str:
        name = self._find(typed)
        if name is None:
            missing = names.shown_slot(_own_name(typed) or names.slot_name(typed))
            raise Refused(tr("there is no save called {name}", name=missing))
        return name

    def _read(self, name: str) -> tuple[SavedGame, Refused | None]:
        """The game, and the problem with its file if the spare copy stood in."""
        if unwritten := self._unwritten().get(name):
            return SavedGame.unpack(unwritten.pack()), None
        try:
            return saves.read(self._path(name)), None
        except Refused as problem:
            if is_autosave(name) and not isinstance(problem, TooNew):
                with contextlib.suppress(Refused):
                    return saves.read(spare_of(self._path(name))), problem
            raise

    def _describe(self, name: str) -> SlotInfo:
        try:
            return SlotInfo.of(name, self._read(name)[0])
        except Refused as problem:
            when = _changed_at(self._path(name))
            kind, order = names.kind_in(name) or TABLE_GAME, saves.order_at(when)
            return SlotInfo(name, kind, when, names.is_reserved(name), order, problem=str(problem))

    def _glance(self, name: str) -> SlotInfo:
        """Like `_describe`, but unaudited if it is one of the saves that can be many."""
        if is_unfinished(name) or not names.is_reserved(name):
            with contextlib.suppress(OSError):
                file = self._path(name).stat()
                if slot := _glance_at(self._path(name), file.st_ino, file.st_mtime_ns, file.st_size):
                    return slot
        return self._describe(name)


@cache
def _glance_at(path: Path, inode: int, changed_at: int, size: int) -> SlotInfo | None:
    """Remembered until the file changes, since a folder can have thousands. None if not plainly a save."""
    # A pipe has no size, and opening it would wait for a writer.
    save = saves.glance(path) if 0 < size <= MAX_JSON_BYTES else None
    return SlotInfo.of(path.stem, save) if save else None


def _saves_in(folder: Path) -> list[str]:
    try:
        # With thousands of files, making a `Path` of each would take most of the time.
        found = [name.rpartition(".") for name in os.listdir(folder)]  # noqa: PTH208
    except OSError:
        return []
    return [
        stem for stem, _, end in found if stem and (end == "json" or (end == "spare" and is_autosave(stem)))
    ]


def _own_name(typed: str) -> str | None:
    """The name as the game writes it, if it is one of the game's own."""
    name = names.fold(typed.strip()[:100]).removesuffix(".json")
    return name if names.is_reserved(name) else None


def _is_slot(name: str) -> bool:
    # macOS leaves hidden files such as `._mine.json` on other systems' disks.
    is_hidden = name == "settings" or name.startswith(".")
    return is_unfinished(name) or not (is_hidden or names.has_controls(name))


def _require_free(name: str) -> None:
    if names.is_reserved(name):
        raise Refused(tr("the game uses the name {name} itself", name=name))


def _changed_at(path: Path) -> datetime:
    try:
        return datetime.fromtimestamp(path.stat().st_mtime, UTC).astimezone()
    except (OSError, ValueError, OverflowError):
        return datetime.now().astimezone()
