"""Effects on the judge: plays that become sound, and slips that cost less."""

from typing import Annotated

from msgspec import Meta

from game.engine.cards import VALUE
from game.engine.enums import Action
from game.engine.view import HandView
from game.i18n import tr, tr_plural
from game.modes.night.charms.hooks import Effect
from game.modes.night.charms.scoring_effects import Small

Total = Annotated[int, Meta(ge=4, le=20)]


class LicenseHit(Effect, frozen=True, tag="license_hit"):
    lowest: Total = 4
    highest: Total = 20

    def licenses(self, hand: HandView, action: Action) -> bool:
        return action is Action.HIT and self.lowest <= hand.total <= self.highest

    def describe(self) -> str:
        if self.lowest > 4:
            return tr("Hitting {lowest} to {highest} is sound", lowest=self.lowest, highest=self.highest)
        if self.highest < 20:
            return tr("Hitting {highest} or less is sound", highest=self.highest)
        return tr("Any hit is sound")


class LicenseStand(Effect, frozen=True, tag="license_stand"):
    def licenses(self, hand: HandView, action: Action) -> bool:
        return action is Action.STAND and 12 <= hand.total <= 16 and not hand.soft

    def describe(self) -> str:
        return tr("Standing on a hard 12 to 16 is sound")


class LicenseDouble(Effect, frozen=True, tag="license_double"):
    only_safe: bool = False

    def licenses(self, hand: HandView, action: Action) -> bool:
        return action is Action.DOUBLE and (not self.only_safe or hand.soft or hand.total <= 11)

    def describe(self) -> str:
        return tr("A double that cannot bust is sound") if self.only_safe else tr("Any double is sound")


class LicenseSplit(Effect, frozen=True, tag="license_split"):
    only_tens: bool = False

    def licenses(self, hand: HandView, action: Action) -> bool:
        return action is Action.SPLIT and (not self.only_tens or VALUE[hand.cards[0]] == 10)

    def describe(self) -> str:
        return tr("Splitting tens is sound") if self.only_tens else tr("Any split is sound")


class LicenseSurrender(Effect, frozen=True, tag="license_surrender"):
    def licenses(self, hand: HandView, action: Action) -> bool:
        return action is Action.SURRENDER

    def describe(self) -> str:
        return tr("Any surrender is sound")


class ForgiveSlips(Effect, frozen=True, tag="forgive"):
    slips: Small

    def slips_forgiven(self) -> int:
        return self.slips

    def describe(self) -> str:
        return tr_plural(
            "{count} slip a room leaves the multiplier alone",
            "{count} slips a room leave the multiplier alone",
            self.slips,
        )


class SoftenSlips(Effect, frozen=True, tag="soften"):
    most: Small

    def after_slip(self, before: int, after: int) -> int:
        return max(after, before - self.most)

    def describe(self) -> str:
        return tr("A slip takes at most {most} off the multiplier", most=self.most)


Licence = (
    LicenseHit | LicenseStand | LicenseDouble | LicenseSplit | LicenseSurrender | ForgiveSlips | SoftenSlips
)
