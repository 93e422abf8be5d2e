"""The prices at the bar, in cents, and what it will not allow."""

from game.engine.money import DOLLAR, dollars
from game.i18n import tr
from game.modes.night.charms.charm import Charm
from game.modes.night.content import Ware, content
from game.modes.night.state import MOST_HINTS, MOST_LIVES, SLOTS, NightState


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
