"""The heads of a summary: a match's podium and a shift's stars. Each unfolds as `share` goes from 0 to 1."""

from collections.abc import Mapping

from pygame import FRect

from game.engine.enums import Place
from game.engine.money import dollars
from game.i18n import tr
from game.modes.quota import STARS, Quota
from game.modes.summary import Placing, Summary
from game.text.standings import quota_verdict
from game.ui.draw import text
from game.ui.draw.art import emblems
from game.ui.draw.canvas import Canvas, Point
from game.ui.draw.motion import Span, clamp, ease_out, overshoot
from game.ui.draw.theme import INK
from game.ui.felt.effects import Burst

STEP_HEIGHTS = {1: 104, 2: 80, 3: 62}  # By rank.


def arrival(order: int) -> float:
    """The share at which a star lights, or a place on the podium is taken."""
    return 0.12 + 0.2 * order


def paint_stars(canvas: Canvas, area: FRect, quota: Quota, share: float) -> None:
    theme, y = canvas.theme, area.centery - 32
    for star, target in enumerate(quota.targets):
        x = area.centerx + 112 * (star - (STARS - 1) / 2)
        lit = clamp((share - arrival(star)) / 0.15) if star < quota.stars else 0
        canvas.icon("star", 76, theme.rule, (x, y))
        if lit:
            canvas.put(emblems.sunburst(canvas.viewport, 100, theme.gold, 0.6), (x, y + 2), alpha=lit)
            canvas.icon("star", 4 * round(1 + 18 * overshoot(lit)), theme.gold, (x, y))
            _sparkle(canvas, (x, y), arrival(star), share)
        amount, ink = dollars(target, signed=True), theme.gold if lit else theme.muted
        canvas.text(amount, (x, y + 60), text.bold(17), ink, "centre", 104)
    words = tr("Shift {shift} · {verdict}", shift=quota.shift, verdict=quota_verdict(quota))
    ink = theme.gold if quota.stars else theme.text
    canvas.text(words, (area.centerx, y + 90), text.serif(23), ink, "centre", area.w)


def paint_podium(
    canvas: Canvas, area: FRect, summary: Summary, faces: Mapping[Place, int], share: float
) -> None:
    top = summary.placings[: len(STEP_HEIGHTS)]
    width = min(200, area.w / len(top))
    # The runner-up stands on the winner's left, and the winner comes last.
    columns = [1, 0, 2][: len(top)]
    for order, (placing, column) in enumerate(zip(reversed(top), reversed(columns), strict=True)):
        step = FRect(0, 0, width - 8, STEP_HEIGHTS[placing.rank])
        step.midbottom = area.centerx + width * (column - (len(top) - 1) / 2), area.bottom
        _paint_place(canvas, step, placing, faces[placing.place], arrival(order), share)


def _paint_place(canvas: Canvas, step: FRect, placing: Placing, face: int, due: float, share: float) -> None:
    theme, won, x = canvas.theme, placing.rank == 1, step.centerx
    canvas.plaque(step, "gold" if won else "lit")
    canvas.text(
        str(placing.rank), (step.x + 26, step.centery), text.serif(38), INK if won else theme.gold, "centre"
    )
    arrived = clamp((share - due) / 0.15)
    if not arrived:
        return
    size = 92 if won else 72
    at = x, step.y - size / 2 - 4 - 30 * (1 - ease_out(arrived))
    if won:
        canvas.put(emblems.sunburst(canvas.viewport, 156, theme.gold, 0.9), at, alpha=arrived)
    canvas.avatar(face, size, at)
    net, ink = dollars(placing.net, signed=True), INK if won else theme.of_gain(placing.net)
    canvas.text(
        placing.name, (x + 16, step.centery - 11), text.serif(21), INK if won else None, "centre", step.w - 62
    )
    canvas.text(net, (x + 16, step.centery + 13), text.bold(18), ink, "centre", step.w - 62)
    if won:
        _sparkle(canvas, at, due, share)


def _sparkle(canvas: Canvas, at: Point, due: float, share: float) -> None:
    if (span := Span(due, 0.45)).running(share):
        Burst(at, span, 26, 170).draw(canvas, share)
