"""The saved games in a folder, by name."""

import contextlib
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from pathlib import Path

from msgspec import Struct, structs

from game.engine.enums import IN_ROUND, Phase, Role
from game.engine.errors import Refused
from game.i18n import tr
from game.modes.night.codes import Code
from game.modes.night.night import Night
from game.modes.night.state import Origin, Stage
from game.session.saved_game import SavedGame
from game.session.updates import Updates
from game.storage import files, names, saves
from game.storage.autosave import Autosave, spare_of
from game.storage.formats import TooNew
from game.storage.names import NIGHT_PREFIX, TABLE_PREFIX, UNFINISHED_PREFIX, is_autosave, is_unfinished
from game.workers import Progress


class NightInfo(Struct, frozen=True):
    code: Code
    origin: Origin
    stage: Stage
    room: int
    score: int
    profile: int | None

    @classmethod
    def of(cls, night: Night, profile: int | None) -> "NightInfo":
        return cls(night.code, night.origin, night.stage, night.number, night.score, profile)


class SlotInfo(Struct, frozen=True):
    """With a `problem` the slot cannot be loaded, and only its name and time mean anything."""

    name: str
    saved_at: datetime  # In the local time zone.
    reserved: bool  # The game's own: it can be loaded, but not overwritten.
    table: str = ""
    custom_name: str | None = None
    role: Role = Role.PLAYER
    round: int = 0
    chips: int = 0  # The human seats' chips together, or a human dealer's bank.
    in_round: bool = False
    over: bool = False
    people: int = 1  # How many humans the chips belong to.
    night: NightInfo | None = None
    problem: str | None = None

    @classmethod
    def of(cls, name: str, save: SavedGame) -> "SlotInfo":
        state = save.state
        seated = [seat.purse for seat in state.seats if not seat.bot]
        purses = [state.dealer.bank] if state.dealer.name else seated
        return cls(
            name=name,
            saved_at=save.saved_at.astimezone(),
            reserved=names.is_reserved(name),
            table=save.setup.table,
            custom_name=save.setup.name,
            role=save.setup.role,
            round=state.round,
            chips=sum(purses),
            in_round=state.phase in IN_ROUND,
            over=state.phase is Phase.OVER,
            people=len(purses),
            night=NightInfo.of(save.mode, save.profiles[0]) if isinstance(save.mode, Night) else None,
        )

    @property
    def exact_name(self) -> str:
        """The name that loads this very game, where plain `autosave` might load the night."""
        is_shared = is_autosave(self.name) and not self.name.startswith(NIGHT_PREFIX)
        return TABLE_PREFIX + self.name if is_shared else self.name

    @property
    def can_be_deleted(self) -> bool:
        return not self.reserved or is_unfinished(self.name)

    @property
    def is_under_way(self) -> bool:
        """Whether it has play in it, and more to come."""
        return self.round > 0 and not self.over


class Slots:
    """Names are matched regardless of case on every system, as Windows and macOS match them.

    `autosave` is whichever of `table/autosave` and `night/autosave` was played last.
    """

    def __init__(self, folder: Path, autosaves: Sequence[Autosave], updates: Updates) -> None:
        self._folder = folder
        self._autosaves = autosaves
        self._updates = updates
        self.last_listed: list[str] = []  # Any thread may read these names.

    def exists(self, typed: str) -> bool:
        try:
            return self._find(typed) is not None
        except Refused:
            return False

    def read(self, typed: str) -> tuple[SavedGame, bool]:
        """The game, and whether it was recovered from the spare copy of a damaged autosave."""
        save, fallback = self._read(self._require(typed))
        if fallback:
            self._updates.notify(tr("{problem}; its last good copy was loaded", problem=fallback))
        return save, fallback is not None

    def write(self, typed: str, save: SavedGame) -> str:
        name = _own_name(typed) or names.slot_name(typed)
        _require_free(name)
        name = self._find(name) or name
        save = saves.stamped(structs.replace(save, just_settled=False))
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
            found.append(self._describe(name))
            progress.done += 1
        return sorted(found, key=lambda slot: slot.saved_at, reverse=True)

    def latest_autosave(self, night: bool) -> SlotInfo | None:
        """The newest of every copy's nights, or of their table games."""
        found = [
            name for name in filter(is_autosave, self._names()) if name.startswith(NIGHT_PREFIX) == night
        ]
        return max(map(self._describe, found), key=lambda slot: slot.saved_at, default=None)

    def autosaves(self) -> list[SavedGame]:
        """The readable autosaves of every copy."""
        found = []
        for name in filter(is_autosave, self._names()):
            with contextlib.suppress(Refused):
                found.append(self._read(name)[0])
        return found

    def _path(self, name: str) -> Path:
        return self._folder / f"{name}.json"

    def _unwritten(self) -> dict[str, SavedGame]:
        return {name: game for autosave in self._autosaves for name, game in autosave.unwritten().items()}

    def _names(self) -> list[str]:
        for autosave in self._autosaves:
            with contextlib.suppress(OSError):
                autosave.mend()
        nights = (NIGHT_PREFIX + name for name in _saves_in(self._folder / NIGHT_PREFIX))
        found = {*self._unwritten(), *_saves_in(self._folder), *filter(names.is_reserved, nights)}
        self.last_listed = sorted(filter(_is_slot, found))
        return self.last_listed

    def _find(self, typed: str) -> str | None:
        known = self._names()
        if own := _own_name(typed):
            if own.startswith(UNFINISHED_PREFIX):
                kept = short_names(map(self._describe, filter(is_unfinished, known)))
                return next((name for name in kept if kept[name] == own), None)
            meant = [own.removeprefix(TABLE_PREFIX), *([NIGHT_PREFIX + own] if is_autosave(own) else [])]
            if found := [name for name in meant if name in known]:
                return max(found, key=lambda name: self._describe(name).saved_at)
        # A file that was named outside the game can still be picked from the list.
        if typed in known:
            return typed
        wanted = own or names.fold(names.slot_name(typed))
        return next((name for name in known if names.fold(name) == wanted), None)

    def _require(self, typed: str) -> str:
        name = self._find(typed)
        if name is None:
            raise Refused(
                tr("there is no save called {name}", name=_own_name(typed) or names.slot_name(typed))
            )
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
            return SlotInfo(name, when, names.is_reserved(name), problem=str(problem))


def short_names(slots: Iterable[SlotInfo]) -> dict[str, str]:
    """What to type for each unfinished game that is kept, by the name of its file."""
    kept = sorted((slot for slot in slots if is_unfinished(slot.name)), key=lambda slot: slot.saved_at)
    return {slot.name: f"{UNFINISHED_PREFIX}{number}" for number, slot in enumerate(reversed(kept), 1)}


def _saves_in(folder: Path) -> list[str]:
    try:
        paths = list(folder.iterdir())
    except OSError:
        return []
    return [
        path.stem
        for path in paths
        if path.suffix == ".json" or (path.suffix == ".spare" and is_autosave(path.stem))
    ]


def _own_name(typed: str) -> str | None:
    """The name as the game writes it, if it is one of the game's own."""
    name = names.fold(typed.strip()[:100]).removesuffix(".json")
    return name if names.is_reserved(name) else None


def _is_slot(name: str) -> bool:
    # macOS leaves hidden files such as `._mine.json` on other systems' disks.
    return name != "settings" and not name.startswith(".") and not names.has_controls(name)


def _require_free(name: str) -> None:
    if names.is_reserved(name):
        raise Refused(tr("the game uses the name {name} itself", name=name))


def _changed_at(path: Path) -> datetime:
    try:
        return datetime.fromtimestamp(path.stat().st_mtime, UTC).astimezone()
    except (OSError, ValueError, OverflowError):
        return datetime.now().astimezone()
