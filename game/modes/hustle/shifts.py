"""The five shifts: their stakes and quotas, and who sits down on a code."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import structs

from game.engine.rules import TABLES, Rules
from game.modes.chance import shuffled
from game.modes.hustle.codes import HustleCode
from game.modes.hustle.guests import CAST, Guest, Person
from game.modes.hustle.habits import Rider
from game.strategy.roster import BotKind

ROUNDS = 10
SWAPS = 4
FIRST_SLEEVE = "As"  # Of every shift. No other card is worth half as much there.
CALM_OF_A_WIN = 10
# The night's plain rules, with purses and a limit that no guest runs into.
BASE_RULES = TABLES["casino"].changed(
    {"decks": 0, "insurance": False, "start_chips": 20_000, "max_bet": 2000}
)


class ShiftPlan(NamedTuple):
    guests: int
    staying: int  # How many of them stay on into the next shift.
    lowest_bet: int  # In dollars, as is the quota.
    quota: int
    sharper: int  # Added to each guest's sharpness.
    rookies_only: bool = False

    @property
    def rules(self) -> Rules:
        return structs.replace(BASE_RULES, min_bet=self.lowest_bet)


PLANS = (
    ShiftPlan(guests=3, staying=1, lowest_bet=10, quota=30, sharper=0, rookies_only=True),
    ShiftPlan(guests=4, staying=2, lowest_bet=20, quota=200, sharper=1),
    ShiftPlan(guests=4, staying=2, lowest_bet=30, quota=400, sharper=1),
    ShiftPlan(guests=5, staying=2, lowest_bet=40, quota=750, sharper=2),
    ShiftPlan(guests=5, staying=0, lowest_bet=50, quota=1300, sharper=2),
)
SHIFTS = len(PLANS)


def table_for(code: HustleCode, shift: int, before: Sequence[Guest] = ()) -> list[Guest]:
    """Those who stay on, and then newcomers. No two bet alike, and one always lets winnings ride."""
    plan, stream = PLANS[shift - 1], code.stream("guests", shift)
    table = [Guest(guest.id, suspicion=guest.suspicion) for guest in before if guest.stays]
    newcomers: list[Guest] = []
    queue = [
        person
        for person in shuffled(list(CAST.values()), stream)
        if all(person.id != guest.id for guest in before)
        and (person.plays is BotKind.ROOKIE or not plan.rookies_only)
    ]
    rider = next(person for person in queue if isinstance(person.habit, Rider))
    for person in (rider, *queue):
        if len(table) + len(newcomers) < plan.guests and not _bets_like_any(person, [*table, *newcomers]):
            newcomers.append(Guest(person.id))
    newcomers = shuffled(newcomers, stream)
    may_stay = [guest for guest in (*newcomers, *table) if not guest.person.habit.losses_to_leave]
    for guest in may_stay[: plan.staying]:
        guest.stays = True
    return [*table, *newcomers]


def _bets_like_any(person: Person, guests: Sequence[Guest]) -> bool:
    return any(guest.person.habit.id == person.habit.id for guest in guests)
