"""What an offered charm or a door would mean for the player, given the charms that are held."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.rules import Rules
from game.modes.night import rooms
from game.modes.night.charms.charm import Charm
from game.modes.night.content import Room, content
from game.modes.night.state import NightState, room_behind
from game.strategy import solver
from game.strategy.results import ChangedPlay


class Outlook(NamedTuple):
    """For a door `edge` is the player's edge behind it, and for a charm the change in it."""

    edge: float
    changes: Sequence[ChangedPlay]


def of_offers(night: NightState) -> dict[str, Outlook]:
    """Work out each offer that bends the rules, by its id, as it would be in a plain room."""
    plain, held = content().plain_room, night.charms
    return {
        charm.id: Outlook(
            rooms.edge_in(plain, [*held, charm]) - rooms.edge_in(plain, held),
            _changes(rooms.rules_in(plain, 1, held), rooms.rules_in(plain, 1, [*held, charm])),
        )
        for charm in night.offers
        if charm.rules
    }


def of_doors(night: NightState) -> dict[str, Outlook]:
    """Work out each door, by its room's id, against a plain room with the same charms."""
    held = night.charms
    plain = rooms.rules_in(content().plain_room, 1, held)
    return {
        room.id: Outlook(rooms.edge_in(room, held), _changes(plain, rooms.rules_in(room, 1, held)))
        for room in (room_behind(door) for door in night.doors)
    }


def partners(charm: Charm, held: Sequence[Charm]) -> list[Charm]:
    """Find the held charms that this one makes better, or that make it better."""
    return [other for other in held if charm.combines_with(other)]


def clashes(charm: Charm, held: Sequence[Charm]) -> list[Charm]:
    """Find the held charms that this one undoes in part, or that undo it."""
    return [other for other in held if charm.clashes_with(other)]


def at_odds_with(room: Room, held: Sequence[Charm]) -> list[Charm]:
    """Find the held charms whose rules contradict a room's. They win, except against a boss."""
    return [charm for charm in held if charm.rules and charm.clashes_with(room)]


def is_cancelled(room: Room, held: Sequence[Charm]) -> bool:
    """Say whether the charms leave nothing of the rules that a room changes."""
    return bool(room.rules) and rooms.rules_in(room, 1, held) == rooms.rules_in(content().plain_room, 1, held)


def _changes(before: Rules, after: Rules) -> Sequence[ChangedPlay]:
    return solver.changed_plays(before, after)
