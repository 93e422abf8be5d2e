"""What bosses do after each hand."""

from game.engine.cards import rank_of, suit_of
from game.i18n import tr
from game.modes.night.charms.hooks import Aftermath, Effect
from game.modes.night.charms.played import Ending
from game.modes.night.charms.scoring_effects import Small


class LullInTurn(Effect, frozen=True, tag="lull_in_turn"):
    def meddle(self, night: Aftermath) -> str | None:
        if not night.charms:
            return None
        charm = list(night.charms)[(night.played.number - 1) % len(night.charms)]
        night.meddling.asleep = [charm]
        return tr("{charm} sleeps through the next hand", charm=night.charms[charm])

    def describe(self) -> str:
        return tr("After each hand, the next of your charms sleeps and scores nothing for a hand")


class LullTheBest(Effect, frozen=True, tag="lull_the_best"):
    def meddle(self, night: Aftermath) -> str | None:
        fired = [firing for firing in night.fired if firing.charm in night.charms]
        best = max(fired, key=lambda firing: (firing.factor, firing.bonus), default=None)
        if best is None:
            return None
        night.meddling.asleep = [best.charm]
        return tr("{charm} sleeps through the next hand", charm=night.charms[best.charm])

    def describe(self) -> str:
        return tr("The charm with a hand’s highest factor, or else bonus, scores nothing in the next")


class TakeSleeve(Effect, frozen=True, tag="take_sleeve"):
    def meddle(self, night: Aftermath) -> str | None:
        if night.played.net >= 0 or rank_of(night.sleeve) == "2":
            return None
        night.sleeve = "2" + suit_of(night.sleeve)
        return tr("Your sleeve’s card is taken, and a two is left in its place")

    def describe(self) -> str:
        return tr("After a loss, your sleeve’s card is changed for a two")


class WashMark(Effect, frozen=True, tag="wash_mark"):
    def meddle(self, night: Aftermath) -> str | None:
        if night.played.net >= 0 or not night.marked:
            return None
        night.meddling.washed.append(night.marked[0])
        return tr("The mark on each {rank} is washed off for this room", rank=night.marked[0])

    def describe(self) -> str:
        return tr("After a loss, one of your marks is washed off for the room")


class DullCharm(Effect, frozen=True, tag="dull_charm"):
    def meddle(self, night: Aftermath) -> str | None:
        brightest = max(night.levels, key=night.levels.__getitem__, default=None)
        if night.played.net >= 0 or brightest is None or night.levels[brightest] == 1:
            return None
        night.meddling.dulled.append(brightest)
        return tr("{charm} scores a level lower for this room", charm=night.charms[brightest])

    def describe(self) -> str:
        return tr("After a loss, your most polished charm scores a level lower for the room")


class RaiseTargetOnPush(Effect, frozen=True, tag="raise_on_push"):
    percent: Small

    def meddle(self, night: Aftermath) -> str | None:
        if night.played.ending not in (Ending.PUSH, Ending.SURRENDER):
            return None
        night.meddling.raised += self.percent
        return tr("The target rises")

    def describe(self) -> str:
        return tr("Each push or surrender adds {percent}% of the target to it", percent=self.percent)


class FineSwaps(Effect, frozen=True, tag="fine_swaps"):
    steps: Small

    def meddle(self, night: Aftermath) -> str | None:
        if not night.played.swaps or night.multiplier == 1:
            return None
        night.multiplier = max(1, night.multiplier - self.steps * night.played.swaps)
        return tr("Your swap is fined: the multiplier falls to ×{multiplier}", multiplier=night.multiplier)

    def describe(self) -> str:
        return tr("After a hand, each swap in it takes {steps} off the multiplier", steps=self.steps)


class LowerCeiling(Effect, frozen=True, tag="lower_ceiling"):
    def meddle(self, night: Aftermath) -> str | None:
        if night.played.net <= 0 or night.ceiling == 1:
            return None
        night.meddling.lowered += 1
        return tr("The ceiling falls to ×{ceiling} for this room", ceiling=night.ceiling - 1)

    def describe(self) -> str:
        return tr("Each win lowers the multiplier’s ceiling by 1 for the room")


BossEffect = (
    LullInTurn
    | LullTheBest
    | TakeSleeve
    | WashMark
    | DullCharm
    | RaiseTargetOnPush
    | FineSwaps
    | LowerCeiling
)
