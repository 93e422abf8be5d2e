"""What an offer, a door or the sleeve would mean for the player, given the build."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.cards import VALUE
from game.engine.view import View
from game.modes.night.build import Build
from game.modes.night.charms.charm import Charm
from game.modes.night.charms.hooks import RoomPay
from game.modes.night.content import BASE_RULES, Room, WorkKind, content
from game.modes.night.judge import SOUND_WITHIN, rule_on
from game.modes.night.moves import do_work
from game.modes.night.state import Door, NightState, Work, room_behind
from game.strategy import solver


class Outlook(NamedTuple):
    """Both are with best play and no swap. An offer's are as they would be in a plain room."""

    edge: float  # Behind a door, or the change that an offer makes.
    reads: float  # The share of hands in which the book is wrong.


def of_room(room: Room, build: Build) -> Outlook:
    rules = build.terms(room, 1).rules
    return Outlook(solver.table_edge(rules), solver.read_share(BASE_RULES, rules, SOUND_WITHIN))


def of_offers(night: NightState) -> dict[str, Outlook]:
    """Each offer that bends the rules, by its id."""
    return {
        charm.id: _change(night.build, night.build.with_charm(charm)) for charm in night.offers if charm.rules
    }


def of_work(night: NightState) -> dict[Work, Outlook]:
    """Each offer of deck work that changes which cards come."""
    found = {}
    for work in night.work:
        if work.kind in (WorkKind.STRIKE, WorkKind.COPY):
            after = night.copy()
            do_work(after, work)
            found[work] = _change(night.build, after.build)
    return found


def of_doors(night: NightState) -> dict[str, Outlook]:
    """Each door, by its room's id."""
    return {room.id: of_room(room, night.build) for room in map(room_behind, night.doors)}


def reward_behind(night: NightState, door: Door) -> int:
    """What a door would pay this build, in cents."""
    pay = RoomPay(0, 0, 0, door.reward)
    for effect in night.build.effects:
        effect.on_room_cleared(pay)
    return pay.reward


def edge_with_sleeve(night: NightState) -> float:
    """Of the next hand, with one swap at its first decision if any is left."""
    rules = night.rules
    return solver.sleeve_edges(rules)[VALUE[night.sleeve]] if night.swaps else solver.table_edge(rules)


def book_is_wrong(night: NightState, view: View) -> bool:
    """Whether the open decision is marked so."""
    return bool(view.legal) and night.marks_reads and rule_on(view, night.build).book_is_wrong


def partners(charm: Charm, held: Sequence[Charm]) -> list[Charm]:
    """Find the held charms that this one makes better, or that make it better."""
    return [other for other in held if charm.combines_with(other)]


def clashes(charm: Charm, held: Sequence[Charm]) -> list[Charm]:
    """Find the held charms that this one undoes in part, or that undo it."""
    return [
        other
        for other in held
        if charm.contradicts(other) or _starves(charm, other) or _starves(other, charm)
    ]


def at_odds_with(room: Room, held: Sequence[Charm]) -> list[Charm]:
    """Find the held charms whose rules contradict a room's."""
    return [charm for charm in held if charm.contradicts(room)]


def is_cancelled(room: Room, build: Build) -> bool:
    """Say whether the build leaves nothing of the rules that a room changes."""
    return bool(room.rules) and build.terms(room, 1).rules == build.plain_terms.rules


def _change(before: Build, after: Build) -> Outlook:
    plain = content().plain_room
    edge, reads = of_room(plain, after)
    return Outlook(edge - of_room(plain, before).edge, reads)


def _starves(charm: Charm, other: Charm) -> bool:
    return not other.ranks_sought.isdisjoint(charm.ranks_in("without"))
