"""Has the C library hand freed pictures back to the system. glibc would keep some 50 MB of them."""

import sys
from contextlib import suppress

_M_MMAP_THRESHOLD = -3


def return_large_blocks() -> None:
    """From now on, a block of a megabyte or more goes back as soon as it is freed."""
    _call("mallopt", _M_MMAP_THRESHOLD, 2**20)


def trim() -> None:
    """Hand back the gaps that smaller blocks have left."""
    _call("malloc_trim", 0)


def _call(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with suppress(ImportError, OSError, AttributeError):
            import ctypes

            getattr(ctypes.CDLL(None), function)(*arguments)
