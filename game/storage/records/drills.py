"""What each profile has learnt in drills, their best scores, and the mistakes that a drill can go over."""

from collections.abc import Sequence
from functools import cache
from itertools import dropwhile
from sqlite3 import Connection

import msgspec
from msgspec import Struct, structs

from game.engine.enums import DEALER, Action, Place
from game.engine.rules import TABLES, Rules
from game.modes.drills.cells import PastMistake, deals_by_cell
from game.modes.drills.drill import Answer
from game.modes.drills.memory import KNOWN, Memory
from game.modes.drills.next_step import NextStep, next_step
from game.modes.drills.plan import DrillPlan, Kind
from game.modes.drills.questions import PlayQuestion
from game.modes.drills.sittings import Sitting, Skill
from game.session.round_log import RoundLog
from game.storage.records import sittings
from game.storage.records.history import LOST_LOG
from game.storage.records.rows import select
from game.storage.records.rules_key import rules_key
from game.strategy.advice import Situation, Standard
from game.strategy.model import cards_shown
from game.strategy.systems import System

MISTAKES_DRILLED = 30
_IF_PROFILE_EXISTS = "FROM profiles WHERE id = ?"


class DrillStanding(Struct, frozen=True):
    """How far one profile has got at one table."""

    cells: int
    cells_known: int
    indices_known: set[Situation]
    mistakes: int
    mistakes_mended: int
    mistakes_to_mend: int  # Of the rest, those against the chart too, which a drill can always ask.
    bests: dict[str, float]  # By `DrillPlan.contest`.
    sittings: list[Sitting]  # At any table.

    @property
    def chart_known(self) -> float:
        return self.cells_known / max(1, self.cells)

    def next_step(self, skills: Sequence[Skill]) -> NextStep:
        return next_step(self.sittings, skills, self.chart_known, self.mistakes_to_mend)


def standing(db: Connection, profile: int, rules: Rules, system: System, standard: Standard) -> DrillStanding:
    @cache
    def known(rules: Rules, kind: Kind) -> set[Situation]:
        tried = memories(db, profile, rules, DrillPlan(kind, system=system).subject)
        return {cell for cell, memory in tried.items() if memory.strength >= KNOWN}

    made = mistakes(db, profile, standard)
    unmended = [each for each in made if each.situation not in known(each.rules, Kind.MISTAKES)]
    off_chart = made if standard is Standard.CHART else mistakes(db, profile, Standard.CHART)
    return DrillStanding(
        cells=len(deals_by_cell(rules)),
        cells_known=len(known(rules, Kind.STRATEGY)),
        indices_known=known(rules, Kind.INDICES),
        mistakes=len(made),
        mistakes_mended=len(made) - len(unmended),
        mistakes_to_mend=sum(each in off_chart for each in unmended),
        bests=bests(db, profile, rules),
        sittings=sittings.of(db, profile, system.key),
    )


def memories(db: Connection, profile: int, rules: Rules, subject: str) -> dict[Situation, Memory]:
    found = select(
        db,
        tuple[str, object, object],
        "SELECT situation, strength, asked_at FROM drill_cells WHERE profile = ? AND rules = ? AND kind = ?",
        (profile, rules_key(rules), subject),
    )
    return {
        msgspec.json.decode(cell, type=Situation): msgspec.convert(memory, Memory) for cell, *memory in found
    }


def mastery(db: Connection, profile: int, rules: Rules) -> dict[Situation, float]:
    return {cell: memory.strength for cell, memory in memories(db, profile, rules, Kind.STRATEGY).items()}


def learn(db: Connection, profile: int, subject: str, answer: Answer, now: int) -> None:
    """Enter an answer to a hand."""
    assert isinstance(answer.question, PlayQuestion)
    rules, cell = answer.question.view.rules, answer.question.situation
    before = memories(db, profile, rules, subject).get(cell, Memory())
    after = before.after(answer.is_right, answer.seconds, now)
    db.execute(
        f"INSERT OR REPLACE INTO drill_cells SELECT id, ?, ?, ?, ?, ? {_IF_PROFILE_EXISTS}",
        (rules_key(rules), subject, msgspec.json.encode(cell).decode(), *structs.astuple(after), profile),
    )


def bests(db: Connection, profile: int, rules: Rules) -> dict[str, float]:
    """The best score in each contest at these rules, and in those of the mistakes, which have no table."""
    sql = "SELECT contest, best FROM drill_bests WHERE profile = ? AND rules IN (?, '')"
    return dict(select(db, tuple[str, float], sql, (profile, rules_key(rules))))


def keep_best(db: Connection, profile: int, plan: DrillPlan, score: float) -> None:
    """Compared here, since a better score may have come in after the drill began."""
    better = "min" if plan.is_countdown else "max"
    db.execute(
        f"INSERT INTO drill_bests SELECT id, ?, ?, ? {_IF_PROFILE_EXISTS}"
        f" ON CONFLICT (profile, rules, contest) DO UPDATE SET best = {better}(best, excluded.best)",
        ("" if plan.kind is Kind.MISTAKES else rules_key(plan.rules), plan.contest, score, profile),
    )


def mistakes(
    db: Connection, profile: int, standard: Standard, game: str | None = None, table: str | None = None
) -> list[PastMistake]:
    """The latest of each kind of mistake made in a seat at each table, the costliest kinds first."""
    found = select(
        db,
        tuple[int, int, Place, str, Action, str],
        "SELECT max(round), place, seat, table_name, action, log"
        " FROM mistakes CROSS JOIN plays USING (profile, round) CROSS JOIN rounds ON id = round"
        " WHERE profile = ? AND standard = ? AND seat != 'dealer' AND game = coalesce(?, game)"
        " AND table_name = coalesce(?, table_name) AND log != ?"
        " GROUP BY table_name, situation, best ORDER BY count(*) > 1 DESC, sum(cost) DESC LIMIT ?",
        (profile, standard, game, table, LOST_LOG, MISTAKES_DRILLED),
    )
    return [mistake for row in found if (mistake := _as_met(*row[1:]))]


def _as_met(place: int, seat: Place, table: str, action: Action, stored_log: str) -> PastMistake | None:
    log = msgspec.json.decode(stored_log, type=RoundLog)
    rules, steps = log.rules or TABLES.get(table), [step for step in log.steps if step.seat == seat]
    if rules is None or place not in range(len(steps)) or not (grade := steps[place].grade):
        return None
    after_split = any(step.action is Action.SPLIT for step in steps[:place])
    later = dropwhile(lambda step: step is not steps[place], log.steps)
    ups = (step.swap[0] for step in later if step.swap and step.seat is DEALER)
    dealer = (next(ups, log.dealer_cards[0]), *log.dealer_cards[1 : cards_shown(rules)])  # As it then stood.
    return PastMistake(rules, grade.situation, steps[place].cards, dealer, after_split, action)
