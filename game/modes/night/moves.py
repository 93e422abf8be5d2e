"""The moves between the rooms of a night. Offers, charms and doors are numbered from 1."""

from typing import ClassVar

from game.engine.errors import Refused
from game.i18n import tr
from game.modes.mode import Mode, ModeGame, Move
from game.modes.night import bar, news, rooms
from game.modes.night.content import Ware
from game.modes.night.night import Night
from game.modes.night.state import Stage


def night_in(mode: Mode | None) -> Night:
    if not isinstance(mode, Night):
        raise Refused(tr("that belongs to a night; start one with night"))
    return mode


class NightMove(Move, frozen=True):
    stage: ClassVar[Stage] = Stage.CHARMS

    def make(self, game: ModeGame) -> None:
        night = night_in(game.mode)
        night.require_stage(self.stage)
        self.check(night, game.state.seats[0].chips)
        self.apply(night, game)

    def check(self, night: Night, chips: int) -> None:
        """Refuse it, if it cannot be made."""

    def apply(self, night: Night, game: ModeGame) -> None:
        raise NotImplementedError


class Take(NightMove, frozen=True):
    number: int

    def check(self, night: Night, chips: int) -> None:
        if not 1 <= self.number <= len(night.offers):
            raise Refused(tr("there is no offer {number}", number=self.number))
        if reason := bar.why_not_take(night):
            raise Refused(tr("cannot take it: {reason}", reason=reason))

    def apply(self, night: Night, game: ModeGame) -> None:
        charm = night.offers[self.number - 1]
        night.charm_ids = [*(held.id for held in night.charms), charm.id]
        _leave_the_bar(night, game, charm.id, 0)


class Pass(NightMove, frozen=True):
    def apply(self, night: Night, game: ModeGame) -> None:
        game.give_chips(0, bar.pass_pay())
        _leave_the_bar(night, game, None, bar.pass_pay())


class Sell(NightMove, frozen=True):
    number: int

    def check(self, night: Night, chips: int) -> None:
        if not 1 <= self.number <= len(night.charms):
            raise Refused(tr("you hold no charm {number}", number=self.number))

    def apply(self, night: Night, game: ModeGame) -> None:
        charm = night.charms[self.number - 1]
        night.charm_ids.remove(charm.id)
        night.growth.pop(charm.id, None)
        game.give_chips(0, bar.sale_price(charm))
        game.announce(news.CharmSold(night.copy(), charm.id, bar.sale_price(charm)))


class Buy(NightMove, frozen=True):
    ware: Ware

    def check(self, night: Night, chips: int) -> None:
        if reason := bar.why_not_buy(night, self.ware, chips):
            raise Refused(tr("cannot buy that: {reason}", reason=reason))

    def apply(self, night: Night, game: ModeGame) -> None:
        cost = bar.price(night, self.ware)
        game.give_chips(0, -cost)
        if self.ware is Ware.LIFE:
            night.lives += 1
            night.lives_bought += 1
        elif self.ware is Ware.HINT:
            night.hints += 1
        else:
            night.redraws += 1
            night.draw_offers()
        game.announce(news.Bought(night.copy(), self.ware, cost))


class Enter(NightMove, frozen=True):
    stage = Stage.DOOR
    number: int

    def check(self, night: Night, chips: int) -> None:
        if not 1 <= self.number <= len(night.doors):
            raise Refused(tr("there is no door {number}", number=self.number))

    def apply(self, night: Night, game: ModeGame) -> None:
        night.enter(game, night.doors[self.number - 1])


def _leave_the_bar(night: Night, game: ModeGame, charm: str | None, pay: int) -> None:
    night.stage, night.offer_ids = Stage.DOOR, []
    night.doors = rooms.doors_to(night.code, night.number + 1, night.charms)
    game.announce(news.BarLeft(night.copy(), charm, pay))
