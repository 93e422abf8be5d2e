"""Test or package the game with Windows' own Python under Wine, on Linux. It needs wine and micromamba."""

import argparse
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from platformdirs import user_cache_path

from game.storage import lock
from tools.bootstrap import GROUPS, ROOT, packages_for

# Not in the checkout, where other tools would follow Wine's links to the whole disk.
HOME = user_cache_path("velvet-blackjack") / "wine"
PYTHON, WHEELS, PREFIX, COPY = (HOME / name for name in ("python", "wheels", "prefix", "checkout"))
VERSION = "3.11"

# pip decides what a package depends on by the system that it runs on, and so would leave these out.
WINDOWS_ONLY = ["colorama", "pefile", "pywin32-ctypes"]


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.wine", description=__doc__)
    parser.add_argument("job", choices=["test", "package", "cmd"], help="cmd opens a Windows prompt")
    parser.add_argument("arguments", nargs=argparse.REMAINDER, help="passed on, such as a file of tests")
    options = parser.parse_args()
    for program in ("wine", "micromamba", "git"):
        if not shutil.which(program):
            sys.exit(f"error: {program} is not installed")
    HOME.mkdir(parents=True, exist_ok=True)
    # Runs share the copy of the checkout.
    with lock.acquire(HOME / "lock") or sys.exit("error: another run is using Wine; wait for it to end"):
        return run(options.job, options.arguments)


def run(job: str, arguments: list[str]) -> int:
    once(PYTHON, VERSION, fetch_python)
    once(WHEELS, " ".join(wanted_packages()), fetch_wheels)
    once(PREFIX, "win10", make_prefix)
    copy_checkout()
    if job == "cmd":
        return subprocess.call(["wine", "cmd", *arguments], cwd=COPY, env=environment())
    status = wine(PYTHON / "python.exe", "tools/bootstrap.py", job, *arguments)
    if job == "package" and status == 0:
        (ROOT / "dist").mkdir(exist_ok=True)
        for archive in COPY.glob("dist/*.zip"):
            print("Copied to", shutil.copy(archive, ROOT / "dist"))
    return status


def once(folder: Path, contents: str, fill: Callable[[], None]) -> None:
    """Fill the folder, unless an earlier run finished filling it with the same."""
    receipt = folder / "receipt.txt"
    if receipt.exists() and receipt.read_text(encoding="utf-8") == contents:
        return
    print(f"Setting up {folder}...", flush=True)
    shutil.rmtree(folder, ignore_errors=True)
    fill()
    receipt.write_text(contents, encoding="utf-8")


def fetch_python() -> None:
    create = ["micromamba", "create", "--quiet", "--yes", "--platform=win-64", "--channel=conda-forge"]
    subprocess.run([*create, f"--prefix={PYTHON}", f"python={VERSION}"], check=True)
    # micromamba lays some files out for Linux, and Wine would take `lib` for `Lib`.
    for leftover in ("lib", "bin"):
        shutil.rmtree(PYTHON / leftover, ignore_errors=True)


def wanted_packages() -> list[str]:
    return [*packages_for(GROUPS["test"] + GROUPS["package"]), *WINDOWS_ONLY]


def fetch_wheels() -> None:
    """The pip on this side has the user's settings and certificates, so the one under Wine needs none."""
    download = [sys.executable, "-m", "pip", "download", "--quiet", f"--dest={WHEELS}"]
    for_windows = ["--platform=win_amd64", f"--python-version={VERSION}", "--only-binary=:all:"]
    subprocess.run([*download, *for_windows, *wanted_packages()], check=True)


def make_prefix() -> None:
    if wine("wineboot", "--init") or wine("winecfg", "-v", "win10"):
        sys.exit("error: Wine could not be set up")
    # Windows 10 has Microsoft's C library, and NumPy calls parts of it that Wine's own lacks.
    shutil.copy(PYTHON / "ucrtbase.dll", PREFIX / "drive_c/windows/system32")


def copy_checkout() -> None:
    """The copy has a `.venv` of its own, which is all that is kept from run to run."""
    for old in COPY.glob("*"):
        if old.is_file():
            old.unlink()
        elif old.name != ".venv":
            shutil.rmtree(old)
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (COPY / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(ROOT / name, COPY / name)


def wine(*command: str | Path) -> int:
    """Run a program in the copy. Its output is piped, as Python does not start with a Linux file for it."""
    with subprocess.Popen(
        ["wine", *command],
        cwd=COPY if COPY.exists() else HOME,
        env=environment(),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as program:
        assert program.stdout
        while output := os.read(program.stdout.fileno(), 65_536):
            sys.stdout.buffer.write(output)
            sys.stdout.buffer.flush()
    return program.returncode


def environment() -> dict[str, str]:
    return os.environ | {
        "WINEPREFIX": str(PREFIX),
        "WINEDEBUG": "-all",
        # No offers to install Mono or Gecko, no debugger's window, and Microsoft's C library first.
        "WINEDLLOVERRIDES": "mscoree,mshtml=;winedbg.exe=d;ucrtbase=n,b",
        "WINEPATH": f"{in_wine(PYTHON)};{in_wine(PYTHON / 'Library/bin')}",
        "LANG": "C.UTF-8",
        "PIP_NO_INDEX": "1",
        "PIP_FIND_LINKS": f"file:///Z:{WHEELS.as_uri().removeprefix('file://')}",
    }


def in_wine(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


if __name__ == "__main__":
    sys.exit(main())
