"""Progress in the drills and rehearsals, as lines of text and as JSON."""

from collections.abc import Sequence

from msgspec import structs

from game.console.columns import WIDTH, columns, wrap
from game.console.reply import Json
from game.i18n import tr, tr_context
from game.modes.drills.next_step import LATELY, Form, NextStep, at_level
from game.modes.drills.sittings import Level, Part, Sitting, Skill
from game.strategy.systems import System
from game.text.dates import show_date_and_time
from game.text.drills import level_name, seconds_name
from game.text.progress import part_name, skill_name, step_name, step_reason
from game.text.systems import system_name
from game.text.wording import sentences

_LISTED = 20  # Of one skill's latest sittings.
_BAR_CELLS = 20


def overview_lines(system: System, sittings: Sequence[Sitting], step: NextStep) -> list[str]:
    """Set each skill's first sittings beside its latest."""
    rows = []
    for skill in Skill:
        for level in Level:
            if sat := at_level(sittings, skill, level):
                first, last = Form.of(sat[: min(LATELY, max(1, len(sat) // 2))]), Form.of(sat[-LATELY:])
                rows.append((step_name(skill, level), f"{len(sat):,}", *_figures(first), *_figures(last)))
    heading = "", tr("Times"), tr("At first"), tr("Each"), tr("Lately"), tr("Each")
    table = (
        columns([heading, *rows], "<>>>>>") if rows else [tr("No drill or rehearsal has been finished yet.")]
    )
    advice = sentences(
        tr("Practise next: {step}.", step=step_name(step.skill, step.level)), step_reason(step)
    )
    start = tr("drill next starts it.")
    return [tr("Progress with {system}", system=system_name(system)), *table, *wrap(advice, WIDTH), start]


def skill_lines(skill: Skill, sittings: Sequence[Sitting]) -> list[str]:
    """List the latest sittings, oldest first."""
    sat = at_level(sittings, skill)[-_LISTED:]
    if not sat:
        return [skill_name(skill), tr("None has been finished yet.")]
    is_shoe = skill is Skill.REHEARSAL
    details = [*map(part_name, Part)] if is_shoe else [tr_context("of a drill", "Level"), ""]
    rows = [[tr("When"), tr("Accuracy"), tr("Each"), *details]]
    for each in sat:
        form, marks = Form.of([each]), [each.parts.get(part) for part in Part]
        if is_shoe:
            details = [f"{mark.right}/{mark.asked}" if mark else "" for mark in marks]
        else:
            details = [level_name(each.level), "#" * round(_BAR_CELLS * form.accuracy)]
        rows.append([show_date_and_time(each.when), *_figures(form), *details])
    return [skill_name(skill), *columns(rows, "<>>" + (">" if is_shoe else "<") * len(details))]


def progress_json(system: System, sittings: Sequence[Sitting], step: NextStep) -> Json:
    return Json.of(
        {
            "system": system.key,
            "next": {"skill": step.skill, "level": step.level, "why": step.why},
            "sittings": [_sitting_json(each) for each in sittings],
        }
    )


def _sitting_json(sitting: Sitting) -> dict[str, object]:
    parts = {part: structs.asdict(mark) for part, mark in sitting.parts.items()}
    return structs.asdict(sitting) | {"seconds": round(sitting.seconds, 2), "parts": parts}


def _figures(form: Form) -> tuple[str, str]:
    return f"{form.accuracy:.0%}", seconds_name(form.seconds) if form.seconds else ""
