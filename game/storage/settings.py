"""The player's preferences, kept in `settings.json`."""

from collections import deque
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from game.engine.errors import Refused
from game.storage import files

VERSION = 1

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
    reduced_motion: bool = False
    theme: Word = "emerald"
    four_colour: bool = False
    coach: Coaching = "request"
    count_panel: bool = False
    log_panel: bool = True
    fullscreen: bool = False
    window_size: tuple[Pixels, Pixels] | None = None
    tips_seen: tuple[Word, ...] = ()
    profile: int | None = None  # The current profile's id.

    def changed(self, changes: Mapping[str, object]) -> "Settings":
        """Checked here, because msgspec would write a value that it then refuses to read."""
        try:
            fields = msgspec.structs.asdict(msgspec.structs.replace(self, **changes))
            return msgspec.convert(fields, Settings)
        except (TypeError, msgspec.ValidationError) as error:
            raise Refused(f"not a valid setting: {files.reason(error)}") from None


class SettingsFile:
    """`change` and `write` may be called on different threads."""

    def __init__(self, folder: Path, notify: Callable[[str], None]) -> None:
        self._path = folder / "settings.json"
        self._notify = notify
        self._stored = Settings()
        self._unwritten: deque[Mapping[str, object]] = deque()

    def read(self) -> Settings:
        """The defaults stand in for a file that is missing or unusable."""
        try:
            self._refresh()
        except OSError:
            self._notify(f"{self._path.name} cannot be used, so the default settings apply")
        return self._stored

    def change(self, changes: Mapping[str, object]) -> None:
        self._unwritten.append(changes)

    def write(self) -> None:
        """Only the changed fields are replaced, so those of another running copy survive."""
        batch = self._unwritten.copy()
        if not batch:
            return
        self._refresh()
        self._stored = self._stored.changed(
            {key: value for changes in batch for key, value in changes.items()}
        )
        files.write_whole(self._path, files.encode_stored("settings", VERSION, self._stored))
        for _ in batch:
            self._unwritten.popleft()

    def _refresh(self) -> None:
        if files.is_there(self._path):
            try:
                self._stored = files.read_stored(self._path, "settings", VERSION, Settings)
            except Refused as problem:
                self._notify(f"{problem}; it was set aside as {files.set_aside(self._path).name}")
