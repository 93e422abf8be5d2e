"""The profiles' plans. They are held in memory, so they work while the disk does not."""

import time
from collections.abc import Iterable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial

from msgspec import structs

from game.engine.errors import Refused
from game.engine.rules import CUSTOM, TABLES, Rules
from game.modes.drills.plan import DEFAULT_TABLE
from game.progress.counting import Counting
from game.progress.profiles import Profiles
from game.session.setup import Setup
from game.storage.records import plans
from game.storage.records.plans import KeptPlan
from game.storage.store import Store
from game.strategy.bankroll.bets import why_no_spread
from game.strategy.bankroll.plan import Plan, first_plan
from game.strategy.index_plays import IndexChoice
from game.strategy.systems import System

_UNNAMED_LISTED = 4
_DOUBLE_DECK = "downtown"


class Plans:
    """A spread is in its system's own count, so each system has a plan of its own at each table."""

    def __init__(self, store: Store, profiles: Profiles, counting: Counting) -> None:
        self._store, self._profiles, self._counting = store, profiles, counting
        self._kept: dict[tuple[int, Rules, System], KeptPlan] = {}
        self._pinned: dict[int, Plan] = {}  # By profile, for as long as the program runs.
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
        # Later than every other change, even if the clock has been put back.
        now = max([time.time(), *(each.changed_at + 0.001 for each in self._kept.values())])
        kept = KeptPlan(self._profiles.current_or_new(), structs.replace(plan, indices=IndexChoice()), now)
        self._take([kept])
        self._store.change_records(partial(plans.keep, kept=[kept]))

    def take_up(self, plan: Plan) -> Setup:
        """Make a plan the one in force, with its system and indices, and give its table."""
        self.keep(plan)
        self._counting.choose(plan.system)
        self._counting.set_choice(plan.table_rules, plan.indices)
        return table_of(plan)

    # Tables

    @property
    def practice_table(self) -> Setup:
        """The preset or kept table that was last chosen for practice."""
        wanted = self._store.settings.practice_table
        known = (table for table in self.named_tables() if _stored_as(table) == wanted)
        return next(known, Setup.at(DEFAULT_TABLE))

    def choose_table(self, table: Setup) -> None:
        if table in self.named_tables():
            self._store.change_settings(practice_table=_stored_as(table))

    def tables(self) -> list[Setup]:
        """Those that allow a spread: the presets, the kept tables, and the last few others with a plan."""
        named = self.named_tables()
        known = {table.rules for table in named}
        others = dict.fromkeys(plan.table_rules for plan in self._own() if plan.table_rules not in known)
        unnamed = [Setup(CUSTOM, rules) for rules in others][:_UNNAMED_LISTED]
        return [table for table in (*named, *unnamed) if not why_no_spread(table.rules)]

    def named_tables(self) -> list[Setup]:
        return [*map(Setup.at, TABLES), *(table.setup for table in self._store.tables.last_read)]

    # Comparing

    @property
    def pinned(self) -> Plan | None:
        return self._pinned.get(self._profiles.current_id)

    def pin(self, plan: Plan) -> None:
        self._pinned[self._profiles.current_or_new()] = plan

    def rival_of(self, plan: Plan) -> Plan:
        """The plan most likely to be wanted beside this one: the pinned one, or the last other."""
        tables = {table.rules: table for table in self.tables()}
        others = (
            self.at(tables[other.table_rules], other.system)
            for other in self._own()
            if other.table_rules in tables
            and (other.table_rules, other.system) != (plan.table_rules, plan.system)
        )
        elsewhere = Setup.at(_DOUBLE_DECK if plan.rules.decks > 2 else DEFAULT_TABLE)
        return self.pinned or next(others, None) or self.at(elsewhere, plan.system)

    # Keeping up with the records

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


def _stored_as(table: Setup) -> str:
    """A kept table that is named after a preset goes in capitals, to tell the two apart."""
    if table.name in TABLES:
        return table.name.upper()
    return table.name or table.table


def _stakes(rules: Rules) -> tuple[int, ...]:
    return rules.decks, rules.lowest_bet, rules.max_bet
