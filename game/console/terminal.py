"""The terminal that launched the game, which may be a pipe, a file, in the background, closed or absent."""

import io
import os
import signal
import stat
import sys
from collections import deque
from contextlib import suppress
from functools import cached_property
from typing import TextIO

from game.console.lines import LineDecoder
from game.console.reply import Json, Reply, printable
from game.i18n import tr
from game.storage import files

if sys.platform == "win32":
    import _winapi
    import msvcrt

    from game.console.windows_console import WindowsConsole
else:
    import select

_CHUNK = 65_536
_PLAIN = str.maketrans("♠♥♦♣−–’‘“”·×", "shdc--''\"\"-x")

_lost: str | None = None


def write_utf8_on_windows() -> None:
    """A Windows console takes any character, but Python gives a pipe or a file there an old code page."""
    if sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors=stream.errors)


def say(text: str) -> None:
    """Print one line on standard output. Only a `Json` line may look like JSON, whatever a player's name."""
    if not isinstance(text, Json) and text.lstrip().startswith(("{", "[")):
        text = "- " + text.lstrip()
    _write(sys.stdout, text)


def complain(reason: str) -> None:
    _write(sys.stderr, f"error: {reason}")


def show(reply: Reply) -> None:
    for line in reply.lines:
        say(line)
    if reply.error is not None:
        complain(reply.error)


def say_as_it_is(text: str) -> None:
    """Print the program's own text, such as its usage, whose lines may start with a bracket."""
    for line in text.splitlines():
        _write(sys.stdout, line)


def lost_output() -> str | None:
    """Why a line could not be written to standard output or error, if one could not."""
    return _lost


def fit(text: str, stream: TextIO) -> str:
    """Make the text safe to print, and bring it within the stream's encoding."""
    text = printable(text)
    encoding = stream.encoding or "utf-8"
    # Old code pages lack some signs and move others, so a program that reads the output gets none of them.
    if not encoding.lower().startswith("utf"):
        text = text.translate(_PLAIN)
    return text.encode(encoding, "replace").decode(encoding)


def _write(stream: TextIO | None, text: str) -> None:
    global _lost
    if stream is None:
        return
    try:
        stream.write(fit(text, stream) + "\n")
        stream.flush()
    except (OSError, ValueError) as error:
        name = tr("standard output") if stream is sys.stdout else tr("standard error")
        _lost = _lost or tr("cannot write {file}: {cause}", file=name, cause=files.reason(error))
        # Python flushes again at exit, and would report the same failure there.
        with suppress(OSError, ValueError), open(os.devnull, "w") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), stream.fileno())


class TerminalReader:
    """The lines typed or piped to standard input.

    No thread reads standard input: one that is blocked there can abort Python's exit, and on Windows it
    stalls the loading of libraries.
    """

    def __init__(self) -> None:
        self._file = _standard_input()
        self.interactive = self._file is not None and _is_terminal(self._file)
        # Python gives what is typed at a Windows console as UTF-8, whatever its code page.
        typed_in = "utf-8" if sys.platform == "win32" or not self.interactive else sys.stdin.encoding
        self._decoder = LineDecoder(typed_in if self.interactive else None)
        self._lines: deque[str] = deque()

    def poll(self) -> str | None:
        """Return the next line, if there is one yet. Never blocks."""
        if not self._lines and self._file is not None:
            data = self._read_what_is_there(self._file)
            if data is not None:
                self._take(data)
        return self._lines.popleft() if self._lines else None

    def wait(self) -> str | None:
        """Return the next line, or None at the end of input."""
        while not self._lines and self._file is not None:
            try:
                if sys.platform != "win32":
                    # Another program may have left the file in non-blocking mode.
                    select.select([self._file], [], [])
                self._take(os.read(self._file, _CHUNK))
            except OSError:
                self._take(b"")
        return self._lines.popleft() if self._lines else None

    def _take(self, data: bytes) -> None:
        self._lines += filter(None, self._decoder.feed(data))
        if not data:
            self._file = None

    if sys.platform == "win32":

        def _read_what_is_there(self, file: int) -> bytes | None:
            try:
                if self.interactive:
                    return self._console.poll()
                is_pipe = stat.S_ISFIFO(os.fstat(file).st_mode)
                if is_pipe and not _winapi.PeekNamedPipe(msvcrt.get_osfhandle(file), 0)[0]:
                    return None
                return os.read(file, _CHUNK)
            except OSError:
                return b""

        @cached_property
        def _console(self) -> WindowsConsole:
            return WindowsConsole()

    else:

        def _read_what_is_there(self, file: int) -> bytes | None:
            try:
                if not select.select([file], [], [], 0)[0]:
                    return None
                # A background job that reads its terminal is stopped, unless it blocks this signal.
                before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGTTIN})
                try:
                    return os.read(file, _CHUNK)
                finally:
                    signal.pthread_sigmask(signal.SIG_SETMASK, before)
            except OSError:
                # The terminal is the shell's for now, and may be ours again after `fg`.
                return None if self.interactive else b""


def _standard_input() -> int | None:
    try:
        return sys.stdin.fileno()
    except (AttributeError, OSError, ValueError):
        return None


def _is_terminal(file: int) -> bool:
    if sys.platform == "win32":
        # `isatty` is also true of NUL, which only a console's own reader tells apart.
        return type(getattr(sys.stdin.buffer, "raw", None)).__name__ == "_WindowsConsoleIO"
    return os.isatty(file)
