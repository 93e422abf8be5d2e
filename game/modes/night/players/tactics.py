"""How the computer player bets, swaps and plays one hand. It sees only what a person would."""

from collections.abc import Callable

from game.engine.betting import fit_bet
from game.engine.cards import VALUE, Card
from game.engine.enums import Action, Result
from game.engine.view import View
from game.modes.night import hands, outlook, preview
from game.modes.night.charms.played import PlayedHand
from game.modes.night.judge import Ruling
from game.modes.night.state import NightState
from game.strategy import solver
from game.strategy.model import cards_shown

# Shares of its chips.
LEAST_SHARE = 0.1
SHARE_AN_EDGE = 0.7
# Shares of a bet.
LICENCE_COST = 0.35  # The most that it gives up for a licensed play.
LEAST_GAIN, GAIN_A_HAND, MOST_GAIN = 0.05, 0.25, 0.8  # What a swap must gain, by the hands to go for each.
KEPT_CARD = 0.6  # How much of a better sleeve's edge it counts on.


def steady_bet(night: NightState, chips: int, *, swaps: bool, boldness: float = 1.0) -> int:
    """A share of its chips that grows with its edge."""
    rules = night.rules
    edge = outlook.edge_with_sleeve(night) if swaps else solver.table_edge(rules)
    share = min(boldness * (LEAST_SHARE + SHARE_AN_EDGE * max(0.0, edge)), 1.0)
    return fit_bet(rules, round(chips * share))


def sound_play(ruling: Ruling) -> Action:
    """The best play, unless a charm pays for one that costs little more."""
    cheap = [action for action in ruling.licensed if ruling.gives_up(action) <= LICENCE_COST]
    return min(cheap, key=ruling.gives_up, default=ruling.best)


def wanted_swaps(
    night: NightState, view: View, hands_to_go: float, usual_points: float | None = None
) -> list[int | None]:
    """The swap to make, as a `Swap`'s number, or an empty list.

    Given the points of a usual hand, it weighs the charms that a swap sets off as well as the money.
    """
    if not night.swaps:
        return []
    cards, dealers = view.seats[0].hands[view.hand].cards, view.dealer.cards[: cards_shown(view.rules)]
    value, edges = _valuer(view), solver.sleeve_edges(view.rules)
    now, played = value(cards, dealers), hands.played_hand(night, view) if usual_points else None
    points_now = _points(night, view, played, now) if played else 0.0

    def gain(number: int | None) -> float:
        if number is None:
            given_up, after = dealers[0], value(cards, (night.sleeve, *dealers[1:]))
        else:
            given_up = cards[number - 1]
            after = value((*cards[: number - 1], night.sleeve, *cards[number:]), dealers)
        if given_up == night.sleeve:
            return 0.0
        gained = after - now
        if played and usual_points:
            points = _points(night, view, preview.after_swap(night, view, played, number), after)
            gained = (gained + (points - points_now) / usual_points) / 2
        # Rounded, so that every system makes the same choice.
        return round(gained + KEPT_CARD * (edges[VALUE[given_up]] - edges[VALUE[night.sleeve]]), 6)

    numbers: list[int | None] = [*range(1, len(cards) + 1), *([None] if night.reaches_the_dealer else [])]
    gains = {number: gain(number) for number in numbers}
    best = max(gains, key=gains.__getitem__)
    needed = min(LEAST_GAIN + GAIN_A_HAND * max(0.0, hands_to_go / night.swaps - 1), MOST_GAIN)
    return [best] if gains[best] > needed else []


def _valuer(view: View) -> Callable[[tuple[Card, ...], tuple[Card, ...]], float]:
    values, holding_of = solver.best_values(view.rules), solver.holding_of

    def value(cards: tuple[Card, ...], dealers: tuple[Card, ...]) -> float:
        is_pair = len(cards) == 2 and VALUE[cards[0]] == VALUE[cards[1]]
        return values.of(holding_of(cards), holding_of(dealers), is_pair=is_pair)

    return value


def _points(night: NightState, view: View, played: PlayedHand, value: float) -> float:
    """Roughly what a hand of this value will score, before the multiplier."""
    wins = min(max((1 + value) / 2, 0.0), 1.0)
    won, lost = (preview.if_it_ends(night, played, view.hand, result) for result in (Result.WIN, Result.LOSE))
    return (wins * won.points + (1 - wins) * lost.points) / night.multiplier
