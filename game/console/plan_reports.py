"""A plan and its figures, as lines for a terminal and as JSON."""

from collections.abc import Sequence
from itertools import zip_longest
from math import isfinite

from game.console.columns import WIDTH, columns, wrap
from game.console.reply import Json
from game.i18n import tr
from game.strategy.bankroll.bets import write_spread
from game.strategy.bankroll.estimates import Measure, Outlook
from game.strategy.bankroll.plan import Plan
from game.text.bankroll import verdict_words
from game.text.plan import Setting, setting_name, setting_values, spread_steps, steps_of_both
from game.text.plan_figures import difference_words, lead_name, measure_name, range_words, value_words
from game.text.systems import count_name


def plan_lines(plan: Plan) -> list[str]:
    settings = [(setting_name(setting), value) for setting, value in setting_values(plan).items()]
    steps = [(count_name(plan.system), tr("Bet")), *spread_steps(plan)]
    return [tr("Your plan"), *columns(settings, "<<"), "", *columns(steps, "><")]


def figure_lines(outlook: Outlook) -> list[str]:
    plan = outlook.plan
    rows = [
        (measure_name(measure, plan), value_words(measure, estimate), range_words(measure, estimate))
        for measure, estimate in outlook.estimates.items()
    ]
    return [
        tr("From {rounds:,} rounds, with 95% ranges", rounds=round(outlook.prospects.rounds, -5)),
        *(columns(rows, "<><") if rows else ()),
        *wrap(verdict_words(outlook.verdict, plan.risk), WIDTH),
    ]


def comparison_lines(first: Outlook, second: Outlook) -> list[str]:
    """Of the plans' choices, only those that differ are listed."""
    rows: list[Sequence[str]] = [("", tr("This plan"), tr("The other"), tr("This plan is"))]
    own, other = setting_values(first.plan), setting_values(second.plan)
    rows += [(setting_name(each), own[each], other[each], "") for each in Setting if own[each] != other[each]]
    if first.plan.system == second.plan.system:
        rows += [(*step, "") for step in steps_of_both(first.plan, second.plan) if step[1] != step[2]]
    else:
        steps = ([": ".join(step) for step in spread_steps(each.plan)] for each in (first, second))
        rows += [("", *pair, "") for pair in zip_longest(*steps, fillvalue="")]
    for measure in Measure:
        values = (value_words(measure, each.estimates.get(measure)) for each in (first, second))
        lead = difference_words(first, second, measure)[1] if first.estimates and second.estimates else None
        rows.append((measure_name(measure), *values, lead_name(lead) if lead else ""))
    return columns(rows, "<>><")


def plan_json(plan: Plan) -> Json:
    return Json.of(_plain_plan(plan))


def outlooks_json(*outlooks: Outlook) -> Json:
    """One plan is an object, and two are a list."""
    plain = [_plain_plan(each.plan) | _plain_figures(each) for each in outlooks]
    return Json.of(plain if len(plain) > 1 else plain[0])


def _plain_plan(plan: Plan) -> dict[str, object]:
    return {
        "table": plan.table,
        "name": plan.name,
        "penetration": plan.penetration,
        "system": plan.system.key,
        "indices": plan.indices.played,
        "spread": write_spread(plan.spread),
        "leave": plan.leave,
        "bankroll": plan.bankroll,
        "pace": plan.pace,
        "trip": plan.trip,
        "risk": plan.risk,
        "widest": plan.widest,
    }


def _plain_figures(outlook: Outlook) -> dict[str, object]:
    figures = {
        measure: {part: figure if isfinite(figure) else None for part, figure in estimate._asdict().items()}
        for measure, estimate in outlook.estimates.items()
    }
    return {"rounds": outlook.prospects.rounds, "verdict": outlook.verdict.name.lower(), "figures": figures}
