"""Whether a hustle that comes from a save is one that play could have reached."""

from game.engine.enums import IN_ROUND, Phase
from game.engine.errors import Refused
from game.engine.game import Game
from game.engine.state import State
from game.i18n import tr
from game.modes.hustle.guests import ALARM
from game.modes.hustle.perks import OFFERS, PERKS
from game.modes.hustle.remarks import SPEAKERS
from game.modes.hustle.shifts import ROUNDS, SHIFTS
from game.modes.hustle.state import HustleState, Stage
from game.modes.runs.lives import LIVES

_MOST_TAKINGS = 10**9  # Well inside its field, so that a figure which loads can still grow.


def check_hustle(hustle: HustleState, state: State) -> None:
    ids = hustle.perk_ids + hustle.offer_ids
    if len(PERKS.keys() & ids) != len(ids):
        raise Refused(tr("its hustle has a perk that is unknown, or held twice"))
    if not (_fits_its_stage(hustle, state) and _fits_its_table(hustle, state)):
        raise Refused(tr("its hustle does not fit its table"))
    if not _figures_are_possible(hustle):
        raise Refused(tr("its hustle has a figure that play could not reach"))


def _fits_its_stage(hustle: HustleState, state: State) -> bool:
    stage, is_cleared = hustle.stage, len(hustle.cleared) == hustle.shift
    return (
        hustle.is_over == state.closed == (state.phase is Phase.OVER)
        and len(hustle.cleared) in (hustle.shift - 1, hustle.shift)
        and len(hustle.perk_ids) == hustle.shift - 1
        and len(hustle.offer_ids) == (OFFERS if stage is Stage.PERKS else 0)
        and (stage is Stage.WON) == hustle.is_won
        and (stage is not Stage.TABLE or (not is_cleared and hustle.rounds_left > 0))
        and (
            stage is not Stage.PERKS or (is_cleared and hustle.shift < SHIFTS and state.phase not in IN_ROUND)
        )
        and (hustle.is_over or (hustle.lives > 0 and hustle.highest_suspicion < ALARM))
    )


def _fits_its_table(hustle: HustleState, state: State) -> bool:
    guests = hustle.guests
    return (
        state.rules == hustle.rules
        and [seat.bot for seat in state.seats] == [guest.person.plays for guest in guests]
        and len({guest.id for guest in guests}) == len(guests) == hustle.plan.guests
        and len(hustle.attempt.first_suspicion) == len(guests)
        and len(hustle.rises) in (0, len(guests))
        and sum(guest.stays for guest in guests) <= hustle.plan.staying
        and all(guest.has_had_enough and not guest.suspicion for guest in guests if guest.has_left)
        and len({guest.person.habit.id for guest in guests}) == len(guests)
        and hustle.hole == state.dealer.hidden_card
        and hustle.next_card in (None, Game(state).glimpse_next_card())
    )


def _figures_are_possible(hustle: HustleState) -> bool:
    attempt, terms = hustle.attempt, hustle.terms
    most_lives = LIVES + terms.extra_lives
    takings = [attempt.takings, *(shift.takings for shift in hustle.cleared)]
    return (
        hustle.lives <= most_lives
        and 1 <= attempt.number <= most_lives
        and attempt.swaps_made <= min(terms.swaps, attempt.rounds + 1)
        and all(abs(guest.streak) <= attempt.rounds for guest in hustle.guests)
        and all(shift.takings >= shift.quota > 0 for shift in hustle.cleared)
        and max(map(abs, takings)) <= _MOST_TAKINGS
        and hustle.rounds_played <= (SHIFTS + most_lives - hustle.lives) * ROUNDS
        and max(hustle.gift_count, hustle.times_caught) <= hustle.swap_count <= hustle.rounds_played + 1
        and hustle.boss_approaches <= hustle.rounds_played
        and len(hustle.said) <= SPEAKERS * hustle.rounds_played
    )
