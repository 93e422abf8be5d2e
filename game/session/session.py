"""A game in progress: it takes people's actions, moves the bots and grades the decisions."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future
from contextlib import contextmanager
from functools import partial
from typing import Any, Protocol

from msgspec import structs

from game.engine.enums import DEALER, Action, Place
from game.engine.errors import Refused, action_verb
from game.engine.game import Game
from game.i18n import tr
from game.modes.best_hand import chases_pot
from game.modes.match import Match
from game.modes.mode import Move
from game.modes.shift import routine_move
from game.modes.summary import Summary, summarise
from game.session.draft import Draft
from game.session.odds_jobs import OddsJobs
from game.session.saved_game import LAST_STEP, AnyMode, SavedGame, Unranked
from game.session.setup import Bot, Human, Setup
from game.session.updates import Remark, Updates, Verdict
from game.strategy.advice import Advice, Standard
from game.strategy.grade import Grade
from game.strategy.roster import BotKind

UNDO_LIMIT = 1000


class Keeper(Protocol):
    """Whatever stores a session's changes."""

    @property
    def busy(self) -> bool: ...

    def keep(self, before: SavedGame, after: SavedGame) -> None: ...


class Session:
    """Used from one thread. A method that raises `Refused` has changed nothing.

    `save` is replaced and never changed, so workers can read it without a lock. With no `keeper`,
    nothing is stored.
    """

    def __init__(
        self,
        save: SavedGame,
        odds: OddsJobs,
        updates: Updates,
        keeper: Keeper | None = None,
        grade_by: Callable[[], Standard] = lambda: Standard.CHART,
    ) -> None:
        self.save = save
        self.view = Game(save.state).view()
        self._odds = odds
        self._updates = updates
        self._keeper = keeper
        self._grade_by = grade_by
        self._past: deque[bytes] = deque(maxlen=UNDO_LIMIT)
        self._held: tuple[Future[Any], Callable[[], None]] | None = None

    @property
    def setup(self) -> Setup:
        return self.save.setup

    @property
    def mode(self) -> AnyMode:
        return self.save.mode

    @property
    def unranked(self) -> Unranked | None:
        return self.save.unranked

    @property
    def standard(self) -> Standard:
        return self.mode.standard or self._grade_by()

    def streak(self, seat: int) -> int:
        return self.save.totals[seat].streak

    def summary(self) -> Summary:
        shift, rounds = self.save.shift, self.mode.rounds if isinstance(self.mode, Match) else None
        quota = shift.quota(self.view, rounds) if shift else None
        return summarise(self.view, self.save.totals, self.standard, quota, rounds)

    def rematch(self) -> Setup:
        """The same game again with other cards, for the same people under the names that they have now."""
        self.mode.before_rematch()
        seats = [Bot(BotKind(seat.bot)) if seat.bot else Human(seat.name) for seat in self.view.seats]
        return structs.replace(self.setup, seats=tuple(seats), seed=None)

    # People's moves. Without `wait`, one that needs odds which are not worked out yet is left to `poll`.

    def bet(self, amount: int, seat: Place | None = None) -> None:
        self.place_bets({seat: amount})

    def place_bets(self, bets: Mapping[Place | None, int]) -> None:
        """Set the bets of several seats as one step. None stands for every human seat."""
        with self.change(undoable=True) as draft:
            for seat, amount in bets.items():
                if seat is DEALER:
                    raise Refused(tr("the dealer does not bet"))
                if seat is not None and not self.view.rules.pot and self.view.seats[seat].bot:
                    raise Refused(tr("the bots place their own bets"))
                draft.game.bet(amount, seat)

    def next_round(self) -> None:
        with self.change() as draft:
            draft.game.next_round()

    def deal(self, *, wait: bool = True) -> None:
        bets = self._odds.bets(self.save.state, self.view)
        self._when_done(bets, lambda: self._deal(bets.result()), wait)

    def act(self, action: Action, *, wait: bool = True) -> None:
        view = self.view
        if view.turn is not None and not view.human_to_act:
            name = view.seats[view.turn].shown_name
            raise Refused(tr("cannot {action}: it is {name}'s turn", action=action_verb(action), name=name))
        Game(self.save.state).require_legal(action)
        self._when_done(self._odds.advice(view), partial(self._act, action), wait)

    def make(self, move: Move) -> None:
        with self.change(undoable=True) as draft:
            move.make(draft.game)

    def rebuy(self, seat: Place | None = None) -> None:
        if seat is DEALER:
            raise Refused(tr("the dealer cannot rebuy"))
        with self.change(undoable=True) as draft:
            draft.game.rebuy(seat)

    def cash_out(self) -> None:
        with self.change(undoable=True) as draft:
            draft.game.cash_out()

    @property
    def move_pending(self) -> bool:
        return self._held is not None

    def poll(self) -> None:
        """Make the move that was left waiting, if it can be made now."""
        if self._held and self._held[0].done():
            move, self._held = self._held[1], None
            move()

    def work_ahead(self) -> None:
        self._odds.work_ahead(self.save.state, self.view)

    # The bots

    def step(self) -> bool:
        """Take a bot's decision, if one is due and worked out."""
        # Waiting for the last autosave keeps a kill from costing more than one step.
        if not self.view.bot_to_act or (self._keeper and self._keeper.busy):
            return False
        ready = self._odds.decision(self.view).done()
        if ready:
            self._move_bot()
        return ready

    def step_for_dealer(self) -> None:
        """Make a human dealer's routine move, if one is due. It is not their decision, so it has no grade."""
        action = routine_move(self.view)
        if action and not (self._keeper and self._keeper.busy):
            with self.change() as draft:
                draft.act(self.view, action)

    def play_on(self) -> None:
        """Take every bot's decision up to the next human one."""
        while self.view.bot_to_act:
            self._move_bot()

    # The coach

    def advice(self, *, wait: bool = False) -> Advice | None:
        """For the human's present decision. None if there is no choice, or it is not yet worked out."""
        if not self.view.human_to_act:
            return None
        job = self._odds.advice(self.view)
        advice = job.result() if wait or job.done() else None
        return advice.by(self.standard) if advice else None

    def hint(self) -> Advice:
        """Wait for the advice, and mark this decision as advised."""
        if not self.view.human_to_act:
            raise Refused(tr("there is no decision to make"))
        advice = self.advice(wait=True)
        if advice is None:
            raise Refused(tr("there is no choice: the dealer must draw"))
        with self.change() as draft:
            if not draft.save.hinted:
                draft.game.give_hint()
            draft.save.hinted = True
        return advice

    # Changing the game

    def renew_view(self) -> None:
        """A view says in words why a play is barred, so it is made again for another language."""
        self.view = Game(self.save.state).view()

    @contextmanager
    def change(self, *, undoable: bool = False) -> Iterator[Draft]:
        """A draft that becomes the game if the block ends without an error."""
        packed = self.save.pack()
        draft = Draft(packed)
        yield draft
        draft.finish()
        if _progress_key(draft.save) != _progress_key(self.save):
            draft.save.step = min(draft.save.step + 1, LAST_STEP)
        if undoable:
            self._past.append(packed)
        self._commit(draft)

    @contextmanager
    def go_back(self) -> Iterator[Draft]:
        """Like `change`, but the draft is the game as it was before the last undoable change."""
        if not self._past:
            raise Refused(tr("there is nothing to undo"))
        draft = Draft(self._past.pop())
        draft.save.id, draft.save.step = self.save.id, min(self.save.step + 1, LAST_STEP)
        yield draft
        # A settled round stays on record, so playing it again belongs to another game.
        if draft.save.totals.dealer.rounds < self.save.totals.dealer.rounds:
            draft.save.branch()
        self._commit(draft)

    def _commit(self, draft: Draft) -> None:
        before, view = self.save, draft.game.view()
        if view != self.view:
            self._held = None
        self.save, self.view = draft.save, view
        for update in draft.updates:
            self._updates.post(update)
        if self._keeper:
            self._keeper.keep(before, draft.save)
        self._updates.deliver()

    def _when_done(self, job: Future[Any], move: Callable[[], None], wait: bool) -> None:
        if wait or job.done():
            move()
        elif self._held is None:
            self._held = job, move

    def _deal(self, bots_bets: dict[int, int]) -> None:
        with self.change(undoable=True) as draft:
            draft.game.next_round()
            for seat, amount in bots_bets.items():
                draft.game.bet(amount, seat)
            draft.game.deal()

    def _act(self, action: Action) -> None:
        view, grade = self.view, None
        assert view.decider is not None
        with self.change(undoable=True) as draft:
            if advice := self.advice(wait=True):
                grade = Grade.of(action, advice, advised=draft.save.hinted)
                chases = chases_pot(view, action)
                if chases or self.mode.excuses(view, action):
                    grade = structs.replace(grade, lapses={})
                lapse = None if chases else advice.lapse_in(action)
                draft.updates.append(Verdict(view.decider, action, advice, lapse))
            draft.act(view, action, grade)

    def _move_bot(self) -> None:
        view = self.view
        assert view.turn is not None
        rationale = self._odds.decision(view).result()
        with self.change() as draft:
            if not view.hides_totals:  # A bot's reason names its total, and may tell the count.
                draft.updates.append(Remark(view.turn, rationale))
            draft.act(view, rationale.choice.action)


def _progress_key(save: SavedGame) -> object:
    """All that a step changes. Setting a bet or renaming someone is no step."""
    return save.mode, save.steps, save.hinted, save.state.cashed_out
