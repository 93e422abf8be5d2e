"""Chances and values as figures."""

from game.i18n import tr, tr_context

MILLION = 10**6


def percent(chance: float) -> str:
    """Write a chance, never rounding a possibility to nothing or to a certainty.

    >>> [percent(chance) for chance in (0, 0.001, 0.615, 0.999, 1)]
    ['0%', 'under 1%', '62%', 'over 99%', '100%']
    """
    if 1e-9 < chance < 0.01:
        return tr("under 1%")
    if 0.99 < chance < 1 - 1e-9:
        return tr("over 99%")
    return f"{abs(chance):.0%}"


def cents(value: float) -> str:
    """Write the size of a value per dollar staked.

    >>> cents(-0.54), cents(0.004), cents(1.2)
    ('54¢', 'under 1¢', '$1.20')
    """
    size = abs(value)
    if size < 0.005:
        return tr("under 1¢")
    # Translators: ¢ writes a small amount as 8¢, and $ writes it as $0.08.
    in_dollars = tr_context("the sign of an amount under a dollar", "¢") == "$"
    return f"${size:.2f}" if in_dollars or size >= 0.995 else f"{size * 100:.0f}¢"


def signed(number: float, form: str) -> str:
    """Write a number with a real minus sign, and with no sign if it rounds to nothing.

    >>> signed(-1.26, ".1f"), signed(0.031, ".0%"), signed(-0.01, ".1f")
    ('−1.3', '+3%', '0.0')
    """
    size = format(abs(number), form)
    if size == format(0, form):
        return size
    return ("−" if number < 0 else "+") + size


def short_points(points: int) -> str:
    """Write points in a few characters, never rounding up to a figure not yet reached.

    >>> [short_points(n) for n in (999_999, 1_000_000, 1_299_999, 34_560_000, 345_600_000_000)]
    ['999,999', '1M', '1.2M', '34.5M', '345B']
    >>> short_points(2 * 10**14), short_points(1_250 * 10**15)
    ('200T', '1.2e18')
    """
    return f"{points:,}" if points < MILLION else _abbreviated(points)


def shortest_points(points: int) -> str:
    """Likewise from 10,000 up, for a chart.

    >>> [shortest_points(n) for n in (9_999, 24_900, 1_299_999)]
    ['9,999', '24k', '1.2M']
    """
    if points < 10_000:
        return f"{points:,}"
    if points < MILLION and len(_large_names()) != 4:
        return tr("{thousands:,}k", thousands=points // 1000)
    return _abbreviated(points)


def _large_names() -> list[str]:
    # Translators: the abbreviations of 10^6, 10^9 and 10^12, with a space between them. A language
    # that counts in ten-thousands gives four, for 10^4, 10^8, 10^12 and 10^16.
    return tr_context("short names of large numbers", "M B T").split()


def _abbreviated(points: int) -> str:
    names = _large_names()
    first, step = (4, 4) if len(names) == 4 else (6, 3)
    power = len(str(points)) - 1
    place = (power - first) // step
    if place >= len(names):
        return f"{points // 10 ** (power - 1) / 10:g}e{power}"
    tenths = points // 10 ** (first + place * step - 1)
    figure = f"{tenths / 10:g}" if tenths < 1000 else str(tenths // 10)
    return figure + names[place]
