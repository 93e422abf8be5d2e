"""How each place at the table has done, over a game or a part of one."""

from typing import TypeAlias

from msgspec import Struct, field, structs

from game.engine.audit import MAX_NUMBER
from game.engine.by_place import ByPlace
from game.engine.errors import Refused
from game.engine.view import View
from game.i18n import tr
from game.strategy.advice import Standard
from game.strategy.grade import Grade


class Marks(Struct, forbid_unknown_fields=True):
    """How the decisions fared by one standard."""

    best_decisions: int = 0
    best_run: int = 0  # Unaided right plays running.
    value_lost: float = 0.0


class Tally(Struct, forbid_unknown_fields=True):
    """Wins, losses and pushes count rounds, by their net."""

    peak: int
    net: int = 0
    wins: int = 0
    losses: int = 0
    pushes: int = 0
    blackjacks: int = 0
    streak: int = 0  # Rounds won running. A push neither adds to a streak nor ends it.
    decisions: int = 0
    marks: dict[Standard, Marks] = field(default_factory=lambda: {standard: Marks() for standard in Standard})

    @property
    def rounds(self) -> int:
        return self.wins + self.losses + self.pushes

    def add_decision(self, grade: Grade) -> None:
        self.decisions += 1
        for standard, marks in self.marks.items():
            if lapse := grade.lapses.get(standard):
                marks.value_lost += lapse.cost
                marks.best_run = 0
            else:
                marks.best_decisions += 1
                marks.best_run += not grade.advised

    def add_result(self, net: int, chips: int) -> None:
        self.net += net
        self.peak = max(self.peak, chips)
        if net > 0:
            self.wins += 1
            self.streak += 1
        elif net < 0:
            self.losses += 1
            self.streak = 0
        else:
            self.pushes += 1


Tallies: TypeAlias = ByPlace[Tally]


def fresh_tallies(view: View) -> Tallies:
    # At the start of a round the stakes are on the felt, and are still the seats' own.
    purses = [seat.purse + (seat.staked if view.in_round else 0) for seat in view.seats]
    return ByPlace([Tally(peak=purse) for purse in purses], Tally(peak=view.dealer.bank))


def add_round(tallies: Tallies, view: View) -> None:
    for tally, seat in zip(tallies.seats, view.seats, strict=True):
        if seat.hands:
            tally.add_result(seat.net, seat.purse)
            tally.blackjacks += seat.has_blackjack
    tallies.dealer.add_result(view.house_net, view.dealer.bank)


def check_tallies(tallies: Tallies, seats: int) -> None:
    if len(tallies.seats) != seats:
        raise Refused(tr("its scores do not match its seats"))
    for tally in tallies:
        if len(tally.marks) != len(Standard):
            raise Refused(tr("a score is missing"))
        peak, net, *counts, _ = structs.astuple(tally)
        counts += [count for marks in tally.marks.values() for count in structs.astuple(marks)]
        if min(counts) < 0 or max(abs(peak), abs(net), *counts) > MAX_NUMBER:
            raise Refused(tr("a score is out of range"))
