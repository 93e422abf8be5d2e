"""The card up a run's sleeve. The engine swaps it, and the run keeps the card that is given up."""

from typing import Annotated

from msgspec import Meta

from game.engine.cards import Card
from game.engine.enums import IN_ROUND
from game.engine.errors import Refused, check_card
from game.i18n import tr
from game.modes.mode import ModeGame, Move
from game.modes.runs.run import Run

AnyCard = Annotated[Card, Meta(pattern=r"^([2-9AJQK]|10)[shdc]\Z")]


class SleevedRun(Run):
    def put_up_sleeve(self, card: Card) -> None:
        raise NotImplementedError


class PutUpSleeve(Move, frozen=True):
    """The game master's."""

    card: Card

    def make(self, game: ModeGame) -> None:
        if not isinstance(game.mode, SleevedRun):
            raise Refused(tr("only a night or a hustle has a sleeve"))
        if game.state.phase in IN_ROUND:
            raise Refused(tr("a round is in play"))
        check_card(self.card)
        game.mode.put_up_sleeve(self.card)
