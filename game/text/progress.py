"""Progress in the drills and rehearsals, and what to practise next, in words."""

from game.i18n import tr, tr_context, tr_plural
from game.modes.drills.next_step import GOOD_ACCURACY, GOOD_SECONDS, Form, NextStep, Why
from game.modes.drills.plan import Focus, Kind
from game.modes.drills.sittings import Level, Part, Skill
from game.text.drills import family_name, focus_name, seconds_name


def skill_name(skill: Skill) -> str:
    if skill is Skill.REHEARSAL:
        return tr("Rehearsal")
    return focus_name(Focus.DECK) if skill is Skill.COUNTDOWN else family_name(Kind(skill))


def part_name(part: Part) -> str:
    return {
        Part.COUNT: tr_context("rehearsed", "Count"),
        Part.DECKS: tr_context("rehearsed", "Decks left"),
        Part.BETS: tr_context("rehearsed", "Bets"),
        Part.PLAYS: tr_context("rehearsed", "Plays"),
    }[part]


def form_name(form: Form) -> str:
    if not form.seconds:
        return tr("{share:.0%} right", share=form.accuracy)
    return tr("{share:.0%} right, {time} each", share=form.accuracy, time=seconds_name(form.seconds))


def step_name(skill: Skill, level: Level) -> str:
    return tr("{drill}, harder", drill=skill_name(skill)) if level is Level.HARDER else skill_name(skill)


def step_reason(step: NextStep) -> str:
    figure = step.figure
    match step.why:
        case Why.UNTRIED if step.level is Level.HARDER:
            return tr("You are sound at the normal level, and have not tried this one.")
        case Why.UNTRIED:
            return tr("It is the next step in the order of learning.")
        case Why.INACCURATE:
            return tr(
                "Lately {share:.0%} was right. Aim for {aim:.0%}.", share=_below(figure), aim=GOOD_ACCURACY
            )
        case Why.SLOW:
            aim = GOOD_SECONDS[step.skill]
            return tr(
                "You are right, but take {time}. Aim for {aim:g} s.", time=seconds_name(figure), aim=aim
            )
        case Why.UNMENDED:
            return tr_plural(
                "{count} mistake from your games is not yet put right.",
                "{count} mistakes from your games are not yet put right.",
                round(figure),
            )
        case Why.CHART:
            return tr("So far you have shown that you know {share:.0%} of the chart.", share=figure)
        case Why.REHEARSED:
            assert step.part
            words = {"part": part_name(step.part), "share": _below(figure)}
            return tr("Your last rehearsal was weak here. {part}: {share:.0%} right.", **words)
        case Why.RESTED:
            return tr("All is sound, and this has rested the longest.")


def _below(share: float) -> float:
    """A share that falls short must not be rounded up to its aim."""
    return min(share, GOOD_ACCURACY - 0.01)
