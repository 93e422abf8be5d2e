import argparse
import os
import platform
from importlib import import_module

PARTS = ("launch", "frames", "night", "hustle_runs", "openings", "footprint", "strategy")


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.benchmark", description="Print the project's figures."
    )
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all by default")
    parts = parser.parse_args().parts or PARTS
    if unknown := set(parts).difference(PARTS):
        parser.error(f"there is no part {min(unknown)}")
    os.environ["LANGUAGE"] = "en"
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    os.environ.setdefault("SDL_VIDEODRIVER", "x11" if "DISPLAY" in os.environ else "dummy")
    system = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"{system}, Python {platform.python_version()}, video driver {os.environ['SDL_VIDEODRIVER']}\n")
    print("| What | Measured | Target |\n|---|---|---|")
    for part in parts:
        for figure in import_module(f"tools.benchmark.{part}").figures():
            print(f"| {' | '.join(figure)} |", flush=True)


if __name__ == "__main__":
    main()
