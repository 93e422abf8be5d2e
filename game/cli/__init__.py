"""The command line. A subcommand is imported only to run it, so each loads only the libraries it needs."""

import signal
import sys
from collections.abc import Sequence
from types import FrameType

from game.cli.arguments import Options, parse
from game.cli.crash import report_crash
from game.console.terminal import complain, lost_output, write_utf8_on_windows
from game.engine.errors import Refused
from game.i18n import tr

FAILED, CRASHED = 1, 70

_STOP_SIGNALS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)
]


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the program, and return its exit status."""
    _stop_on_signals()
    write_utf8_on_windows()
    status = _try(arguments)
    if lost := lost_output():
        complain(lost)
        return status or FAILED
    return status


def _try(arguments: Sequence[str] | None) -> int:
    options = Options()
    try:
        options = parse(arguments)
        return _run(options)
    except Refused as refusal:
        complain(str(refusal))
        return FAILED
    except SystemExit as stop:
        return int(stop.code or 0)
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    except Exception as error:
        report_crash(error, options.folder, in_window=options.command is None)
        return CRASHED


def _run(options: Options) -> int:
    # A game can be played unseen, as when it is started from an icon, but an answer is only its output.
    if options.prints_an_answer and sys.stdout is None:
        raise Refused(
            tr("cannot write {file}: {cause}", file=tr("standard output"), cause=tr("it is closed"))
        )
    if options.command == "odds":
        from game.cli.odds import run
    elif options.command == "simulate":
        from game.cli.simulate import run
    elif options.command in ("edge", "chart", "indices"):
        from game.cli.study import run
    elif options.command == "systems":
        from game.cli.systems import run
    elif options.command == "bankroll":
        from game.cli.bankroll import run
    else:
        from game.cli.play import run
    return run(options)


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
