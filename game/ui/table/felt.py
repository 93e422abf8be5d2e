"""Paints the felt and what lies on it."""

import math

from pygame import FRect

from game.engine.cards import DECK, HIDDEN, describe_total, rank_of
from game.engine.enums import DEALER, Phase, Result
from game.engine.money import DOLLAR, dollars
from game.engine.view import HandView, SeatView, View
from game.text.wording import capitalise
from game.ui import text
from game.ui.art import backdrops, furniture, shapes
from game.ui.canvas import Canvas, Point
from game.ui.motion import Span, clamp, overshoot
from game.ui.table import effects
from game.ui.table.layout import HandSpot, Layout
from game.ui.table.pieces import draw_chips, draw_purse
from game.ui.table.tableau import Tableau
from game.ui.theme import BAD, INK, IVORY, mix
from game.ui.viewport import STAGE

_RIBBONS = {
    Result.WIN: ("#5fcb96", INK),
    Result.PUSH: ("#46586d", IVORY),
    Result.SURRENDER: ("#46586d", IVORY),
    Result.LOSE: ("#a82637", IVORY),
    Result.BUST: ("#a82637", IVORY),
}
_NUMBERS = {5: "Five", 6: "Six", 7: "Seven"}


def paint_table(canvas: Canvas, tableau: Tableau) -> None:
    """All that stays where it is between one beat and the next."""
    layout, view = tableau.layout, tableau.shown
    canvas.put(backdrops.table(canvas.viewport, layout.rim), canvas.bounds.center)
    _paint_print(canvas, layout, view)
    _paint_shoe_and_tray(canvas, layout, view)
    for index in range(len(view.seats)):
        _paint_lane(canvas, tableau, index)


def paint_hands(canvas: Canvas, tableau: Tableau, now: float) -> None:
    layout, view = tableau.layout, tableau.shown
    _paint_spotlight(canvas, layout, view)
    for piece in tableau.swept:
        pose = piece.pose(now)
        piece.draw(canvas, now, alpha=clamp(math.dist(pose[:2], layout.tray) / 110))
    # A card in flight passes over those at rest.
    for (seat, hand, _), piece in sorted(tableau.cards.items(), key=lambda item: item[1].in_flight(now)):
        hands = () if seat == DEALER else view.seats[seat].hands
        bust = hand < len(hands) and hands[hand].result is Result.BUST
        piece.draw(canvas, now, bust, effects.shake(tableau.shakes.get((seat, hand), Span()), now))

    _paint_dealer_total(canvas, layout, view)
    for index, (seat_view, seat_spot) in enumerate(zip(view.seats, layout.seats, strict=True)):
        for place, (held, spot) in enumerate(zip(seat_view.hands, seat_spot.hands, strict=False)):
            _paint_total(canvas, held, spot, (view.turn, view.hand) == (index, place))
            _paint_result(canvas, held, spot, tableau.ribbons.get((index, place), Span()).share(now))


def result_words(hand: HandView) -> str:
    amount = f" {dollars(hand.net, signed=True)}" if hand.net else ""
    return f"{hand.result}{amount}".upper()


def _paint_print(canvas: Canvas, layout: Layout, view: View) -> None:
    rules = view.rules
    headline = (
        "Winners share the pot"
        if rules.pot
        else f"Blackjack pays {rules.blackjack_pays.replace(':', ' to ')}"
    )
    if view.human_dealer:
        terms = ["Dealer must hit soft 17" if rules.hit_soft_17 else "Dealer must draw to 17"]
    else:
        terms = ["Dealer hits soft 17" if rules.hit_soft_17 else "Dealer stands on 17"]
    if rules.max_cards:
        terms.append(f"{_NUMBERS[rules.max_cards]} cards " + ("win" if rules.charlie else "at most"))
    if rules.insurance:
        terms.append("Insurance pays 2 to 1")
    if rules.push_carries:
        terms.append("Pushes carry over")
    zoom = 0.78 if layout.crowded else 1.0
    canvas.put(
        furniture.banner(canvas.viewport, headline.upper(), " · ".join(terms[:3]), zoom), layout.banner
    )
    if not layout.full:
        for side in (-1, 1):
            x = STAGE.centerx + side * 618
            canvas.put(furniture.fan_print(canvas.viewport, -side * 33), (x, layout.rim.y_at(x) - 190))


def _paint_shoe_and_tray(canvas: Canvas, layout: Layout, view: View) -> None:
    size = view.rules.decks * len(DECK)
    full = 1 if view.cards_left is None else view.cards_left / size
    canvas.put(furniture.shoe(canvas.viewport, math.ceil(furniture.SHOE_CARDS * full)), layout.shoe)
    left = ("Endless", "deck") if view.cards_left is None else (str(view.cards_left), "cards left")
    _paint_count(canvas, *left, (layout.shoe[0] + 112, layout.shoe[1]), after=True)

    layers = math.ceil(furniture.TRAY_CARDS * view.discarded / size) if size else min(1, view.round)
    canvas.put(furniture.tray(canvas.viewport, layers), layout.tray)
    if size:
        _paint_count(
            canvas, str(view.discarded), "discarded", (layout.tray[0] - 70, layout.tray[1]), after=False
        )


def _paint_count(canvas: Canvas, figure: str, caption: str, at: Point, after: bool) -> None:
    theme, (x, y) = canvas.theme, at
    canvas.text(figure, (x, y - 15), text.serif(29), theme.gold, "left" if after else "right")
    canvas.text(
        caption, (x, y + 13), text.sans(16), mix(theme.muted, theme.text, 0.6), "left" if after else "right"
    )


def _paint_spotlight(canvas: Canvas, layout: Layout, view: View) -> None:
    if view.turn is not None and view.hand < len(layout.seats[view.turn].hands):
        box = layout.hand(view.turn, view.hand).box
        halo = shapes.glow(canvas.viewport, round(box.w), round(box.h), canvas.theme.brass[1], 44)
        pulse = 0.15 * canvas.ambience * math.sin(canvas.now * 4)
        canvas.put(halo, box.center, alpha=(0.4 if view.seats[view.turn].bot else 0.7) + pulse)


def _paint_lane(canvas: Canvas, tableau: Tableau, index: int) -> None:
    viewport, view = canvas.viewport, tableau.shown
    seat, spot = view.seats[index], tableau.layout.seats[index]
    if len(spot.hands) > 1 and len(view.seats) > 1:
        canvas.plaque(spot.lane, "lane")

    x, y = spot.circle
    canvas.put(furniture.betting_circle(viewport, 92, view.turn == index or index in tableau.offers), (x, y))
    if not tableau.layout.full:
        pile_x, pile_y = spot.pile
        draw_purse(canvas, seat.chips, [(pile_x - 17, pile_y - 6), (pile_x + 19, pile_y + 8)])
    stake = tableau.offers.get(index, seat.on_felt)
    draw_chips(canvas, stake, (x, y - 3))
    insured = seat.insurance and seat.insurance_net is None
    note = f"{dollars(seat.insurance)} insured" if insured else "carried" if seat.carried else ""
    if stake:
        amount = _stakes(seat) if stake == seat.staked - seat.insurance else dollars(stake)
        canvas.text(amount, (x + 56, y - (17 if note else 4)), text.serif(22), canvas.theme.gold, width=100)
        canvas.text(note, (x + 56, y + 3), text.sans(15), width=100)
    elif seat.hands:
        draw_chips(
            canvas, seat.staked - seat.insurance, (x, y - 3), alpha=0.35
        )  # Only a reminder: the chips have left.
        canvas.text(f"{_stakes(seat)} bet", (x + 56, y), text.book(18), width=100)


def _stakes(seat: SeatView) -> str:
    stakes = [hand.stake for hand in seat.hands]
    alike = len(stakes) > 1 and len(set(stakes)) == 1 and stakes[0] < 10_000 * DOLLAR
    return f"{len(stakes)} × {dollars(stakes[0])}" if alike else dollars(sum(stakes))


def _paint_dealer_total(canvas: Canvas, layout: Layout, view: View) -> None:
    dealer = view.dealer
    if not dealer.cards or not layout.dealer.cards:
        return
    if len(dealer.cards) == 1 or HIDDEN in dealer.cards:
        words = "Showing " + ("ace" if rank_of(dealer.cards[0]) == "A" else str(dealer.total))
    elif dealer.total > 21:
        words = f"Bust {dealer.total}"
    elif dealer.has_blackjack:
        words = "Blackjack"
    else:
        words = _total_words(dealer.total, dealer.soft)
    _paint_pill(canvas, words, layout.dealer_total, 21, view.phase is Phase.DEALER, dealer.total > 21)


def _paint_total(canvas: Canvas, hand: HandView, spot: HandSpot, active: bool) -> None:
    if hand.cards:
        size = (18 if active else 16) if spot.small else 27 if active else 21
        _paint_pill(canvas, _total_words(hand.total, hand.soft), spot.total, size, active, hand.total > 21)


def _total_words(total: int, soft: bool) -> str:
    return capitalise(describe_total(total, soft))


def _paint_pill(canvas: Canvas, words: str, at: Point, size: int, gold: bool, bust: bool) -> None:
    style, gold = text.serif(size), gold and not bust
    width = round(canvas.measure(words, style) + size * 1.1)
    canvas.put(shapes.pill(canvas.viewport, width, size + 11, gold), at)
    canvas.text(words, at, style, INK if gold else BAD if bust else None, "centre")


def _paint_result(canvas: Canvas, hand: HandView, spot: HandSpot, arrived: float) -> None:
    if hand.result is None:
        return
    colour, ink = _RIBBONS.get(hand.result, (mix(*canvas.theme.brass[:2], 0.6), INK))
    words, style = result_words(hand), text.bold(15 if spot.small else 19)
    width = round(clamp(canvas.measure(words, style) + 18, 78, spot.room - (6 if spot.small else 30)))
    height = 24 if spot.small else 30
    at = (spot.result[0], spot.result[1] + 16 * (1 - overshoot(arrived)))
    if hand.result is Result.BLACKJACK:
        canvas.glow(FRect(at[0] - width / 2, at[1] - height / 2, width, height), 0.7 * arrived)
    canvas.put(shapes.ribbon(canvas.viewport, width, height, colour), at, alpha=2 * arrived)
    canvas.text(words, at, style, ink, "centre", width - 8, 2 * arrived)
