"""Time commands in this checkout and in another, taking turns so that a busy machine slows both alike."""

import argparse
import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

HERE = Path(__file__).parents[2]
TURNS = 5
COMMANDS = (
    "bankroll --table casino --spread 0:10 --rounds 100000000 --seed 1 --jobs 1",
    "indices --table casino",
    "indices --table downtown",
)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmark.against", description=__doc__)
    parser.add_argument("checkout", type=Path, help="the folder of an earlier release")
    other = parser.parse_args().checkout
    if not (other / "main.py").is_file():
        parser.error(f"there is no main.py in {other}")
    print("| Command | There | Here | Times as fast |\n|---|--:|--:|--:|")
    for command in COMMANDS:
        turns = [(_seconds(other, command), _seconds(HERE, command)) for _ in range(TURNS)]
        there, here = map(median, zip(*turns, strict=True))
        print(f"| `{command}` | {there:.1f} s | {here:.1f} s | {there / here:.2f} |", flush=True)


def _seconds(checkout: Path, command: str) -> float:
    """Give the processor time, start-up included. An empty saves folder remembers no indices."""
    with TemporaryDirectory() as saves:
        line = [sys.executable, "main.py", *command.split(), "--saves", saves]
        before = _children_seconds()
        subprocess.run(line, cwd=checkout, check=True, capture_output=True)
        return _children_seconds() - before


def _children_seconds() -> float:
    times = os.times()  # Windows does not count these.
    return times.children_user + times.children_system


if __name__ == "__main__":
    main()
