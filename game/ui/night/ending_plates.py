"""The plates beside the ending's score: par, the player's best, and the next character to unlock."""

from game.i18n import tr
from game.modes.night.state import NightState
from game.progress.night_ranks import NightResult
from game.progress.unlocks import Unlocks
from game.text.figures import short_points
from game.text.unlocks import way_to_unlock
from game.ui.draw import text
from game.ui.draw.art import emblems
from game.ui.draw.canvas import Canvas
from game.ui.night.ending_panels import par_by_room
from game.ui.runs.finale import BEST_PLATE, PAR_PLATE, paint_best_plate, paint_plate

UNLOCK = BEST_PLATE.move(0, 124).inflate(100, 0)


def paint_par(canvas: Canvas, night: NightState, par: NightState | None, alpha: float) -> None:
    if par is None:
        paint_plate(canvas, PAR_PLATE, (tr("Par"), "…", ""), canvas.theme.muted, alpha)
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
    paint_plate(canvas, PAR_PLATE, (caption, short_points(total), words), colour, alpha)


def paint_best(
    canvas: Canvas, night: NightState, result: NightResult | None, unranked: bool, alpha: float
) -> None:
    if result is None:
        paint_plate(canvas, BEST_PLATE, (tr("Your best"), "…", ""), canvas.theme.muted, alpha)
        return
    if result.opened_rung:
        words = tr("Rung {rung} is now open", rung=result.opened_rung)
    elif unranked:
        words = tr("This night is unranked")
    elif result.place is None:
        words = tr("This night is not on the board")
    else:
        words = tr("This night is no. {place} on the board", place=result.place)
    paint_best_plate(canvas, night.score, result, short_points, words, alpha)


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
