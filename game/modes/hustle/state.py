"""How a hustle stands: its stage, its takings, the guests and what the dealer holds."""

from collections.abc import Sequence
from datetime import date
from enum import IntEnum, StrEnum, auto
from typing import Annotated, Self

from msgspec import Meta, Struct, msgpack

from game.engine.cards import Card
from game.engine.money import DOLLAR
from game.engine.rules import Rules
from game.modes.hustle.codes import HustleCode
from game.modes.hustle.guests import ALARM, ALARMED, WARY, Guest
from game.modes.hustle.habits import Form
from game.modes.hustle.perks import OFFERS, PERKS, Perk, Terms, terms_with
from game.modes.hustle.shifts import FIRST_SLEEVE, PLANS, ROUNDS, SHIFTS, ShiftPlan
from game.modes.mode import Mode
from game.modes.runs.codes import Origin
from game.modes.runs.lives import LIVES
from game.modes.runs.sleeve import AnyCard

Count = Annotated[int, Meta(ge=0, le=1000)]
Money = Annotated[int, Meta(ge=-(10**10), le=10**10)]  # Cents.


class Stage(StrEnum):
    TABLE = auto()
    PERKS = auto()
    WON = auto()
    LOST = auto()


class BossPlace(IntEnum):
    """How near the pit boss is. Each value is the suspicion that brings him there."""

    AWAY = 0
    WATCHING = 35
    NEAR = WARY
    BEHIND_YOU = ALARMED


class Cleared(Struct, frozen=True, forbid_unknown_fields=True):
    """A shift that met its quota."""

    takings: Money
    quota: Money
    attempts: Count
    swaps: Count  # Made in the try that met it.
    suspicion: Count  # The highest at its end.


class Attempt(Struct, forbid_unknown_fields=True):
    """One try at a shift."""

    first_suspicion: tuple[Annotated[int, Meta(ge=0, lt=ALARM)], ...]  # By seat, at the start of every try.
    number: Count = 1
    takings: Money = 0
    rounds: Annotated[int, Meta(ge=0, le=ROUNDS)] = 0  # Settled so far.
    swaps_made: Count = 0
    table_won: bool = False  # Whether the house lost the last round.
    drink_served: bool = False


class HustleState(Mode, Struct, kw_only=True):
    code: HustleCode
    origin: Origin
    day: date  # The local date on which it began.
    stage: Stage = Stage.TABLE
    shift: Annotated[int, Meta(ge=1, le=SHIFTS)] = 1  # The one being played, or just cleared.
    attempt: Attempt
    guests: list[Guest]  # By seat.
    cleared: list[Cleared] = []
    lives: Count = LIVES
    sleeve: AnyCard = FIRST_SLEEVE
    perk_ids: list[str] = []
    offer_ids: Annotated[list[str], Meta(max_length=OFFERS)] = []
    # The round in play, or the last one:
    hole: AnyCard | None = None  # Only while it is face down.
    next_card: AnyCard | None = None  # The dealer's first draw, if it can be seen.
    swap_gain: Money | None = None  # What the house expected to gain by its swap, if it had one.
    rises: tuple[Count, ...] = ()  # How far that swap raised each seat's suspicion.
    said: Annotated[list[tuple[str, str]], Meta(max_length=1000)] = []  # Each remark's guest and occasion.
    boss_approaches: Count = 0  # It picks among his lines.
    # For the ending and the records:
    rounds_played: Count = 0
    swap_count: Count = 0
    gift_count: Count = 0  # Swaps that the house expected to lose by.
    times_caught: Count = 0
    best_round: Money = 0

    # The dealer

    @property
    def perks(self) -> list[Perk]:
        return [PERKS[id] for id in self.perk_ids]

    @property
    def offers(self) -> list[Perk]:
        return [PERKS[id] for id in self.offer_ids]

    @property
    def terms(self) -> Terms:
        return terms_with(tuple(self.perk_ids))

    @property
    def swaps(self) -> int:
        """Those that are left in this shift."""
        return self.terms.swaps - self.attempt.swaps_made

    @property
    def sees_next_card(self) -> bool:
        """In the round in play, or else the next. Guests who are stacking their chips watch nothing else."""
        return self.attempt.table_won or self.terms.always_sees_next_card

    @property
    def made_a_gift(self) -> bool:
        """Whether the round in play, or else the last, had a swap that the house expected to lose by."""
        return self.swap_gain is not None and self.swap_gain < 0

    @property
    def has_a_drink(self) -> bool:
        """One that is still to be served in this shift."""
        return self.terms.calm_of_a_drink > 0 and not self.attempt.drink_served

    # The shift

    @property
    def plan(self) -> ShiftPlan:
        return PLANS[self.shift - 1]

    @property
    def rules(self) -> Rules:
        return self.plan.rules

    @property
    def quota(self) -> int:
        return self.quota_of(self.shift)

    @property
    def takings(self) -> int:
        return self.attempt.takings

    @property
    def rounds_left(self) -> int:
        """Counting one that is in play."""
        return ROUNDS - self.attempt.rounds

    def quota_of(self, shift: int) -> int:
        if shift <= len(self.cleared):
            return self.cleared[shift - 1].quota
        return PLANS[shift - 1].quota * DOLLAR * self.terms.quota_percent // 100

    # The guests

    @property
    def highest_suspicion(self) -> int:
        return max((guest.suspicion for guest in self.guests if not guest.has_left), default=0)

    @property
    def caller(self) -> int | None:
        """The seat of the guest who calls the pit boss, if one does."""
        return next((seat for seat, guest in enumerate(self.guests) if guest.suspicion >= ALARM), None)

    @property
    def boss_place(self) -> BossPlace:
        return max(place for place in BossPlace if place <= self.highest_suspicion)

    def sharpness(self, guest: Guest) -> int:
        return max(1, guest.person.eye + guest.alertness + self.plan.sharper - self.terms.duller)

    def habitual_units(self, guest: Guest) -> int:
        """The lowest bets that a guest's habit alone asks for in the next round."""
        return guest.person.habit.units(Form(self.attempt.rounds + 1, guest.streak, self.attempt.table_won))

    def bet_of(self, guest: Guest) -> int:
        """In cents, for the next round to be dealt. It is 0 for a guest who has left."""
        if guest.has_left:
            return 0
        terms, units = self.terms, self.habitual_units(guest)
        if guest.streak > 0:
            units += terms.extra_units_after_a_win
        if self.rounds_left == 1:
            units *= terms.last_round_times
        bet = units * self.plan.lowest_bet * DOLLAR
        return bet // 2 if guest.suspicion >= WARY else bet

    # What a round does, in order. The outlook takes the same steps on a copy.

    def count_swap(self, gain: int, rises: Sequence[int]) -> None:
        self.swap_gain = gain
        self.rises = tuple(
            min(rise, ALARM - guest.suspicion) for guest, rise in zip(self.guests, rises, strict=True)
        )
        for guest, rise in zip(self.guests, self.rises, strict=True):
            guest.suspicion += rise
        self.attempt.swaps_made += 1
        self.swap_count += 1
        self.gift_count += self.made_a_gift

    def count_round(self, nets: Sequence[int], house_net: int) -> None:
        """Let the takings, the sleeve and each guest's mood and suspicion answer the round."""
        attempt = self.attempt
        self.sleeve = self.sleeve_after_the_round(self.sleeve, is_gift=self.made_a_gift)
        attempt.takings += house_net
        attempt.rounds += 1
        attempt.table_won = house_net < 0
        self.rounds_played += 1
        if self.caller is None:
            self.best_round = max(self.best_round, house_net)
        for guest, net in zip(self.guests, nets, strict=True):
            guest.count_result(net)
            if guest.suspicion < ALARM:
                guest.calm(self._calm_after(net))

    def sleeve_after_the_round(self, card: Card, *, is_gift: bool) -> Card:
        """A perk may turn the card that is there into an ace."""
        is_due = self.attempt.rounds + 1 == self.terms.new_ace_after
        return FIRST_SLEEVE if is_due or (is_gift and self.terms.new_ace_after_a_gift) else card

    def _calm_after(self, net: int) -> int:
        of_a_win = ALARM if self.made_a_gift else self.terms.calm_of_a_win
        of_a_reveal = self.terms.calm_of_a_reveal if self.swap_gain is None else 0
        return of_a_reveal + (of_a_win if net > 0 else 0)

    def let_a_guest_leave(self) -> int | None:
        """Give the seat of one who has had enough. No two bet alike, so there is never a second."""
        for seat, guest in enumerate(self.guests):
            if guest.has_had_enough and not guest.has_left:
                guest.has_left, guest.suspicion = True, 0
                return seat
        return None

    def serve_a_drink(self) -> int | None:
        """Give the seat of the guest who gets it, if one does."""
        wariest = max(self.guests, key=lambda guest: guest.suspicion)
        if not self.has_a_drink or wariest.suspicion < WARY:
            return None
        self.attempt.drink_served = True
        wariest.calm(self.terms.calm_of_a_drink)
        return self.guests.index(wariest)

    # The run

    @property
    def score(self) -> int:
        return sum(shift.takings for shift in self.cleared)

    @property
    def is_over(self) -> bool:
        return self.stage in (Stage.WON, Stage.LOST)

    @property
    def is_won(self) -> bool:
        return len(self.cleared) == SHIFTS

    def lead_over(self, par: "HustleState") -> int:
        """How far the score is ahead of another run's after as many shifts."""
        return self.score - sum(shift.takings for shift in par.cleared[: self.shift])

    def copy(self) -> Self:
        return msgpack.decode(msgpack.encode(self), type=type(self))
