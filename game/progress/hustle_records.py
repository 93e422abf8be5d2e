"""Reading the hustles' records: the boards with the computer dealers on them, and where a run stands."""

from collections.abc import Iterable, Mapping
from concurrent.futures import Future
from functools import lru_cache, partial
from itertools import count

from msgspec import Struct

from game.modes.hustle.codes import HustleCode
from game.modes.hustle.players import Swaps, par_hustle, play
from game.modes.hustle.state import HustleState
from game.modes.runs.codes import Origin, today
from game.progress.achievements import Achievement
from game.progress.ranks import by_score
from game.session.session import Session
from game.storage.records import hustles
from game.storage.records.hustles import HustleBoard, HustleRow, HustleStanding
from game.storage.store import Store
from game.strategy import roster
from game.strategy.roster import BotKind
from game.workers import make_worker

# The bot whose name and face each computer dealer goes by.
_DEALT_BY = {Swaps.SENSIBLE: BotKind.ORACLE, Swaps.GREEDY: BotKind.ROOKIE, Swaps.NEVER: BotKind.BOOK}


class HustleResult(Struct, frozen=True):
    """What a hustle means for the records."""

    best_before: int | None  # The player's best score on any other hustle.
    board: HustleBoard  # A fresh code competes with all fresh codes, and any other on its own.
    place: int | None  # Among people and bots. None if the hustle is not on that board.
    is_best: bool  # It counts, and beats `best_before` if there is one.
    earned: list[Achievement]  # By this hustle, in order.


class HustleRecords:
    """Every answer is a future. `profile` is a profile's id."""

    def __init__(self, store: Store, *, background: bool) -> None:
        self._store = store
        self._worker = make_worker("hustles", background)

    def board(self, board: HustleBoard) -> Future[list[HustleRow]]:
        """Best first, with the bots."""
        return self._worker.submit(self._board, board)

    def people_on(self, board: HustleBoard) -> Future[list[HustleRow]]:
        """A board without its bots, which is ready at once. `ranked` joins the two."""
        return self._store.read_records(partial(hustles.of_board, board=board))

    def bot_on(self, board: HustleBoard, swaps: Swaps) -> Future[HustleState]:
        return self._worker.submit(_bot_on, board, swaps)

    def par(self, code: HustleCode) -> Future[HustleState]:
        return self._worker.submit(par_hustle, code)

    def result(self, session: Session) -> Future[HustleResult]:
        """What the hustle in that session means for the records, as it stands."""
        assert isinstance(session.mode, HustleState)
        return self._worker.submit(self._result, session.save.id, session.save.player, session.mode)

    def standing(self, profile: int) -> Future[HustleStanding]:
        return self._store.read_records(partial(hustles.standing, profile=profile, today=today()))

    def latest(self, profile: int | None = None) -> Future[list[HustleRow]]:
        """One profile's, or everybody's, newest first."""
        return self._store.read_records(partial(hustles.latest, profile=profile))

    def close(self) -> None:
        self._worker.shutdown(wait=False, cancel_futures=True)

    def _board(self, board: HustleBoard) -> list[HustleRow]:
        bots = {swaps: _bot_on(board, swaps) for swaps in bots_on(board)}
        return ranked(self.people_on(board).result(), bots)

    def _result(self, game: str, profile: int | None, hustle: HustleState) -> HustleResult:
        read, best = self._store.read_records, partial(hustles.best, profile=profile)
        before, now = read(partial(best, without=game)).result(), read(best).result()
        board = HustleBoard(None if hustle.origin is Origin.FRESH else hustle.code)
        is_on_board = any(row.game == game for row in self.people_on(board).result())
        rows = self._board(board) if is_on_board else []
        earned = read(partial(hustles.earned_in, game=game)).result()
        return HustleResult(
            best_before=before.score if before else None,
            board=board,
            place=next((row.rank for row in rows if row.game == game), None),
            is_best=now is not None and now.game == game and now.score > 0,
            earned=[Achievement(key) for key in earned if key in set(Achievement)],
        )


def bots_on(board: HustleBoard) -> tuple[Swaps, ...]:
    """None stands on a code of another version, whose people played by other rules."""
    return tuple(Swaps) if board.code is None or board.code.is_current else ()


def ranked(people: Iterable[HustleRow], bots: Mapping[Swaps, HustleState]) -> list[HustleRow]:
    """Rank people's hustles among those of the bots."""
    rows = list(people)
    cast = roster.cast(list(_DEALT_BY.values()), [row.name for row in rows])
    names = dict(zip(_DEALT_BY, cast, strict=True))
    for swaps, hustle in bots.items():
        row = HustleRow(
            name=names[swaps],
            avatar=roster.face_of(names[swaps]),
            bot=swaps,
            code=hustle.code,
            score=hustle.score,
            shift=hustle.shift,
            cleared=len(hustle.cleared),
            stage=hustle.stage,
            perks=tuple(hustle.perk_ids),
        )
        rows.append(row)
    return by_score(rows)


@lru_cache(maxsize=32)
def _bot_on(board: HustleBoard, swaps: Swaps) -> HustleState:
    code = board.code or marks_code()
    return par_hustle(code) if swaps is Swaps.SENSIBLE else play(code, swaps)


def marks_code() -> HustleCode:
    """The bots' code on the board of fresh codes. Par wins it, so that there is a whole run to beat."""
    codes = (HustleCode.numbered(f"fresh {number}") for number in count())
    return next(code for code in codes if par_hustle(code).is_won)
