"""What every mode can do, and the game that calls on it at each step."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from msgspec import Struct

from game.engine import events
from game.engine.enums import Action
from game.engine.game import Game
from game.engine.state import State
from game.engine.view import View
from game.strategy.advice import Standard
from game.strategy.grade import Grade

TABLE_GAME = "table"  # The autosave of every game that is no run.


class News(Struct, frozen=True):
    """Something to announce that is no event of the round."""


class Mode(Struct, tag_field="kind", forbid_unknown_fields=True):
    """A mode's fields are saved with the game. Its hooks are called on a draft, and may refuse.

    Those that take the game can change its rules, give chips, end it and announce news.
    """

    autosave: ClassVar[str] = TABLE_GAME  # Only a game with the same one displaces it.
    standard: ClassVar[Standard | None] = None  # To grade by, whatever the player has chosen.
    crooked_dealer: ClassVar[bool] = False  # Whether its dealer sees the hole card, and may swap it.

    @property
    def parts(self) -> Sequence["Mode"]:
        """The modes whose hooks are called, in order: any that this one wraps, and then itself."""
        return (self,)

    @property
    def fixed_by(self) -> str | None:
        """The code that fixes all the cards, if one does. Only a person's first attempt at it is ranked."""
        return None

    @property
    def may_reopen(self) -> bool:
        """Whether the game, though over, can still be played on."""
        return False

    def set_up(self, game: Game) -> None:
        """The table is new, and nothing has been dealt."""

    def leave_code(self) -> None:
        """From here on, chance must tell nothing about the code that has fixed it so far."""

    def before_rematch(self) -> None:
        """The same game is about to be set up again."""

    def before_bets(self) -> None:
        """Someone is about to bet, clear the table or deal."""

    def before_deal(self, game: "ModeGame") -> None:
        """The table is clear and the bets are set."""

    def start_round(self, view: View) -> None:
        """The bets are on the felt."""

    def before_hint(self, game: "ModeGame") -> None:
        """A decision is about to have advice for the first time."""

    def before_game_master(self, *, looks_ahead: bool) -> None:
        """A game-master command is about to be obeyed. One that `looks_ahead` shows the next cards."""

    def excuses(self, view: View, action: Action) -> bool:
        """Whether this choice is right in the mode's own terms, so that it is no mistake on the records."""
        return False

    def hear_decision(self, game: "ModeGame", action: Action, grade: Grade) -> None:
        """A person has chosen an action, which is about to be taken."""

    def end_round(self, game: "ModeGame", view: View) -> None:
        """The round in `view` is settled."""

    def after_change(self, game: "ModeGame") -> None:
        """Any change to the game has come to rest."""

    def check(self, state: State) -> None:
        """Refuse fields that play at this table could not have reached."""


class OpenTable(Mode, tag="open"):
    """Play for as long as the chips last."""


class Move(Struct, frozen=True):
    """Something that a person does in a mode, other than a bet or a play."""

    def make(self, game: "ModeGame") -> None:
        """Refuse it, or carry it out."""
        raise NotImplementedError


class ModeGame(Game):
    """A game in a mode. People and the computer player both go through it, so both take the same steps."""

    def __init__(
        self, state: State, mode: Mode, listener: Callable[[events.Event | News], None] = lambda heard: None
    ) -> None:
        super().__init__(state, self._hear)
        self.mode = mode
        self._listener = listener
        self._settled: View | None = None

    def announce(self, news: News) -> None:
        self._listener(news)

    def bet(self, amount: int, seat: int | None = None) -> None:
        for part in self.mode.parts:
            part.before_bets()
        super().bet(amount, seat)

    def next_round(self) -> None:
        for part in self.mode.parts:
            part.before_bets()
        super().next_round()

    def deal(self) -> None:
        self.next_round()
        for part in self.mode.parts:
            part.before_deal(self)
        super().deal()

    def decide(self, action: Action, grade: Grade) -> None:
        """Take an action that was a person's real choice."""
        for part in self.mode.parts:
            part.hear_decision(self, action, grade)
        self.act(action)

    def give_hint(self) -> None:
        for part in self.mode.parts:
            part.before_hint(self)

    def admit_game_master(self, *, looks_ahead: bool) -> None:
        for part in self.mode.parts:
            part.before_game_master(looks_ahead=looks_ahead)

    def come_to_rest(self) -> None:
        """End each change with this. The mode acts only now, so that it never interrupts the engine."""
        settled, self._settled = self._settled, None
        for part in self.mode.parts:
            if settled:
                part.end_round(self, settled)
            part.after_change(self)

    def _hear(self, event: events.Event) -> None:
        self._listener(event)
        if isinstance(event, events.RoundStarted):
            for part in self.mode.parts:
                part.start_round(self.view())
        elif isinstance(event, events.RoundSettled):
            self._settled = self.view()
