"""The few turns of phrase that the coach, the bots and the odds table share."""

from game.engine.enums import Action
from game.strategy.model import ACE

POT_CAVEAT = "Values are for beating the dealer at 1:1, not for the pot."

DOING = {
    Action.HIT: "hitting",
    Action.STAND: "standing",
    Action.DOUBLE: "doubling",
    Action.SPLIT: "splitting",
    Action.SURRENDER: "surrendering",
}


def percent(chance: float) -> str:
    """Never rounds a possibility to nothing, or to a certainty.

    >>> [percent(chance) for chance in (0, 0.001, 0.615, 0.999, 1)]
    ['0%', 'under 1%', '62%', 'over 99%', '100%']
    """
    if 1e-9 < chance < 0.01:
        return "under 1%"
    if 0.99 < chance < 1 - 1e-9:
        return "over 99%"
    return f"{abs(chance):.0%}"


def cents(value: float) -> str:
    """The size of a value per dollar staked.

    >>> cents(-0.54), cents(0.004), cents(1.2)
    ('54¢', 'under 1¢', '$1.20')
    """
    size = abs(value)
    if size < 0.005:
        return "under 1¢"
    return f"{size * 100:.0f}¢" if size < 0.995 else f"${size:.2f}"


def signed(number: float, form: str) -> str:
    """With a real minus sign, and no sign on a figure that rounds to nothing.

    >>> signed(-1.26, ".1f"), signed(0.031, ".0%"), signed(-0.01, ".1f")
    ('−1.3', '+3%', '0.0')
    """
    size = format(abs(number), form)
    if size == format(0, form):
        return size
    return ("−" if number < 0 else "+") + size


def value_name(value: int) -> str:
    return "ace" if value == ACE else str(value)


def a_card(value: int) -> str:
    """
    >>> a_card(1), a_card(8), a_card(10)
    ('an ace', 'an 8', 'a 10')
    """
    return f"{'an' if value in (ACE, 8) else 'a'} {value_name(value)}"


def total_name(total: int, soft: bool) -> str:
    return f"{'soft' if soft else 'hard'} {total}"
