"""The words for what a bet spread wins and risks."""

from collections.abc import Callable, Sequence
from math import inf

from game.engine.money import DOLLAR, dollars
from game.i18n import tr
from game.strategy.bankroll.prospects import SpreadVerdict
from game.strategy.bankroll.sums import Results
from game.text.figures import signed

_LEAST_SHOWN = 0.001


def verdict_words(verdict: SpreadVerdict, most_risk: float) -> str:
    return {
        SpreadVerdict.WINS: tr("This spread beats the game in the long run."),
        SpreadVerdict.RISKY: tr(
            "Too risky for this bankroll: the spread has an edge, but its risk of ruin is over {risk}.",
            risk=share_name(most_risk),
        ),
        SpreadVerdict.MAYBE_RISKY: tr(
            "Not yet shown to be safe: the spread has an edge, but its risk of ruin may be over {risk}.",
            risk=share_name(most_risk),
        ),
        SpreadVerdict.LOSES: tr("This spread loses money: any bankroll runs out in the end."),
        SpreadVerdict.TOO_CLOSE: tr(
            "Too close to call: so few rounds cannot tell whether this spread wins or loses."
        ),
        SpreadVerdict.NO_BETS: tr("This spread only watches: no round reached a count that it bets on."),
        SpreadVerdict.NO_COUNT: tr("This game cannot be beaten: every round is dealt from a fresh shoe."),
        SpreadVerdict.UNBEATABLE: tr(
            "This game cannot be beaten by playing every round: even the widest spread that it allows loses."
        ),
    }[verdict]


def amount(figure: float, *, signed: bool = False) -> str:
    """Write an estimate in dollars, with cents only while they matter.

    >>> amount(12.275, signed=True), amount(-314.3)
    ('+$12.28', '−$314')
    """
    cents = round(figure) * DOLLAR if abs(figure) >= 100 else round(figure * DOLLAR)
    return dollars(cents, signed=signed)


def risk(chance: float) -> str:
    """Write a risk of ruin, never rounding it to nothing or to a certainty.

    >>> risk(0.6083), risk(1e-9), risk(1)
    ('60.8%', 'under 0.1%', '100%')
    """
    if chance < _LEAST_SHOWN:
        return tr("under 0.1%")
    return "100%" if chance == 1 else f"{min(chance, 0.999):.1%}"


def risk_range(low: float, high: float) -> str:
    """Write the range in which a risk lies.

    >>> risk_range(0.382, 0.471), risk_range(1e-9, 1), risk_range(1, 1)
    ('38.2% to 47.1%', 'up to 100%', '100%')
    """
    if risk(low) == risk(high):
        return risk(high)
    if low < _LEAST_SHOWN:
        return tr("up to {risk}", risk=risk(high))
    return tr("{low} to {high}", low=risk(low), high=risk(high))


def amount_range(low: float, high: float) -> str:
    """Write the range of the bankroll that a risk needs.

    >>> amount_range(8214.5, 9876), amount_range(8214.5, inf), amount_range(inf, inf)
    ('$8,210 to $9,880', '$8,210 or more', 'none is enough')
    """
    if low == inf:
        return tr("none is enough")
    return _range(low, high, lambda figure: dollars(_three_figures(figure) * DOLLAR))


def rounds_range(low: float, high: float) -> str:
    """Write the range of the rounds that it takes to get ahead.

    >>> rounds_range(61_234, 70_049), rounds_range(inf, inf)
    ('61,200 to 70,000', 'Never')
    """
    return tr("Never") if low == inf else _range(low, high, lambda figure: f"{_three_figures(figure):,}")


def score_range(low: float, high: float) -> str:
    """Write the range of a SCORE, which only a winning spread has.

    >>> score_range(14.26, 17.9), score_range(0, 2.04), score_range(0, 0)
    ('14.3 to 17.9', '0.0 to 2.0', '—')
    """
    return _range(low, high, "{:,.1f}".format) if high else "—"


def _range(low: float, high: float, write: Callable[[float], str]) -> str:
    if high == inf:
        return tr("{count} or more", count=write(low)) if low else "—"
    return (
        write(low) if write(low) == write(high) else tr("{low} to {high}", low=write(low), high=write(high))
    )


def _three_figures(figure: float) -> int:
    return round(float(f"{figure:.3g}"))


def cut_card_words(results: Results) -> str:
    """Write the house's edge over a flat bettor, from `cut_card_edge`.

    >>> cut_card_words(Results(rounds=10**8, net=-45 * 10**5, net_squared=132 * 10**8))
    'House edge with the chart, to the cut card: 0.45% ± 0.02%'
    """
    edge, margin = f"{abs(results.edge):.2%}", f"{results.margin:.2%}"
    if results.edge > 0:
        return tr(
            "Player's edge with the chart, to the cut card: {edge} ± {margin}", edge=edge, margin=margin
        )
    return tr("House edge with the chart, to the cut card: {edge} ± {margin}", edge=edge, margin=margin)


def share_name(share: float) -> str:
    """Write a share that a person chose.

    >>> share_name(0.135), share_name(0.1)
    ('13.5%', '10%')
    """
    return f"{100 * share:g}%"


def count_name(count: int, steps: Sequence[int]) -> str:
    """Name the counts of one of the rising steps. The first and the last stand for all beyond them.

    >>> [count_name(count, (-2, 0, 1, 4)) for count in (-2, 0, 1, 4)]
    ['−1 or less', '0', '+1 to +3', '+4 or more']
    """
    first = signed(count, "d")
    if count == steps[-1]:
        return tr("{count} or more", count=first) if len(steps) > 1 else tr("Any count")
    last = signed(steps[steps.index(count) + 1] - 1, "d")
    if count == steps[0]:
        return tr("{count} or less", count=last)
    return first if first == last else tr("{low} to {high}", low=first, high=last)
