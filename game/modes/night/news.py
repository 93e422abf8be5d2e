"""What a night announces. Each carries the night as it stood just afterwards."""

from game.modes.mode import News
from game.modes.night.content import Ware
from game.modes.night.judge import Slip
from game.modes.night.scoring import HandScore
from game.modes.night.state import Cleared, NightState, Work


class NightNews(News, frozen=True):
    night: NightState


class Slipped(NightNews, frozen=True):
    """Sent as the decision is made, before its cards."""

    slip: Slip


class ReadMade(NightNews, frozen=True):
    """The player has beaten the book. It is sent as the decision is made, before its cards."""


class SleeveSwapped(NightNews, frozen=True):
    """It follows the engine's `Swapped`, and whatever the round then played on to."""


class Shattered(NightNews, frozen=True):
    rank: str


class BossActed(NightNews, frozen=True):
    deed: str  # In words.


class HintUsed(NightNews, frozen=True):
    pass


class HandScored(NightNews, frozen=True):
    score: HandScore


class RoomCleared(NightNews, frozen=True):
    cleared: Cleared


class LifeLost(NightNews, frozen=True):
    """The room starts again, unless that was the last life. After hours, one failure takes them all."""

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


class Polished(NightNews, frozen=True):
    charm: str
    price: int  # 0 where the sale of another charm did it.


class WorkDone(NightNews, frozen=True):
    work: Work


class EncoreBegan(NightNews, frozen=True):
    pass


class EncoreDeclined(NightNews, frozen=True):
    pass


class BarLeft(NightNews, frozen=True):
    """The doors are ahead. `charm` is the one taken, or None for a pass."""

    charm: str | None
    pay: int


class RoomEntered(NightNews, frozen=True):
    pass


class NightEnded(NightNews, frozen=True):
    pass
