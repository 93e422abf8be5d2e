"""How a night's room or a hustle's shift ended, in words."""

from typing import NamedTuple


class Outcome(NamedTuple):
    cleared: bool
    title: str
    details: tuple[str, str]
