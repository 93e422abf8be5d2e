"""The player's preferences, kept in `settings.json`."""

from collections import deque
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from game.engine.errors import Refused
from game.i18n import tr
from game.session.updates import Updates
from game.storage import files, upgrades
from game.storage.formats import Format
from game.strategy.advice import Standard

Volume = Annotated[int, Meta(ge=0, le=100)]
Pixels = Annotated[int, Meta(ge=1, le=32_768)]
Word = Annotated[str, Meta(max_length=100)]
Speed = Literal["slow", "normal", "fast", "instant"]
Coaching = Literal["off", "request", "mistakes", "always"]


class Settings(Struct, frozen=True, kw_only=True):
    master_volume: Volume = 80
    music_volume: Volume = 100
    effects_volume: Volume = 100
    muted: bool = False
    speed: Speed = "normal"
    deal_by_hand: bool = False
    reduced_motion: bool = False
    theme: Word = "emerald"
    card_back: Word = "house"
    four_colour: bool = False
    coach: Coaching = "request"
    grade_by: Standard = Standard.CHART
    count_panel: bool = False
    practice_table: Word = "casino"  # A preset's id, or the name of a kept table.
    log_panel: bool = True
    language: Word = ""  # A code, or nothing to follow the system.
    fullscreen: bool = False
    maximised: bool = False
    window_size: tuple[Pixels, Pixels] | None = None  # When it is neither of those.
    tips_seen: tuple[Word, ...] = ()
    profile: int | None = None  # The current profile's id.

    def changed(self, changes: Mapping[str, object]) -> "Settings":
        """Checked here, because msgspec would write a value that it then refuses to read."""
        try:
            fields = msgspec.structs.asdict(msgspec.structs.replace(self, **changes))
            return msgspec.convert(fields, Settings)
        except (TypeError, msgspec.ValidationError) as error:
            raise Refused(tr("not a valid setting: {cause}", cause=files.reason(error))) from None


FORMAT = Format("settings", Settings, upgrades.SETTINGS)


class SettingsFile:
    """`change` and `write` may be called on different threads."""

    def __init__(self, folder: Path, updates: Updates) -> None:
        self._path = folder / "settings.json"
        self._notify = updates.notify
        self._stored = Settings()
        self._unwritten: deque[Mapping[str, object]] = deque()

    def read(self) -> Settings:
        """The defaults stand in for a file that is missing or unusable."""
        try:
            self._refresh()
        except OSError:
            self._notify(tr("{file} cannot be used, so the default settings apply", file=self._path.name))
        return self._stored

    def change(self, changes: Mapping[str, object]) -> None:
        self._unwritten.append(changes)

    def write(self) -> None:
        """Only the changed fields are replaced, so those of another running copy survive."""
        batch = self._unwritten.copy()
        if not batch:
            return
        self._refresh()
        for changes in batch:
            self._stored = self._stored.changed(changes)
        files.write_whole(self._path, FORMAT.encode(self._stored))
        for _ in batch:
            self._unwritten.popleft()

    def _refresh(self) -> None:
        if files.is_there(self._path):
            try:
                self._stored = FORMAT.read(self._path)
            except Refused as problem:
                kept = files.set_aside(self._path)
                self._notify(tr("{problem}; it was set aside as {kept}", problem=problem, kept=kept.name))
