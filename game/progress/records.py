"""Reading the records. Every answer is a future, and takes in all that was played before it was asked for."""

from collections.abc import Callable, Container, Iterator
from concurrent.futures import Future
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path

from game.engine.enums import Place
from game.engine.errors import Refused
from game.engine.rules import Rules
from game.i18n import tr
from game.modes.night.codes import Code
from game.modes.night.content import Tier
from game.modes.night.state import NightState
from game.modes.runs.codes import Origin, today
from game.modes.shift import SHIFT_ROUNDS
from game.progress.achievements import GOALS, UNLOCKED_BY, Achievement, CardBack
from game.progress.hustle_records import HustleRecords
from game.progress.index_cache import IndexSets
from game.progress.night_ranks import NightResult, bots_on, marks_code, ranked, rival_night
from game.progress.unlocks import Unlocks
from game.session.session import Session
from game.storage.records import (
    achievements,
    boards,
    drills,
    history,
    marks,
    night_boards,
    nights,
    statistics,
)
from game.storage.records.boards import Board, Climb, PersonalBest, Row
from game.storage.records.export import write_csv
from game.storage.records.history import PastRound
from game.storage.records.marks import BotMark
from game.storage.records.night_boards import NightRow, NightStanding, TierBoard
from game.storage.records.profiles import Profile
from game.storage.records.statistics import Statistics
from game.storage.store import Store
from game.strategy import solver
from game.strategy.advice import Situation, Standard
from game.strategy.roster import BotKind
from game.workers import Progress, make_worker

# Larger batches live long enough to set off full garbage collections, which stall the frames.
_EXPORT_BATCH = 50


class Records:
    """`profile` is a profile's id. Long jobs have a worker of their own, so that saving goes on meanwhile."""

    def __init__(self, store: Store, *, background: bool) -> None:
        self._store = store
        self._long_jobs = make_worker("records", background)
        # The oracle's night takes far longer than the other bots', which must not queue behind it.
        self._bots, self._oracle = make_worker("bots", background), make_worker("oracle", background)
        self.index_sets = IndexSets(store, background=background)
        self.hustles = HustleRecords(store, background=background)

    def board(self, board: Board, table: str | None = None) -> Future[list[Row]]:
        """Best first, for the preset of that id or for all tables."""
        return self._store.read_records(partial(boards.rows, board=board, table=table))

    def climbs(self, session: Session, *, shift: bool = False) -> Future[list[Climb]]:
        """Who has risen on a board by this game, or by its latest whole shift."""
        save = session.save
        number = save.state.round // SHIFT_ROUNDS if shift else None
        return self._store.read_records(lambda db: boards.climbs(db, save.id, list(save.profiles), number))

    def personal_bests(self, session: Session) -> Future[dict[Place, PersonalBest]]:
        """Of each person at that table who has one."""
        save = session.save
        profiles = {place: save.profiles[place] for place in save.state.names}
        return self._store.read_records(partial(boards.personal_bests, game=save.id, profiles=profiles))

    def night_board(self, tier: Tier, rung: int = 0) -> Future[list[NightRow]]:
        """The best nights on fresh codes, with the bots' marks."""
        return self._long_jobs.submit(self._night_board, TierBoard(tier, rung))

    def code_board(self, code: Code) -> Future[list[NightRow]]:
        """Each profile's first attempt at a code, with the bots' nights on it."""
        return self._long_jobs.submit(self._night_board, code)

    def people_on(self, board: TierBoard | Code) -> Future[list[NightRow]]:
        """A night board without its bots, which is ready at once. `ranked` joins the two."""
        return self._store.read_records(partial(night_boards.of_board, board=board))

    def bot_on(self, board: TierBoard | Code, kind: BotKind) -> Future[BotMark]:
        worker = self._oracle if kind is BotKind.ORACLE else self._bots
        return worker.submit(self._mark, board, kind)

    def night_result(self, session: Session) -> Future[NightResult]:
        """What the night in that session means for the records, as it stands."""
        assert isinstance(session.mode, NightState)
        return self._long_jobs.submit(
            self._night_result, session.save.id, session.save.profiles[0], session.mode
        )

    def unlocks(self, profile: int | None) -> Future[Unlocks]:
        return self._store.read_records(
            lambda db: Unlocks(achievements.counts(db, profile, GOALS), night_boards.open_rungs(db, profile))
        )

    def night_standing(self, profile: int) -> Future[NightStanding]:
        return self._store.read_records(partial(night_boards.standing, profile=profile, today=today()))

    def latest_nights(self, profile: int | None = None) -> Future[list[NightRow]]:
        """One profile's, or everybody's, newest first."""
        return self._store.read_records(partial(night_boards.latest, profile=profile))

    def has_finished_a_night(self, profile: int) -> Future[bool]:
        """Until then, the window points out one thing at a time."""
        had_unranked = _unranked_night(profile) in self._store.settings.tips_seen
        return self._store.read_records(lambda db: had_unranked or nights.has_finished(db, profile))

    def note_unranked_night(self, profile: int) -> None:
        """It leaves no record, so it is kept with the lessons that have been learnt."""
        seen = self._store.settings.tips_seen
        if _unranked_night(profile) not in seen:
            self._store.change_settings(tips_seen=(*seen, _unranked_night(profile)))

    def charms_met(self, profile: int) -> Future[dict[str, int]]:
        """Each charm that has been offered, with the number of nights on which it was held."""
        return self._store.read_records(partial(nights.charms_met, profile=profile))

    def statistics(self, profile: int) -> Future[Statistics]:
        return self._long_jobs.submit(self._statistics, profile, self._store.settings.grade_by)

    def mastery(self, profile: int, rules: Rules) -> Future[dict[Situation, float]]:
        """How well each cell of the chart that has been drilled is known, from 0 to 1."""
        return self._store.read_records(partial(drills.mastery, profile=profile, rules=rules))

    def history_length(self, profile: int) -> Future[int]:
        return self._store.read_records(partial(history.length, profile=profile))

    def history(self, profile: int, start: int = 0, count: int = 50) -> Future[list[PastRound]]:
        """A page of rounds, newest first, after skipping `start` of them."""
        return self._store.read_records(partial(self._page_of(profile), start=start, count=count))

    def past_round(self, profile: int, id: int) -> Future[list[PastRound]]:
        """The round of that id, or the one before if it has been withdrawn."""
        return self._store.read_records(partial(self._page_of(profile), start=0, count=1, before=id + 1))

    def achievements(self, profile: int) -> Future[dict[str, datetime]]:
        """When each that has been earned was earned."""
        return self._store.read_records(partial(achievements.earned, profile=profile))

    def achievement_counts(self, profile: int) -> Future[dict[Achievement, int]]:
        """The best count so far towards each goal. Only one that has been earned is full."""
        return self._store.read_records(partial(achievements.counts, profile=profile, goals=GOALS))

    def card_backs(self) -> Future[list[CardBack]]:
        """Those that can be chosen. The settings are shared, so what one profile unlocks serves all."""
        return self._store.read_records(lambda db: _open_backs(achievements.earned_by_anyone(db)))

    def export_history(self, profile: Profile, progress: Progress) -> Future[Path]:
        """Write a new CSV file in the saves folder, newest round first."""
        rounds = self._every_round(profile.id, progress)
        return self._long_jobs.submit(write_csv, self._store.folder, profile.name, rounds)

    def close(self) -> None:
        """Finish an export that is under way."""
        self.index_sets.close()
        self.hustles.close()
        for worker in (self._bots, self._oracle):
            worker.shutdown(wait=False, cancel_futures=True)
        self._long_jobs.shutdown(cancel_futures=True)

    def _night_board(self, board: TierBoard | Code) -> list[NightRow]:
        bots = {kind: self._mark(board, kind) for kind in bots_on(board)}
        return ranked(board, self.people_on(board).result(), bots)

    def _mark(self, board: TierBoard | Code, kind: BotKind) -> BotMark:
        if isinstance(board, Code):
            return BotMark.of(rival_night(board, kind))
        code = marks_code(board)
        mark = self._store.read_records(partial(marks.recall, code=code, bot=kind)).result()
        if mark is None:
            mark = BotMark.of(rival_night(code, kind))
            with suppress(RuntimeError):  # The program has been closed meanwhile.
                self._store.change_records(partial(marks.keep, code=code, bot=kind, mark=mark))
        return mark

    def _night_result(self, game: str, profile: int | None, night: NightState) -> NightResult:
        read, code = self._store.read_records, night.code
        best = partial(night_boards.best, profile=profile, board=TierBoard.of(code))
        before, now = read(partial(best, without=game)).result(), read(best).result()
        board = TierBoard.of(code) if night.origin is Origin.FRESH else code
        is_on_board = any(row.game == game for row in self.people_on(board).result())
        rows = self._night_board(board) if is_on_board else []
        unlocks = self.unlocks(profile).result()
        rung = unlocks.top_rung(code.character)
        rungs_before = read(partial(night_boards.open_rungs, profile=profile, without=game)).result()
        return NightResult(
            best_before=before.score if before else None,
            board=board,
            place=next((row.rank for row in rows if row.game == game), None),
            is_best=now is not None and now.game == game and now.score > 0,
            opened_rung=rung if rung > rungs_before.get(code.character, 0) else None,
            unlocks=unlocks,
        )

    def _statistics(self, profile: int, standard: Standard) -> Statistics:
        store = self._store
        edges = store.read_records(statistics.edges).result()
        lacking = store.read_records(partial(statistics.tables_without_edge, profile=profile)).result()
        for table, rules in lacking.items():
            edges[table] = solver.table_edge(rules)
            store.change_records(partial(statistics.keep_edge, table=table, edge=edges[table]))
        return store.read_records(
            partial(statistics.of, profile=profile, table_edges=edges, standard=standard)
        ).result()

    def _page_of(self, profile: int) -> Callable[..., list[PastRound]]:
        return partial(history.page, profile=profile, standard=self._store.settings.grade_by)

    def _every_round(self, profile: int, progress: Progress) -> Iterator[PastRound]:
        progress.total = self.history_length(profile).result()
        page = partial(self._page_of(profile), start=0, count=_EXPORT_BATCH)
        store, last = self._store, None
        # Unlike `read_records`, this raises if the records go out of reach, so no file is cut short.
        while rounds := store.submit(partial(store.database.read, partial(page, before=last))).result():
            yield from rounds
            last = rounds[-1].id
            progress.done += len(rounds)
        # Counted again, since a repair on the way may have lost a round.
        if progress.done < min(progress.total, self.history_length(profile).result()):
            raise Refused(tr("part of the history could not be read, so nothing was exported"))


def _unranked_night(profile: int) -> str:
    return f"unranked-night-{profile}"


def _open_backs(earned: Container[str]) -> list[CardBack]:
    return [back for back in CardBack if back not in UNLOCKED_BY or UNLOCKED_BY[back] in earned]
