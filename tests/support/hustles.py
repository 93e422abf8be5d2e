"""A hustle with chosen guests and cards, played with no session."""

from datetime import date

from game.engine.audit import audit
from game.engine.enums import Action
from game.engine.state import State
from game.modes.hustle.codes import HustleCode
from game.modes.hustle.guests import Guest
from game.modes.hustle.hustle import Hustle
from game.modes.hustle.moves import SwapHole
from game.modes.hustle.preview import preview
from game.modes.mode import ModeGame
from game.modes.runs.codes import Origin
from game.strategy import solver


class Table:
    def __init__(self, guests=None, perks=(), name="a hustle"):
        self.hustle = hustle = Hustle.begin(HustleCode.numbered(name), Origin.TYPED, date.min)
        if guests:
            hustle.guests = [Guest(id) for id in guests.split()]
        hustle.perk_ids = list(perks)
        self.heard = []
        self.game = ModeGame(State.new(hustle.rules, [("Bot", "book")], 0, "Ann"), hustle, self.heard.append)
        hustle.set_up(self.game)

    @property
    def view(self):
        return self.game.view()

    @property
    def preview(self):
        return preview(self.hustle, self.view)

    @property
    def suspicion(self):
        return [guest.suspicion for guest in self.hustle.guests]

    @property
    def bets(self):
        """The next ones, in lowest bets."""
        return [self.hustle.bet_of(guest) // self.hustle.rules.lowest_bet for guest in self.hustle.guests]

    def news(self, kind):
        return [item for item in self.heard if isinstance(item, kind)]

    def deal(self, dealer=None, hand="K 9", draws=""):
        """Every guest is dealt `hand`, and they play on to the dealer's choice."""
        if dealer:
            seats = sum(not guest.has_left for guest in self.hustle.guests)
            (up, hole), (first, second) = dealer.split(), hand.split()
            self.game.state.shoe.stack([*[first] * seats, up, *[second] * seats, hole, *draws.split()])
        self.game.deal()
        while self.view.bot_to_act:
            self.game.act(solver.decide(self.view).choice.action)
        self._rest()

    def make(self, move):
        move.make(self.game)
        self._rest()

    def finish(self, *, swap=False):
        if swap:
            self.make(SwapHole())
        while legal := self.view.legal:
            self.game.act(Action.STAND if Action.STAND in legal else legal[0])
            self._rest()

    def take(self, rounds=1):
        for _ in range(rounds):
            self.deal("K Q")
            self.finish()

    def pay(self, rounds=1):
        for _ in range(rounds):
            self.deal("K 8")
            self.finish()

    def _rest(self):
        self.game.come_to_rest()
        audit(self.game.state)
