"""The rules in force in a room, and the doors and charms that a code offers."""

from collections import Counter
from collections.abc import Collection, Sequence

from msgspec import Struct

from game.engine.money import DOLLAR
from game.engine.rule_kinds import MAX_COPIES
from game.engine.rules import Rules
from game.modes.chance import shuffled
from game.modes.night.charms.charm import Charm, effects_of
from game.modes.night.charms.effect import RuleChanges
from game.modes.night.charms.effects import ranks_in
from game.modes.night.codes import Code
from game.modes.night.content import BASE_RULES, DOORS, Room, content
from game.strategy import solver

OFFERS = 3
RARE_WEIGHT = 0.4
# Rewards, in minimum bets. A harder door pays one more for each point of edge that it costs.
EASIER_REWARD, HARDER_REWARD, MOST_REWARD, BOSS_REWARD = 2, 4, 10, 6


class Door(Struct, frozen=True, forbid_unknown_fields=True):
    room: str
    reward: int  # Cents, paid when the room is cleared.


def rules_in(room: Room, number: int, charms: Collection[Charm]) -> Rules:
    """Charms override a room's rules, and a boss overrides them. Among charms the later in the file wins."""
    worn = [charm.rules for charm in content().charms.values() if charm.rules and charm in charms]
    changes = _merged([*worn, room.rules] if room.boss else [room.rules, *worn])
    lowest, highest = content().balance.limits[number - 1]
    for effect in effects_of([*charms, room]):
        lowest, highest = effect.limits(lowest, highest)
    step = BASE_RULES.bet_step
    return BASE_RULES.changed(
        changes | {"min_bet": lowest - lowest % step, "max_bet": highest - highest % step}
    )


def edge_in(room: Room, charms: Collection[Charm]) -> float:
    """The player's exact edge there, with best play."""
    return solver.table_edge(rules_in(room, 1, charms))


def rooms_ahead(code: Code, number: int) -> list[Room]:
    """What the doors to that room lead to. No room is offered twice in a night."""
    if kept := content().rooms_for(number):
        return shuffled(kept, code.stream("room", number))[:1]
    earlier = sum(not content().rooms_for(other) for other in range(1, number))
    return shuffled(content().rooms_for(None), code.stream("doors"))[DOORS * earlier :][:DOORS]


def doors_to(code: Code, number: int, charms: Collection[Charm]) -> list[Door]:
    """The harder of two doors pays more, and the more so the harder it is."""
    rooms = rooms_ahead(code, number)
    unit = content().balance.limits[number - 1][0] * DOLLAR
    if len(rooms) == 1:
        return [Door(rooms[0].id, BOSS_REWARD * unit)]
    hardships = [hardship(room, charms) for room in rooms]
    gaps = [round(each - min(hardships), 6) for each in hardships]
    return [
        Door(room.id, unit * (min(HARDER_REWARD + int(gap * 100), MOST_REWARD) if gap else EASIER_REWARD))
        for room, gap in zip(rooms, gaps, strict=True)
    ]


def offers_after(code: Code, number: int, redraws: int, held: Collection[str]) -> list[str]:
    """Everyone on a code goes down the same list, skipping what they hold."""
    random = code.stream("offers", number).random
    # Sorting by a power of a uniform draw is a weighted draw without replacement.
    keys = {
        id: random() ** (1 / (RARE_WEIGHT if charm.rare else 1)) for id, charm in content().charms.items()
    }
    for id in content().balance.sure_offers.get(code.tier, ())[number - 1 : number]:
        keys[id] = 1.0
    order = [id for id in sorted(keys, key=lambda id: -keys[id]) if id not in held]
    start = OFFERS * redraws % max(1, len(order))
    return (order[start:] + order[:start])[:OFFERS]


def hardship(room: Room, charms: Collection[Charm]) -> float:
    """What a room costs the player, as a share of each bet."""
    return sum(effect.hardship() for effect in room.effects) - edge_in(room, charms)


def _merged(layers: Sequence[RuleChanges]) -> RuleChanges:
    """Later layers win. Changes to the deck add up, and taking a rank out undoes its earlier copies."""
    changes: RuleChanges = {}
    without: set[str] = set()
    copies: Counter[str] = Counter()
    for layer in layers:
        changes |= layer
        for rank in ranks_in(layer, "without"):
            without.add(rank)
            del copies[rank]
        for rank in ranks_in(layer, "extra"):
            without.discard(rank)
            copies[rank] = min(copies[rank] + 1, MAX_COPIES)
    return changes | {"without": ",".join(without) or "none", "extra": ",".join(copies.elements()) or "none"}
