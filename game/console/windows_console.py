"""Lines typed at a Windows console, with its own editing, history and input methods, without waiting."""

import atexit
import ctypes
import msvcrt
import struct
import sys
from queue import SimpleQueue
from threading import Thread

assert sys.platform == "win32"

_LONGEST_READ = 16_384
# An INPUT_RECORD: a key event, pressed, once, and then Enter's key code, scan code and character.
_ENTER = struct.pack("<HxxiHHHHI", 1, True, 1, 0x0D, 0x1C, ord("\r"), 0)


class WindowsConsole:
    """The console can say that a key is waiting, but not that a line is, so a thread waits for the rest.

    No read begins before its first key, so the line starts below whatever has been printed by then.
    """

    def __init__(self) -> None:
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        self._reader: Thread | None = None
        atexit.register(self._drop_unfinished_line)

    def poll(self) -> bytes | None:
        """Return a line once Enter has been pressed. No bytes mean the end of input."""
        if not self._lines.empty():
            self._reader = None
            return self._lines.get()
        if self._reader is None and msvcrt.kbhit():
            self._reader = Thread(target=self._read_line, daemon=True)
            self._reader.start()
        return None

    def _read_line(self) -> None:
        # With a handle of its own and no buffer, a waiting read holds up nothing else.
        try:
            with open("CONIN$", "rb", buffering=0) as console:  # noqa: PTH123
                self._lines.put(console.read(_LONGEST_READ))
        except OSError:
            self._lines.put(b"")

    def _drop_unfinished_line(self) -> None:
        """Press Enter, since a read that outlives the program can take the shell's keys."""
        if self._reader and self._reader.is_alive():
            console = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdin.fileno()))
            ctypes.windll.kernel32.WriteConsoleInputW(console, _ENTER, 1, ctypes.byref(ctypes.c_ulong()))
            self._reader.join(timeout=1)
