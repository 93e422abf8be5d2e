"""Having SDL's disk audio driver write to a file that can be read meanwhile."""

import sys
import time
from contextlib import contextmanager, suppress
from threading import Thread
from uuid import uuid4

BUFFER_BYTES = 4096


@contextmanager
def recording_to(path):
    """Gives the driver's settings. It records a buffer a millisecond, twenty times as fast as a device."""
    if sys.platform != "win32":
        yield {"SDL_DISKAUDIOFILE": str(path), "SDL_DISKAUDIODELAY": "1"}
        return

    # On Windows nobody else can open the driver's file, so it writes to a pipe, whose reader sets the pace.
    import _winapi

    name = rf"\\.\pipe\velvet-{uuid4()}"

    def listen():
        sizes = (_winapi.PIPE_UNLIMITED_INSTANCES, BUFFER_BYTES, BUFFER_BYTES)
        return _winapi.CreateNamedPipe(name, _winapi.PIPE_ACCESS_INBOUND, 0, *sizes, 0, _winapi.NULL)

    def copy(pipe):
        with path.open("wb", buffering=0) as file:
            with suppress(OSError):  # The driver may have connected already, and ends by hanging up.
                _winapi.ConnectNamedPipe(pipe)
            with suppress(BrokenPipeError):
                while True:
                    file.write(_winapi.ReadFile(pipe, BUFFER_BYTES)[0])
                    time.sleep(0.001)
        _winapi.CloseHandle(pipe)

    path.touch()
    copier = Thread(target=copy, args=[listen()])
    copier.start()
    try:
        # SDL reads both settings into one buffer, so they must be the same. As a number, the name is 0.
        yield {"SDL_DISKAUDIOFILE": name, "SDL_DISKAUDIODELAY": name}
    finally:
        with suppress(OSError):  # Lets the copier go, if the driver was never opened.
            _winapi.CloseHandle(
                _winapi.CreateFile(name, _winapi.GENERIC_WRITE, 0, 0, _winapi.OPEN_EXISTING, 0, 0)
            )
        copier.join()
