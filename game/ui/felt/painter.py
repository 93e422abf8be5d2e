"""Paints the felt and what lies on it."""

import math
from functools import partial

from pygame import FRect

from game.engine.cards import HIDDEN, rank_of
from game.engine.enums import DEALER, Phase, Result
from game.engine.money import DOLLAR, dollars
from game.engine.settlement import is_outscored
from game.engine.view import HandView, SeatView, View
from game.i18n import tr, tr_context, tr_plural
from game.text import lettering
from game.ui.draw import text
from game.ui.draw.art import backdrops, furniture, shapes, tray
from game.ui.draw.canvas import Canvas, Point
from game.ui.draw.motion import Span, clamp, overshoot
from game.ui.draw.theme import BAD, INK, IVORY, mix
from game.ui.draw.viewport import STAGE
from game.ui.felt import effects
from game.ui.felt.layout import HandSpot, Layout
from game.ui.felt.pieces import CardPiece, draw_chips, draw_purse
from game.ui.felt.tabletop import Tabletop

_OVER = Span()
_TRAY_ZOOM = 0.47  # As tall as fits above the hands of a full table.
_RIBBONS = {
    Result.WIN: ("#5fcb96", INK),
    Result.PUSH: ("#46586d", IVORY),
    Result.SURRENDER: ("#46586d", IVORY),
    Result.LOSE: ("#a82637", IVORY),
    Result.BUST: ("#a82637", IVORY),
}


def paint_table(canvas: Canvas, tabletop: Tabletop, with_lettering: bool) -> None:
    """Paint all that stays where it is between one beat and the next."""
    layout, view = tabletop.layout, tabletop.view
    canvas.put(backdrops.table(canvas.viewport, layout.rim), canvas.bounds.center)
    if tabletop.gloom:
        canvas.repeat_down(backdrops.gloom(canvas.viewport, tabletop.gloom))
    if with_lettering:
        _paint_lettering(canvas, layout, view)
    paint_shoe_and_tray(canvas, layout, view)
    if tabletop.shows_counts and not view.hides_totals:
        _paint_counts(canvas, layout, view)
    for index in range(len(view.seats)):
        _paint_lane(canvas, tabletop, index)


def paint_hands(canvas: Canvas, tabletop: Tabletop, now: float) -> None:
    """Paint the cards, with their totals and results."""
    layout, view = tabletop.layout, tabletop.view
    _paint_spotlight(canvas, layout, view)
    for piece in tabletop.swept:
        pose = piece.pose(now)
        mark = tabletop.marks.get(_rank(piece))
        piece.draw(canvas, now, alpha=clamp(math.dist(pose[:2], layout.tray) / 110), mark=mark)
    # A card in flight passes over those at rest.
    for (seat, hand, _), piece in sorted(tabletop.cards.items(), key=lambda item: item[1].in_flight(now)):
        hands = () if seat is DEALER else view.seats[seat].hands
        bust = hand < len(hands) and hands[hand].result is Result.BUST
        paint_card(canvas, tabletop, piece, now, bust, tabletop.shakes.get((seat, hand), _OVER))

    if not view.hides_totals:
        canvas.once("dealer's total", partial(_paint_dealer_total, layout=layout, view=view))
    for index, (seat_view, seat_spot) in enumerate(zip(view.seats, layout.seats, strict=True)):
        for place, (held, spot) in enumerate(zip(seat_view.hands, seat_spot.hands, strict=False)):
            active = (view.turn, view.hand) == (index, place)
            arrived = tabletop.ribbons.get((index, place), _OVER).share(now)
            if not view.hides_totals:
                total = partial(_paint_total, hand=held, spot=spot, active=active)
                canvas.once(("total", index, place), total)
            result = partial(_paint_result, hand=held, spot=spot, arrived=arrived)
            canvas.once(("result", index, place, arrived), result)


def paint_card(
    canvas: Canvas,
    tabletop: Tabletop,
    piece: CardPiece,
    now: float,
    dimmed: bool = False,
    shake: Span = _OVER,
) -> None:
    """Paint a card with its rank's mark, or with what is left of one that is fading."""
    mark = tabletop.marks.get(_rank(piece))
    old_mark, fade = tabletop.fading_marks.get(_rank(piece), (None, _OVER))
    if piece.is_still(now) and now >= max(shake.end, fade.end):
        canvas.once(
            (piece.card, piece.end, dimmed, mark), partial(piece.draw, now=now, dimmed=dimmed, mark=mark)
        )
        return
    knock = effects.shake(shake, now)
    piece.draw(canvas, now, dimmed, knock, mark=mark)
    if fade.running(now):
        piece.draw(canvas, now, dimmed, knock, 1 - fade.share(now), old_mark)


def _rank(piece: CardPiece) -> str:
    return HIDDEN if piece.card == HIDDEN else rank_of(piece.card)


def _paint_lettering(canvas: Canvas, layout: Layout, view: View) -> None:
    headline, small_print = lettering.headline(view.rules), lettering.small_print(view)
    zoom = 0.78 if layout.crowded else 1.0
    canvas.put(furniture.banner(canvas.viewport, headline.upper(), small_print, zoom), layout.banner)
    if not (layout.full or layout.left_panel):
        for side in (-1, 1):
            x = STAGE.centerx + side * 618
            canvas.put(furniture.fan_print(canvas.viewport, -side * 33), (x, layout.rim.y_at(x) - 190))


def paint_shoe_and_tray(canvas: Canvas, layout: Layout, view: View) -> None:
    size = view.rules.decks * len(view.rules.deck)
    full = 1 if view.cards_left is None else view.cards_left / size
    canvas.put(furniture.shoe(canvas.viewport, math.ceil(furniture.SHOE_CARDS * full)), layout.shoe)
    if size:
        x, y = layout.tray
        canvas.put(tray.tray(canvas.viewport, view.discarded, size, _TRAY_ZOOM, notches=False), (x, y + 16))
    else:
        canvas.put(furniture.dish(canvas.viewport, used=view.round > 0), layout.tray)
    if view.shuffle_due:
        _paint_cut_card(canvas, layout)


def _paint_cut_card(canvas: Canvas, layout: Layout) -> None:
    x, y = layout.shoe[0] - 44, layout.shoe[1] + 8
    canvas.put(furniture.cut_card(canvas.viewport), (x, y))
    canvas.text(tr("Cut card"), (x, y - 19), text.serif(23), INK, "centre", 122)
    canvas.paragraph(tr("Fresh shoe next round"), (x, y - 3), 104, text.bold(15), INK, "centre")


def _paint_counts(canvas: Canvas, layout: Layout, view: View) -> None:
    if view.cards_left is None:
        left = tr_context("shoe", "Endless"), tr_context("under “Endless”", "deck")
    else:
        left = str(view.cards_left), tr_plural("card left", "cards left", view.cards_left)
    _paint_count(canvas, *left, (layout.shoe[0] + 112, layout.shoe[1]), after=True)
    if view.rules.decks:
        _paint_count(
            canvas, str(view.discarded), tr("discarded"), (layout.tray[0] - 70, layout.tray[1]), after=False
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


def _paint_lane(canvas: Canvas, tabletop: Tabletop, index: int) -> None:
    viewport, view = canvas.viewport, tabletop.view
    seat, spot = view.seats[index], tabletop.layout.seats[index]
    if len(spot.hands) > 1 and len(view.seats) > 1:
        canvas.plaque(spot.lane, "lane")

    x, y = spot.circle
    canvas.put(furniture.betting_circle(viewport, 92, view.turn == index or index in tabletop.offers), (x, y))
    if tabletop.layout.shows_purses:
        pile_x, pile_y = spot.pile
        draw_purse(canvas, seat.chips, [(pile_x - 17, pile_y - 6), (pile_x + 19, pile_y + 8)])
    stake = tabletop.offers.get(index, seat.on_felt)
    draw_chips(canvas, stake, (x, y - 3))
    note = lettering.stake_note(seat)
    if stake:
        amount = _stakes(seat) if stake == seat.staked - seat.insurance else dollars(stake)
        canvas.text(amount, (x + 56, y - (17 if note else 4)), text.serif(22), canvas.theme.gold, width=100)
        canvas.text(note, (x + 56, y + 3), text.sans(15), width=100)
    elif tabletop.layout.shows_spent_bets and seat.hands and index not in view.rebuyers:
        # Only a reminder: the chips have left. A rebuy's button takes its place.
        draw_chips(canvas, seat.staked - seat.insurance, (x, y - 3), alpha=0.35)
        canvas.text(tr("{amount} bet", amount=_stakes(seat)), (x + 56, y), text.book(18), width=100)


def _stakes(seat: SeatView) -> str:
    stakes = [hand.stake for hand in seat.hands]
    alike = len(stakes) > 1 and len(set(stakes)) == 1 and stakes[0] < 10_000 * DOLLAR
    return f"{len(stakes)} × {dollars(stakes[0])}" if alike else dollars(sum(stakes))


def _paint_dealer_total(canvas: Canvas, layout: Layout, view: View) -> None:
    dealer = view.dealer
    if not dealer.cards or not layout.dealer.cards:
        return
    words = lettering.dealer_total(view)
    _paint_pill(canvas, words, layout.dealer_total, 21, view.phase is Phase.DEALER, view.dealer_busts)


def _paint_total(canvas: Canvas, hand: HandView, spot: HandSpot, active: bool) -> None:
    if hand.cards:
        size = (18 if active else 16) if spot.small else 27 if active else 21
        words = lettering.total(hand.total, hand.soft)
        _paint_pill(canvas, words, spot.total, size, active, hand.total > 21)


def _paint_pill(canvas: Canvas, words: str, at: Point, size: int, gold: bool, bust: bool) -> None:
    style, gold = text.serif(size), gold and not bust
    width = round(canvas.measure(words, style) + size * 1.1)
    canvas.pill(width, size + 11, gold, at)
    canvas.text(words, at, style, INK if gold else BAD if bust else None, "centre")


def _paint_result(canvas: Canvas, hand: HandView, spot: HandSpot, arrived: float) -> None:
    if hand.result is None:
        return
    shown_as = Result.PUSH if is_outscored(hand.result, hand.net) else hand.result
    colour, ink = _RIBBONS.get(shown_as, (mix(*canvas.theme.brass[:2], 0.6), INK))
    words, style = lettering.ribbon(hand.result, hand.net).upper(), text.bold(15 if spot.small else 19)
    width = round(clamp(canvas.measure(words, style) + 18, 78, spot.room - (6 if spot.small else 30)))
    height = 24 if spot.small else 30
    at = (spot.result[0], spot.result[1] + 16 * (1 - overshoot(arrived)))
    if hand.result is Result.BLACKJACK:
        canvas.glow(FRect(at[0] - width / 2, at[1] - height / 2, width, height), 0.7 * arrived)
    canvas.put(shapes.ribbon(canvas.viewport, width, height, colour), at, alpha=2 * arrived)
    canvas.text(words, at, style, ink, "centre", width - 8, 2 * arrived)
