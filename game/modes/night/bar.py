"""Between rooms: taking, selling and buying. Charms are numbered from 1, and money is in cents."""

from collections.abc import Iterator

from game.engine.errors import Refused
from game.engine.game import Game
from game.engine.money import DOLLAR, dollars
from game.i18n import tr
from game.modes.mode import News
from game.modes.night import news, rooms
from game.modes.night.content import Charm, Ware, content
from game.modes.night.night import Night
from game.modes.night.state import MOST_HINTS, MOST_LIVES, SLOTS, NightState, Stage


def price(night: NightState, ware: Ware) -> int:
    """Each life of a night, and each redraw of a visit, costs half the first one's price more."""
    earlier = {Ware.LIFE: night.lives_bought, Ware.REDRAW: night.redraws}.get(ware, 0)
    return content().balance.prices[night.code.tier][ware] * (2 + earlier) // 2 * DOLLAR


def sale_price(charm: Charm) -> int:
    return content().balance.sale_price * (1 + charm.rare) * DOLLAR


def pass_pay() -> int:
    return content().balance.pass_pay * DOLLAR


def why_not_buy(night: NightState, ware: Ware, chips: int) -> str | None:
    if ware is Ware.LIFE and night.lives >= MOST_LIVES:
        return tr("you hold the most lives")
    if ware is Ware.HINT and night.hints >= MOST_HINTS:
        return tr("you hold the most hints")
    if chips < price(night, ware):
        return tr("not enough chips")
    if chips - price(night, ware) < night.least_chips:
        return tr("keep {amount} to play", amount=dollars(night.least_chips))
    return None


def why_not_take(night: NightState) -> str | None:
    return tr("sell a charm to make room") if len(night.charms) >= SLOTS else None


def take(night: Night, game: Game, number: int) -> Iterator[News]:
    night.require_stage(Stage.CHARMS)
    if not 1 <= number <= len(night.offers):
        raise Refused(tr("there is no offer {number}", number=number))
    if reason := why_not_take(night):
        raise Refused(tr("cannot take it: {reason}", reason=reason))
    charm = night.offers[number - 1]
    night.charm_ids = [*(held.id for held in night.charms), charm.id]
    yield _leave(night, charm.id, 0)


def pass_up(night: Night, game: Game) -> Iterator[News]:
    night.require_stage(Stage.CHARMS)
    game.give_chips(0, pass_pay())
    yield _leave(night, None, pass_pay())


def sell(night: Night, game: Game, number: int) -> Iterator[News]:
    night.require_stage(Stage.CHARMS)
    if not 1 <= number <= len(night.charms):
        raise Refused(tr("you hold no charm {number}", number=number))
    charm = night.charms[number - 1]
    night.charm_ids.remove(charm.id)
    night.growth.pop(charm.id, None)
    game.give_chips(0, sale_price(charm))
    yield news.CharmSold(night.copy(), charm.id, sale_price(charm))


def buy(night: Night, game: Game, ware: Ware) -> Iterator[News]:
    night.require_stage(Stage.CHARMS)
    if reason := why_not_buy(night, ware, game.state.seats[0].chips):
        raise Refused(tr("cannot buy that: {reason}", reason=reason))
    cost = price(night, ware)
    game.give_chips(0, -cost)
    if ware is Ware.LIFE:
        night.lives += 1
        night.lives_bought += 1
    elif ware is Ware.HINT:
        night.hints += 1
    else:
        night.redraws += 1
        night.draw_offers()
    yield news.Bought(night.copy(), ware, cost)


def _leave(night: Night, charm: str | None, pay: int) -> News:
    night.stage, night.offer_ids = Stage.DOOR, []
    night.doors = rooms.doors_to(night.code, night.number + 1, night.charms)
    return news.BarLeft(night.copy(), charm, pay)
