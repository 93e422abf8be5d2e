"""A match whose lowest bet doubles after each quarter."""

from game.engine.errors import Refused
from game.engine.money import dollars
from game.engine.rules import Rules
from game.i18n import tr

QUARTERS = 4


def lowest_bet(rules: Rules, rising_over: int, round: int) -> int:
    """The lowest bet of a round, where it rises over that many rounds. Over 0 it never rises.

    >>> [lowest_bet(Rules(), 10, round) // 100 for round in range(1, 11)]
    [5, 5, 5, 10, 10, 20, 20, 20, 40, 40]
    """
    if not rising_over:
        return rules.lowest_bet
    quarters_played = min(max(0, round - 1) * QUARTERS // rising_over, QUARTERS - 1)
    return min(rules.lowest_bet * 2**quarters_played, rules.highest_bet)


def rises(rules: Rules, rising_over: int) -> dict[int, int]:
    """Each round that has a higher lowest bet than the one before it, with that bet.

    >>> rises(Rules(max_bet=15), 20)
    {6: 1000, 11: 1500}
    """
    openers = [1 - (-quarter * rising_over // QUARTERS) for quarter in range(1, QUARTERS)]
    bets = {round: lowest_bet(rules, rising_over, round) for round in openers}
    return {round: bet for round, bet in bets.items() if bet > lowest_bet(rules, rising_over, round - 1)}


def why_no_rise(rules: Rules, rounds: int | None) -> str | None:
    """Why bets cannot rise in a game of this length, if they cannot."""
    if rounds is None or rounds < QUARTERS:
        return tr("rising bets need a match of at least {least} rounds", least=QUARTERS)
    if rules.lowest_bet == rules.highest_bet:
        return tr("bets cannot rise at a table whose only bet is {amount}", amount=dollars(rules.lowest_bet))
    return None


def check_rise(rules: Rules, rounds: int | None) -> None:
    if reason := why_no_rise(rules, rounds):
        raise Refused(reason)
