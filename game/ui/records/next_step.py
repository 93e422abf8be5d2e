"""The strip that says what to practise next, and the button that starts it."""

from functools import partial

from pygame import FRect

from game.i18n import tr
from game.modes.drills.next_step import NextStep
from game.modes.drills.sittings import Skill
from game.session.setup import Setup
from game.text.progress import step_name, step_reason
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.widgets.buttons import Button

_BUTTON_WIDTH = 210


def start_button(app: App, strip: FRect, step: NextStep, table: Setup, profile: int | None = None) -> Button:
    rect = FRect(0, 0, _BUTTON_WIDTH, 52).move_to(midright=(strip.right - 16, strip.centery))
    if step.skill is Skill.REHEARSAL:
        start = partial(app.practice.rehearse, table)
    else:
        plan = app.host.drills.usual(table, step.skill, step.level, profile)
        start = partial(app.practice.start_drill, plan, profile)
    return Button("next_step", rect, start, label=tr("Start"), key="n", finish="accent")


def paint_strip(canvas: Canvas, strip: FRect, step: NextStep) -> None:
    theme, left, y = canvas.theme, strip.x + 26, strip.centery
    canvas.plaque(strip, "well")
    canvas.heading(tr("Practise next"), (left, y - 17))
    name = canvas.text(
        step_name(step.skill, step.level), (left, y + 12), text.serif(27), theme.gold, width=330
    )
    x = max(name.right, left + 170) + 36
    width = strip.right - _BUTTON_WIDTH - 40 - x
    canvas.level_paragraph(step_reason(step), (x, y), width, text.sans(18))
