"""A board of runs as it fills: people show at once, and each bot joins them when it has played its own."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from typing import Generic, TypeVar

from game.i18n import tr
from game.modes.hustle.players import Swaps
from game.modes.hustle.state import HustleState
from game.modes.night.codes import Code
from game.progress import hustle_records, night_ranks
from game.storage.records.hustles import HustleBoard, HustleRow
from game.storage.records.marks import BotMark
from game.storage.records.night_boards import NightRow, TierBoard
from game.strategy.roster import BotKind
from game.text.records import dealer_title
from game.text.terms import bot_title
from game.ui.app import App

Bot = TypeVar("Bot")
Mark = TypeVar("Mark")
Row = TypeVar("Row", NightRow, HustleRow)


class RunRanking(ABC, Generic[Bot, Mark, Row]):
    def __init__(self, app: App, people: Future[list[Row]], jobs: Mapping[Bot, Future[Mark]]) -> None:
        self._people: list[Row] = []
        self._bots: dict[Bot, Mark] = {}
        self._jobs = dict(jobs)
        app.when_done(people, self._people.extend)

    @abstractmethod
    def rows(self) -> Sequence[Row]: ...

    @abstractmethod
    def _still_playing(self, bot: Bot) -> str: ...

    def waiting_for(self) -> str:
        """A sentence about the next bot to join, or nothing once they all have."""
        return self._still_playing(next(iter(self._jobs))) if self._jobs else ""

    def seat_bots(self) -> list[int]:
        """Let in those that have finished. Returns the index that each took in the rows."""
        places = []
        for bot in [bot for bot, job in self._jobs.items() if job.done()]:
            self._bots[bot] = self._jobs.pop(bot).result()
            places += [place for place, row in enumerate(self.rows()) if row.bot is bot]
        return places

    def dismiss_bots(self) -> None:
        """So that the next board's bots need not queue behind those that nobody waits for."""
        while self._jobs:
            self._jobs.popitem()[1].cancel()


class NightRanking(RunRanking[BotKind, BotMark, NightRow]):
    def __init__(self, app: App, board: TierBoard | Code) -> None:
        records, self._board = app.host.records, board
        jobs = {kind: records.bot_on(board, kind) for kind in night_ranks.bots_on(board)}
        super().__init__(app, records.people_on(board), jobs)

    def rows(self) -> list[NightRow]:
        return night_ranks.ranked(self._board, self._people, self._bots)

    def _still_playing(self, bot: BotKind) -> str:
        return tr("{bot} is still playing its night…", bot=bot_title(bot))


class HustleRanking(RunRanking[Swaps, HustleState, HustleRow]):
    def __init__(self, app: App, board: HustleBoard) -> None:
        records = app.host.records.hustles
        jobs = {swaps: records.bot_on(board, swaps) for swaps in hustle_records.bots_on(board)}
        super().__init__(app, records.people_on(board), jobs)

    def rows(self) -> list[HustleRow]:
        return hustle_records.ranked(self._people, self._bots)

    def _still_playing(self, bot: Swaps) -> str:
        return tr("{bot} is still dealing…", bot=dealer_title(bot))
