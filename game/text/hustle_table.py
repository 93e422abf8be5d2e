"""What the window says at a hustle's table."""

from collections.abc import Iterable, Sequence

from game.engine.cards import VALUE
from game.engine.money import dollars
from game.engine.view import View
from game.i18n import tr, tr_plural
from game.modes.hustle.news import LifeLost
from game.modes.hustle.outlook import LOSS, WIN, NextBet, next_bets
from game.modes.hustle.preview import Preview
from game.modes.hustle.shifts import ROUNDS, SHIFTS
from game.modes.hustle.state import BossPlace, Cleared, HustleState
from game.text.hustle import boss_called, gift_note, guest_name, swaps_left
from game.text.names import card_name
from game.text.outcome import Outcome
from game.text.wording import all_of, on_one_line


def shift_number(hustle: HustleState) -> str:
    return tr("Shift {shift} of {shifts}", shift=hustle.shift, shifts=SHIFTS)


def rounds_left(count: int) -> str:
    return tr("Last round") if count == 1 else tr_plural("{count} round left", "{count} rounds left", count)


def entrance(hustle: HustleState) -> tuple[str, str]:
    """Give a shift's goal and its terms."""
    again = tr("Try {number}", number=hustle.attempt.number) if hustle.attempt.number > 1 else ""
    lowest = tr("The lowest bet is {amount}", amount=dollars(hustle.rules.lowest_bet))
    goal = tr("Take {quota} in {rounds} rounds", quota=dollars(hustle.quota), rounds=ROUNDS)
    return goal, on_one_line(again, lowest, swaps_left(hustle.swaps))


def boss_distance(place: BossPlace) -> str:
    return {
        BossPlace.AWAY: tr("Across the room"),
        BossPlace.WATCHING: tr("Watching your table"),
        BossPlace.NEAR: tr("One table away"),
        BossPlace.BEHIND_YOU: tr("Right behind you"),
    }[place]


def next_bet_line(hustle: HustleState, view: View, seat: int, swap: Preview | None) -> str:
    """Say what a guest will bet next, or how that hangs on the round in play. `swap` is supposed."""
    guest = hustle.guests[seat]
    if guest.has_left:
        return tr("Has left the table")
    is_caught = hustle.caller is not None or (swap and swap.callers)
    if is_caught or hustle.rounds_left == (1 if view.in_round else 0):
        return tr("No more bets in this shift")
    if not view.in_round:
        return tr("Next bet {amount}", amount=dollars(hustle.bet_of(guest)))
    return _by_how_it_ends(next_bets(hustle, view, seat, swap))


def _by_how_it_ends(bets: Sequence[NextBet]) -> str:
    """The plainest words that hold for every ending."""
    amounts = {bet.amount for bet in bets}
    least, most = dollars(min(amounts)), dollars(max(amounts))
    if amounts == {0}:
        return tr("Leaves after this round")
    if len(amounts) == 1:
        return tr("Next bet {amount}", amount=most)
    if 0 in amounts and len(amounts) == 2:
        return tr("Leaves on a loss, or bets {amount}", amount=most)
    if 0 in amounts:
        return tr("Leaves on a loss, or bets up to {amount}", amount=most)
    won = _sure_amount(bet for bet in bets if bet.house_result == LOSS)
    lost = _sure_amount(bet for bet in bets if bet.house_result == WIN)
    if won and lost:
        return tr("Next: {won} if the house loses, else {lost}", won=won, lost=lost)
    won = _sure_amount(bet for bet in bets if bet.result == WIN)
    lost = _sure_amount(bet for bet in bets if bet.result == LOSS)
    if won and lost and won != lost:
        return tr("Next: {won} on a win, {lost} on a loss", won=won, lost=lost)
    return tr("Next bet {least} to {most}", least=least, most=most)


def _sure_amount(bets: Iterable[NextBet]) -> str | None:
    amounts = {bet.amount for bet in bets}
    return dollars(amounts.pop()) if len(amounts) == 1 else None


def bets_to_come(hustle: HustleState) -> str:
    return tr("The guests bet {amount} in all", amount=dollars(sum(map(hustle.bet_of, hustle.guests))))


def choice_prompt(hustle: HustleState, seen: Preview) -> str:
    if not hustle.swaps:
        return tr("No swaps are left: turn your hole card over")
    if seen.callers:
        return tr("If you swap, {names} will call the pit boss!", names=callers(hustle, seen))
    assert hustle.hole
    if VALUE[hustle.hole] == VALUE[hustle.sleeve]:
        return tr("The card up your sleeve is worth the same, so a swap gains nothing")
    kept = hustle.sleeve_after_the_round(hustle.hole, is_gift=seen.is_gift)
    card, amount = card_name(kept), dollars(abs(seen.gain))
    if seen.gain > 0:
        return tr("A swap gains {amount}, and puts {card} up your sleeve", amount=amount, card=card)
    if seen.is_gift and hustle.highest_suspicion and kept == hustle.hole:
        return on_one_line(tr("A swap gives away {amount}", amount=amount), gift_note())
    if seen.gain < 0:
        return tr("A swap gives away {amount}, and puts {card} up your sleeve", amount=amount, card=card)
    return tr("A swap gains nothing, and puts {card} up your sleeve", card=card)


def swap_warning(hustle: HustleState, seen: Preview) -> str:
    names = callers(hustle, seen)
    if hustle.lives > 1:
        return tr("{names} will call the pit boss. That costs a life, and this shift’s takings.", names=names)
    return tr("{names} will call the pit boss. This is your last life, so the hustle ends.", names=names)


def drink_served(calmed: int) -> str:
    return tr("A drink on the house: −{calm} suspicion", calm=calmed)


def shift_cleared(hustle: HustleState, cleared: Cleared) -> Outcome:
    took = tr(
        "You took {takings}, and needed {quota}",
        takings=dollars(cleared.takings),
        quota=dollars(cleared.quota),
    )
    score = tr("Your score is {score}", score=dollars(hustle.score))
    return Outcome(True, tr("You got away with it") if hustle.is_won else tr("Quota met"), (took, score))


def life_lost(item: LifeLost, caller: int | None) -> Outcome:
    hustle = item.hustle
    after = (
        tr("You lose a life, and the shift starts again") if hustle.lives else tr("That was your last life")
    )
    if caller is not None:
        return Outcome(False, tr("Caught"), (boss_called(hustle, caller), after))
    amount, quota = dollars(abs(item.takings)), dollars(hustle.quota)
    if item.takings < 0:
        took = tr("You lost {amount}, and needed to take {quota}", amount=amount, quota=quota)
    else:
        took = tr("You took {takings}, and needed {quota}", takings=amount, quota=quota)
    return Outcome(False, tr("Quota missed"), (took, after))


def callers(hustle: HustleState, seen: Preview) -> str:
    return all_of([guest_name(hustle.guests[seat]) for seat in seen.callers])
