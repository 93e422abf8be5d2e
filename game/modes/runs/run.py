"""A run: a mode that sets its own table, and has its own autosave, codes and board."""

from typing import ClassVar, NamedTuple

from game.engine.enums import Role
from game.engine.rules import Rules
from game.engine.view import View
from game.modes.mode import Mode
from game.strategy.roster import BotKind


class RunTable(NamedTuple):
    name: str  # As it is shown.
    rules: Rules
    role: Role = Role.PLAYER
    guests: tuple[BotKind, ...] = ()  # Of a human dealer.


class Run(Mode):
    """Its `autosave` also names it: as a folder, in the place of a table's id, and in `state`."""

    closes_charts: ClassVar[bool] = False  # While a hand is open.

    @property
    def table(self) -> RunTable:
        """As it is at this point of the run."""
        raise NotImplementedError

    @property
    def is_current(self) -> bool:
        """Whether its code is for this version of the content. If not, it is unranked."""
        return True

    @property
    def is_daily(self) -> bool:
        """Whether its code is today's, so that asking for it again goes on with an unfinished attempt."""
        return False

    def open_moves(self, view: View) -> tuple[str, ...]:
        """The commands of its own moves that `state` lists as legal, beside the engine's actions."""
        return ()

    def before_opening(self) -> None:
        """The run is about to be taken in hand, be it new or saved."""
