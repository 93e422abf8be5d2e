"""A hustle's table in the terminal: its guests, their hands, and what each choice is worth."""

from game.console.columns import columns, entries
from game.engine.enums import Result
from game.engine.money import dollars
from game.engine.view import HandView, View
from game.i18n import tr
from game.modes.hustle.guests import ALARM, Guest
from game.modes.hustle.preview import Preview, Prospect
from game.modes.hustle.shifts import ROUNDS
from game.modes.hustle.state import HustleState
from game.text.hustle import gift_note, guest_name, lives_left, mood_name, swaps_left, takings_line
from game.text.hustle_table import callers
from game.text.names import show_cards
from game.text.terms import result_name, short_total
from game.text.wording import on_one_line

_BAR = 10


def guest_lines(hustle: HustleState) -> list[str]:
    """Who is at the table, and how each bets."""
    rows = [
        (
            guest_name(guest),
            tr("sharpness {figure}", figure=hustle.sharpness(guest)),
            on_one_line(
                guest.person.habit.describe(hustle.rules.lowest_bet), tr("stays on") if guest.stays else ""
            ),
        )
        for guest in hustle.guests
    ]
    return entries(rows)


def before_the_deal(hustle: HustleState) -> list[str]:
    standing = on_one_line(
        tr("Round {round} of {rounds}", round=hustle.attempt.rounds + 1, rounds=ROUNDS),
        takings_line(hustle),
        tr("Sleeve {card}", card=show_cards([hustle.sleeve])),
        swaps_left(hustle.swaps),
        lives_left(hustle.lives),
    )
    rows = [
        (
            guest_name(guest),
            dollars(hustle.bet_of(guest)),
            _meter(guest.suspicion),
            str(guest.suspicion),
            mood_name(guest.mood),
            on_one_line(tr(guest.person.habit.title), tr("stays on") if guest.stays else ""),
        )
        for guest in hustle.guests
        if not guest.has_left
    ]
    return ["", standing, *columns(rows, "<><><<")]


def hand_lines(hustle: HustleState, view: View, seen: Preview | None = None) -> list[str]:
    """Every guest's hands, and what a swap would do to their suspicion."""
    rows = []
    for index, (guest, seat) in enumerate(zip(hustle.guests, view.seats, strict=True)):
        for place, hand in enumerate(seat.hands):
            name, rise = ("", "") if place else (guest_name(guest), _rise(guest, index, seen))
            rows.append((name, dollars(hand.stake), show_cards(hand.cards), _standing(hand), rise))
    return columns(rows, "<><<<")


def choice_lines(hustle: HustleState, view: View, seen: Preview) -> list[str]:
    assert hustle.hole
    up = view.dealer.cards[0]
    rows = [_choice("reveal", [up, hustle.hole], seen.reveal, "")]
    if hustle.swaps:
        kept = hustle.sleeve_after_the_round(hustle.hole, is_gift=seen.is_gift)
        keeps = tr("{card} goes up your sleeve", card=show_cards([kept]))
        if seen.callers:
            names = callers(hustle, seen)
            keeps = tr("{names} would call the pit boss!", names=names)
        rows.append(_choice("swap", [up, hustle.sleeve], seen.swap, keeps))
    lines = columns(rows, "<<<<<")
    if hustle.swaps and seen.is_gift and hustle.highest_suspicion and not seen.callers:
        lines.append("  " + gift_note())
    return [*lines, *next_card_lines(hustle)]


def next_card_lines(hustle: HustleState) -> list[str]:
    card = hustle.next_card
    return ["  " + tr("Your first draw would be {card}", card=show_cards([card]))] if card else []


def _choice(command: str, cards: list[str], prospect: Prospect, note: str) -> tuple[str, ...]:
    expects = tr("expect {amount}", amount=dollars(prospect.house, signed=True))
    return command, show_cards(cards), short_total(prospect.total, prospect.soft), expects, note


def _standing(hand: HandView) -> str:
    if hand.result in (Result.BUST, Result.BLACKJACK, Result.SURRENDER):
        return result_name(hand.result)
    return str(hand.total)


def _rise(guest: Guest, seat: int, seen: Preview | None) -> str:
    if seen is None:
        return ""
    after = min(ALARM, guest.suspicion + seen.rises[seat])
    return tr("suspicion {now}, or {after} after a swap", now=guest.suspicion, after=after)


def _meter(suspicion: int) -> str:
    return f"[{'#' * (suspicion * _BAR // ALARM):.<{_BAR}}]"
