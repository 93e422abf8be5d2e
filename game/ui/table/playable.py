"""Every call that a table's scene makes on its game."""

from typing import Protocol

from game.engine.enums import Action
from game.engine.view import View
from game.strategy.advice import Advice


class Playable(Protocol):
    @property
    def view(self) -> View | None:
        """Read once, as the scene opens. After that the scene follows the updates."""

    @property
    def move_pending(self) -> bool: ...

    @property
    def ranked(self) -> bool: ...

    def bet(self, amount: int, seat: int | None = None) -> None: ...

    def deal(self, *, wait: bool = True) -> None: ...

    def act(self, action: Action, *, wait: bool = True) -> None: ...

    def next_round(self) -> None: ...

    def step(self) -> bool: ...

    def advice(self) -> Advice | None: ...

    def hint(self) -> Advice: ...

    def face(self, seat: int) -> int: ...

    def streak(self, seat: int) -> int: ...
