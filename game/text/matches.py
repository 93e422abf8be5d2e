"""Rising bets, and what a match's last round must bring, in words."""

from game.engine import rising
from game.engine.money import dollars
from game.engine.view import View
from game.i18n import tr, translatable
from game.modes.last_round import Outlook, Way
from game.modes.match import BetsRise
from game.text.wording import listing

_WAYS = {
    Way.SAFE: translatable("Cannot be caught"),
    Way.SAFE_UP_TO: translatable("Cannot be caught with at most {amount} at stake"),
    Way.AHEAD_UP_TO: translatable("Stake at most {amount} to stay ahead of all who do not win"),
    Way.HOLD_POT: translatable("Take or share the pot to stay ahead"),
    Way.NARROW_LEAD: translatable("Leads {rival} by {amount}, and can still be caught"),
    Way.LEVEL: translatable("Level with {rival}: do better than {rival} this round"),
    Way.OUT_OF_REACH: translatable("First place is out of reach"),
    Way.REBUY: translatable("Must rebuy to play the last round"),
    Way.WIN_BET: translatable("Bet {amount} and win to pass {rival}, unless {rival} wins too"),
    Way.OUTBET: translatable("Bet {amount} and win to pass {rival}, even if {rival} wins {rival_amount}"),
    Way.WIN_AS_LEADER_LOSES: translatable("Bet {amount} and win, while {rival} loses {rival_amount}"),
    Way.TAKE_POT: translatable("To pass {rival}: take the pot alone, at a stake of {amount}"),
    Way.TAKE_POT_AS_LEADER_LOSES: translatable(
        "To pass {rival}: take the pot alone while {rival} loses, at a stake of {amount}"
    ),
    Way.TAKE_POT_AS_ALL_LOSE: translatable(
        "To pass {rival}: win while all the others lose, at a stake of {amount}"
    ),
    Way.MAKE_UP: translatable("Must make up {amount} on {rival} to draw level"),
}


def need_line(outlook: Outlook) -> str:
    way, amount, rival_amount = outlook.need
    return tr(
        _WAYS[way], rival=outlook.rival.name, amount=dollars(amount), rival_amount=dollars(rival_amount)
    )


def rise_news(news: BetsRise) -> str:
    if news.in_force:
        return tr("The lowest bet is now {amount}", amount=dollars(news.lowest_bet))
    return tr("After one more round, the lowest bet rises to {amount}", amount=dollars(news.lowest_bet))


def _coming_rises(view: View) -> list[tuple[int, str]]:
    rises = rising.rises(view.rules, view.rising_over)
    return [(round, dollars(bet)) for round, bet in rises.items() if bet > view.lowest_bet]


def next_rise(view: View) -> str | None:
    if not (rises := _coming_rises(view)):
        return None
    round, amount = rises[0]
    return tr("Min. {amount} from round {round:,}", amount=amount, round=round)


def rising_line(view: View) -> str:
    """Give the lowest bet, and the rises to come."""
    amount = dollars(view.lowest_bet)
    rises = [
        tr("{amount} from round {round:,}", amount=bet, round=round) for round, bet in _coming_rises(view)
    ]
    if rises:
        return tr("The lowest bet is {amount}, then {rises}", amount=amount, rises=listing(rises))
    return tr("The lowest bet is {amount}", amount=amount)


def first_bettor_line(view: View) -> str | None:
    """Say who opens the next round's betting, where that moves round."""
    if not view.rising_over or len(view.betting_order) < 2:
        return None
    name = view.seats[view.betting_order[0]].shown_name
    return tr("{name} sets the stake", name=name) if view.rules.pot else tr("{name} bets first", name=name)


def short_of_rise(view: View, seat: int) -> str | None:
    """Say what is staked in place of a lowest bet that the chips do not meet."""
    highest = view.seats[seat].limits[1]
    if not 0 < highest < view.lowest_bet:
        return None
    amount, lowest = dollars(highest), dollars(view.lowest_bet)
    if view.rules.pot:
        return tr("A seat is short of {lowest}, so the stake is {amount}", lowest=lowest, amount=amount)
    name = view.seats[seat].shown_name
    return tr("{name} is short of {lowest}, and plays for {amount}", name=name, lowest=lowest, amount=amount)
