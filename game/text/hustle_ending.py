"""How a hustle ended, in the words of its last screen."""

from game.engine.money import dollars
from game.i18n import tr
from game.modes.hustle.shifts import SHIFTS
from game.modes.hustle.state import HustleState
from game.text.hustle import guest_name


def ending_title(hustle: HustleState) -> str:
    if hustle.is_won:
        return tr("A clean getaway")
    if hustle.lives:
        return tr("You walked away")
    return tr("The drawer is light") if hustle.caller is None else tr("Caught in the act")


def how_it_ended(hustle: HustleState) -> str:
    if hustle.is_won:
        return tr("All {shifts} shifts are behind you, and nobody can prove a thing", shifts=SHIFTS)
    if hustle.lives:
        return tr("You cleared {cleared} of {shifts} shifts", cleared=len(hustle.cleared), shifts=SHIFTS)
    if hustle.caller is not None:
        name = guest_name(hustle.guests[hustle.caller])
        return tr("{name} called the pit boss in shift {shift}", name=name, shift=hustle.shift)
    short = dollars(hustle.quota - hustle.takings)
    return tr("Shift {shift} ended {amount} short of its quota", shift=hustle.shift, amount=short)


def last_word(hustle: HustleState) -> str:
    """The pit boss's, which points at what to do differently."""
    if hustle.is_won:
        if hustle.times_caught:
            return tr("I had you once. I shall be thinking about that for years.")
        return tr("Good night. Same time tomorrow, and in short sleeves.")
    if hustle.lives:
        return tr("Leaving so soon? And I was just getting to know your hands.")
    if hustle.caller is not None:
        return tr("Greed, always. Let them win one now and then, and I would never have come over.")
    if hustle.attempt.swaps_made < hustle.terms.swaps // 2:
        return tr("Such an honest last shift. How very touching, and how very unprofitable.")
    return tr("All that effort, on such small bets. The good ones wait until the table is rich.")
