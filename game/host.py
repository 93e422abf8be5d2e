"""Joins the parts of a running program: the store, the profiles, the records and the game in hand."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import TypeVar

from msgspec import structs

from game.engine.errors import Refused
from game.engine.view import View
from game.i18n import tr
from game.modes.rehearsal.rehearsal import Rehearsal
from game.modes.runs.run import Run
from game.progress import seating
from game.progress.counting import Counting
from game.progress.drills import Drills
from game.progress.forecasts import Forecasts
from game.progress.plans import Plans, table_of
from game.progress.profiles import Profiles
from game.progress.recorder import Recorder
from game.progress.records import Records
from game.progress.referee import Opening, Referee
from game.progress.rehearsals import Rehearsals
from game.session.odds_jobs import Indices, OddsJobs
from game.session.saved_game import AnyRun, SavedGame, Unranked
from game.session.session import Session
from game.session.setup import Setup
from game.session.updates import Notice, Replaced, Started, Updates
from game.storage import saves
from game.storage.names import prefix_of
from game.storage.settings import Settings
from game.storage.slot_info import SlotInfo
from game.storage.store import Store
from game.strategy.systems import System

M = TypeVar("M")


class Host:
    """Used from one thread. With `background`, the disk and the odds have workers, and `poll` hears them."""

    def __init__(self, folder: Path, *, background: bool) -> None:
        self.updates = Updates()
        self.store = Store(folder, self.updates, background=background)
        self._referee = Referee(self.store, self.updates)
        self._recorder = Recorder(self.store, self._referee, self.updates)
        self.profiles = Profiles(self.store)
        self.records = Records(self.store, background=background)
        self.counting = Counting(self.store, self.profiles, self.records.index_sets)
        self.odds = OddsJobs(background, self._indices_at)
        self.plans = Plans(self.store, self.profiles, self.counting)
        self.drills = Drills(self.store, self.profiles, self.counting, self.plans, background=background)
        self.rehearsals = Rehearsals(self.profiles, self.plans, self.counting, self.drills)
        self.forecasts = Forecasts(self.counting)
        self.session: Session | None = None
        self._last_played: dict[str, SavedGame] = {}  # As they were when they left the hand, by kind.
        self._left_behind = self.store.submit(self.store.slots.latest_autosaves).result()
        self.store.write(self.store.database.check)

    @property
    def settings(self) -> Settings:
        return self.store.settings

    @property
    def current_profile(self) -> int | None:
        return self.profiles.current.id if self.profiles.current else None

    @property
    def view(self) -> View | None:
        return self.session.view if self.session else None

    def playing(self, kind: type[M]) -> M | None:
        """The mode of the game in hand, if it is of that class."""
        return self.session.mode if self.session and isinstance(self.session.mode, kind) else None

    @property
    def latest(self) -> SlotInfo | None:
        """The game in hand, else the newest autosave. Check its `problem` before offering it."""
        if self.session:
            return self.latest_of(self.session.mode.autosave)
        return next(iter(self._left_behind), None)

    @property
    def table_in_force(self) -> Setup | None:
        """The table of the game in hand. A run's changes as it goes, and a rehearsal's is its plan's."""
        if run := self.playing(Run):
            return structs.replace(Setup.of_run(run), name=run.table.name)
        if rehearsal := self.playing(Rehearsal):
            return table_of(rehearsal.plan)
        return self.session.setup if self.session else None

    @property
    def charts_are_closed(self) -> bool:
        """Whether the game being played, or else the last one, has an open hand that closes them."""
        latest = self.latest
        return bool(latest and latest.run and latest.run.closes_charts and latest.in_round)

    def system_at(self, view: View) -> System:
        """The system that the game in hand is counted by at that moment."""
        if rehearsal := self.playing(Rehearsal):
            return rehearsal.plan.system
        return self.counting.system_of(self._counter_at(view))

    def latest_of(self, kind: str) -> SlotInfo | None:
        """The latest game with that autosave, whoever played it and whether or not it is in hand."""
        if self.holds(kind):
            save = saves.stamped(self.require_session().save)
        elif kind in self._last_played:
            save = self._last_played[kind]
        else:
            return next((slot for slot in self._left_behind if slot.kind == kind), None)
        return SlotInfo.of(prefix_of(kind) + "autosave", save)

    def holds(self, kind: str) -> bool:
        return self.session is not None and self.session.mode.autosave == kind

    def find_latest_games(self) -> Future[list[SlotInfo]]:
        """What Continue offers: the current profile's last game of each kind, newest first."""
        games = [*([self.session.save] if self.session else []), *reversed(self._last_played.values())]
        own = [SlotInfo.of("autosave", game) for game in games]
        return self.store.submit(partial(self.store.slots.latest_games, self.current_profile, own))

    def require_session(self) -> Session:
        if self.session is None:
            raise Refused(tr("no game is in progress; start one with new"))
        return self.session

    def start(self, setup: Setup) -> None:
        self.profiles.refresh()
        self.resume(Opening(seating.new_game(self.profiles, setup), is_new=True))

    def start_rehearsal(self, rehearsal: Rehearsal, seed: int | None = None) -> None:
        """Take in hand what `rehearsals.prepare` gave."""
        self.profiles.refresh()
        self.resume(self.rehearsals.opening(rehearsal, seed))

    def start_run(self, run: AnyRun) -> None:
        """Start at once. For a code that may have been played before, `prepare_run` tells the cost."""
        self.resume(Opening(self._new_run(run), is_new=True))

    # Each of these three gives a game that is ready for `resume`.

    def prepare_run(self, run: AnyRun) -> Future[Opening]:
        """A new run, or the current profile's unfinished one if the code is today's daily."""
        save, is_daily = self._new_run(run), run.is_daily

        def prepare() -> Opening:
            unfinished = self._referee.unfinished_attempt(save) if is_daily else None
            return self._read(unfinished.exact_name) if unfinished else self._referee.judge_new(save)

        return self.store.submit(prepare)

    def read_save(self, source: str | Path) -> Future[Opening]:
        """A save by its name or its file."""
        self.profiles.refresh()
        return self.store.submit(partial(self._read, source))

    def read_game(self, game: str) -> Future[Opening]:
        """The furthest save of the game with that id."""

        def read() -> Opening:
            slot = self.store.slots.furthest(game)
            if slot is None:
                raise Refused(tr("that game is no longer saved"))
            return self._read(slot.exact_name)

        self.profiles.refresh()
        return self.store.submit(read)

    def resume(self, opening: Opening) -> None:
        """Take a game in hand, be it new or saved."""
        save = opening.save
        if isinstance(save.mode, Run):
            save.mode.before_opening()
        if not opening.is_new:
            seating.reseat(self.profiles, save)
        save.opened_by = self.current_profile
        self.rehearsals.follow(self.session)  # Its shoe may have ended since the last poll.
        if self.session:
            self._last_played[self.session.mode.autosave] = saves.stamped(self.session.save)
        old = self._last_played.pop(save.mode.autosave, None)
        self.counting.refresh()
        self.session = Session(save, self.odds, self.updates, self._recorder, lambda: self.settings.grade_by)
        self.rehearsals.follow(self.session)
        self.updates.post(Started(self.session.view, save.setup.table, not opening.is_new, save.setup.name))
        if opening.goes_back_in:
            self.updates.notify(tr("going back starts an unranked branch"))
        elif opening.is_played_elsewhere:
            self.updates.notify(_played_elsewhere(save))
        self._recorder.replace(old, opening)
        self._check_attempt()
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

    def work_ahead(self) -> None:
        """Have the workers start on the odds and the index plays that the next decision will want."""
        if self.session:
            self.session.work_ahead()
            save = self.session.save
            for profile in () if isinstance(save.mode, Rehearsal) else _seated(save):
                self.counting.cached(save.state.rules, profile)

    def poll(self) -> None:
        """Deliver what the workers have finished, and raise any unexpected error that they met."""
        self.store.poll()
        self._check_attempt()
        if self.session:
            self.session.poll()
        self.rehearsals.follow(self.session)
        self.updates.deliver()

    def close(self) -> None:
        self.rehearsals.follow(self.session)
        self.odds.close()
        self.drills.close()
        self.forecasts.close()
        self.records.close()
        self.store.close()

    def _counter_at(self, view: View) -> int:
        """The profile of whoever must decide, else the current one if seated, else the first seated."""
        current = self.profiles.current_id
        if self.session is None:
            return current
        save = self.session.save
        decider = save.profiles[view.decider] if view.human_to_act and view.decider is not None else None
        if decider is not None:
            return decider
        seated = _seated(save)
        return current if current in seated or not seated else seated[0]

    def _indices_at(self, view: View) -> Indices:
        if rehearsal := self.playing(Rehearsal):
            return rehearsal.plan.system, rehearsal.indices
        return self.system_at(view), self.counting.cached(view.rules, self._counter_at(view))

    def _new_run(self, run: AnyRun) -> SavedGame:
        self.profiles.refresh()
        return seating.new_game(self.profiles, Setup.of_run(run), run)

    def _read(self, source: str | Path) -> Opening:
        """A job on the disk's thread."""
        if isinstance(source, Path):
            return self._referee.judge(saves.read(source))
        save, recovered = self.store.slots.read(source)
        return self._referee.judge(save, recovered=recovered)

    def _check_attempt(self) -> None:
        """Unrank the game in hand if it is an attempt at a code that can no longer reach a board."""
        session = self.session
        if session is None or session.unranked or not session.mode.fixed_by:
            return
        player = session.save.player
        if player is None or self.profiles.was_deleted(player):
            reason = Unranked.NO_PROFILE
            words = tr("this game is now unranked: its player's profile was deleted")
        elif found := self._referee.why_unranked(session.save.id):
            reason, words = found, tr("this game is now unranked: its code was played in another game")
        else:
            return
        with session.change() as draft:
            draft.save.unranked = reason
            draft.updates.append(Notice(words))


def _seated(save: SavedGame) -> list[int]:
    return [profile for profile in save.profiles if profile is not None]


def _played_elsewhere(save: SavedGame) -> str:
    if save.unranked is Unranked.OTHER_COPY:
        return tr("another copy is playing this game, so here it goes on unranked, with other cards")
    return tr("another copy is playing this game, so here it goes on as a game of its own")
