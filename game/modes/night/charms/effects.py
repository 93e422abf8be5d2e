"""The effects that charms and rooms are made of."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from game.engine.money import DOLLAR
from game.i18n import tr
from game.modes.night.charms.effect import Effect, Firing, Forecast, RoomPay, RuleChanges, SoundHand
from game.modes.night.charms.triggers import AnyTrigger, Trigger

Small = Annotated[int, Meta(ge=1, le=1000)]
DECK_KEYS = ("without", "extra")  # The rules that list ranks.

# In a sound hand, for each time that a trigger holds


class Triggered(Effect, frozen=True):
    when: AnyTrigger

    def trigger(self) -> Trigger:
        return self.when

    def helps(self, other: Effect) -> bool:
        theirs = other.trigger()
        return theirs is not None and self.when.brings(theirs)


class Bonus(Triggered, frozen=True, tag="bonus"):
    points: Small

    def on_sound_hand(self, hand: SoundHand, firing: Firing) -> None:
        firing.bonus += self.points * self.when.times(hand.played)

    def usual_bonus(self) -> float:
        return self.points * self.when.usual_times

    def worth(self, forecast: Forecast) -> float:
        return self.usual_bonus() / forecast.points

    def explain(self) -> str:
        usual = max(1, round(self.usual_bonus()))
        return tr("Adds about {bonus} to an average sound hand, before the multiplier.", bonus=usual)


class GrowingBonus(Triggered, frozen=True, tag="grow"):
    """It adds to a bonus that every sound hand gets."""

    points: Small

    def on_sound_hand(self, hand: SoundHand, firing: Firing) -> None:
        firing.grown += self.points * self.when.times(hand.played)
        firing.bonus += hand.grown + firing.grown

    def grows(self) -> bool:
        return True

    def worth(self, forecast: Forecast) -> float:
        return self.points * self.when.usual_times * forecast.hands / forecast.points

    def explain(self) -> str:
        return tr("What it gains is added to every sound hand for the rest of the night.")


class Factor(Triggered, frozen=True, tag="factor"):
    times: Annotated[int, Meta(ge=2, le=10)]

    def on_sound_hand(self, hand: SoundHand, firing: Firing) -> None:
        firing.factor *= self.times ** self.when.times(hand.played)

    def usual_factor(self) -> float:
        return self.when.usual_times * (self.times - 1)

    def worth(self, forecast: Forecast) -> float:
        return self.usual_factor()

    def explain(self) -> str:
        return tr("Multiplies all the points of a sound hand, on top of the multiplier.")


class RaiseMultiplier(Triggered, frozen=True, tag="multiplier"):
    steps: Small

    def on_sound_hand(self, hand: SoundHand, firing: Firing) -> None:
        firing.multiplier += self.steps * self.when.times(hand.played)

    def worth(self, forecast: Forecast) -> float:
        return self.steps * self.when.usual_times * forecast.hands / forecast.multiplier

    def explain(self) -> str:
        return tr("The multiplier carries from room to room, and counts in every hand.")


class Pay(Triggered, frozen=True, tag="pay"):
    dollars: Small

    def on_sound_hand(self, hand: SoundHand, firing: Firing) -> None:
        firing.chips += self.dollars * DOLLAR * self.when.times(hand.played)

    def worth(self, forecast: Forecast) -> float:
        return forecast.income(self.dollars * self.when.usual_times)

    def explain(self) -> str:
        return _uses_of_chips()


class Refund(Triggered, frozen=True, tag="refund"):
    percent: Small  # Of the opening bet.

    def on_sound_hand(self, hand: SoundHand, firing: Firing) -> None:
        firing.chips += hand.played.seat.bet * self.percent // 100 * self.when.times(hand.played)

    def worth(self, forecast: Forecast) -> float:
        return forecast.income(forecast.bet * self.percent / 100 * self.when.usual_times)

    def explain(self) -> str:
        return _uses_of_chips()


# After a slip


class ForgiveSlips(Effect, frozen=True, tag="forgive"):
    slips: Small

    def slips_forgiven(self) -> int:
        return self.slips

    def worth(self, forecast: Forecast) -> float:
        return 8 * forecast.slips * self.slips

    def explain(self) -> str:
        return tr("A forgiven slip leaves your multiplier as it was, instead of halving it.")


class SoftenSlips(Effect, frozen=True, tag="soften"):
    most: Small  # That a slip can take off the multiplier.

    def after_slip(self, before: int, after: int) -> int:
        return max(after, before - self.most)

    def worth(self, forecast: Forecast) -> float:
        return 8 * forecast.slips

    def explain(self) -> str:
        return tr("A slip halves your multiplier, so this saves more the higher you climb.")


# After a room


class Interest(Effect, frozen=True, tag="interest"):
    percent: Small
    most: Small  # Dollars.

    def on_room_cleared(self, pay: RoomPay) -> None:
        pay.interest += min(pay.chips // DOLLAR * self.percent // 100, self.most) * DOLLAR

    def worth(self, forecast: Forecast) -> float:
        return forecast.income(self.percent / 4)

    def explain(self) -> str:
        return _uses_of_chips()


class SparePay(Effect, frozen=True, tag="spare_pay"):
    dollars: Small

    def on_room_cleared(self, pay: RoomPay) -> None:
        pay.spare_pay += pay.spare_hands * self.dollars * DOLLAR

    def worth(self, forecast: Forecast) -> float:
        return forecast.income(self.dollars / 2)

    def explain(self) -> str:
        return _uses_of_chips()


# The table


class ChangeRules(Effect, frozen=True, tag="rules"):
    rules: RuleChanges

    def rule_changes(self) -> RuleChanges:
        return self.rules

    def worth(self, forecast: Forecast) -> float:
        return 0.0  # It is all in the edge.

    def explain(self) -> str:
        return tr("It bends the rules, but the right play stays the same.")

    def helps(self, other: Effect) -> bool:
        extra = ranks_in(self.rules, "extra")
        if trigger := other.trigger():
            return bool(trigger.ranks_sought.intersection(extra) or self.rules.keys() & trigger.favoured_by)
        return "A" in extra and bool(other.rule_changes().keys() & {"blackjack_pays", "hit_split_aces"})

    def hinders(self, other: Effect) -> bool:
        struck, theirs = set(ranks_in(self.rules, "without")), other.rule_changes()
        if trigger := other.trigger():
            return bool(struck & trigger.ranks_sought)
        shared = (self.rules.keys() & theirs.keys()).difference(DECK_KEYS)
        disagree = any(self.rules[key] != theirs[key] for key in shared)
        return disagree or bool(struck.intersection(ranks_in(theirs, "extra")))


class ChangeHands(Effect, frozen=True, tag="hands"):
    by: Annotated[int, Meta(ge=-8, le=8)]

    def hands_allowed(self, hands: int) -> int:
        return hands + self.by

    def worth(self, forecast: Forecast) -> float:
        return 0.08 * self.by

    def hardship(self) -> float:
        return -0.02 * self.by

    def explain(self) -> str:
        return tr("More time to reach a target, and more spare hands to be paid for.")

    def helps(self, other: Effect) -> bool:
        return self.by > 0 and isinstance(other, SparePay)


class RaiseLimit(Effect, frozen=True, tag="limit"):
    percent: Small

    def limits(self, lowest: int, highest: int) -> tuple[int, int]:
        return lowest, highest + highest * self.percent // 100

    def worth(self, forecast: Forecast) -> float:
        return 0.001 * self.percent

    def explain(self) -> str:
        return _uses_of_bets()


class FixBet(Effect, frozen=True, tag="fixed_bet"):
    """One bet, of half the limit."""

    def limits(self, lowest: int, highest: int) -> tuple[int, int]:
        bet = max(lowest, highest // 2)
        return bet, bet

    def worth(self, forecast: Forecast) -> float:
        return -self.hardship()

    def hardship(self) -> float:
        return 0.03

    def explain(self) -> str:
        return _uses_of_bets()


AnyEffect: TypeAlias = (
    Bonus
    | GrowingBonus
    | Factor
    | RaiseMultiplier
    | Pay
    | Refund
    | ForgiveSlips
    | SoftenSlips
    | Interest
    | SparePay
    | ChangeRules
    | ChangeHands
    | RaiseLimit
    | FixBet
)


def ranks_in(changes: RuleChanges, key: str) -> list[str]:
    """The ranks that a change lists under one of `DECK_KEYS`."""
    return list(filter(None, str(changes.get(key, "")).split(",")))


def _uses_of_chips() -> str:
    return tr("More chips let you bet bigger, and buy lives and hints at the bar.")


def _uses_of_bets() -> str:
    return tr("Every dollar that you win is a point, so bigger bets score faster.")
