"""The typefaces, and which of them can draw a given character."""

import io
from functools import cache, lru_cache
from pathlib import Path
from threading import Lock

import font_source_serif_pro
import pygame
import pymupdf_fonts

_SERIFS = {"serif": "SourceSerifProBold", "book": "SourceSerifProSemibold"}
_PACKED = {"sans": "figo", "bold": "figbo", "mono": "fimo", "symbols": "symbol2"}

# The project's faces have no Chinese, Japanese or Korean. Windows, macOS and Linux names, in that order.
_SYSTEM = (
    *("microsoftyahei", "yugothic", "malgungothic", "nirmalaui", "segoeuisymbol"),
    *("pingfangsc", "hiraginosansgb", "hiraginosans", "applesdgothicneo", "arialunicodems"),
    *("notosanscjksc", "notosanscjkjp", "wenquanyimicrohei", "wenquanyizenhei", "droidsansfallback"),
    "dejavusans",
)
_IN_EVERY_FACE = frozenset("·−×…“”’–") | {chr(code) for code in range(32, 127)}

_unpacking = {face: Lock() for face in _PACKED}


def unpack(face: str) -> bytes:
    """A packed face takes about 40 ms to unpack, so the launch starts on it in another thread."""
    with _unpacking[face]:
        return _unpacked(face)


@lru_cache(maxsize=48)
def font(face: str, pixels: int, script: str | None = None) -> pygame.Font:
    """`script` names a right-to-left script to shape the text in."""
    loaded = pygame.Font(_source(face), pixels)
    if script:
        loaded.set_script(script)
        loaded.set_direction(pygame.DIRECTION_RTL)
    return loaded


def is_plain(text: str) -> bool:
    return _IN_EVERY_FACE.issuperset(text)


@lru_cache(maxsize=4096)
def face_for(character: str, preferred: str) -> str:
    if character in _IN_EVERY_FACE:
        return preferred
    own = (preferred, "bold" if preferred == "serif" else "sans", "symbols")
    found = next((face for face in own if _has(face, character)), None)
    return found or next((face for face in _system_faces() if _has(face, character)), preferred)


@cache
def _unpacked(face: str) -> bytes:
    return bytes(pymupdf_fonts.myfont(_PACKED[face]))


def _source(face: str) -> io.BytesIO | Path:
    if face in _PACKED:
        return io.BytesIO(unpack(face))
    # The TrueType files give the per cent sign no width.
    return Path(font_source_serif_pro.font_files_otf[_SERIFS[face]] if face in _SERIFS else face)


@cache
def _system_faces() -> list[str]:
    return [path for name in _SYSTEM if (path := pygame.font.match_font(name))]


@cache
def _glyph_table(face: str) -> "pygame.freetype.Font":
    # Only the freetype module can tell a missing glyph from a present one.
    import pygame.freetype

    pygame.freetype.init()
    return pygame.freetype.Font(_source(face), 12)


def _has(face: str, character: str) -> bool:
    try:
        return _glyph_table(face).get_metrics(character)[0] is not None
    except (OSError, pygame.error):
        return False
