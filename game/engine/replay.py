"""Playing the round of a saved state again, so that the game itself says whether its rules were kept."""

from game.engine.cards import Card
from game.engine.enums import DEALER, IN_ROUND, Action, Phase, Place, Result
from game.engine.errors import Refused
from game.engine.game import Game
from game.engine.shoe import Shoe
from game.engine.state import Dealer, Seat, State
from game.i18n import tr

# The game master can change chips in mid-round, so what a seat could afford proves nothing.
_AMPLE_CHIPS = 10**12


def check_round(saved: State) -> None:
    """Refuse a round, open or settled, that its own cards and decisions do not lead to."""
    seats = [Seat(seat.name, seat.bot, _AMPLE_CHIPS if seat.hands else 0) for seat in saved.seats]
    replay = _Replay(State(saved.rules, Shoe(0, 0), Dealer(saved.dealer.name, _AMPLE_CHIPS), seats), saved)
    try:
        replay.play()
    except Refused as refusal:
        raise Refused(tr("the round breaks the rules: {reason}", reason=refusal)) from None
    if difference := replay.difference():
        raise Refused(difference)


class _Replay(Game):
    """A game that deals each hand the cards that it holds in the saved state."""

    def __init__(self, state: State, saved: State) -> None:
        super().__init__(state)
        self._saved = saved

    def play(self) -> None:
        for index, seat in enumerate(self._saved.seats):
            if seat.hands:
                # After settlement `seat.bet` may already be the next round's.
                first = seat.hands[0]
                in_round = self._saved.phase in IN_ROUND
                self.bet(seat.bet if in_round else first.stake // (1 + first.doubled), index)
        self.deal()
        while self.state.phase in IN_ROUND:
            if self._saved.cashed_out and self._was_given_up_here():
                self.cash_out()
            elif action := self._next_action():
                self.act(action)
            else:
                break

    def difference(self) -> str | None:
        """The first way in which the saved round differs from this one."""
        state, saved = self.state, self._saved
        if _moment(state) != _moment(saved):
            return tr("the turn does not fit the cards")
        if state.dealer.cards != saved.dealer.cards:
            return tr("the dealer has too many cards")
        if state.dealer.hole_shown != saved.dealer.hole_shown:
            return tr("the hole card faces the wrong way")
        for seat, saved_seat in zip(state.seats, saved.seats, strict=True):
            if (seat.insurance, seat.insurance_net) != (saved_seat.insurance, saved_seat.insurance_net):
                return tr("the insurance of {name} was wrongly taken or paid", name=seat.name)
            if seat.hands != saved_seat.hands:
                return tr("a hand of {name} was wrongly played or paid", name=seat.name)
        return None

    def _was_given_up_here(self) -> bool:
        trial = _Replay(self.state.copy(), self._saved)
        trial.cash_out()
        return trial.difference() is None

    def _next_action(self) -> Action | None:
        """The decision that leads on to the saved round, or None if that is waiting at this one."""
        state, saved = self.state, self._saved
        arrived = _moment(state) == _moment(saved)
        if state.turn is None:
            if len(state.dealer.cards) < len(saved.dealer.cards):
                return Action.HIT
            return None if arrived else Action.STAND
        seat, saved_seat = state.seats[state.turn], saved.seats[state.turn]
        if state.phase is Phase.INSURANCE:
            return None if arrived else Action.INSURE if saved_seat.insurance else Action.DECLINE
        if len(seat.hands) < len(saved_seat.hands):
            return Action.SPLIT
        hand = saved_seat.hands[state.hand]
        if len(seat.hands[state.hand].cards) < len(hand.cards):
            return Action.DOUBLE if hand.doubled else Action.HIT
        return None if arrived else Action.SURRENDER if hand.result is Result.SURRENDER else Action.STAND

    def _card_for(self, index: Place) -> Card:
        if index is DEALER:
            cards, held = self._saved.dealer.cards, len(self.state.dealer.cards)
        else:
            cards = _in_order_dealt(self._saved.seats[index])
            held = sum(len(hand.cards) for hand in self.state.seats[index].hands)
        if held >= len(cards):
            raise Refused(tr("a hand has too few cards"))
        return cards[held]


def _moment(state: State) -> tuple[Phase, int | None, int] | None:
    """Which decision is awaited, if any."""
    return (state.phase, state.turn, state.hand) if state.phase in IN_ROUND else None


def _in_order_dealt(seat: Seat) -> list[Card]:
    """An order that gives these hands if all the splitting is done first."""
    first, *split_off = seat.hands
    openers = [card for hand in (first, *reversed(split_off)) for card in hand.cards[:1]]
    return openers + [card for hand in seat.hands for card in hand.cards[1:]]
