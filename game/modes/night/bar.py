"""What the bar offers, its prices in cents, and what it will not allow."""

from collections.abc import Callable, Iterable
from random import Random
from typing import TypeVar, get_args

from game.engine.money import DOLLAR, dollars
from game.engine.rule_kinds import MAX_COPIES
from game.i18n import tr
from game.modes.chance import shuffled
from game.modes.night import rooms
from game.modes.night.build import LEAST_VALUES, Build
from game.modes.night.charms.card_triggers import Rank
from game.modes.night.charms.charm import TOP_LEVEL, Charm, Rarity
from game.modes.night.content import Ware, WorkKind, content
from game.modes.night.state import MOST_HINTS, MOST_LIVES, NightState, Work

T = TypeVar("T")

OFFERS = 3
WEIGHTS = {Rarity.COMMON: 1.0, Rarity.RARE: 0.7, Rarity.LEGENDARY: 0.4}
CHARM_LEAN = 2.0  # How much likelier a charm is that combines with a held one.
RANK_LEAN = 5.0  # The same, for a rank that the build seeks or has worked on.

# What is offered


def charms_in_store(night: NightState) -> list[str]:
    """All that this visit could still offer, in order. Friends on one code draw the same lots."""
    build = night.build

    def weight(charm: Charm) -> float:
        leans = any(charm.combines_with(held) for held in build.charms)
        return WEIGHTS[charm.rarity] * (CHARM_LEAN if leans else 1)

    order = _weighted_order(content().charms.values(), weight, night.code.stream("offers", night.number))
    sure = content().balance.sure_offers.get(night.code.tier, ())[night.number - 1 : night.number]
    order.sort(key=lambda charm: charm.id not in sure)
    barred = {*night.charm_ids, *night.offer_ids, *night.passed_over}
    return [charm.id for charm in order if charm.id not in barred and _could_act(night, charm)]


def work_on_offer(night: NightState) -> list[Work]:
    """Each is of another kind and on another rank, so that buying one never spoils the rest."""
    random = night.code.stream("work", night.number)
    sought = {*night.copied, *night.marks, *(rank for charm in night.charms for rank in charm.ranks_sought)}
    ranks: list[Rank] = _weighted_order(
        get_args(Rank), lambda rank: RANK_LEAN if rank in sought else 1, random
    )
    offers: list[Work] = []
    for kind in shuffled(list(WorkKind), random):
        free = [rank for rank in ranks if all(work.rank != rank for work in offers)]
        if kind is WorkKind.STRIKE:
            free = [rank for rank in free if rank not in sought]
        if rank := next((rank for rank in free if _could_work(night, kind, rank)), None):
            offers.append(
                Work(kind, rank, _marked_up(night, content().balance.work_prices[kind] * price_unit(night)))
            )
    return offers[:OFFERS]


def _weighted_order(items: Iterable[T], weight: Callable[[T], float], random: Random) -> list[T]:
    """Sorting by a power of a uniform draw is a weighted draw without replacement."""
    return sorted(items, key=lambda item: -(random.random() ** (1 / weight(item))))


def _could_act(night: NightState, charm: Charm) -> bool:
    terms = night.build.plain_terms
    if not charm.effects[0].can_act(terms.means):
        return False
    if not charm.rules:
        return True
    with_it = night.build.with_charm(charm)
    return not _thins_too_far(night, charm) and with_it.plain_terms.rules != terms.rules


def _could_work(night: NightState, kind: WorkKind, rank: Rank) -> bool:
    rules = night.build.plain_terms.rules
    if rank in rules.without:
        return False
    if kind is WorkKind.STRIKE:
        return keeps_enough_values(night, night.build.with_struck(rank))
    return rules.extra.count(rank) < MAX_COPIES if kind is WorkKind.COPY else rank not in night.marks


def _thins_too_far(night: NightState, charm: Charm) -> bool:
    return bool(charm.ranks_in("without")) and not keeps_enough_values(night, night.build.with_charm(charm))


def keeps_enough_values(night: NightState, build: Build) -> bool:
    """In a plain room, and against every boss that is still to come."""
    bosses = rooms.boss_rooms(night.code)
    return build.keeps_enough_values(room for number, room in bosses.items() if number > len(night.cleared))


# Prices


def price(night: NightState, ware: Ware) -> int:
    """Each life of a night, and each redraw of a visit, costs half the first one's price more."""
    earlier = {Ware.LIFE: night.lives_bought, Ware.REDRAW: night.redraws}.get(ware, 0)
    return _marked_up(night, content().balance.prices[night.code.tier][ware] * (2 + earlier) // 2 * DOLLAR)


def polish_price(night: NightState, charm: Charm) -> int:
    """For a charm below the top level."""
    return _marked_up(night, content().balance.polish_prices[charm.level - 1] * price_unit(night))


def sale_price(charm: Charm) -> int:
    return content().balance.sale_price * (charm.level + list(Rarity).index(charm.rarity)) * DOLLAR


def pass_pay() -> int:
    return content().balance.pass_pay * DOLLAR


def price_unit(night: NightState) -> int:
    """The next room's lowest bet, before any effect on it."""
    lowest, _ = content().balance.limits_in(night.code.tier, night.number + 1)
    return lowest * DOLLAR


def _marked_up(night: NightState, cost: int) -> int:
    cost += cost * sum(effect.price_percent() for effect in night.build.effects) // 100
    return cost - cost % DOLLAR


# What is not allowed


def why_not_pay(night: NightState, cost: int, chips: int) -> str | None:
    if chips < cost:
        return tr("not enough chips")
    if chips - cost < night.least_chips:
        return tr("keep {amount} to play", amount=dollars(night.least_chips))
    return None


def why_not_buy(night: NightState, ware: Ware, chips: int) -> str | None:
    if ware is Ware.LIFE and night.is_won:
        return tr("after hours there is no second try")
    if ware is Ware.LIFE and night.lives >= MOST_LIVES:
        return tr("you hold the most lives")
    if ware is Ware.LIFE and night.lives_bought >= content().balance.lives_sold[night.code.tier]:
        return tr("sold out tonight")
    if ware is Ware.HINT and night.hints >= MOST_HINTS:
        return tr("you hold the most hints")
    if ware is Ware.REDRAW and len(charms_in_store(night)) < OFFERS:
        return tr("you have seen them all")
    return why_not_pay(night, price(night, ware), chips)


def why_not_polish(night: NightState, charm: Charm, chips: int) -> str | None:
    if charm.level == TOP_LEVEL:
        return tr("it is fully polished")
    return why_not_pay(night, polish_price(night, charm), chips)


def why_not_take(night: NightState, charm: Charm) -> str | None:
    if len(night.charms) >= night.build.slots:
        return tr("sell a charm to make room")
    if _thins_too_far(night, charm):
        return tr("the deck must keep {count} of the ten values", count=LEAST_VALUES)
    return None
