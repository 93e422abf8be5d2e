"""Triggers that go by the sleeve, the room and the build, and the list of them all."""

from game.engine.cards import VALUE, rank_of
from game.engine.money import DOLLAR, dollars
from game.i18n import tr
from game.modes.night.charms.card_triggers import CardTrigger
from game.modes.night.charms.hooks import Means, SoundHand, Trigger
from game.modes.night.charms.play_triggers import Few, PlayTrigger


class Always(Trigger, frozen=True, tag="always"):
    def times(self, hand: SoundHand) -> int:
        return 1

    def words(self) -> str:
        return tr("Every sound hand")


# The sleeve


class NeedsSwaps(Trigger, frozen=True):
    def can_hold(self, means: Means) -> bool:
        return means.swaps > 0


class Swapped(NeedsSwaps, frozen=True, tag="swapped"):
    def times(self, hand: SoundHand) -> int:
        return hand.played.swaps > 0

    def words(self) -> str:
        return tr("A hand with a swap")


class NotSwapped(Trigger, frozen=True, tag="not_swapped"):
    def times(self, hand: SoundHand) -> int:
        return not hand.played.swaps

    def words(self) -> str:
        return tr("A hand with no swap")


class SwappedTo21(NeedsSwaps, frozen=True, tag="swapped_to_21"):
    def times(self, hand: SoundHand) -> int:
        return any(each.swapped and each.total == 21 for each in hand.played.hands)

    def words(self) -> str:
        return tr("A swapped hand that ends on 21")


class EachHandWaited(NeedsSwaps, frozen=True, tag="waited"):
    most: Few

    def times(self, hand: SoundHand) -> int:
        return min(hand.played.waited, self.most)

    def words(self) -> str:
        return tr("Each hand that a card waited before you swapped it in, up to {most}", most=self.most)


class EachSwapLeft(NeedsSwaps, frozen=True, tag="swaps_left"):
    def times(self, hand: SoundHand) -> int:
        return hand.played.swaps_left

    def words(self) -> str:
        return tr("Each swap you have left")


class SleeveMatches(Trigger, frozen=True, tag="sleeve_matches"):
    def times(self, hand: SoundHand) -> int:
        return rank_of(hand.played.sleeve) in map(rank_of, hand.played.cards)

    def words(self) -> str:
        return tr("End with your sleeve’s rank in your hand")


class LowSleeve(NeedsSwaps, frozen=True, tag="low_sleeve"):
    def times(self, hand: SoundHand) -> int:
        return 2 <= VALUE[hand.played.sleeve] <= 5

    def words(self) -> str:
        return tr("End with a 2 to 5 up your sleeve")

    def can_hold(self, means: Means) -> bool:
        return super().can_hold(means) and any(2 <= VALUE[card] <= 5 for card in means.rules.deck)


# The room


class FirstHand(Trigger, frozen=True, tag="first_hand"):
    def times(self, hand: SoundHand) -> int:
        return hand.played.number == 1

    def words(self) -> str:
        return tr("A room’s first hand")


class LastHands(Trigger, frozen=True, tag="last_hands"):
    hands: Few

    def times(self, hand: SoundHand) -> int:
        return hand.played.hands_left < self.hands

    def words(self) -> str:
        return tr("The last {count} hands that a room allows", count=self.hands)


# The build


class EachStruckRank(Trigger, frozen=True, tag="struck"):
    def times(self, hand: SoundHand) -> int:
        return self.times_always(hand.means)

    def times_always(self, means: Means) -> int:
        return len(means.rules.without)

    def words(self) -> str:
        return tr("Each rank that the deck lacks")

    def can_hold(self, means: Means) -> bool:
        return bool(means.rules.without)


class EachEmptySlot(Trigger, frozen=True, tag="empty_slot"):
    def times(self, hand: SoundHand) -> int:
        return self.times_always(hand.means)

    def times_always(self, means: Means) -> int:
        return means.empty_slots

    def words(self) -> str:
        return tr("Each empty charm slot")

    def can_hold(self, means: Means) -> bool:
        return means.empty_slots > 1


class EachCharmFired(Trigger, frozen=True, tag="charm_fired"):
    def times(self, hand: SoundHand) -> int:
        charms = [held.id for held in hand.held if held.is_charm]
        return sum(firing.charm in charms for firing in hand.fired)

    def words(self) -> str:
        return tr("Each older charm that the hand sets off")

    def can_hold(self, means: Means) -> bool:
        return means.charms > 0


class EachHundred(Trigger, frozen=True, tag="hundreds"):
    most: Few

    def times(self, hand: SoundHand) -> int:
        return min(hand.played.chips // (100 * DOLLAR), self.most)

    def words(self) -> str:
        return tr("Each $100 you had before the bet, up to {most}", most=dollars(self.most * 100 * DOLLAR))


AnyTrigger = (
    CardTrigger
    | PlayTrigger
    | Always
    | Swapped
    | NotSwapped
    | SwappedTo21
    | EachHandWaited
    | EachSwapLeft
    | SleeveMatches
    | LowSleeve
    | FirstHand
    | LastHands
    | EachStruckRank
    | EachEmptySlot
    | EachCharmFired
    | EachHundred
)
