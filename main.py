import sys

from game.cli import main

if __name__ == "__main__":
    if getattr(sys, "frozen", False):  # Only a packaged program needs this, and it is slow to import.
        from multiprocessing import freeze_support

        freeze_support()  # The simulators' processes start here too.
    raise SystemExit(main())
