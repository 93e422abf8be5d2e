"""What a night's character starts with and suffers, and the ladder's handicaps, in words."""

from game.i18n import tr, tr_context
from game.modes.night.content import Character, content
from game.text.night import mark_name
from game.text.wording import listing


def starting_kit(character: Character) -> str:
    charms = (content().charms[id] for id in character.charms)
    kit = [tr("{charm} ({effect})", charm=tr(charm.name), effect=charm.describe()) for charm in charms]
    if character.struck:
        kit.append(tr("A deck without {ranks}", ranks=listing(character.struck)))
    kit += [
        tr("{mark} on every {rank}", mark=mark_name(mark), rank=rank)
        for rank, mark in character.marks.items()
    ]
    return " · ".join(kit) or tr("A plain deck, and no charm")


def drawback(character: Character) -> str:
    return character.describe() or tr_context("drawback", "None")


def handicaps(rung: int) -> list[str]:
    """Those of every rung up to this one."""
    return [effect.describe() for effect in content().balance.rungs[:rung]]
