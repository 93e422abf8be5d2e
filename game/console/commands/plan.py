"""The current profile's plan for a real table."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from game.console import plan_reports, plan_words
from game.console.columns import WIDTH, wrap
from game.console.parsing import cite, fold
from game.console.registry import Context, Later, Section
from game.console.vocabulary import in_english
from game.engine.errors import Refused
from game.host import Host
from game.i18n import tr, translatable
from game.progress.plans import table_of
from game.strategy.bankroll.bets import write_spread
from game.strategy.bankroll.estimates import Outlook
from game.strategy.bankroll.plan import Plan
from game.strategy.bankroll.plan_advice import suggested
from game.strategy.systems import read_system
from game.text.plan import Setting, playing_on_offer, sit_out_offer

SECTION = Section(translatable("The plan"))

ACTIONS = ("json", "figures", "suggest", "pin", "compare")


def _choices(context: Context, word: str) -> Iterable[str]:
    return [*ACTIONS, *(f"{key}=" for key in plan_words.KEYS)]


@SECTION.command(
    "plan [OPTION]...",
    translatable("Show or change your plan for a real table"),
    details=lambda: [
        tr("table=NAME and system=NAME choose the plan. Each table keeps one for each system"),
        tr("spread=0:25,2:2x50,4:2x150 sets the bets from each count up. A bet of 0 sits the round out"),
        tr("leave=-2 goes to a fresh shoe at that count or below, until leave=never"),
        tr("indices=22 is how many index plays you make, and penetration=75% how deep the shoe is dealt"),
        tr("bankroll=10000, pace=100 rounds an hour, trip=20 hours, risk=10%, widest=12 for 1 to 12"),
        tr("plan figures simulates it, and plan suggest sets the bets that win most within the risk"),
        tr("plan pin keeps a copy. plan compare sets the plan beside that, or a table's or a system's"),
        tr("json after plan, figures or compare prints JSON"),
    ],
    choices=_choices,
)
def plan(context: Context, *words: str) -> list[str] | Later:
    host = context.host
    own = host.plans.at(host.plans.practice_table)
    action = in_english(fold(words[0]), ACTIONS) if words else None
    if action is None:
        return plan_reports.plan_lines(own)
    if action not in ACTIONS:
        return plan_reports.plan_lines(_change(host, plan_words.split_changes(words)))
    as_json = action in ("figures", "compare") and fold(words[-1]) == "json"
    rest = words[1 : len(words) - as_json]
    if action == "compare":
        compare = _json if as_json else plan_reports.comparison_lines
        return _judge(host, [own, _second(host, own, " ".join(rest))], compare)
    if rest:
        raise Refused(tr("{command} takes nothing after it", command=f"plan {action}"))
    if action == "json":
        return [plan_reports.plan_json(own)]
    if action == "pin":
        host.plans.pin(own)
        return [tr("Pinned. Change the plan, and then plan compare shows what that does.")]
    if action == "suggest":
        return _judge(host, [own], partial(_suggest, host))
    return _judge(host, [own], _json if as_json else plan_reports.figure_lines)


def _change(host: Host, changes: dict[str, str]) -> Plan:
    """Make all of the changes or none."""
    typed_table, typed_system = changes.pop(Setting.TABLE, None), changes.pop(Setting.SYSTEM, None)
    kept = host.store.tables.last_read
    table = plan_words.read_table(typed_table, kept) if typed_table else host.plans.practice_table
    new = host.plans.at(table, read_system(typed_system) if typed_system else None)
    for key, typed in changes.items():
        new = plan_words.changed(new, key, typed)
    host.plans.choose_table(host.plans.take_up(new))
    return new


def _second(host: Host, own: Plan, typed: str) -> Plan:
    if not typed:
        return host.plans.rival_of(own)
    if table := plan_words.find_table(typed, host.store.tables.last_read):
        return host.plans.at(table)
    try:
        return host.plans.at(table_of(own), read_system(typed))
    except Refused:
        if not any(map(str.isalpha, typed)):
            raise
        raise Refused(tr("{word} is neither a table nor a counting system", word=cite(typed))) from None


def _judge(host: Host, plans: Sequence[Plan], report: Callable[..., list[str]]) -> Later:
    return Later(host.forecasts.judge(plans), lambda sums: report(*map(Outlook.of, plans, sums)))


def _json(*outlooks: Outlook) -> list[str]:
    return [plan_reports.outlooks_json(*outlooks)]


def _suggest(host: Host, outlook: Outlook) -> list[str]:
    found = suggested(outlook.plan, outlook.sums)
    figures = plan_reports.figure_lines(Outlook.of(found.plan, outlook.sums))
    if found.enters_at is None:
        host.plans.keep(found.plan)
        return [*plan_reports.plan_lines(found.plan), "", *figures]
    lines = [*_offer(sit_out_offer(outlook.plan, found.enters_at), found.plan), "", *figures]
    if found.playing_on:
        lines += ["", *_offer(playing_on_offer(Outlook.of(found.playing_on, outlook.sums)), found.playing_on)]
    return lines


def _offer(words: str, plan: Plan) -> list[str]:
    command = f"plan spread={write_spread(plan.spread)}"
    return [*wrap(words, WIDTH), tr("To do that: {command}", command=command)]
