"""Builds the download, which needs no Python. Run it with `bootstrap.py package`."""

import sys

from tools.bootstrap import ROOT

NAME = "velvet-blackjack"
TITLE = "Velvet Blackjack"
WORK = ROOT / "build" / "package"
FOLDER = ROOT / "dist" / NAME
ICON = WORK / "icon.png"

WINDOWS = sys.platform == "win32"
TERMINAL_PROGRAM = FOLDER / (f"{NAME}.exe" if WINDOWS else NAME)
# A Windows program either always has a terminal or never does, so there are two.
WINDOW_PROGRAM = FOLDER / f"{TITLE}.exe" if WINDOWS else TERMINAL_PROGRAM
