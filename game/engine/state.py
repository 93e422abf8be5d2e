"""Everything about a game, hidden cards included. This is what a save holds."""

from collections.abc import Mapping, Sequence

from msgspec import Struct, msgpack, structs

from game.engine.cards import Card, is_natural
from game.engine.enums import DEALER, Action, Phase, Place, Result
from game.engine.errors import Refused
from game.engine.money import DOLLAR
from game.engine.names import shown_name
from game.engine.rules import Rules
from game.engine.shoe import Shoe
from game.i18n import tr


class Swap(Struct, frozen=True, forbid_unknown_fields=True):
    """A card from outside the shoe, put in the hand in play or in place of one of the dealer's."""

    card: Card
    index: int | None  # Of the card given up, or None for the up card. The hole card's is 1.


class Decision(Struct, frozen=True, forbid_unknown_fields=True):
    """What was done, and at which hand's turn."""

    turn: int | None  # None for a human dealer's.
    hand: int
    move: Action | Swap


class Hand(Struct, forbid_unknown_fields=True):
    cards: list[Card]
    stake: int
    doubled: bool = False
    done: bool = False
    result: Result | None = None
    net: int | None = None  # None until the hand is paid or collected.
    split_ace: bool = False  # Whether it began as one of a pair of aces, whatever it holds now.
    swapped: bool = False  # Both halves of a swapped pair stay so.


class Seat(Struct, forbid_unknown_fields=True):
    name: str
    bot: str | None = None  # The kind of bot, or None for a human.
    chips: int = 0
    bet: int = 0  # The opening bet of this round, and so the next bet until it is changed.
    carried: int = 0
    insurance: int = 0  # The side bet taken this round.
    insurance_net: int | None = None  # None until the dealer's second card decides it.
    hands: list[Hand] = []
    rebuys: int = 0
    dealt: list[Card] = []  # What the shoe has given the hands on the table, in order.
    # A person may play several spots side by side. Each is a seat, and the first holds the chips for all.
    spot: int = 1
    spots_played: int = 1  # In the next round, each for the first one's bet. 0 sits the round out.

    @property
    def shown_name(self) -> str:
        return shown_name(self.name, self.bot)

    @property
    def purse(self) -> int:
        return self.chips + self.carried


class Dealer(Struct, forbid_unknown_fields=True):
    name: str | None  # None for the computer.
    bank: int
    net: int = 0
    cards: list[Card] = []
    hole_shown: bool = False  # Whether the second card is dealt and face up.
    owed_blackjack: bool = False  # Whether the game master's promise still awaits the second card.
    first_up: Card | None = None  # The up card that was dealt, once it has been swapped.
    crooked: bool = False  # Whether a human dealer sees the hole card, and chooses how to turn it over.
    first_hole: Card | None = None  # The hole card that was dealt, once it has been swapped.

    @property
    def swapped(self) -> bool:
        return self.first_up is not None or self.first_hole is not None

    @property
    def dealt(self) -> list[Card]:
        """What the shoe has given the dealer, in order."""
        if self.first_hole:
            return [*self.cards[:1], self.first_hole, *self.cards[2:]]
        return self.cards if self.first_up is None else [self.first_up, *self.cards[1:]]

    @property
    def hidden_card(self) -> Card | None:
        return self.cards[1] if not self.hole_shown and len(self.cards) == 2 else None

    @property
    def has_blackjack(self) -> bool:
        return is_natural(self.cards) and not self.swapped


class State(Struct, forbid_unknown_fields=True):
    """Once a round is settled its cards are in the discards; the hands only keep them on show."""

    rules: Rules
    shoe: Shoe
    dealer: Dealer
    seats: list[Seat]
    phase: Phase = Phase.BETTING
    round: int = 0  # Rounds dealt so far.
    turn: int | None = None
    hand: int = 0  # Which of that seat's hands is in play.
    cashed_out: bool = False
    ended: bool = False  # Whether `Game.end` was called.
    gifted: int = 0  # Chips added to the seats from outside the zero sum.
    promised_blackjack: list[Place] = []
    decisions: list[Decision] = []  # Of the round on the table, in order.
    hides_totals: bool = False  # As at a real table, where nobody adds up a hand or the cards left for you.
    rising_over: int = 0  # The rounds of a match whose lowest bet rises, or else 0.

    @classmethod
    def new(
        cls, rules: Rules, players: Sequence[tuple[str, str | None]], seed: int, dealer: str | None = None
    ) -> "State":
        """Seat a new game. `players` are (name, kind of bot or None); `dealer` names a human dealer."""
        rules.check()
        seats = [Seat(name, bot, rules.start_chips * DOLLAR, rules.lowest_bet) for name, bot in players]
        shoe = Shoe.fresh(rules.decks, seed, rules.without, rules.extra)
        state = cls(rules, shoe, Dealer(dealer, rules.start_bank), seats)
        state.check_seating()
        return state

    @property
    def names(self) -> dict[Place, str]:
        """Of everyone at the table but a computer dealer, each at their first spot."""
        seated: dict[Place, str] = {at: seat.name for at, seat in enumerate(self.seats) if seat.spot == 1}
        return seated if self.dealer.name is None else seated | {DEALER: self.dealer.name}

    @property
    def has_company(self) -> bool:
        """Whether several people play, counting one who deals."""
        people = sum(not seat.bot and seat.spot == 1 for seat in self.seats)
        return people + (self.dealer.name is not None) > 1

    def owner(self, seat: Seat) -> Seat:
        """The seat that holds this one's chips: itself, unless it is a further spot."""
        if seat.spot == 1:
            return seat
        return next(self.seats[at + 1 - seat.spot] for at, other in enumerate(self.seats) if other is seat)

    def funded(self, seat: Seat) -> Seat:
        """The seat with the chips that it can draw on, to be read and not changed."""
        return seat if seat.spot == 1 else structs.replace(seat, chips=self.owner(seat).chips)

    def add_spots(self, index: int, spots: int) -> None:
        """Give the person in that seat so many spots in all, before the first round."""
        name, bet = self.seats[index].name, self.rules.lowest_bet
        self.seats[index + 1 : index + 1] = [Seat(name, bet=bet, spot=spot) for spot in range(2, spots + 1)]
        self.check_seating()

    def rename(self, names: Mapping[Place, str]) -> None:
        for place, name in names.items():
            person = self.dealer if place is DEALER else self.seats[place]
            person.name = name

    def check_seating(self) -> None:
        if not self.seats:
            raise Refused(tr("a table needs at least one seat"))
        if len(self.seats) > self.rules.max_seats:
            if self.rules.without:
                raise Refused(tr("a table with these cards seats at most {most}", most=self.rules.max_seats))
            if self.rules.decks == 1:
                raise Refused(tr("a one-deck table seats at most {most}", most=self.rules.max_seats))
            raise Refused(tr("a table seats at most {most}", most=self.rules.max_seats))
        if self.dealer.name is None and all(seat.bot for seat in self.seats):
            raise Refused(tr("a player's game needs a human in a seat"))
        names = self.names.values()
        folded = [name.casefold() for name in names]
        for name in names:
            if folded.count(name.casefold()) > 1:
                raise Refused(tr("{name} cannot be at the table twice", name=name))

    @property
    def closed(self) -> bool:
        """Whether the game was ended on purpose, and not for want of chips."""
        return self.cashed_out or self.ended

    @property
    def shuffle_due(self) -> bool:
        """Whether the shoe will be shuffled before the next deal."""
        return self.shoe.is_past(self.rules.penetration)

    def cards_on_table(self) -> list[Card]:
        cards: list[Card] = []
        for seat in self.seats:
            for hand in seat.hands:
                cards += hand.cards
        return cards + self.dealer.cards

    def copy(self) -> "State":
        return msgpack.decode(msgpack.encode(self), type=State)
