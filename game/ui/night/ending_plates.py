"""The plates beside the ending's score: par, the player's best, and the next character to unlock."""

from pygame import FRect

from game.i18n import tr
from game.modes.night.state import NightState
from game.progress.night_ranks import NightResult
from game.progress.unlocks import Unlocks
from game.text.figures import short_points
from game.text.unlocks import way_to_unlock
from game.ui.draw import text
from game.ui.draw.art import emblems, shapes
from game.ui.draw.canvas import Canvas
from game.ui.draw.motion import clamp, ease_out
from game.ui.draw.theme import IVORY, RED
from game.ui.draw.viewport import STAGE
from game.ui.night.ending_panels import par_by_room

PAR_PLATE, BEST_PLATE = (FRect(0, 178, 280, 112).move_to(centerx=STAGE.centerx + x) for x in (-450, 450))
UNLOCK = BEST_PLATE.move(0, 124).inflate(100, 0)


def paint_par(canvas: Canvas, night: NightState, par: NightState | None, alpha: float) -> None:
    if par is None:
        _paint_plate(canvas, PAR_PLATE, (tr("Par"), "…", ""), canvas.theme.muted, alpha)
        return
    points, cleared = par_by_room(night, par), len(night.cleared)
    total = sum(points)
    lead = night.score - total
    early_lead = sum(room.banked for room in night.cleared) - sum(points[:cleared])
    if lead > 0:
        words = tr("You beat it by {points}", points=short_points(lead))
    elif early_lead > 0:
        lead = early_lead
        words = tr("You led by {points} after room {number}", points=short_points(lead), number=cleared)
    elif lead:
        words = tr("A computer got {points} more", points=short_points(-lead))
    else:
        words = tr("You are level")
    caption = tr("Par at dawn") if total < par.score else tr("Par")
    # Par is no target, so falling short of it is not painted as a loss.
    colour = canvas.theme.of_gain(max(0, lead))
    _paint_plate(canvas, PAR_PLATE, (caption, short_points(total), words), colour, alpha)


def paint_best(
    canvas: Canvas, night: NightState, result: NightResult | None, unranked: bool, alpha: float
) -> None:
    if result is None:
        _paint_plate(canvas, BEST_PLATE, (tr("Your best"), "…", ""), canvas.theme.muted, alpha)
        return
    if result.opened_rung:
        words = tr("Rung {rung} is now open", rung=result.opened_rung)
    elif unranked:
        words = tr("This night is unranked")
    elif result.place is None:
        words = tr("This night is not on the board")
    else:
        words = tr("This night is no. {place} on the board", place=result.place)
    has_beaten = result.is_best and bool(result.best_before)
    caption = tr("Your old best") if has_beaten else tr("Your best")
    best = night.score if result.is_best and not has_beaten else result.best_before
    figure = "—" if best is None else short_points(best)
    _paint_plate(canvas, BEST_PLATE, (caption, figure, words), canvas.theme.text, alpha)


def paint_new_best(canvas: Canvas, arrived: float) -> None:
    at = BEST_PLATE.centerx, BEST_PLATE.y - 22 - 24 * (1 - ease_out(arrived))
    canvas.put(shapes.ribbon(canvas.viewport, 200, 42, RED), at, alpha=clamp(2 * arrived))
    canvas.text(tr("New best!"), at, text.serif(26), IVORY, "centre", 184, clamp(2 * arrived))


def paint_next_character(canvas: Canvas, unlocks: Unlocks) -> None:
    """Show the locked character who is nearest, as a reason for another night."""
    character = unlocks.nearest
    if character is None:
        return
    theme, x, width = canvas.theme, UNLOCK.x + 104, UNLOCK.w - 118
    canvas.plaque(UNLOCK)
    canvas.put(emblems.portrait(canvas.viewport, character.id, 80), (UNLOCK.x + 54, UNLOCK.centery))
    title = tr("To unlock {character}", character=tr(character.name))
    canvas.text(title, (x, UNLOCK.y + 24), text.serif(20), theme.gold, width=width)
    canvas.paragraph(way_to_unlock(unlocks, character.id) or "", (x, UNLOCK.y + 39), width, text.sans(15))


def _paint_plate(canvas: Canvas, rect: FRect, lines: tuple[str, str, str], colour: str, alpha: float) -> None:
    """Paint a caption, a figure and a remark in that colour."""
    (caption, figure, remark), theme, x, width = lines, canvas.theme, rect.centerx, rect.w - 28
    canvas.plaque(rect, alpha=alpha)
    canvas.text(caption.upper(), (x, rect.y + 24), text.HEADING, theme.brass[1], "centre", width, alpha)
    canvas.text(figure, (x, rect.y + 56), text.serif(34), theme.gold, "centre", width, alpha)
    canvas.text(remark, (x, rect.y + 89), text.bold(16), colour, "centre", width, alpha)
