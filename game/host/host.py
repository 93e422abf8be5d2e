"""The one front to a running game, for the window and the console alike."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import structs

from game.engine import game_master
from game.engine.cards import Card
from game.engine.enums import Action
from game.engine.errors import Refused
from game.engine.game import Game
from game.engine.rules import Rules
from game.engine.view import View
from game.host import play, seating
from game.host.courier import Courier, Listener
from game.host.edges import Edges
from game.host.keeper import Keeper
from game.host.people import People
from game.host.records import Records
from game.host.summary import Summary, summarise
from game.host.table import Table
from game.host.thinker import Thinker
from game.storage import saves
from game.storage.records.profiles import Profile
from game.storage.saves import SavedGame
from game.storage.settings import Settings
from game.storage.slots import Role, SlotInfo
from game.strategy.advice import Advice

if TYPE_CHECKING:
    from game.strategy.chart import Chart


class Host:
    """Used from one thread, which is the only one that listeners are called on.

    With `background`, disk writes and odds run on workers and `poll` delivers what they finish.
    A method that raises `Refused` has changed nothing.
    """

    def __init__(self, folder: Path, *, background: bool) -> None:
        self.folder = folder
        self._courier = Courier()
        self._keeper = Keeper(folder, background, self._courier.post)
        self._thinker = Thinker(background)
        self._people = People(self._keeper)
        self._table = Table(self._keeper, self._people, self._thinker, self._courier)
        self._edges = Edges(self._keeper, self._thinker)
        self._background = background
        self.records = Records(self._keeper, self._people, self._edges)
        self.settings: Settings = self._keeper.first_settings

    def subscribe(self, listener: Listener) -> None:
        self._courier.listeners.append(listener)

    def unsubscribe(self, listener: Listener) -> None:
        self._courier.listeners.remove(listener)

    def poll(self) -> None:
        """Deliver what the workers have finished, and raise any unexpected error that they met."""
        self._keeper.poll()
        self._thinker.poll()
        if self._background:
            self._edges.work_ahead(self._table.save)
        self._courier.deliver()

    def flush(self) -> None:
        """Wait for the workers, and deliver what they have finished."""
        self.poll()
        self._thinker.wait()
        self._thinker.poll()
        self._keeper.flush()
        self._courier.deliver()

    def close(self) -> None:
        self._thinker.close()
        self._keeper.close()

    # The game in hand

    @property
    def view(self) -> View | None:
        return self._table.view

    @property
    def unranked_reason(self) -> str | None:
        return self._table.save.unranked if self._table.save else None

    @property
    def ranked(self) -> bool:
        return self.unranked_reason is None

    @property
    def move_pending(self) -> bool:
        """Whether a deal or a decision has been left to `poll`."""
        return self._thinker.held is not None

    def face(self, seat: int) -> int:
        return seating.faces(self._people, self._table.require())[seat]

    def streak(self, seat: int) -> int:
        """Rounds won running. A push neither adds to a streak nor ends it."""
        return self._table.require().totals[seat].streak

    def summary(self) -> Summary:
        save = self._table.require()
        faces = seating.faces(self._people, save)
        return self._keeper.read(lambda db: summarise(db, save, faces))

    # Play

    def new_game(self, rules: Rules, role: Role, seats: Sequence[str] = (), seed: int | None = None) -> None:
        """A seat is a profile's name, a new name or `bot:KIND`. The current profile deals as dealer."""
        self._people.refresh()
        self._table.replace(seating.new_game(self._people, self.profile, rules, role, seats, seed), "new")

    def bet(self, amount: int, seat: int | None = None) -> None:
        play.bet(self._table, amount, seat)

    def next_round(self) -> None:
        with self._table.change() as draft:
            draft.game.next_round()

    def deal(self, *, wait: bool = True) -> None:
        """The bots bet first. Without `wait`, a deal that finds them still thinking is left to `poll`."""
        job = None if wait else self._thinker.bets
        self._thinker.once_ready(job, partial(play.deal, self._table, self._thinker))

    def act(self, action: Action, *, wait: bool = True) -> None:
        """For the human who must decide.

        Without `wait`, a decision that the coach cannot yet score is left to `poll`.
        """
        job = None if wait or action not in self._table.require_view().legal else self._thinker.advice
        self._thinker.once_ready(job, partial(play.act, self._table, self._thinker, action))

    def cash_out(self) -> None:
        with self._table.change(undoable=True) as draft:
            draft.game.cash_out()

    def step(self) -> bool:
        """Take a bot's decision, if one is due and worked out."""
        job = self._thinker.decision
        # Waiting for the last autosave keeps a kill from costing more than one step.
        if job is None or not self._thinker.is_ready(job) or self._keeper.busy:
            return False
        play.move_bot(self._table, self._thinker)
        return True

    def play_on(self) -> None:
        """Take every bot's decision up to the next human one."""
        while self._thinker.decision:
            play.move_bot(self._table, self._thinker)

    # The coach

    def advice(self, *, wait: bool = False) -> Advice | None:
        """For the human's present decision. None if there is no choice, or it is not yet worked out."""
        job = self._thinker.advice
        return job.result() if job and (wait or self._thinker.is_ready(job)) else None

    def hint(self) -> Advice:
        """Waits for the advice, and marks this decision as advised."""
        return play.hint(self._table, self._thinker)

    def chart(self, rules: Rules) -> "Chart | None":
        job = self._thinker.chart(rules)
        return job.result() if self._thinker.is_ready(job) else None

    # The game master

    def stack(self, cards: Sequence[str]) -> None:
        with self._table.master_change() as game:
            game_master.stack(game, cards)

    def promise_blackjack(self, seat: int) -> None:
        with self._table.master_change() as game:
            game_master.promise_blackjack(game, seat)

    def peek(self, count: int) -> tuple[Card | None, list[Card]]:
        """The hole card while it is hidden, and the next cards."""
        seen = game_master.peek(Game(self._table.require().state), count)
        self._table.unrank()
        return seen

    def set_chips(self, amount: int, seats: Sequence[int]) -> None:
        with self._table.master_change() as game:
            game_master.set_chips(game, amount, seats)

    def shuffle(self) -> None:
        with self._table.master_change() as game:
            game_master.shuffle(game)

    def burn(self, count: int) -> list[Card]:
        with self._table.master_change() as game:
            return game_master.burn(game, count)

    def undo(self) -> None:
        self._table.undo()

    # Saves

    def save(self, name: str) -> str:
        """Returns the slot's name as stored."""
        return self._keeper.slots().write(name, self._table.require())

    def load(self, name: str) -> None:
        self._load(self._keeper.slots().read(name))

    def load_file(self, path: Path) -> None:
        self._keeper.flush()
        self._load(saves.read(path))

    def delete_save(self, name: str) -> None:
        self._keeper.slots().delete(name)

    def slot_exists(self, name: str) -> bool:
        return self._keeper.slots().exists(name)

    def slots(self) -> list[SlotInfo]:
        return self._keeper.slots().describe()

    def latest(self) -> SlotInfo | None:
        """The game in hand, else the newest autosave. Check its `problem` before offering it."""
        if self._table.save:
            in_hand = structs.replace(self._table.save, saved_at=datetime.now().astimezone())
            return SlotInfo.of("autosave", in_hand)
        return next(iter(self._keeper.slots().describe(autosaves_only=True)), None)

    def resume(self) -> None:
        if self._table.save is None:
            latest = self.latest()
            if latest is None:
                raise Refused("there is no game to continue")
            self.load(latest.name)

    # Settings and profiles

    def change_settings(self, **changes: object) -> None:
        settings = self.settings.changed(changes)
        if settings != self.settings:
            self.settings = settings
            self._keeper.change_settings(changes)

    def profiles(self) -> list[Profile]:
        return list(self._people.all())

    @property
    def profile(self) -> Profile | None:
        """The one chosen, else the oldest."""
        return self._people.find(self.settings.profile) or next(iter(self._people.all()), None)

    def create_profile(self, name: str, avatar: int) -> Profile:
        return self._people.create(name, avatar)

    def choose_profile(self, id: int) -> None:
        self.change_settings(profile=self._people.require(id).id)

    def edit_profile(self, id: int, name: str, avatar: int) -> Profile:
        profile = self._people.edit(id, name, avatar)
        if self._table.save and id in self._table.save.profiles:
            self._table.follow_profiles()
        return profile

    def delete_profile(self, id: int) -> None:
        """Its records go with it. Its saves still load, and count for nobody."""
        self._people.delete(id)

    def _load(self, save: SavedGame) -> None:
        self._people.refresh()
        seating.reseat(self._people, save)
        save.unranked = (
            save.unranked or self._keeper.unranked_reason(save.id) or seating.evident_mark(save.state)
        )
        save.just_settled = False
        self._table.replace(save, "load")
