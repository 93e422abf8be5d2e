"""One round at every shoe at once. It takes the cards in the same order as the engine does."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.engine.enums import HoleCard
from game.strategy.bankroll.paths import Paths
from game.strategy.bankroll.playbook import Playbook
from game.strategy.bankroll.shoes import CARD_CODES, EVERY, Ints, Shoes, Shorts, Who, code_of
from game.strategy.bankroll.shuffle import Bytes
from game.strategy.bankroll.sums import BET
from game.strategy.hands import Indices
from game.strategy.model import ACE


def play_round(book: Playbook, shoes: Shoes, counts: Shorts) -> Shorts:
    """Play a round at each shoe, from these counts. Give its net in tenths of the bet on one hand."""
    return _Round(book, shoes, counts).play()


class _Finished(NamedTuple):
    """One hand at each of some shoes."""

    who: Who
    endings: Ints


class _Round:
    """Each step narrows `who` to the shoes that it concerns, so that rare plays cost little.

    Each hand that is bet on has a seat of its own, and the seats play in turn.
    """

    def __init__(self, book: Playbook, shoes: Shoes, counts: Shorts) -> None:
        self._book, self._shoes = book, shoes
        hole_card = book.rules.hole_card
        further_seats = (_those(book.hands.at(counts) > seat) for seat in range(1, book.most_hands))
        self._seats: list[Who] = [EVERY, *further_seats]
        has_hole = hole_card is not HoleCard.NONE
        up_card, hole = [EVERY], [EVERY] if has_hole else []
        cards = iter(shoes.deal([*self._seats, *up_card, *self._seats, *hole]))
        self._firsts = [next(cards) for _ in self._seats]
        self._up = next(cards)
        self._seconds = [next(cards) for _ in self._seats]
        self._hole = next(cards) if has_hole else np.zeros_like(self._up)
        self._hidden = self._hole if hole_card is HoleCard.PEEK else None

    def play(self) -> Shorts:
        book = self._book
        insured = self._insure()
        finished = []
        for who, first, second in zip(self._seats, self._firsts, self._seconds, strict=True):
            finished += self._play_seat(who, first, second)
        finishes = self._play_dealer(finished)

        nets = np.zeros(len(finishes), np.int16)
        for who, endings in finished:
            nets[who] += book.nets.take(finishes[who] * book.nets.shape[1] + endings)
        if book.rules.hole_card is HoleCard.NONE and book.rules.surrender:
            self._void_late_surrenders(nets, finished, finishes)
        if len(insured):
            self._settle_insurance(nets, insured, finishes)
        return nets

    def _void_late_surrenders(self, nets: Shorts, finished: list[_Finished], finishes: Ints) -> None:
        """With no hole card, a dealer's blackjack takes the half that a late surrender kept."""
        book = self._book
        too_late = book.surrenders_late.take(self._up) & book.is_blackjack.take(finishes)
        for who, endings in finished:
            nets[who] -= np.int16(BET // 2) * (too_late[who] & (endings == book.surrendered))

    def _settle_insurance(self, nets: Shorts, insured: Indices, finishes: Ints) -> None:
        """A player who insures does so on every hand."""
        insurance = np.zeros_like(nets)
        insurance[insured] = np.where(self._book.is_blackjack.take(finishes[insured]), BET, -BET // 2)
        for who in self._seats:
            nets[who] += insurance[who]

    def _insure(self) -> Indices:
        if self._book.insures is None:
            return np.arange(0)
        offered: Indices = (self._up == ACE).nonzero()[0]
        return offered.compress(self._book.insures.at(self._shoes.counts(offered, self._hidden)))

    def _play_seat(self, who: Who, first: Bytes, second: Bytes) -> list[_Finished]:
        book, dealt = self._book, code_of(self._up[who], self._hole[who], first, second)
        endings = self._follow(book.player, who, book.openings.take(dealt))
        splits = (endings == book.was_split).nonzero()[0]
        return [_Finished(who, endings), *self._play_splits(_among(who, splits), dealt[splits] // CARD_CODES)]

    def _play_splits(self, who: Indices, pairs: Shorts) -> list[_Finished]:
        """Play split hands in turn. A pair is the code of the dealer's cards and one of its own."""
        book = self._book
        finished: list[_Finished] = []
        held = np.full(len(who), 2)  # How many hands each seat has.
        while len(who):
            starts = book.splits.take(2 * pairs + (held == book.rules.max_hands))
            endings = self._follow(book.player, who, starts)
            finished.append(_Finished(who, endings))
            held += endings == book.was_split
            # Each hand takes a turn, and so does each split after the first.
            goes_on = held > len(finished) // 2 + 1
            who, pairs, held = who[goes_on], pairs[goes_on], held[goes_on]
        return finished

    def _play_dealer(self, finished: list[_Finished]) -> Ints:
        book = self._book
        is_awaited = np.zeros(len(self._up), np.int8)
        for who, endings in finished:
            is_awaited[who] |= book.waits.take(endings)
        second = self._shoes.deal([EVERY])[0] if book.rules.hole_card is HoleCard.NONE else self._hole
        starts = book.dealer.starts.take(code_of(is_awaited, self._up, second))
        return self._follow(book.dealer, EVERY, starts)

    def _follow(self, paths: Paths, who: Who, steps: Ints) -> Ints:
        """Play these hands to their ends."""
        steps = self._advance(paths, who, steps)
        unfinished = (steps >= paths.first_draw).nonzero()[0]
        if len(unfinished):
            steps[unfinished] = self._follow(paths, _among(who, unfinished), steps[unfinished])
        return steps

    def _advance(self, paths: Paths, who: Who, steps: Ints) -> Ints:
        """Make any choice that turns on the count, and take as many of the next two cards as are wanted."""
        shoes = self._shoes
        if len(paths.chosen):
            choosing = (steps >= paths.first_choice).nonzero()[0]
            bands = self._book.bands.at(shoes.counts(_among(who, choosing), self._hidden))
            steps[choosing] = paths.chosen[steps[choosing] - paths.first_choice, bands]
        twos = shoes.next_two(who, is_drawing=steps >= paths.first_draw)
        steps, taken = paths.after_two(steps, twos)
        shoes.use(who, taken)
        return steps


def _those(is_concerned: NDArray[np.bool_]) -> Who:
    """A slice of all the shoes is much quicker to work with than a list of them."""
    return EVERY if is_concerned.all() else is_concerned.nonzero()[0]


def _among(who: Who, some: Indices) -> Indices:
    return some if isinstance(who, slice) else who[some]
