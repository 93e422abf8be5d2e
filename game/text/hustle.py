"""A hustle in words: its guests, its pit boss, its news and its result."""

from game.engine.cards import Card
from game.engine.money import dollars
from game.i18n import tr, tr_context, tr_plural
from game.modes.hustle import news
from game.modes.hustle.guests import Guest, Mood
from game.modes.hustle.perks import PERKS
from game.modes.hustle.shifts import ROUNDS, SHIFTS
from game.modes.hustle.state import HustleState, Stage
from game.modes.runs.codes import Origin
from game.text.hustle_boss import boss_whereabouts
from game.text.hustle_remarks import guest_line
from game.text.names import card_name


def guest_name(guest: Guest) -> str:
    return tr(guest.person.name)


def mood_name(mood: Mood) -> str:
    return {
        Mood.CALM: tr_context("mood", "calm"),
        Mood.PLEASED: tr_context("mood", "pleased"),
        Mood.ELATED: tr_context("mood", "elated"),
        Mood.SOUR: tr_context("mood", "sour"),
        Mood.WARY: tr_context("mood", "wary"),
        Mood.ALARMED: tr_context("mood", "alarmed"),
        Mood.GONE: tr_context("mood", "gone"),
    }[mood]


def shift_heading(hustle: HustleState) -> str:
    return tr(
        "Shift {shift} of {shifts}: take {quota} in {rounds} rounds",
        shift=hustle.shift,
        shifts=SHIFTS,
        quota=dollars(hustle.quota),
        rounds=ROUNDS,
    )


def takings_line(hustle: HustleState) -> str:
    return tr("Takings {takings} of {quota}", takings=dollars(hustle.takings), quota=dollars(hustle.quota))


def lives_left(lives: int) -> str:
    return tr_plural("{count} life", "{count} lives", lives)


def swaps_left(swaps: int) -> str:
    return tr_plural("{count} swap", "{count} swaps", swaps)


def hole_swapped(given_up: Card, card: Card) -> str:
    return tr("Dealer palms {old} and slips in {new}", old=card_name(given_up), new=card_name(card))


def gift_note() -> str:
    return tr("A gift: whoever wins forgets all suspicion")


def boss_called(hustle: HustleState, seat: int) -> str:
    return tr("{name} calls the pit boss", name=guest_name(hustle.guests[seat]))


def tell_news(item: news.HustleNews) -> str | None:
    """One line, or None for news that the table itself shows."""
    hustle = item.hustle
    match item:
        case news.RoundTaken(view=view) if net := view.house_net:
            amount = dollars(abs(net))
            return (
                tr("The house takes {amount}", amount=amount)
                if net > 0
                else tr("The house pays out {amount}", amount=amount)
            )
        case news.RoundTaken():
            return tr("The house breaks even")
        case news.GuestSpoke(remark=remark):
            return said_by(guest_name(hustle.guests[remark.seat]), guest_line(remark))
        case news.GuestLeft(seat=seat):
            return tr("{name} leaves the table", name=guest_name(hustle.guests[seat]))
        case news.DrinkServed(seat=seat, calmed=calmed):
            name = guest_name(hustle.guests[seat])
            return tr("A drink on the house for {name}: −{calm} suspicion", name=name, calm=calmed)
        case news.BossMoved():
            return boss_whereabouts(hustle.boss_place)
        case news.BossCalled(seat=seat):
            return boss_called(hustle, seat)
        case news.ShiftCleared(cleared=cleared):
            takings, quota = dollars(cleared.takings), dollars(cleared.quota)
            return tr("Quota met: you took {takings}, and needed {quota}", takings=takings, quota=quota)
        case news.LifeLost():
            return _life_lost(item)
        case news.PerkTaken(perk=perk):
            return tr("You take {perk}", perk=tr(PERKS[perk].name))
        case news.ShiftBegan():
            return shift_heading(hustle)
        case news.HustleEnded():
            return hustle_ended(hustle)
    return None


def said_by(name: str, words: str) -> str:
    return tr("{name}: {remark}", name=name, remark=tr("“{remark}”", remark=words))


def _life_lost(item: news.LifeLost) -> str:
    takings, quota = dollars(item.takings), dollars(item.hustle.quota)
    if item.caught and item.hustle.lives:
        return tr("Caught: you lose a life, and the shift starts again")
    if item.caught:
        return tr("Caught, and that was your last life")
    if item.hustle.lives:
        return tr(
            "Quota missed, with {takings} of {quota}: you lose a life, and the shift starts again",
            takings=takings,
            quota=quota,
        )
    return tr(
        "Quota missed, with {takings} of {quota}, and that was your last life", takings=takings, quota=quota
    )


def hustle_ended(hustle: HustleState) -> str:
    score = dollars(hustle.score)
    if hustle.is_won:
        return tr("You got away with it, and with {score}", score=score)
    return tr("The hustle ends in shift {shift}, with {score}", shift=hustle.shift, score=score)


def hustle_title(hustle: HustleState) -> str:
    return tr("The daily Hustle") if hustle.origin is Origin.DAILY else tr("The Hustle")


def hustle_progress(hustle: HustleState) -> str:
    if hustle.is_won:
        return tr("Got away with it")
    if hustle.stage is Stage.LOST:
        return tr("Out in shift {shift}", shift=hustle.shift)
    return tr("Shift {shift} of {shifts}", shift=hustle.shift, shifts=SHIFTS)


def shared_result(hustle: HustleState) -> str:
    """A few lines to send to a friend, who can paste them after `hustle`."""
    marks = ["●" if shift.attempts == 1 else "◐" for shift in hustle.cleared]
    shifts = "".join(marks).ljust(SHIFTS, "○")
    standing = " · ".join((shifts, hustle_progress(hustle), dollars(hustle.score)))
    return f"Velvet Blackjack · {hustle_title(hustle)}\n{standing}\n{hustle.code}"
