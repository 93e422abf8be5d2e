"""What every mode can do, and the mode that does nothing."""

from collections.abc import Sequence

from msgspec import Struct

from game.engine.enums import Place
from game.engine.game import Game
from game.engine.state import State
from game.engine.view import View
from game.strategy.grade import Grade


class News(Struct, frozen=True):
    """Something to announce that is no event of the round. It reaches listeners after the round's beats."""


class Mode(Struct, tag_field="kind", forbid_unknown_fields=True):
    """A mode's fields are saved with the game. Its methods are called on a draft, and may refuse."""

    def start_round(self, view: View) -> None:
        """The bets are on the felt."""

    def hear_decision(self, place: Place, grade: Grade) -> None:
        """A person has made a choice."""

    def end_round(self, game: Game, view: View) -> Sequence[News]:
        """The round in `view` is settled. Through `game` the mode can change the rules or end the game."""
        return ()

    def check(self, state: State) -> None:
        """Refuse fields that play at this table could not have reached."""


class OpenTable(Mode, tag="open"):
    """Play for as long as the chips last."""
