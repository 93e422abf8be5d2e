"""A lock between running copies. The system frees it when its holder dies, so none goes stale."""

import errno
import sys
from pathlib import Path
from typing import BinaryIO

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl


def acquire(path: Path) -> BinaryIO | None:
    """The open file, to be closed to let go; or None if another copy holds it."""
    file = path.open("ab")
    try:
        if sys.platform == "win32":
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        # Any other error means a file system without locks, where saving matters more.
        if error.errno in (errno.EACCES, errno.EAGAIN):
            file.close()
            return None
    return file
