"""A profile's past rounds."""

import math
from datetime import UTC, datetime
from sqlite3 import Connection
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.engine.cards import Card
from game.engine.enums import DEALER, Place, Result
from game.session.round_log import PastHand, RoundLog
from game.storage.records.rows import select
from game.strategy.advice import Lapse, Standard

UnixTime = Annotated[int, Meta(ge=0, le=2**34)]
LOST_LOG = ""  # That of a round which has counted, but was lost to damage.
_WITH_LOGS = f"plays CROSS JOIN rounds ON id = round WHERE profile = ? AND log != '{LOST_LOG}'"
_LOG = msgspec.json.Decoder(RoundLog)


class PastRound(Struct, frozen=True, array_like=True):
    """A round from one person's place at the table."""

    played_at: datetime  # In the local time zone.
    finished: bool  # If not, it was abandoned and counts as lost.
    log: RoundLog
    id: int
    number: int  # Within its game.
    table: str
    seat: Place
    bet: int  # The opening bet; for a dealer, all the seats' together.
    net: int
    decisions: int
    ranked: bool
    standard: Standard  # By which its decisions are read.

    def __post_init__(self) -> None:
        seats = {self.seat, *(step.seat for step in self.log.steps)}
        if not seats.issubset((DEALER, *range(len(self.log.seats)))):
            raise ValueError("the round names a seat that its log lacks")

    @property
    def lapses(self) -> list[Lapse]:
        own = self.log.places_of(self.seat)
        grades = [step.grade for step in self.log.steps if step.grade and step.seat in own]
        return [grade.lapses[self.standard] for grade in grades if self.standard in grade.lapses]

    @property
    def best_decisions(self) -> int:
        return self.decisions - len(self.lapses)

    @property
    def value_lost(self) -> float:
        return sum(lapse.cost for lapse in self.lapses)

    @property
    def hands(self) -> tuple[PastHand, ...]:
        """This person's hands: none for a dealer."""
        return tuple(hand for seat in self.log.seats_of(self.seat) for hand in seat.hands)

    @property
    def dealer_cards(self) -> tuple[Card, ...]:
        return self.log.dealer_cards

    @property
    def results(self) -> list[Result]:
        """One a hand; for a dealer, one by the round's net."""
        if self.seat is DEALER:
            return [Result.WIN if self.net > 0 else Result.LOSE if self.net else Result.PUSH]
        return [hand.result for hand in self.hands]


def length(db: Connection, profile: int) -> int:
    [(rounds,)] = select(db, tuple[int], f"SELECT count(*) FROM {_WITH_LOGS}", (profile,))
    return rounds


def page(
    db: Connection, profile: int, standard: Standard, start: int, count: int, before: int | None = None
) -> list[PastRound]:
    """Newest first, after skipping `start` rounds. `before` leaves out that round's id and all later ones."""
    found = db.execute(
        "SELECT played_at, finished, log, id, number, table_name, seat, bet, net, decisions, ranked"
        f" FROM {_WITH_LOGS} AND round < ? ORDER BY round DESC LIMIT ? OFFSET ?",
        (profile, math.inf if before is None else before, count, start),
    )
    return [
        msgspec.convert(
            (local_time(at), bool(finished), _LOG.decode(str(log)), *rest, bool(ranked), standard), PastRound
        )
        for at, finished, log, *rest, ranked in found
    ]


def local_time(stored: object) -> datetime:
    return datetime.fromtimestamp(msgspec.convert(stored, UnixTime), UTC).astimezone()
