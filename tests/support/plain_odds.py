"""Reference figures, and odds by the plainest recursion, which shares no code with the solver.

Hands are sorted tuples of values and the hole card is explicit. A dry shoe deals without end.
"""

import json
from functools import cache
from pathlib import Path

REFERENCE = json.loads((Path(__file__).parents[1] / "data/odds.json").read_text(encoding="utf-8"))
DECK = (4,) * 9 + (16,)


def total(hand):
    return sum(hand) + 10 if 1 in hand and sum(hand) <= 11 else sum(hand)


def plus(hand, card):
    return tuple(sorted((*hand, card)))


def minus(counts, card):
    return tuple(count - (value == card) for value, count in enumerate(counts, 1))


def deck_of(rules):
    counts = list(DECK)
    for ranks, change in ((rules.without, -4), (rules.extra, 4)):
        for rank in ranks:
            counts[value_of(rank) - 1] += change
    return tuple(counts)


def value_of(rank):
    return 1 if rank == "A" else 10 if rank in "JQK" else int(rank)


class PlainOdds:
    """`shown` is the dealer's cards that are face up. With an unlimited deck, nothing is unseen.

    `first_up` is the up card that was dealt, if it has been swapped.
    """

    def __init__(self, rules, shown, free_dealer, first_up=None):
        self.first_up = first_up
        self.rules, self.shown, self.free_dealer = rules, tuple(sorted(shown)), free_dealer
        self.deck = deck_of(rules)
        self.dealer, self.stand, self.hit = cache(self.dealer), cache(self.stand), cache(self.hit)

    def cards_in(self, counts):
        """Each card, its chance and the cards left."""
        source = counts if any(counts) else self.deck
        return [
            (card, count / sum(source), minus(counts, card) if any(counts) else counts)
            for card, count in enumerate(source, 1)
            if count
        ]

    def dealt(self, unseen):
        """Each hand that the dealer may hold while the seat plays, its chance and the shoe."""
        if self.rules.hole_card != "peek":
            return [(self.shown, 1, unseen)]
        peeked = (self.first_up,) if self.first_up else self.shown
        holes = [drawn for drawn in self.cards_in(unseen) if total(plus(peeked, drawn[0])) != 21]
        allowed = sum(chance for _, chance, _ in holes)
        return [(plus(self.shown, hole), chance / allowed, shoe) for hole, chance, shoe in holes]

    def draws(self, unseen):
        """The seat never learns which hole card it was, so what stays unseen includes it."""
        for _, hole_chance, shoe in self.dealt(unseen):
            for card, chance, _ in self.cards_in(shoe):
                yield card, hole_chance * chance, minus(unseen, card) if any(shoe) else unseen

    def win(self, mine):
        return {"1:1": 1, "3:2": 1.5, "2:1": 2}[self.rules.twenty_one_pays] if mine == 21 else 1

    def dealer(self, hand, shoe, mine):
        theirs = total(hand)
        if theirs > 21:
            return 0 if theirs == 22 and self.rules.push_22 else self.win(mine)
        if theirs == 21 and len(hand) == 2 and not self.first_up:
            return -1
        if mine == theirs:
            result = {"win": self.win(mine), "push": 0, "lose": -1}[self.rules.ties]
        else:
            result = self.win(mine) if mine > theirs else -1
        must = theirs < 17 or (self.rules.hit_soft_17 and theirs == 17 != sum(hand))
        if len(hand) != self.rules.max_cards and (must or (self.free_dealer and result > 0 and theirs < 21)):
            draws = self.cards_in(shoe)
            return sum(chance * self.dealer(plus(hand, card), rest, mine) for card, chance, rest in draws)
        return result

    def stand(self, hand, unseen):
        if total(hand) > 21:
            return -1
        if self.rules.charlie and len(hand) == self.rules.max_cards:
            return self.win(total(hand))
        return sum(
            chance * self.dealer(theirs, shoe, total(hand)) for theirs, chance, shoe in self.dealt(unseen)
        )

    def hit(self, hand, unseen):
        return sum(chance * self.best(plus(hand, card), rest) for card, chance, rest in self.draws(unseen))

    def best(self, hand, unseen):
        if total(hand) >= 21 or len(hand) == self.rules.max_cards:
            return self.stand(hand, unseen)
        return max(self.stand(hand, unseen), self.hit(hand, unseen))

    def may_double(self, hand):
        if self.rules.double_on == "any":
            return total(hand) < 21
        return {"9-11": 9, "10-11": 10}[self.rules.double_on] <= total(hand) <= 11

    def double(self, hand, unseen):
        return sum(
            2 * chance * self.stand(plus(hand, card), rest) for card, chance, rest in self.draws(unseen)
        )

    def surrender(self, hand, unseen):
        early_against = {"no": [], "ten": [(10,)], "all": [(1,), (10,)]}[self.rules.early_surrender]
        if self.rules.hole_card != "none" or self.shown in early_against or self.first_up:
            return -0.5
        return sum(
            chance * (-1 if total(plus(self.shown, card)) == 21 else -0.5)
            for card, chance, _ in self.cards_in(unseen)
        )

    def split(self, hand, unseen):
        value = 0
        plays_on = hand[0] != 1 or self.rules.hit_split_aces
        for card, chance, rest in self.draws(unseen):
            new = plus(hand[:1], card)
            worth = self.best(new, rest) if plays_on else self.stand(new, rest)
            if plays_on and self.may_double(new) and self.rules.double_after_split:
                worth = max(worth, self.double(new, rest))
            value += 2 * chance * worth
        return value
