"""Putting sound records in the place of damaged ones."""

import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing
from itertools import count
from pathlib import Path
from sqlite3 import Connection

import msgspec

from game.engine.enums import DEALER
from game.engine.money import DOLLAR
from game.engine.names import DEFAULT_NAME
from game.engine.rules import TABLES
from game.i18n import tr
from game.session.round_log import RoundLog
from game.storage import files
from game.storage.records import profiles
from game.storage.records.history import LOST_LOG
from game.storage.records.salvage import Losses, carry_over

_Change = Callable[[Connection], object]


def repair(path: Path, essentials: Iterable[_Change], *, afresh: bool = False) -> list[str]:
    """Returns what to tell the player. Raises OSError if it has to be tried again later.

    The damaged file stays in place until the new one is whole, so a kill loses nothing.
    """
    with files.scrap_beside(path) as scrap:
        data = path.read_bytes()
        try:
            with closing(sqlite3.connect(scrap)) as db, db:
                db.execute("PRAGMA journal_mode = MEMORY")
                losses = _rebuild(b"" if afresh else data, db, essentials)
        except sqlite3.OperationalError as error:
            raise OSError(f"{path.name}: {error}") from error
        if path.read_bytes() != data:
            raise OSError(tr("another copy is using {file}", file=path.name))
        kept = files.kept_name(path)
        files.write_whole(kept, data)
        journal = path.with_name(f"{path.name}-journal")
        if files.is_there(journal):
            files.move(journal, kept.with_name(f"{kept.name}-journal"))
        files.move(scrap, path)
    set_aside = tr("{file} is damaged; it was set aside as {kept}", file=path.name, kept=kept.name)
    return [set_aside, _in_words(losses)]


def _rebuild(data: bytes, db: Connection, essentials: Iterable[_Change]) -> Losses:
    losses = carry_over(data, db)
    for essential in essentials:
        essential(db)
    if "profiles" in losses.tables:
        _restore_profiles(db)
    if "totals" in losses.tables:
        _restore_totals(db)
    return losses


def _restore_profiles(db: Connection) -> None:
    """Records are no use without their profile, so it is made again under the name in its latest round."""
    places = {place for (place,) in db.execute("SELECT place FROM profiles")}
    free_places = (place for place in count(1) if place not in places)
    for id in profiles.owners_without_profile(db):
        name = profiles.free_name(db, id, _latest_name(db, id) or DEFAULT_NAME)
        db.execute(
            "INSERT INTO profiles VALUES (?, ?, ?, ?)", (id, name, profiles.AVATARS[-1], next(free_places))
        )


def _latest_name(db: Connection, profile: int) -> str | None:
    found = db.execute(
        "SELECT seat, log FROM plays JOIN rounds ON id = round WHERE profile = ? AND log != ?"
        " ORDER BY round DESC",
        (profile, LOST_LOG),
    ).fetchone()
    if found is None:
        return None
    seat, log = found[0], msgspec.json.decode(found[1], type=RoundLog)
    return log.dealer if seat == DEALER else log.seats[seat].name


def _restore_totals(db: Connection) -> None:
    """The boards' sums follow from the ranked plays, all of which were at preset tables."""
    for table, rules in TABLES.items():
        db.execute(
            "INSERT OR IGNORE INTO totals SELECT profile, game, :table, dealing, start, count(*), sum(net),"
            " start + max(0, max(finished * so_far)), sum(blackjack), sum(decisions), sum(unaided),"
            " sum(regret) FROM (SELECT *, seat = :dealer AS dealing,"
            " CASE seat WHEN :dealer THEN :bank ELSE :chips END AS start,"
            " sum(net) OVER (PARTITION BY profile, game ORDER BY number) AS so_far"
            " FROM plays JOIN rounds ON id = round WHERE ranked AND table_name = :table AND game != '')"
            " GROUP BY profile, game",
            {"table": table, "dealer": DEALER, "bank": rules.start_bank, "chips": rules.start_chips * DOLLAR},
        )


def _in_words(losses: Losses) -> str:
    if not losses.rounds and "rounds" in losses.tables:
        return tr("no round could be read from the damaged records")
    others = f"{losses.others_lost:,}"
    return tr(
        "the records are repaired (rounds lost: {lost:,} of {rounds:,}; other entries lost: {others})",
        lost=losses.rounds_lost,
        rounds=losses.rounds,
        others=tr("{count} or more", count=others) if losses.may_be_more else others,
    )
