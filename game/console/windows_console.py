"""Lines typed at a Windows console, with its own editing, history and input methods, without waiting."""

from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread

_LONGEST_READ = 16_384


class WindowsConsole:
    """The console can say that a key is waiting, but not that a line is, so a thread waits for the rest.

    No read begins before its first key, so the line starts below whatever has been printed by then.
    """

    def __init__(self, key_is_waiting: Callable[[], object]) -> None:
        self._key_is_waiting = key_is_waiting
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        self._reading = False

    def poll(self) -> bytes | None:
        """Return a line once Enter has been pressed. No bytes mean the end of input."""
        if not self._lines.empty():
            self._reading = False
            return self._lines.get()
        if not self._reading and self._key_is_waiting():
            self._reading = True
            Thread(target=self._read_line, daemon=True).start()
        return None

    def _read_line(self) -> None:
        # With a handle of its own and no buffer, a read that is never finished holds up nothing else.
        try:
            with open("CONIN$", "rb", buffering=0) as console:  # noqa: PTH123
                self._lines.put(console.read(_LONGEST_READ))
        except OSError:
            self._lines.put(b"")
