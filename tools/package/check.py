"""Runs the built programs, since a module or a file that PyInstaller missed shows only when it is needed."""

import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from game.host import Host
from game.modes.night.night import Night
from game.modes.runs.codes import Origin
from game.strategy.bankroll.simulation import ROUNDS_A_JOB
from game.strategy.simulator import STRETCH
from game.text import languages
from game.ui.console.directory import SCENES
from tools.package import TERMINAL_PROGRAM, WINDOW_PROGRAM
from tools.tours.between_rooms import CODE, play_last_hand

# The disk driver writes what the speakers would play to sdlaudio.raw.
NO_SCREEN_OR_SPEAKERS = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "disk"}
LONGEST_SECONDS = 900

# Each command leaves another screen on show. The folder starts with a night that has reached its first bar.
TOUR = [
    *("load autosave", "pass", "door 1", "stack 10 9 6 8", "deal", "swap 1", "cashout"),
    *("new casino dealer", "new casino seats=Zoë李", "deal"),
    *(f"scene {name}" for name in ["menu", "table", *SCENES]),
]
CALCULATIONS = [
    *(f"odds --hand 10,6 --up 10 --language {code}" for code in languages.codes()),
    "simulate --night regular --nights 2 --seed 1 --jobs 2 --json",
    # With fewer rounds than these, a simulator starts no second process.
    f"simulate --rounds {4 * STRETCH} --seed 1 --jobs 2 --json",
    f"bankroll --table casino --spread 0:10,2:40 --rounds {2 * ROUNDS_A_JOB} --seed 1 --jobs 2 --json",
]


def check() -> None:
    with TemporaryDirectory() as name:
        folder = Path(name)
        open_every_scene(folder)
        for calculation in CALCULATIONS:
            run(folder, TERMINAL_PROGRAM, *calculation.split())
        run(folder, TERMINAL_PROGRAM, "text", "--load", "autosave")


def open_every_scene(folder: Path) -> None:
    with closing(Host(folder, background=False)) as host:
        host.start_run(Night.tonight(CODE, Origin.FRESH))
        play_last_hand(host.require_session(), slips=False)
    script = [f"{command}\nscreenshot {number}.png\n" for number, command in enumerate(TOUR)]
    (folder / "tour.txt").write_text("".join([*script, "quit"]), encoding="utf-8")
    run(folder, WINDOW_PROGRAM, "--size", "640x360", "--script", "tour.txt")
    if len(list(folder.glob("*.png"))) < len(TOUR):
        sys.exit("error: the built game closed before it had opened every scene")
    if not any(any(recording.read_bytes()) for recording in folder.glob("sdlaudio.raw")):
        sys.exit("error: the built game made no sound")


def run(folder: Path, program: Path, *arguments: str) -> None:
    done = subprocess.run(
        [program, "--saves", folder, *arguments],
        cwd=folder,
        env=os.environ | NO_SCREEN_OR_SPEAKERS,
        input=b"",
        capture_output=True,
        timeout=LONGEST_SECONDS,
    )
    if done.returncode or done.stderr:
        for log in folder.glob("crash.log"):
            sys.stderr.buffer.write(log.read_bytes())
        sys.stderr.buffer.write(done.stderr)
        sys.exit(f"error: `{program.name} {' '.join(arguments)}` failed, with status {done.returncode}")
