"""The choosers for a plan's game and money."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import TypeVar

from msgspec import structs
from pygame import FRect

from game.host import Host
from game.i18n import tr
from game.strategy.bankroll.plan import BANKROLLS, LIMITS, Plan
from game.strategy.bankroll.scenario import count_steps, fresh_count
from game.strategy.index_plays import USUALLY_PLAYED
from game.strategy.systems import SYSTEMS, System
from game.text import plan as words
from game.text.bankroll import share_name
from game.text.plan import Setting
from game.text.systems import system_name
from game.ui.widgets.choosers import Chooser

PACES = (40, 50, 60, 80, 100, 120, 150, 200, 250)
RISKS = (0.01, 0.02, 0.05, 0.1, 0.135, 0.2, 0.3, 0.5)  # Full Kelly betting has a risk of 13.5%.
PENETRATIONS = (0.0, 0.5, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85)
TRIPS = (2, 4, 6, 8, 12, 16, 20, 30, 40, 60, 100, 200)
WIDTHS = (2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 30, 50)
PLAYED = (0, 6, 12, 18, USUALLY_PLAYED, 30, 50)

_T = TypeVar("_T")


@dataclass(eq=False)
class Ladder(Chooser[_T]):
    """A chooser of rising values, which stops at its ends. Enter goes round, as it is the only way on."""

    def nudge(self, steps: int) -> None:
        if list(self.options).index(self.value) + steps in range(len(self.options)):
            super().nudge(steps)

    def activate(self) -> None:
        super().nudge(1)


def chooser(
    setting: Setting,
    rect: FRect,
    options: Mapping[_T, str],
    value: _T,
    change: Callable[[_T], object],
    kind: type[Chooser[_T]] = Chooser,
) -> Chooser[_T]:
    label, meaning = words.setting_name(setting), words.setting_meaning(setting)
    return kind(setting, rect, options, value, change, label=label, explanation=meaning)


def figure_chooser(
    setting: Setting, rect: FRect, plan: Plan, change: Callable[[Plan], object]
) -> Chooser[float]:
    """Choose one of the plan's own numbers, from the usual ones or by typing any other."""
    usual: dict[Setting, tuple[Iterable[float], Callable[..., str]]] = {
        Setting.PENETRATION: ((*PENETRATIONS, plan.table_rules.penetration), words.penetration_name),
        Setting.BANKROLL: (BANKROLLS, words.bankroll_name),
        Setting.PACE: (PACES, str),
        Setting.TRIP: (TRIPS, words.trip_name),
        Setting.RISK: (RISKS, share_name),
        Setting.WIDEST: (WIDTHS, words.widest_name),
    }
    (values, name), value = usual[setting], getattr(plan, setting)
    options = {each: name(each) for each in sorted({*values, value})}
    made = chooser(
        setting, rect, options, value, lambda new: change(structs.replace(plan, **{setting: new})), Ladder
    )
    made.limits = LIMITS[setting]
    return made


def system_names(host: Host, *others: System) -> dict[System, str]:
    systems = (*SYSTEMS, host.counting.own_system, *others)
    return {system: system_name(system) for system in systems if system}


def played_chooser(rect: FRect, host: Host, plan: Plan) -> Chooser[int | None]:
    def choose(played: int | None) -> None:
        host.counting.set_choice(plan.table_rules, structs.replace(plan.indices, played=played))

    total = len(host.records.index_sets.cached(plan.rules, plan.system))
    usual = (played for played in PLAYED if not total or played < total)
    numbers = sorted({*usual, plan.indices.played or 0})
    options = {played: words.played_name(played, total) for played in (*numbers, None)}
    return chooser(Setting.INDICES, rect, options, plan.indices.played, choose, Ladder)


def leave_chooser(rect: FRect, plan: Plan, change: Callable[[Plan], object]) -> Chooser[int | None]:
    """Left goes from never leaving to leaving at once, and on down the counts."""
    fresh = fresh_count(plan.rules, plan.system)
    counts = set(range(fresh - 6 * count_steps(plan.rules, plan.system).step, fresh))
    counts.update(() if plan.leave is None else [plan.leave])
    options = {count: words.leave_name(count) for count in (*sorted(counts), None)}
    made = chooser(
        Setting.LEAVE, rect, options, plan.leave, lambda at: change(structs.replace(plan, leave=at))
    )
    if not plan.penetration:
        made.barred = tr("always fresh")
    return made
