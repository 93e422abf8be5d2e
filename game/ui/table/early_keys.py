"""Keys pressed while the table is busy. Each waits for it to catch up, and counts if it was meant."""

from typing import NamedTuple

from game.engine.cards import HIDDEN, Card
from game.engine.enums import DEALER, Place
from game.engine.view import View
from game.ui.felt.layout import Slot
from game.ui.input.devices import Key


class EarlyKey(NamedTuple):
    """A key, and what was on screen when it was pressed."""

    key: Key
    view: View
    face_up: dict[Slot, Card]
    saw_result: bool

    def saw_decision(self, now: View) -> bool:
        """Whether the key was pressed in sight of the cards that the open decision is about."""
        if not now.human_to_act or self.view.round != now.round:
            return False
        # Until the turn has been seen to pass, a key belongs to the person who has it.
        if self.view.turn in now.humans and self.view.turn != now.turn:
            return False
        deciding = DEALER if now.turn is None else now.turn
        return self._saw(now, deciding, now.hand) and self._saw(now, DEALER, 0)

    def follows_result(self, now: View) -> bool:
        """Whether the key was pressed in sight of how the latest round ended."""
        return self.saw_result and self.view.round == now.round

    def _saw(self, view: View, seat: Place, hand: int) -> bool:
        cards = view.hand_of(seat, hand).cards
        hand = 0 if seat is DEALER else hand
        return all(card in (HIDDEN, self.face_up.get((seat, hand, at))) for at, card in enumerate(cards))
