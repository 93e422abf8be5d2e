"""A night in the terminal: its `RunText`."""

from collections.abc import Iterator

from game.console.columns import columns
from game.engine.cards import RANKS
from game.engine.money import DOLLAR, dollars
from game.engine.view import View
from game.host import Host
from game.i18n import tr, tr_plural
from game.modes.night import bar, news, outlook
from game.modes.night.build import SLOTS
from game.modes.night.charms.charm import Charm, Rarity
from game.modes.night.charms.hooks import Firing
from game.modes.night.content import Ware
from game.modes.night.hands import live_marks
from game.modes.night.outlook import Outlook
from game.modes.night.scoring import SOUND_BONUS, HandScore
from game.modes.night.state import Cleared, NightState, Stage, room_behind
from game.progress.night_ranks import par_night
from game.text.figures import signed
from game.text.night import (
    boss_line,
    family_name,
    firing_name,
    mark_text,
    reads_line,
    shared_result,
    slip_line,
    tier_name,
    twist_note,
    ware_name,
)
from game.text.night_news import night_ended, room_heading, tell_news
from game.text.wording import listing

_DOT = " · "


def state(night: NightState, view: View) -> dict[str, object]:
    scored = ("sound", "read", "bonus", "won", "multiplier", "factor", "points")
    return {
        "code": str(night.code),
        "tier": night.code.tier,
        "stage": night.stage,
        "room": night.number,
        "target": night.target,
        "points": night.attempt.points,
        "score": night.score,
        "hands_left": night.hands_left,
        "multiplier": night.multiplier,
        "lives": night.lives,
        "hints": night.hints,
        "charms": [charm.id for charm in night.charms],
        "offers": [charm.id for charm in night.offers],
        "doors": [door.room for door in night.doors],
        "character": night.code.character,
        "rung": night.code.rung,
        "sleeve": night.sleeve,
        "swaps": night.swaps,
        "ceiling": night.ceiling,
        "book_is_wrong": outlook.book_is_wrong(night, view),
        "levels": {charm.id: charm.level for charm in night.charms},
        "marks": live_marks(night),
        "work": [{"kind": work.kind, "rank": work.rank, "price": work.price} for work in night.work],
        "last": night.last and {key: getattr(night.last, key) for key in scored},
    }


def question(night: NightState) -> str | None:
    if night.stage is Stage.TABLE:
        return None
    if night.is_over:
        return tr("Enter for another night, or new, load NAME or quit")
    if night.stage is Stage.CHARMS:
        return tr("An offer’s number, pass, sell N or buy life|hint|redraw")
    return tr("A door’s number") if len(night.doors) > 1 else tr("Enter goes in")


def expand(answer: str, night: NightState) -> str:
    """Away from the table, a number takes an offer or a door, and Enter takes the only way on."""
    typed = answer.strip()
    if night.is_over:
        return typed or f"night {night.code.tier}"
    if night.stage is Stage.CHARMS:
        return f"take {typed}" if typed.isdecimal() else typed
    return f"door {typed}" if typed.isdecimal() or not typed else typed


def moves_on(item: object) -> bool:
    return isinstance(item, news.BarLeft)


def takes_a_moment(item: object) -> bool:
    return isinstance(item, news.HandScored | news.RoomCleared | news.LifeLost)


def opening_lines(night: NightState, host: Host) -> list[str]:
    """Name a night that has just been started or loaded, and its room."""
    title = tr("{tier}, code {code}", tier=tier_name(night.code.tier), code=night.code)
    if night.is_over:
        return [f"  {title}", night_ended(night)]
    if night.stage is not Stage.TABLE:
        return [f"  {title}"]
    return [f"  {title}", "", room_heading(night), *_room(night, host)]


def news_lines(item: news.NightNews, host: Host) -> list[str]:
    night, lines = item.night, [tell_news(item)]
    match item:
        case news.HandScored(score=score):
            lines += _score(score, night)
        case news.RoomCleared(cleared=cleared):
            lines = ["", *lines, *_takings(cleared, night, host)]
        case news.RoomEntered():
            lines = ["", *lines, *_room(night, host)]
        case news.LifeLost() | news.NightEnded():
            lines = ["", *lines]
    if night.room.boss and (said := boss_line(night, item)):
        remark = tr("“{remark}”", remark=said)
        lines.append(tr("{name}: {remark}", name=tr(night.room.boss.name), remark=remark))
    return lines


def stage_lines(night: NightState, view: View, host: Host) -> list[str]:
    """Show what the player has to choose from, or how the night ended."""
    if night.is_over:
        return _ending(night, host)
    if night.stage is Stage.TABLE:
        return [_progress(night), _holdings(night, view)]
    choices = _bar(night, view) if night.stage is Stage.CHARMS else _doors(night)
    return ["", *choices, _holdings(night, view)]


# The table


def _room(night: NightState, host: Host) -> list[str]:
    lowest, highest = dollars(night.rules.lowest_bet), dollars(night.rules.max_bet * DOLLAR)
    facts = [
        tr_plural(
            "{target:,} points in {count} hand",
            "{target:,} points in {count} hands",
            night.terms.hands,
            target=night.target,
        ),
        tr("bets of {amount}", amount=lowest)
        if lowest == highest
        else tr("bets of {lowest} to {highest}", lowest=lowest, highest=highest),
    ]
    if par := par_night(host.odds, night.code).result().cleared[night.number - 1 : night.number]:
        facts.append(tr("par {points:,}", points=par[0].points))
    held = [(tr(charm.name), _charm_text(charm, night)) for charm in night.charms]
    twist = _DOT.join(filter(None, (night.room.describe(), twist_note(night.room, night.build))))
    return [f"  {twist}", f"  {_DOT.join(facts)}", *columns(held, "<<")]


def _progress(night: NightState) -> str:
    return _DOT.join(
        (
            tr("{points:,} of {target:,} points", points=night.attempt.points, target=night.target),
            tr_plural("{count} hand left", "{count} hands left", night.hands_left),
            tr("multiplier ×{multiplier}", multiplier=night.multiplier),
        )
    )


def _holdings(night: NightState, view: View) -> str:
    return _DOT.join(
        (
            dollars(view.seats[0].chips),
            tr_plural("{count} life", "{count} lives", night.lives),
            tr_plural("{count} hint", "{count} hints", night.hints),
            tr("score {score:,}", score=night.score),
        )
    )


def _score(score: HandScore, night: NightState) -> list[str]:
    rows = [(tr("Sound play"), f"+{SOUND_BONUS}")] if score.sound else []
    rows += [(firing_name(each.charm), listing(_effects(each))) for each in score.firings]
    if score.won:
        rows.append((tr("Dollars won"), f"+{score.won:,}"))
    if score.points:
        factor = f" × {score.factor}" if score.factor > 1 else ""
        sum_ = f"{score.bonus + score.won:,} × {score.multiplier}{factor} = {score.points:,}"
        rows.append((tr("Points"), sum_))
    if night.multiplier != score.multiplier:
        rows.append((tr("Multiplier"), f"×{score.multiplier} → ×{night.multiplier}"))
    return columns(rows, "<<")


def _effects(firing: Firing) -> Iterator[str]:
    if firing.bonus:
        yield f"+{firing.bonus:,}"
    if firing.factor > 1:
        yield f"×{firing.factor}"
    if firing.multiplier:
        yield tr("multiplier +{steps}", steps=firing.multiplier)
    if firing.chips:
        yield dollars(firing.chips, signed=True)


def _takings(cleared: Cleared, night: NightState, host: Host) -> list[str]:
    rows = []
    if spare := cleared.spare_hands:
        pay = listing((dollars(cleared.spare_pay, signed=True), tr("multiplier +{steps}", steps=spare)))
        rows.append((tr_plural("{count} spare hand", "{count} spare hands", spare), pay))
    for name, amount in ((tr("The door’s reward"), cleared.reward), (tr("Interest"), cleared.interest)):
        if amount:
            rows.append((name, dollars(amount, signed=True)))
    lead = night.lead_over(par_night(host.odds, night.code).result())
    return columns([*rows, (tr("Against par"), signed(lead, ","))], "<<")


def deck_lines(night: NightState) -> list[str]:
    """How many of each rank the deck in force has, and what its marks do."""
    rules, marks = night.rules, live_marks(night)
    counts = {rank: 0 if rank in rules.without else 4 + 4 * rules.extra.count(rank) for rank in RANKS}
    rows = [(tr("Rank"), *counts), (tr("Cards"), *(str(count or "-") for count in counts.values()))]
    heading = tr("The shoe is endless copies of these {count} cards", count=sum(counts.values()))
    marked = [(rank, mark_text(mark, [rank])) for rank, mark in marks.items()]
    return [heading, *columns(rows, "<" + ">" * len(RANKS)), *columns(marked, "><")]


# Between rooms


def _bar(night: NightState, view: View) -> list[str]:
    lines = [tr("The bar: take one charm free, or pass for {amount}", amount=dollars(bar.pass_pay()))]
    outlooks = outlook.of_offers(night)
    for number, charm in enumerate(night.offers, 1):
        notes = _offer_notes(charm, night.charms, outlooks.get(charm.id))
        lines += _entry(number, tr(charm.name), charm.describe(), notes)
    if night.charms:
        lines.append(
            tr("Your charms, {held} of {slots}, to keep or sell", held=len(night.charms), slots=SLOTS)
        )
        held = [
            (str(number), tr(charm.name), _charm_text(charm, night), dollars(bar.sale_price(charm)))
            for number, charm in enumerate(night.charms, 1)
        ]
        lines += columns(held, "<<<>")
    chips = view.seats[0].chips
    wares = [
        (ware_name(ware), dollars(bar.price(night, ware)), bar.why_not_buy(night, ware, chips) or "")
        for ware in Ware
    ]
    return [*lines, tr("To buy"), *columns(wares, "<><")]


def _offer_notes(charm: Charm, held: list[Charm], ahead: Outlook | None) -> list[str]:
    facts = [family_name(charm), tr("Rare") if (charm.rarity is not Rarity.COMMON) else ""]
    if ahead:
        facts.append(tr("Edge {change}", change=signed(ahead.edge, ".1%")))
    notes = [_DOT.join(filter(None, facts))]
    if others := outlook.clashes(charm, held):
        notes.append(tr("Clashes with your {charm}", charm=tr(others[0].name)))
    elif others := outlook.partners(charm, held):
        notes.append(tr("Combines with your {charm}", charm=tr(others[0].name)))
    return [*notes, *([reads_line(ahead.reads)] if ahead else [])]


def _doors(night: NightState) -> list[str]:
    target, outlooks = night.target_of(night.number + 1), outlook.of_doors(night)
    lines = [
        tr("The way to room {number}, whose target is {target:,}", number=night.number + 1, target=target)
    ]
    for number, door in enumerate(night.doors, 1):
        room = room_behind(door)
        edge, reads = outlooks[room.id]
        facts = [
            tr("Your edge {edge}", edge=signed(edge, ".1%")),
            tr("Pays {reward} when cleared", reward=dollars(door.reward)),
        ]
        if room.boss:
            facts.append(tr("Boss: {name}", name=tr(room.boss.name)))
        clash = twist_note(room, night.build)
        notes = [*([clash] if clash else []), _DOT.join(facts), reads_line(reads)]
        lines += _entry(number, tr(room.name), room.describe(), notes)
    return lines


def _entry(number: int, name: str, text: str, notes: list[str]) -> list[str]:
    return [f"  {number}  {name}{_DOT}{text}", *(f"       {note}" for note in notes)]


def _charm_text(charm: Charm, night: NightState) -> str:
    if grown := night.describe_growth(charm):
        return tr("{text} (now {grown})", text=charm.describe(), grown=grown)
    return charm.describe()


# The end


def _ending(night: NightState, host: Host) -> list[str]:
    rows = []
    rows.append((tr("Par"), f"{par_night(host.odds, night.code).result().score:,}"))
    result = host.records.night_result(host.require_session()).result()
    if result.is_best:
        rows.append((tr("Your best"), tr("{score:,}: a new best", score=night.score)))
    elif result.best_before is not None:
        rows.append((tr("Your best"), f"{result.best_before:,}"))
    if result.place:
        rows.append((tr("On the board"), tr("number {place}", place=result.place)))
    if night.charms:
        rows.append((tr("Build"), listing(tr(charm.name) for charm in night.charms)))
    lines = columns(rows, "<<")
    if night.costliest:
        lines += [tr("Costliest slips"), *(f"  {slip_line(slip)}" for slip in night.costliest)]
    return [*lines, "", *shared_result(night).splitlines()]
