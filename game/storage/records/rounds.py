"""Entering rounds, so that each counts exactly once."""

import hashlib
from sqlite3 import Connection

import msgspec
from msgspec import Struct, structs

from game.engine.enums import DEALER, Place
from game.engine.rules import CUSTOM
from game.modes.shift import SHIFT_ROUNDS, ends_shift
from game.session.round_log import RoundLog, Step
from game.session.saved_game import Unranked
from game.storage.records import achievements
from game.storage.records.achievements import Feat
from game.storage.records.history import LOST_LOG
from game.storage.records.rows import select


class Play(Struct, frozen=True):
    """One person's part in a round."""

    profile: int
    name: str
    seat: Place
    start: int  # The chips, or the bank, that the game began with.
    bet: int
    net: int
    blackjack: bool
    feats: tuple[Feat, ...]
    is_gift: bool  # Paid by a dealer who walked away, so it counts on no board.


class RoundEntry(Struct, frozen=True):
    game: str
    number: int
    table: str
    played_at: int  # Unix time.
    finished: bool  # If not, the round was abandoned and stands as lost until it is finished.
    log: RoundLog
    plays: tuple[Play, ...]
    ranked: bool  # If not, it is only for the history, the statistics and the mistakes.

    def ranks(self, play: Play) -> bool:
        return self.ranked and not play.is_gift


def furthest_step(db: Connection, game: str) -> int:
    found = select(db, tuple[int], "SELECT step FROM furthest WHERE game = ?", (game,))
    return found[0][0] if found else 0


def mark_step(db: Connection, game: str, step: int) -> None:
    db.execute("INSERT OR REPLACE INTO furthest VALUES (?, ?)", (game, max(step, furthest_step(db, game))))


def new_seed(db: Connection, game: str) -> int | None:
    """The seed that a game is to go on with, since a branch of it may have shown its cards."""
    found = select(db, tuple[int], "SELECT seed FROM new_seeds WHERE game = ?", (game,))
    return found[0][0] if found else None


def keep_new_seed(db: Connection, game: str, seed: int) -> None:
    db.execute("INSERT OR REPLACE INTO new_seeds VALUES (?, ?)", (game, seed))


def unranked_reason(db: Connection, game: str) -> Unranked | None:
    found = select(db, tuple[Unranked], "SELECT reason FROM unranked WHERE game = ?", (game,))
    return found[0][0] if found else None


def mark_unranked(db: Connection, game: str, reason: Unranked, open_round: RoundEntry | None = None) -> None:
    if open_round:
        enter(db, open_round)
    db.execute("INSERT OR IGNORE INTO unranked VALUES (?, ?)", (game, reason))


def would_count(db: Connection, entry: RoundEntry) -> bool:
    if _is_replay(db, entry):
        return False
    return not _profile_ids(db).isdisjoint(play.profile for play in entry.plays)


def enter(db: Connection, entry: RoundEntry) -> list[tuple[str, str]]:
    """Count a round unless it has counted already. Returns (name, key) of each new achievement."""
    if unranked_reason(db, entry.game):
        entry = structs.replace(entry, ranked=False)
    if not would_count(db, entry):
        return []
    known = _profile_ids(db)
    plays = [play for play in entry.plays if play.profile in known]
    abandoned = db.execute(
        "SELECT id FROM rounds WHERE game = ? AND number = ?", (entry.game, entry.number)
    ).fetchone()
    if abandoned:
        _withdraw(db, entry, abandoned[0], known)

    log = msgspec.json.encode(entry.log).decode()
    round_id = db.execute(
        "INSERT INTO rounds VALUES (NULL, ?, ?, ?, ?, ?)",
        (entry.game, entry.number, entry.played_at, entry.finished, log),
    ).lastrowid
    assert round_id is not None
    for play in plays:
        _enter_play(db, entry, play, round_id)
    return [
        (play.name, key)
        for play in filter(entry.ranks, plays)
        for key in achievements.advance(db, play.profile, play.feats, entry.played_at)
    ]


def enter_at(db: Connection, entry: RoundEntry, step: int) -> list[tuple[str, str]]:
    """Like `enter`, for a round that has brought its game to that step."""
    mark_step(db, entry.game, step)
    return enter(db, entry)


def _is_replay(db: Connection, entry: RoundEntry) -> bool:
    """Whether that round has been finished already, or was abandoned and would rank for other bets."""
    found = db.execute(
        "SELECT finished, log FROM rounds WHERE game = ? AND number = ?", (entry.game, entry.number)
    ).fetchone()
    if found is None:
        return False
    finished, log = found
    if finished or log == LOST_LOG:
        return bool(finished)
    return entry.ranked and msgspec.json.decode(str(log), type=RoundLog).bets != entry.log.bets


def _profile_ids(db: Connection) -> set[int]:
    return {id for (id,) in db.execute("SELECT id FROM profiles")}


def _enter_play(db: Connection, entry: RoundEntry, play: Play, round_id: int) -> None:
    steps = [step for step in entry.log.steps if step.seat in entry.log.places_of(play.seat)]
    grades = [step.grade for step in steps if step.grade]
    unaided = [grade for grade in grades if not grade.advised]
    db.execute(
        "INSERT OR REPLACE INTO plays VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            *(play.profile, round_id, entry.table, play.seat, play.bet, play.net, play.blackjack),
            len(grades),
            sum(grade.cost for grade in grades),
            len(unaided),
            sum(grade.cost / grade.stake for grade in unaided),
            entry.ranks(play),
            _keep_custom_rules(db, entry),
        ),
    )
    _enter_mistakes(db, play.profile, round_id, steps)
    if not entry.ranks(play):
        return
    db.execute(
        "INSERT OR IGNORE INTO totals (profile, game, table_name, dealing, start, peak)"
        " VALUES (?, ?, ?, ?, ?, ?)",
        (play.profile, entry.game, entry.table, play.seat is DEALER, play.start, play.start),
    )
    _add_to_totals(db, play.profile, entry.game, round_id, 1)
    if entry.finished:
        # From the rounds that counted, so chips that were bought or won twice raise no peak.
        db.execute(
            "UPDATE totals SET peak = max(peak, start + net) WHERE profile = ? AND game = ?",
            (play.profile, entry.game),
        )
        if play.seat is DEALER and ends_shift(entry.number):
            _enter_shift(db, play.profile, entry)


def _keep_custom_rules(db: Connection, entry: RoundEntry) -> str | None:
    """Returns the key under which a custom table's rules, and so its edge, are found."""
    if entry.table != CUSTOM:
        return None
    rules = msgspec.json.encode(entry.log.rules)
    key = hashlib.sha256(rules).hexdigest()[:16]
    db.execute("INSERT OR IGNORE INTO custom_rules VALUES (?, ?)", (key, rules.decode()))
    return key


def _enter_mistakes(db: Connection, profile: int, round_id: int, steps: list[Step]) -> None:
    for place, step in enumerate(steps):
        if not step.grade:
            continue
        situation = msgspec.json.encode(step.grade.situation).decode()
        for standard, lapse in step.grade.lapses.items():
            db.execute(
                "INSERT OR REPLACE INTO mistakes VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                (profile, standard, situation, step.action, lapse.better, round_id, place, lapse.cost),
            )


def _enter_shift(db: Connection, profile: int, entry: RoundEntry) -> None:
    rounds, net = db.execute(
        "SELECT count(*), sum(net) FROM rounds CROSS JOIN plays ON profile = ? AND round = id"
        " WHERE game = ? AND number > ? AND number <= ?",
        (profile, entry.game, entry.number - SHIFT_ROUNDS, entry.number),
    ).fetchone()
    if rounds == SHIFT_ROUNDS:
        db.execute(
            "INSERT OR IGNORE INTO shifts VALUES (?, ?, ?, ?, ?)",
            (profile, entry.game, entry.number // SHIFT_ROUNDS, entry.table, net),
        )


def _withdraw(db: Connection, entry: RoundEntry, round_id: int, profiles: set[int]) -> None:
    """Make way for the same round played further. Only ranked play takes its loss off the boards."""
    for profile in profiles:
        if entry.ranked:
            _add_to_totals(db, profile, entry.game, round_id, -1)
        db.execute("DELETE FROM plays WHERE profile = ? AND round = ?", (profile, round_id))
        db.execute("DELETE FROM mistakes WHERE profile = ? AND round = ?", (profile, round_id))
    db.execute("DELETE FROM rounds WHERE id = ?", (round_id,))


def _add_to_totals(db: Connection, profile: int, game: str, round_id: int, sign: int) -> None:
    """The boards read these sums, one row a game, so they stay quick however many rounds there are."""
    for play in select(
        db,
        tuple[int, int, int, int, float],
        "SELECT net, blackjack, decisions, unaided, regret FROM plays"
        " WHERE profile = ? AND round = ? AND ranked",
        (profile, round_id),
    ):
        db.execute(
            "UPDATE totals SET rounds = rounds + ?, net = net + ?, blackjacks = blackjacks + ?,"
            " decisions = decisions + ?, unaided = unaided + ?,"
            " regret = regret + ? WHERE profile = ? AND game = ?",
            (sign, *(sign * figure for figure in play), profile, game),
        )
