"""The terminal that launched the game, which may be a pipe, a file, in the background, closed or absent."""

import os
import signal
import stat
import sys
from collections import deque
from contextlib import suppress
from typing import TextIO

from game.console.lines import MAX_LINE, LineSplitter
from game.console.reply import Json, Reply, printable
from game.i18n import tr
from game.storage import files

if sys.platform == "win32":
    import _winapi
    import msvcrt
else:
    import select

_CHUNK = 65_536
_PLAIN = str.maketrans("♠♥♦♣−–’‘“”·×", "shdc--''\"\"-x")

_lost: str | None = None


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

    It uses no thread: one that is blocked in a read can abort Python's exit, and on Windows it stalls
    the loading of libraries.
    """

    def __init__(self) -> None:
        self._file = _standard_input()
        self.interactive = self._file is not None and _is_terminal(self._file)
        # Windows gives typed keys as characters, which `_read_keys` passes on as UTF-8.
        typed_in = "utf-8" if sys.platform == "win32" or not self.interactive else sys.stdin.encoding
        self._splitter = LineSplitter(typed_in if self.interactive else None)
        self._lines: deque[str] = deque()
        self._typed = ""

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
        self._lines += filter(None, self._splitter.feed(data))
        if not data:
            self._file = None

    if sys.platform == "win32":

        def _read_what_is_there(self, file: int) -> bytes | None:
            try:
                if self.interactive:
                    return self._read_keys()
                is_pipe = stat.S_ISFIFO(os.fstat(file).st_mode)
                if is_pipe and not _winapi.PeekNamedPipe(msvcrt.get_osfhandle(file), 0)[0]:
                    return None
                return os.read(file, _CHUNK)
            except OSError:
                return b""

        def _read_keys(self) -> bytes | None:
            """Edit the line key by key, as a Windows console cannot say whether a whole one is waiting."""
            while msvcrt.kbhit():
                key = msvcrt.getwch()
                if key == "\r":
                    line, self._typed = self._typed, ""
                    say("")
                    # Characters past the first plane arrive as two halves.
                    whole = line.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
                    return whole.encode() + b"\n"
                if key == "\x00" or (key == "\xe0" and msvcrt.kbhit()):
                    msvcrt.getwch()  # An arrow or a function key comes as two codes.
                elif key == "\b" and self._typed:
                    self._typed = self._typed[:-1]
                    for rubber in "\b \b":
                        msvcrt.putwch(rubber)
                elif key >= " " and len(self._typed) <= MAX_LINE:
                    self._typed += key
                    msvcrt.putwch(key)
            return None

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
