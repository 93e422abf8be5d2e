"""The moves between the rooms of a night. Offers, charms and doors are numbered from 1."""

from collections.abc import Callable, Iterable
from functools import partial

from game.engine.errors import Refused
from game.engine.game import Game
from game.i18n import tr
from game.modes.mode import News
from game.modes.night import bar
from game.modes.night.content import Ware
from game.modes.night.night import Night
from game.session.session import Session


class NightMoves:
    def __init__(self, session: Session) -> None:
        self._session = session

    def take(self, number: int) -> None:
        self._make(partial(bar.take, number=number))

    def pass_up(self) -> None:
        self._make(bar.pass_up)

    def sell(self, number: int) -> None:
        self._make(partial(bar.sell, number=number))

    def buy(self, ware: Ware) -> None:
        self._make(partial(bar.buy, ware=ware))

    def enter(self, number: int) -> None:
        self._make(partial(Night.enter, number=number))

    def _make(self, move: Callable[[Night, Game], Iterable[News]]) -> None:
        with self._session.change(undoable=True) as draft:
            if not isinstance(draft.save.mode, Night):
                raise Refused(tr("that belongs to a night; start one with night"))
            draft.announce(move(draft.save.mode, draft.game))
