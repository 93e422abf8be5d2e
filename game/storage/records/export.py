"""A history as a CSV file that spreadsheets open properly."""

import codecs
import csv
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from game.engine.enums import DEALER
from game.engine.errors import Refused
from game.i18n import tr
from game.storage import files
from game.storage.records.history import PastRound

COLUMNS = (
    *("Time", "Name", "Table", "Role", "Round", "Bet", "Cards", "Dealer's cards"),
    *("Plays", "Result", "Net", "Decisions", "Best decisions", "Value lost", "Ranked"),
)


def write_csv(folder: Path, name: str, rounds: Iterable[PastRound]) -> Path:
    """Always a new file, as the last one may be open or edited."""
    stem = "-".join(["history", *re.findall(r"\w+", name)])
    path = files.unused_name(folder / f"{stem}.csv")
    try:
        # Without the BOM, Excel reads the file in the system's old code page.
        with files.replacing(path) as file:
            writer = csv.writer(codecs.getwriter("utf-8-sig")(file))
            writer.writerow(COLUMNS)
            writer.writerows(_row(name, past) for past in rounds)
    except (OSError, UnicodeError) as error:
        raise Refused(tr("cannot write {file}: {cause}", file=path.name, cause=files.reason(error))) from None
    return path


def _row(name: str, past: PastRound) -> tuple[object, ...]:
    return (
        f"{past.played_at:%Y-%m-%d %H:%M:%S}",
        _as_text(name),
        _as_text(past.log.table_name or past.table),
        "dealer" if past.seat is DEALER else "player",
        past.number,
        _amount(past.bet),
        " / ".join(" ".join(hand.cards) for hand in past.hands),
        " ".join(past.dealer_cards),
        " ".join(_plays(past)),
        ", ".join(past.results) if past.finished else "abandoned",
        _amount(past.net),
        past.decisions,
        past.best_decisions,
        _amount(past.value_lost),
        "yes" if past.ranked else "no",
    )


def _plays(past: PastRound) -> Iterator[str]:
    for step in past.log.steps:
        if step.swap and step.seat in (past.seat, DEALER):
            given_up, card = step.swap
            yield f"{'swap' if step.seat == past.seat else 'swap-up'}:{given_up}>{card}"
        elif step.action and step.seat in past.log.places_of(past.seat):
            yield step.action


def _as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from taking a name for a formula, a number or a date.

    Where the list separator is a semicolon, one inside a name would start a new cell.
    """
    return re.sub(r"(^|;\s*+)(?![^\W\d_]|$)", r"\1'", name)


def _amount(cents: float) -> str:
    return f"{cents / 100:.2f}"
