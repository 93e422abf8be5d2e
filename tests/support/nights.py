"""Playing a night in a session with no store."""

from datetime import date

from game.engine.enums import Action
from game.engine.state import State
from game.modes.night.codes import Code
from game.modes.night.content import Tier
from game.modes.night.night import NIGHT, Night
from game.modes.night.state import Door, Origin, Stage
from game.session.game_master import GameMaster
from game.session.odds_jobs import OddsJobs
from game.session.saved_game import SavedGame
from game.session.session import Session
from game.session.setup import Setup
from game.session.updates import Updates

CODE = Code(Tier.REGULAR, 2, 2026)
TODAY = date(2026, 1, 1)  # In every test, but not in the programs that they start.


class Evening(Session):
    """`fields` set the night as it begins."""

    def __init__(self, code=CODE, room=None, **fields):
        night = Night.begin(code, Origin.TYPED, TODAY)
        night.door = Door(room, 0) if room else night.door
        for key, value in fields.items():
            setattr(night, key, value)
        state = State.new(night.rules, [("Ann", None)], night.seed)
        updates, self.told = Updates(), []
        updates.listeners.append(self.told.append)
        super().__init__(SavedGame.new(Setup(NIGHT, night.rules), state, night), OddsJobs(), updates)
        self.master = GameMaster(self)

    @property
    def chips(self):
        return self.view.seats[0].chips // 100

    def hand(self, cards="", actions="", bet=None):
        """Play these actions, and then the best ones. Returns the hand's score."""
        if cards:
            self.master.stack(cards.split())
        if bet:
            self.bet(bet * 100)
        self.deal()
        for action in actions.split():
            self.act(Action(action))
        while self.view.in_round:
            self.act(self.advice(wait=True).best)
        return self.mode.last

    def clear_room(self):
        while self.mode.stage is Stage.TABLE:
            self.hand("10 10 10 9", bet=min(self.view.rules.max_bet, self.chips // 5 * 5))

    def heard(self, kind):
        return [update for update in self.told if isinstance(update, kind)]
