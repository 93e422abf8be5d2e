"""Build the folder, check it, and make its archive."""

import os
import platform
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pygame

from game import __version__
from game.ui.draw.art.titles import window_icon
from game.ui.draw.theme import DEFAULT, load_themes
from game.ui.draw.viewport import Viewport
from tools.bootstrap import ROOT
from tools.package import FOLDER, ICON, NAME, TERMINAL_PROGRAM, TITLE, WINDOW_PROGRAM, WINDOWS, WORK
from tools.package.check import check

MEGABYTE = 1_000_000
LARGEST_LINUX_FOLDER = 130 * MEGABYTE
LARGEST_WINDOWS_ARCHIVE = 50 * MEGABYTE

READ_ME = f"""\
{TITLE} {__version__}

Keep this folder together, and open "{WINDOW_PROGRAM.name}" to play.
In a terminal, "{TERMINAL_PROGRAM.name} --help" lists the text mode and the calculators.

Saves are kept in your own data folder, so you can replace this one with a newer version.
The licences of the libraries and typefaces that come with the game are in "licences".
"""


def main() -> None:
    if len(sys.argv) > 1:
        sys.exit("error: package takes no arguments")
    print("Building...", flush=True)
    paint_icon()
    freeze()
    (FOLDER / "README.txt").write_text(READ_ME, encoding="utf-8")
    if not WINDOWS:
        shutil.copy(ICON, FOLDER / f"{NAME}.png")  # For a launcher, as the program itself cannot hold one.
    print("Checking...", flush=True)
    check()
    check_size(make_archive())


def paint_icon() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.set_mode((1, 1))
    themes, _ = load_themes()
    WORK.mkdir(parents=True, exist_ok=True)
    pygame.image.save(window_icon(Viewport((1, 1), themes[DEFAULT], four_colour=False), scale=2), ICON)


def freeze() -> None:
    options = ["--noconfirm", "--clean", "--log-level=WARN", f"--workpath={WORK}"]
    spec = Path(__file__).with_name("game.spec")
    # As a module, PyInstaller can import from the checkout, which the spec needs.
    if subprocess.call([sys.executable, "-m", "PyInstaller", *options, spec], cwd=ROOT):
        sys.exit("error: PyInstaller failed, for the reason above")


def make_archive() -> Path:
    """A zip file would lose the links and the permissions that other systems need."""
    # A universal Python names two processors, but PyInstaller builds for the one that it runs on.
    processor = (
        platform.machine() if sys.platform == "darwin" else sysconfig.get_platform().rpartition("-")[2]
    )
    name = FOLDER.with_name(f"{NAME}-{__version__}-{platform.system().lower()}-{processor}")
    return Path(shutil.make_archive(str(name), "zip" if WINDOWS else "gztar", FOLDER.parent, NAME))


def check_size(archive: Path) -> None:
    unpacked = sum(path.lstat().st_size for path in FOLDER.rglob("*"))
    packed = archive.stat().st_size
    print(f"{FOLDER}: {unpacked / MEGABYTE:.1f} MB\n{archive}: {packed / MEGABYTE:.1f} MB")
    size, limit = (packed, LARGEST_WINDOWS_ARCHIVE) if WINDOWS else (unpacked, LARGEST_LINUX_FOLDER)
    if size > limit:
        sys.exit(f"error: {size / MEGABYTE:.1f} MB is over the limit of {limit // MEGABYTE} MB")


if __name__ == "__main__":
    main()
