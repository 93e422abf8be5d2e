"""Typing at a real Windows console, which the test opens for a program of its own."""

import subprocess
import sys

import pytest

from support.talking import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="needs a Windows console")

# Puts keys into its own console as the keyboard would, and prints the lines that the game reads there.
TYPIST = r"""
import atexit, ctypes, msvcrt, os, struct, sys, threading, time
from game.console.terminal import TerminalReader

keyboard = os.open("CONIN$", os.O_RDWR)
sys.stdin = open(keyboard)
ENTER, LEFT, UP = 0x0D, 0x25, 0x26
SCAN_CODES = {ENTER: 0x1C, LEFT: 0x4B, UP: 0x48}

def press(*keys):
    for key in keys:
        code, character = (0, ord(key)) if isinstance(key, str) else (key, ENTER * (key == ENTER))
        event = struct.pack("<HxxiHHHHI", 1, True, 1, code, SCAN_CODES.get(code, 0), character, 0)
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(keyboard))
        assert ctypes.windll.kernel32.WriteConsoleInputW(handle, event, 1, ctypes.byref(ctypes.c_ulong()))

atexit.register(lambda: print(threading.active_count(), "thread at exit"))
reader = TerminalReader()
for keys in ([UP, *"deal"], [*"save voilà2 李雷"], [*"ht", LEFT, "i"], [UP]):
    press(*keys)
    assert reader.poll() is None
    press(ENTER)
    while (line := reader.poll()) is None:
        time.sleep(0.01)
    print(ascii(line))

press(*"unfinished")
reader.poll()
time.sleep(0.2)
import numpy  # Loading a library stalls if the read holds standard input.
"""


def test_lines_are_edited_by_the_console_and_an_unfinished_one_holds_nothing_up():
    done = subprocess.run(
        [sys.executable, "-c", TYPIST],
        cwd=ROOT,
        capture_output=True,
        text=True,
        timeout=60,
        creationflags=subprocess.CREATE_NO_WINDOW,
    )
    assert (done.returncode, done.stderr) == (0, "")
    lines = [ascii(line) for line in ("deal", "save voilà2 李雷", "hit", "hit")]
    assert done.stdout.splitlines() == [*lines, "1 thread at exit"]
