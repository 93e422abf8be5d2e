"""The longest frame on the way to each screen. Every one is opened in a new process, so nothing is warm."""

import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from game.host import Host
from game.modes.night.moves import Pass
from game.modes.night.night import Night
from game.modes.runs.codes import Origin
from game.paths import ROOT
from game.ui.console.directory import OVER_THE_TABLE, SCENES
from tools.benchmark.frames import TABLE
from tools.benchmark.launch import environment
from tools.benchmark.memory import MEMORY_TARGET
from tools.benchmark.records import copy_saves, fill_records
from tools.tours.between_rooms import CODE, play_last_hand

# The console commands that lead to each screen.
ROUTES = {
    **{name: [TABLE] * (name in (*OVER_THE_TABLE, "save")) + [f"scene {name}"] for name in SCENES},
    "table": [TABLE],
    "drill": ["drill strategy"],
    "night table": [f"night {CODE}"],
    "night bar": ["load bar"],
    "night doors": ["load doors"],
    "night ending": ["load ending"],
}
WORDIEST = ("help", "table", "night bar", "study")  # These are opened in Chinese too.


def figures() -> Iterator[tuple[str, str, str]]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        prepare(folder / "saves")
        visit(folder, "en", ["scene menu", TABLE, "deal"])  # This caches the bytecode.
        for language, code, screens in (("English", "en", tuple(ROUTES)), ("Chinese", "zh", WORDIEST)):
            visits = {screen: visit(folder, code, ROUTES[screen]) for screen in screens}
            what = f"opening any of {len(visits)} screens in {language}"
            frames = {screen: seen["frame"] for screen, seen in visits.items()}
            yield f"Longest frame on {what}", _worst(frames, "ms"), "at most 200 ms"
            if sys.platform == "linux":
                peaks = {screen: seen["peak"] for screen, seen in visits.items()}
                yield f"Peak memory on {what}", _worst(peaks, "MB"), MEMORY_TARGET


def prepare(saves: Path) -> None:
    """Make 100,000 rounds, 500 saves, and a save of a night at each stage."""
    fill_records(saves)
    copy_saves(saves)
    with closing(Host(saves, background=False)) as host:
        host.start_run(Night.tonight(CODE, Origin.FRESH))
        session = host.require_session()
        play_last_hand(session, slips=False)
        host.write_save("bar").result()
        session.make(Pass())
        host.write_save("doors").result()
        session.cash_out()
        host.write_save("ending").result()


def visit(folder: Path, language: str, route: list[str]) -> dict[str, float]:
    """Launch the game on a copy of the saves, since it would remember what it has worked out."""
    copy = shutil.copytree(folder / "saves", folder / "copy")
    command = [sys.executable, "-m", "tools.benchmark.visit", str(copy), language, *route]
    seen = subprocess.check_output(command, cwd=ROOT, env=environment(folder), input=b"")
    shutil.rmtree(copy)
    return dict(json.loads(seen))


def _worst(figures: dict[str, float], unit: str) -> str:
    worst = sorted(figures, key=figures.__getitem__, reverse=True)[:3]
    return ", ".join(f"{figures[screen]:.0f} {unit} ({screen})" for screen in worst)
