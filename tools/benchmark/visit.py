"""Launch the window, follow some commands at a player's pace, and print the longest frame and peak memory.

It imports no more than the game does at launch. It takes a saves folder, a language and the commands.
"""

import json
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from game.console.reply import Reply
from game.host import Host
from game.text import languages
from game.ui.launch import open_window
from game.ui.loop import Loop
from tools.benchmark.memory import megabytes

FRAME_SECONDS = 1 / 60
PAUSE_SECONDS = 0.3  # A quick player's, on each screen.


def main(folder: str, language: str, *commands: str) -> None:
    languages.speak(language)
    with (
        closing(Host(Path(folder), background=True)) as host,
        closing(open_window(host, (1600, 900))) as loop,
    ):
        loop.draw()  # The first frame counts towards the launch.
        costs = list(_frames(loop))
        for command in commands:
            costs += _frames(loop, command)
    print(json.dumps({"frame": 1000 * max(costs), "peak": megabytes("VmHWM")}))


def _frames(loop: Loop, command: str = "") -> Iterator[float]:
    """Run a command as part of a frame, and give the seconds of each frame until the player would go on."""
    started = began = time.perf_counter()
    cost = 0.0
    if command:
        loop.commands.run(command, _check)
    while started < began + PAUSE_SECONDS or not loop.at_rest:
        loop.frame(max(cost, FRAME_SECONDS))
        cost = time.perf_counter() - started
        yield cost
        time.sleep(max(0, FRAME_SECONDS - cost))
        started = time.perf_counter()


def _check(reply: Reply) -> None:
    if reply.error:
        sys.exit(reply.error)


if __name__ == "__main__":
    main(*sys.argv[1:])
