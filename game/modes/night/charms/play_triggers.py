"""Triggers that go by how a hand was played, and how it ended."""

from typing import Annotated

from msgspec import Meta

from game.engine.cards import VALUE, score
from game.engine.enums import Action, HoleCard, Result
from game.i18n import tr
from game.modes.night.charms.hooks import Means, SoundHand, Trigger
from game.modes.night.charms.played import Ending

Few = Annotated[int, Meta(ge=1, le=30)]

# The plays


class EachDraw(Trigger, frozen=True, tag="draw"):
    pays_for = (Action.HIT,)

    def times(self, hand: SoundHand) -> int:
        return len(hand.played.cards) - 2

    def words(self) -> str:
        return tr("Each card you draw")


class LongHand(Trigger, frozen=True, tag="long"):
    cards: Few
    pays_for = (Action.HIT,)

    def times(self, hand: SoundHand) -> int:
        return any(len(each.cards) >= self.cards and each.total <= 21 for each in hand.played.hands)

    def words(self) -> str:
        return tr("{count} cards or more without a bust", count=self.cards)


class DaredOn17(Trigger, frozen=True, tag="dared"):
    pays_for = (Action.HIT,)

    def times(self, hand: SoundHand) -> int:
        drawn_to = (each.cards[:-1] for each in hand.played.hands if each.total <= 21)
        return any(total >= 17 and not soft for total, soft in map(score, drawn_to))

    def words(self) -> str:
        return tr("Draw to a hard 17 or more without a bust")


class StoodStiff(Trigger, frozen=True, tag="stiff"):
    pays_for = (Action.STAND,)

    def times(self, hand: SoundHand) -> int:
        played = hand.played
        # With no hole card, a dealer's blackjack comes only after the player has stood.
        had_no_turn = played.dealer_has_blackjack and hand.means.rules.hole_card is not HoleCard.NONE
        if had_no_turn or played.ending is Ending.SURRENDER:
            return 0
        return any(12 <= each.total <= 16 and not (each.soft or each.doubled) for each in played.hands)

    def words(self) -> str:
        return tr("Stand on a hard 12 to 16")


class Split(Trigger, frozen=True, tag="split"):
    pays_for = (Action.SPLIT,)

    def times(self, hand: SoundHand) -> int:
        return len(hand.played.hands) > 1

    def words(self) -> str:
        return tr("Any split")

    def can_hold(self, means: Means) -> bool:
        return means.rules.max_hands > 1


class SplitTens(Split, frozen=True, tag="split_tens"):
    def times(self, hand: SoundHand) -> int:
        return super().times(hand) and VALUE[hand.played.opening[0]] == 10

    def words(self) -> str:
        return tr("Split two cards worth ten")

    def can_hold(self, means: Means) -> bool:
        return super().can_hold(means) and any(VALUE[card] == 10 for card in means.rules.deck)


class Double(Trigger, frozen=True, tag="double"):
    pays_for = (Action.DOUBLE,)

    def times(self, hand: SoundHand) -> int:
        return any(each.doubled for each in hand.played.hands)

    def words(self) -> str:
        return tr("Any double")

    def can_hold(self, means: Means) -> bool:
        return means.rules.double


class WonDouble(Double, frozen=True, tag="won_double"):
    def times(self, hand: SoundHand) -> int:
        return any(each.doubled and each.result is Result.WIN for each in hand.played.hands)

    def words(self) -> str:
        return tr("A won double")


class Read(Trigger, frozen=True, tag="read"):
    def times(self, hand: SoundHand) -> int:
        return hand.played.read

    def words(self) -> str:
        return tr("A hand with a read")


# The bet


class AllIn(Trigger, frozen=True, tag="all_in"):
    def times(self, hand: SoundHand) -> int:
        played = hand.played
        return played.chips - sum(each.stake for each in played.hands) < played.limits[0]

    def words(self) -> str:
        return tr("All in, with too little left for another bet")


class LowestBet(Trigger, frozen=True, tag="lowest_bet"):
    def times(self, hand: SoundHand) -> int:
        return hand.played.bet == hand.played.limits[0]

    def words(self) -> str:
        return tr("At the room’s lowest bet")


class BoldBet(Trigger, frozen=True, tag="bold_bet"):
    def times(self, hand: SoundHand) -> int:
        return 2 * hand.played.bet >= hand.played.chips

    def words(self) -> str:
        return tr("Bet half your chips or more")


# The result


class Win(Trigger, frozen=True, tag="win"):
    def times(self, hand: SoundHand) -> int:
        return hand.played.net > 0

    def words(self) -> str:
        return tr("A win")


class EachWinRunning(Trigger, frozen=True, tag="wins_running"):
    def times(self, hand: SoundHand) -> int:
        return hand.played.wins_before + 1 if hand.played.net > 0 else 0

    def words(self) -> str:
        return tr("Each win of a streak in one room")


class Loss(Trigger, frozen=True, tag="loss"):
    def times(self, hand: SoundHand) -> int:
        return hand.played.net < 0

    def words(self) -> str:
        return tr("A loss")


class EachBust(Trigger, frozen=True, tag="bust"):
    def times(self, hand: SoundHand) -> int:
        return len(hand.played.busted)

    def words(self) -> str:
        return tr("Each bust")


class DealerBust(Trigger, frozen=True, tag="dealer_bust"):
    def times(self, hand: SoundHand) -> int:
        return hand.played.dealer_busts

    def words(self) -> str:
        return tr("The dealer busts")


class AfterLoss(Trigger, frozen=True, tag="after_loss"):
    def times(self, hand: SoundHand) -> int:
        return hand.played.previous in (Ending.LOSS, Ending.SURRENDER)

    def words(self) -> str:
        return tr("A room’s next hand after a loss")


class AfterSurrender(Trigger, frozen=True, tag="after_surrender"):
    pays_for = (Action.SURRENDER,)

    def times(self, hand: SoundHand) -> int:
        return hand.played.previous is Ending.SURRENDER

    def words(self) -> str:
        return tr("A room’s next hand after a surrender")

    def can_hold(self, means: Means) -> bool:
        return means.rules.surrender


PlayTrigger = (
    EachDraw
    | LongHand
    | DaredOn17
    | StoodStiff
    | Split
    | SplitTens
    | Double
    | WonDouble
    | Read
    | AllIn
    | LowestBet
    | BoldBet
    | Win
    | EachWinRunning
    | Loss
    | EachBust
    | DealerBust
    | AfterLoss
    | AfterSurrender
)
