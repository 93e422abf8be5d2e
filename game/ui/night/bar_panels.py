"""The bar's fixed panels: what the room banked and paid, and what comes next."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.engine.money import dollars
from game.i18n import tr, tr_plural
from game.modes.night import rooms
from game.modes.night.state import NightState
from game.text import night_bar
from game.text.figures import short_points
from game.ui.draw import text
from game.ui.draw.art import emblems
from game.ui.draw.art.marks import marked_card
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import GOOD, Theme
from game.ui.draw.viewport import STAGE
from game.ui.night import parts
from game.ui.widgets.buttons import side_by_side

TAKING = FRect(0, 118, 360, 42)


class Taking(NamedTuple):
    id: str
    name: str
    figure: str
    caption: str
    colour: str
    explanation: str


def takings(night: NightState, par: NightState | None, theme: Theme) -> list[Taking]:
    """List what the room just cleared has banked and paid, and how the night stands against par."""
    room = night.cleared[-1]
    pay = dollars(room.spare_pay + room.reward + room.interest, signed=True)
    speed = tr_plural("banked, in {count} hand", "banked, in {count} hands", room.hands)
    banked = short_points(room.banked)
    found = [
        Taking("banked", tr("Banked"), banked, speed, theme.gold, night_bar.banked_explanation(room)),
        Taking("paid", tr("Chips"), pay, tr("paid for the room"), GOOD, night_bar.pay_explanation(room)),
    ]
    lead = night.lead_over(par) if par else 0
    if par is None:
        figure, words = "…", tr("against par over the whole night")
    elif lead:
        figure = short_points(abs(lead))
        words = tr("behind par over the whole night") if lead < 0 else tr("ahead of par over the whole night")
    else:
        figure, words = tr("Level"), tr("with par over the whole night")
    return [*found, Taking("par", tr("Par"), figure, words, theme.of_gain(lead), night_bar.par_explanation())]


def taking_places(count: int) -> list[FRect]:
    strip = TAKING.move_to(w=TAKING.w * count).move_to(centerx=STAGE.centerx)
    return side_by_side(strip, [1] * count, 0)


def paint_takings(
    canvas: Canvas, takings: Sequence[Taking], places: Sequence[FRect], shares: Sequence[float]
) -> None:
    """Paint each as far into its entrance as its share."""
    large, small = text.serif(24), text.sans(16)
    canvas.plaque(places[0].union(places[-1]), "well", shares[0])
    for taking, rect, share in zip(takings, places, shares, strict=False):
        figure_width = canvas.measure(taking.figure, large) + 8
        room = rect.w - 28 - figure_width
        x = rect.centerx - (figure_width + min(room, canvas.measure(taking.caption, small))) / 2
        canvas.text(taking.figure, (x, rect.centery), large, taking.colour, alpha=share)
        at = x + figure_width, rect.centery + 2
        canvas.text(taking.caption, at, small, canvas.theme.muted, width=room, alpha=share)


def next_places(rect: FRect) -> list[FRect]:
    """Give the places of the sleeve, the next room and the next boss."""
    return side_by_side(rect.inflate(-16, -12), [150, 230, 480], 0)


def paint_next(canvas: Canvas, rect: FRect, night: NightState) -> None:
    theme, number = canvas.theme, night.number + 1
    sleeve, ahead, threat = next_places(rect)
    boss_number, boss_room = next(each for each in rooms.boss_rooms(night.code).items() if each[0] >= number)
    canvas.plaque(rect, "well")
    for place in (ahead, threat):
        canvas.fill(FRect(place.x, place.y + 12, 1, place.h - 24), theme.rule)

    card = marked_card(canvas.viewport, night.sleeve, 68, parts.mark_on(night, night.sleeve))
    canvas.put(card, (sleeve.centerx, sleeve.y + 41))
    at = sleeve.centerx, sleeve.bottom - 13
    canvas.text(tr("Up your sleeve"), at, text.sans(15), theme.muted, "centre", sleeve.w - 16)

    # The limits behind a door are told at the door.
    terms = night.build.terms(boss_room, number) if boss_number == number else night.next_terms
    x, width = ahead.x + 18, ahead.w - 30
    heading = tr("Next: room {number}", number=number).upper()
    canvas.text(heading, (x, ahead.y + 20), text.HEADING, theme.brass[1], width=width)
    target = tr("Reach {target}", target=short_points(night.target_of(number)))
    canvas.text(target, (x, ahead.y + 51), text.serif(25), width=width)
    limits = tr("Bets {limits}", limits=parts.bet_limits(terms.rules))
    canvas.text(limits, (x, ahead.y + 81), text.sans(16), theme.muted, width=width)

    assert boss_room.boss
    x, width = threat.x + 104, threat.w - 110
    canvas.put(emblems.portrait(canvas.viewport, boss_room.boss.id, 80), (threat.x + 54, threat.centery))
    title = tr("{boss}, the boss of room {number}", boss=tr(boss_room.boss.name), number=boss_number)
    canvas.text(title, (x, threat.y + 18), text.serif(20), theme.gold, width=width)
    y = canvas.paragraph(boss_room.boss.acts.describe(), (x, threat.y + 33), width, text.sans(15))
    canvas.text(boss_room.describe(), (x, y + 11), text.sans(15), theme.muted, width=width)
