"""Write the template for translators: every message in the game, with where it is used."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from game.modes.night.content import Room, content
from game.paths import ROOT

SOURCE = ROOT / "game"


def extract() -> Catalog:
    """Collect the messages that the source gives to `game.i18n`, and those of the night's content."""
    catalogue = Catalog(project="Velvet Blackjack")
    found = extract_from_dir(
        SOURCE,
        keywords={"tr": (1,), "tr_plural": (1, 2), "tr_context": ((1, "c"), 2), "translatable": (1,)},
    )
    for file, line, message, _, context in found:
        catalogue.add(message, locations=[(f"game/{file}", line)], context=context)
    for charm in content().charms.values():
        for message in (charm.name, charm.text):
            catalogue.add(message, locations=[("assets/night/charms.json", 0)], auto_comments=[charm.id])
    for room in content().rooms.values():
        for message in _words_of(room):
            catalogue.add(message, locations=[("assets/night/rooms.json", 0)], auto_comments=[room.id])
    return catalogue


def _words_of(room: Room) -> Iterator[str]:
    yield from (room.name, room.twist)
    if boss := room.boss:
        yield from (boss.name, boss.greeting, *boss.on_sound, *boss.on_slip, boss.beaten, boss.victor)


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
