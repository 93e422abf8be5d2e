"""The words for what a bet spread wins and risks."""

from game.engine.money import DOLLAR, dollars
from game.i18n import tr
from game.strategy.bankroll.spread import SpreadVerdict
from game.text.figures import signed

_LEAST_SHOWN = 0.001


def verdict_words(verdict: SpreadVerdict, most_risk: float) -> str:
    return {
        SpreadVerdict.WINS: tr("This spread beats the game in the long run."),
        SpreadVerdict.RISKY: tr(
            "Too risky for this bankroll: the spread has an edge, but its risk of ruin may be over {risk}.",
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


def share_name(share: float) -> str:
    """Write a share that a person chose.

    >>> share_name(0.135), share_name(0.1)
    ('13.5%', '10%')
    """
    return f"{100 * share:g}%"


def count_name(count: int, counts: range) -> str:
    """Name a true count, where the first and the last of `counts` stand for all beyond them."""
    figure = signed(count, "d")
    if count == counts[0]:
        return tr("{count} or less", count=figure)
    return tr("{count} or more", count=figure) if count == counts[-1] else figure
