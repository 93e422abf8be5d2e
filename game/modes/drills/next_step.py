"""What to practise next, going by the drills and rehearsals on record."""

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto

from msgspec import Struct

from game.modes.drills.sittings import Level, Mark, Part, Sitting, Skill

GOOD_ACCURACY = 0.9
# The seconds for an answer that a table leaves. A running count's time is mostly its cards', so it has none.
GOOD_SECONDS = {
    Skill.STRATEGY: 3.0,
    Skill.COUNTDOWN: 30.0,
    Skill.TRUE: 5.0,
    Skill.INDICES: 4.0,
    Skill.BET: 6.0,
}
LATELY = 2  # Sittings.
_ENOUGH_OF_THE_CHART = 0.8
_ONE_LEVEL = (Skill.COUNTDOWN, Skill.REHEARSAL)
_DRILL_FOR = {
    Part.COUNT: Skill.COUNT,
    Part.DECKS: Skill.TRUE,
    Part.BETS: Skill.BET,
    Part.PLAYS: Skill.INDICES,
}


class Why(StrEnum):
    UNTRIED = auto()
    INACCURATE = auto()  # The figure is the share that was right,
    SLOW = auto()  # the seconds for an answer,
    UNMENDED = auto()  # the mistakes that are not yet put right,
    CHART = auto()  # the share of the chart that is known,
    REHEARSED = auto()  # or the share that was right in one part of the last rehearsal.
    RESTED = auto()


class NextStep(Struct, frozen=True):
    skill: Skill
    why: Why
    level: Level = Level.NORMAL
    figure: float = 0.0
    part: Part | None = None


class Form(Struct, frozen=True):
    """How some sittings went, taken together."""

    accuracy: float
    seconds: float  # For an answer. 0 if none was timed.

    @classmethod
    def of(cls, sittings: Sequence[Sitting]) -> "Form":
        timed = [each for each in sittings if each.seconds]
        return cls(
            sum(each.right for each in sittings) / max(1, sum(each.asked for each in sittings)),
            sum(each.seconds for each in timed) / max(1, sum(each.asked for each in timed)),
        )


def at_level(sittings: Sequence[Sitting], skill: Skill, level: Level | None = None) -> list[Sitting]:
    """Those of one skill, at one level or at both."""
    return [each for each in sittings if each.skill is skill and each.asked and level in (None, each.level)]


def parts_of(sittings: Sequence[Sitting]) -> dict[Part, Mark]:
    """Add up each part of some rehearsals, leaving out any that was never asked."""
    marks = {part: [each.parts[part] for each in sittings if part in each.parts] for part in Part}
    sums = {
        part: Mark(sum(m.asked for m in each), sum(m.right for m in each)) for part, each in marks.items()
    }
    return {part: mark for part, mark in sums.items() if mark.asked}


def next_step(sittings: Sequence[Sitting], skills: Sequence[Skill], chart: float, unmended: int) -> NextStep:
    """`skills` are those that the table and the system allow. `chart` is the share of it that is known."""
    return next(_steps(sittings, skills, chart, unmended))


def _steps(
    sittings: Sequence[Sitting], skills: Sequence[Skill], chart: float, unmended: int
) -> Iterator[NextStep]:
    """All that is worth doing, the most pressing first."""
    yield from (step for step in _after_rehearsal(sittings) if step.skill in skills)
    path = [skill for skill in skills if skill is not Skill.MISTAKES]
    mending = [NextStep(Skill.MISTAKES, Why.UNMENDED, figure=unmended)] if unmended else []
    # Whoever is sound at the harder level has no need of the other.
    open_skills = [skill for skill in path if any(_shortfalls(sittings, skill, Level.HARDER))]
    normal = [step for skill in open_skills for step in _shortfalls(sittings, skill, Level.NORMAL)]
    # Speed takes weeks, and new mistakes keep coming, so neither may hold up the first pass.
    first_pass = [step for step in normal if step.why is not Why.SLOW]
    if any(_shortfalls(sittings, Skill.MISTAKES, None)):
        first_pass += mending
    yield from sorted(first_pass, key=lambda step: skills.index(step.skill))
    yield from (*normal, *mending)
    if chart < _ENOUGH_OF_THE_CHART:
        yield NextStep(Skill.STRATEGY, Why.CHART, figure=chart)
    for skill in path:
        if skill not in _ONE_LEVEL:
            yield from _shortfalls(sittings, skill, Level.HARDER)
    last_sat = {each.skill: place for place, each in enumerate(sittings)}
    rested = min(path, key=lambda skill: last_sat.get(skill, -1))
    yield NextStep(rested, Why.RESTED, Level.NORMAL if rested in _ONE_LEVEL else Level.HARDER)


def _shortfalls(sittings: Sequence[Sitting], skill: Skill, level: Level | None) -> Iterator[NextStep]:
    lately, level = at_level(sittings, skill, level)[-LATELY:], level or Level.NORMAL
    form = Form.of(lately)
    if not lately:
        yield NextStep(skill, Why.UNTRIED, level)
    elif form.accuracy < GOOD_ACCURACY:
        yield NextStep(skill, Why.INACCURATE, level, form.accuracy)
    elif round(form.seconds, 1) > GOOD_SECONDS.get(skill, float("inf")):
        yield NextStep(skill, Why.SLOW, level, form.seconds)


def _after_rehearsal(sittings: Sequence[Sitting]) -> Iterator[NextStep]:
    """The drill for each weak part of the last shoe, the weakest first, until it has gone well since."""
    shoes = [place for place, each in enumerate(sittings) if each.skill is Skill.REHEARSAL]
    if not shoes:
        return
    shoe, *since = sittings[shoes[-1] :]
    shares = {part: mark.right / mark.asked for part, mark in parts_of([shoe]).items()}
    for part in sorted(shares, key=shares.__getitem__):
        skill = _DRILL_FOR[part]
        is_mended = any(Form.of([each]).accuracy >= GOOD_ACCURACY for each in at_level(since, skill))
        if shares[part] < GOOD_ACCURACY and not is_mended:
            is_ready = Form.of(at_level(sittings, skill)[-LATELY:]).accuracy >= GOOD_ACCURACY
            level = Level.HARDER if is_ready else Level.NORMAL
            yield NextStep(skill, Why.REHEARSED, level, shares[part], part)
