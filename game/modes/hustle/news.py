"""What a hustle announces. Each carries the hustle as it stood just afterwards."""

from game.engine.view import View
from game.modes.hustle.preview import Preview
from game.modes.hustle.remarks import GuestRemark
from game.modes.hustle.state import BossPlace, Cleared, HustleState
from game.modes.mode import News


class HustleNews(News, frozen=True):
    hustle: HustleState


class SwapMade(HustleNews, frozen=True):
    """It comes just before the engine's `HoleSwapped`, with the suspicion raised and the sleeve changed."""

    preview: Preview


class RoundTaken(HustleNews, frozen=True):
    """The round is settled, and the guests' moods and suspicion have answered it."""

    view: View
    calmed: tuple[int, ...]  # How far each seat's suspicion fell.


class GuestSpoke(HustleNews, frozen=True):
    remark: GuestRemark


class GuestLeft(HustleNews, frozen=True):
    seat: int


class DrinkServed(HustleNews, frozen=True):
    seat: int
    calmed: int


class BossMoved(HustleNews, frozen=True):
    """To `hustle.boss_place`."""

    before: BossPlace


class BossCalled(HustleNews, frozen=True):
    """`LifeLost` follows."""

    seat: int  # Of the guest who called him.


class ShiftCleared(HustleNews, frozen=True):
    cleared: Cleared


class LifeLost(HustleNews, frozen=True):
    """The shift has started again, unless that was the last life."""

    caught: bool  # Or else the quota was missed.
    takings: int  # Those of the try, which are gone.


class PerkTaken(HustleNews, frozen=True):
    perk: str


class ShiftBegan(HustleNews, frozen=True):
    """Any but the first, with its guests in their seats."""


class HustleEnded(HustleNews, frozen=True):
    pass
