"""Starting a drill, and answering its questions."""

import re
from collections.abc import Iterable, Sequence
from functools import partial

from game.console import drill_reports
from game.console.parsing import cite, fold, read_changes, read_seed, read_word, unknown
from game.console.registry import Context, Later, Section
from game.engine.enums import Action
from game.engine.errors import Refused
from game.engine.rule_book import RULE_BOOK, SHORTHANDS
from game.engine.rules import CUSTOM, TABLES, table_id
from game.i18n import tr, translatable
from game.modes.drills.drill import Drill
from game.modes.drills.plan import DEFAULT_TABLE, FOCUSES, Focus, Kind, Pace, Plan
from game.modes.drills.questions import PlayQuestion
from game.storage.tables import KeptTable, named
from game.text.drills import kind_blurb
from game.text.wording import listing

SECTION = Section(translatable("Drills"))

_TIMED = "timed"


def _choices_for_drill(context: Context, word: str) -> Iterable[str]:
    return [*Kind, "json", "stop", *TABLES, *Focus, *Pace, _TIMED, *(f"{key}=" for key in ("seed", *RULE_BOOK))]


@SECTION.command(
    "drill KIND [OPTION]...",
    translatable("Start 20 questions, as in: drill strategy soft"),
    details=lambda: [
        *(f"{kind}: {kind_blurb(kind)}" for kind in Kind),
        tr("Name a table, or change a rule with RULE=VALUE. The usual table is casino"),
        tr("For strategy, choose among {words}", words=listing(FOCUSES[Kind.STRATEGY])),
        tr("For count, choose among {words}", words=listing(FOCUSES[Kind.COUNT])),
        tr("In the window, cards to count come at a pace: {words}", words=listing(Pace)),
        tr("timed races the clock for 60 seconds. seed=N fixes the questions"),
        tr("drill json prints the drill as one line of JSON, and drill stop ends it"),
    ],
    choices=_choices_for_drill,
)
def drill(context: Context, first: str, *options: str) -> list[str] | Later:
    word = fold(first)
    if word in ("json", "stop"):
        if options:
            raise Refused(tr("{command} takes nothing after it", command=f"drill {word}"))
        current = _in_hand(context)
        if word == "json":
            return [drill_reports.drill_json(current)]
        current.stop()
        return drill_reports.next_lines(current)
    kind = read_word(first, Kind, tr("there is no drill {word}", word=cite(first)))
    plan = _read_plan(kind, options, context.host.store.tables.last_read)
    return Later(context.host.drills.prepare(plan), partial(_begin, context))


def _legal_plays(context: Context, word: str) -> Iterable[str]:
    question = context.host.drills.require().question
    return question.view.legal if isinstance(question, PlayQuestion) else ()


@SECTION.command("answer PLAY|NUMBER", translatable("Answer the drill, and ask the next"), choices=_legal_plays)
def answer(context: Context, word: str) -> list[str]:
    drills = context.host.drills
    was_open = not drills.require().is_over
    current = _in_hand(context)
    if was_open and current.is_over:
        return [tr("Time is up."), *drill_reports.next_lines(current)]
    verdict = drills.answer(_read_answer(word, current))
    if context.window:
        context.window.show_drill()
    return [drill_reports.verdict_line(current, verdict), *drill_reports.next_lines(current)]


def _in_hand(context: Context) -> Drill:
    if context.window is None:
        context.host.drills.follow_the_clock()
    return context.host.drills.require()


def _begin(context: Context, ready: Drill) -> list[str]:
    context.host.drills.begin(ready)
    if context.window:
        context.window.show_drill()
    return drill_reports.opening_lines(ready)


def _read_answer(word: str, current: Drill) -> Action | int:
    typed, question = fold(word).replace("−", "-"), current.require_question()
    if isinstance(question, PlayQuestion):
        if typed not in list(Action):
            problem = tr("{word} is not a play", word=cite(word))
            legal = question.view.legal
            raise unknown(problem, typed, legal, tr("choose {words}", words=listing(legal)))
        return Action(typed)
    if not re.fullmatch(r"[-+]?\d{1,9}", typed):
        raise Refused(tr("{word} is not a whole number, such as 3 or -2", word=cite(word)))
    return int(typed)


def _read_plan(kind: Kind, options: Sequence[str], kept: list[KeptTable]) -> Plan:
    asked: dict[str, str] = {}
    changes = []
    for option in options:
        key, value = _read_option(kind, option, kept)
        if key == "rule":
            changes.append(value)
        elif asked.setdefault(key, value) != value:
            raise Refused(tr("{key} is given twice", key=key))
    if kind is Kind.MISTAKES and (changes or "table" in asked):
        raise Refused(tr("mistakes are asked under the rules that they had, so that drill takes no table"))
    table = asked.get("table", DEFAULT_TABLE)
    own = None if table in TABLES else named(kept, table)
    usual = own.rules if own else TABLES[table]
    rules = usual.changed(read_changes(changes))
    return Plan(
        kind,
        Focus(asked.get("focus", FOCUSES[kind][0])),
        table=CUSTOM if own else table_id(table, rules),
        rules=rules,
        table_name=own.name if own and rules == usual else None,
        pace=Pace(asked.get("pace", Pace.STEADY)),
        timed=_TIMED in asked,
        seed=read_seed(asked["seed"]) if "seed" in asked else None,
    )


def _read_option(kind: Kind, option: str, kept: list[KeptTable]) -> tuple[str, str]:
    """Say what an option sets, and to what."""
    word = fold(option)
    if word.startswith("seed="):
        return "seed", word.removeprefix("seed=")
    known: dict[str, Sequence[str]] = {
        "table": list(TABLES),
        "focus": FOCUSES[kind],
        "pace": list(Pace) if kind is Kind.COUNT else [],
        _TIMED: [_TIMED],
    }
    for key, words in known.items():
        if word in words:
            return key, word
    if "=" in word or word in SHORTHANDS:
        return "rule", option
    if named(kept, option):
        return "table", word
    problem = tr("{word} is no table or option of drill {kind}", word=cite(option), kind=kind)
    every = [word for words in known.values() for word in words]
    raise unknown(problem, word, every, tr("help drill lists them"))
