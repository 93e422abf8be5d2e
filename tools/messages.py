"""Write the template for translators: every message in the game, with where it is used."""

import argparse
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from game.paths import ROOT

SOURCE = ROOT / "game"


def extract() -> Catalog:
    """Collect the messages that the source gives to `game.i18n`."""
    catalogue = Catalog(project="Velvet Blackjack")
    found = extract_from_dir(
        SOURCE,
        keywords={"tr": (1,), "tr_plural": (1, 2), "tr_context": ((1, "c"), 2), "translatable": (1,)},
    )
    for file, line, message, _, context in found:
        catalogue.add(message, locations=[(f"game/{file}", line)], context=context)
    return catalogue


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.messages", description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=ROOT / "build" / "messages.pot")
    path = parser.parse_args().file
    catalogue = extract()
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue)
    print(f"{len(catalogue):,} messages are in {path}")


if __name__ == "__main__":
    main()
