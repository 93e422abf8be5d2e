"""Playing the round of a saved state again, so that the game itself says whether its rules were kept."""

from game.engine import legal
from game.engine.cards import Card
from game.engine.enums import DEALER, IN_ROUND, Action, Phase, Place
from game.engine.errors import Refused
from game.engine.game import Game
from game.engine.shoe import Shoe
from game.engine.state import Dealer, Decision, Seat, State, Swap
from game.i18n import tr

# The game master can change chips in mid-round, so what a seat could afford proves nothing.
_AMPLE_CHIPS = 10**12


def check_round(saved: State) -> None:
    """Refuse a round, open or settled, that its own cards and moves do not lead to."""
    seats = [Seat(seat.name, seat.bot, _AMPLE_CHIPS if seat.hands else 0) for seat in saved.seats]
    dealer = Dealer(saved.dealer.name, _AMPLE_CHIPS, crooked=saved.dealer.crooked)
    replay = _Replay(State(saved.rules, Shoe(0, 0), dealer, seats), saved)
    try:
        replay.play()
    except Refused as refusal:
        raise Refused(tr("the round breaks the rules: {reason}", reason=refusal)) from None
    if difference := replay.difference():
        raise Refused(difference)


class _Replay(Game):
    """A game that deals everyone the cards that they were dealt in the saved state, and makes its moves."""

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
        for decision in self._saved.decisions:
            while not self._awaits(decision):
                if not self._pass_if_unaffordable():
                    raise Refused(tr("the turn does not fit the cards"))
            self._make(decision.move)
        while self.state.phase in IN_ROUND and _moment(self.state) != _moment(self._saved):
            if self._saved.cashed_out and self._was_given_up_here():
                self.cash_out()
            elif not self._pass_if_unaffordable():
                break

    def difference(self) -> str | None:
        """The first way in which the saved round differs from this one."""
        state, saved = self.state, self._saved
        if _moment(state) != _moment(saved):
            return tr("the turn does not fit the cards")
        if len(state.dealer.cards) != len(saved.dealer.cards):
            return tr("the dealer has too many cards")
        if state.dealer.first_hole != saved.dealer.first_hole:
            return tr("the hole card was wrongly swapped")
        if (state.dealer.cards, state.dealer.first_up) != (saved.dealer.cards, saved.dealer.first_up):
            return tr("the dealer’s up card was wrongly swapped")
        if state.dealer.hole_shown != saved.dealer.hole_shown:
            return tr("the hole card faces the wrong way")
        for seat, saved_seat in zip(state.seats, saved.seats, strict=True):
            if (seat.insurance, seat.insurance_net) != (saved_seat.insurance, saved_seat.insurance_net):
                return tr("the insurance of {name} was wrongly taken or paid", name=seat.name)
            if (seat.hands, seat.dealt) != (saved_seat.hands, saved_seat.dealt):
                return tr("a hand of {name} was wrongly played or paid", name=seat.name)
        return None

    def _awaits(self, decision: Decision) -> bool:
        state = self.state
        is_answer = decision.move in (Action.INSURE, Action.DECLINE)
        return (state.turn, state.hand, state.phase is Phase.INSURANCE) == (
            decision.turn,
            decision.hand,
            is_answer,
        )

    def _pass_if_unaffordable(self) -> bool:
        """Decline insurance or a resplit of aces, which a seat that is short of chips is never offered."""
        state = self.state
        if state.phase is Phase.INSURANCE:
            self.act(Action.DECLINE)
        elif state.turn is not None and legal.why_barred(state, Action.HIT):
            self.act(Action.STAND)
        else:
            return False
        return True

    def _make(self, move: Action | Swap) -> None:
        if isinstance(move, Action):
            self.act(move)
        elif move.index is None:
            self.swap_up_card(move.card)
        elif self.state.turn is None and move.index == 1:
            self.swap_hole_card(move.card)
        else:
            self.swap(move.index, move.card)

    def _was_given_up_here(self) -> bool:
        trial = _Replay(self.state.copy(), self._saved)
        trial.cash_out()
        return trial.difference() is None

    def _card_for(self, index: Place) -> Card:
        if index is DEALER:
            cards, held = self._saved.dealer.dealt, len(self.state.dealer.cards)
        else:
            cards, held = self._saved.seats[index].dealt, len(self.state.seats[index].dealt)
        if held >= len(cards):
            raise Refused(tr("a hand has too few cards"))
        return cards[held]


def _moment(state: State) -> tuple[Phase, int | None, int] | None:
    """Which decision is awaited, if any."""
    return (state.phase, state.turn, state.hand) if state.phase in IN_ROUND else None
