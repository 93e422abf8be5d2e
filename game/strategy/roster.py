"""Who the bots are: their kinds, names and faces."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Style:
    title: str
    blurb: str
    face: int  # The face that the first bot of this kind at a table has.


BOTS = {
    "rookie": Style("Rookie", "Draws below 17 and bets on a whim", face=5),
    "book": Style("Book", "Follows the chart and always bets the same", face=3),
    "counter": Style("Counter", "Follows the chart and bets by the Hi-Lo count", face=1),
    "oracle": Style("Oracle", "Knows the exact odds of every unseen card", face=2),
}

DIFFICULTIES: dict[str, tuple[str, ...]] = {
    "easy": ("rookie", "rookie", "book"),
    "normal": ("rookie", "book", "oracle"),
    "hard": ("counter", "oracle", "oracle"),
}
DEFAULT_OPPONENTS = DIFFICULTIES["normal"]

# By avatar, spare face first. A face has enough names for one to be free however the humans are called.
_NAMES = {
    4: ("Juno", "Odessa", "Coral", "Zora", "Nadine", "Opal"),
    1: ("Marlowe", "Dash", "Sterling", "Rex", "Lucky", "Vince"),
    2: ("Vivienne", "Lulu", "Daisy", "Zelda", "Mabel", "Clara"),
    5: ("Felix", "Milo", "Arlo", "Ravi", "Theo", "Remy"),
    3: ("Otto", "Ambrose", "Barnaby", "Horace", "Leopold", "Rufus"),
}
_FACES = {name: face for face, names in _NAMES.items() for name in names}
_PLAIN_FACE = 6


def cast(kinds: Sequence[str], taken: Iterable[str] = (), worn: Sequence[int] = ()) -> list[str]:
    """A name for each bot at a table, none of them taken, and each with a face that nobody else has.

    >>> cast(["book", "book", "oracle"], taken=["otto"])
    ['Ambrose', 'Juno', 'Vivienne']
    """
    used = {name.casefold() for name in taken}
    wanted = [BOTS[kind].face for kind in kinds]
    claims = Counter([*set(wanted), *worn, *worn])
    names = []
    for place, face in enumerate(wanted):
        if face in wanted[:place] or face in worn:
            face = min(_NAMES, key=lambda other: claims[other])
            claims[face] += 1
        name = next(name for name in (*_NAMES[face], *_FACES) if name.casefold() not in used)
        used.add(name.casefold())
        names.append(name)
    return names


def face_of(name: str) -> int:
    """The number of a bot's avatar."""
    return _FACES.get(name, _PLAIN_FACE)
