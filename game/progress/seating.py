"""Who sits where: making a new game, and matching a loaded one to this folder's profiles."""

import os

from msgspec import structs

from game.engine.by_place import ByPlace
from game.engine.enums import DEALER, Place, Role
from game.engine.errors import Refused
from game.engine.names import DEFAULT_NAME
from game.engine.rising import check_rise
from game.engine.rules import MAX_SEATS
from game.engine.state import State
from game.i18n import tr
from game.modes.match import check_rounds
from game.progress.profiles import Profiles
from game.session.saved_game import AnyMode, SavedGame
from game.session.session import Session
from game.session.setup import Bot, Human, Setup, Sitter
from game.storage import names
from game.storage.formats import MAX_DIGITS
from game.storage.records.profiles import AVATARS, Profile
from game.strategy import roster


def fresh_seed() -> int:
    # Six bytes stay exact in programs that read JSON numbers as floats.
    return int.from_bytes(os.urandom(6))


def new_game(profiles: Profiles, setup: Setup, mode: AnyMode | None = None) -> SavedGame:
    """The current profile deals a dealer's game. New names become profiles once nothing can be refused."""
    if len(setup.seats) > MAX_SEATS:
        raise Refused(tr("a table seats at most {most}", most=MAX_SEATS))
    if setup.seed is not None and abs(setup.seed) >= 10**MAX_DIGITS:
        raise Refused(tr("a seed can have at most {most} digits", most=MAX_DIGITS))
    if setup.rounds is not None:
        check_rounds(setup.rounds)
    if setup.rising:
        check_rise(setup.rules, setup.rounds)
    profiles.catch_up()
    my_name = profiles.current.name if profiles.current else DEFAULT_NAME
    seats = setup.seats or _usual_seats(setup, my_name)

    humans: list[Profile] = []
    dealer = _invite(profiles, my_name, humans) if setup.role is Role.DEALER else None
    sitters = [_invite(profiles, seat.name, humans) if isinstance(seat, Human) else seat for seat in seats]
    kinds = [sitter.kind for sitter in sitters if isinstance(sitter, Bot)]
    worn = [sitter.avatar for sitter in sitters if isinstance(sitter, Profile)]
    bot_names = iter(roster.cast(kinds, [human.name for human in humans], worn))
    players = [
        (next(bot_names), sitter.kind) if isinstance(sitter, Bot) else (sitter.name, None)
        for sitter in sitters
    ]
    seed = fresh_seed() if setup.seed is None else setup.seed
    state = State.new(setup.rules, players, seed, dealer.name if dealer else None)

    for human in humans:
        profiles.add(human)
    save = SavedGame.new(structs.replace(setup, seats=seats), state, mode)
    ids = iter(sitter.id if isinstance(sitter, Profile) else None for sitter in sitters)
    save.profiles = ByPlace(
        [next(ids) if seat.spot == 1 else None for seat in state.seats], dealer.id if dealer else None
    )
    return save


def reseat(profiles: Profiles, save: SavedGame) -> None:
    """Give each human of a loaded game a profile: their own, else their name's, else a new one.

    Someone whose profile was deleted plays on without records.
    """
    humans = _humans(save.state)
    saved, save.profiles = save.profiles, ByPlace([None] * len(save.state.seats), None)
    for place in humans:
        if profiles.find(saved[place]) and saved[place] not in save.profiles:
            save.profiles[place] = saved[place]
    for place, name in humans.items():
        id = saved[place]
        if save.profiles[place] is None:
            profile = profiles.named(name) if profiles.are_known else None
            if profile is None and id is not None and not profiles.was_deleted(id):
                # Under the saved id it is the same person as in the records, whatever they are called there.
                profile = structs.replace(profiles.draft(names.profile_name(name)), id=id)
                profiles.add(profile)
            if profile and profile.id not in save.profiles:
                save.profiles[place] = profile.id
    if profiles.are_known:
        rename(profiles, save)


def rename(profiles: Profiles, save: SavedGame) -> None:
    """Call everyone by their profile's present name, unless someone else at the table has it."""
    for place in _humans(save.state):
        profile = profiles.find(save.profiles[place])
        taken = [names.fold(name) for other, name in save.state.names.items() if other != place]
        if profile and names.fold(profile.name) not in taken:
            save.state.rename({place: profile.name})


def faces(profiles: Profiles, session: Session) -> dict[Place, int]:
    """Each place's avatar. The computer deals with a face that no seat has."""
    found = {}
    for place, name in session.save.state.names.items():
        profile = profiles.find(session.save.profiles[place])
        found[place] = profile.avatar if profile else roster.face_of(name)
    for index, seat in enumerate(session.view.seats):
        found[index] = found[index + 1 - seat.spot]
    found.setdefault(DEALER, min(reversed(AVATARS), key=list(found.values()).count))
    return found


def _usual_seats(setup: Setup, my_name: str) -> tuple[Sitter, ...]:
    if setup.role is Role.PLAYER:
        return (Human(my_name),)
    return tuple(map(Bot, roster.DEFAULT_OPPONENTS[-setup.rules.max_seats :]))


def _humans(state: State) -> dict[Place, str]:
    bots = [index for index, seat in enumerate(state.seats) if seat.bot]
    return {place: name for place, name in state.names.items() if place not in bots}


def _invite(profiles: Profiles, typed: str, invited: list[Profile]) -> Profile:
    name = names.profile_name(typed)
    if any(names.fold(other.name) == names.fold(name) for other in invited):
        raise Refused(tr("{name} cannot be at the table twice", name=name))
    invited.append(profiles.named(name) or profiles.draft(name, invited))
    return invited[-1]
