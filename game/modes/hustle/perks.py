"""A perk is one small class that changes some terms of a shift, and says what it does."""

from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

from game.i18n import tr, translatable
from game.modes.hustle.guests import ALARM, WARY
from game.modes.hustle.shifts import CALM_OF_A_WIN, SWAPS

OFFERS = 2


@dataclass
class Terms:
    """All that a perk can change. The defaults are those of a dealer who has none."""

    swaps: int = SWAPS
    extra_lives: int = 0
    quota_percent: int = 100
    new_ace_after: int | None = None  # The round of each shift that leaves an ace up the sleeve.
    always_sees_next_card: bool = False
    new_ace_after_a_gift: bool = False
    # Suspicion:
    duller: int = 0
    unseen_swaps: int = 0  # The first of each shift.
    last_round_unseen: bool = False
    rise_less: int = 0
    highest_rise: int = ALARM
    calm_of_a_win: int = CALM_OF_A_WIN
    calm_of_a_reveal: int = 0
    calm_of_a_drink: int = 0
    remembered_percent: int = 100  # By those who stay on.
    # Bets:
    extra_units_after_a_win: int = 0
    last_round_times: int = 1


class Perk:
    id: ClassVar[str]
    name: ClassVar[str]  # A `translatable` message.

    def apply(self, terms: Terms) -> None:
        raise NotImplementedError

    def describe(self) -> str:
        raise NotImplementedError


class OnTheHouse(Perk):
    id, name = "on-the-house", translatable("On the House")
    calm = 40

    def apply(self, terms: Terms) -> None:
        terms.calm_of_a_drink = self.calm

    def describe(self) -> str:
        return tr(
            "Once a shift, the first guest to end a round on {wary} or more gets a drink: −{calm} suspicion",
            wary=WARY,
            calm=self.calm,
        )


class LooseCuff(Perk):
    id, name = "loose-cuff", translatable("Loose Cuff")
    less = 4

    def apply(self, terms: Terms) -> None:
        terms.swaps += 1
        terms.rise_less += self.less

    def describe(self) -> str:
        return tr("One more swap in each shift, and every swap raises {less} less suspicion", less=self.less)


class Shiner(Perk):
    id, name = "shiner", translatable("The Shiner")

    def apply(self, terms: Terms) -> None:
        terms.always_sees_next_card = True

    def describe(self) -> str:
        return tr("You see your first draw in every round, not only after one that the house lost")


class LowLights(Perk):
    id, name = "low-lights", translatable("Low Lights")

    def apply(self, terms: Terms) -> None:
        terms.duller += 1

    def describe(self) -> str:
        return tr("Every guest’s sharpness is 1 lower, but at least 1")


class Misdirection(Perk):
    id, name = "misdirection", translatable("Misdirection")

    def apply(self, terms: Terms) -> None:
        terms.unseen_swaps += 1

    def describe(self) -> str:
        return tr("Your first swap of each shift raises no suspicion")


class Patter(Perk):
    id, name = "patter", translatable("Patter")
    calm = 4

    def apply(self, terms: Terms) -> None:
        terms.calm_of_a_reveal += self.calm

    def describe(self) -> str:
        return tr("Each round without a swap lowers every guest’s suspicion by {calm}", calm=self.calm)


class GoodLoser(Perk):
    id, name = "good-loser", translatable("Good Loser")
    calm = 2 * CALM_OF_A_WIN

    def apply(self, terms: Terms) -> None:
        terms.calm_of_a_win = self.calm

    def describe(self) -> str:
        return tr(
            "A win lowers a guest’s suspicion by {calm}, not {usual}", calm=self.calm, usual=CALM_OF_A_WIN
        )


class ForgettableFace(Perk):
    id, name = "forgettable-face", translatable("Forgettable Face")

    def apply(self, terms: Terms) -> None:
        terms.remembered_percent = 0

    def describe(self) -> str:
        return tr("Guests who stay on start the next shift with no suspicion")


class HonestEyes(Perk):
    id, name = "honest-eyes", translatable("Honest Eyes")
    rise = 25

    def apply(self, terms: Terms) -> None:
        terms.highest_rise = self.rise

    def describe(self) -> str:
        return tr("No swap raises a guest’s suspicion by more than {rise}", rise=self.rise)


class SecondAce(Perk):
    id, name = "second-ace", translatable("Second Ace")
    round = 5

    def apply(self, terms: Terms) -> None:
        terms.new_ace_after = self.round

    def describe(self) -> str:
        return tr(
            "After round {round} of each shift, the card up your sleeve becomes an ace", round=self.round
        )


class LossLeader(Perk):
    id, name = "loss-leader", translatable("Loss Leader")

    def apply(self, terms: Terms) -> None:
        terms.new_ace_after_a_gift = True

    def describe(self) -> str:
        return tr("After a swap that gives money away, the card up your sleeve becomes an ace")


class Champagne(Perk):
    id, name = "champagne", translatable("Champagne")
    units = 2

    def apply(self, terms: Terms) -> None:
        terms.extra_units_after_a_win += self.units

    def describe(self) -> str:
        return tr("A guest on a winning streak adds {units} times the lowest bet", units=self.units)


class LastOrders(Perk):
    id, name = "last-orders", translatable("Last Orders")

    def apply(self, terms: Terms) -> None:
        terms.last_round_times = 2
        terms.last_round_unseen = True

    def describe(self) -> str:
        return tr("In the last round of a shift every bet is doubled, and a swap raises no suspicion")


class FatEnvelope(Perk):
    id, name = "fat-envelope", translatable("Fat Envelope")
    percent = 30

    def apply(self, terms: Terms) -> None:
        terms.extra_lives += 1
        terms.quota_percent += self.percent

    def describe(self) -> str:
        return tr("One more life, but every quota is {percent}% higher", percent=self.percent)


PERKS: dict[str, Perk] = {kind.id: kind() for kind in Perk.__subclasses__()}


@lru_cache(maxsize=64)
def terms_with(perk_ids: tuple[str, ...]) -> Terms:
    """The result is shared, so it must not be changed."""
    terms = Terms()
    for id in perk_ids:
        PERKS[id].apply(terms)
    return terms
