"""Between a night's rooms in the terminal: the bar, the doors and the bosses ahead."""

from game.console.columns import entries
from game.console.night_table import charm_name, twist_lines
from game.engine.money import dollars
from game.i18n import tr
from game.modes.night import bar, outlook, rooms
from game.modes.night.charms.charm import Charm, Rarity
from game.modes.night.content import LAST_ROOM, ROOMS, Ware
from game.modes.night.outlook import Outlook
from game.modes.night.state import NightState, room_behind
from game.text.figures import short_points, signed
from game.text.night import family_name, reads_line, work_text
from game.text.night_bar import (
    door_label,
    edge_change,
    held_text,
    polished,
    rarity_name,
    ware_detail,
    work_title,
)
from game.text.wording import labelled, on_one_line


def bar_lines(night: NightState, chips: int) -> list[str]:
    """The wares come before the free charms, since taking one of those leaves the bar."""
    wares = [
        (
            f"buy {ware}",
            _priced(ware_detail(ware), bar.price(night, ware), bar.why_not_buy(night, ware, chips)),
        )
        for ware in Ware
    ]
    offers = tr(
        "Take one charm free, or pass for {amount}. Either leaves the bar", amount=dollars(bar.pass_pay())
    )
    return [
        on_one_line(tr("The bar"), _next_target(night)),
        *entries(bosses_ahead(night, 1)),
        *_held(night, chips),
        tr("To buy"),
        *entries([*_work(night, chips), *wares]),
        offers,
        *entries(_offers(night)),
    ]


def _offers(night: NightState) -> list[tuple[str, str]]:
    outlooks, rows = outlook.of_offers(night), []
    for number, charm in enumerate(night.offers, 1):
        rarity = rarity_name(charm.rarity) if charm.rarity is not Rarity.COMMON else ""
        rows.append((f"take {number}", on_one_line(tr(charm.name), family_name(charm), rarity)))
        notes = [charm.describe(), _change(outlooks.get(charm.id)), _beside_the_rest(charm, night.charms)]
        rows += [("", note) for note in notes if note]
    return rows


def _beside_the_rest(charm: Charm, held: list[Charm]) -> str:
    if others := outlook.clashes(charm, held):
        return tr("Clashes with your {charm}", charm=tr(others[0].name))
    others = outlook.partners(charm, held)
    return tr("Combines with your {charm}", charm=tr(others[0].name)) if others else ""


def _held(night: NightState, chips: int) -> list[str]:
    if not night.charms:
        return []
    rows = []
    for number, charm in enumerate(night.charms, 1):
        sale = tr("sells for {price}", price=dollars(bar.sale_price(charm)))
        rows += [(str(number), on_one_line(charm_name(charm), sale)), ("", held_text(night, charm))]
        if better := polished(charm):
            cost, reason = bar.polish_price(night, charm), bar.why_not_polish(night, charm, chips)
            gains = [sentence for sentence in better.sentences() if sentence not in charm.sentences()]
            rows.append(("", labelled(_priced(f"polish {number}", cost, reason), on_one_line(*gains))))
    heading = tr("Your charms, {held} of {slots}", held=len(night.charms), slots=night.build.slots)
    return [heading, *entries(rows)]


def _work(night: NightState, chips: int) -> list[tuple[str, str]]:
    outlooks, rows = outlook.of_work(night), []
    for number, work in enumerate(night.work, 1):
        reason = bar.why_not_pay(night, work.price, chips)
        rows.append((f"work {number}", _priced(work_title(work), work.price, reason)))
        rows += [("", note) for note in (work_text(work), _change(outlooks.get(work))) if note]
    return rows


def _priced(name: str, price: int, refusal: str | None) -> str:
    line = on_one_line(name, dollars(price))
    return tr("{ware} ({reason})", ware=line, reason=refusal) if refusal else line


def _change(ahead: Outlook | None) -> str:
    if ahead is None:
        return ""
    return on_one_line(edge_change(ahead), reads_line(ahead.reads))


def _next_target(night: NightState) -> str:
    number = night.number + 1
    return tr(
        "room {number} asks for {target} points", number=number, target=short_points(night.target_of(number))
    )


def door_lines(night: NightState) -> list[str]:
    outlooks, rows = outlook.of_doors(night), []
    for number, door in enumerate(night.doors, 1):
        room = room_behind(door)
        edge, reads = outlooks[room.id]
        reward = outlook.reward_behind(night, door)
        pay = tr("Pays {reward} when cleared", reward=dollars(reward)) if reward else ""
        odds = on_one_line(tr("Your edge {edge}", edge=signed(edge, ".1%")), reads_line(reads))
        rows.append((f"door {number}", on_one_line(tr(room.name), door_label(door, night.doors), pay)))
        rows += [("", note) for note in (*twist_lines(room, night), odds)]
    return [on_one_line(tr("The way on"), _next_target(night)), *entries(rows)]


def bosses_ahead(night: NightState, most: int = 2) -> list[tuple[str, str]]:
    """As rows for `entries`. Those after hours are named once the night is won."""
    last, rows = LAST_ROOM if night.is_won else ROOMS, []
    ahead = [
        (number, room)
        for number, room in rooms.boss_rooms(night.code).items()
        if night.number < number <= last
    ]
    for number, room in ahead[:most]:
        first, *rest = twist_lines(room, night)
        rows += [(tr("Boss of room {number}", number=number), first), *(("", line) for line in rest)]
    return rows
