"""What the first frame can do without. A thread does it while the player looks at that frame."""

import sys
from contextlib import suppress

_M_MMAP_THRESHOLD = -3


def finish_launching() -> None:
    _return_large_blocks()
    _import_the_other_screens()


def _return_large_blocks() -> None:
    """glibc learns to keep freed full-screen pictures in its heap, which then grows by some 50 MB."""
    if sys.platform == "linux":
        with suppress(ImportError, OSError, AttributeError):
            import ctypes

            ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, 2**20)


def _import_the_other_screens() -> None:
    import game.ui.directory
    import game.ui.night.scenes
    import game.ui.practice.drill.scene
    import game.ui.scenes.table  # noqa: F401
