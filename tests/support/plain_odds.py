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


def cards_in(counts):
    """Each card, its chance and the cards left."""
    source = counts if any(counts) else DECK
    return [
        (card, count / sum(source), minus(counts, card) if any(counts) else counts)
        for card, count in enumerate(source, 1)
        if count
    ]


class PlainOdds:
    def __init__(self, rules, up, free_dealer):
        self.rules, self.up, self.free_dealer = rules, up, free_dealer
        self.dealer, self.stand, self.hit = cache(self.dealer), cache(self.stand), cache(self.hit)

    def holes(self, unseen):
        holes = [entry for entry in cards_in(unseen) if total((self.up, entry[0])) != 21]
        allowed = sum(chance for _, chance, _ in holes)
        return [(hole, chance / allowed, shoe) for hole, chance, shoe in holes]

    def draws(self, unseen):
        """The seat never learns which hole card it was, so what stays unseen includes it."""
        for _, hole_chance, shoe in self.holes(unseen):
            for card, chance, _ in cards_in(shoe):
                yield card, hole_chance * chance, minus(unseen, card) if any(shoe) else unseen

    def dealer(self, hand, shoe, mine):
        theirs = total(hand)
        if theirs > 21:
            return 1
        must = theirs < 17 or (self.rules.hit_soft_17 and theirs == 17 != sum(hand))
        if len(hand) != self.rules.max_cards and (must or (self.free_dealer and theirs < mine)):
            return sum(
                chance * self.dealer(plus(hand, card), rest, mine) for card, chance, rest in cards_in(shoe)
            )
        return (mine > theirs) - (mine < theirs)

    def stand(self, hand, unseen):
        if total(hand) > 21:
            return -1
        if self.rules.charlie and len(hand) == self.rules.max_cards:
            return 1
        return sum(
            chance * self.dealer(plus((self.up,), hole), shoe, total(hand))
            for hole, chance, shoe in self.holes(unseen)
        )

    def hit(self, hand, unseen):
        return sum(chance * self.best(plus(hand, card), rest) for card, chance, rest in self.draws(unseen))

    def best(self, hand, unseen):
        if total(hand) >= 21 or len(hand) == self.rules.max_cards:
            return self.stand(hand, unseen)
        return max(self.stand(hand, unseen), self.hit(hand, unseen))

    def double(self, hand, unseen):
        return sum(
            2 * chance * self.stand(plus(hand, card), rest) for card, chance, rest in self.draws(unseen)
        )

    def split(self, hand, unseen):
        value = 0
        for card, chance, rest in self.draws(unseen):
            new = plus(hand[:1], card)
            worth = self.stand(new, rest) if hand[0] == 1 else self.best(new, rest)
            if hand[0] != 1 and total(new) < 21 and self.rules.double_after_split:
                worth = max(worth, self.double(new, rest))
            value += 2 * chance * worth
        return value
