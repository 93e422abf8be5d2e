"""What PyInstaller puts in the folder."""

import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from game.ui.draw import fonts
from tools.bootstrap import ROOT
from tools.package import ICON, NAME, TITLE, WINDOWS
from tools.package.licensing import write_licences

# The game has no network, and these would bring in large libraries that it never calls.
UNUSED_MODULES = ["ssl", "_ssl", "_hashlib", "_uuid", "tkinter", "setuptools", "pkg_resources", "PIL"]
SYSTEM_LIBRARIES = (
    # Every Linux desktop has its own, and its drivers need those. The macOS wheels need the ones they bring.
    *("libstdc++.so", "libgcc_s.so", "libz.so"),
    *("libreadline", "libtinfo", "libncurses"),  # Readline's licence, the GPL, would cover the whole download.
    *("ucrtbase", "api-ms-win-"),  # Part of Windows 10.
)


def unused_typefaces():
    """The package has thirty, one a module, and imports each when it is asked for."""
    for face in fonts.PACKED:
        fonts.unpack(face)
    return [module for module in collect_submodules("pymupdf_fonts") if module not in sys.modules]


found = Analysis(
    [str(ROOT / "tools/package/start.py")],
    pathex=[str(ROOT)],
    # Inside the package, as in a wheel, which is how the game knows to save in the user's data folder.
    datas=[
        (str(ROOT / "assets"), "game/assets"),
        (str(ROOT / "sounds"), "game/sounds"),
        *collect_data_files("font_source_serif_pro", includes=["**/*.otf"]),
    ],
    hiddenimports=collect_submodules("game"),
    excludes=UNUSED_MODULES + unused_typefaces(),
)
libraries = [entry for entry in found.binaries if not Path(entry[0]).name.lower().startswith(SYSTEM_LIBRARIES)]
# pygame's default typeface is under the GPL, and the game never draws with it.
files = [entry for entry in found.datas if Path(entry[0]).name != "freesansbold.ttf"]
modules = PYZ(found.pure)


def program(name, console):
    icon = str(ICON) if WINDOWS else None
    return EXE(modules, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon)


programs = [program(NAME, console=True)]
if WINDOWS:
    programs.append(program(TITLE, console=False))
COLLECT(*programs, libraries, files, name=NAME)
write_licences(name for name, _, _ in found.pure)
