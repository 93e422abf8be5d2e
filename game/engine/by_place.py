"""A value for each place at the table."""

from collections.abc import Iterator
from typing import Generic, TypeVar

from msgspec import Struct

from game.engine.enums import DEALER, Place

T = TypeVar("T")


class ByPlace(Struct, Generic[T], forbid_unknown_fields=True):
    seats: list[T]
    dealer: T

    def __getitem__(self, place: Place) -> T:
        return self.dealer if place is DEALER else self.seats[place]

    def __setitem__(self, place: Place, value: T) -> None:
        if place is DEALER:
            self.dealer = value
        else:
            self.seats[place] = value

    def __iter__(self) -> Iterator[T]:
        return iter((*self.seats, self.dealer))
