"""Joins the parts of a running program: the store, the profiles, the records and the game in hand."""

from concurrent.futures import Future
from datetime import datetime
from functools import partial
from pathlib import Path

from msgspec import structs

from game.engine.errors import Refused
from game.engine.view import View
from game.i18n import tr
from game.progress import seating
from game.progress.profiles import Profiles
from game.progress.recorder import Recorder
from game.progress.records import Records
from game.session.odds_jobs import OddsJobs
from game.session.saved_game import SavedGame
from game.session.session import Session
from game.session.setup import Setup
from game.session.updates import Replaced, Started, Updates
from game.storage.settings import Settings
from game.storage.slots import SlotInfo
from game.storage.store import Store


class Host:
    """Used from one thread. With `background`, the disk and the odds have workers, and `poll` hears them."""

    def __init__(self, folder: Path, *, background: bool) -> None:
        self.updates = Updates()
        self.store = Store(folder, self.updates, background=background)
        self._recorder = Recorder(self.store, self.updates)
        self.profiles = Profiles(self.store)
        self.records = Records(self.store, background=background)
        self.odds = OddsJobs(background)
        self.session: Session | None = None
        self._left_behind = self.store.submit(self.store.slots.latest_autosave).result()

    @property
    def settings(self) -> Settings:
        return self.store.settings

    @property
    def view(self) -> View | None:
        return self.session.view if self.session else None

    @property
    def latest(self) -> SlotInfo | None:
        """The game in hand, else the newest autosave. Check its `problem` before offering it."""
        if self.session is None:
            return self._left_behind
        now = datetime.now().astimezone()
        return SlotInfo.of("autosave", structs.replace(self.session.save, saved_at=now))

    def require_session(self) -> Session:
        if self.session is None:
            raise Refused(tr("no game is in progress; start one with new"))
        return self.session

    def start(self, setup: Setup) -> None:
        self.profiles.refresh()
        self._take(seating.new_game(self.profiles, setup), resumed=False)

    def read_save(self, source: str | Path) -> Future[SavedGame]:
        """A save by its name or its file, to be given to `resume`."""
        self.profiles.refresh()
        return self._recorder.read(source)

    def resume(self, save: SavedGame) -> None:
        seating.reseat(self.profiles, save)
        self._take(save, resumed=True)

    def write_save(self, name: str) -> Future[str]:
        """Save the game in hand. Gives the name as stored."""
        return self.store.submit(partial(self.store.slots.write, name, self.require_session().save))

    def follow_profiles(self) -> None:
        """Give the people at the table the names and faces that their profiles have now."""
        if self.session:
            with self.session.change() as draft:
                seating.rename(self.profiles, draft.save)
                draft.updates.append(Replaced(draft.game.view(), "rename"))

    def poll(self) -> None:
        """Deliver what the workers have finished, and raise any unexpected error that they met."""
        self.store.poll()
        if self.session:
            self.session.poll()
        self.updates.deliver()

    def close(self) -> None:
        self.odds.close()
        self.records.close()
        self.store.close()

    def _take(self, save: SavedGame, *, resumed: bool) -> None:
        old = self.session.save if self.session else None
        self.session = Session(save, self.odds, self.updates, self._recorder)
        self.updates.post(Started(self.session.view, save.setup.table, resumed))
        self._recorder.replace(old, save)
        self.updates.deliver()
