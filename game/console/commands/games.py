"""Starting, keeping and ending games."""

from collections.abc import Iterable, Sequence
from functools import partial

from msgspec import structs

from game.console.parsing import NIGHTS, cite, fold, quote_name, read_night, read_seats, read_seed, unknown
from game.console.registry import Context, Later, Section
from game.console.reports import leaderboard_json, leaderboard_lines, night_board_json, night_board_lines
from game.engine.enums import Role
from game.engine.errors import Refused
from game.engine.rule_book import RULE_BOOK, RULES_BY_NAME, SHORTHANDS
from game.engine.rules import CUSTOM, TABLES
from game.i18n import tr, translatable
from game.modes.night.content import Tier
from game.session.setup import Setup
from game.storage.names import BOT_PREFIX, MAX_NAME, NIGHT_PREFIX, TABLE_PREFIX, is_autosave, is_reserved
from game.storage.records.boards import Board
from game.storage.tables import KeptTable, named
from game.strategy.roster import BotKind
from game.text.wording import listing

SECTION = Section(translatable("Games"))

_SETTINGS = ("seats", "seed", *RULE_BOOK)


def _choices_for_new(context: Context, word: str) -> Iterable[str]:
    key, equals, _ = fold(word).partition("=")
    if not equals:
        kept = [quote_name(table.name) for table in context.host.store.tables.last_read]
        return [*TABLES, *kept, *Role, *(f"{key}=" for key in _SETTINGS)]
    if key == "seats":
        seated = word[: max(word.rfind(","), word.find("=")) + 1]
        people = [quote_name(profile.name) for profile in context.host.profiles.all()]
        return [seated + name for name in (*people, *(BOT_PREFIX + kind for kind in BotKind))]
    values = RULE_BOOK[key].completions() if key in RULE_BOOK else []
    return [f"{key}={value}" for value in values]


@SECTION.command(
    "new [TABLE] [OPTION]...",
    translatable("Start a game, as in: new casino dealer"),
    details=lambda: [
        tr("Tables: {tables}", tables=listing(TABLES)),
        tr("A table kept under a name in the window is played by putting that name first"),
        tr("player or dealer is the side that you play"),
        tr("seats=Ann,Bo,bot:book seats people and bots ({kinds})", kinds=listing(BotKind)),
        tr("seed=N fixes the cards. A seed or a changed rule makes the game unranked"),
        tr("RULE=VALUE changes a rule: {rules}", rules=listing(RULE_BOOK)),
        tr("Short forms work too: {words}", words=listing(SHORTHANDS)),
    ],
    choices=_choices_for_new,
)
def new(context: Context, *words: str) -> Later | None:
    try:
        asked = _read_new(words)
    except Refused as problem:
        return Later(context.host.store.read_tables(), partial(_new_at_kept_table, context, words, problem))
    table = asked.pop("table", "classic")
    _start(context, Setup.at(table), asked)
    return None


def _new_at_kept_table(
    context: Context, words: Sequence[str], problem: Refused, tables: list[KeptTable]
) -> None:
    """Take the first words for the name of a kept table, since they mean nothing else."""
    for length in range(min(len(words), MAX_NAME), 0, -1):
        if kept := named(tables, " ".join(words[:length])):
            asked = _read_new(words[length:])
            if "table" in asked:
                raise Refused(tr("{key} is given twice", key="table"))
            _start(context, Setup(CUSTOM, kept.rules, name=kept.name), asked)
            return
    raise problem


def _start(context: Context, table: Setup, asked: dict[str, str]) -> None:
    role = Role(asked.pop("role", Role.PLAYER))
    seats = read_seats(asked.pop("seats")) if "seats" in asked else ()
    seed = read_seed(asked.pop("seed")) if "seed" in asked else None
    if (rules := table.rules.changed(asked)) != table.rules:
        table = Setup.at(table.table, rules)
    context.host.start(structs.replace(table, role=role, seats=seats, seed=seed))


def _read_new(words: Sequence[str]) -> dict[str, str]:
    asked: dict[str, str] = {}
    for phrase in _join_settings(words):
        key, equals, value = phrase.partition("=")
        key = fold(key).replace("-", "_")
        if not equals and key in SHORTHANDS:
            key, value = SHORTHANDS[key]
        elif not equals:
            if key not in (*TABLES, *Role):
                problem = tr("{word} is not a table, a role or a KEY=VALUE", word=cite(phrase))
                tables = tr("the tables are {tables}", tables=listing(TABLES))
                raise unknown(problem, key, (*TABLES, *Role), tables)
            key, value = "table" if key in TABLES else "role", key
        elif key not in (*_SETTINGS, *RULES_BY_NAME):
            problem = tr("there is no rule {key}", key=cite(key))
            raise unknown(problem, key, _SETTINGS, tr("help new lists them"))
        if asked.setdefault(key, value) != value:
            raise Refused(tr("{key} is given twice", key=key))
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


def _saves(context: Context, word: str) -> Iterable[str]:
    listed = context.host.store.slots.last_listed
    exact = [TABLE_PREFIX + name for name in listed if NIGHT_PREFIX + name in listed and is_autosave(name)]
    return map(quote_name, [*listed, *exact])


def _own_saves(context: Context, word: str) -> Iterable[str]:
    return [name for name in _saves(context, word) if not is_reserved(name)]


@SECTION.command("save NAME", translatable("Save the game, over any save of that name"), choices=_own_saves)
def save(context: Context, first: str, *rest: str) -> Later:
    writing = context.host.write_save(" ".join((first, *rest)))
    return Later(writing, lambda name: [tr("Saved as {name}", name=name)])


@SECTION.command(
    "load NAME",
    translatable("Resume a saved game"),
    details=lambda: [
        tr("autosave is the last game played, and previous the table game that was last replaced"),
        tr("table/autosave is the last table game, night/autosave the last night"),
        tr("night/previous is the night that was last replaced"),
    ],
    choices=_saves,
)
def load(context: Context, first: str, *rest: str) -> Later:
    return Later(context.host.read_save(" ".join((first, *rest))), context.host.resume)


@SECTION.command("cashout", translatable("End the game, losing any round in play"))
def cashout(context: Context) -> None:
    context.session.cash_out()


@SECTION.command(
    "leaderboard [BOARD] [json]",
    translatable("Rank lifetime winnings, or nights"),
    details=lambda: [tr("A board is a tier of the Long Night, daily, or a night's code")],
    choices=lambda context, word: [*NIGHTS, "json"],
)
def leaderboard(context: Context, *words: str) -> Later:
    records, named = context.host.records, [word for word in words if fold(word) != "json"]
    as_json = len(named) < len(words)
    if not named:
        return Later(records.board(Board.CREDITS), leaderboard_json if as_json else leaderboard_lines)
    board = read_night(" ".join(named))
    rows = records.night_board(board) if isinstance(board, Tier) else records.code_board(board)
    return Later(rows, night_board_json if as_json else night_board_lines)
