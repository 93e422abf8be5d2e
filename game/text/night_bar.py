"""The words of the bar and the doors."""

from game.engine.money import dollars
from game.i18n import listing, tr, tr_context, tr_plural
from game.modes.night.build import HANDS
from game.modes.night.charms.charm import TOP_LEVEL, Charm, Rarity
from game.modes.night.content import ROOMS, Ware, WorkKind, content
from game.modes.night.outlook import Outlook
from game.modes.night.state import FEWEST_HANDS, Cleared, Door, NightState, Work, room_behind


def rarity_name(rarity: Rarity) -> str:
    return {
        Rarity.COMMON: tr_context("rarity", "Common"),
        Rarity.RARE: tr_context("rarity", "Rare"),
        Rarity.LEGENDARY: tr_context("rarity", "Legendary"),
    }[rarity]


def held_text(night: NightState, charm: Charm) -> str:
    """Say what a held charm does, with what it has built up."""
    if grown := night.describe_growth(charm):
        return tr("{text} (now {grown})", text=charm.describe(), grown=grown)
    return charm.describe()


def polished(charm: Charm) -> Charm | None:
    return content().charm(charm.id, charm.level + 1) if charm.level < TOP_LEVEL else None


def held_explanation(night: NightState, charm: Charm) -> str:
    """Say what a held charm does, and then only what its next level would change."""
    lines = [held_text(night, charm)]
    if better := polished(charm):
        changes = [words for words in better.sentences() if words not in charm.sentences()]
        lines += [tr("Polished: {change}", change=words) for words in changes]
    return "\n".join(lines)


def work_title(work: Work) -> str:
    return {
        WorkKind.STRIKE: tr("Strike the {rank}", rank=work.rank),
        WorkKind.COPY: tr("Copy the {rank}", rank=work.rank),
        WorkKind.GILT: tr("Gild the {rank}", rank=work.rank),
        WorkKind.GLASS: tr("Turn the {rank} to glass", rank=work.rank),
    }[work.kind]


def ware_detail(ware: Ware) -> str:
    return {
        Ware.LIFE: tr("Another try at a room"),
        Ware.HINT: tr("The right play, once"),
        Ware.REDRAW: tr("Three other charms"),
    }[ware]


def edge_change(outlook: Outlook) -> str:
    """Word it as a change, since a door gives the whole edge."""
    change = f"{abs(outlook.edge):.2%}"
    if not round(outlook.edge, 4):
        return tr("Edge unchanged")
    if outlook.edge > 0:
        return tr("Edge up {change}", change=change)
    return tr("Edge down {change}", change=change)


def outlook_explanation() -> str:
    return tr(
        "Your edge is the share of each bet that the best play gains on average, before any swap.\n"
        "A read is finding the best play where the usual one is wrong. It scores more."
    )


def banked_explanation(cleared: Cleared) -> str:
    return tr(
        "A room banks its points × {most} ÷ the hands that it took, counted as {fewest} to {most}."
        " The faster you clear it, the more it adds to your score.\nPoints: {points:,}. Hands: {hands}.",
        most=HANDS,
        fewest=FEWEST_HANDS,
        points=cleared.points,
        hands=cleared.hands,
    )


def pay_explanation(cleared: Cleared) -> str:
    pay = (
        (tr_plural("{count} spare hand", "{count} spare hands", cleared.spare_hands), cleared.spare_pay),
        (tr("The door’s reward"), cleared.reward),
        (tr("Interest"), cleared.interest),
    )
    lines = [
        tr("{name}: {pay}", name=name, pay=dollars(amount, signed=True)) for name, amount in pay if amount
    ]
    return "\n".join([tr("A cleared room pays chips for its door, and for each hand left over."), *lines])


def par_explanation() -> str:
    return tr("Par is what a computer player who never slips scores on this same night. It is no target.")


def room_label(number: int) -> str:
    if number > ROOMS:
        return tr("Room {number}, after hours", number=number)
    return tr("Room {number} of {rooms}", number=number, rooms=ROOMS)


def door_label(door: Door, doors: list[Door]) -> str:
    """Say how a door compares with the other. The harder is the one that pays more."""
    rewards = {each.reward for each in doors}
    if len(doors) == 1:
        return tr("The only door")
    if len(rewards) == 1:
        return tr("Much the same")
    if door.reward < max(rewards):
        return tr("Easier")
    # The edge leaves these out, so without them a harder door could look the better one.
    costs = [effect.describe_hardship() for effect in room_behind(door).effects if effect.hardship() > 0]
    return tr("Harder: {reason}", reason=listing(costs) or tr("a worse edge"))
