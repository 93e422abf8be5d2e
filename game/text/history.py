"""A past round, as the narrator's sentences in order with the coach's verdicts beside them."""

from collections.abc import Container, Iterator

from msgspec import Struct, structs

from game.engine.cards import HIDDEN, Card
from game.engine.enums import DEALER, Action, Place, Result, Role
from game.engine.names import shown_name, spot_name
from game.engine.rules import TABLES
from game.engine.view import empty_table
from game.i18n import tr, tr_name
from game.modes.hustle.guests import CAST
from game.modes.night.night import NIGHT
from game.session.round_log import RoundLog, Step
from game.storage.records.history import PastRound
from game.strategy.counting import floored_count, running_count
from game.strategy.roster import BOT_NAMES
from game.strategy.systems import System
from game.text import narration
from game.text.coach import past_verdict
from game.text.figures import signed
from game.text.hustle import hole_swapped
from game.text.names import name_of_split_hand
from game.text.terms import role_name

_GIVEN_NAMES = {*BOT_NAMES, *(person.name for person in CAST.values())}


class ReviewRow(Struct, frozen=True):
    text: str
    cards: tuple[Card, ...] = ()  # The hand that the text speaks of, as it then stood.
    note: str = ""  # The coach's verdict on a human decision.
    mistake: bool = False


def tell(past: PastRound, people: Container[str] = ()) -> list[ReviewRow]:
    """List the bets, steps and results of a round. A log marks no bots, so it takes the people's names."""
    seats = tuple(
        structs.replace(seat, name=spot_name(_shown(seat.name, people), seat.spot)) for seat in past.log.seats
    )
    log = structs.replace(past.log, seats=seats)
    rows = [ReviewRow(narration.bet_placed(seat.name, seat.bet)) for seat in log.seats if seat.hands]
    for step in log.steps:
        mistake = step.grade is not None and past.standard in step.grade.lapses
        rows.append(ReviewRow(_sentence(log, step), step.cards, _note(past, step), mistake))
    if not past.finished:
        rows.append(ReviewRow(tr("The round was left unfinished, and counts as lost")))
    rows += _results(log)
    if not past.ranked:
        rows.append(ReviewRow(tr("The round was unranked")))
    return rows


def counts_at_bet(past: PastRound, system: System) -> tuple[str, str] | None:
    """The count that the bet went by and, under a true count, the running one. None if it was not kept."""
    rules, unseen = past.log.rules or TABLES.get(past.table), past.log.unseen
    if rules is None or unseen is None:
        return None
    view = structs.replace(empty_table(rules), unseen=unseen)
    running = tr("running {count}", count=signed(running_count(view, system), "d"))
    return signed(floored_count(view, system), "d"), running if system.is_balanced else ""


def _shown(name: str, people: Container[str]) -> str:
    return tr_name(name) if name in _GIVEN_NAMES and name not in people else shown_name(name)


def _note(past: PastRound, step: Step) -> str:
    grade = step.grade
    if grade is None:
        return ""
    if past.table == NIGHT and not grade.cost and step.action is not grade.best:
        return tr("A sound play, within a shade of the best")
    return past_verdict(grade, past.standard)


def _sentence(log: RoundLog, step: Step) -> str:
    name = _name(log, step.seat, step.hand)
    if step.swap and step.seat is DEALER:
        return hole_swapped(*step.swap) if log.dealer else narration.up_card_swapped(*step.swap)
    if step.swap:
        return narration.swapped(name, *step.swap, step.cards)
    if step.action and step.seat is DEALER:
        return narration.acted(name, step.action, step.cards, 0)
    if step.action and step.seat is not DEALER:
        seat = log.seats[step.seat]
        amount = seat.insurance if step.action is Action.INSURE else 2 * seat.bet
        return narration.acted(name, step.action, step.cards, amount)
    if step.kind == "reveal" and HIDDEN not in step.cards:
        return narration.hole_revealed(step.cards)
    if step.kind != "deal":
        return narration.card_dealt(name, step.cards)
    if step.seat is DEALER and (len(step.cards) == 1 or HIDDEN in step.cards):
        return narration.card_dealt(name, step.cards[:1])
    return narration.hand_dealt(name, step.cards)


def _results(log: RoundLog) -> Iterator[ReviewRow]:
    for index, seat in enumerate(log.seats):
        if seat.insurance_net:
            yield ReviewRow(narration.insurance_settled(seat.name, seat.insurance_net))
        for place, hand in enumerate(seat.hands):
            name = _name(log, index, place)
            gave_up = any(step.seat == index and step.action is Action.SURRENDER for step in log.steps)
            if hand.result in (Result.BLACKJACK, Result.BUST) or (gave_up and hand.result is Result.LOSE):
                yield ReviewRow(narration.hand_decided(name, hand.result, hand.cards))
            yield ReviewRow(narration.hand_settled(name, hand.result, hand.net), hand.cards)


def _name(log: RoundLog, seat: Place, hand: int) -> str:
    name = role_name(Role.DEALER) if seat is DEALER else log.seats[seat].name
    return name_of_split_hand(name, hand) if hand else name
