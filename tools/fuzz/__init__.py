"""Random bad input for the game: `python -m tools.fuzz KIND COUNT [--seed N]`.

A kind is a module of this package, named in `KINDS`, with one generator:

    def trials(folder: Path, random: Random) -> Generator[str, None, None]

It runs for ever in an empty scratch folder. It yields a description of each input and then tries it, and any
exception that escapes is a fault.
"""

KINDS = ("saves", "console", "monkey")
