"""Effects on the terms of a room, on what it pays, and on the bar."""

from typing import Annotated

from msgspec import Meta

from game.engine.money import DOLLAR, dollars
from game.i18n import tr, tr_plural
from game.modes.night.charms.hooks import Effect, Means, RoomPay, RuleChanges
from game.modes.night.charms.scoring_effects import Small

Change = Annotated[int, Meta(ge=-8, le=30)]
_ALL_SWAPS = 99


class ChangeRules(Effect, frozen=True, tag="rules"):
    rules: RuleChanges
    says: Annotated[str, Meta(min_length=1, max_length=80)]

    def rule_changes(self) -> RuleChanges:
        return self.rules

    def describe(self) -> str:
        return tr(self.says)

    def can_act(self, means: Means) -> bool:
        return "blackjack_pays" not in self.rules or means.rules.deals_blackjacks


class ChangeHands(Effect, frozen=True, tag="hands"):
    by: Change

    def extra_hands(self) -> int:
        return self.by

    def hardship(self) -> float:
        return -0.02 * self.by

    def describe_hardship(self) -> str:
        return tr("fewer hands")

    def describe(self) -> str:
        if self.by < 0:
            return tr_plural("{count} hand fewer a room", "{count} hands fewer a room", -self.by)
        return tr_plural("{count} more hand a room", "{count} more hands a room", self.by)

    def describe_as_twist(self) -> str:
        if self.by < 0:
            return tr_plural("{count} hand fewer in this room", "{count} hands fewer in this room", -self.by)
        return tr_plural("{count} more hand in this room", "{count} more hands in this room", self.by)


class ChangeSwaps(Effect, frozen=True, tag="swaps"):
    by: Change

    def extra_swaps(self) -> int:
        return self.by

    def hardship(self) -> float:
        return -0.05 * self.by

    def describe_hardship(self) -> str:
        return tr("fewer swaps")

    def can_act(self, means: Means) -> bool:
        return means.swaps > 0

    def describe(self) -> str:
        if self.by < 0:
            return tr_plural("{count} swap fewer a room", "{count} swaps fewer a room", -self.by)
        return tr_plural("{count} more swap a room", "{count} more swaps a room", self.by)

    def describe_as_twist(self) -> str:
        if self.by < 0:
            return tr_plural("{count} swap fewer in this room", "{count} swaps fewer in this room", -self.by)
        return tr_plural("{count} more swap in this room", "{count} more swaps in this room", self.by)


class NoSwaps(Effect, frozen=True, tag="no_swaps"):
    def extra_swaps(self) -> int:
        return -_ALL_SWAPS

    def describe(self) -> str:
        return tr("No swaps")


class SwapWithDealer(Effect, frozen=True, tag="swap_with_dealer"):
    def reaches_the_dealer(self) -> bool:
        return True

    def can_act(self, means: Means) -> bool:
        return means.swaps > 0

    def describe(self) -> str:
        return tr("A swap may take the dealer’s up card")


class FewerSlots(Effect, frozen=True, tag="fewer_slots"):
    by: Annotated[int, Meta(ge=1, le=3)]

    def extra_slots(self) -> int:
        return -self.by

    def describe(self) -> str:
        return tr_plural("{count} charm slot fewer", "{count} charm slots fewer", self.by)


class ChangeCeiling(Effect, frozen=True, tag="ceiling"):
    by: Change

    def extra_ceiling(self, grown: float) -> int:
        return self.by

    def describe(self) -> str:
        if self.by < 0:
            return tr("The multiplier’s ceiling is {steps} lower", steps=-self.by)
        return tr("The multiplier’s ceiling is {steps} higher", steps=self.by)


class RaiseTargets(Effect, frozen=True, tag="targets"):
    percent: Small

    def target_percent(self) -> int:
        return self.percent

    def describe(self) -> str:
        return tr("Targets are {percent}% higher", percent=self.percent)


class RaisePrices(Effect, frozen=True, tag="prices"):
    percent: Small

    def price_percent(self) -> int:
        return self.percent

    def describe(self) -> str:
        return tr("The bar is {percent}% dearer", percent=self.percent)


# The bet


class RaiseLimit(Effect, frozen=True, tag="limit"):
    percent: Small

    def limits(self, lowest: int, highest: int) -> tuple[int, int]:
        return lowest, highest + highest * self.percent // 100

    def describe(self) -> str:
        return tr("The highest bet is {percent}% higher", percent=self.percent)


class RaiseLowestBet(Effect, frozen=True, tag="lowest_bet"):
    times: Annotated[int, Meta(ge=2, le=5)]

    def limits(self, lowest: int, highest: int) -> tuple[int, int]:
        return min(lowest * self.times, highest), highest

    def describe(self) -> str:
        return tr("The lowest bet is {count} times as high", count=self.times)


class FixBet(Effect, frozen=True, tag="fixed_bet"):
    def limits(self, lowest: int, highest: int) -> tuple[int, int]:
        bet = min(4 * lowest, highest)
        return bet, bet

    def hardship(self) -> float:
        return 0.1

    def describe_hardship(self) -> str:
        return tr("a fixed bet")

    def describe(self) -> str:
        return tr("One fixed bet, four times the usual lowest")


# Between rooms


class Interest(Effect, frozen=True, tag="interest"):
    percent: Small
    most: Small  # Dollars.

    def on_room_cleared(self, pay: RoomPay) -> None:
        pay.interest += min(pay.chips // DOLLAR * self.percent // 100, self.most) * DOLLAR

    def describe(self) -> str:
        most = dollars(self.most * DOLLAR)
        return tr("{percent}% interest after each room, up to {most}", percent=self.percent, most=most)


class SparePay(Effect, frozen=True, tag="spare_pay"):
    dollars: Small

    def on_room_cleared(self, pay: RoomPay) -> None:
        pay.spare_pay += pay.spare_hands * self.dollars * DOLLAR

    def describe(self) -> str:
        return tr("Each spare hand pays {amount} more", amount=dollars(self.dollars * DOLLAR))


class MultiplyRewards(Effect, frozen=True, tag="rewards"):
    times: Small

    def on_room_cleared(self, pay: RoomPay) -> None:
        pay.reward *= self.times

    def describe(self) -> str:
        return tr("Doors pay {count} times as much", count=self.times)


class PolishWhenSold(Effect, frozen=True, tag="polish_when_sold"):
    def polishes_when_sold(self) -> bool:
        return True

    def describe(self) -> str:
        return tr("When sold, it polishes each of your other charms")


TableEffect = (
    ChangeRules
    | ChangeHands
    | ChangeSwaps
    | NoSwaps
    | SwapWithDealer
    | FewerSlots
    | ChangeCeiling
    | RaiseTargets
    | RaisePrices
    | RaiseLimit
    | RaiseLowestBet
    | FixBet
    | Interest
    | SparePay
    | MultiplyRewards
    | PolishWhenSold
)
