"""Gathers the licences of all that is in the folder."""

import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from fnmatch import fnmatch
from importlib.metadata import distribution, packages_distributions
from pathlib import Path

from tools.package import FOLDER, NAME

# The licences of the compiled libraries, which the packages that bring them leave out.
KEPT = Path(__file__).with_name("licences")
LICENCES = FOLDER / "licences"

LICENCE_FILE = re.compile(r"licen[cs]e.*|copying.*|lgpl\.txt|.*_license\.txt", re.IGNORECASE)


def write_licences(modules: Iterable[str]) -> None:
    """`modules` are the names of the Python modules that were bundled."""
    shutil.copytree(KEPT, LICENCES / "libraries")
    shutil.move(LICENCES / "libraries" / "README.txt", LICENCES)
    copy_pythons_licence()
    providers = packages_distributions()
    packages = {name for module in modules for name in providers.get(module.partition(".")[0], [])}
    # PyInstaller's own program starts the game.
    for name in packages - {NAME} | {"pyinstaller"}:
        copy_package_licences(name)
    if unlisted := unlisted_libraries():
        # Another build of Python may bring other libraries, which is no reason to stop someone playing.
        print(f"warning: before sharing this, add the licence of {', '.join(unlisted)} to {KEPT}")


def copy_pythons_licence() -> None:
    places = (Path(sys.base_prefix), Path(sysconfig.get_path("stdlib")))
    licence = next(file for place in places for file in place.glob("LICENSE*.txt"))
    shutil.copy(licence, LICENCES / "python.txt")


def copy_package_licences(name: str) -> None:
    package = distribution(name)
    files = [file for file in package.files or [] if LICENCE_FILE.fullmatch(file.name)]
    if not files:
        sys.exit(f"error: the package {name} has no licence file")
    texts = [f"==== {file} ====\n\n{file.read_text(encoding='utf-8')}\n" for file in files]
    (LICENCES / f"{name}-{package.version}.txt").write_text("\n".join(texts), encoding="utf-8")


def unlisted_libraries() -> list[str]:
    """The compiled libraries that match no pattern in the first column of README.txt."""
    rows = re.findall(r"(?m)^  (\S.*?)  ", (KEPT / "README.txt").read_text(encoding="utf-8"))
    patterns = [pattern for row in rows for pattern in row.split()]
    libraries = {path.name for kind in ("*.dll", "lib*.so*", "*.dylib") for path in FOLDER.rglob(kind)}
    return sorted(
        name
        for name in libraries
        if not any(fnmatch(name.lower().removeprefix("lib"), pattern) for pattern in patterns)
    )
