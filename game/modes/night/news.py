"""What a night announces. Each carries the night as it stood just afterwards."""

from game.modes.mode import News
from game.modes.night.content import Ware
from game.modes.night.scoring import HandScore, Slip
from game.modes.night.state import Cleared, NightState


class NightNews(News, frozen=True):
    night: NightState


class Slipped(NightNews, frozen=True):
    """Sent as the decision is made, before its cards."""

    slip: Slip


class HintUsed(NightNews, frozen=True):
    pass


class HandScored(NightNews, frozen=True):
    score: HandScore


class RoomCleared(NightNews, frozen=True):
    cleared: Cleared


class LifeLost(NightNews, frozen=True):
    """The room starts again, unless that was the last life."""

    out_of_chips: bool
    points: int  # Those of the attempt, which are gone.


class ToppedUp(NightNews, frozen=True):
    amount: int


class CharmSold(NightNews, frozen=True):
    charm: str
    price: int


class Bought(NightNews, frozen=True):
    ware: Ware
    price: int


class BarLeft(NightNews, frozen=True):
    """The doors are ahead. `charm` is the one taken, or None for a pass."""

    charm: str | None
    pay: int


class RoomEntered(NightNews, frozen=True):
    pass


class NightEnded(NightNews, frozen=True):
    pass
