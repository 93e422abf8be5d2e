"""Keeps the slow sprites painted, one a frame, so that none drops a frame when it is needed."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, cycle

from pygame import Surface

from game.engine.cards import Card
from game.ui.draw.art import cards
from game.ui.draw.viewport import Viewport
from game.ui.felt import celebration


class SpriteWarmer:
    def __init__(self) -> None:
        ornate = [partial(_paint_card, card) for card in cards.ORNATE]
        self._painters: Iterator[Callable[[Viewport], Surface]] = cycle(chain(ornate, celebration.painters()))

    def paint_next(self, viewport: Viewport) -> None:
        next(self._painters)(viewport)


def _paint_card(card: Card, viewport: Viewport) -> Surface:
    return cards.flat(viewport, card, cards.MASTER)
