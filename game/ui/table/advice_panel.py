"""The coach's panel."""

from pygame import FRect

from game.engine.enums import Action
from game.i18n import tr
from game.strategy.advice import Advice
from game.text.coach import reason
from game.text.terms import action_name
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import BAD, GOOD, mix
from game.ui.felt.layout import Layout, Side
from game.ui.table.coaching import Coaching

PADDING = 18


def paint(canvas: Canvas, coaching: Coaching, layout: Layout, side: Side, with_aside: bool) -> None:
    advice = coaching.on_show
    if advice is None:
        return
    theme, width = canvas.theme, layout.corner(side, 0).w - 2 * PADDING
    # A full table leaves a low corner, where the bars go in two columns.
    columns, row_height = (2, 20) if layout.full else (1, 26)
    rows = -(-(len(advice.values) + (advice.bust_chance is not None)) // columns)
    # It has room for two lines of the reason, which only the narrower face fits.
    style = text.sans(15) if layout.full else text.book(18)
    aside = coaching.aside if with_aside else ""
    why = reason(advice)
    words_height = canvas.paragraph_height(why, width, style)
    aside_height = canvas.paragraph_height(aside, width, text.sans(15)) + 3 if aside else 0
    gap = 3 if layout.full else 14
    rect = layout.corner(side, 47 + rows * row_height + gap + words_height + aside_height)

    canvas.plaque(rect)
    left, right = rect.x + PADDING, rect.right - PADDING
    canvas.heading(tr("Coach") if coaching.advice else tr("Last play"), (left, rect.y + 22))
    if coaching.mistake_by and not coaching.advice:
        by_whom = tr("by {name}", name=coaching.mistake_by)
        canvas.text(by_whom, (right, rect.y + 22), text.bold(16), BAD, "right", width - 116)
    else:
        canvas.text(tr("Return per $1 bet"), (right, rect.y + 22), text.sans(15), theme.muted, "right")
    cell_width = (width + 14) / columns
    first = FRect(left, rect.y + 36, cell_width - 14, row_height)
    places = [divmod(place, columns) for place in range(len(advice.values) + 1)]
    cells = [first.move(cell_width * column, row_height * row) for row, column in places]
    for action, cell in zip(sorted(advice.values, key=list(Action).index), cells, strict=False):
        _paint_bar(canvas, cell, action, advice)
    if advice.bust_chance is not None:
        cell = cells[-1]
        canvas.text(tr("Bust if you hit"), cell.midleft, text.sans(16), width=cell.w - 52)
        colour = BAD if advice.bust_chance else GOOD
        canvas.text(f"{advice.bust_chance:.0%}", cell.midright, text.serif(19), colour, "right")

    y = rect.y + 36 + rows * row_height + gap
    if not layout.full:
        canvas.hairline(left, right, y - 7)
    y = canvas.paragraph(why, (left, y), width, style, theme.gold)
    if aside:
        canvas.paragraph(aside, (left, y + 3), width, text.sans(15), BAD if coaching.mistake else theme.text)


def _paint_bar(canvas: Canvas, cell: FRect, action: Action, advice: Advice) -> None:
    theme, value, best = canvas.theme, advice.values[action], action is advice.play
    roomy = cell.w > 200
    style = text.bold(16 if roomy else 15) if best else text.sans(16 if roomy else 15)
    label_room, figure_room = (80, 62) if roomy else (68, 52)
    canvas.text(action_name(action), cell.midleft, style, theme.gold if best else None, width=label_room - 3)
    figure = f"{'−' if round(value, 2) < 0 else '+'}${abs(value):.2f}"
    canvas.text(figure, cell.midright, text.serif(18), theme.gold if best else None, "right", figure_room - 5)

    track = FRect(cell.x + label_room, cell.centery - 6, cell.w - label_room - figure_room, 12)
    low, high = min(0, *advice.values.values()), max(0, *advice.values.values())
    per_unit = track.w / max(high - low, 0.5)
    zero = track.x if low == 0 else track.right - high * per_unit
    canvas.fill(track, mix(theme.panel[0], theme.muted, 0.12), 2)
    bar = FRect(min(zero, zero + value * per_unit), track.y, abs(value) * per_unit, track.h)
    canvas.fill(bar, theme.brass[1] if best else mix(theme.muted, theme.panel[0], 0.3), 2)
    canvas.fill(FRect(zero - 1, track.y - 3, 2, track.h + 6), theme.text)
