"""What anyone at the table can see. Bots, the coach and the screen get nothing else."""

from msgspec import Struct

from game.engine import rising
from game.engine.cards import Card
from game.engine.enums import DEALER, IN_ROUND, Action, Phase, Place, Result
from game.engine.money import DOLLAR
from game.engine.names import shown_name, spot_name
from game.engine.rules import Rules, insurance_price


class HandView(Struct, frozen=True):
    cards: tuple[Card, ...]
    total: int
    soft: bool
    stake: int
    doubled: bool
    done: bool
    result: Result | None
    net: int | None  # None until the hand is paid or collected.
    swapped: bool = False


class SeatView(Struct, frozen=True):
    name: str
    bot: str | None
    chips: int
    carried: int
    bet: int  # In a round, its opening bet; between rounds, what a deal would stake.
    limits: tuple[int, int]  # The lowest and highest next bet; zeros in a round or for a broke seat.
    insurance: int
    insurance_net: int | None
    hands: tuple[HandView, ...]
    rebuys: int
    lowered: bool = False  # Whether a deal would stake less than the bet that the seat chose.
    spot: int = 1  # A later one is a further hand of the person before it, who holds its chips.
    spots_played: int = 1  # In the next round, as far as the chips go.

    @property
    def shown_name(self) -> str:
        return spot_name(shown_name(self.name, self.bot), self.spot)

    @property
    def purse(self) -> int:
        return self.chips + self.carried

    @property
    def staked(self) -> int:
        """All that this round put at risk."""
        return sum(hand.stake for hand in self.hands) + self.insurance

    @property
    def on_felt(self) -> int:
        """The stakes not yet paid or collected, and any carried bet."""
        return self.carried + sum(hand.stake for hand in self.hands if hand.net is None)

    @property
    def has_blackjack(self) -> bool:
        """Whether the seat was dealt blackjack, even one that only pushes."""
        if len(self.hands) != 1:
            return False
        [hand] = self.hands
        return len(hand.cards) == 2 and hand.total == 21 and not hand.swapped

    @property
    def insurance_price(self) -> int:
        return insurance_price(self.bet)

    @property
    def net(self) -> int:
        """What this round has paid or taken so far."""
        return sum(hand.net or 0 for hand in self.hands) + (self.insurance_net or 0)


class DealerView(Struct, frozen=True):
    name: str | None  # None for the computer.
    cards: tuple[Card, ...]
    total: int  # Of the cards face up.
    soft: bool
    net: int
    bank: int
    first_up: Card | None = None  # The up card that was dealt and peeked under, once it has been swapped.
    swapped: bool = False

    @property
    def has_blackjack(self) -> bool:
        return self.total == 21 and len(self.cards) == 2 and not self.swapped


class View(Struct, frozen=True):
    rules: Rules
    phase: Phase
    round: int
    turn: int | None
    hand: int
    legal: tuple[Action, ...]  # Open to whoever must decide, human or bot.
    barred: dict[Action, str]  # The table's other actions, each with the reason.
    dealer: DealerView
    seats: tuple[SeatView, ...]
    cards_left: int | None
    discarded: int
    unseen: tuple[int, ...] | None  # The shoe plus the hole card, by value; None if unlimited.
    cashed_out: bool
    ended: bool  # Whether the game was stopped by `Game.end`.
    shuffle_due: bool  # Whether the shoe will be shuffled before the next deal.
    rebuyers: tuple[int, ...]  # The seats that may buy chips again.
    hides_totals: bool = False  # Whether nothing may tell a hand's total, the count or the cards left.
    rising_over: int = 0  # The rounds of a match whose lowest bet rises, or else 0.

    @property
    def in_round(self) -> bool:
        return self.phase in IN_ROUND

    @property
    def cut_card_out(self) -> bool:
        """Whether the bets now being made are on a fresh shoe, though the old one is still on the table."""
        return self.shuffle_due and self.phase in (Phase.BETTING, Phase.SETTLED)

    @property
    def human_dealer(self) -> bool:
        return self.dealer.name is not None

    @property
    def humans(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if not seat.bot]

    @property
    def lowest_bet(self) -> int:
        """The table's, for the round in play or else the next. A seat with less bets what it can."""
        return rising.lowest_bet(self.rules, self.rising_over, self.round + (not self.in_round))

    @property
    def betting_order(self) -> list[int]:
        """The people who can bet on the next round. Where bets rise, the first moves on every round."""
        people = [seat for seat in self.humans if self.seats[seat].spot == 1]
        first = self.round % len(people) if self.rising_over and people else 0
        return [seat for seat in people[first:] + people[:first] if self.seats[seat].bet]

    @property
    def settling(self) -> bool:
        """Whether any hand has been paid or collected yet."""
        return any(hand.net is not None for seat in self.seats for hand in seat.hands)

    @property
    def house_net(self) -> int:
        """What this round has brought the dealer so far."""
        return -sum(seat.net for seat in self.seats)

    @property
    def own_net(self) -> int:
        """What this round has brought whoever is at the screen."""
        return self.house_net if self.human_dealer else sum(self.seats[seat].net for seat in self.humans)

    @property
    def pot(self) -> int:
        """The lost stakes so far and the dealer's own, which goes back if nobody wins. 0 with no pot."""
        hands = [hand for seat in self.seats for hand in seat.hands]
        if not (self.rules.pot and hands):
            return 0
        lost = sum(hand.stake for hand in hands if hand.result in (Result.BUST, Result.LOSE))
        can_be_won = any(hand.result in (None, Result.WIN, Result.BLACKJACK) for hand in hands)
        return lost + hands[0].stake * can_be_won

    @property
    def offers_even_money(self) -> bool:
        """Whether insuring wins one stake whatever the hole card is, as on a blackjack at 3:2."""
        if self.phase is not Phase.INSURANCE or self.turn is None:
            return False
        return self.rules.blackjack_pays == "3:2" and self.seats[self.turn].has_blackjack

    @property
    def dealer_pushes(self) -> bool:
        """Whether the dealer is on the 22 that pushes instead of busting."""
        return self.rules.push_22 and self.dealer.total == 22

    @property
    def dealer_busts(self) -> bool:
        return self.dealer.total > 21 and not self.dealer_pushes

    @property
    def decider(self) -> Place | None:
        """The seat that must decide, `DEALER`, or None if nobody must."""
        if not self.legal:
            return None
        return DEALER if self.turn is None else self.turn

    @property
    def human_to_act(self) -> bool:
        return bool(self.legal) and (self.turn is None or self.seats[self.turn].bot is None)

    @property
    def bot_to_act(self) -> bool:
        return bool(self.legal) and not self.human_to_act

    def allows_bet(self, seat: int, bet: int) -> bool:
        lowest, highest = self.seats[seat].limits
        return lowest <= bet <= highest and not bet % (self.rules.bet_step * DOLLAR)

    def chips_behind(self, seat: int) -> int:
        """What that seat can still stake. A person's further spots are paid for from the first."""
        return self.seats[seat - self.seats[seat].spot + 1].chips

    def is_all_in(self, seat: int, bet: int) -> bool:
        """Whether losing this bet would leave the seat unable to bet again."""
        return bet > 0 and 0 <= self.seats[seat].purse - bet < self.rules.lowest_bet

    def hand_of(self, seat: Place, hand: int) -> HandView | DealerView:
        """That hand of that seat, or the dealer's for `DEALER`."""
        return self.dealer if seat is DEALER else self.seats[seat].hands[hand]


def empty_table(rules: Rules) -> View:
    """One nameless seat with no cards, for hands that are made up rather than dealt."""
    return View(
        rules=rules,
        phase=Phase.BETTING,
        round=0,
        turn=None,
        hand=0,
        legal=(),
        barred={},
        dealer=DealerView(None, (), 0, False, net=0, bank=0),
        seats=(SeatView("", None, 0, 0, 0, (0, 0), 0, None, (), rebuys=0),),
        cards_left=None,
        discarded=0,
        unseen=None,
        cashed_out=False,
        ended=False,
        shuffle_due=False,
        rebuyers=(),
    )
