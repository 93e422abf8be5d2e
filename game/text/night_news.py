"""The narrator's sentence for each piece of a night's news."""

from game.engine.money import dollars
from game.i18n import tr, tr_plural
from game.modes.night import news
from game.modes.night.content import ROOMS, Ware, content
from game.modes.night.scoring import HandScore
from game.modes.night.state import NightState, Stage
from game.text.night import slip_line, work_text
from game.text.night_bar import room_label
from game.text.wording import labelled


def tell_news(item: news.NightNews) -> str:
    night = item.night
    match item:
        case news.Slipped(slip=slip):
            return slip_line(slip)
        case news.HintUsed():
            return tr_plural("A hint is used: {count} left", "A hint is used: {count} left", night.hints)
        case news.HandScored(score=score):
            return _hand_scored(score)
        case news.RoomCleared(cleared=cleared):
            return tr(
                "Room {number} is cleared with {points:,} points", number=night.number, points=cleared.points
            )
        case news.LifeLost(out_of_chips=out_of_chips):
            return _life_lost(night, out_of_chips)
        case news.ToppedUp(amount=amount):
            return tr("The house tops you up with {amount}", amount=dollars(amount))
        case news.CharmSold(charm=charm, price=price):
            return tr("{charm} is sold for {price}", charm=_charm_name(charm), price=dollars(price))
        case news.Bought(ware=ware, price=price):
            return _bought(ware, dollars(price))
        case news.BarLeft(charm=str(charm)):
            return tr("You take {charm}", charm=_charm_name(charm))
        case news.BarLeft(pay=pay):
            return tr("You pass, and take {amount}", amount=dollars(pay))
        case news.ReadMade():
            return tr("A read: you have beaten the book")
        case news.SleeveSwapped():
            return tr_plural("{count} swap is left", "{count} swaps are left", night.swaps)
        case news.Shattered(rank=rank):
            return tr("The glass on each {rank} shatters", rank=rank)
        case news.BossActed(deed=deed):
            return deed
        case news.Polished(charm=charm):
            return tr(
                "{charm} is polished to level {level}", charm=_charm_name(charm), level=night.levels[charm]
            )
        case news.WorkDone(work=work):
            return tr(
                "You buy deck work for {price}: {work}", price=dollars(work.price), work=work_text(work)
            )
        case news.EncoreBegan():
            return tr("You go on after hours")
        case news.EncoreDeclined():
            return tr("You stop at dawn, a winner")
        case news.RoomEntered():
            return room_heading(night)
    return night_ended(night)


def room_heading(night: NightState) -> str:
    return labelled(room_label(night.number), tr(night.room.name))


def night_ended(night: NightState) -> str:
    if night.number > ROOMS:
        return tr(
            "The night is won, and ends after hours in room {number} with {score:,} points",
            number=night.number,
            score=night.score,
        )
    if night.stage is Stage.WON:
        return tr("Dawn: the night is won, with {score:,} points", score=night.score)
    return tr_plural(
        "The night ends in room {number}, with {count:,} point",
        "The night ends in room {number}, with {count:,} points",
        night.score,
        number=night.number,
    )


def _hand_scored(score: HandScore) -> str:
    if score.sound:
        return tr_plural("A sound hand: {count:,} point", "A sound hand: {count:,} points", score.points)
    if score.forgiven:
        return tr_plural(
            "A slip, forgiven: {count:,} point", "A slip, forgiven: {count:,} points", score.points
        )
    return tr_plural("A slip: {count:,} point", "A slip: {count:,} points", score.points)


def _life_lost(night: NightState, out_of_chips: bool) -> str:
    if night.is_won:
        return tr("Out of chips") if out_of_chips else tr("Out of hands")
    if not night.lives:
        return (
            tr("Out of chips: the last life is lost")
            if out_of_chips
            else tr("Out of hands: the last life is lost")
        )
    if out_of_chips:
        return tr("Out of chips: a life is lost, and the room starts again")
    return tr("Out of hands: a life is lost, and the room starts again")


def _bought(ware: Ware, price: str) -> str:
    return {
        Ware.LIFE: tr("You buy a life for {price}", price=price),
        Ware.HINT: tr("You buy a hint for {price}", price=price),
        Ware.REDRAW: tr("You buy a redraw for {price}", price=price),
    }[ware]


def _charm_name(charm: str) -> str:
    return tr(content().charms[charm].name)
