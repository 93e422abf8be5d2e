"""A profile's past rounds."""

from datetime import UTC, datetime
from sqlite3 import Connection
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.engine.cards import Card
from game.engine.enums import DEALER
from game.storage.records.database import select
from game.storage.story import PastHand, Story

_UnixTime = Annotated[int, Meta(ge=0, le=2**34)]
_STORY = msgspec.json.Decoder(Story)


class PastRound(Struct, frozen=True, array_like=True):
    """A round from one person's place at the table."""

    played_at: datetime  # In the local time zone.
    finished: bool  # If not, it was abandoned and counts as lost.
    story: Story
    id: int
    number: int  # Within its game.
    table: str
    seat: int  # DEALER if this person dealt.
    bet: int  # The opening bet; for a dealer, all the seats' together.
    net: int
    decisions: int
    best_decisions: int
    value_lost: float

    def __post_init__(self) -> None:
        seats = {self.seat, *(step.seat for step in self.story.steps)}
        if not seats.issubset(range(DEALER, len(self.story.seats))):
            raise ValueError("the round names a seat that its story lacks")

    @property
    def hands(self) -> tuple[PastHand, ...]:
        """This person's hands: none for a dealer."""
        return () if self.seat == DEALER else self.story.seats[self.seat].hands

    @property
    def dealer_cards(self) -> tuple[Card, ...]:
        return self.story.dealer_cards

    @property
    def outcome(self) -> str:
        """In a word or a few: `blackjack`, `win, bust`, `abandoned`."""
        if not self.finished:
            return "abandoned"
        if self.seat == DEALER:
            return "win" if self.net > 0 else "lose" if self.net else "push"
        return ", ".join(hand.result for hand in self.hands)


def length(db: Connection, profile: int) -> int:
    [(rounds,)] = select(db, tuple[float], "SELECT total(rounds) FROM totals WHERE profile = ?", (profile,))
    return int(rounds)


def page(db: Connection, profile: int, start: int, count: int) -> list[PastRound]:
    """Newest first."""
    found = db.execute(
        "SELECT played_at, finished, story, id, number, table_name, seat, bet, net, decisions, best, lost"
        " FROM (SELECT * FROM plays WHERE profile = ? ORDER BY round DESC LIMIT ? OFFSET ?)"
        " JOIN rounds ON id = round ORDER BY round DESC",
        (profile, count, start),
    )
    return [
        msgspec.convert((local_time(at), bool(finished), _STORY.decode(str(story)), *rest), PastRound)
        for at, finished, story, *rest in found
    ]


def local_time(stored: object) -> datetime:
    return datetime.fromtimestamp(msgspec.convert(stored, _UnixTime), UTC).astimezone()
