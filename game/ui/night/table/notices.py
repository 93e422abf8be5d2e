"""What the night says over the felt: an entrance, and a slip."""

from pygame import FRect

from game.engine.money import dollars
from game.i18n import tr, tr_plural
from game.modes.night.outlook import reward_behind
from game.modes.night.state import NightState
from game.text.figures import short_points
from game.text.night import slip_line, twist_in_force
from game.text.night_table import room_number
from game.text.wording import on_one_line
from game.ui.draw import text
from game.ui.draw.art import emblems, shapes, titles
from game.ui.draw.canvas import Canvas
from game.ui.draw.motion import clamp, ease_out, hump, overshoot
from game.ui.draw.theme import BAD, IVORY
from game.ui.felt.layout import Layout
from game.ui.night.table.scoreboard import Scoreboard
from game.ui.runs.notices import FAILURE_COLOUR

THREAT_HEIGHT = 30


def paint_entrance(canvas: Canvas, layout: Layout, board: Scoreboard, now: float) -> None:
    """Paint the room's card on the empty felt. Its lines arrive one after another."""
    theme, night, share = canvas.theme, board.night, board.entrance.share(now)
    boss = night.room.boss
    rect = FRect(0, 0, 680, 236 + THREAT_HEIGHT * bool(boss))
    rect.midbottom = layout.seats[0].lane.centerx, layout.seats[0].lane.bottom - 22
    rect.y += 50 * (1 - ease_out(clamp(2.5 * share)))
    x, width = rect.centerx, rect.w - 60

    def arrived(order: int) -> float:
        return clamp(5 * share - order)

    if boss:
        seat = x, layout.bounds.top + 158 - 30 * (1 - overshoot(clamp(2 * share)))
        canvas.put(emblems.sunburst(canvas.viewport, 380, theme.gold, 0.3), seat, alpha=share)
        canvas.put(emblems.portrait(canvas.viewport, boss.id, 190), seat, alpha=arrived(0))
    canvas.glow(rect, 0.35 * arrived(0) + 0.65 * hump(share))
    canvas.plaque(rect, "lit", arrived(0))
    canvas.text(
        _heading(night).upper(), (x, rect.y + 32), text.HEADING, theme.brass[1], "centre", width, arrived(0)
    )
    name, style = text.fit(canvas.viewport, tr(night.room.name), text.serif(54), width)
    canvas.put(titles.gilded(canvas.viewport, name, style.size), (x, rect.y + 77), alpha=arrived(1))
    canvas.text(twist_in_force(night), (x, rect.y + 122), text.book(22), None, "centre", width, arrived(2))
    if boss:
        threat = boss.acts.describe()
        canvas.text(threat, (x, rect.y + 152), text.bold(17), BAD, "centre", width, arrived(2))
        rect = rect.move(0, THREAT_HEIGHT)
    canvas.put(titles.divider(canvas.viewport, 380), (x, rect.y + 148), alpha=arrived(2))
    goal = tr_plural(
        "Score {target} in {count} hand",
        "Score {target} in {count} hands",
        night.terms.hands,
        target=short_points(night.target),
    )
    canvas.text(goal, (x, rect.y + 178), text.serif(28), theme.gold, "centre", width, arrived(3))
    canvas.text(_terms(night), (x, rect.y + 209), text.sans(16), theme.muted, "centre", width, arrived(4))


def paint_slip(canvas: Canvas, layout: Layout, board: Scoreboard, now: float) -> None:
    if board.slip is None:
        return
    words, style, share = slip_line(board.slip), text.bold(19), board.notice.share(now)
    width = min(900, 20 * round(canvas.measure(words, style) / 20) + 56)
    x, y = layout.notice(0, 0).center
    y -= 20 * (1 - overshoot(share))
    canvas.put(shapes.ribbon(canvas.viewport, width, 46, FAILURE_COLOUR), (x, y), alpha=3 * share)
    canvas.text(words, (x, y), style, IVORY, "centre", width - 30, 3 * share)


def _heading(night: NightState) -> str:
    if night.attempt.number > 1:
        return tr("Room {number} · attempt {attempt}", number=night.number, attempt=night.attempt.number)
    return on_one_line(room_number(night), tr("The boss") if night.room.boss else "")


def _terms(night: NightState) -> str:
    reward, top_up = reward_behind(night, night.door), night.attempt.top_up
    terms = on_one_line(
        tr("Clearing it pays {amount}", amount=dollars(reward)) if reward else "",
        tr("The house tops you up with {amount}", amount=dollars(top_up)) if top_up else "",
    )
    if night.is_won:
        return on_one_line(terms, tr("One failure ends the night"))
    return terms or tr("Every hand that you play well scores, win or lose")
