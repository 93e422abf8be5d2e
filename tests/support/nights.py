"""Playing a night in a session with no store."""

from datetime import date

from game.engine.enums import Action
from game.engine.state import State
from game.modes.night.codes import Code
from game.modes.night.content import ROOMS, Mark, Tier, content
from game.modes.night.moves import Encore, Enter, Pass, Swap
from game.modes.night.night import NIGHT, Night
from game.modes.night.state import Door, Entry, Stage
from game.modes.runs.codes import Origin
from game.session.game_master import GameMaster
from game.session.odds_jobs import OddsJobs
from game.session.saved_game import SavedGame
from game.session.session import Session
from game.session.setup import Setup
from game.session.updates import Updates

CODE = Code(Tier.REGULAR, content().balance.version, 2026)
TODAY = date(2026, 1, 1)  # In every test, but not in the programs that they start.
OUT_OF_REACH = (10**9,) * ROOMS  # Targets that keep a test in its room.


class Evening(Session):
    """`fields` set the night as it begins."""

    def __init__(self, code=CODE, room=None, **fields):
        night = Night.begin(code, Origin.TYPED, TODAY)
        night.door = Door(room, 0) if room else night.door
        for key, value in fields.items():
            setattr(night, key, value)
        night.marks = {rank: Mark(mark) for rank, mark in night.marks.items()}
        state = State.new(night.rules, [("Ann", None)], night.seed)
        carried = night.multiplier, night.sleeve, night.waited, dict(night.growth), dict(night.marks)
        night.attempt.entry = Entry(state.seats[0].chips, *carried)
        updates, self.told = Updates(), []
        updates.listeners.append(self.told.append)
        super().__init__(SavedGame.new(Setup(NIGHT, night.rules), state, night), OddsJobs(), updates)
        self.master = GameMaster(self)

    @property
    def chips(self):
        return self.view.seats[0].chips // 100

    @property
    def cards(self):
        """Of the hand in play."""
        return self.view.seats[0].hands[self.view.hand].cards

    def begin(self, cards="", actions="", bet=None):
        """Deal: player, up card, player, hole card, draws. `swap2` swaps card 2, and `swap` the dealer's."""
        if cards:
            self.master.stack(cards.split())
        if bet:
            self.bet(bet * 100)
        self.deal()
        for action in actions.split():
            if action.startswith("swap"):
                self.make(Swap(int(action[4:]) if action[4:] else None))
            else:
                self.act(Action(action))
        return self

    def hand(self, cards="", actions="", bet=None):
        """Play these actions, and then the best ones. Returns the hand's score."""
        self.begin(cards, actions, bet)
        while self.view.in_round:
            self.act(self.advice(wait=True).best)
        return self.mode.last

    def set_points(self, points):
        with self.change() as draft:
            draft.save.mode.attempt.points = points

    def clear_room(self):
        """In one hand, whatever the target."""
        self.set_points(self.mode.target - 1)
        self.hand("K K K 9", "stand")
        return self

    def go_to(self, number):
        """Reach the table of that room, passing at each bar and taking each first door."""
        while self.mode.number < number:
            if self.mode.stage is Stage.TABLE:
                self.clear_room()
            if self.mode.stage is Stage.WON:
                self.make(Encore())
            if self.mode.stage is Stage.CHARMS:
                self.make(Pass())
            self.make(Enter(1))
        return self

    def heard(self, kind):
        return [update for update in self.told if isinstance(update, kind)]
