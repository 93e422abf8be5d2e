"""Remembers what each save holds until its file changes, since a folder can have thousands."""

import contextlib
from pathlib import Path
from typing import TypeAlias

import msgspec
from msgspec import msgpack, structs

from game.storage import files, saves
from game.storage.formats import MAX_JSON_BYTES
from game.storage.slot_info import SlotInfo

# Fewer saves than this are read again in a frame or two, so most folders never get an index file.
WORTH_WRITING = 100

# By name: the file's inode, time of change and size, and what it then held.
_Entries: TypeAlias = dict[str, tuple[tuple[int, int, int], SlotInfo]]


class SlotIndex:
    """Only a cache: its file can be deleted at any time, and is ignored if it cannot be used."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._path = folder / f".saves-{saves.FORMAT.version}.index"
        self._entries: _Entries | None = None  # Until one is wanted.
        self._unwritten = 0

    def get(self, name: str) -> SlotInfo | None:
        """None if the file is not plainly a save, and so needs reading in full."""
        if self._entries is None:
            self._entries = self._read()
        path = self._folder / f"{name}.json"
        try:
            file = path.stat()
        except OSError:
            return None
        state = file.st_ino, file.st_mtime_ns, file.st_size
        if name not in self._entries or self._entries[name][0] != state:
            # A pipe has no size, and opening it would wait for a writer.
            save = saves.glance(path) if 0 < file.st_size <= MAX_JSON_BYTES else None
            if save is None:
                return None
            self._entries[name] = state, SlotInfo.of(name, save)
            self._unwritten += 1
        return self._entries[name][1]

    def write(self, names: list[str]) -> None:
        """Keep what is known of these saves for the next run."""
        if self._entries and self._unwritten >= WORTH_WRITING:
            self._unwritten = 0
            entries = {name: self._entries[name] for name in names if name in self._entries}
            with contextlib.suppress(OSError, OverflowError, UnicodeError):
                files.write_whole(self._path, msgpack.encode(entries), durable=False)

    def _read(self) -> _Entries:
        try:
            entries = msgpack.decode(self._path.read_bytes(), type=_Entries)
            return {
                name: (state, structs.replace(slot, saved_at=slot.saved_at.astimezone()))
                for name, (state, slot) in entries.items()
            }
        except (OSError, ValueError, OverflowError, msgspec.DecodeError):
            return {}
