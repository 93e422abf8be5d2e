"""The bar's fixed panels: what the room paid, and what comes next."""

from collections.abc import Sequence

from pygame import FRect

from game.engine.money import dollars
from game.i18n import tr, tr_plural
from game.modes.night import rooms
from game.modes.night.content import BOSS_ROOMS, ROOMS, content
from game.modes.night.state import NightState
from game.ui.draw import text
from game.ui.draw.art import doors, emblems
from game.ui.draw.canvas import Canvas
from game.ui.draw.motion import ease_out
from game.ui.draw.theme import GOOD, Theme
from game.ui.draw.viewport import STAGE
from game.ui.frames import Figure
from game.ui.night import parts

FIGURE = FRect(0, 128, 184, 64)
FIGURE_GAP = 10


def takings(night: NightState) -> list[Figure]:
    """List what the room just cleared has scored and paid."""
    cleared = night.cleared[-1]
    spare, points = cleared.spare_hands, f"{cleared.points:,}"
    figures = [Figure(tr("Points, of {target:,}", target=night.target), points)]
    pay = (
        (tr_plural("{count} spare hand", "{count} spare hands", spare), cleared.spare_pay),
        (tr("The door’s reward"), cleared.reward),
        (tr("Interest"), cleared.interest),
    )
    figures += [Figure(caption, dollars(amount, signed=True), GOOD) for caption, amount in pay if amount]
    rise = tr("Multiplier, up {count}", count=spare) if spare else tr("Multiplier")
    return [*figures, Figure(rise, f"×{night.multiplier:,}")]


def standing(night: NightState, par: NightState | None, theme: Theme) -> Figure:
    """Compare the score so far with par's after as many rooms."""
    if par is None:
        return Figure(tr("Against par"), "…", theme.muted)
    lead = night.lead_over(par)
    caption = tr("Ahead of par") if lead > 0 else tr("Behind par") if lead else tr("Level with par")
    return Figure(caption, f"{abs(lead):,}", theme.of_gain(lead))


def paint_figures(canvas: Canvas, figures: Sequence[Figure], shares: Sequence[float]) -> None:
    """Paint figures in a centred row, each as far into its entrance as its share."""
    theme, step, width = canvas.theme, FIGURE.w + FIGURE_GAP, FIGURE.w - 20
    for place, (figure, share) in enumerate(zip(figures, shares, strict=True)):
        x = STAGE.centerx + step * (place - (len(figures) - 1) / 2)
        rect = FIGURE.move_to(centerx=x).move(0, 10 * (1 - ease_out(share)))
        canvas.plaque(rect, "well", share)
        canvas.text(
            figure.value,
            (x, rect.y + 22),
            text.serif(27),
            figure.colour or theme.gold,
            "centre",
            width,
            share,
        )
        canvas.text(figure.caption, (x, rect.y + 48), text.sans(15), theme.muted, "centre", width, share)


def paint_next(canvas: Canvas, rect: FRect, night: NightState) -> None:
    theme, number = canvas.theme, night.number + 1
    room = rooms.rooms_ahead(night.code, number)[0]
    portrait, x, width = (rect.x + 76, rect.y + 112), rect.x + 144, rect.w - 164
    canvas.plaque(rect)
    if room.boss:
        heading = tr("Next: the boss of room {number}", number=number)
        canvas.put(emblems.portrait(canvas.viewport, room.boss.id, 104), portrait)
        title, last = tr(room.boss.name), room.describe()
    else:
        heading = tr("Next: room {number} of {rooms}", number=number, rooms=ROOMS)
        canvas.put(doors.door(canvas.viewport, theme.felt[0], 116), portrait)
        boss_room = min(later for later in BOSS_ROOMS if later > number)
        title, last = tr("Two doors"), tr("A boss waits in room {number}", number=boss_room)
        room = content().plain_room  # The limits behind a door are told at the door.
    canvas.text(heading.upper(), (rect.x + 24, rect.y + 29), text.HEADING, theme.brass[1], width=rect.w - 48)
    canvas.text(title, (x, rect.y + 68), text.serif(26), theme.gold, width=width)
    limits = parts.bet_limits(night.build.terms(room, number).rules)
    terms = tr("Reach {target:,} · bets {limits}", target=night.target_of(number), limits=limits)
    canvas.text(terms, (x, rect.y + 100), text.bold(17), width=width)
    canvas.paragraph(last, (x, rect.y + 116), width, text.sans(16), theme.muted)
