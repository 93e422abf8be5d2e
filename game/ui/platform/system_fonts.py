"""The system's fonts, for the scripts that the game's own faces lack."""

import mmap
import os
import re
import struct
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from itertools import count
from pathlib import Path
from typing import NamedTuple

import pygame
import pygame.freetype

# For Windows, macOS and Linux. pygame knows a font by its family, but on macOS by the name of its file.
_USUAL = (
    *("Microsoft YaHei", "Yu Gothic", "Malgun Gothic", "Nirmala UI", "Segoe UI Symbol", "SimSun"),
    *("Hiragino Sans GB", "PingFang", "STHeiti Medium", "AppleSDGothicNeo", "Arial Unicode"),
    *("Noto Sans CJK SC", "Noto Sans SC", "Source Han Sans SC", "Source Han Sans CN"),
    *("WenQuanYi Micro Hei", "WenQuanYi Zen Hei", "Droid Sans Fallback", "DejaVu Sans"),
)
# pygame files every weight but bold under one name, and keeps the last. These turn it back to regular.
_REGULAR = (
    (r"^msyhl\.", "msyh."),
    (r"^YuGoth[LM]\.", "YuGothR."),
    (r"-(Thin|ExtraLight|DemiLight|Light|Normal|Medium|Heavy|Black)\.", "-Regular."),
)
_COLLECTION = b"ttcf"
_FACE_COUNT, _FACE_OFFSETS = 8, 12  # Where a collection's header has these.
_WEIGHT_STEP = 1 << 16  # FreeType numbers a variable face's named weights in these, from 1.
_LISTING_SECONDS = 60


class SystemFace(NamedTuple):
    file: Path
    family: str

    def open(self) -> Path | mmap.mmap:
        """Give what pygame can load this face from.

        It loads only the first face of a collection, and Noto's first has the Japanese forms of the
        characters. So the wanted face is made the first, in a private mapping of the file.
        """
        place = _place_in_collection(self)
        if not place:
            return self.file
        with self.file.open("rb") as file:
            data = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_COPY)
        data.move(_FACE_OFFSETS, _FACE_OFFSETS + 4 * place, 4)
        return data


def find(preferred: Sequence[str] = ()) -> list[SystemFace]:
    """The faces that this system has, of the preferred families and then of the usual ones."""
    file_of = pygame.font.match_font if sys.platform in ("win32", "darwin") else _fontconfig_files().get
    found = ((file_of(family), family) for family in dict.fromkeys((*preferred, *_USUAL)))
    return [SystemFace(_regular(Path(file)), family) for file, family in found if file]


@cache
def _fontconfig_files() -> dict[str, str]:
    """Each family's plainest file. pygame gives this listing one second, and a cold cache takes longer."""
    command = ["fc-list", "--format", r"%{family[0]}\t%{style[0]}\t%{file}\n"]
    try:
        listing = subprocess.run(command, capture_output=True, timeout=_LISTING_SECONDS).stdout
    except (OSError, subprocess.TimeoutExpired):
        return {}
    rows = re.findall(r"(.*)\t(.*)\t(.*)", os.fsdecode(listing))
    return {family: file for family, _, file in sorted(rows, key=lambda row: row[1] in ("Regular", "Book"))}


def _regular(file: Path) -> Path:
    for weight, regular in _REGULAR:
        sibling = file.with_name(re.sub(weight, regular, file.name, flags=re.IGNORECASE))
        if sibling != file and sibling.exists():
            return sibling
    return file


@cache
def _place_in_collection(face: SystemFace) -> int:
    with face.file.open("rb") as file:
        header = file.read(_FACE_OFFSETS)
    faces = struct.unpack_from(">I", header, _FACE_COUNT)[0] if header.startswith(_COLLECTION) else 0
    pygame.freetype.init()
    families = (pygame.freetype.Font(face.file, font_index=place).name for place in range(faces))
    return next((place for place, family in enumerate(families) if family == face.family), 0)


@cache
def regular_index(face: SystemFace) -> int | None:
    """FreeType's number for the regular weight of a variable face. None for any other face."""
    place = _place_in_collection(face)
    with suppress(OSError, pygame.error):  # Past the last named weight, of which a fixed face has none.
        for index in count(place + _WEIGHT_STEP, _WEIGHT_STEP):
            if pygame.freetype.Font(face.file, font_index=index).style_name == "Regular":
                return index
    return None
