"""What can set an effect off. Each trigger holds its test, how often it holds, and the words for that."""

from typing import Annotated, ClassVar, NamedTuple, TypeAlias

from msgspec import Meta, Struct

from game.engine.cards import RANKS, VALUE, Card, rank_of, suit_of
from game.engine.enums import Result
from game.engine.view import HandView, SeatView, View
from game.i18n import tr, tr_plural


class PlayedHand(NamedTuple):
    """One round of a night, with any hands that were split from it."""

    view: View
    opening: tuple[Card, Card]
    number: int  # Within the room, from 1.
    hands_left: int  # After this one.

    @property
    def seat(self) -> SeatView:
        return self.view.seats[0]

    @property
    def hands(self) -> tuple[HandView, ...]:
        return self.seat.hands

    @property
    def cards(self) -> list[Card]:
        return [card for hand in self.hands for card in hand.cards]


class Trigger(Struct, frozen=True, tag_field="on", forbid_unknown_fields=True):
    usual: ClassVar[float]  # How many times it holds in an average hand of the first room, with best play.
    favoured_by: ClassVar[tuple[str, ...]] = ()  # The rules that make it commoner or richer.

    def times(self, played: PlayedHand) -> int:
        raise NotImplementedError

    @property
    def usual_times(self) -> float:
        return self.usual

    @property
    def ranks_sought(self) -> set[str]:
        return set()

    def brings(self, other: "Trigger") -> bool:
        """Whether a hand that sets this off is likely to set off the other too."""
        return other == self

    def frequency(self) -> str:
        return _share_of_hands(self.usual_times)


class Always(Trigger, frozen=True, tag="always"):
    usual = 1.0

    def times(self, played: PlayedHand) -> int:
        return 1

    def brings(self, other: Trigger) -> bool:
        return False

    def frequency(self) -> str:
        return tr("Every sound hand")


# The cards


class Suited(Trigger, frozen=True, tag="suited"):
    usual = 0.25

    def times(self, played: PlayedHand) -> int:
        first, second = played.opening
        return suit_of(first) == suit_of(second)


class Pair(Trigger, frozen=True, tag="pair"):
    usual = 0.15

    def times(self, played: PlayedHand) -> int:
        first, second = played.opening
        return VALUE[first] == VALUE[second]


class EachCard(Trigger, frozen=True, tag="card"):
    ranks: Annotated[tuple[str, ...], Meta(min_length=1)]
    usual = 0.21  # For each rank.

    def __post_init__(self) -> None:
        if unknown := set(self.ranks).difference(RANKS):
            raise ValueError(tr("{name!r} is not a card", name=min(unknown)[:20]))

    def times(self, played: PlayedHand) -> int:
        return sum(rank_of(card) in self.ranks for card in played.cards)

    @property
    def usual_times(self) -> float:
        return self.usual * len(self.ranks)

    @property
    def ranks_sought(self) -> set[str]:
        return set(self.ranks)

    def brings(self, other: Trigger) -> bool:
        return bool(self.ranks_sought & other.ranks_sought)

    def frequency(self) -> str:
        return _times_in_ten_hands(self.usual_times)


class OnlySuits(Trigger, frozen=True, tag="suits"):
    suits: Annotated[str, Meta(pattern=r"^[shdc]{2}\Z")]
    usual = 0.18

    def times(self, played: PlayedHand) -> int:
        return all(suit_of(card) in self.suits for card in played.cards)


class EachDraw(Trigger, frozen=True, tag="draw"):
    usual = 0.68
    favoured_by = ("charlie",)

    def times(self, played: PlayedHand) -> int:
        return len(played.cards) - 2

    def frequency(self) -> str:
        return _times_in_ten_hands(self.usual_times)


class LongHand(Trigger, frozen=True, tag="long"):
    """It holds for each card of such a hand."""

    cards: ClassVar[int] = 4
    usual = 0.53
    favoured_by = ("charlie",)

    def times(self, played: PlayedHand) -> int:
        return sum(len(hand.cards) for hand in played.hands if len(hand.cards) >= self.cards)

    def brings(self, other: Trigger) -> bool:
        return isinstance(other, LongHand | EachDraw)

    def frequency(self) -> str:
        return _share_of_hands(self.usual / self.cards)


class TwentyOne(Trigger, frozen=True, tag="twenty_one"):
    usual = 0.1
    favoured_by = ("twenty_one_pays", "blackjack_pays")

    def times(self, played: PlayedHand) -> int:
        return any(hand.total == 21 for hand in played.hands)


class Blackjack(Trigger, frozen=True, tag="blackjack"):
    usual = 0.047
    favoured_by = ("blackjack_pays",)

    def times(self, played: PlayedHand) -> int:
        return played.seat.has_blackjack

    def brings(self, other: Trigger) -> bool:
        return isinstance(other, Blackjack | TwentyOne)


# The plays


class StoodStiff(Trigger, frozen=True, tag="stiff"):
    usual = 0.17

    def times(self, played: PlayedHand) -> int:
        stood = [hand for hand in played.hands if not hand.doubled and hand.result is not Result.SURRENDER]
        return not played.view.dealer.has_blackjack and any(hand.total <= 16 for hand in stood)


class Split(Trigger, frozen=True, tag="split"):
    usual = 0.027

    def times(self, played: PlayedHand) -> int:
        return len(played.hands) > 1

    def brings(self, other: Trigger) -> bool:
        return isinstance(other, Split | Pair | DoubleOrSplit)


class DoubleOrSplit(Trigger, frozen=True, tag="double_or_split"):
    usual = 0.12

    def times(self, played: PlayedHand) -> int:
        return len(played.hands) > 1 or played.hands[0].doubled


class WonDouble(Trigger, frozen=True, tag="won_double"):
    usual = 0.054

    def times(self, played: PlayedHand) -> int:
        return any(hand.doubled and hand.result is Result.WIN for hand in played.hands)

    def brings(self, other: Trigger) -> bool:
        return isinstance(other, WonDouble | DoubleOrSplit)


# The result


class Win(Trigger, frozen=True, tag="win"):
    usual = 0.43
    favoured_by = ("ties",)

    def times(self, played: PlayedHand) -> int:
        return played.seat.net > 0


class Loss(Trigger, frozen=True, tag="loss"):
    usual = 0.49

    def times(self, played: PlayedHand) -> int:
        return played.seat.net < 0


class Bust(Trigger, frozen=True, tag="bust"):
    usual = 0.13

    def times(self, played: PlayedHand) -> int:
        return sum(hand.result is Result.BUST for hand in played.hands)

    def brings(self, other: Trigger) -> bool:
        return isinstance(other, Bust | Loss)


class DealerBust(Trigger, frozen=True, tag="dealer_bust"):
    usual = 0.23

    def times(self, played: PlayedHand) -> int:
        return played.view.dealer_busts


# The room


class FirstHand(Trigger, frozen=True, tag="first_hand"):
    usual = 0.12

    def times(self, played: PlayedHand) -> int:
        return played.number == 1

    def frequency(self) -> str:
        return tr("Once a room")


class LastHands(Trigger, frozen=True, tag="last_hands"):
    hands: ClassVar[int] = 3
    usual = 0.068

    def times(self, played: PlayedHand) -> int:
        return played.hands_left < self.hands


AnyTrigger: TypeAlias = (
    Always
    | Suited
    | Pair
    | EachCard
    | OnlySuits
    | EachDraw
    | LongHand
    | TwentyOne
    | Blackjack
    | StoodStiff
    | Split
    | DoubleOrSplit
    | WonDouble
    | Win
    | Loss
    | Bust
    | DealerBust
    | FirstHand
    | LastHands
)


def _is_rare(times: float) -> bool:
    """Whether `1 hand in N` says it better than a count in ten."""
    return times < 0.35 or round(10 * times) == 5


def _share_of_hands(share: float) -> str:
    if _is_rare(share):
        return tr("About 1 hand in {hands}", hands=round(1 / share))
    return tr_plural("About {count} hand in 10", "About {count} hands in 10", round(10 * share))


def _times_in_ten_hands(times: float) -> str:
    if _is_rare(times):
        return _share_of_hands(times)
    return tr_plural("About {count} time in 10 hands", "About {count} times in 10 hands", round(10 * times))
