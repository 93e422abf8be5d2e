"""The count, and rehearsing a plan at a table that hides it."""

import re

from game.console.commands.games import read_table
from game.console.parsing import cite, fold, quote_name, read_seed, read_signed_count
from game.console.registry import Context, Later, Section
from game.console.rehearsal_reports import plan_lines, report_lines
from game.console.vocabulary import in_english
from game.engine.enums import Phase
from game.engine.errors import Refused
from game.engine.numerals import plain_numerals
from game.engine.rules import TABLES
from game.host import Host
from game.i18n import tr, translatable
from game.modes.rehearsal.grading import check_answer
from game.modes.rehearsal.moves import Answer, LeaveShoe
from game.modes.rehearsal.rehearsal import Rehearsal
from game.modes.rehearsal.sheet import Question
from game.modes.runs.run import Run
from game.session.setup import Setup
from game.text.count import count_line, cut_card_line
from game.text.rehearsal import check_line, record_line
from game.text.study import no_indices
from game.text.wording import sentences

SECTION = Section(translatable("Counting at a table"))

COUNT_WORDS = (*Question, "along", "off")
_NOT_FOR_A_REHEARSAL = ("role", "seats", "rounds", "rising")


@SECTION.command(
    "count [WHAT] [N]",
    translatable("Show the count, or check your own"),
    details=lambda: [
        tr("count N checks your running count"),
        tr("count decks N and count true N check the decks left and the true count"),
        tr("count along starts a rehearsal at this table, and count off ends it"),
    ],
    choices=lambda context, word: COUNT_WORDS,
)
def count(context: Context, first: str | None = None, second: str | None = None) -> list[str] | Later | None:
    host, word = context.host, in_english(fold(first or ""), COUNT_WORDS)
    if word in ("along", "off") and second is None:
        return _count_along(context) if word == "along" else _count_off(host)
    answer = None if first is None else _read_answer(word, first, second)
    view, rehearsal = context.view, host.playing(Rehearsal)
    system = host.system_at(view)
    if view.unseen is None:
        return [no_indices(view.rules)]
    if view.cut_card_out:
        # A count that starts again is no secret, and no test of anyone's own.
        return [cut_card_line(), count_line(view, system)]
    if answer is None and rehearsal:
        return [tr("A rehearsal hides the count: check yours with count N, or stop with count off")]
    if answer is None:
        return [count_line(view, system)]
    if answer.question is Question.TRUE and not system.is_balanced:
        raise Refused(tr("your system has no true count: it goes by the running count"))
    if rehearsal:
        context.session.make(answer)
        return None
    check = check_answer(view, system, answer.question, answer.said)
    record = host.rehearsals.mark_aside(context.session, check.is_right)
    return [sentences(check_line(check), record_line(record))]


def _read_answer(word: str, first: str, second: str | None) -> Answer:
    if word in list(Question):
        if second is None:
            raise Refused(tr("usage: {usage}", usage=f"count {word} N"))
        question, typed = Question(word), second
    elif second is None:
        question, typed = Question.RUNNING, first
    else:
        raise Refused(tr("usage: {usage}", usage="count [running|decks|true] N"))
    if (said := read_figure(question, typed)) is not None:
        return Answer(question, said)
    if question is Question.DECKS:
        raise Refused(tr("{word} is not a number of decks; try 3 or 2.5", word=cite(typed)))
    if question is Question.RUNNING:
        raise Refused(tr("{word} is not a running count; try 3, -2, along or off", word=cite(typed)))
    raise Refused(tr("{word} is not a true count; try 3 or -2", word=cite(typed)))


def read_figure(question: Question, typed: str) -> float | None:
    if question is Question.DECKS:
        decks = plain_numerals(typed.replace("½", ".5")).strip().replace(",", ".")
        return float(decks) if re.fullmatch(r"\d{1,2}|\d{0,2}\.\d{1,2}", decks) else None
    return read_signed_count(typed)


def _count_along(context: Context) -> list[str] | Later:
    host, session, table = context.host, context.host.session, context.host.table_in_force
    if session is None or table is None or isinstance(session.mode, Run):
        return _start(host, host.plans.practice_table)
    if not host.playing(Rehearsal) and session.view.in_round:
        raise Refused(tr("a rehearsal is a game of its own, so finish this round first"))
    if (rehearsal := host.playing(Rehearsal)) and session.view.phase is not Phase.OVER:
        return plan_lines(rehearsal)
    return _start(host, table)


def _count_off(host: Host) -> list[str] | None:
    if not host.playing(Rehearsal) or host.require_session().view.phase is Phase.OVER:
        return [tr("No rehearsal is in progress")]
    host.require_session().cash_out()
    return None


@SECTION.command(
    "rehearse [TABLE] [OPTION]...",
    translatable("Rehearse your plan at a table"),
    details=lambda: [
        tr("Without a table, it is the one last chosen on the Practice page"),
        tr("The options are those of new: seed=N, and changes to the rules"),
        tr("bet 2x150 plays two hands, bet 0 sits a round out, and cashout ends it"),
    ],
    choices=lambda context, word: [
        *TABLES,
        *(quote_name(table.name) for table in context.host.store.tables.last_read),
    ],
    drastic=True,
)
def rehearse(context: Context, *words: str) -> Later:
    host = context.host
    table, asked = read_table(words, host.store.tables.last_read, host.plans.practice_table)
    if asked.keys() & _NOT_FOR_A_REHEARSAL:
        raise Refused(tr("a rehearsal sets its own seats and length; it takes a table, rules and a seed"))
    seed = read_seed(asked.pop("seed")) if "seed" in asked else None
    return _start(host, table.changed(asked), seed)


def _start(host: Host, table: Setup, seed: int | None = None) -> Later:
    preparing = host.rehearsals.prepare(table)
    return Later(preparing, lambda rehearsal: host.start_rehearsal(rehearsal, seed))


@SECTION.command("leave", translatable("Leave a rehearsal’s shoe for a fresh one"))
def leave(context: Context) -> None:
    context.session.make(LeaveShoe())


@SECTION.command("report", translatable("Show the report on a rehearsal’s last shoe"))
def report(context: Context) -> list[str]:
    rehearsal = context.host.playing(Rehearsal)
    if rehearsal is None:
        raise Refused(tr("no rehearsal is in progress; start one with rehearse"))
    if rehearsal.report is None:
        raise Refused(tr("the report comes when the shoe ends"))
    return report_lines(rehearsal.report, rehearsal.plan)
