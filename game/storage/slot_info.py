"""What a list shows of a saved game."""

from collections.abc import Iterable
from datetime import datetime

from msgspec import Struct

from game.engine.enums import IN_ROUND, Role
from game.modes.rehearsal.rehearsal import Rehearsal
from game.modes.runs.run import Run
from game.session.saved_game import AnyRun, SavedGame
from game.storage import names
from game.storage.names import TABLE_PREFIX, UNFINISHED_PREFIX, is_autosave, is_unfinished


class SlotInfo(Struct, frozen=True):
    """With a `problem` the slot cannot be loaded, and only its name, kind, time and order mean anything."""

    name: str
    kind: str  # The autosave that keeps such a game.
    saved_at: datetime  # In the local time zone.
    reserved: bool  # The game's own: it can be loaded, but not overwritten.
    order: int
    game: str = ""
    copy_of: str | None = None
    step: int = 0
    ranked: bool = False  # When it was saved.
    fixed_by: str | None = None
    player: int | None = None
    owners: tuple[int | None, ...] = ()  # The profiles at the table, and the one that opened the game.
    table: str = ""
    custom_name: str | None = None
    role: Role = Role.PLAYER
    round: int = 0
    chips: int = 0  # The human seats' chips together, or a human dealer's bank.
    in_round: bool = False
    over: bool = False
    people: int = 1  # How many humans the chips belong to.
    run: AnyRun | None = None
    is_rehearsal: bool = False
    problem: str | None = None

    @classmethod
    def of(cls, name: str, save: SavedGame) -> "SlotInfo":
        state = save.state
        seated = [seat.purse for seat in state.seats if not seat.bot and seat.spot == 1]
        purses = [state.dealer.bank] if state.dealer.name else seated
        return cls(
            name=name,
            kind=names.kind_in(name) or save.mode.autosave,
            saved_at=save.saved_at.astimezone(),
            reserved=names.is_reserved(name),
            order=save.order,
            game=save.id,
            copy_of=save.copy_of,
            step=save.step,
            ranked=not save.unranked,
            fixed_by=save.mode.fixed_by,
            player=save.player,
            owners=(*save.profiles, save.opened_by),
            table=save.setup.table,
            custom_name=save.setup.name,
            role=save.setup.role,
            round=state.round,
            chips=sum(purses),
            in_round=state.phase in IN_ROUND,
            over=save.is_over,
            people=len(purses),
            run=save.mode if isinstance(save.mode, Run) else None,
            is_rehearsal=isinstance(save.mode, Rehearsal),
        )

    @property
    def recency(self) -> tuple[int, datetime]:
        """A key that puts saves in the order of play. Those of earlier releases have only their time."""
        return self.order, self.saved_at

    @property
    def exact_name(self) -> str:
        """The name that loads this very game, where plain `autosave` might load a run."""
        is_shared = is_autosave(self.name) and not names.kind_in(self.name)
        return TABLE_PREFIX + self.name if is_shared else self.name

    @property
    def can_be_deleted(self) -> bool:
        return not self.reserved or is_unfinished(self.name)

    @property
    def may_go_on(self) -> bool:
        """A run that is over may yet have an encore."""
        return not self.over or bool(self.run and self.run.may_reopen)

    @property
    def is_under_way(self) -> bool:
        """Whether it has play in it, and more to come."""
        return self.round > 0 and self.may_go_on

    def belongs_to(self, profile: int | None) -> bool:
        """With no profile, or no telling whose game it is, it is anybody's."""
        return profile is None or self.problem is not None or profile in self.owners


def short_names(slots: Iterable[SlotInfo]) -> dict[str, str]:
    """What to type for each unfinished game that is kept, by the name of its file."""
    kept = newest_first(slot for slot in slots if is_unfinished(slot.name))
    return {slot.name: f"{UNFINISHED_PREFIX}{number}" for number, slot in enumerate(kept, 1)}


def newest_first(slots: Iterable[SlotInfo]) -> list[SlotInfo]:
    return sorted(slots, key=lambda slot: slot.recency, reverse=True)
