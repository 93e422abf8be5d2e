"""Starting, keeping and ending games."""

from collections.abc import Iterable, Sequence
from itertools import filterfalse

from msgspec import structs

from game.console.commands import hustle
from game.console.night_words import read_code, split_options
from game.console.parsing import (
    NIGHTS,
    cite,
    fold,
    quote_name,
    read_rising,
    read_rounds,
    read_save_name,
    read_seats,
    read_seed,
    unknown,
)
from game.console.registry import Context, Later, Section
from game.console.reports import leaderboard_json, leaderboard_lines
from game.console.rule_words import (
    add_once,
    short_form,
    spell_out,
    split_settings,
)
from game.console.run_boards import board_json, board_lines
from game.console.vocabulary import in_english
from game.engine.enums import Role
from game.engine.errors import Refused
from game.engine.rule_book import RULE_BOOK, RULES_BY_NAME
from game.engine.rules import TABLES
from game.i18n import tr, translatable
from game.modes.hustle.hustle import HUSTLE
from game.modes.night.moves import Stop
from game.modes.night.night import Night
from game.modes.rehearsal.rehearsal import Rehearsal
from game.modes.runs.codes import HUSTLE_LETTER, Origin, code_in
from game.progress.plans import table_of
from game.session.setup import Setup
from game.storage.names import (
    BOT_PREFIX,
    MAX_NAME,
    TABLE_PREFIX,
    UNFINISHED_PREFIX,
    is_autosave,
    is_reserved,
    is_unfinished,
    kind_in,
    shown_slot,
)
from game.storage.records.boards import Board
from game.storage.records.hustles import HustleBoard
from game.storage.tables import KeptTable, named
from game.strategy.roster import BotKind
from game.text.wording import listing

SECTION = Section(translatable("Games"))

_SETTINGS = ("seats", "seed", "rounds", "rising", *RULE_BOOK)
_SHORT_EXAMPLES = ("6d", "h17", "s17", "das", "ndas", "rsa", "ls", "enhc", "es10", "6:5", "75%")


def _choices_for_new(context: Context, word: str) -> Iterable[str]:
    key, equals, _ = fold(word).partition("=")
    if not equals:
        kept = [quote_name(table.name) for table in context.host.store.tables.last_read]
        return [*TABLES, *kept, *Role, *(f"{key}=" for key in _SETTINGS)]
    if key == "seats":
        seated = word[: max(word.rfind(","), word.find("=")) + 1]
        people = [quote_name(profile.shown_name) for profile in context.host.profiles.all()]
        return [seated + name for name in (*people, *(BOT_PREFIX + kind for kind in BotKind))]
    if key == "rising":
        return ["rising=yes", "rising=no"]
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
        tr("rounds=N makes it a match, won by the best net after that many rounds"),
        tr("rising=yes doubles a match’s lowest bet after each quarter"),
        tr("pot_to=best gives a pot to the best hand. Neither unranks the game"),
        tr("seed=N fixes the cards. A seed or a changed rule makes the game unranked"),
        tr("RULE=VALUE changes a rule: {rules}", rules=listing(RULE_BOOK)),
        tr("The short forms of strategy books work too, such as {words}", words=listing(_SHORT_EXAMPLES)),
    ],
    choices=_choices_for_new,
    drastic=True,
)
def new(context: Context, *words: str) -> Later | None:
    def start(tables: Sequence[KeptTable]) -> None:
        _start(context, *read_table(words, tables, Setup.at("classic")))

    if not _are_plain(words):
        return Later(context.host.store.read_tables(), start)
    start([])
    return None


def _are_plain(words: Sequence[str]) -> bool:
    """Whether the words are presets, roles and settings, which a kept table's name cannot hide."""
    return all("=" in phrase or fold(phrase) in (*TABLES, *Role) for phrase in split_settings(words))


def read_table(
    words: Sequence[str], tables: Sequence[KeptTable], usual: Setup
) -> tuple[Setup, dict[str, str]]:
    """Read the table that the words ask for, and their other settings.

    The first words are the name of a kept table, if one has it, even a name like `Single deck`.
    """
    for length in range(min(len(words), MAX_NAME), 0, -1):
        if (kept := named(tables, " ".join(words[:length]))) and not _are_plain(words[:length]):
            asked = _read_new(words[length:])
            if "table" in asked:
                raise Refused(tr("{key} is given twice", key="table"))
            return kept.setup, asked
    asked = _read_new(words)
    return Setup.at(asked.pop("table")) if "table" in asked else usual, asked


def _start(context: Context, table: Setup, asked: dict[str, str]) -> None:
    role = Role(asked.pop("role", Role.PLAYER))
    seats = read_seats(asked.pop("seats")) if "seats" in asked else ()
    seed = read_seed(asked.pop("seed")) if "seed" in asked else None
    rounds = read_rounds(asked.pop("rounds")) if "rounds" in asked else None
    rising = read_rising(asked.pop("rising", "no"))
    table = table.changed(asked)
    context.host.start(
        structs.replace(table, role=role, seats=seats, seed=seed, rounds=rounds, rising=rising)
    )


def _read_new(words: Sequence[str]) -> dict[str, str]:
    asked: dict[str, str] = {}
    for phrase in split_settings(words):
        key, equals, value = phrase.partition("=")
        key = fold(key).replace("-", "_")
        if key == "rising" and not equals:
            add_once(asked, {key: "yes"})
        elif key not in TABLES and (rules := short_form(phrase)):
            add_once(asked, rules)
        elif not equals:
            key = in_english(key, (*TABLES, *Role))
            if key not in (*TABLES, *Role):
                problem = tr("{word} is not a table, a role or a KEY=VALUE", word=cite(phrase))
                tables = tr("the tables are {tables}", tables=listing(TABLES))
                raise unknown(problem, key, (*TABLES, *Role), tables)
            add_once(asked, {"table" if key in TABLES else "role": key})
        elif (given := spell_out(key, value)).keys() <= {*_SETTINGS, *RULES_BY_NAME}:
            add_once(asked, given)
        else:
            problem = tr("there is no rule {key}", key=cite(key))
            raise unknown(problem, key, _SETTINGS, tr("help new lists them"))
    return asked


@SECTION.command("rematch", translatable("Play the same game again, with other cards"), drastic=True)
def rematch(context: Context) -> Later | None:
    host = context.host
    if rehearsal := host.playing(Rehearsal):
        return Later(host.rehearsals.prepare(table_of(rehearsal.plan)), host.start_rehearsal)
    host.start(context.session.rematch())
    return None


def _saves(context: Context, word: str) -> Iterable[str]:
    listed = context.host.store.slots.last_listed
    of_runs = {name.partition("/")[2] for name in listed if kind_in(name)}
    exact = [TABLE_PREFIX + name for name in listed if name in of_runs and is_autosave(name)]
    kept = [f"{UNFINISHED_PREFIX}{number + 1}" for number in range(sum(map(is_unfinished, listed)))]
    names = [*filterfalse(is_unfinished, listed), *exact, *kept]
    return map(quote_name, {*names, *map(shown_slot, names)})


def _own_saves(context: Context, word: str) -> Iterable[str]:
    return map(quote_name, filterfalse(is_reserved, context.host.store.slots.last_listed))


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
        tr("hustle/autosave is the last hustle"),
        tr("night/previous is the night that was last replaced"),
        tr("unfinished/1, unfinished/2 and so on are older unfinished games, newest first"),
        tr("A save that its game has gone beyond starts an unranked branch"),
        tr("In a night that also closes the first attempt, which counts as it stood"),
    ],
    choices=_saves,
    drastic=True,
)
def load(context: Context, first: str, *rest: str) -> Later:
    name = read_save_name(" ".join((first, *rest)), context.host.store.has_save)
    return Later(context.host.read_save(name), context.host.resume)


@SECTION.command(
    "cashout",
    translatable("End the game, losing any round in play"),
    details=lambda: [tr("It gives a night up, or at dawn closes a won night for good")],
    drastic=True,
)
def cashout(context: Context) -> None:
    night = context.host.playing(Night)
    if night and night.may_encore:
        context.session.make(Stop())
    else:
        context.session.cash_out()


@SECTION.command(
    "leaderboard [BOARD] [json]",
    translatable("Rank lifetime winnings, nights or hustles"),
    details=lambda: [
        tr("A board is a tier of the Long Night, daily, or a night's code"),
        tr("Each rung of the ladder has its own, as in leaderboard shark rung=3"),
        tr("The Hustle's boards are hustle, hustle daily, and each hustle's code"),
    ],
    choices=lambda context, word: [*NIGHTS, HUSTLE, "json"],
)
def leaderboard(context: Context, *words: str) -> Later:
    records, named = context.host.records, [word for word in words if fold(word) != "json"]
    as_json = len(named) < len(words)
    if not named:
        return Later(records.board(Board.CREDITS), leaderboard_json if as_json else leaderboard_lines)
    show = board_json if as_json else board_lines
    if board := _hustle_board(named):
        return Later(records.hustles.board(board), show)
    if "as" in split_options(named)[1]:
        raise Refused(tr("every character is on the same board"))
    code, origin = read_code(named)
    rows = records.night_board(code.tier, code.rung) if origin is Origin.FRESH else records.code_board(code)
    return Later(rows, show)


def _hustle_board(words: Sequence[str]) -> HustleBoard | None:
    """Read `hustle` and whatever that command takes, or a hustle's code alone."""
    if in_english(fold(words[0]), [HUSTLE]) == HUSTLE:
        words = words[1:]
    elif not (code_in(" ".join(words)) or "").upper().startswith(HUSTLE_LETTER):
        return None
    return HustleBoard(hustle.read_code(words)[0] if words else None)
