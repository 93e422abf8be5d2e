"""Joins the parts of a running program: the store, the profiles, the records and the game in hand."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path

from game.engine.errors import Refused
from game.engine.view import View
from game.i18n import tr
from game.modes.night.codes import Code, today
from game.modes.night.content import content
from game.modes.night.night import Night
from game.modes.night.state import Origin
from game.progress import seating
from game.progress.count_along import CountAlong
from game.progress.drills import Drills
from game.progress.profiles import Profiles
from game.progress.recorder import Recorder
from game.progress.records import Records
from game.session.odds_jobs import OddsJobs
from game.session.saved_game import SavedGame
from game.session.session import Session
from game.session.setup import NIGHT, Setup
from game.session.updates import Replaced, Started, Updates
from game.storage import saves
from game.storage.names import NIGHT_PREFIX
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
        self.odds = OddsJobs(background, self.records.index_sets.at_hand)
        self.count_along = CountAlong()
        self.drills = Drills(self.store, self.profiles, self.records.index_sets, background=background)
        self.session: Session | None = None
        # Each of these holds a night under True, and a table game under False.
        self._last_played: dict[bool, SavedGame] = {}  # As they were when they left the hand.
        latest = self.store.slots.latest_autosave
        self._left_behind = self.store.submit(
            lambda: {night: latest(night) for night in (False, True)}
        ).result()

    @property
    def settings(self) -> Settings:
        return self.store.settings

    @property
    def view(self) -> View | None:
        return self.session.view if self.session else None

    @property
    def night(self) -> Night | None:
        """The game in hand, if it is a night."""
        return self.session.mode if self.session and isinstance(self.session.mode, Night) else None

    @property
    def latest(self) -> SlotInfo | None:
        """The game in hand, else the newest autosave. Check its `problem` before offering it."""
        if self.session:
            return self.latest_of(night=self.session.save.is_night)
        return max(filter(None, self._left_behind.values()), key=lambda slot: slot.saved_at, default=None)

    @property
    def table_in_force(self) -> Setup | None:
        """The table of the game in hand. A night's is its present room, with the charms' changes."""
        if night := self.night:
            return Setup(NIGHT, night.rules, name=tr(night.room.name))
        return self.session.setup if self.session else None

    @property
    def charts_are_closed(self) -> bool:
        """Whether the game being played, or the one that the last run left, is a night with a hand open."""
        latest = self.latest
        return latest is not None and latest.night is not None and latest.in_round

    def latest_of(self, *, night: bool) -> SlotInfo | None:
        """The latest night, or the latest table game, whether or not it is in hand."""
        if self.holds(night=night):
            save = saves.stamped(self.require_session().save)
        elif night in self._last_played:
            save = self._last_played[night]
        else:
            return self._left_behind[night]
        return SlotInfo.of(NIGHT_PREFIX + "autosave" if night else "autosave", save)

    def holds(self, *, night: bool) -> bool:
        """Whether the game in hand is of that kind."""
        return self.session is not None and self.session.save.is_night == night

    def read_latest(self, *, night: bool) -> Future[SavedGame]:
        """The game that `latest_of` describes, when it is not in hand, to be given to `resume`."""
        if night in self._last_played:
            # Its name on the disk depends on how many other copies are running.
            save = SavedGame.unpack(self._last_played[night].pack())
            save.just_settled = False
            return self.store.submit(lambda: save)
        slot = self._left_behind[night]
        if slot is None:
            raise Refused(tr("no saved game yet"))
        return self.read_save(slot.exact_name)

    def require_session(self) -> Session:
        if self.session is None:
            raise Refused(tr("no game is in progress; start one with new"))
        return self.session

    def start(self, setup: Setup) -> None:
        self.profiles.refresh()
        self._take(seating.new_game(self.profiles, setup), resumed=False)

    def start_night(self, code: Code, origin: Origin) -> None:
        """Today's daily code is the daily night, wherever it came from."""
        day = today()
        night = Night.begin(code, Origin.DAILY if code == Code.daily(day) else origin, day)
        self.profiles.refresh()
        self._take(seating.new_game(self.profiles, Setup(NIGHT, night.rules), night), resumed=False)

    def read_save(self, source: str | Path) -> Future[SavedGame]:
        """A save by its name or its file, to be given to `resume`."""
        self.profiles.refresh()
        return self._recorder.read(source)

    def goes_back(self, save: SavedGame) -> bool:
        """Whether resuming what `read_save` gave would leave a ranked game for an unranked branch of it."""
        return self._recorder.goes_back(save)

    def resume(self, save: SavedGame) -> None:
        if save.is_night:
            content()  # Damaged content is refused before anything has changed.
        seating.reseat(self.profiles, save)
        goes_back = self.goes_back(save)
        self._take(save, resumed=True)
        if goes_back:
            self.updates.notify(tr("going back starts an unranked branch"))
            self.updates.deliver()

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
        self.drills.close()
        self.records.close()
        self.store.close()

    def _take(self, save: SavedGame, *, resumed: bool) -> None:
        if self.session:
            self._last_played[self.session.save.is_night] = saves.stamped(self.session.save)
        old = self._last_played.pop(save.is_night, None)
        self.records.index_sets.prepare(save.state.rules)
        self.session = Session(
            save,
            self.odds,
            self.updates,
            self._recorder,
            lambda: self.settings.grade_by,
            lambda: self.settings.count_along,
        )
        self.updates.post(Started(self.session.view, save.setup.table, resumed, save.setup.name))
        self._recorder.replace(old, save)
        self.updates.deliver()
