"""Starting, keeping and ending games."""

import re
from collections.abc import Iterable, Sequence

from msgspec import structs

from game.console.parsing import cite, fold, quote_name, read_seed, suggest
from game.console.registry import Context, Section
from game.console.reports import leaderboard_json, leaderboard_lines
from game.engine.errors import Refused
from game.engine.rules import PAYOUTS, TABLES, Rules
from game.host.records import Board
from game.storage.slots import Role
from game.strategy.roster import BOTS

SECTION = Section("Games")

ROLES = ("player", "dealer")
_RULES = {field.name: field.type for field in structs.fields(Rules)}


def _choices_for_new(context: Context, before: Sequence[str], word: str) -> Iterable[str]:
    key, equals, _ = fold(word).partition("=")
    if not equals:
        return [*TABLES, *ROLES, *(f"{key}=" for key in ("seats", "seed", *_RULES))]
    if key == "seats":
        seated = word[: max(word.rfind(","), word.find("=")) + 1]
        people = [quote_name(profile.name) for profile in context.host.profiles()]
        return [seated + name for name in (*people, *(f"bot:{kind}" for kind in BOTS))]
    values = PAYOUTS if key == "blackjack_pays" else ("yes", "no") if _RULES.get(key) is bool else ()
    return [f"{key}={value}" for value in values]


@SECTION.command(
    "new [TABLE] [OPTION]...",
    "Start a game, as in: new casino dealer",
    details=(
        f"Tables: {', '.join(TABLES)}",
        "player or dealer is the side that you play",
        f"seats=Ann,Bo,bot:book seats people and bots ({', '.join(BOTS)})",
        "seed=N fixes the cards. A seed or a changed rule makes the game unranked",
        f"RULE=VALUE changes a rule: {', '.join(_RULES)}",
    ),
    choices=_choices_for_new,
)
def new(context: Context, *words: str) -> None:
    asked = _read_new(words)
    rules = TABLES[asked.pop("table", "classic")]
    role: Role = "dealer" if asked.pop("role", None) == "dealer" else "player"
    seats = _read_seats(asked.pop("seats")) if "seats" in asked else []
    seed = read_seed(asked.pop("seed")) if "seed" in asked else None
    context.host.new_game(rules.changed(asked), role, seats, seed)


def _read_new(words: Sequence[str]) -> dict[str, str]:
    asked: dict[str, str] = {}
    for phrase in _join_settings(words):
        key, equals, value = phrase.partition("=")
        key = fold(key).replace("-", "_")
        if not equals:
            if key not in (*TABLES, *ROLES):
                hint = suggest(key, (*TABLES, *ROLES)) or f"; the tables are {', '.join(TABLES)}"
                raise Refused(f"{cite(phrase)} is not a table, a role or a KEY=VALUE{hint}")
            key, value = "table" if key in TABLES else "role", key
        elif key not in ("seats", "seed", *_RULES):
            hint = suggest(key, ("seats", "seed", *_RULES)) or "; help new lists them"
            raise Refused(f"there is no rule {cite(key)}{hint}")
        if asked.setdefault(key, value) != value:
            raise Refused(f"{key} is given twice")
    return asked


def _join_settings(words: Sequence[str]) -> list[str]:
    """Put `seats = Ann, Bo` back together."""
    phrases: list[str] = []
    for word in words:
        awaited = bool(phrases) and phrases[-1].endswith(("=", ",")) and "=" not in word
        if awaited or (phrases and word.startswith(("=", ","))):
            phrases[-1] += word
        else:
            phrases.append(word)
    return [phrase.rstrip(",") for phrase in phrases]


def _read_seats(text: str) -> list[str]:
    seats = [name.strip() for name in re.split("[,，]", text)]
    if not all(seats):
        raise Refused("a seat has no name; write seats=Ann,Bo,bot:book")
    return seats


def _choices_of_save(context: Context, before: Sequence[str], word: str) -> Iterable[str]:
    return [] if before else [quote_name(slot.name) for slot in context.host.slots() if not slot.reserved]


def _choices_of_load(context: Context, before: Sequence[str], word: str) -> Iterable[str]:
    return [] if before else [quote_name(slot.name) for slot in context.host.slots()]


@SECTION.command("save NAME", "Save the game, over any save of that name", choices=_choices_of_save)
def save(context: Context, first: str, *rest: str) -> list[str]:
    name = context.host.save(" ".join((first, *rest)))
    return [f"Saved as {name}"]


@SECTION.command(
    "load NAME",
    "Resume a saved game",
    details=("autosave is the last game played, and previous the one that it replaced",),
    choices=_choices_of_load,
)
def load(context: Context, first: str, *rest: str) -> None:
    context.host.load(" ".join((first, *rest)))


@SECTION.command("cashout", "End the game, losing any round in play")
def cashout(context: Context) -> None:
    context.host.cash_out()


@SECTION.command(
    "leaderboard [json]",
    "Rank the players by their lifetime winnings",
    choices=lambda context, before, word: [] if before else ["json"],
)
def leaderboard(context: Context, form: str | None = None) -> list[str]:
    if form is not None and fold(form) != "json":
        raise Refused("usage: leaderboard [json]")
    rows = context.host.records.board(Board.CREDITS)
    return leaderboard_lines(rows) if form is None else [leaderboard_json(rows)]
