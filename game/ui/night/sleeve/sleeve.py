"""The sleeve and the marks as far as the screen has told them, and the scripts that tell the rest."""

from functools import partial

from game.engine import events
from game.engine.cards import Card, rank_of
from game.i18n import tr
from game.modes.night import hands, news
from game.modes.night.content import Mark
from game.modes.night.state import NightState
from game.session.updates import Update
from game.ui.draw.canvas import Canvas
from game.ui.felt import effects, painter
from game.ui.felt.director import Script
from game.ui.felt.layout import Slot
from game.ui.felt.pieces import CardPiece
from game.ui.felt.table_view import TableView
from game.ui.felt.tabletop import CARD_SECONDS, SWAP_SECONDS, SWERVE
from game.ui.night.sleeve import cuff
from game.ui.night.sleeve.flourishes import SPARK_SECONDS, Shards, Trail

NUDGE_SECONDS = 0.12
PULLED = 12  # How far the card that is pointed at comes out of its hand.
WASH_SECONDS = 1.2
HEADLINE_SECONDS = 1.4


class Sleeve:
    """Its card lies on the tabletop, where the director can swap it."""

    def __init__(self, table: TableView, night: NightState) -> None:
        self._table, self._tabletop, self._director = table, table.tabletop, table.director
        self._tabletop.on_swap = self._swapped
        self.reset(night)

    def reset(self, night: NightState) -> None:
        """Show the night as it stands, with no motion."""
        pose = cuff.card_pose(self._table.layout, cuff.PEEPING)
        self._tabletop.sleeve = CardPiece(night.sleeve, pose, pose)
        self._tabletop.marks, self._tabletop.fading_marks = _marks(night), {}
        self.swaps, self._allowed = night.swaps, night.terms.swaps

    @property
    def piece(self) -> CardPiece:
        assert self._tabletop.sleeve is not None
        return self._tabletop.sleeve

    @property
    def is_swapping(self) -> bool:
        return bool(self.piece.swerve) and self.piece.travel.running(self._tabletop.now)

    def rearrange(self) -> None:
        self.piece.end = cuff.card_pose(self._table.layout, cuff.PEEPING)

    def point_at(self, pointed: Slot | None) -> None:
        """Ease a card out of its hand, and the sleeve's out to meet it. With None they go back."""
        tabletop, layout = self._tabletop, self._table.layout
        if pointed:
            self._drop_headline()  # The preview needs its place.
        poses = [(self.piece, cuff.card_pose(layout, cuff.READY if pointed else cuff.PEEPING))]
        for slot, pose in layout.poses():
            poses.append((tabletop.cards[slot], pose._replace(y=pose.y + PULLED * (slot == pointed))))
        for piece, pose in poses:
            if piece.end != pose:
                piece.move(pose, tabletop.span(NUDGE_SECONDS))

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
        if night.sleeve != self.piece.card:
            self._replace(night.sleeve)
        for rank in tabletop.marks.keys() - marks.keys():
            tabletop.fading_marks[rank] = tabletop.marks[rank], tabletop.span(WASH_SECONDS)
        tabletop.marks = marks
        self.swaps, self._allowed = night.swaps, night.terms.swaps

    def paint(self, canvas: Canvas, now: float) -> None:
        painter.paint_card(canvas, self._tabletop, self.piece, now)
        arm = partial(cuff.paint, layout=self._table.layout, swaps=self.swaps, allowed=self._allowed)
        canvas.once(("cuff", self.swaps), arm)

    def _swapped(self, swap: events.Swapped) -> None:
        """The cards have just set off."""
        tabletop = self._tabletop
        self.swaps -= 1
        self.piece.end = cuff.card_pose(self._table.layout, cuff.PEEPING)
        if self._director.flourishes:
            for piece in (self.piece, tabletop.cards[swap.seat, swap.hand, swap.index]):
                tabletop.effects.append(Trail.behind(piece, tabletop.span(SWAP_SECONDS + SPARK_SECONDS)))
        self._director.burst(cuff.button_place(self._table.layout, self.swaps, self._allowed), 5, 46)

    def _replace(self, card: Card) -> None:
        """The old card goes to the tray, where a boss sits, and the new one slides out of the cuff."""
        tabletop, layout, old = self._tabletop, self._table.layout, self.piece
        x, y = layout.tray
        old.move(old.end._replace(x=x, y=y), tabletop.span(2.5 * CARD_SECONDS))
        old.swerve = 3 * SWERVE  # Round the player's cards.
        tabletop.swept.append(old)
        poses = cuff.card_pose(layout, cuff.TUCKED), cuff.card_pose(layout, cuff.PEEPING)
        tabletop.sleeve = CardPiece(card, *poses, tabletop.span(CARD_SECONDS, CARD_SECONDS))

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
