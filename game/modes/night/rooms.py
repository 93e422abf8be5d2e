"""The bosses and the doors that a code has in store."""

from functools import lru_cache

from game.engine.money import DOLLAR
from game.modes.chance import shuffled
from game.modes.night.build import Build
from game.modes.night.codes import Code
from game.modes.night.content import BOSS_ROOMS, DOORS, LAST_ROOM, ROOMS, Room, content
from game.modes.night.state import Door
from game.strategy import solver

# Rewards, in minimum bets. A harder door pays one more for each point of edge that it costs.
EASIER_REWARD, HARDER_REWARD, MOST_REWARD, BOSS_REWARD = 2, 4, 10, 6


@lru_cache(maxsize=8)
def boss_rooms(code: Code) -> dict[int, Room]:
    """Each by its number. Those after hours are drawn from the rest."""
    found: dict[int, Room] = {}
    for number in BOSS_ROOMS:
        others = [room for room in content().rooms.values() if room.boss and room not in found.values()]
        found[number] = shuffled(content().rooms_for(number) or others, code.stream("room", number))[0]
    return found


def rooms_ahead(code: Code, number: int) -> list[Room]:
    """What the doors to that room may lead to. Before dawn, no room is offered twice."""
    if number in BOSS_ROOMS:
        return [boss_rooms(code)[number]]
    if number > ROOMS:
        return shuffled(content().rooms_for(None), code.stream("doors", number))[:DOORS]
    earlier = sum(other not in BOSS_ROOMS for other in range(2, number))
    return shuffled(content().rooms_for(None), code.stream("doors"))[DOORS * earlier :][:DOORS]


def doors_to(code: Code, number: int, build: Build) -> list[Door]:
    """The harder of two doors pays more, and the more so the harder it is."""
    rooms = [room for room in rooms_ahead(code, number) if room.boss or build.keeps_enough_values([room])]
    unit = content().balance.limits_in(code.tier, number)[0] * DOLLAR
    if number in BOSS_ROOMS:
        # No bar need follow the last room of a night, so chips would be no reward there.
        return [Door(rooms[0].id, 0 if number in (ROOMS, LAST_ROOM) else BOSS_REWARD * unit)]
    hardships = [hardship(room, build) for room in rooms]
    gaps = [round(each - min(hardships), 6) for each in hardships]
    return [
        Door(room.id, unit * (min(HARDER_REWARD + int(gap * 100), MOST_REWARD) if gap else EASIER_REWARD))
        for room, gap in zip(rooms, gaps, strict=True)
    ]


def edge_in(room: Room, build: Build) -> float:
    """The player's exact edge there, with best play and no swap."""
    return solver.table_edge(build.terms(room, 1).rules)


def hardship(room: Room, build: Build) -> float:
    """What a room costs the player, as a share of each bet."""
    return sum(effect.hardship() for effect in room.effects) - edge_in(room, build)
