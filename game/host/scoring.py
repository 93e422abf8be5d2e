"""Keeping a game's score: the steps of its round, and each seat's tallies."""

from game.engine import events
from game.engine.enums import DEALER, Action
from game.engine.events import Event
from game.engine.rules import SHIFT_ROUNDS
from game.engine.view import View
from game.storage.saves import SavedGame, Tally
from game.storage.story import Score, Step


def fresh_tallies(view: View) -> list[Tally]:
    # At the start of a round the stakes are on the felt, and are still the seats' own.
    purses = [seat.purse + (seat.staked if view.in_round else 0) for seat in view.seats]
    return [Tally(peak=purse) for purse in (*purses, view.dealer.bank)]


def note_decision(save: SavedGame, view: View, action: Action, score: Score | None) -> None:
    """`view` is the table on which the decision was taken."""
    seat = DEALER if view.turn is None else view.turn
    save.steps.append(Step("act", seat, view.hand, view.hand_of(seat, view.hand).cards, action, score))
    save.hinted = False
    if score is None:
        return
    for tally in (save.totals[seat], save.shift[seat]):
        tally.decisions += 1
        tally.best_decisions += not score.cost
        tally.value_lost += score.cost
        tally.best_run = 0 if score.cost else tally.best_run + (not score.advised)


def note_event(save: SavedGame, event: Event, view: View) -> None:
    match event:
        case events.RoundStarted(number):
            save.steps, save.hinted = [], False
            if number % SHIFT_ROUNDS == 1:
                save.shift = fresh_tallies(view)
        case events.CardDealt(seat, hand):
            cards = view.hand_of(seat, hand).cards
            # The dealer's second card ends the deal.
            if any(step.seat == DEALER for step in save.steps):
                save.steps.append(Step("draw", seat, hand, cards))
            elif len(cards) == 2:
                save.steps.append(Step("deal", seat, hand, cards))
        case events.HoleRevealed():
            save.steps.append(Step("reveal", DEALER, 0, view.dealer.cards))
        case events.RoundSettled():
            save.just_settled = True
            _tally_round(save.totals, view)
            _tally_round(save.shift, view)


def _tally_round(tallies: list[Tally], view: View) -> None:
    for tally, seat in zip(tallies, view.seats, strict=False):
        if seat.hands:
            _tally_result(tally, seat.net, seat.purse)
            tally.blackjacks += seat.has_blackjack
    _tally_result(tallies[DEALER], view.house_net, view.dealer.bank)


def _tally_result(tally: Tally, net: int, chips: int) -> None:
    tally.net += net
    tally.peak = max(tally.peak, chips)
    if net > 0:
        tally.wins += 1
        tally.streak += 1
    elif net < 0:
        tally.losses += 1
        tally.streak = 0
    else:
        tally.pushes += 1
