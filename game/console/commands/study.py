"""The chart, and how well the current profile plays."""

from collections.abc import Callable
from functools import partial

from game.console.parsing import cite, fold, read_word
from game.console.registry import Context, Later, Section
from game.console.study_reports import chart_lines, mistake_lines, stats_json, stats_lines
from game.engine.errors import Refused
from game.engine.names import DEFAULT_NAME
from game.i18n import tr, translatable
from game.modes.night.night import Night
from game.storage.records.statistics import Statistics
from game.strategy.advice import Standard
from game.text.rules import table_title
from game.text.study import graded_by

SECTION = Section(translatable("Study"))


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
