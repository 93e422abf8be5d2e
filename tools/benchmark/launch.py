"""From launch to the first frame and out again, beside a bare pygame window."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from game.paths import ROOT

RUNS = 7
BARE = "import pygame; pygame.init(); pygame.display.set_mode((1600, 900)); pygame.display.flip()"


def figures() -> Iterator[tuple[str, str, str]]:
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder) / "quit.txt"
        script.write_text("quit\n", encoding="utf-8")
        game = [str(ROOT / "main.py"), "--saves", folder, "--size", "1600x900", "--script", str(script)]
        usual = environment(Path(folder))
        # The two take turns, so that both meet the same load on the machine.
        pairs = [(_seconds(game, usual), _seconds(["-c", BARE], usual)) for _ in range(RUNS)]
    ours, bare = (median(times) for times in zip(*pairs, strict=True))
    measured = f"{1000 * ours:.0f} ms, {ours / bare:.2f} times a bare window's {1000 * bare:.0f} ms"
    yield "Launch to the first frame of the menu, and exit", measured, "at most 3 times"


def environment(folder: Path) -> dict[str, str]:
    """The variables for a new process that caches its bytecode in the folder."""
    # The game sets the first for itself, so a bare window is given it too.
    usual = {"SDL_FRAMEBUFFER_ACCELERATION": "0", **os.environ, "PYTHONPYCACHEPREFIX": str(folder / "cache")}
    usual.pop("PYTHONDONTWRITEBYTECODE", None)
    return usual


def _seconds(arguments: list[str], variables: dict[str, str]) -> float:
    started = time.perf_counter()
    subprocess.run([sys.executable, *arguments], check=True, env=variables, input=b"", capture_output=True)
    return time.perf_counter() - started
