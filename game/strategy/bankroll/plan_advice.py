"""Suggesting a plan's bets, or saying what stands in the way."""

from functools import partial
from typing import NamedTuple

from msgspec import structs

from game.engine.errors import Refused
from game.engine.money import DOLLAR, dollars
from game.i18n import tr
from game.strategy.bankroll.bets import WATCH
from game.strategy.bankroll.plan import Plan
from game.strategy.bankroll.suggestion import safest, sitting_out, suggest
from game.strategy.bankroll.sums import Sums


class Suggestion(NamedTuple):
    plan: Plan
    # If nothing was safe with the player's own sitting out: the count below which this plan sits out.
    enters_at: int | None = None
    # Then too, for a table where nobody may wait: the least risky plan that sits out no more than before.
    playing_on: Plan | None = None


def suggested(plan: Plan, sums: Sums) -> Suggestion:
    best = partial(suggest, plan.rules, sums, widest=plan.widest)
    if spread := best(plan.spread, plan.bankroll, plan.risk):
        return Suggestion(structs.replace(plan, spread=spread))
    shyer = list(sitting_out(plan.spread))
    for tried in shyer:
        if spread := best(tried, plan.bankroll, plan.risk):
            enters_at = min(count for count, bet in spread.items() if bet != WATCH)
            bolder = safest(plan.rules, sums, plan.spread, plan.bankroll, plan.widest)
            playing_on = structs.replace(plan, spread=bolder) if bolder else None
            return Suggestion(structs.replace(plan, spread=spread), enters_at, playing_on)
    if any(best(tried, plan.bankroll, risk=1) for tried in (plan.spread, *shyer)):
        problem = tr(
            "even the smallest bets may risk more than that; it takes a larger bankroll than {bankroll}",
            bankroll=dollars(plan.bankroll * DOLLAR),
        )
        raise Refused(problem)
    raise Refused(tr("no spread wins here, going by the rounds played"))
