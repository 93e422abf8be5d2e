"""Starting, keeping and ending games."""

from collections.abc import Iterable, Sequence

from game.console.parsing import cite, fold, nearest, quote_name, read_seats, read_seed, spell_seat
from game.console.registry import Context, Section
from game.console.reports import leaderboard_json, leaderboard_lines
from game.engine.errors import Refused
from game.engine.rule_book import RULE_BOOK
from game.engine.rules import TABLES
from game.host.records import Board
from game.i18n import tr, translatable
from game.storage.slots import Role
from game.strategy.roster import BotKind
from game.text.wording import listing

SECTION = Section(translatable("Games"))

ROLES = ("player", "dealer")
_SETTINGS = ("seats", "seed", *RULE_BOOK)


def _choices_for_new(context: Context, before: Sequence[str], word: str) -> Iterable[str]:
    key, equals, _ = fold(word).partition("=")
    if not equals:
        return [*TABLES, *ROLES, *(f"{key}=" for key in _SETTINGS)]
    if key == "seats":
        seated = word[: max(word.rfind(","), word.find("=")) + 1]
        people = [quote_name(profile.name) for profile in context.host.profiles()]
        return [seated + name for name in (*people, *map(spell_seat, BotKind))]
    values = RULE_BOOK[key].completions() if key in RULE_BOOK else []
    return [f"{key}={value}" for value in values]


@SECTION.command(
    "new [TABLE] [OPTION]...",
    translatable("Start a game, as in: new casino dealer"),
    details=lambda: [
        tr("Tables: {tables}", tables=listing(TABLES)),
        tr("player or dealer is the side that you play"),
        tr("seats=Ann,Bo,bot:book seats people and bots ({kinds})", kinds=listing(BotKind)),
        tr("seed=N fixes the cards. A seed or a changed rule makes the game unranked"),
        tr("RULE=VALUE changes a rule: {rules}", rules=listing(RULE_BOOK)),
    ],
    choices=_choices_for_new,
)
def new(context: Context, *words: str) -> None:
    asked = _read_new(words)
    rules = TABLES[asked.pop("table", "classic")]
    role: Role = "dealer" if asked.pop("role", None) == "dealer" else "player"
    seats = read_seats(asked.pop("seats")) if "seats" in asked else []
    seed = read_seed(asked.pop("seed")) if "seed" in asked else None
    context.host.new_game(rules.changed(asked), role, [spell_seat(seat) for seat in seats], seed)


def _read_new(words: Sequence[str]) -> dict[str, str]:
    asked: dict[str, str] = {}
    for phrase in _join_settings(words):
        key, equals, value = phrase.partition("=")
        key = fold(key).replace("-", "_")
        if not equals:
            if key not in (*TABLES, *ROLES):
                raise Refused(_unknown_word(phrase, key))
            key, value = "table" if key in TABLES else "role", key
        elif key not in _SETTINGS:
            raise Refused(_unknown_rule(key))
        if asked.setdefault(key, value) != value:
            raise Refused(tr("{key} is given twice", key=key))
    return asked


def _unknown_word(typed: str, folded: str) -> str:
    word = cite(typed)
    if meant := nearest(folded, (*TABLES, *ROLES)):
        return tr(
            "{word} is not a table, a role or a KEY=VALUE; did you mean {meant}?", word=word, meant=meant
        )
    tables = listing(TABLES)
    return tr(
        "{word} is not a table, a role or a KEY=VALUE; the tables are {tables}", word=word, tables=tables
    )


def _unknown_rule(key: str) -> str:
    if meant := nearest(key, _SETTINGS):
        return tr("there is no rule {key}; did you mean {meant}?", key=cite(key), meant=meant)
    return tr("there is no rule {key}; help new lists them", key=cite(key))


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


def _choices_of_save(context: Context, before: Sequence[str], word: str) -> Iterable[str]:
    return [] if before else [quote_name(slot.name) for slot in context.host.slots() if not slot.reserved]


def _choices_of_load(context: Context, before: Sequence[str], word: str) -> Iterable[str]:
    return [] if before else [quote_name(slot.name) for slot in context.host.slots()]


@SECTION.command(
    "save NAME", translatable("Save the game, over any save of that name"), choices=_choices_of_save
)
def save(context: Context, first: str, *rest: str) -> list[str]:
    name = context.host.save(" ".join((first, *rest)))
    return [tr("Saved as {name}", name=name)]


@SECTION.command(
    "load NAME",
    translatable("Resume a saved game"),
    details=lambda: [tr("autosave is the last game played, and previous the one that it replaced")],
    choices=_choices_of_load,
)
def load(context: Context, first: str, *rest: str) -> None:
    context.host.load(" ".join((first, *rest)))


@SECTION.command("cashout", translatable("End the game, losing any round in play"))
def cashout(context: Context) -> None:
    context.host.cash_out()


@SECTION.command(
    "leaderboard [json]",
    translatable("Rank the players by their lifetime winnings"),
    choices=lambda context, before, word: [] if before else ["json"],
)
def leaderboard(context: Context, form: str | None = None) -> list[str]:
    if form is not None and fold(form) != "json":
        raise Refused(tr("usage: {usage}", usage=context.commands["leaderboard"].usage))
    rows = context.host.records.board(Board.CREDITS)
    return leaderboard_lines(rows) if form is None else [leaderboard_json(rows)]
