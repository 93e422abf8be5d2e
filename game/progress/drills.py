"""The drill in hand: making it from what a profile needs, and keeping what it shows of them."""

import time
from concurrent.futures import Future
from functools import cache, partial
from random import Random

from game.engine.enums import Action
from game.engine.errors import Refused
from game.engine.names import DEFAULT_NAME
from game.engine.rules import Rules
from game.i18n import tr
from game.modes.drills import counts, plays
from game.modes.drills.cells import PastMistake
from game.modes.drills.drill import Answer, Drill
from game.modes.drills.memory import Memory
from game.modes.drills.plan import QUESTIONS, DrillPlan, Focus, Kind
from game.modes.drills.questions import PlayQuestion, Question
from game.modes.drills.sittings import Sitting
from game.progress.index_cache import IndexSets, Plays
from game.progress.profiles import Profiles
from game.progress.seating import fresh_seed
from game.storage.records import drills, sittings
from game.storage.records.drills import DrillStanding
from game.storage.store import Store
from game.strategy.advice import Situation, Standard
from game.workers import make_worker

# A race goes round its questions again if someone is quick enough to use them up.
_QUESTIONS_IN_A_RACE = 60


class Drills:
    """Questions are solved ahead on a worker, so that an answer never waits for the solver."""

    def __init__(self, store: Store, profiles: Profiles, index_sets: IndexSets, *, background: bool) -> None:
        self.current: Drill | None = None  # It stays once it is over, until another begins.
        self.in_front = False  # Whether a person is looking at it, so that a play they type is an answer.
        self.learner = 0  # The profile that it is for.
        self._store, self._profiles, self._index_sets = store, profiles, index_sets
        self._worker = make_worker("drills", background)
        self._clock_read_at = 0.0

    def prepare(self, plan: DrillPlan, profile: int | None = None) -> Future[Drill]:
        """Make a drill for that profile or else the current one, to be given to `begin`."""
        plan.check()
        indices = self._index_sets.get(plan.rules) if plan.kind is Kind.INDICES else None
        return self._worker.submit(self._make, plan, self._or_current(profile), indices)

    def begin(self, drill: Drill, profile: int | None = None) -> None:
        """Take up a drill in place of the last. A newcomer gets a profile to keep their progress."""
        if self._profiles.current is None:
            self._profiles.add(self._profiles.draft(DEFAULT_NAME))
        self.current, self.learner, self.in_front = drill, self._or_current(profile), True
        self._clock_read_at = time.monotonic()

    def require(self) -> Drill:
        if self.current is None:
            raise Refused(tr("no drill is in progress; start one with drill"))
        return self.current

    def answer(self, given: Action | int) -> Answer:
        drill = self.require()
        answer, self.in_front = drill.answer(given), True
        if isinstance(answer.question, PlayQuestion):
            learner, kind, now = self.learner, drill.plan.kind, int(time.time())
            self._store.change_records(lambda db: drills.learn(db, learner, kind, answer, now))
        self._keep_any_best(drill)
        return answer

    def pass_time(self, seconds: float) -> None:
        if self.current and not self.current.is_over:
            self.current.pass_time(seconds)
            self._keep_any_best(self.current)

    def follow_the_clock(self) -> None:
        """Let the real time since the last call pass, where no window does that frame by frame."""
        before, self._clock_read_at = self._clock_read_at, time.monotonic()
        self.pass_time(self._clock_read_at - before)

    def standing(self, rules: Rules) -> Future[DrillStanding]:
        """The current profile's."""
        profile, standard = self._profiles.current_id, self._store.settings.grade_by
        return self._store.read_records(lambda db: drills.standing(db, profile, rules, standard))

    def record(self, profile: int, sitting: Sitting, once: str | None = None) -> None:
        """Keep a drill or a rehearsed shoe that has just ended. A second with the same `once` is dropped."""
        keep = partial(sittings.add, profile=profile, sitting=sitting, now=int(time.time()), once=once)
        self._store.change_records(keep)

    def sittings(self, profile: int, system: str) -> Future[list[Sitting]]:
        """Oldest first."""
        return self._store.read_records(partial(sittings.of, profile=profile, system=system))

    def close(self) -> None:
        self._worker.shutdown(wait=False, cancel_futures=True)

    def _or_current(self, profile: int | None) -> int:
        return self._profiles.current_id if profile is None else profile

    def _keep_any_best(self, drill: Drill) -> None:
        if drill.score is not None and drill.is_best:
            keep = partial(drills.keep_best, profile=self.learner, plan=drill.plan, score=drill.score)
            self._store.change_records(keep)

    def _make(self, plan: DrillPlan, profile: int, indices: Future[Plays] | None) -> Drill:
        seed = fresh_seed() if plan.seed is None else plan.seed
        rules, random = plan.rules, Random(f"drill {seed}")
        count = QUESTIONS if plan.length else _QUESTIONS_IN_A_RACE
        questions: list[Question]
        if plan.is_countdown:
            questions = [counts.countdown(rules, random)]
        elif plan.kind is Kind.COUNT:
            questions = [counts.count_question(rules, plan.focus, number, random) for number in range(count)]
        elif plan.kind is Kind.TRUE:
            questions = [counts.true_question(rules, random) for _ in range(count)]
        else:
            questions = [*self._hands(plan, profile, indices, count, random)]
        bests = self._store.read_records(partial(drills.bests, profile=profile, rules=rules)).result()
        return Drill(plan, questions, bests.get(plan.contest))

    def _hands(
        self, plan: DrillPlan, profile: int, indices: Future[Plays] | None, count: int, random: Random
    ) -> list[PlayQuestion]:
        read, now = self._store.read_records, int(time.time())

        @cache
        def memories(rules: Rules) -> dict[Situation, Memory]:
            return read(partial(drills.memories, profile=profile, rules=rules, kind=plan.kind)).result()

        def need(rules: Rules, cell: Situation) -> float:
            # A seed gives the same questions to everyone.
            memory = memories(rules).get(cell) if plan.seed is None else None
            return memory.need(now) if memory else 1.0

        if indices:
            return plays.index_questions(plan.rules, indices.result(), need, count, random)
        if plan.kind is Kind.STRATEGY:
            return plays.chart_questions(plan.rules, plan.focus, need, count, random)
        # Only a night is drilled alone, and its slips are by exact play whatever the setting.
        standard = Standard.EXACT if plan.game else self._store.settings.grade_by
        questions = [
            plays.mistake_question(mistake, standard, self._indices_for, random)
            for mistake in self._mistakes(plan, profile, standard)
        ]
        drawn = plays.most_needed(list(filter(None, questions)), need, count, random)
        return plays.among_neighbours(drawn, random) if plan.focus is Focus.MIXED else drawn

    def _indices_for(self, rules: Rules) -> Plays:
        return self._index_sets.get(rules).result() if rules.decks else ()

    def _mistakes(self, plan: DrillPlan, profile: int, standard: Standard) -> list[PastMistake]:
        table = plan.table if plan.at_table_only else None
        found = self._store.read_records(lambda db: drills.mistakes(db, profile, standard, plan.game, table))
        mistakes = [mistake for mistake in found.result() if table is None or mistake.rules == plan.rules]
        if not mistakes and table:
            raise Refused(tr("there are no mistakes on record at that table"))
        if not mistakes:
            raise Refused(tr("there are no mistakes on record to practise"))
        return mistakes
