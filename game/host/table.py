"""The game in hand, and how it changes."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from game.engine.errors import Refused
from game.engine.events import Event
from game.engine.game import Game
from game.engine.rules import SHIFT_ROUNDS
from game.engine.view import View
from game.host import scoring, seating
from game.host.courier import Courier
from game.host.keeper import Keeper
from game.host.people import People
from game.host.summary import summarise
from game.host.thinker import Thinker
from game.host.updates import Beat, Notice, Replaced, ShiftEnded, Update, Why
from game.storage.saves import SavedGame

UNDO_LIMIT = 1000


class Draft:
    """A copy of the game to make one change on. If the change fails the copy is simply dropped."""

    def __init__(self, packed: bytes) -> None:
        self.save = SavedGame.unpack(packed)
        self.save.just_settled = False
        self.game = Game(self.save.state, self._hear)
        self.updates: list[Update] = []

    def _hear(self, event: Event) -> None:
        view = self.game.view()
        scoring.note_event(self.save, event, view)
        self.updates.append(Beat(event, view))


class Table:
    """A `save` is never changed once it is in hand, so the workers can read it without a lock."""

    def __init__(self, keeper: Keeper, people: People, thinker: Thinker, courier: Courier) -> None:
        self.save: SavedGame | None = None
        self.view: View | None = None
        self._keeper = keeper
        self._people = people
        self._thinker = thinker
        self._courier = courier
        self._past: deque[bytes] = deque(maxlen=UNDO_LIMIT)

    def require(self) -> SavedGame:
        if self.save is None:
            raise Refused("no game is in progress; start one with new")
        return self.save

    def require_view(self) -> View:
        self.require()
        assert self.view
        return self.view

    def replace(self, save: SavedGame, why: Why) -> None:
        old = self.save
        self._past.clear()
        self._thinker.warm_up()
        self._courier.post(Replaced(self._take(save), why))
        self._keeper.replace(old, save)
        self._courier.deliver()

    @contextmanager
    def change(self, *, undoable: bool = False) -> Iterator[Draft]:
        packed = self.require().pack()
        draft = Draft(packed)
        yield draft
        if undoable:
            self._past.append(packed)
        self._commit(draft)

    @contextmanager
    def master_change(self) -> Iterator[Game]:
        with self.change(undoable=True) as draft:
            yield draft.game
            self._unrank(draft)
            draft.updates.append(Replaced(draft.game.view(), "master"))

    def unrank(self) -> None:
        with self.change() as draft:
            self._unrank(draft)

    def undo(self) -> None:
        self.require()
        if not self._past:
            raise Refused("there is nothing to undo")
        draft = Draft(self._past.pop())
        self._unrank(draft)
        seating.rename(self._people, draft.save)
        draft.updates.append(Replaced(draft.game.view(), "undo"))
        self._commit(draft)

    def follow_profiles(self) -> None:
        """Show the names and faces that the profiles have now."""
        with self.change() as draft:
            seating.rename(self._people, draft.save)
            draft.updates.append(Replaced(draft.game.view(), "rename"))

    def _unrank(self, draft: Draft) -> None:
        save = self.require()
        draft.save.unranked = save.unranked or seating.GAME_MASTER
        if not save.unranked:
            self._keeper.unrank(save, seating.GAME_MASTER)
            draft.updates.append(Notice(f"this game is now unranked: {seating.GAME_MASTER}"))

    def _commit(self, draft: Draft) -> None:
        save = draft.save
        self._take(save)
        for update in draft.updates:
            self._courier.post(update)
        self._keeper.keep(save)
        if save.just_settled and save.state.dealer.name and save.state.round % SHIFT_ROUNDS == 0:
            faces = seating.faces(self._people, save)
            self._keeper.read_later(
                lambda db: ShiftEnded(summarise(db, save, faces, shift=True)), self._courier.post
            )
        self._courier.deliver()

    def _take(self, save: SavedGame) -> View:
        view = Game(save.state).view()
        # A hint changes the save and not the table, and the advice for it is already worked out.
        if not (view.human_to_act and view == self.view):
            self._thinker.consider(save.state, view)
        self.save, self.view = save, view
        return view
