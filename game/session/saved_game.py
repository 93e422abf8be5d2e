"""All that there is to know about one game. Its fields are those of a save."""

import os
from datetime import UTC, datetime
from enum import StrEnum, auto
from typing import Annotated, TypeAlias, get_args

from msgspec import Meta, Struct, msgpack, structs

from game.engine.by_place import ByPlace
from game.engine.enums import Phase, Role
from game.engine.game import Game
from game.engine.rules import is_preset
from game.engine.state import State
from game.engine.view import View
from game.modes.hustle.hustle import Hustle
from game.modes.match import Match
from game.modes.mode import ModeGame, OpenTable
from game.modes.night.night import Night
from game.modes.rehearsal.rehearsal import Rehearsal
from game.modes.runs.run import Run
from game.modes.shift import Shift
from game.modes.tally import Tallies, fresh_tallies
from game.session.round_log import Step, Unseen
from game.session.setup import Setup

LAST_STEP = 10**15

AnyRun: TypeAlias = Night | Hustle
AnyMode: TypeAlias = OpenTable | Shift | Match | Rehearsal | AnyRun
RUNS: tuple[str, ...] = tuple(mode.autosave for mode in get_args(AnyMode) if issubclass(mode, Run))


class Unranked(StrEnum):
    """Why a game does not count."""

    CHOSEN_SEED = auto()
    CLOSED = auto()  # A first attempt whose code was played again. What it had scored stays on the boards.
    CUSTOM_RULES = auto()
    GAME_MASTER = auto()
    NO_PROFILE = auto()  # An attempt at a code, whose player has been deleted.
    OTHER_COPY = auto()  # Of the program was playing the game when this one opened it.
    OTHER_VERSION = auto()  # Of a run's content.
    REHEARSAL = auto()  # It is played with the bankroll of a plan.
    REPEAT = auto()  # Not its player's first attempt at its code.
    WENT_BACK = auto()  # To a save from before the furthest step that its game had reached.


class SavedGame(Struct, kw_only=True):
    id: Annotated[str, Meta(pattern=r"^[0-9a-f]{16}\Z")]
    saved_at: Annotated[datetime, Meta(tz=True)]
    order: Annotated[int, Meta(ge=0)] = 0  # Higher in a later save, even if the clock has gone back.
    opened_by: int | None = None  # The profile that was current when the game was started or loaded.
    copy_of: str | None = None  # The ranked game that another copy was playing when this one was opened.
    setup: Setup
    mode: AnyMode
    unranked: Unranked | None = None
    profiles: ByPlace[int | None]
    state: State
    totals: Tallies
    step: Annotated[int, Meta(ge=0, le=LAST_STEP)] = 0  # Counts the changes that show or decide something.
    steps: list[Step] = []  # Of the round on the table.
    unseen_at_bet: Unseen | None = None  # Of that round, at a shoe.
    hinted: bool = False  # The present decision has had advice.
    just_settled: bool = False  # The step that made this save settled a round, which the records may lack.

    @classmethod
    def new(cls, setup: Setup, state: State, mode: AnyMode | None = None) -> "SavedGame":
        """A game that counts for no profile yet. Without a mode, it gets its setup's."""
        if mode:
            mode.set_up(Game(state))
        if setup.rising and setup.rounds:
            state.rising_over = setup.rounds
        view = Game(state).view()
        save = cls(
            id=_new_id(),
            saved_at=datetime.now(UTC),
            setup=setup,
            mode=mode or _mode_for(setup, view),
            profiles=ByPlace([None] * len(state.seats), None),
            state=state,
            totals=fresh_tallies(view),
        )
        save.unranked = save.evident_unranking()
        return save

    def evident_unranking(self) -> Unranked | None:
        """Why the game cannot be ranked, going by its setup and state alone."""
        state = self.state
        if isinstance(self.mode, Rehearsal):
            return Unranked.REHEARSAL
        if state.promised_blackjack or state.shoe.stacked:
            return Unranked.GAME_MASTER
        if isinstance(self.mode, Run):
            return None if self.mode.is_current else Unranked.OTHER_VERSION
        if not is_preset(self.setup.table, state.rules):
            return Unranked.CUSTOM_RULES
        if state.gifted:
            return Unranked.GAME_MASTER
        return None if self.setup.seed is None else Unranked.CHOSEN_SEED

    @property
    def shift(self) -> Shift | None:
        """The dealer's shift, in a match or out of one."""
        mode = self.mode.play if isinstance(self.mode, Match) else self.mode
        return mode if isinstance(mode, Shift) else None

    @property
    def player(self) -> int | None:
        """The profile that a game for one counts for: a human dealer's, or else the first seat's."""
        return self.profiles.dealer if self.state.dealer.name else self.profiles[0]

    @property
    def is_over(self) -> bool:
        return self.state.phase is Phase.OVER

    @property
    def is_under_way(self) -> bool:
        """Whether it has play in it, and more to come."""
        return self.state.round > 0 and (self.mode.may_reopen or not self.is_over)

    def branch(self, reason: Unranked = Unranked.WENT_BACK) -> None:
        """Become an unranked game of its own, so that the game that this was a moment of stands."""
        self.id, self.unranked = _new_id(), self.unranked or reason
        # The decisions so far are on that game's record, and must not count twice.
        self.steps = [structs.replace(step, grade=None) for step in self.steps]

    def change_cards(self, seed: int) -> None:
        """Go on with other cards, so that nothing which is seen here tells of the game's other saves."""
        self.mode.leave_code()
        game = ModeGame(self.state, self.mode)
        game.remix_unseen(seed)
        game.come_to_rest()

    def pack(self) -> bytes:
        return msgpack.encode(self)

    @staticmethod
    def unpack(packed: bytes) -> "SavedGame":
        return msgpack.decode(packed, type=SavedGame)

    def is_same_moment(self, other: "SavedGame") -> bool:
        return (self.id, self.state, self.mode) == (other.id, other.state, other.mode)


def _mode_for(setup: Setup, view: View) -> AnyMode:
    play = Shift(fresh_tallies(view)) if setup.role is Role.DEALER else OpenTable()
    return play if setup.rounds is None else Match(setup.rounds, play)


def _new_id() -> str:
    return os.urandom(8).hex()
