"""What the house expects from each choice, exactly, and what a swap would do to each guest's suspicion."""

from functools import cache
from typing import NamedTuple

from game.engine.cards import DECK, VALUE, Card, count_values, score
from game.engine.enums import Action
from game.engine.settlement import payouts, standing_result
from game.engine.view import View
from game.modes.hustle.guests import ALARM, Guest
from game.modes.hustle.state import HustleState

# A swap raises a guest's suspicion by their sharpness, times the first of these and the second for each
# lowest bet that it should cost them.
RISE_OF_ANY_SWAP = 2.0
RISE_OF_A_BET = 0.8

_CHANCES = [(value, count / len(DECK)) for value, count in enumerate(count_values(DECK), 1)]

Nets = tuple[float, ...]  # What each seat expects from the round, in cents.


class Prospect(NamedTuple):
    """Of one hole card, if the dealer then draws for the most money."""

    total: int
    soft: bool
    house: int  # What the house expects from the whole round, in cents.
    guests: tuple[int, ...]  # What each seat expects.


class Preview(NamedTuple):
    reveal: Prospect
    swap: Prospect
    rises: tuple[int, ...]  # Of each seat's suspicion, on a swap.
    callers: tuple[int, ...]  # The seats that would then call the pit boss.

    @property
    def gain(self) -> int:
        """What the swap adds to the house's expectation. It is below 0 for one that loses on purpose."""
        return self.swap.house - self.reveal.house

    @property
    def is_gift(self) -> bool:
        """Any guest who wins the round after such a swap forgets all suspicion."""
        return self.gain < 0


def preview(hustle: HustleState, view: View) -> Preview | None:
    """For the choice between revealing and swapping, if it is due. It holds even with no swaps left."""
    if Action.REVEAL not in view.legal or hustle.hole is None:
        return None
    up, draws = view.dealer.cards[0], _Draws(view)
    reveal, swap = (draws.prospect([up, hole], hustle.next_card) for hole in (hustle.hole, hustle.sleeve))
    rises = tuple(
        _rise(hustle, guest, max(0, honest - crooked) / view.rules.lowest_bet)
        for guest, honest, crooked in zip(hustle.guests, reveal.guests, swap.guests, strict=True)
    )
    callers = tuple(
        seat for seat, guest in enumerate(hustle.guests) if guest.suspicion + rises[seat] >= ALARM
    )
    return Preview(reveal, swap, rises, callers)


def draw_values(view: View, next_card: Card | None = None) -> dict[Action, float]:
    """What the house expects from the whole round, in cents, by each draw that is open to the dealer."""
    draws, hand = _Draws(view), _hand(view.dealer.cards)
    nets = {Action.STAND: draws.standing(hand.total), Action.HIT: draws.hitting(hand, next_card)}
    return {action: -sum(each) for action, each in nets.items() if action in view.legal}


def best_draw(view: View, next_card: Card | None = None) -> Action:
    """The dealer's hit or stand that takes the most money."""
    if Action.STAND not in view.legal:
        return Action.HIT
    values = draw_values(view, next_card)
    return max(values, key=values.__getitem__)


def _goes_unseen(hustle: HustleState) -> bool:
    terms = hustle.terms
    return hustle.attempt.swaps_made < terms.unseen_swaps or (
        terms.last_round_unseen and hustle.rounds_left == 1
    )


def _rise(hustle: HustleState, guest: Guest, bets_lost: float) -> int:
    if guest.has_left or _goes_unseen(hustle):
        return 0
    rise = round(hustle.sharpness(guest) * (RISE_OF_ANY_SWAP + RISE_OF_A_BET * bets_lost))
    return min(max(0, rise - hustle.terms.rise_less), hustle.terms.highest_rise)


class _Hand(NamedTuple):
    hard: int  # With every ace as 1.
    has_ace: bool

    @property
    def soft(self) -> bool:
        return self.has_ace and self.hard <= 11

    @property
    def total(self) -> int:
        return self.hard + 10 * self.soft

    def plus(self, value: int) -> "_Hand":
        return _Hand(self.hard + value, self.has_ace or value == 1)


def _hand(cards: list[Card] | tuple[Card, ...]) -> _Hand:
    values = [VALUE[card] for card in cards]
    return _Hand(sum(values), 1 in values)


class _Draws:
    """The dealer's draws against the hands on a table. The coach's solver knows only the house's share."""

    def __init__(self, view: View) -> None:
        self._view = view
        self.standing = cache(self._standing)
        self._unseen = cache(self._best)

    def prospect(self, cards: list[Card], next_card: Card | None) -> Prospect:
        nets = self._best(_hand(cards), next_card)
        return Prospect(*score(cards), round(-sum(nets)), tuple(map(round, nets)))

    def hitting(self, hand: _Hand, next_card: Card | None) -> Nets:
        chances = [(VALUE[next_card], 1.0)] if next_card else _CHANCES
        weighed = [[chance * net for net in self._unseen(hand.plus(value))] for value, chance in chances]
        return tuple(map(sum, zip(*weighed, strict=True)))

    def _best(self, hand: _Hand, next_card: Card | None = None) -> Nets:
        if hand.total >= 21:
            return self.standing(hand.total)
        if self._view.rules.dealer_must_draw(hand.total, hand.soft):
            return self.hitting(hand, next_card)
        return min(self.standing(hand.total), self.hitting(hand, next_card), key=sum)

    def _standing(self, total: int) -> Nets:
        rules, nets = self._view.rules, []
        for seat in self._view.seats:
            results = [
                (hand.result or standing_result(rules, hand.total, total), hand.stake, hand.total)
                for hand in seat.hands
            ]
            nets.append(float(sum(payouts(rules, results))))
        return tuple(nets)
