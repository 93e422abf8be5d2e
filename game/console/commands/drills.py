"""Starting a drill, and answering its questions."""

from collections.abc import Iterable, Sequence
from functools import partial

from msgspec import structs

from game.console import drill_reports, progress_reports
from game.console.parsing import cite, fold, read_seed, read_signed_count, read_word, unknown
from game.console.plays import play_named
from game.console.registry import Context, Later, Section
from game.console.rule_words import read_changes, short_form, split_settings
from game.console.vocabulary import in_english
from game.engine.errors import Refused
from game.engine.numerals import plain_numerals
from game.engine.rule_book import RULE_BOOK
from game.engine.rules import CUSTOM, TABLES
from game.i18n import tr, translatable
from game.modes.drills.drill import Drill
from game.modes.drills.plan import DEFAULT_TABLE, FOCUSES, DrillPlan, Focus, Kind, Pace
from game.modes.drills.questions import BetQuestion, Given, PlayQuestion
from game.modes.drills.sittings import Level, Skill
from game.session.setup import Setup
from game.storage.names import MAX_NAME
from game.storage.records.drills import DrillStanding
from game.storage.tables import KeptTable, named
from game.strategy.bankroll.bets import LEAVE, WATCH, Wager, read_bet
from game.text.drills import kind_blurb
from game.text.wording import labelled, listing

SECTION = Section(translatable("Drills"))

_TIMED = "timed"
_ON_THE_DRILL = ("json", "again", "stop", "next")
WAGER_WORDS: dict[str, Wager] = {
    **dict.fromkeys(("sit out", "sit", "out", "watch"), WATCH),
    **dict.fromkeys(("leave", "leave the shoe"), LEAVE),
}
_SHORT_COMMANDS = {"a": "again", "again": "again", "stop": "stop"}


def spell_out(context: Context, words: Sequence[str]) -> list[str] | None:
    """Give the command that a person means by a bare play or number, while a drill is in front of them."""
    if not context.host.drills.in_front:
        return None
    typed = fold(" ".join(words))
    if play_named(words) or plain_numerals(typed).lstrip("-+. ")[:1].isdecimal():
        return ["answer", *words]
    if isinstance(context.host.drills.require().question, BetQuestion):
        bet = words[1:] if in_english(fold(words[0]), ["bet"]) == "bet" else words
        if _read_wager(" ".join(bet)):
            return ["answer", *bet]
    is_over = context.host.drills.require().is_over
    command = _SHORT_COMMANDS.get(in_english(typed, _SHORT_COMMANDS))
    return ["drill", command] if command == "stop" or (command and is_over) else None


def _choices_for_drill(context: Context, word: str) -> Iterable[str]:
    return [
        *Kind,
        *_ON_THE_DRILL,
        *TABLES,
        *Focus,
        *Pace,
        *Level,
        _TIMED,
        *(f"{key}=" for key in ("seed", *RULE_BOOK)),
    ]


@SECTION.command(
    "drill KIND [OPTION]...",
    translatable("Start 20 questions, as in: drill strategy soft"),
    details=lambda: [
        *(labelled(kind, kind_blurb(kind)) for kind in Kind),
        tr("Name a table, or change a rule with RULE=VALUE. The usual table is casino; for bet, your plan’s"),
        tr("For strategy, choose among {words}", words=listing(FOCUSES[Kind.STRATEGY])),
        tr("For mistakes, mixed adds the hands next to them on the chart, if they are few"),
        tr("For count, choose among {words}", words=listing(FOCUSES[Kind.COUNT])),
        tr("In the window, cards to count come at a pace: {words}", words=listing(Pace)),
        tr("harder deals longer hands, counts through a shoe, and takes away the tray’s notches"),
        tr("timed races the clock for 60 seconds. seed=N fixes the questions"),
        tr("drill json prints the drill as JSON, drill stop ends it, and drill again starts another like it"),
        tr("drill next starts whatever progress says to practise next"),
    ],
    choices=_choices_for_drill,
)
def drill(context: Context, first: str, *options: str) -> list[str] | Later:
    word = in_english(fold(first), _ON_THE_DRILL)
    if word in _ON_THE_DRILL:
        if options:
            raise Refused(tr("{command} takes nothing after it", command=f"drill {word}"))
        if word == "next":
            return Later(
                context.host.drills.prepare_next(printed=not context.window), partial(_begin, context)
            )
        current = _in_hand(context)
        if word == "json":
            return [drill_reports.drill_json(current)]
        if word == "again":
            return _start(context, current.plan.afresh())
        return _stop(context, current)
    if in_english(word, Skill) == Skill.COUNTDOWN:  # As `progress` names it.
        first, options = Kind.COUNT, (Focus.DECK, *options)
    kind = read_word(first, Kind, tr("there is no drill {word}", word=cite(first)))
    usual = context.host.plans.practice_table if kind is Kind.BET else Setup.at(DEFAULT_TABLE)
    return _start(context, _read_plan(kind, options, context.host.store.tables.last_read, usual))


def _legal_plays(context: Context, word: str) -> Iterable[str]:
    question = context.host.drills.require().question
    if isinstance(question, BetQuestion):
        return ["leave", "watch"]
    return question.view.legal if isinstance(question, PlayQuestion) else ()


@SECTION.command(
    "answer PLAY|NUMBER|BET", translatable("Answer the drill, and ask the next"), choices=_legal_plays
)
def answer(context: Context, first: str, *rest: str) -> list[str]:
    drills = context.host.drills
    was_open = not drills.require().is_over
    current = _in_hand(context)
    if was_open and current.is_over:
        return [tr("Time is up."), *drill_reports.next_lines(current)]
    verdict = drills.answer(_read_answer([first, *rest], current))
    if context.window:
        context.window.show_drill()
    return [*drill_reports.verdict_lines(current, verdict), *drill_reports.next_lines(current)]


@SECTION.command(
    "progress [KIND|json]",
    translatable("Show your progress, and what to practise next"),
    details=lambda: [tr("To list the latest results, choose among {words}", words=listing(Skill))],
    choices=lambda context, word: [*Skill, "json"],
)
def progress(context: Context, word: str | None = None) -> Later:
    drills, system = context.host.drills, context.host.counting.system
    table, as_json = context.host.plans.practice_table, word is not None and fold(word) == "json"
    skill = (
        None
        if word is None or as_json
        else read_word(word, Skill, tr("there is no drill {word}", word=cite(word)))
    )

    def report(standing: DrillStanding) -> list[str]:
        if skill:
            return progress_reports.skill_lines(skill, standing.sittings)
        step = standing.next_step(drills.skills_at(table))
        if as_json:
            return [progress_reports.progress_json(system, standing.sittings, step)]
        return progress_reports.overview_lines(system, standing.sittings, step)

    return Later(drills.standing(table.rules), report)


def _in_hand(context: Context) -> Drill:
    if context.window is None:
        context.host.drills.follow_the_clock()
    return context.host.drills.require()


def _start(context: Context, plan: DrillPlan) -> Later:
    plan = structs.replace(plan, printed=context.window is None)
    return Later(context.host.drills.prepare(plan), partial(_begin, context))


def _stop(context: Context, current: Drill) -> list[str]:
    was_open = not current.is_over
    current.stop()
    context.host.drills.in_front = False
    return drill_reports.next_lines(current) if was_open else []


def _begin(context: Context, ready: Drill) -> list[str]:
    context.host.drills.begin(ready)
    if context.window:
        context.window.show_drill()
    return drill_reports.opening_lines(ready)


def _read_answer(words: Sequence[str], current: Drill) -> Given:
    typed, question = " ".join(words), current.require_question()
    if isinstance(question, PlayQuestion):
        if play := play_named(words):
            return play
        problem, legal = tr("{word} is not a play", word=cite(typed)), question.view.legal
        raise unknown(problem, typed, legal, tr("choose {words}", words=listing(legal)))
    if isinstance(question, BetQuestion):
        if wager := _read_wager(typed):
            return wager
        raise Refused(
            tr("{word} is not a bet; give one such as 50 or 2x150, 0 to sit out, or leave", word=cite(typed))
        )
    number = read_signed_count(typed)
    if number is None:
        raise Refused(tr("{word} is not a count; give a whole number, such as 3 or -2", word=cite(typed)))
    return number


def _read_wager(typed: str) -> Wager | None:
    return WAGER_WORDS.get(in_english(fold(typed), WAGER_WORDS)) or read_bet(typed)


def _read_plan(kind: Kind, options: Sequence[str], kept: list[KeptTable], usual: Setup) -> DrillPlan:
    own, options = _take_kept_table(kind, options, kept)
    asked: dict[str, str] = {"table": CUSTOM} if own else {}
    changes = []
    for option in split_settings(options):
        key, value = _read_option(kind, option)
        if key == "rule":
            changes.append(value)
        elif asked.setdefault(key, value) != value:
            raise Refused(tr("{key} is given twice", key=key))
    table = own.setup if own else Setup.at(asked["table"]) if "table" in asked else usual
    table = table.changed(read_changes(changes))
    return DrillPlan(
        kind,
        Focus(asked.get("focus", FOCUSES[kind][0])),
        table.table,
        table.rules,
        table.name,
        pace=Pace(asked.get("pace", Pace.STEADY)),
        timed=_TIMED in asked,
        level=Level(asked.get("level", Level.NORMAL)),
        at_table_only=kind is Kind.MISTAKES and bool(changes or "table" in asked),
        seed=read_seed(asked["seed"]) if "seed" in asked else None,
    )


def _choices(kind: Kind) -> dict[str, str]:
    """The words that are options of this drill, and what each sets."""
    paces: dict[str, str] = dict.fromkeys(Pace if kind is Kind.COUNT else (), "pace")
    return {
        **dict.fromkeys(TABLES, "table"),
        **dict.fromkeys(FOCUSES[kind], "focus"),
        **paces,
        **dict.fromkeys(Level, "level"),
        _TIMED: _TIMED,
    }


def _take_kept_table(
    kind: Kind, options: Sequence[str], kept: list[KeptTable]
) -> tuple[KeptTable | None, Sequence[str]]:
    """As in `new`, the first words may name a kept table."""
    for length in range(min(len(options), MAX_NAME), 0, -1):
        name = " ".join(options[:length])
        if fold(name) not in _choices(kind) and (table := named(kept, name)):
            return table, options[length:]
    return None, options


def _read_option(kind: Kind, option: str) -> tuple[str, str]:
    """Say what an option sets, and to what."""
    choices = _choices(kind)
    word = in_english(fold(option), choices)
    if word.startswith("seed="):
        return "seed", word.removeprefix("seed=")
    if word in choices:
        return choices[word], word
    if "=" in word or short_form(word):
        return "rule", option
    problem = tr("{word} is no table or option of drill {kind}", word=cite(option), kind=kind)
    raise unknown(problem, word, choices, tr("help drill lists them"))
