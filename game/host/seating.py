"""Who sits where: making a new game, and matching a loaded one to this folder's profiles."""

import os
from collections.abc import Sequence
from datetime import UTC, datetime

from game.engine.enums import DEALER
from game.engine.errors import Refused
from game.engine.game import Game
from game.engine.rules import MAX_SEATS, Rules
from game.engine.state import State
from game.host.people import People
from game.host.scoring import fresh_tallies
from game.storage import files, names
from game.storage.records.profiles import AVATARS, Profile
from game.storage.saves import SavedGame
from game.storage.slots import Role
from game.strategy import roster

DEFAULT_NAME = "Player"
CHOSEN_SEED = "the seed was chosen"
CUSTOM_RULES = "the rules are custom"
GAME_MASTER = "a game-master command was used"


def new_game(
    people: People, me: Profile | None, rules: Rules, role: Role, seats: Sequence[str], seed: int | None
) -> SavedGame:
    """New names become profiles only once nothing can be refused."""
    if len(seats) > MAX_SEATS:
        raise Refused(f"a table seats at most {MAX_SEATS}")
    if seed is not None and abs(seed) >= 10**files.MAX_DIGITS:
        raise Refused(f"a seed can have at most {files.MAX_DIGITS} digits")
    my_name = me.name if me else DEFAULT_NAME
    if not seats:
        opponents = [names.BOT_PREFIX + kind for kind in roster.DEFAULT_OPPONENTS[-rules.max_seats :]]
        seats = opponents if role == "dealer" else [my_name]

    humans: list[Profile] = []
    dealer = _invite(people, my_name, humans) if role == "dealer" else None
    kinds = [_bot_kind(seat) for seat in seats]
    sitters = [
        None if kind else _invite(people, seat, humans) for seat, kind in zip(seats, kinds, strict=True)
    ]
    worn = [human.avatar for human in sitters if human]
    bot_names = iter(roster.cast([kind for kind in kinds if kind], [human.name for human in humans], worn))
    players = [
        (human.name if human else next(bot_names), kind) for human, kind in zip(sitters, kinds, strict=True)
    ]
    # Six bytes stay exact in programs that read JSON numbers as floats.
    shoe_seed = int.from_bytes(os.urandom(6)) if seed is None else seed
    state = State.new(rules, players, shoe_seed, dealer.name if dealer else None)

    for human in humans:
        people.add(human)
    view = Game(state).view()
    return SavedGame(
        id=os.urandom(8).hex(),
        saved_at=datetime.now(UTC),
        unranked=evident_mark(state) or (None if seed is None else CHOSEN_SEED),
        profiles=[human.id if human else None for human in (*sitters, dealer)],
        state=state,
        totals=fresh_tallies(view),
        shift=fresh_tallies(view),
        steps=[],
        hinted=False,
        just_settled=False,
    )


def evident_mark(state: State) -> str | None:
    """Why a game cannot be ranked, going by its state alone."""
    if state.rules.name == "custom":
        return CUSTOM_RULES
    return GAME_MASTER if state.gifted or state.promised_blackjack or state.shoe.stacked else None


def reseat(people: People, save: SavedGame) -> None:
    """Give each human of a loaded game a profile: their own, else their name's, else a new one.

    Someone whose profile was deleted plays on without records.
    """
    for seat in save.state.seats:
        if seat.bot is not None and seat.bot not in roster.BOTS:
            raise Refused(f"the save has an unknown kind of bot, {seat.bot[:20]!r}")
    humans = _humans(save.state)
    saved, save.profiles = save.profiles, [None] * len(save.profiles)
    for index in humans:
        if people.find(saved[index]) and saved[index] not in save.profiles:
            save.profiles[index] = saved[index]
    for index, name in humans.items():
        id = saved[index]
        if save.profiles[index] is None:
            profile = people.named(name)
            if profile is None and id is not None and not people.has_departed(id):
                profile = people.draft(names.profile_name(name))
                people.add(profile)
            if profile and profile.id not in save.profiles:
                save.profiles[index] = profile.id
    rename(people, save)


def rename(people: People, save: SavedGame) -> None:
    """Call everyone by their profile's present name, unless someone else at the table has it."""
    state = save.state
    for index in _humans(state):
        profile = people.find(save.profiles[index])
        taken = [names.fold(name) for other, name in _names(state).items() if other != index]
        if profile and names.fold(profile.name) not in taken:
            if index == DEALER:
                state.dealer.name = profile.name
            else:
                state.seats[index].name = profile.name


def faces(people: People, save: SavedGame) -> list[int]:
    """One a seat, and then the dealer's. The computer deals with a face that no seat has."""
    found = []
    for index, name in _names(save.state).items():
        profile = people.find(save.profiles[index])
        found.append(profile.avatar if profile else roster.face_of(name))
    if save.state.dealer.name is None:
        found.append(min(reversed(AVATARS), key=found.count))
    return found


def _names(state: State) -> dict[int, str]:
    seated = {index: seat.name for index, seat in enumerate(state.seats)}
    return seated | {DEALER: state.dealer.name} if state.dealer.name else seated


def _humans(state: State) -> dict[int, str]:
    return {
        index: name for index, name in _names(state).items() if index == DEALER or not state.seats[index].bot
    }


def _bot_kind(seat: str) -> str | None:
    text = seat.strip().lower()
    if not text.startswith(names.BOT_PREFIX):
        return None
    kind = text.removeprefix(names.BOT_PREFIX).strip()
    if kind not in roster.BOTS:
        raise Refused(f"there is no bot {kind[:20]!r}; choose {', '.join(roster.BOTS)}")
    return kind


def _invite(people: People, typed: str, invited: list[Profile]) -> Profile:
    name = names.profile_name(typed)
    if any(names.fold(other.name) == names.fold(name) for other in invited):
        raise Refused(f"{name} cannot be at the table twice")
    invited.append(people.named(name) or people.draft(name, invited))
    return invited[-1]
