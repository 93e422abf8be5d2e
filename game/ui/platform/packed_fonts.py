"""The faces that come compressed. This needs no pygame, so the launch can start on them before all else."""

from functools import cache
from threading import Lock, Thread

import pymupdf_fonts

PACKED = {"sans": "figo", "bold": "figbo", "mono": "fimo", "symbols": "symbol2"}

_unpacking = {face: Lock() for face in PACKED}


def unpack(face: str) -> bytes:
    with _unpacking[face]:
        return _unpacked(face)


def unpack_ahead() -> None:
    """Every screen needs these two. Each takes about 40 ms, which another core can spend meanwhile."""
    Thread(target=lambda: [unpack("bold"), unpack("sans")]).start()


@cache
def _unpacked(face: str) -> bytes:
    return bytes(pymupdf_fonts.myfont(PACKED[face]))
