"""Effects on a sound hand's score. Most act once for each time that a trigger holds."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from game.engine.cards import Card
from game.engine.money import DOLLAR, dollars
from game.i18n import listing, tr, tr_plural
from game.modes.night.charms.hooks import Effect, Firing, Means, SoundHand, Trigger
from game.modes.night.charms.played import PlayedHand
from game.modes.night.charms.triggers import AnyTrigger

Small = Annotated[int, Meta(ge=1, le=2000)]
# Quarters are exact in binary, so that a score is the same however its factors are multiplied.
Quarters = Annotated[float, Meta(gt=0, le=20, multiple_of=0.25)]


class Triggered(Effect, frozen=True):
    when: AnyTrigger

    def trigger(self) -> Trigger:
        return self.when

    def can_act(self, means: Means) -> bool:
        return self.when.can_hold(means)

    def describe(self) -> str:
        return self.describe_with([])

    def describe_with(self, others: Sequence["Triggered"]) -> str:
        """In one sentence with other effects that have its trigger."""
        gains = listing(effect.gain() for effect in (self, *others))
        return tr("{when}: {gain}", when=self.when.words(), gain=gains)

    def gain(self) -> str:
        """Say what it gives each time."""
        raise NotImplementedError


class Bonus(Triggered, frozen=True, tag="bonus"):
    points: Small

    def on_sound_hand(self, hand: SoundHand, firing: Firing) -> None:
        firing.bonus += self.points * self.when.times(hand)

    def gain(self) -> str:
        return f"+{self.points:,}"


class Factor(Triggered, frozen=True, tag="factor"):
    times: Quarters

    def on_sound_hand(self, hand: SoundHand, firing: Firing) -> None:
        firing.factor *= self.times ** self.when.times(hand)

    def gain(self) -> str:
        return f"×{self.times:g}"


class AddedFactor(Triggered, frozen=True, tag="added_factor"):
    """Its steps add up, where those of a `Factor` multiply."""

    step: Quarters

    def on_sound_hand(self, hand: SoundHand, firing: Firing) -> None:
        firing.factor *= 1 + self.step * self.when.times(hand)

    def gain(self) -> str:
        return tr("{share:.0%} more points", share=self.step)

    def describe_worth(self, means: Means) -> str:
        times = self.when.times_always(means)
        return "" if times is None else f"×{1 + self.step * times:g}"


class RaiseMultiplier(Triggered, frozen=True, tag="multiplier"):
    steps: Small

    def on_sound_hand(self, hand: SoundHand, firing: Firing) -> None:
        firing.multiplier += self.steps * self.when.times(hand)

    def gain(self) -> str:
        return tr("multiplier +{count}", count=self.steps)


class Pay(Triggered, frozen=True, tag="pay"):
    dollars: Small

    def on_sound_hand(self, hand: SoundHand, firing: Firing) -> None:
        firing.chips += self.dollars * DOLLAR * self.when.times(hand)

    def gain(self) -> str:
        return dollars(self.dollars * DOLLAR, signed=True)


class Refund(Triggered, frozen=True, tag="refund"):
    percent: Small

    def on_sound_hand(self, hand: SoundHand, firing: Firing) -> None:
        firing.chips += hand.played.bet * self.percent // 100 * self.when.times(hand)

    def gain(self) -> str:
        return tr("{percent}% of your bet back", percent=self.percent)


class ReturnSwap(Triggered, frozen=True, tag="return_swap"):
    def on_sound_hand(self, hand: SoundHand, firing: Firing) -> None:
        firing.swaps += self.when.times(hand)

    def gain(self) -> str:
        return tr("one swap back")


# Growing. What a charm has built up counts in every sound hand.


class GrowingBonus(Triggered, frozen=True, tag="grow_bonus"):
    points: Small

    def on_sound_hand(self, hand: SoundHand, firing: Firing) -> None:
        firing.grown += self.points * self.when.times(hand)
        firing.bonus += int(hand.growth.get(firing.charm, 0) + firing.grown)

    def gain(self) -> str:
        return tr("this charm’s bonus grows by {points}", points=self.points)

    def describe_growth(self, grown: float) -> str:
        return f"+{grown:,.0f}"


class GrowingFactor(Triggered, frozen=True, tag="grow_factor"):
    step: Quarters

    def on_sound_hand(self, hand: SoundHand, firing: Firing) -> None:
        firing.grown += self.step * self.when.times(hand)
        firing.factor *= 1 + hand.growth.get(firing.charm, 0) + firing.grown

    def gain(self) -> str:
        return tr("this charm’s factor grows by {step:g}", step=self.step)

    def describe_growth(self, grown: float) -> str:
        return f"×{1 + grown:g}"


class GrowingCeiling(Triggered, frozen=True, tag="grow_ceiling"):
    steps: Small

    def on_sound_hand(self, hand: SoundHand, firing: Firing) -> None:
        firing.grown += self.steps * self.when.times(hand)

    def extra_ceiling(self, grown: float) -> int:
        return int(grown)

    def gain(self) -> str:
        return tr("the ceiling grows by {steps}", steps=self.steps)

    def describe_growth(self, grown: float) -> str:
        return tr("ceiling +{steps}", steps=int(grown))


class Topple(Effect, frozen=True, tag="topple"):
    def topples(self, played: PlayedHand, *, slipped: bool) -> bool:
        return slipped or bool(played.busted)

    def describe(self) -> str:
        return tr("A slip or a bust resets it")


# On other charms


class CountsCards(Effect, frozen=True):
    def can_act(self, means: Means) -> bool:
        return means.counts_cards


class HoldSleeve(CountsCards, frozen=True, tag="hold_sleeve"):
    times: Small

    def cards_held(self, played: PlayedHand, cards: Sequence[Card]) -> Sequence[Card]:
        return [*cards, *[played.sleeve] * self.times]

    def describe(self) -> str:
        return tr_plural(
            "Whatever pays for each card you hold counts your sleeve’s card too",
            "Whatever pays for each card you hold counts your sleeve’s card {count} times",
            self.times,
        )


class RepeatCards(CountsCards, frozen=True, tag="repeat_cards"):
    times: Small

    def card_repeats(self) -> int:
        return self.times - 1

    def describe(self) -> str:
        if self.times == 2:
            return tr("Whatever pays for each card you hold counts it twice")
        return tr("Whatever pays for each card you hold counts it {count} times", count=self.times)


class CopyNewest(Effect, frozen=True, tag="copy_newest"):
    def needs_rehearsal(self) -> bool:
        return True

    def on_sound_hand(self, hand: SoundHand, firing: Firing) -> None:
        newest = next((charm for charm in reversed(hand.charms) if charm != firing.charm), None)
        for fired in hand.rehearsed:
            if fired.charm == newest:
                firing.bonus += fired.bonus
                firing.factor *= fired.factor

    def describe(self) -> str:
        return tr("Copies the bonus and factor of your newest other charm")


ScoringEffect = (
    Bonus
    | Factor
    | AddedFactor
    | RaiseMultiplier
    | Pay
    | Refund
    | ReturnSwap
    | GrowingBonus
    | GrowingFactor
    | GrowingCeiling
    | Topple
    | HoldSleeve
    | RepeatCards
    | CopyNewest
)
