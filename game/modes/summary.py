"""A game or a shift, summed up."""

from msgspec import Struct

from game.engine.enums import Role
from game.engine.view import View
from game.modes.tally import Tallies, Tally
from game.strategy.advice import Standard


class Standing(Struct, frozen=True):
    seat: int
    name: str
    bot: str | None
    chips: int
    tally: Tally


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


def summarise(view: View, tallies: Tallies, standard: Standard) -> Summary:
    standings = [
        Standing(index, seat.name, seat.bot, seat.purse, tallies[index])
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
    )
