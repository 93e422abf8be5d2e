"""Where the download's programs begin."""

import io
import multiprocessing
import sys
from contextlib import redirect_stderr

from game import cli


def main() -> int:
    multiprocessing.freeze_support()  # The simulator's workers are this same program, and stop here.
    if sys.stderr is not None:
        return cli.main()
    # Opened from its icon, the game has nowhere to print why it could not start.
    with redirect_stderr(io.StringIO()) as errors:
        status = cli.main()
    if status not in (0, cli.CRASHED) and errors.getvalue():  # A crash shows a box of its own.
        from game.ui.launch import show_error

        show_error(errors.getvalue().splitlines()[-1].removeprefix("error: "))
    return status


if __name__ == "__main__":
    sys.exit(main())
