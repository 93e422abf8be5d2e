"""Reading typed changes to a plan."""

import re
from collections.abc import Sequence

from msgspec import structs

from game.console.parsing import cite, fold, read_number, unknown
from game.console.vocabulary import in_english
from game.engine.errors import Refused
from game.engine.money import DOLLAR, read_money
from game.engine.numerals import plain_numerals
from game.engine.rules import TABLES
from game.i18n import listing, tr
from game.session.setup import Setup
from game.storage.tables import KeptTable, named
from game.strategy.bankroll.bets import read_spread
from game.strategy.bankroll.plan import SHARES, Plan
from game.text.plan import Setting

SPREAD = "spread"
KEYS = (*Setting, SPREAD)
_OTHER_KEYS = {"pen": Setting.PENETRATION, "hours": Setting.TRIP, "bets": SPREAD, "rounds": Setting.PACE}
_NEVER = ("never", "off", "none", "no")


def split_changes(words: Sequence[str]) -> dict[str, str]:
    """Read `KEY=VALUE` changes. A value may have spaces in it, and the first key needs no `=`."""
    line = " ".join(words).replace("＝", "=")
    if "=" not in line:
        line = f"{words[0]}={' '.join(words[1:])}"
    before, *parts = re.split(r"(?:^|\s)([^\s=]+)\s*=", line)
    if before.strip():
        raise Refused(tr("write a change as KEY=VALUE, not {text}", text=cite(before)))
    changes: dict[str, str] = {}
    for typed, value in zip(parts[::2], parts[1::2], strict=True):
        key = in_english(fold(typed), KEYS)
        key = _OTHER_KEYS.get(key, key)
        if key not in KEYS:
            raise unknown(tr("a plan has no {word}", word=cite(typed)), key, KEYS, tr("help plan lists them"))
        if key in changes:
            raise Refused(tr("{key} is given twice", key=key))
        if not value.strip():
            raise Refused(tr("{key} needs a value, as in help plan", key=key))
        changes[key] = value.strip()
    return changes


def find_table(typed: str, kept: list[KeptTable]) -> Setup | None:
    if (preset := in_english(fold(typed), TABLES)) in TABLES:
        return Setup.at(preset)
    return table.setup if (table := named(kept, typed)) else None


def read_table(typed: str, kept: list[KeptTable]) -> Setup:
    if table := find_table(typed, kept):
        return table
    known = [*TABLES, *(each.name for each in kept)]
    advice = tr("choose {words}", words=listing(TABLES))
    raise unknown(tr("there is no table {word}", word=cite(typed)), typed, known, advice)


def changed(plan: Plan, key: str, typed: str) -> Plan:
    """Change anything but the table and the system, which pick another plan."""
    match key:
        case "spread":
            return plan.with_spread(read_spread(typed))
        case Setting.LEAVE:
            return structs.replace(plan, leave=_read_leave(typed))
        case Setting.INDICES:
            return structs.replace(plan, indices=structs.replace(plan.indices, played=_read_played(typed)))
    read = _read_share if key in SHARES else _read_whole
    return structs.replace(plan, **{key: read(key, typed)})


def _read_leave(typed: str) -> int | None:
    number = plain_numerals(typed)
    if in_english(fold(typed), _NEVER) in _NEVER:
        return None
    if not re.fullmatch(r"[-+]?\d{1,4}", number):
        raise Refused(tr("leave takes a count, such as -2, or never, not {text}", text=cite(typed)))
    return int(number)


def _read_played(typed: str) -> int | None:
    word = in_english(fold(typed), ("all", *_NEVER))
    if word == "all":
        return None
    number = 0 if word in _NEVER else read_number(typed)
    if number is None or number > 999:
        raise Refused(tr("indices takes how many you play, or all, not {text}", text=cite(typed)))
    return number


def _read_share(key: str, typed: str) -> float:
    """As in the rules, a bare number below 1 is a share, and any other is per cent."""
    match = re.fullmatch(r"(\d{1,3}(?:[.,]\d{1,6})?|[.,]\d{1,6})\s*([%％]?)", plain_numerals(typed))
    if not match:
        raise Refused(tr("{key} takes a percentage, such as 10%, not {text}", key=key, text=cite(typed)))
    number = float(match[1].replace(",", "."))
    return round(number / 100 if match[2] or number >= 1 else number, 4)


def _read_whole(key: str, typed: str) -> int:
    number = plain_numerals(typed)
    if key == Setting.WIDEST:
        number = re.sub(r"^1\s*(-|–|:|to)\s*", "", number)
    cents = read_money(number)
    if cents is None or cents % DOLLAR:
        raise Refused(tr("{key} takes a whole number, not {text}", key=key, text=cite(typed)))
    return cents // DOLLAR
