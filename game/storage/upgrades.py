"""Each step from one version of a stored format to the next.

A step works on plain JSON or SQL and spells out its own values, so later code cannot change what it does.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import takewhile
from sqlite3 import Connection
from typing import Any

import msgspec

from game.engine.cards import score
from game.engine.rules import CUSTOM, Rules, table_id
from game.storage.formats import Upgrade
from game.storage.night_upgrade import upgrade_night

# The records of version 1.
FIRST_SCHEMA = (
    "CREATE TABLE profiles (id INTEGER PRIMARY KEY, name TEXT NOT NULL, avatar INTEGER NOT NULL,"
    " place INTEGER NOT NULL)",
    "CREATE TABLE departed (id INTEGER PRIMARY KEY)",
    "CREATE TABLE unranked (game TEXT PRIMARY KEY, reason TEXT NOT NULL) WITHOUT ROWID",
    "CREATE TABLE rounds (id INTEGER PRIMARY KEY, game TEXT NOT NULL, number INTEGER NOT NULL,"
    " played_at INTEGER NOT NULL, finished INTEGER NOT NULL, story TEXT NOT NULL, UNIQUE (game, number))",
    "CREATE TABLE plays (profile INTEGER, round INTEGER, table_name TEXT, seat INTEGER, bet INTEGER,"
    " net INTEGER, blackjack INTEGER, decisions INTEGER, best INTEGER, lost REAL, unaided INTEGER,"
    " regret REAL, PRIMARY KEY (profile, round)) WITHOUT ROWID",
    "CREATE TABLE mistakes (profile INTEGER, situation TEXT, action TEXT, best TEXT, round INTEGER,"
    " place INTEGER, cost REAL, PRIMARY KEY (profile, situation, action, best, round, place)) WITHOUT ROWID",
    "CREATE TABLE totals (profile INTEGER, game TEXT, table_name TEXT, dealing INTEGER, start INTEGER,"
    " rounds INTEGER DEFAULT 0, net INTEGER DEFAULT 0, peak INTEGER, blackjacks INTEGER DEFAULT 0,"
    " decisions INTEGER DEFAULT 0, best INTEGER DEFAULT 0, lost REAL DEFAULT 0, unaided INTEGER DEFAULT 0,"
    " regret REAL DEFAULT 0, PRIMARY KEY (profile, game)) WITHOUT ROWID",
    "CREATE TABLE shifts (profile INTEGER, game TEXT, number INTEGER, table_name TEXT, net INTEGER,"
    " PRIMARY KEY (profile, game, number)) WITHOUT ROWID",
    "CREATE TABLE achievements (profile INTEGER, key TEXT, earned_at INTEGER, PRIMARY KEY (profile,"
    " key)) WITHOUT ROWID",
    "CREATE TABLE edges (table_name TEXT PRIMARY KEY, edge REAL NOT NULL) WITHOUT ROWID",
)

# Version 1 stored English sentences, and -1 for the dealer's place. Version 2 stores codes.

_UNRANKED_1 = {"the seed was chosen": "chosen_seed", "the rules are custom": "custom_rules"}
_SITUATION_1 = re.compile(
    r"(Hard|Soft|Pair|Dealing on hard|Dealing on soft) (?:of )?(\d+|ace)s?(?: against (\d+|ace))?"
)
# Version 1 graded only exactly. The cards left seldom put the chart's play further behind than this share
# of the stake, so the other standards give a smaller loss the benefit of the doubt.
_PERHAPS_CHARTED = 0.05
# Version 1 counted no steps. These numbers put its moments in the order of play.
_STEPS_A_ROUND_1, _STEPS_TO_SETTLE_1 = 1000, 900
_TABLES_CHANGED_IN_2 = ("plays", "mistakes", "totals")
_TABLES_NEW_IN_2 = (
    "CREATE TABLE plays (profile INTEGER, round INTEGER, table_name TEXT, seat INTEGER, bet INTEGER,"
    " net INTEGER, blackjack INTEGER, decisions INTEGER, lost REAL, unaided INTEGER, regret REAL,"
    " ranked INTEGER DEFAULT 1, custom TEXT, PRIMARY KEY (profile, round)) WITHOUT ROWID",
    "CREATE TABLE mistakes (profile INTEGER, standard TEXT, situation TEXT, action TEXT, best TEXT,"
    " round INTEGER, place INTEGER, cost REAL,"
    " PRIMARY KEY (profile, standard, situation, action, best, round, place)) WITHOUT ROWID",
    "CREATE TABLE totals (profile INTEGER, game TEXT, table_name TEXT, dealing INTEGER, start INTEGER,"
    " rounds INTEGER DEFAULT 0, net INTEGER DEFAULT 0, peak INTEGER, blackjacks INTEGER DEFAULT 0,"
    " decisions INTEGER DEFAULT 0, unaided INTEGER DEFAULT 0, regret REAL DEFAULT 0,"
    " PRIMARY KEY (profile, game)) WITHOUT ROWID",
    "CREATE TABLE furthest (game TEXT PRIMARY KEY, step INTEGER NOT NULL) WITHOUT ROWID",
    "CREATE TABLE new_seeds (game TEXT PRIMARY KEY, seed INTEGER NOT NULL) WITHOUT ROWID",
    "CREATE TABLE custom_rules (key TEXT PRIMARY KEY, rules TEXT NOT NULL) WITHOUT ROWID",
    "CREATE TABLE indices (rules TEXT PRIMARY KEY, plays TEXT NOT NULL)",
    "CREATE TABLE drill_cells (profile INTEGER, rules TEXT, kind TEXT, situation TEXT, strength REAL,"
    " asked_at INTEGER, PRIMARY KEY (profile, rules, kind, situation)) WITHOUT ROWID",
    "CREATE TABLE drill_bests (profile INTEGER, rules TEXT, contest TEXT, best REAL,"
    " PRIMARY KEY (profile, rules, contest)) WITHOUT ROWID",
    "CREATE TABLE feats (profile INTEGER, key TEXT, best INTEGER, PRIMARY KEY (profile, key)) WITHOUT ROWID",
    "CREATE TABLE nights (id INTEGER PRIMARY KEY, game TEXT NOT NULL UNIQUE, profile INTEGER, tier TEXT,"
    " version INTEGER, seed INTEGER, first INTEGER, fresh INTEGER, daily INTEGER, day TEXT, step INTEGER,"
    " stage TEXT, room INTEGER, score INTEGER, charms TEXT, hands INTEGER, decisions INTEGER, slips INTEGER,"
    " top_multiplier INTEGER DEFAULT 0, top_hand INTEGER DEFAULT 0)",
    "CREATE TABLE charms (profile INTEGER, charm TEXT, game TEXT, held INTEGER,"
    " PRIMARY KEY (profile, charm, game)) WITHOUT ROWID",
)


def _save_to_2(save: dict[str, Any]) -> None:
    state = save["state"]
    dealing = state["dealer"]["name"] is not None
    if save["unranked"] is not None:
        save["unranked"] = _unranked_code(save["unranked"])
    save["setup"] = {
        # Version 1 knew a table by its rules alone.
        "table": table_id(CUSTOM, msgspec.convert(state["rules"], Rules)),
        "rules": state["rules"],
        "role": "dealer" if dealing else "player",
        "seats": [
            {"type": "bot", "kind": seat["bot"]}
            if seat.get("bot")
            else {"type": "human", "name": seat["name"]}
            for seat in state["seats"]
        ],
        "seed": state["shoe"]["seed"] if save["unranked"] == "chosen_seed" else None,
    }
    for tally in (*save["totals"], *save["shift"]):
        marks = {key: tally.pop(key) for key in ("best_decisions", "best_run", "value_lost") if key in tally}
        tally["marks"] = dict.fromkeys(("chart", "indices", "exact"), marks)
    for key in ("profiles", "totals", "shift"):
        save[key] = {"seats": save[key][:-1], "dealer": save[key][-1]}
    shift = save.pop("shift")
    save["mode"] = {"kind": "shift", "tallies": shift} if dealing else {"kind": "open"}
    state["promised_blackjack"] = [_place(seat) for seat in state.get("promised_blackjack", [])]
    _steps_to_2(save["steps"])
    is_open = state["phase"] in ("insurance", "playing", "dealer")
    in_round = 2 * len(save["steps"]) + save["hinted"] if is_open else _STEPS_TO_SETTLE_1
    save["step"] = _STEPS_A_ROUND_1 * state["round"] + in_round + state["cashed_out"]


def _records_to_2(db: Connection) -> None:
    db.execute("ALTER TABLE rounds RENAME COLUMN story TO log")
    for (id,) in db.execute("SELECT id FROM rounds").fetchall():
        [(text,)] = db.execute("SELECT log FROM rounds WHERE id = ?", (id,))
        log = msgspec.json.decode(text)
        _steps_to_2(log[3])
        db.execute("UPDATE rounds SET log = ? WHERE id = ?", (msgspec.json.encode(log).decode(), id))
    for game, sentence in db.execute("SELECT game, reason FROM unranked").fetchall():
        db.execute("UPDATE unranked SET reason = ? WHERE game = ?", (_unranked_code(sentence), game))
    db.execute("UPDATE plays SET seat = 'dealer' WHERE seat = -1")
    _schema_to_2(db)
    _feats_from_history(db)


def tried_story(text: str) -> str:
    """One log of version 1 as the step leaves it. Raises wherever the step would raise for it."""
    log = msgspec.json.decode(text)
    _steps_to_2(log[3])
    upgraded = msgspec.json.encode(log).decode()
    list(_feats_of_game([(1, place, 0, upgraded) for place in ("dealer", *range(len(log[2])))], 0))
    return upgraded


def _schema_to_2(db: Connection) -> None:
    for table in _TABLES_CHANGED_IN_2:
        db.execute(f"ALTER TABLE {table} RENAME TO old_{table}")
    for statement in _TABLES_NEW_IN_2:
        db.execute(statement)
    for table in ("plays", "totals"):
        columns = ", ".join(_columns(db, table) & _columns(db, f"old_{table}"))
        db.execute(f"INSERT INTO {table} ({columns}) SELECT {columns} FROM old_{table}")
    db.execute(
        "INSERT INTO furthest SELECT game, max(? * number + ? * finished) FROM rounds GROUP BY game",
        (_STEPS_A_ROUND_1, _STEPS_TO_SETTLE_1),
    )
    db.executemany("INSERT INTO mistakes VALUES (?, ?, ?, ?, ?, ?, ?, ?)", _mistakes_by_standard(db))
    for table in _TABLES_CHANGED_IN_2:
        db.execute(f"DROP TABLE old_{table}")


def _columns(db: Connection, table: str) -> set[str]:
    return {column[1] for column in db.execute(f"PRAGMA table_info({table})")}


def _mistakes_by_standard(db: Connection) -> Iterator[tuple[object, ...]]:
    plays = db.execute("SELECT profile, round, seat, log FROM plays JOIN rounds ON id = round WHERE lost > 0")
    for profile, round, seat, log in plays:
        steps = [step for step in msgspec.json.decode(log)[3] if step[1] == seat]
        for place, step in enumerate(steps):
            if len(step) > 5 and step[5]:
                situation = msgspec.json.encode(step[5][0]).decode()
                for standard, (better, cost) in step[5][5].items():
                    yield profile, standard, situation, step[4], better, round, place, cost


def _feats_from_history(db: Connection) -> None:
    """Work out how near each profile has come to the achievements."""
    games = db.execute("SELECT profile, game, start, peak, dealing FROM totals").fetchall()
    for profile, game, start, peak, dealing in games:
        rounds = db.execute(
            "SELECT number, seat, net, log FROM rounds CROSS JOIN plays ON profile = ? AND round = id"
            " WHERE game = ? AND finished ORDER BY number",
            (profile, game),
        )
        best = {} if dealing else {"high-roller": peak // 100}
        for key, count in _feats_of_game(rounds, start):
            best[key] = max(count, best.get(key, 0))
        db.executemany(
            "INSERT INTO feats VALUES (?, ?, ?) ON CONFLICT (profile, key)"
            " DO UPDATE SET best = max(best, excluded.best)",
            [(profile, key, count) for key, count in best.items()],
        )


def _feats_of_game(rounds: Iterable[tuple[int, Any, int, str]], chips: int) -> Iterator[tuple[str, int]]:
    streak = best_run = shift_net = 0
    for played, (number, place, net, log) in enumerate(rounds, 1):
        _, _, seats, steps = msgspec.json.decode(log)
        streak = 0 if net < 0 else streak + (net > 0)
        for step in steps:
            if step[1] == place and len(step) > 5 and step[5]:
                _, _, cost, _, advised, _ = step[5]
                best_run = 0 if cost else best_run + (not advised)
        yield from (("streak-5", streak), ("streak-10", streak), ("marathon", played))
        yield "fifty-best", best_run
        if place == "dealer":
            in_shift = (number - 1) % 20 + 1
            shift_net = net if in_shift == 1 else shift_net + net
            yield "good-shift", in_shift if shift_net > 0 else 0
        else:
            hands = seats[place][2]
            yield from _feats_of_hands(hands)
            staked = sum(stake for _, stake, _, _ in hands)
            yield "all-in", staked // 100 if net > 0 and chips - staked < 500 else 0
        chips += net


def _feats_of_hands(hands: list[list[Any]]) -> Iterator[tuple[str, int]]:
    for cards, *_ in hands:
        yield "five-card-21", len(cards) if score(cards)[0] == 21 else 0
        yield "three-sevens", len(list(takewhile(lambda card: card[0] == "7", cards)))
    yield "split", int(len(hands) > 1 and any(result == "win" for _, _, result, _ in hands))


def _steps_to_2(steps: list[list[Any]]) -> None:
    for step in steps:
        step[1] = _place(step[1])
        if len(step) > 5 and step[5]:
            sentence, best, cost, stake, _ = step[5]
            step[5][0] = _situation(sentence)
            step[5].append(dict.fromkeys(_faulted_by(step, cost / max(stake, 1)), (best, cost)))


def _faulted_by(step: list[Any], share_lost: float) -> tuple[str, ...]:
    if not share_lost:
        return ()
    place, action = step[1], step[4]
    may_be_charted = action == "decline" or (action != "insure" and share_lost <= _PERHAPS_CHARTED)
    return ("exact",) if may_be_charted and place != "dealer" else ("chart", "indices", "exact")


def _place(seat: int) -> int | str:
    return "dealer" if seat == -1 else seat


def _unranked_code(sentence: str) -> str:
    return _UNRANKED_1.get(sentence, "game_master")


@cache
def _situation(sentence: str) -> tuple[str, int, int]:
    if sentence == "Insurance":
        return "insurance", 0, 0
    match = _SITUATION_1.fullmatch(sentence)
    if match is None:
        raise ValueError(f"{sentence[:40]!r} is no situation")
    total, up = (1 if word == "ace" else int(word) for word in match.groups("0")[1:])
    return match[1].lower().replace("dealing on ", "dealer_"), total, up


# Before save 3, tables 2 and records 3, a surrender with no hole card was always early.


def _save_to_3(save: dict[str, Any]) -> None:
    # A night's rules are those of its present room, which so ends as it began.
    _keep_surrender_early(save["state"]["rules"])
    _keep_surrender_early(save["setup"]["rules"])
    _log_round(save["state"], save["steps"])
    if save["mode"]["kind"] == "night":
        upgrade_night(save["mode"], save["state"])


def _log_round(state: dict[str, Any], steps: list[list[Any]]) -> None:
    """Since swaps, the hands no longer tell how their round went, so the state says what the steps do."""
    if not state["dealer"].get("cards"):
        return
    state["decisions"] = [
        {"turn": None if step[1] == "dealer" else step[1], "hand": step[2], "move": step[4]}
        for step in steps
        if step[0] == "act"
    ]
    for index, seat in enumerate(state["seats"]):
        seat["dealt"] = []
        for kind, place, _, cards, *_ in steps:
            if place == index and kind in ("deal", "draw"):
                seat["dealt"] += cards if kind == "deal" else cards[-1:]
        hands = seat.get("hands", [])
        for hand in hands:
            hand["split_ace"] = len(hands) > 1 and hand["cards"][0].startswith("A")


def _tables_to_2(kept: dict[str, Any]) -> None:
    for table in kept["tables"]:
        _keep_surrender_early(table["rules"])


def _records_to_3(db: Connection) -> None:
    _keep_surrender_early_in_records(db)
    _counting_to_3(db)
    _nights_to_3(db)
    db.execute(
        "CREATE TABLE hustles (id INTEGER PRIMARY KEY, game TEXT NOT NULL UNIQUE, profile INTEGER,"
        " version INTEGER, seed INTEGER, first INTEGER, fresh INTEGER, daily INTEGER, day TEXT, step INTEGER,"
        " may_go_on INTEGER, stage TEXT, shift INTEGER, cleared INTEGER, score INTEGER, perks TEXT,"
        " swaps INTEGER, times_caught INTEGER, best_round INTEGER,"
        " earned TEXT DEFAULT '')"
    )
    db.execute(
        "CREATE TABLE plans (profile INTEGER, rules TEXT, system TEXT, plan TEXT, changed_at REAL,"
        " PRIMARY KEY (profile, rules, system))"
    )
    db.execute(
        "CREATE TABLE sittings (id INTEGER PRIMARY KEY, profile INTEGER, once TEXT, skill TEXT, system TEXT,"
        " asked INTEGER, correct INTEGER, seconds REAL, level TEXT, parts TEXT, ended_at INTEGER,"
        " UNIQUE (profile, once))"
    )


def _counting_to_3(db: Connection) -> None:
    db.execute("DROP TABLE indices")  # A cache, whose plays and worths are now derived differently.
    db.execute(
        "CREATE TABLE indices (rules TEXT, system TEXT, plays TEXT NOT NULL, PRIMARY KEY (rules, system))"
    )
    db.execute("CREATE TABLE systems (profile INTEGER PRIMARY KEY, system TEXT, own TEXT) WITHOUT ROWID")
    db.execute(
        "CREATE TABLE index_choices (profile INTEGER, rules TEXT, system TEXT, choice TEXT,"
        " PRIMARY KEY (profile, rules, system)) WITHOUT ROWID"
    )


def _nights_to_3(db: Connection) -> None:
    """An old night plays on unranked, so its row stays as it is."""
    db.execute("ALTER TABLE nights ADD COLUMN character TEXT DEFAULT 'drifter'")
    for column in ("rung", "cleared", "reads", "swaps", "may_go_on"):
        db.execute(f"ALTER TABLE nights ADD COLUMN {column} INTEGER DEFAULT 0")
    db.execute("UPDATE nights SET cleared = room - (stage IN ('table', 'lost'))")
    db.execute(
        "CREATE TABLE marks (code TEXT, bot TEXT, score INTEGER, room INTEGER, cleared INTEGER, stage TEXT,"
        " charms TEXT, PRIMARY KEY (code, bot)) WITHOUT ROWID"
    )
    # A multiplier that had no ceiling says nothing of how near White Heat now is.
    db.execute("DELETE FROM feats WHERE key = 'night-multiplier'")


def _keep_surrender_early(rules: dict[str, Any]) -> None:
    if rules.get("hole_card") == "none" and rules.get("surrender"):
        rules["early_surrender"] = "all"


def _keep_surrender_early_in_records(db: Connection) -> None:
    """A custom table keeps its key and its stored edge, which was that of early surrender."""
    no_hole, surrender = '"hole_card":"none"', '"surrender":true'
    # The text is changed where it lies, which is quick and passes over any row that cannot be read.
    for table, column in (("rounds", "log"), ("custom_rules", "rules")):
        db.execute(
            f"UPDATE {table} SET {column} = replace({column}, ?, ?)"
            f" WHERE instr({column}, ?) AND instr({column}, ?)",
            (no_hole, f'{no_hole},"early_surrender":"all"', no_hole, surrender),
        )
    # Drills are found by the very text of their rules, whose keys are in order.
    for table in ("drill_cells", "drill_bests"):
        found = db.execute(
            f"SELECT DISTINCT CAST(rules AS BLOB) FROM {table} WHERE instr(rules, ?)", (no_hole,)
        )
        for (old,) in found.fetchall():
            with suppress(msgspec.DecodeError, UnicodeDecodeError):
                rules = msgspec.json.decode(old, type=dict[str, Any])
                _keep_surrender_early(rules)
                new = msgspec.json.encode(rules, order="sorted")
                db.execute(f"UPDATE {table} SET rules = ? WHERE rules = ?", (new.decode(), old.decode()))


SAVE: tuple[Upgrade, ...] = (_save_to_2, _save_to_3)
SETTINGS: tuple[Upgrade, ...] = ()
TABLES: tuple[Upgrade, ...] = (_tables_to_2,)
RECORDS: tuple[Callable[[Connection], None], ...] = (_records_to_2, _records_to_3)
