"""How each profile counts: their system, and the index plays that they make at each table."""

import time
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import TypeAlias

from game.engine.rules import Rules
from game.progress.index_cache import IndexSets, Plays
from game.progress.profiles import Profiles
from game.storage.records import counting
from game.storage.records.counting import ChoiceKey, Habits, Systems
from game.storage.records.rules_key import rules_key
from game.storage.store import RETRY_SECONDS, Store
from game.strategy.index_plays import IndexChoice
from game.strategy.systems import OWN, System
from game.workers import Progress, mapped

PlaysAt: TypeAlias = Callable[[Rules], Future[Plays]]


class Counting:
    """Held in memory, as the profiles are, so it works while the disk does not.

    Where a `system` or a `profile` is left out, it is the current profile's.
    """

    def __init__(self, store: Store, profiles: Profiles, index_sets: IndexSets) -> None:
        self._store, self._profiles, self._index_sets = store, profiles, index_sets
        self._reading: Future[Habits | None] | None = None
        self._set(store.read_records(counting.everyone).result())
        # Records that were out of reach are tried again until they answer.
        self._retry_at = None if store.records_are_current else 0.0

    # The system

    @property
    def system(self) -> System:
        return self.system_of(self._profiles.current_id)

    def system_of(self, profile: int | None) -> System:
        """Someone with no profile counts Hi-Lo."""
        return self._systems(profile).chosen

    @property
    def own_system(self) -> System | None:
        """The last tags of their own that the current profile used."""
        return self._systems(self._profiles.current_id).own

    def choose(self, system: System) -> None:
        profile = self._profiles.current_or_new()
        systems = Systems(system, system if system.name == OWN else self.own_system)
        self._set(Habits(self._habits.systems | {profile: systems}, self._habits.choices))
        self._store.change_records(partial(counting.keep_systems, profile=profile, systems=systems))

    # The index plays

    def choice(self, rules: Rules, system: System | None = None, profile: int | None = None) -> IndexChoice:
        return self._current().choices.get(self._key(rules, system, profile), IndexChoice())

    def set_choice(self, rules: Rules, choice: IndexChoice, system: System | None = None) -> None:
        key, old = self._key(rules, system, self._profiles.current_or_new()), self.choice(rules, system)
        self._set(Habits(self._habits.systems, self._habits.choices | {key: choice}))
        self._store.change_records(partial(counting.change_choice, key=key, old=old, new=choice))

    def derived(self, rules: Rules, system: System | None = None) -> Future[Plays]:
        """The table's whole list, the most valuable first. Others share the future, so never cancel it."""
        return self._index_sets.get(rules, system or self.system)

    def progress(self, rules: Rules, system: System | None = None) -> Progress:
        return self._index_sets.progress(rules, system or self.system)

    def plays(self, rules: Rules, system: System | None = None, profile: int | None = None) -> Future[Plays]:
        """The plays in force: those chosen, with any indices that overrule the derived ones."""
        system = system or self.system_of(self._or_current(profile))
        return mapped(self.derived(rules, system), self.choice(rules, system, profile).in_force)

    def plays_of(self, profile: int) -> PlaysAt:
        """`plays` as that profile's choices now stand, for a worker to call."""
        system, choices = self.system_of(profile), self._current().choices

        def plays(rules: Rules) -> Future[Plays]:
            choice = choices.get(self._key(rules, system, profile), IndexChoice())
            return mapped(self.derived(rules, system), choice.in_force)

        return plays

    def cached(self, rules: Rules, profile: int | None = None) -> Plays:
        """The plays in force if they are ready, and otherwise none, which leaves the chart to stand in."""
        system = self.system_of(self._or_current(profile))
        derived = self._index_sets.cached(rules, system)
        return derived and self.choice(rules, system, profile).in_force(derived)

    # Keeping up with the records

    def refresh(self) -> None:
        """Take in what another running copy has changed, as soon as that has been read."""
        self._reading = self._store.submit(self._read)

    def _current(self) -> Habits:
        if self._reading and self._reading.done():
            stored, self._reading = self._reading.result(), None
            if stored is not None:
                # Records that have vanished are made again from what is held here.
                self._set(stored if stored != Habits() else self._habits)
                self._retry_at = None
        if not self._reading and self._retry_at is not None and time.monotonic() > self._retry_at:
            self._retry_at = time.monotonic() + RETRY_SECONDS
            self.refresh()
        return self._habits

    def _read(self) -> Habits | None:
        stored = self._store.query(counting.everyone)
        return stored if self._store.records_are_current else None

    def _set(self, habits: Habits) -> None:
        # A reading that began before this change would undo it.
        self._habits, self._reading = habits, None
        self._store.database.essentials["counting"] = partial(counting.restore, habits=habits)

    def _systems(self, profile: int | None) -> Systems:
        return Systems() if profile is None else self._current().systems.get(profile, Systems())

    def _key(self, rules: Rules, system: System | None, profile: int | None) -> ChoiceKey:
        profile = self._or_current(profile)
        return ChoiceKey(profile, rules_key(rules), (system or self.system_of(profile)).key)

    def _or_current(self, profile: int | None) -> int:
        return self._profiles.current_id if profile is None else profile
