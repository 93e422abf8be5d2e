"""A rehearsal in the terminal: its plan, the tray, the report, and its part of `state`."""

from msgspec import structs

from game.console.columns import columns
from game.engine.enums import Phase
from game.engine.view import View
from game.i18n import tr
from game.modes.drills.sittings import Part
from game.modes.rehearsal.moves import Answered
from game.modes.rehearsal.rehearsal import Rehearsal, ShoeEnded
from game.modes.rehearsal.sheet import Error, Sheet
from game.session.updates import Verdict
from game.strategy.bankroll.plan import Plan
from game.text import rehearsal as words
from game.text.plan import spread_steps
from game.text.systems import count_name
from game.text.wording import labelled, sentences

_TRAY_WIDTH = 48  # Each half deck is a whole number of columns, with 1, 2, 4, 6 or 8 decks.


def plan_lines(rehearsal: Rehearsal) -> list[str]:
    plan = rehearsal.plan
    spread = columns([(count_name(plan.system), tr("Bet")), *spread_steps(plan)], "<<")
    return [labelled(tr("Rehearsal"), words.plan_line(plan, len(rehearsal.indices))), *spread]


def opening_lines(rehearsal: Rehearsal, view: View) -> list[str]:
    if view.phase is Phase.OVER:
        return []
    tray = [] if view.phase is Phase.SETTLED else [tray_line(view)]
    return [*plan_lines(rehearsal), words.starting_line(view, rehearsal.plan.system), *tray]


def news_lines(news: Answered | ShoeEnded | Verdict, rehearsal: Rehearsal) -> list[str]:
    match news:
        case Answered(check):
            record = words.record_line(rehearsal.sheet.mark_of(check.question.part))
            return [sentences(words.check_line(check), record)]
        case ShoeEnded(report):
            return ["", *report_lines(report, rehearsal.plan)]
    return []  # The verdict on a play waits for the report.


def tray_line(view: View) -> str:
    """A whole shoe would fill it. A terminal has no felt, so a settled round's cards are in it already."""
    size = view.rules.decks * len(view.rules.deck)
    filled = round(_TRAY_WIDTH * (size - sum(view.unseen or ())) / size)
    return labelled(tr("Discards"), f"[{'#' * filled:<{_TRAY_WIDTH}}]")


def stage_lines(rehearsal: Rehearsal, view: View) -> list[str]:
    return [] if view.phase is not Phase.SETTLED or rehearsal.shows_report else [tray_line(view)]


def report_lines(report: Sheet, plan: Plan) -> list[str]:
    marks = columns([(name, mark) for _, name, mark in words.mark_rows(report, plan.system)], "<>")
    lines = [labelled(words.report_title(report), words.shoe_line(report)), *marks]
    if unmarked := words.unmarked_line(report):
        lines.append(unmarked)
    if not report.errors:
        return [*lines, tr("No errors.")]
    for error in report.errors:
        round, counts, what, cost = words.error_row(error, plan.system)
        when = tr("Round {round}, at {counts}", round=round, counts=counts)
        lines.append("  " + labelled(when, what) + (f" ({cost})" if cost else ""))
    return [*lines, words.cost_line(report, plan.pace)]


def state(rehearsal: Rehearsal) -> dict[str, object]:
    report = rehearsal.report
    return {
        "system": rehearsal.plan.system.key,
        "shoe": rehearsal.sheet.number,
        "asking": rehearsal.asking,
        "report": report and _report(report, rehearsal.plan),
    }


def _report(report: Sheet, plan: Plan) -> dict[str, object]:
    return {
        "shoe": report.number,
        "rounds": report.rounds,
        "net": report.net,
        "final_count": report.final_count,
        "skipped": report.skipped,
        **{part.value: structs.asdict(report.mark_of(part)) for part in Part},
        "errors": [*map(_error, report.errors)],
        "cost_an_hour": report.cost_an_hour(plan.pace),
    }


def _error(error: Error) -> dict[str, object]:
    moment, kind = error.moment, error.__struct_config__.tag
    return {
        "kind": kind,
        "round": moment.round,
        "running": moment.running,
        "count": moment.count,
        "cost": round(error.cost),
    }
