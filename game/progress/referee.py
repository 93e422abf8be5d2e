"""Decides whether a game may be played ranked, so that no route shows a ranked game's coming cards."""

from functools import partial

from msgspec import Struct

from game.engine.game import Game
from game.i18n import tr
from game.progress import runs
from game.progress.seating import fresh_seed
from game.session.saved_game import SavedGame, Unranked
from game.session.updates import Updates
from game.storage.records import rounds
from game.storage.records.rounds import RoundEntry
from game.storage.records.runs import FirstAttempt
from game.storage.slot_info import SlotInfo
from game.storage.store import Store


class Opening(Struct, frozen=True):
    """A game that is ready to be played, and what playing it would cost. So far nothing has changed."""

    save: SavedGame
    is_new: bool = False
    goes_back_in: str | None = None  # The ranked game that this is an earlier moment of.
    closes_attempt: bool = False  # Its player's first attempt at its code is another game, and unfinished.
    is_played_elsewhere: bool = False  # Another running copy has the game, so this is a branch.


class Referee:
    """Every method but `why_unranked` is a job on the disk's thread."""

    def __init__(self, store: Store, updates: Updates) -> None:
        self._store = store
        self._updates = updates
        self._unranked: dict[str, Unranked] = {}  # By game, in case the records are out of reach.
        self._furthest: dict[str, int] = {}  # Likewise, the step that each game has reached.
        self._new_seeds: dict[str, int] = {}  # Likewise, for the games that have a branch.

    def why_unranked(self, game: str) -> Unranked | None:
        """As far as this run has found. The game in hand may have yet to hear of it."""
        return self._unranked.get(game)

    # Before a game is opened

    def judge_new(self, save: SavedGame) -> Opening:
        return Opening(save, is_new=True, closes_attempt=self._mark_if_repeat(save))

    def judge(self, save: SavedGame, *, recovered: bool = False) -> Opening:
        """A save that its game has gone beyond, or that another copy is playing, becomes a branch."""
        store, game = self._store, save.id
        save.just_settled, save.copy_of = False, None
        save.unranked = save.unranked or self._recorded_reason(game) or save.evident_unranking()
        was_ranked = not save.unranked
        if not store.game_locks.reserve(game) and (save.mode.may_reopen or not save.state.closed):
            save.branch(Unranked.OTHER_COPY)
            if was_ranked:
                save.copy_of = game
                save.change_cards(fresh_seed())
            return Opening(save, is_played_elsewhere=True)

        furthest, goes_back_in = self._furthest_step(game), None
        if recovered:
            save.step = max(save.step, furthest)
        elif save.step < furthest:
            save.branch()
            goes_back_in = game if was_ranked else None
        seed = self._new_seeds.get(save.id) or store.query(partial(rounds.new_seed, game=save.id))
        if seed and seed != save.state.shoe.seed:
            Game(save.state).remix_unseen(seed)
        closes_attempt = self._mark_if_repeat(save)
        if goes_back_in or closes_attempt:
            store.game_locks.cancel_reservation()  # The player is asked first, and may say no.
        return Opening(save, goes_back_in=goes_back_in, closes_attempt=closes_attempt)

    def unfinished_attempt(self, save: SavedGame) -> SlotInfo | None:
        """The same player's first attempt at this code if it is open, else their latest if it can go on."""
        first, attempts = self._first_attempt(save), self._saved_attempts(save)
        if first and first.is_open:
            attempts = [slot for slot in attempts if slot.game == first.game]
        slot = self._store.slots.furthest(attempts[0].game) if attempts else None
        can_go_on = slot and slot.may_go_on and slot.step >= self._furthest_step(slot.game)
        return slot if can_go_on else None

    # As it is played

    def admit(self, opening: Opening) -> None:
        """The game is now in hand. A branch can look ahead, so the game that it left gets other cards."""
        save = opening.save
        self._store.game_locks.hold(save.id)
        if opening.goes_back_in and not save.mode.fixed_by:
            self._new_seeds[opening.goes_back_in] = seed = fresh_seed()
            self._store.queue_records(partial(rounds.keep_new_seed, game=opening.goes_back_in, seed=seed))
        if save.unranked:
            self.unrank(save.id, save.unranked)
        self.review(save)

    def review(self, save: SavedGame) -> None:
        """A code's cards cannot be changed, so seeing them in any other game closes the first attempt.

        Another copy may have begun or closed that attempt since this game was opened.
        """
        first = self._first_attempt(save)
        if first is None:
            return
        if first.game != save.id and first.is_open:
            self.unrank(first.game, Unranked.CLOSED)
            self._updates.notify(tr("the first attempt at this code is closed, and counts as it stood"))
        if not save.unranked:
            reason = self._recorded_reason(save.id) if first.game == save.id else Unranked.REPEAT
            if reason:
                self._unranked[save.id] = reason

    def note_step(self, save: SavedGame) -> None:
        self._furthest[save.id] = max(save.step, self._furthest.get(save.id, 0))

    def unrank(self, game: str, reason: Unranked, open_round: RoundEntry | None = None) -> None:
        mark = partial(rounds.mark_unranked, game=game, reason=reason)
        self._unranked[game] = reason
        self._store.queue_records(partial(mark, open_round=open_round))
        self._store.database.essentials[game] = mark

    def _recorded_reason(self, game: str) -> Unranked | None:
        return self._unranked.get(game) or self._store.query(partial(rounds.unranked_reason, game=game))

    def _furthest_step(self, game: str) -> int:
        """The records hear of it as a round is settled or the game is left. Until then an autosave has it."""
        return max(
            self._furthest.get(game, 0),
            self._store.query(partial(rounds.furthest_step, game=game)),
            *(save.step for save in self._store.slots.autosaves() if save.id == game),
        )

    def _mark_if_repeat(self, save: SavedGame) -> bool:
        """Returns whether playing it would close the first attempt."""
        first = self._first_attempt(save)
        if first is None or first.game == save.id:
            return False
        save.unranked = save.unranked or Unranked.REPEAT
        return first.is_open

    def _first_attempt(self, save: SavedGame) -> FirstAttempt | None:
        """Of this game's player, at its code. While the records are out of reach, the saves tell."""
        profile, code = save.player, save.mode.fixed_by
        if profile is None or code is None:
            return None
        first = self._store.query(runs.first_attempt(save.mode.autosave, profile, code))
        if first is None and not self._store.records_are_current:
            dealt = [slot for slot in self._saved_attempts(save) if slot.round and slot.ranked]
            if dealt:
                game = dealt[-1].game
                first = FirstAttempt(game, all(slot.may_go_on for slot in dealt if slot.game == game))
        if first and first.game in self._unranked:
            return FirstAttempt(first.game, is_open=False)
        return first

    def _saved_attempts(self, save: SavedGame) -> list[SlotInfo]:
        """Newest first."""
        wanted = (save.player, save.mode.fixed_by)
        return [slot for slot in self._store.slots.survey() if (slot.player, slot.fixed_by) == wanted]
