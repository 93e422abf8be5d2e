"""From a saved game to its round's entry in the records."""

import time

from msgspec import structs

from game.engine.enums import DEALER, IN_ROUND, Result
from game.engine.game import Game
from game.engine.money import DOLLAR
from game.engine.rules import TABLES
from game.engine.view import SeatView, View
from game.progress import feats
from game.progress.runs import RUN_RECORDS
from game.session.round_log import PastHand, PastSeat, RoundLog
from game.session.saved_game import SavedGame
from game.storage.records.rounds import Play, RoundEntry
from game.strategy.advice import Standard


def settled(save: SavedGame, standard: Standard) -> RoundEntry | None:
    """The round that has just been settled, if there is one. Its feats go by the standard."""
    state = save.state
    if not save.just_settled or state.phase in IN_ROUND or not state.dealer.cards:
        return None
    view = Game(state).view()
    return _entry(save, view, view, standard)


def abandoned(save: SavedGame) -> RoundEntry | None:
    """The round that is open, if there is one, lost as walking away from it would lose it."""
    if save.state.phase not in IN_ROUND:
        return None
    game = Game(save.state.copy())
    # The round can be resumed, so its log must not show the hole card.
    seen = game.view()
    game.cash_out()
    return _entry(save, game.view(), seen, None)


def is_same_round(old: SavedGame, new: SavedGame) -> bool:
    """Whether the round that is open in `old` is still open in `new`."""
    return old.id == new.id and old.state.round == new.state.round and new.state.phase in IN_ROUND


def _entry(save: SavedGame, view: View, seen: View, standard: Standard | None) -> RoundEntry:
    """An unfinished round earns no feats, so it has no standard."""
    finished = standard is not None
    seats = tuple(map(_past_seat, view.seats, (seat.bet for seat in save.state.seats)))
    log = RoundLog(
        view.dealer.name,
        seen.dealer.cards,
        seats,
        tuple(save.steps),
        table_name=save.setup.name,
        unseen=save.unseen_at_bet,
    )
    if run := RUN_RECORDS.get(save.mode.autosave):
        log = structs.replace(log, steps=tuple(map(run.judged, log.steps)), rules=view.rules)
    elif view.rules != TABLES.get(save.setup.table):
        log = structs.replace(log, rules=view.rules)
    dealer_left = view.human_dealer and (not finished or save.state.cashed_out)
    plays = []
    for place, name in save.state.names.items():
        profile = save.profiles[place]
        if profile is None or (place is not DEALER and not seats[place].hands):
            continue
        if place is DEALER:
            start, bet, net, blackjack = view.rules.start_bank, sum(log.bets), view.house_net, False
        else:
            start, own = view.rules.start_chips * DOLLAR, log.seats_of(place)
            bet, net = sum(seat.bet for seat in own), sum(seat.net for seat in own)
            blackjack = view.seats[place].has_blackjack
        earned = feats.of_round(save, view, place, standard) if standard and not dealer_left else ()
        is_gift = dealer_left and place is not DEALER and net > 0
        plays.append(Play(profile, name, place, start, bet, net, blackjack, earned, is_gift))
    table, now = save.setup.table, int(time.time())
    return RoundEntry(save.id, view.round, table, now, finished, log, tuple(plays), ranked=not save.unranked)


def _past_seat(seat: SeatView, bet: int) -> PastSeat:
    hands = tuple(
        PastHand(hand.cards, hand.stake, hand.result or Result.LOSE, hand.net or 0) for hand in seat.hands
    )
    return PastSeat(seat.name, bet if hands else 0, hands, seat.insurance, seat.insurance_net or 0, seat.spot)
