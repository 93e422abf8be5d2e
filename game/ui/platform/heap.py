"""Has the C library hand freed pictures back to the system. glibc would keep some 50 MB of them."""

import sys
from collections.abc import Callable
from contextlib import suppress

_M_MMAP_THRESHOLD = -3

_malloc_trim: Callable[[int], object] | None = None


def take_charge() -> None:
    """From now on a block of 256 kB or more goes back as soon as it is freed, and `trim` works."""
    global _malloc_trim
    if sys.platform == "linux":
        with suppress(ImportError, OSError, AttributeError):
            import ctypes

            library = ctypes.CDLL(None)
            library.mallopt(_M_MMAP_THRESHOLD, 2**18)
            _malloc_trim = library.malloc_trim


def trim() -> None:
    """Hand back the gaps that smaller blocks have left."""
    if _malloc_trim:
        _malloc_trim(0)
