"""Set up `.venv` in the checkout if need be, and then play, test, lint or package. It needs only Python."""

from __future__ import annotations

import importlib.util
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
USAGE = "usage: bootstrap.py play|test|lint|package [ARGUMENTS]"

# For each job, the dependency groups in pyproject.toml that it needs.
GROUPS = {"play": [], "test": ["test"], "lint": ["lint", "tools"], "package": ["package"]}
# Each worker takes tests that lie together, and so share their solved tables and painted art.
WORKERS = ["--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036  (this is the one file that older Pythons get to run)
        sys.exit("error: Velvet Blackjack needs Python 3.11 or later")
    if not arguments or arguments[0] not in GROUPS:
        sys.exit(USAGE)
    job, *rest = arguments
    install(GROUPS[job])
    if job == "play":
        game = [str(PYTHON), str(ROOT / "main.py"), *rest]
        if os.name != "nt":
            os.execv(PYTHON, game)
        # Windows cannot hand this process over, so it waits, and leaves Ctrl-C to the game and its last save.
        signal.signal(signal.SIGINT, lambda number, frame: None)
        return subprocess.call(game)
    if job == "package":
        return subprocess.call([PYTHON, "-m", "tools.package", *rest], cwd=ROOT)
    checks = [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"]]
    commands = checks if job == "lint" else [["pytest", *WORKERS, *rest]]
    failures = [subprocess.call([PROGRAMS / program, *words], cwd=ROOT) for program, *words in commands]
    return int(any(failures))


def install(groups: list[str]) -> None:
    """Only what is missing, so that later starts are quick and need no network."""
    wanted = packages_for(groups)
    receipt = VENV / "installed.txt"
    installed = lines_of(receipt) if receipt.exists() and PYTHON.exists() else []
    if set(wanted) <= set(installed):
        return
    print("Installing into .venv, which is needed only once...", file=sys.stderr, flush=True)
    pip = [*prepare_pip(), "install", "--quiet", "--disable-pip-version-check", *wanted]
    if subprocess.call(pip, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit("error: the packages could not be installed; pip gives the reason above")
    receipt.write_text("\n".join(sorted({*installed, *wanted})), encoding="utf-8")


def packages_for(groups: list[str]) -> list[str]:
    import tomllib

    known = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["dependency-groups"]
    return lines_of(ROOT / "requirements.txt") + [package for group in groups for package in known[group]]


def lines_of(path: Path) -> list[str]:
    lines = (line.partition("#")[0].strip() for line in path.read_text(encoding="utf-8").splitlines())
    return [line for line in lines if line]


def prepare_pip() -> list[str]:
    """Make the environment, and return the command that installs into it."""

    def works(*command: str | Path) -> bool:
        return subprocess.run(command, capture_output=True).returncode == 0

    if not PYTHON.exists() and not works(sys.executable, "-m", "venv", "--clear", "--without-pip", VENV):
        sys.exit(f"error: {VENV} cannot be made; is the folder read-only?")
    if works(PYTHON, "-m", "pip", "--version") or works(PYTHON, "-m", "ensurepip"):
        return [str(PYTHON), "-m", "pip"]
    # Debian and Ubuntu ship Python without ensurepip. Their own pip can still fill an environment.
    if importlib.util.find_spec("pip"):
        return [sys.executable, "-m", "pip", "--python", str(PYTHON)]
    sys.exit("error: this Python has no pip; on Debian or Ubuntu, run `sudo apt install python3-venv` first")


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
