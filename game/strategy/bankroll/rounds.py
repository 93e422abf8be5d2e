"""One round at every shoe at once. It takes the cards in the same order as the engine does."""

import numpy as np
from numpy.typing import NDArray

from game.engine.enums import HoleCard
from game.strategy.bankroll.playbook import DOUBLE, HIT, SPACING, SPLIT, SURRENDER, Playbook, Source
from game.strategy.bankroll.shoes import Bytes, Shoes
from game.strategy.bankroll.sums import BET
from game.strategy.hands import Indices
from game.strategy.model import ACE


def play_round(book: Playbook, shoes: Shoes) -> NDArray[np.int16]:
    """Play a round at each shoe still in play, and give its net in tenths of the bet."""
    return _Round(book, shoes).play()


class _Round:
    """Each step narrows `who` to the shoes that it concerns, so that rare plays cost little."""

    def __init__(self, book: Playbook, shoes: Shoes) -> None:
        self._book, self._shoes = book, shoes
        hole_card = book.rules.hole_card
        self._first, self._up, self._second = shoes.draw(), shoes.draw(), shoes.draw()
        self._hole = np.zeros_like(self._up) if hole_card is HoleCard.NONE else shoes.draw()
        self._hidden = self._hole if hole_card is HoleCard.PEEK else None

    def play(self) -> NDArray[np.int16]:
        book = self._book
        insured = self._insure()
        columns = book.columns.take(self._up * SPACING + self._hole)
        hands = book.dealt.take(self._first * SPACING + self._second)
        moves = self._play_hands(np.arange(len(hands)), columns, hands)
        endings = book.endings.take(hands + moves)
        split_hands = self._play_splits((moves == SPLIT).nonzero()[0], columns)

        waiting = book.waits.take(endings)
        for who, split_endings in split_hands:
            waiting[who] |= book.waits.take(split_endings)
        dealers = self._play_dealers(waiting)

        finishes = book.finishes.take(dealers)
        nets: NDArray[np.int16] = book.nets.take(finishes + endings)
        for who, split_endings in split_hands:
            nets[who] += book.nets.take(finishes[who] + split_endings)
        if book.rules.hole_card is HoleCard.NONE:
            gave_up = (moves == SURRENDER).nonzero()[0]
            too_late = book.surrenders_late.take(self._up[gave_up]) & book.is_blackjack.take(dealers[gave_up])
            nets[gave_up[too_late]] = -BET
        nets[insured] += np.where(book.is_blackjack.take(dealers[insured]), BET, -BET // 2)
        return nets

    def _insure(self) -> Indices:
        if self._book.insure_from is None:
            return np.arange(0)
        offered: Indices = (self._up == ACE).nonzero()[0]
        return offered[self._shoes.true_counts(offered, self._hidden) >= self._book.insure_from]

    def _play_hands(self, who: Indices, columns: Indices, hands: Indices) -> Bytes:
        """Draw to two-card hands until each is done, and give the first move made on each."""
        moves = self._decide(who, columns + hands)
        drawing = ((moves == HIT) | (moves == DOUBLE)).nonzero()[0]
        while len(drawing):
            seats = who[drawing]
            hands[drawing] = longer = self._draw_to(seats, hands[drawing])
            hits_again = self._decide(seats, columns[drawing] + longer) == HIT
            drawing = drawing.compress(hits_again & (moves[drawing] == HIT))
        return moves

    def _play_splits(self, who: Indices, columns: Indices) -> list[tuple[Indices, Indices]]:
        """Play each seat's split hands in turn. Give each turn's seats and their endings."""
        book, played = self._book, []
        held = np.full(len(self._first), 2, np.int8)  # How many hands each seat has.
        while len(who):
            pairs = self._first[who]
            is_last = held[who] == book.rules.max_hands
            origins = np.where(pairs == ACE, Source.SPLIT_ACE.value, Source.SPLIT.value) + is_last
            hands = self._draw_to(who, book.grown.take(pairs))
            moves = self._play_hands(who, origins * book.origins_span + columns[who], hands)
            played.append((who, book.split_endings.take(hands + moves)))
            held[who] += moves == SPLIT
            # Each hand takes a turn, and so does each split after the first.
            who = who[len(played) < 2 * held[who] - 2]
        return played

    def _play_dealers(self, waiting: NDArray[np.bool_]) -> Indices:
        """Give the dealers' final hands. A dealer draws only while some hand waits."""
        book = self._book
        second = self._shoes.draw() if book.rules.hole_card is HoleCard.NONE else self._hole
        dealers: Indices = book.dealt.take(self._up * SPACING + second)
        drawing = (waiting & book.dealer_draws.take(dealers)).nonzero()[0]
        while len(drawing):
            dealers[drawing] = longer = self._draw_to(drawing, dealers[drawing])
            drawing = drawing.compress(book.dealer_draws.take(longer))
        return dealers

    def _draw_to(self, who: Indices, hands: Indices) -> Indices:
        return self._book.grown.take(hands + self._shoes.draw(who))

    def _decide(self, who: Indices, places: Indices) -> Bytes:
        book = self._book
        if len(book.counts) > 1:
            counts = self._shoes.true_counts(who, self._hidden).clip(book.counts[0], book.counts[-1])
            places = places + (counts - book.counts[0]).astype(np.intp) * book.layers_span
        return book.moves.take(places)
