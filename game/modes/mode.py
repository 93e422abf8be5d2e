"""What every mode can do, and the mode that does nothing."""

from collections.abc import Iterable

from msgspec import Struct

from game.engine.enums import Action
from game.engine.game import Game
from game.engine.state import State
from game.engine.view import View
from game.strategy.grade import Grade


class News(Struct, frozen=True):
    """Something to announce that is no event of the round."""


class Mode(Struct, tag_field="kind", forbid_unknown_fields=True):
    """A mode's fields are saved with the game. Its methods are called on a draft, and may refuse.

    Those that take the game can change its rules, give chips or end it. They yield news as they go.
    """

    @property
    def fixed_by(self) -> str | None:
        """The code that fixes all the cards, if one does. Only a person's first attempt at it is ranked."""
        return None

    def leave_code(self) -> None:
        """From here on, chance must tell nothing about the code that has fixed it so far."""

    def before_bets(self) -> None:
        """Someone is about to bet, clear the table or deal."""

    def before_deal(self, game: Game) -> None:
        """The table is clear and the bets are set."""

    def start_round(self, view: View) -> None:
        """The bets are on the felt."""

    def before_hint(self) -> Iterable[News]:
        """A decision is about to have advice for the first time."""
        return ()

    def before_game_master(self, *, looks_ahead: bool) -> None:
        """A game-master command is about to be obeyed. One that `looks_ahead` shows the next cards."""

    def hear_decision(self, view: View, action: Action, grade: Grade) -> Iterable[News]:
        """A person has made the choice that is open in `view`."""
        return ()

    def end_round(self, game: Game, view: View) -> Iterable[News]:
        """The round in `view` is settled."""
        return ()

    def steer(self, game: Game) -> Iterable[News]:
        """Any change to the game has come to rest."""
        return ()

    def check(self, state: State) -> None:
        """Refuse fields that play at this table could not have reached."""


class OpenTable(Mode, tag="open"):
    """Play for as long as the chips last."""
