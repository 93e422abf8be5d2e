"""What an offered charm or a door would mean for the player, given the charms that are held."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from game.engine.rules import Rules
from game.modes.night import rooms
from game.modes.night.content import Charm, Room, RuleChanges, content
from game.modes.night.state import NightState, room_behind
from game.modes.night.triggers import Trigger

if TYPE_CHECKING:
    from game.strategy.changes import ChangedPlay

# Triggers of which the first brings the second with it.
_LEADS_TO = {
    (Trigger.LONG, Trigger.DRAW),
    (Trigger.SPLIT, Trigger.PAIR),
    (Trigger.SPLIT, Trigger.DOUBLE_OR_SPLIT),
    (Trigger.WON_DOUBLE, Trigger.DOUBLE_OR_SPLIT),
    (Trigger.BLACKJACK, Trigger.TWENTY_ONE),
    (Trigger.BUST, Trigger.LOSS),
}
# The triggers that a rule makes commoner or richer.
_FAVOURS = {
    "charlie": (Trigger.DRAW, Trigger.LONG),
    "ties": (Trigger.WIN,),
    "twenty_one_pays": (Trigger.TWENTY_ONE,),
    "blackjack_pays": (Trigger.BLACKJACK, Trigger.TWENTY_ONE),
}


class Outlook(NamedTuple):
    """For a door `edge` is the player's edge behind it, and for a charm the change in it."""

    edge: float
    changes: Sequence["ChangedPlay"]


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
    return [other for other in held if _helps(charm, other) or _helps(other, charm)]


def clashes(charm: Charm, held: Sequence[Charm]) -> list[Charm]:
    """Find the held charms that this one undoes in part, or that undo it."""
    return [
        other
        for other in held
        if _contradict(charm.rules, other.rules) or _starves(charm, other) or _starves(other, charm)
    ]


def at_odds_with(room: Room, held: Sequence[Charm]) -> list[Charm]:
    """Find the held charms whose rules contradict a room's. They win, except against a boss."""
    return [charm for charm in held if _contradict(room.rules, charm.rules)]


def is_cancelled(room: Room, held: Sequence[Charm]) -> bool:
    """Say whether the charms leave nothing of the rules that a room changes."""
    return bool(room.rules) and rooms.rules_in(room, 1, held) == rooms.rules_in(content().plain_room, 1, held)


def _changes(before: Rules, after: Rules) -> Sequence["ChangedPlay"]:
    from game.strategy.changes import changed_plays  # It loads NumPy, which the menu does not need.

    return changed_plays(before, after)


def _helps(charm: Charm, other: Charm) -> bool:
    extra = _ranks(charm.rules, "extra")
    fire_together = charm.when == other.when and charm.when not in (None, Trigger.ALWAYS, Trigger.CARD)
    return bool(
        fire_together
        or (charm.when, other.when) in _LEADS_TO
        or extra.union(charm.ranks).intersection(other.ranks)
        or any(other.when in _FAVOURS.get(key, ()) for key in charm.rules)
        or ("A" in extra and other.rules.keys() & {"blackjack_pays", "hit_split_aces"})
        or (charm.hands and other.spare_pay)
    )


def _starves(charm: Charm, other: Charm) -> bool:
    """Say whether a charm takes out of the deck a card that the other pays for."""
    return not _ranks(charm.rules, "without").isdisjoint(other.ranks)


def _contradict(first: RuleChanges, second: RuleChanges) -> bool:
    shared = (first.keys() & second.keys()).difference(rooms.DECK_KEYS)
    differ = any(first[key] != second[key] for key in shared)
    return differ or _undoes(first, second) or _undoes(second, first)


def _undoes(first: RuleChanges, second: RuleChanges) -> bool:
    """Say whether the first takes out a rank that the second adds."""
    return not _ranks(first, "without").isdisjoint(_ranks(second, "extra"))


def _ranks(changes: RuleChanges, key: str) -> set[str]:
    return set(rooms.ranks_in(changes, key))
