"""A rehearsal's top bar, and the note that takes the place of the felt's lettering."""

from typing import NamedTuple

from game.engine.view import View
from game.i18n import tr
from game.modes.rehearsal.rehearsal import Rehearsal
from game.session.setup import Setup
from game.text.rules import table_title
from game.text.systems import system_name
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.felt.layout import BAR_HEIGHT, Layout
from game.ui.notices.notice_place import TITLE_ENDS
from game.ui.table import bar_parts
from game.ui.table.scores import round_on_show


class Note(NamedTuple):
    words: str
    colour: str | None = None


def paint_top_bar(canvas: Canvas, view: View, rehearsal: Rehearsal, setup: Setup) -> None:
    theme, middle, y = canvas.theme, canvas.bounds.centerx - 8, canvas.bounds.top + BAR_HEIGHT / 2
    title = bar_parts.paint_title(canvas, tr("Rehearsal"))
    about = f"{table_title(setup.table, setup.name)} · {system_name(rehearsal.plan.system)}"
    room = canvas.bounds.centerx - TITLE_ENDS - title.right - 20
    canvas.text(about, (title.right + 16, y + 1), text.sans(16), theme.muted, width=room)

    shoe = rehearsal.sheet.number - rehearsal.shows_report
    taken = canvas.text(f"{shoe:,}", (middle - 20, y), text.serif(22), align="right", width=96)
    canvas.text(tr("Shoe"), (taken.x - 9, y + 1), text.sans(16), theme.muted, "right")
    canvas.suit("d", 12, theme.brass[1], (middle, y))
    taken = canvas.text(tr("Round"), (middle + 20, y + 1), text.sans(16), theme.muted)
    canvas.text(f"{round_on_show(view):,}", (taken.right + 9, y), text.serif(22), width=96)


def paint_note(canvas: Canvas, layout: Layout, note: Note) -> None:
    style = text.serif(24)
    rect = layout.notice(min(760, canvas.measure(note.words, style) + 64), 52)
    canvas.plaque(rect)
    canvas.text(note.words, rect.center, style, note.colour or canvas.theme.gold, "centre", rect.w - 40)
