"""The drill in hand: making it from what a profile needs, and keeping what it shows of them."""

import time
from concurrent.futures import Future
from functools import cache, partial
from itertools import islice
from random import Random

from msgspec import structs

from game.engine.errors import Refused
from game.engine.rules import Rules
from game.i18n import tr
from game.modes.drills import counts, plays
from game.modes.drills.cells import PastMistake
from game.modes.drills.drill import Answer, Drill
from game.modes.drills.memory import Memory
from game.modes.drills.plan import QUESTIONS, DrillPlan, Focus, Kind
from game.modes.drills.questions import Given, PlayQuestion, Question
from game.modes.drills.sittings import Level, Sitting, Skill
from game.progress.counting import Counting, PlaysAt
from game.progress.index_cache import Plays
from game.progress.plans import Plans
from game.progress.profiles import Profiles
from game.progress.seating import fresh_seed
from game.session.setup import Setup
from game.storage.records import drills, sittings
from game.storage.records.drills import DrillStanding
from game.storage.store import Store
from game.strategy.advice import Situation, Standard
from game.strategy.bankroll.plan import Plan
from game.workers import make_worker

# A race goes round its questions again if someone is quick enough to use them up.
_QUESTIONS_IN_A_RACE = 60


class Drills:
    """Questions are solved ahead on a worker, so that an answer never waits for the solver."""

    def __init__(
        self, store: Store, profiles: Profiles, counting: Counting, plans: Plans, *, background: bool
    ) -> None:
        self.current: Drill | None = None  # It stays once it is over, until another begins.
        self.in_front = False  # Whether a person is looking at it, so that a play they type is an answer.
        self.learner = 0  # The profile that it is for.
        self._store, self._profiles, self._counting, self._plans = store, profiles, counting, plans
        self._worker = make_worker("drills", background)
        self._clock_read_at = 0.0

    def usual(
        self, table: Setup, skill: Skill, level: Level = Level.NORMAL, profile: int | None = None
    ) -> DrillPlan:
        """The usual drill of a skill."""
        plan = DrillPlan(Kind.STRATEGY, table=table.table, rules=table.rules, table_name=table.name)
        return self.with_system(plan.practising(skill, level), profile)

    def with_system(self, plan: DrillPlan, profile: int | None = None) -> DrillPlan:
        return structs.replace(plan, system=self._counting.system_of(self._or_current(profile)))

    def prepare(self, plan: DrillPlan, profile: int | None = None) -> Future[Drill]:
        """Make a drill for that profile or else the current one, to be given to `begin`."""
        plan, profile = self.with_system(plan, profile), self._or_current(profile)
        plan.check()
        bets = self._plans.at(Setup(plan.table, plan.rules, name=plan.table_name), plan.system)
        return self._worker.submit(self._make, plan, profile, self._counting.plays_of(profile), bets)

    def prepare_next(self, *, printed: bool) -> Future[Drill]:
        """Make whatever drill the current profile should take next."""
        table, profile = self._plans.practice_table, self._profiles.current_id
        usual = structs.replace(self.usual(table, Skill.STRATEGY), printed=printed)
        standing, skills = self.standing(table.rules), self.skills_at(table)
        indices, bets = self._counting.plays_of(profile), self._plans.at(table)

        def make() -> Drill:
            step = standing.result().next_step(skills)
            if step.skill is Skill.REHEARSAL:
                raise Refused(tr("what comes next is a rehearsal; start one with rehearse"))
            return self._make(usual.practising(step.skill, step.level), profile, indices, bets)

        return self._worker.submit(make)

    def begin(self, drill: Drill, profile: int | None = None) -> None:
        """Take up a drill in place of the last. A newcomer gets a profile to keep their progress."""
        self._profiles.current_or_new()
        self.current, self.learner, self.in_front = drill, self._or_current(profile), True
        self._clock_read_at = time.monotonic()

    def require(self) -> Drill:
        if self.current is None:
            raise Refused(tr("no drill is in progress; start one with drill"))
        return self.current

    def answer(self, given: Given) -> Answer:
        drill = self.require()
        answer, self.in_front = drill.answer(given), True
        if isinstance(answer.question, PlayQuestion):
            learner, subject, now = self.learner, drill.plan.subject, int(time.time())
            self._store.change_records(lambda db: drills.learn(db, learner, subject, answer, now))
        self._keep_any_result(drill)
        return answer

    def pass_time(self, seconds: float) -> None:
        if self.current and not self.current.is_over:
            self.current.pass_time(seconds)
            self._keep_any_result(self.current)

    def follow_the_clock(self) -> None:
        """Let the real time since the last call pass, where no window does that frame by frame."""
        before, self._clock_read_at = self._clock_read_at, time.monotonic()
        self.pass_time(self._clock_read_at - before)

    def standing(self, rules: Rules, profile: int | None = None) -> Future[DrillStanding]:
        """With the profile's own system."""
        profile, standard = self._or_current(profile), self._store.settings.grade_by
        system = self._counting.system_of(profile)
        return self._store.read_records(lambda db: drills.standing(db, profile, rules, system, standard))

    def skills_at(self, table: Setup, profile: int | None = None) -> list[Skill]:
        """Those that the table and the profile's system leave something to practise in."""
        return [skill for skill in Skill if self._can_practise(table, skill, profile)]

    def record(self, profile: int, sitting: Sitting, once: str | None = None) -> None:
        """Keep a drill or a rehearsed shoe that has just ended. A second with the same `once` is dropped."""
        keep = partial(sittings.add, profile=profile, sitting=sitting, now=int(time.time()), once=once)
        self._store.change_records(keep)

    def close(self) -> None:
        self._worker.shutdown(wait=False, cancel_futures=True)

    def _or_current(self, profile: int | None) -> int:
        return self._profiles.current_id if profile is None else profile

    def _can_practise(self, table: Setup, skill: Skill, profile: int | None) -> bool:
        plan = self.usual(table, Skill.BET if skill is Skill.REHEARSAL else skill, profile=profile)
        if plan.problem():
            return False
        if skill is Skill.INDICES:
            return self._counting.choice(table.rules, profile=profile).played != 0
        return skill is not Skill.BET or len(self._plans.at(table, plan.system).steps()) > 1

    def _keep_any_result(self, drill: Drill) -> None:
        if drill.sitting:
            self.record(self.learner, drill.sitting)
        if drill.score is not None and drill.is_best:
            keep = partial(drills.keep_best, profile=self.learner, plan=drill.plan, score=drill.score)
            self._store.change_records(keep)

    def _make(self, plan: DrillPlan, profile: int, indices: PlaysAt, bets: Plan) -> Drill:
        seed = fresh_seed() if plan.seed is None else plan.seed
        rules, system, random = plan.rules, plan.system, Random(f"drill {seed}")
        count = QUESTIONS if plan.length else _QUESTIONS_IN_A_RACE
        questions: list[Question]
        if plan.is_countdown:
            questions = [counts.countdown(rules, system, random)]
        elif plan.runs_through_a_shoe:
            questions = [*islice(counts.through_shoes(rules, system, plan.focus, random), count)]
        elif plan.kind is Kind.COUNT:
            questions = [
                counts.count_question(rules, system, plan.focus, each, random) for each in range(count)
            ]
        elif plan.kind is Kind.TRUE:
            questions = [counts.true_question(rules, system, random) for _ in range(count)]
        elif plan.kind is Kind.BET:
            questions = [*counts.bet_questions(bets, count, random)]
        else:
            questions = [*self._hands(plan, profile, indices, count, random)]
        bests = self._store.read_records(partial(drills.bests, profile=profile, rules=rules)).result()
        return Drill(plan, questions, bests.get(plan.contest))

    def _hands(
        self, plan: DrillPlan, profile: int, indices: PlaysAt, count: int, random: Random
    ) -> list[PlayQuestion]:
        read, now = self._store.read_records, int(time.time())

        @cache
        def memories(rules: Rules) -> dict[Situation, Memory]:
            return read(partial(drills.memories, profile=profile, rules=rules, subject=plan.subject)).result()

        def need(rules: Rules, cell: Situation) -> float:
            # A seed gives the same questions to everyone.
            memory = memories(rules).get(cell) if plan.seed is None else None
            return memory.need(now) if memory else 1.0

        def indices_for(rules: Rules) -> Plays:
            return indices(rules).result() if rules.decks else ()

        if plan.kind is Kind.INDICES:
            return plays.index_questions(plan, indices_for(plan.rules), need, count, random)
        if plan.kind is Kind.STRATEGY:
            return plays.chart_questions(plan, need, count, random)
        # Only a night is drilled alone, and its slips are by exact play whatever the setting.
        standard = Standard.EXACT if plan.game else self._store.settings.grade_by
        questions = [
            plays.mistake_question(plan, mistake, standard, indices_for, random)
            for mistake in self._mistakes(plan, profile, standard)
        ]
        drawn = plays.most_needed(list(filter(None, questions)), need, count, random)
        return plays.among_neighbours(plan, drawn, random) if plan.focus is Focus.MIXED else drawn

    def _mistakes(self, plan: DrillPlan, profile: int, standard: Standard) -> list[PastMistake]:
        table = plan.table if plan.at_table_only else None
        found = self._store.read_records(lambda db: drills.mistakes(db, profile, standard, plan.game, table))
        mistakes = [mistake for mistake in found.result() if table is None or mistake.rules == plan.rules]
        if not mistakes and table:
            raise Refused(tr("there are no mistakes on record at that table"))
        if not mistakes:
            raise Refused(tr("there are no mistakes on record to practise"))
        return mistakes
