"""Each step from one version of a stored format to the next.

A step works on plain JSON or SQL and spells out its own values, so later code cannot change what it does.
"""

import re
from collections.abc import Callable
from functools import cache
from sqlite3 import Connection
from typing import Any

import msgspec

from game.engine.rules import CUSTOM, Rules, table_id
from game.storage.formats import Upgrade

# Version 1 stored English sentences, and -1 for the dealer's place. Version 2 stores codes.

_UNRANKED_1 = {"the seed was chosen": "chosen_seed", "the rules are custom": "custom_rules"}
_SITUATION_1 = re.compile(
    r"(Hard|Soft|Pair|Dealing on hard|Dealing on soft) (?:of )?(\d+|ace)s?(?: against (\d+|ace))?"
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
    for key in ("profiles", "totals", "shift"):
        save[key] = {"seats": save[key][:-1], "dealer": save[key][-1]}
    shift = save.pop("shift")
    save["mode"] = {"kind": "shift", "tallies": shift} if dealing else {"kind": "open"}
    state["promised_blackjack"] = [_place(seat) for seat in state.get("promised_blackjack", [])]
    _steps_to_2(save["steps"])


def _records_to_2(db: Connection) -> None:
    db.execute("ALTER TABLE rounds RENAME COLUMN story TO log")
    for (id,) in db.execute("SELECT id FROM rounds").fetchall():
        [(text,)] = db.execute("SELECT log FROM rounds WHERE id = ?", (id,))
        log = msgspec.json.decode(text)
        _steps_to_2(log[3])
        db.execute("UPDATE rounds SET log = ? WHERE id = ?", (msgspec.json.encode(log).decode(), id))
    for (sentence,) in db.execute("SELECT DISTINCT situation FROM mistakes").fetchall():
        code = msgspec.json.encode(_situation(sentence)).decode()
        db.execute("UPDATE mistakes SET situation = ? WHERE situation = ?", (code, sentence))
    for game, sentence in db.execute("SELECT game, reason FROM unranked").fetchall():
        db.execute("UPDATE unranked SET reason = ? WHERE game = ?", (_unranked_code(sentence), game))
    db.execute("UPDATE plays SET seat = 'dealer' WHERE seat = -1")


def _steps_to_2(steps: list[list[Any]]) -> None:
    for step in steps:
        step[1] = _place(step[1])
        if len(step) > 5 and step[5]:
            step[5][0] = _situation(step[5][0])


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


SAVE: tuple[Upgrade, ...] = (_save_to_2,)
SETTINGS: tuple[Upgrade, ...] = ()
RECORDS: tuple[Callable[[Connection], None], ...] = (_records_to_2,)
