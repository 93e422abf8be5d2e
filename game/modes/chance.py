"""Shuffling and picking by `Random.random` alone, the one method that Python keeps between versions."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


def shuffled(items: Sequence[T], random: Random) -> list[T]:
    return sorted(items, key=lambda _: random.random())


def pick(items: Sequence[T], random: Random) -> T:
    return items[int(random.random() * len(items))]
