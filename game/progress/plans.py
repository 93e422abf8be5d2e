"""The profiles' plans. They are held in memory, so they work while the disk does not."""

import time
from collections.abc import Iterable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial

from msgspec import structs

from game.engine.errors import Refused
from game.engine.names import DEFAULT_NAME
from game.engine.rules import Rules
from game.progress.counting import Counting
from game.progress.profiles import Profiles
from game.session.setup import Setup
from game.storage.records import plans
from game.storage.records.plans import KeptPlan
from game.storage.store import Store
from game.strategy.bankroll.plan import Plan, first_plan
from game.strategy.index_plays import IndexChoice
from game.strategy.systems import System


class Plans:
    """A spread is in its system's own count, so each system has a plan of its own at each table."""

    def __init__(self, store: Store, profiles: Profiles, counting: Counting) -> None:
        self._store, self._profiles, self._counting = store, profiles, counting
        self._kept: dict[tuple[int, Rules, System], KeptPlan] = {}
        self._reading: Future[list[KeptPlan]] | None = None
        self._take(store.read_records(plans.everyones).result())

    def at(self, table: Setup, system: System | None = None) -> Plan:
        """The current profile's plan, for its own system unless one is given. It never waits."""
        system = system or self._counting.system
        own = [plan for plan in self._own() if (plan.table_rules, plan.system) == (table.rules, system)]
        plan = own[0] if own else self._first(table, system)
        indices = self._counting.choice(table.rules, system)
        return structs.replace(plan, table=table.table, name=table.name, indices=indices)

    def kept(self) -> list[Plan]:
        """The current profile's, the last changed first."""
        return [self.at(table_of(plan), plan.system) for plan in self._own()]

    def keep(self, plan: Plan) -> None:
        """Keep a plan for the current profile, or refuse it. Its indices are `Counting`'s to keep."""
        plan.check()
        if self._profiles.current is None:
            self._profiles.add(self._profiles.draft(DEFAULT_NAME))
        # Later than every other change, even if the clock has been put back.
        now = max([time.time(), *(each.changed_at + 0.001 for each in self._kept.values())])
        kept = KeptPlan(self._profiles.current_id, structs.replace(plan, indices=IndexChoice()), now)
        self._take([kept])
        self._store.change_records(partial(plans.keep, kept=[kept]))

    def refresh(self) -> Future[list[KeptPlan]]:
        """Take in what another running copy has kept, or what was out of reach, once it has been read."""
        self._reading = self._store.read_records(plans.everyones)
        return self._reading

    def _own(self) -> list[Plan]:
        if self._reading and self._reading.done():
            self._take(self._reading.result())
            self._reading = None
        latest_first = sorted(self._kept.values(), key=lambda kept: -kept.changed_at)
        return [kept.plan for kept in latest_first if kept.profile == self._profiles.current_id]

    def _take(self, found: Iterable[KeptPlan]) -> None:
        for kept in found:
            key = kept.profile, kept.plan.table_rules, kept.plan.system
            if key not in self._kept or self._kept[key].changed_at <= kept.changed_at:
                self._kept[key] = kept
        self._store.database.essentials["plans"] = partial(plans.keep, kept=[*self._kept.values()])

    def _first(self, table: Setup, system: System) -> Plan:
        """Start from what the player's other plans say of their money, their time and this table."""
        plan, others = first_plan(table.table, table.rules, system), self._own()
        if others:
            last = others[0]
            plan = structs.replace(plan, bankroll=last.bankroll, risk=last.risk, trip=last.trip)
        if here := next((other for other in others if other.table_rules == table.rules), None):
            return structs.replace(here, system=system, spread=plan.spread, leave=None)
        # Editing one rule of a table makes another table, whose spread should not start afresh.
        for other in others:
            if (other.system, _stakes(other.table_rules)) == (system, _stakes(table.rules)):
                alike = structs.replace(
                    plan, spread=other.spread, leave=other.leave, pace=other.pace, widest=other.widest
                )
                with suppress(Refused):
                    alike.check()
                    return alike
        return plan


def table_of(plan: Plan) -> Setup:
    return Setup(plan.table, plan.table_rules, name=plan.name)


def _stakes(rules: Rules) -> tuple[int, ...]:
    return rules.decks, rules.lowest_bet, rules.max_bet
