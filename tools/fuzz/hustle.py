"""Commands that carry a hustle into the states where faults hide."""

from collections.abc import Iterator
from random import Random

from msgspec import structs

from game.engine.cards import RANKS
from game.engine.view import View
from game.host import Host
from game.modes.hustle.codes import HustleCode
from game.modes.hustle.hustle import Hustle
from game.modes.hustle.shifts import ROUNDS, SHIFTS
from game.modes.hustle.state import Stage


def new_hustle(random: Random) -> str:
    """From a few codes only, since each has a par to work out."""
    code = HustleCode.numbered(str(random.randrange(3)))
    return f"hustle {random.choice((code, code, code, structs.replace(code, version=0)))}"


def next_move(hustle: Hustle, view: View, random: Random) -> str:
    """A command that moves an unfinished hustle on, and is never refused."""
    if hustle.stage is Stage.PERKS:
        return f"take {random.randint(1, len(hustle.offers))}"
    return random.choice([*view.legal, *hustle.open_moves(view)] or ["deal"])


def any_move(random: Random) -> str:
    """One that a hustle takes at some time, whether or not it does now."""
    return random.choice(
        [
            *("reveal", "swap", "swap", "swap 1", "hit", "stand", "deal", "double", "bet 50", "rematch"),
            *("result", "state", "hint", "undo", "peek", "burn 2", "blackjack dealer", "chips 0", "pass"),
            f"take {random.choice((0, 1, 2, 3, 'the', 'patter'))}",
            f"sleeve {random.choice(RANKS)}",
        ]
    )


def hurried_moves(host: Host, random: Random) -> Iterator[str]:
    """Moves up to some later shift, since random play seldom meets a quota."""
    last_shift = random.randint(1, SHIFTS + 1)
    while (hustle := host.playing(Hustle)) and host.view and not hustle.is_over:
        if hustle.shift >= last_shift and random.random() < 0.3:
            return
        if hustle.stage is Stage.TABLE and not host.view.in_round:
            bring_to_the_last_round(host)
        yield next_move(hustle, host.view, random)


def bring_to_the_last_round(host: Host) -> None:
    """With takings that one round can hardly lose."""
    with host.require_session().change() as draft:
        hustle = draft.save.mode
        assert isinstance(hustle, Hustle)
        hustle.attempt.rounds, hustle.attempt.takings = ROUNDS - 1, 20 * hustle.quota
