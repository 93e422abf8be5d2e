"""The command line. It is on the way to the first frame, so each mode imports only what it needs."""

import argparse
import os
import re
import signal
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from types import FrameType
from typing import TYPE_CHECKING, NoReturn

from game import __version__
from game.console.terminal import complain
from game.engine.errors import Refused

if TYPE_CHECKING:
    from game.host import Host

REFUSED, MISUSED, CRASHED = 1, 2, 70
MAX_SCRIPT_BYTES = 16 * 2**20
MAX_WINDOW_SIDE = 16_384

_STOP_SIGNALS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)
]


def main(arguments: Sequence[str] | None = None) -> int:
    """Returns the exit status."""
    _stop_on_signals()
    options = Options()
    try:
        _parse(arguments, options)
        return _play(options) if options.command in (None, "text") else int(options.run(options))
    except Refused as refusal:
        complain(str(refusal))
        return REFUSED
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    except Exception as error:
        _report_crash(error, options)
        return CRASHED


class Options(argparse.Namespace):
    """`odds` and `simulate` add theirs. The names here keep clear of those."""

    command: str | None = None
    new_table: str | None = None
    new_role: str | None = None
    new_seed: str | None = None
    load: str | None = None
    saves: Path | None = None
    script: Path | None = None
    size: tuple[int, int] | None = None

    @property
    def starts_a_game(self) -> bool:
        return any(option is not None for option in (self.new_table, self.new_role, self.new_seed))

    @property
    def folder(self) -> Path:
        from game.storage.files import default_folder

        return self.saves or default_folder()


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        complain(f"{message} (see {self.prog} --help)")
        raise SystemExit(MISUSED)


def _parse(arguments: Sequence[str] | None, options: Options) -> None:
    from game.console import analysis

    # With no defaults here, an option before `text` is not overwritten by its absence after it.
    shared = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    add = shared.add_argument
    add("--table", dest="new_table", metavar="NAME", help="start a game at classic, endless, casino or pot")
    add("--role", dest="new_role", type=str.lower, choices=("player", "dealer"), help="start as this side")
    add("--seed", dest="new_seed", metavar="N", help="start an unranked game whose cards follow from N")
    add("--load", metavar="NAME_OR_FILE", help="resume a save; the automatic one is named autosave")
    add("--saves", metavar="DIR", type=_read_path, help="keep saves, settings and records in DIR")
    add("--script", metavar="FILE", type=_read_path, help="run the console commands in FILE, one a line")
    add("--size", metavar="WxH", type=_read_size, help="the window's size, such as 1280x720")
    add("--version", action="version", version=f"Velvet Blackjack {__version__}")

    about = "Velvet Blackjack. With no command it opens the window."
    parser = _Parser(description=about, parents=[shared])
    commands = parser.add_subparsers(dest="command", title="commands")
    about = "play the whole game in the terminal"
    commands.add_parser("text", help=about, description=about, parents=[shared])
    analysis.add_parsers(commands)

    parser.parse_args(arguments, options)
    if options.starts_a_game and options.load is not None:
        parser.error("--load resumes a game, so it cannot go with --table, --role or --seed")
    if options.command not in (None, "text") and (options.starts_a_game or options.load or options.script):
        parser.error(f"the options of {options.command} go after it")


def _read_path(text: str) -> Path:
    if not text.strip():
        raise argparse.ArgumentTypeError("the path is empty")
    try:
        return Path(text).expanduser()
    except RuntimeError:
        return Path(text)  # Not a home folder after all, only a name that starts with a tilde.


def _read_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,5})\s*[xX×*,]\s*(\d{1,5})\s*", text)
    if match is None or not all(0 < int(side) <= MAX_WINDOW_SIDE for side in match.groups()):
        raise argparse.ArgumentTypeError(f"write it as 1280x720, each side 1 to {MAX_WINDOW_SIDE}")
    return int(match[1]), int(match[2])


def _play(options: Options) -> int:
    from game.host import Host
    from game.storage.files import read_text

    script = read_text(options.script, MAX_SCRIPT_BYTES).split("\n") if options.script else []
    with closing(Host(options.folder, background=options.command is None)) as host:
        if options.command == "text":
            from game.console.text_mode import TextMode

            text_mode = TextMode(host)
            _start(host, options)
            return text_mode.play(script)

        from game.ui.launch import run_window

        _start(host, options)
        return run_window(host, size=options.size, script=script)


def _start(host: "Host", options: Options) -> None:
    """Load or start the game that the options ask for, if any."""
    if options.load is not None:
        file = Path(options.load)
        is_slot = file.suffix != ".json" and host.slot_exists(options.load)
        if file.name != options.load or (os.path.lexists(file) and not is_slot):
            host.load_file(file)
        else:
            host.load(options.load)
    elif options.starts_a_game:
        from game.console.parsing import read_seed
        from game.engine.rules import table_rules

        rules = table_rules("classic" if options.new_table is None else options.new_table)
        seed = None if options.new_seed is None else read_seed(options.new_seed)
        host.new_game(rules, "dealer" if options.new_role == "dealer" else "player", seed=seed)


def _stop_on_signals() -> None:
    """Make each request to stop unwind the program, so that what is unsaved gets written."""

    def stop(number: int, frame: FrameType | None) -> None:
        # A closing terminal hangs up twice, and the second must not cut the last save short.
        signal.signal(number, signal.SIG_IGN)
        raise SystemExit(128 + number)

    for number in _STOP_SIGNALS:
        # Ctrl-C unwinds already, and a signal that `nohup` has switched off stays off.
        if signal.getsignal(number) is signal.SIG_DFL:
            signal.signal(number, stop)


def _report_crash(error: Exception, options: Options) -> None:
    from game.console.crash import log_crash

    message = log_crash(error, options.folder)
    complain(message)
    if options.command is None:
        # The window may be the very thing that failed.
        with suppress(Exception):
            from game.ui.launch import show_crash

            show_crash(message)
