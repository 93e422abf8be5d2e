"""Who the bots are: their kinds, names and faces."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import StrEnum, auto

from game.i18n import tr_name


class BotKind(StrEnum):
    ROOKIE = auto()
    BOOK = auto()
    COUNTER = auto()
    ORACLE = auto()


BOTS = tuple(BotKind)

DIFFICULTIES: dict[str, tuple[BotKind, ...]] = {
    "easy": (BotKind.ROOKIE, BotKind.ROOKIE, BotKind.BOOK),
    "normal": (BotKind.ROOKIE, BotKind.BOOK, BotKind.ORACLE),
    "hard": (BotKind.COUNTER, BotKind.ORACLE, BotKind.ORACLE),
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
BOT_NAMES = tuple(_FACES)
_PLAIN_FACE = 6
# The face of the first bot of each kind at a table.
_USUAL_FACES = {BotKind.ROOKIE: 5, BotKind.BOOK: 3, BotKind.COUNTER: 1, BotKind.ORACLE: 2}


def cast(kinds: Sequence[str], taken: Iterable[str] = (), worn: Sequence[int] = ()) -> list[str]:
    """Choose a name for each bot at a table, none of them taken, and each with a face that nobody else has.

    >>> cast(["book", "book", "oracle"], taken=["otto"])
    ['Ambrose', 'Juno', 'Vivienne']
    """
    used = {name.casefold() for name in taken}
    wanted = [_USUAL_FACES[BotKind(kind)] for kind in kinds]
    claims = Counter([*set(wanted), *worn, *worn])
    names = []
    for place, face in enumerate(wanted):
        if face in wanted[:place] or face in worn:
            face = min(_NAMES, key=lambda other: claims[other])
            claims[face] += 1
        choices = (*_NAMES[face], *BOT_NAMES)
        name = next(name for name in choices if used.isdisjoint((name.casefold(), tr_name(name).casefold())))
        used.add(name.casefold())
        names.append(name)
    return names


def face_of(name: str) -> int:
    """Return the number of a bot's avatar."""
    return _FACES.get(name, _PLAIN_FACE)
