"""Setting a rehearsal up from a plan, and entering each of its shoes in the progress over time."""

from concurrent.futures import Future
from functools import partial

from game.engine.errors import Refused
from game.engine.names import DEFAULT_NAME
from game.engine.rules import CUSTOM
from game.modes.drills.sittings import Mark, Sitting
from game.modes.rehearsal.rehearsal import Rehearsal, check_plan, why_no_rehearsal
from game.progress import seating
from game.progress.counting import Counting
from game.progress.drills import Drills
from game.progress.plans import Plans
from game.progress.profiles import Profiles
from game.progress.referee import Opening
from game.session.session import Session
from game.session.setup import Bot, Human, Setup, Sitter
from game.workers import mapped

LONGEST_THOUGHT = 30.0  # In seconds. Whoever takes longer has looked away.


class Rehearsals:
    def __init__(self, profiles: Profiles, plans: Plans, counting: Counting, drills: Drills) -> None:
        self._profiles, self._plans, self._counting, self._drills = profiles, plans, counting, drills
        self._shoe: tuple[str, int] | None = None  # The game in hand, and its shoe.
        self._seconds = 0.0
        self._untimed = 0  # Marks that the shoe had when it was taken in hand.
        self._asides: dict[str, Mark] = {}  # By game.

    def prepare(self, table: Setup) -> Future[Rehearsal]:
        """Of the current profile's plan for that table, once its index plays are worked out."""
        if reason := why_no_rehearsal(table.rules):
            raise Refused(reason)
        plan = self._plans.at(table)
        check_plan(plan)
        return mapped(self._counting.plays(plan.table_rules, plan.system), partial(Rehearsal, plan))

    def opening(self, rehearsal: Rehearsal, seed: int | None = None) -> Opening:
        """Seat the current profile among the guests."""
        plan, current = rehearsal.plan, self._profiles.current
        seats: list[Sitter] = [*map(Bot, rehearsal.guests)]
        seats.insert(rehearsal.seat, Human(current.name if current else DEFAULT_NAME))
        table = plan.table if plan.rules == plan.table_rules else CUSTOM
        setup = Setup(table, plan.rules, seats=tuple(seats), seed=seed, name=plan.name)
        return Opening(seating.new_game(self._profiles, setup, rehearsal), is_new=True)

    def add_thought(self, seconds: float) -> None:
        """The table has waited so long for a person's answer, bet or play."""
        self._seconds += min(seconds, LONGEST_THOUGHT)

    def mark_aside(self, session: Session, is_right: bool) -> Mark:
        """Add to the record of someone who checks their count in an ordinary game. It is not stored."""
        old = self._asides.get(session.save.id, Mark(0, 0))
        self._asides[session.save.id] = new = Mark(old.asked + 1, old.right + is_right)
        return new

    def follow(self, session: Session | None) -> None:
        """Record a shoe once it has ended."""
        if session is None or not isinstance(rehearsal := session.mode, Rehearsal):
            return
        shoe = session.save.id, rehearsal.sheet.number
        if shoe == self._shoe:
            return
        report, profile = rehearsal.report, session.save.profiles[rehearsal.seat]
        if report and profile is not None and self._shoe == (session.save.id, report.number):
            # Those made before the game was resumed are taken to have been as quick as the rest.
            seconds = self._seconds * report.asked / max(1, report.asked - self._untimed)
            sitting = Sitting.of_shoe(rehearsal.plan.system.key, report.marks, seconds)
            self._drills.record(profile, sitting, once=f"{session.save.id} {report.number}")
        self._shoe, self._seconds, self._untimed = shoe, 0.0, rehearsal.sheet.asked
