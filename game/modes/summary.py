"""A game or a shift, summed up."""

from msgspec import Struct

from game.engine.enums import DEALER, Place, Role
from game.engine.names import shown_name
from game.engine.view import View
from game.modes.quota import Quota
from game.modes.tally import Tallies, Tally
from game.strategy.advice import Standard


class Standing(Struct, frozen=True):
    seat: int
    name: str  # As it is shown.
    bot: str | None
    chips: int
    tally: Tally
    rebuys: int


class Placing(Struct, frozen=True):
    rank: int  # Equal nets share a rank.
    place: Place
    name: str  # As it is shown.
    net: int


class Summary(Struct, frozen=True, kw_only=True):
    """The decisions are the human dealer's, or else those of all the human seats."""

    role: Role
    rounds: int
    standings: tuple[Standing, ...]  # Best first.
    bank: int
    dealer_net: int
    decisions: int
    best_decisions: int
    value_lost: float
    placings: tuple[Placing, ...]  # Of the seats and any human dealer, best first.
    quota: Quota | None  # A human dealer's.
    match_rounds: int | None
    cashed_out: bool

    @property
    def is_contest(self) -> bool:
        """Whether it is a match with someone to beat. Walking out while ahead does not win one."""
        return self.match_rounds is not None and len(self.placings) > 1 and not self.cashed_out

    @property
    def leaders(self) -> list[str]:
        return [placing.name for placing in self.placings if placing.rank == 1]


def summarise(
    view: View, tallies: Tallies, standard: Standard, quota: Quota | None, match_rounds: int | None = None
) -> Summary:
    standings = [
        Standing(index, seat.shown_name, seat.bot, seat.purse, tallies[index], seat.rebuys)
        for index, seat in enumerate(view.seats)
    ]
    deciders = [tallies.dealer] if view.human_dealer else tallies.seats
    return Summary(
        role=Role.DEALER if view.human_dealer else Role.PLAYER,
        rounds=tallies.dealer.rounds,
        standings=tuple(sorted(standings, key=lambda standing: (-standing.tally.net, -standing.chips))),
        bank=view.dealer.bank,
        dealer_net=tallies.dealer.net,
        decisions=sum(tally.decisions for tally in deciders),
        best_decisions=sum(tally.marks[standard].best_decisions for tally in deciders),
        value_lost=sum(tally.marks[standard].value_lost for tally in deciders),
        placings=_placings(view, tallies),
        quota=quota,
        match_rounds=match_rounds,
        cashed_out=view.cashed_out,
    )


def _placings(view: View, tallies: Tallies) -> tuple[Placing, ...]:
    names: dict[Place, str] = {index: seat.shown_name for index, seat in enumerate(view.seats)}
    if view.dealer.name is not None:
        names[DEALER] = shown_name(view.dealer.name)
    nets = {place: tallies[place].net for place in names}
    placings = [
        Placing(1 + sum(other > net for other in nets.values()), place, names[place], net)
        for place, net in nets.items()
    ]
    return tuple(sorted(placings, key=lambda placing: placing.rank))
