"""The count, the chart, and how well the current profile plays."""

import re
from collections.abc import Callable
from functools import partial

from game.console.parsing import cite, fold, read_word
from game.console.registry import Context, Later, Section
from game.console.study_reports import chart_lines, mistake_lines, stats_json, stats_lines
from game.console.vocabulary import in_english
from game.engine.errors import Refused
from game.engine.names import DEFAULT_NAME
from game.engine.numerals import plain_numerals
from game.i18n import tr, translatable
from game.modes.night.night import Night
from game.storage.records.statistics import Statistics
from game.strategy.advice import Standard
from game.text.count_along import check_line, count_line, cut_card_line
from game.text.rules import table_title
from game.text.study import graded_by, no_indices

SECTION = Section(translatable("Study"))

_SWITCHES = {"along": True, "off": False}


@SECTION.command(
    "count [N|along|off]",
    translatable("Show the count, by your system"),
    details=lambda: [
        tr("With a number, it checks your own running count"),
        tr("count along hides the count and asks you for it every few rounds, until count off"),
    ],
    choices=lambda context, word: _SWITCHES,
)
def count(context: Context, word: str | None = None) -> list[str]:
    host = context.host
    if word is not None and (switch := in_english(fold(word), _SWITCHES)) in _SWITCHES:
        host.store.change_settings(count_along=_SWITCHES[switch])
        return [tr("Count along is on") if host.settings.count_along else tr("Count along is off")]
    said = None if word is None else read_running_count(word)
    if word is not None and said is None:
        raise Refused(tr("{word} is not a running count; try 3, -2, along or off", word=cite(word)))
    if context.view.unseen is None:
        return [no_indices(context.view.rules)]
    if context.view.cut_card_out:
        # A count that starts again is no secret, and no test of anyone's own.
        return [cut_card_line(), count_line(context.view, host.system_at(context.view))]
    if said is not None:
        return [check_line(host.count_along.check(context.session, said))]
    if context.session.hides_count:
        return [tr("Count along hides the count: check yours with count N, or stop with count off")]
    return [count_line(context.view, host.system_at(context.view))]


def read_running_count(typed: str) -> int | None:
    number = plain_numerals(typed).strip()
    return int(number) if re.fullmatch(r"[-+]?\d{1,3}", number) else None


@SECTION.command("chart", translatable("Print the strategy chart for the rules in force"))
def chart(context: Context) -> Later:
    host = context.host
    table = host.table_in_force or context.session.setup
    if host.charts_are_closed:
        raise Refused(tr("the charts are closed while a night’s hand is open; finish it, or spend a hint"))
    title = table_title(table.table, table.name)
    return Later(host.odds.chart(table.rules), lambda found: [title, *chart_lines(found, table.rules)])


@SECTION.command("mistakes", translatable("List your costliest mistakes"))
def mistakes(context: Context) -> Later:
    return _report(context, mistake_lines)


@SECTION.command(
    "stats [json]", translatable("Show your results and accuracy"), choices=lambda context, word: ["json"]
)
def stats(context: Context, form: str | None = None) -> Later:
    if form is None:
        return _report(context, stats_lines)
    if fold(form) != "json":
        raise Refused(tr("usage: {usage}", usage="stats [json]"))
    return _report(context, lambda name, figures: [stats_json(name, figures)])


def _report(context: Context, report: Callable[[str, Statistics], list[str]]) -> Later:
    profiles = context.host.profiles
    name = profiles.current.name if profiles.current else DEFAULT_NAME
    return Later(context.host.records.statistics(profiles.current_id), partial(report, name))


@SECTION.command(
    "grade [STANDARD]",
    translatable("Show or set what counts as a mistake"),
    details=lambda: [tr("The standards are chart, indices (the chart with its index plays) and exact")],
    choices=lambda context, word: Standard,
)
def grade(context: Context, word: str | None = None) -> list[str]:
    host = context.host
    if word is not None:
        standard = read_word(word, Standard, tr("there is no standard {word}", word=cite(word)))
        host.store.change_settings(grade_by=standard)
    aside = [tr("A night is always graded by exact play")] if host.playing(Night) else []
    return [graded_by(host.settings.grade_by), *aside]
