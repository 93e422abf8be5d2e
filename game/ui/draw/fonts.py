"""The typefaces, and which of them can draw a given character."""

import io
import mmap
import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import TypeAlias

import font_source_serif_pro
import pygame
import pygame.freetype
import pymupdf_fonts

from game.text import languages
from game.text.wrapping import is_wide
from game.ui.platform import system_fonts
from game.ui.platform.system_fonts import SystemFace
from game.ui.platform.variable_font import VariableFont

Font: TypeAlias = pygame.Font | VariableFont
Face: TypeAlias = str | SystemFace  # The name of one of the game's own, or one of the system's.

PACKED = {"sans": "figo", "bold": "figbo", "mono": "fimo", "symbols": "symbol2"}
_SERIFS = {"serif": "SourceSerifProBold", "book": "SourceSerifProSemibold"}

_IN_EVERY_FACE = frozenset("·−×…“”’–") | {chr(code) for code in range(32, 127)}
# The first and last of the usual block, and one in its simplified and traditional forms.
_COMMON_CHINESE = "一们們龥"


def font(face: Face, pixels: int, script: str | None = None) -> Font:
    """Give a font to use at once. `script` names a right-to-left script to shape the text in."""
    if not isinstance(face, SystemFace):
        return _loaded(face, pixels, script)
    # Each copy of a Chinese font takes several megabytes, so one copy serves for every size.
    shared = _loaded(face, 1, script)
    if shared.point_size != pixels:
        shared.point_size = pixels
    return shared


@lru_cache(maxsize=20)  # Each takes about 300 kB.
def _loaded(face: Face, pixels: int, script: str | None) -> Font:
    if isinstance(face, SystemFace) and not script and (index := system_fonts.regular_index(face)):
        return VariableFont(face.file, index, pixels)
    loaded = pygame.Font(_source(face), pixels)  # type: ignore[arg-type]
    if script:
        loaded.set_script(script)
        loaded.set_direction(pygame.DIRECTION_RTL)
    return loaded


def is_plain(text: str) -> bool:
    return _IN_EVERY_FACE.issuperset(text)


def can_draw(text: str, language: str) -> bool:
    return is_plain(text) or all(_has(face_for(letter, "sans", language), letter) for letter in text)


@lru_cache(maxsize=4096)
def face_for(character: str, preferred: str, language: str) -> Face:
    if character in _IN_EVERY_FACE:
        return preferred
    own: tuple[str, ...] = (preferred, "bold" if preferred == "serif" else "sans", "symbols")
    if is_wide(character) and not unicodedata.category(character).startswith("S"):
        own = ()  # None of them has Chinese, and asking one face after another is slow.
    found = next((face for face in own if _has(face, character)), None)
    return found or next((face for face in _system_faces(language) if _has(face, character)), preferred)


def _source(face: Face) -> io.BytesIO | Path | mmap.mmap:
    if isinstance(face, SystemFace):
        return face.open()
    if face in PACKED:
        return io.BytesIO(unpack(face))
    # The TrueType files give the per cent sign no width.
    return Path(font_source_serif_pro.font_files_otf[_SERIFS[face]])


@cache
def unpack(face: str) -> bytes:
    return bytes(pymupdf_fonts.myfont(PACKED[face]))


@cache
def _system_faces(language: str) -> list[SystemFace]:
    return system_fonts.find(languages.font_families(language))


@cache
def _glyph_table(face: Face) -> pygame.freetype.Font:
    # Only the freetype module can tell a missing glyph from a present one.
    pygame.freetype.init()
    return pygame.freetype.Font(_source(face), 12)  # type: ignore[arg-type]


def _has(face: Face, character: str) -> bool:
    # Asking draws the glyph, which is too slow for every Chinese character on a screen.
    is_common_chinese = _COMMON_CHINESE[0] <= character <= _COMMON_CHINESE[-1]
    return (is_common_chinese and _has_common_chinese(face)) or _has_glyph(face, character)


@cache
def _has_common_chinese(face: Face) -> bool:
    return all(_has_glyph(face, character) for character in _COMMON_CHINESE)


def _has_glyph(face: Face, character: str) -> bool:
    try:
        return _glyph_table(face).get_metrics(character)[0] is not None
    except (OSError, pygame.error):
        return False
