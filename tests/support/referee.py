"""One round, written out step by step from the rules and sharing no logic with the engine."""

from dataclasses import dataclass
from fractions import Fraction


@dataclass
class Held:
    cards: list
    stake: int
    result: str | None = None
    net: int = 0
    ace: bool = False


def pips(card):
    return {"A": 1, "J": 10, "Q": 10, "K": 10}.get(card[:-1]) or int(card[:-1])


def total(cards):
    hard = sum(map(pips, cards))
    return hard + 10 if hard <= 11 and 1 in map(pips, cards) else hard


class Referee:
    """`draw()` gives the next card, and `choose(seat or None, actions)` the next decision.

    A seat may answer with a swap instead: (the place in its hand, or "up", and the new card).
    """

    def __init__(self, rules, purses, bets, human_dealer, draw, choose):
        self.rules, self.draw, self.choose = rules, draw, choose
        self.chips = {seat: purses[seat] - bet for seat, bet in bets.items()}
        self.carried = dict.fromkeys(bets, 0)
        self.hands = {seat: [Held([draw()], bet)] for seat, bet in bets.items()}
        self.dealer = [draw()]
        for hands in self.hands.values():
            hands[0].cards.append(draw())
        if rules.hole_card != "none":
            self.dealer.append(draw())

        insured, self.up_swapped = [], False
        for seat, bet in bets.items():
            offered = rules.insurance and rules.hole_card != "open" and pips(self.dealer[0]) == 1
            if offered and 2 * self.chips[seat] >= bet and choose(seat, {"insure", "decline"}) == "insure":
                self.chips[seat] -= bet // 2
                insured.append(seat)
        naturals = [hands[0] for hands in self.hands.values() if total(hands[0].cards) == 21]
        if total(self.dealer) != 21:
            for seat, hands in self.hands.items():
                for hand in hands:
                    self.play(seat, hand)
        if rules.hole_card == "none":
            self.dealer.append(draw())

        dealer_blackjack = total(self.dealer) == 21 and not self.up_swapped
        for hand in naturals:
            hand.result = "push" if dealer_blackjack else "blackjack"
        if dealer_blackjack:
            early = rules.early_surrender == "all" or (rules.early_surrender, pips(self.dealer[0])) == (
                "ten",
                10,
            )
            for seat in insured:
                self.chips[seat] += 3 * bets[seat] // 2
            for hands in self.hands.values():
                for hand in hands:
                    if hand.result is None or (hand.result == "surrender" and not early):
                        hand.result = "lose"
        self.play_dealer(human_dealer)
        self.settle(bets)

    def play(self, seat, hand):
        rules, hands = self.rules, self.hands[seat]
        while True:
            if len(hand.cards) == 1:
                hand.cards.append(self.draw())
            actions = self.actions(seat, hand)
            action = self.choose(seat, actions) if len(actions) > 1 else "stand"
            if isinstance(action, tuple):
                where, card = action
                if where == "up":
                    self.dealer[0], self.up_swapped = card, True
                else:
                    hand.cards[where] = card
                continue
            if action in ("double", "split"):
                self.chips[seat] -= hand.stake
            if action == "split":
                place = next(place for place, other in enumerate(hands) if other is hand)
                hand.ace = pips(hand.cards[0]) == 1
                hands.insert(place + 1, Held([hand.cards.pop()], hand.stake, ace=hand.ace))
            if action in ("hit", "double"):
                hand.cards.append(self.draw())
            if action == "double":
                hand.stake *= 2
            if action == "surrender":
                hand.result = "surrender"
            if action not in ("hit", "split"):
                break
        if total(hand.cards) > 21:
            hand.result = "bust"
        elif rules.charlie and len(hand.cards) == rules.max_cards:
            hand.result = "win"

    def actions(self, seat, hand):
        rules, cards, count = self.rules, hand.cards, len(self.hands[seat])
        if total(cards) >= 21 or len(cards) == rules.max_cards:
            return {"stand"}
        first_two, affords = len(cards) == 2, self.chips[seat] >= hand.stake
        splits = first_two and affords and pips(cards[0]) == pips(cards[1]) and count < rules.max_hands
        if hand.ace:
            splits = splits and rules.resplit_aces
            if not rules.hit_split_aces:
                return {"stand", "split"} if splits else {"stand"}
        # Two cards with an ace come to 12 or more, so these totals are hard.
        lowest = {"9-11": 9, "10-11": 10}.get(rules.double_on)
        doubles = rules.double and (lowest is None or lowest <= total(cards) <= 11)
        allowed = {
            "hit": True,
            "stand": True,
            "split": splits,
            "double": doubles and first_two and affords and (count == 1 or rules.double_after_split),
            "surrender": rules.surrender and first_two and count == 1,
        }
        return {action for action, open_ in allowed.items() if open_}

    def play_dealer(self, human):
        rules, cards = self.rules, self.dealer
        live = [hand for hands in self.hands.values() for hand in hands if hand.result is None]
        while live and total(cards) < 21 and len(cards) != rules.max_cards:
            soft_17 = total(cards) == 17 and sum(map(pips, cards)) == 7
            must = total(cards) <= 16 or (soft_17 and rules.hit_soft_17)
            if not (self.choose(None, {"hit"} if must else {"hit", "stand"}) == "hit" if human else must):
                break
            cards.append(self.draw())
        for hand in live:
            lead = 1 if total(cards) > 21 else total(hand.cards) - total(cards)
            hand.result = "win" if lead > 0 else "lose" if lead < 0 else str(rules.ties)
            if rules.push_22 and total(cards) == 22:
                hand.result = "push"

    def settle(self, bets):
        rules = self.rules
        pays = {"win": 1, "push": 0, "lose": -1, "bust": -1, "surrender": Fraction(-1, 2)}
        pays["blackjack"] = Fraction(rules.blackjack_pays.replace(":", "/"))
        every = [hand for hands in self.hands.values() for hand in hands]
        for hand in every:
            hand.net = hand.stake * pays[hand.result]
            if hand.result == "win" and total(hand.cards) == 21:
                hand.net *= Fraction(rules.twenty_one_pays.replace(":", "/"))
        winners = [hand for hand in every if hand.net > 0]
        if rules.pot and winners:
            pot = every[0].stake * (1 + sum(hand.net < 0 for hand in every))
            if rules.pot_to == "best":
                naturals = [hand for hand in winners if hand.result == "blackjack"]
                top = max(total(hand.cards) for hand in winners)
                for hand in winners:
                    hand.net = 0
                winners = naturals or [hand for hand in winners if total(hand.cards) == top]
            for order, hand in enumerate(winners):
                hand.net = pot // len(winners) + (order < pot % len(winners))
        for seat, hands in self.hands.items():
            if rules.push_carries and {hand.result for hand in hands} == {"push"}:
                self.carried[seat] = bets[seat]
            self.chips[seat] += sum(hand.stake + hand.net for hand in hands) - self.carried[seat]
