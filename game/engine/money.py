"""Money is whole cents."""

import re

from game.engine.numerals import plain_numerals

DOLLAR = 100
MAX_CHIPS = 1_000_000_000 * DOLLAR  # The most that a seat can be given.

# Three digits after a comma are thousands; one or two after a comma or a point are hundredths.
_TYPED = re.compile(
    r"\$?\s*(?P<whole>[1-9]\d{0,2}(?:,\d{3}){1,4}|\d{1,15})(?:[.,](?P<part>\d{1,2}))?(?P<scale>[km]?)\s*\$?"
)
SCALES = {"": 1, "k": 1000, "m": 1_000_000}


def dollars(cents: int, *, signed: bool = False) -> str:
    """Write an amount as the table shows it.

    >>> dollars(127500), dollars(750, signed=True), dollars(-5000)
    ('$1,275', '+$7.50', '−$50')
    """
    whole, part = divmod(abs(cents), DOLLAR)
    sign = "−" if cents < 0 else "+" if signed and cents else ""
    return f"{sign}${whole:,}.{part:02}" if part else f"{sign}${whole:,}"


def read_money(text: str) -> int | None:
    """The cents in a typed amount, or None if it is not one.

    >>> [read_money(text) for text in ("25", "$25.50", "25,00", "1,000", "1.5K", "lots")]
    [2500, 2550, 2500, 100000, 150000, None]
    """
    match = _TYPED.fullmatch(plain_numerals(text).strip().lower())
    if match is None:
        return None
    cents = int(match["whole"].replace(",", "")) * DOLLAR + int((match["part"] or "").ljust(2, "0"))
    return cents * SCALES[match["scale"]]
