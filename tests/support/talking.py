"""Talking to the game through its console, in this process or as a program of its own."""

import json
import os
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

from game.console.console import Console
from game.host import Host
from game.text.narration import narrate

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = [sys.executable, str(ROOT / "main.py")]
# No display, so that no test can open a window.
ENVIRONMENT = os.environ | {
    "SDL_VIDEODRIVER": "dummy",
    "SDL_AUDIODRIVER": "dummy",
    "PYTHONIOENCODING": "utf-8",
}


class Talk:
    def __init__(self, host, window=None):
        self.host = host
        self.console = Console(host, window)
        self.updates = []
        host.updates.listeners.append(self.updates.append)

    def run(self, commands):
        """Run commands, separated by `; `, that must all be accepted. Returns the last one's lines."""
        for command in commands.split("; "):
            reply = self.console.run(command)
            assert reply.error is None, f"{command}: {reply.error}"
        return reply.lines

    def refusal(self, command):
        before = self.host.view, self.host.session and self.host.session.unranked, self.host.profiles.all()
        reply = self.console.run(command)
        assert reply.error is not None and not reply.lines
        assert (
            self.host.view,
            self.host.session and self.host.session.unranked,
            self.host.profiles.all(),
        ) == before
        return reply.error

    @property
    def state(self):
        return json.loads(self.run("state")[0])

    @property
    def narration(self):
        return list(filter(None, map(narrate, self.updates)))


@contextmanager
def talking(folder, window=None):
    with closing(Host(folder, background=False)) as host:
        yield Talk(host, window)


def run_program(*arguments, input=b"", env=None, **options):
    """Returns the exit status, standard output and standard error."""
    done = subprocess.run(
        [*PROGRAM, *map(str, arguments)],
        input=input,
        capture_output=True,
        timeout=60,
        env=ENVIRONMENT | (env or {}),
        **options,
    )
    output, errors = (stream.decode().replace(os.linesep, "\n") for stream in (done.stdout, done.stderr))
    return done.returncode, output, errors


def states_in(output):
    return [json.loads(line) for line in output.splitlines() if line.startswith("{")]
