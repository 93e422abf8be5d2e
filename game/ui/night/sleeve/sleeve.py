"""The sleeve and the marks as far as the screen has told them, and the scripts that tell the rest."""

from game.engine.cards import rank_of
from game.i18n import tr
from game.modes.night import hands, news
from game.modes.night.content import Mark
from game.modes.night.state import NightState
from game.session.updates import Update
from game.ui.felt import effects
from game.ui.felt.director import Script
from game.ui.felt.layout import Slot
from game.ui.felt.table_view import TableView
from game.ui.felt.tabletop import CARD_SECONDS
from game.ui.night.sleeve.flourishes import Shards
from game.ui.runs.sleeve import Sleeve

PULLED = 12  # How far the card that is pointed at comes out of its hand.
WASH_SECONDS = 1.2
HEADLINE_SECONDS = 1.4


class NightSleeve(Sleeve):
    def __init__(self, table: TableView, night: NightState) -> None:
        super().__init__(table, night.sleeve, night.swaps, night.terms.swaps)
        self._tabletop.marks = _marks(night)

    def reset(self, night: NightState) -> None:
        """Show the night as it stands, with no motion."""
        self.put(night.sleeve, night.swaps, night.terms.swaps)
        self._tabletop.marks, self._tabletop.fading_marks = _marks(night), {}

    def point_at(self, pointed: Slot | None) -> None:
        """Ease a card out of its hand, and the sleeve's out to meet it. With None they go back."""
        tabletop, layout = self._tabletop, self._table.layout
        if pointed:
            self._drop_headline()  # The preview needs its place.
        self.offer(pointed is not None)
        for slot, pose in layout.poses():
            self._nudge(tabletop.cards[slot], pose._replace(y=pose.y + PULLED * (slot == pointed)))

    def tell(self, update: Update) -> Script:
        match update:
            case news.ReadMade():
                self._director.sound("read")
                self._director.burst(self._table.layout.banner, 36, 300)
                self._announce(tr("A read!"), 40)
            case news.Shattered(_, rank):
                yield 0.25
                self._shatter(rank)
                yield 0.7
            case news.NightNews(night):
                self.follow(night)

    def follow(self, night: NightState) -> None:
        """Catch up with whatever a boss, a lost life, a charm or the game master has changed."""
        tabletop, marks = self._tabletop, _marks(night)
        self.change(night.sleeve, night.swaps, night.terms.swaps)
        for rank in tabletop.marks.keys() - marks.keys():
            tabletop.fading_marks[rank] = tabletop.marks[rank], tabletop.span(WASH_SECONDS)
        tabletop.marks = marks

    def _shatter(self, rank: str) -> None:
        tabletop = self._tabletop
        mark = tabletop.marks.pop(rank, None)
        if self._director.flourishes:
            for piece in (*tabletop.cards.values(), self.piece):
                if rank_of(piece.card) == rank:
                    tabletop.effects.append(Shards(piece.end, tabletop.span(0.9)))
        elif mark:
            tabletop.fading_marks[rank] = mark, tabletop.span(CARD_SECONDS)
        self._director.sound("shatter")
        self._announce(tr("The glass on {rank} shatters", rank=rank), 26)
        self._table.repaint()

    def _announce(self, words: str, size: float) -> None:
        self._drop_headline()
        span = self._tabletop.span(HEADLINE_SECONDS)
        self._tabletop.effects.append(effects.Headline(words, self._table.layout.banner, span, size))

    def _drop_headline(self) -> None:
        tabletop = self._tabletop
        tabletop.effects = [effect for effect in tabletop.effects if not isinstance(effect, effects.Headline)]


def _marks(night: NightState) -> dict[str, Mark]:
    return {str(rank): mark for rank, mark in hands.live_marks(night).items()}
