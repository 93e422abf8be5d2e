"""A game or a shift, summed up."""

from collections.abc import Sequence
from sqlite3 import Connection

from msgspec import Struct

from game.engine.enums import DEALER
from game.engine.rules import SHIFT_ROUNDS
from game.storage.records import boards
from game.storage.records.boards import Board
from game.storage.saves import SavedGame
from game.storage.slots import Role


class Standing(Struct, frozen=True, kw_only=True):
    """Wins, losses and pushes count rounds, by their net."""

    name: str
    face: int
    bot: str | None
    chips: int
    net: int
    peak: int
    wins: int
    losses: int
    pushes: int
    blackjacks: int


class Climb(Struct, frozen=True):
    name: str
    board: Board
    old_rank: int | None  # None for a newcomer to that board.
    new_rank: int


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
    climbs: tuple[Climb, ...]


def summarise(db: Connection, save: SavedGame, faces: Sequence[int], *, shift: bool = False) -> Summary:
    state = save.state
    tallies = save.shift if shift else save.totals
    standings = [
        Standing(
            name=seat.name,
            face=face,
            bot=seat.bot,
            chips=seat.purse,
            net=tally.net,
            peak=tally.peak,
            wins=tally.wins,
            losses=tally.losses,
            pushes=tally.pushes,
            blackjacks=tally.blackjacks,
        )
        for seat, face, tally in zip(state.seats, faces, tallies, strict=False)
    ]
    house = tallies[DEALER]
    deciders = [house] if state.dealer.name else tallies
    return Summary(
        role="dealer" if state.dealer.name else "player",
        rounds=house.wins + house.losses + house.pushes,
        standings=tuple(sorted(standings, key=lambda standing: (-standing.net, -standing.chips))),
        bank=state.dealer.bank,
        dealer_net=house.net,
        decisions=sum(tally.decisions for tally in deciders),
        best_decisions=sum(tally.best_decisions for tally in deciders),
        value_lost=sum(tally.value_lost for tally in deciders),
        climbs=_climbs(db, save, shift),
    )


def _climbs(db: Connection, save: SavedGame, shift: bool) -> tuple[Climb, ...]:
    """A climb is a better rank with this game, or this shift, than without it."""
    first_shift = save.state.round // SHIFT_ROUNDS if shift else 0
    climbs = []
    for board in [Board.DEALERS] if shift else Board:
        before = {
            row.profile: row.rank for row in boards.rows(db, board, without=save.id, from_shift=first_shift)
        }
        for row in boards.rows(db, board):
            old_rank = before.get(row.profile)
            if row.profile in save.profiles and (old_rank is None or row.rank < old_rank):
                climbs.append(Climb(row.name, board, old_rank, row.rank))
    return tuple(climbs)
