"""The choice that is open at a table at rest: the swaps, the card that is pointed at, and what is said."""

from collections.abc import Iterable

from game.modes.night import outlook
from game.modes.night.judge import rule_on
from game.modes.night.moves import night_in
from game.modes.night.preview import preview
from game.session.session import Session
from game.text import night_sleeve
from game.ui.draw.canvas import Canvas, Point
from game.ui.felt.layout import Layout
from game.ui.night.sleeve import notes
from game.ui.night.sleeve.swaps import SwapTag
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button


class Choice:
    """It reads the game itself, so it holds only while the screen has caught up."""

    def __init__(self, game: Session, tags: Iterable[SwapTag], pointer: Point | None, focus_id: str) -> None:
        self._night, self._view, self._is_hinted = night_in(game.mode), game.view, game.save.hinted
        self.tags = list(tags)
        self.book_is_wrong = outlook.book_is_wrong(self._night, self._view)
        # After a slip or a read, the middle of the felt is theirs.
        self._may_read = not (self._night.slip or self._night.has_read)
        usable = [tag for tag in self.tags if not tag.barred]
        under = [tag for tag in usable if pointer and tag.rect.collidepoint(pointer)]
        self.pointed = next(iter(under or [tag for tag in usable if tag.id == focus_id]), None)
        if self.pointed:
            self.pointed.pointed = True

    @property
    def takes_the_middle(self) -> bool:
        """Whether a note lies where the felt's lettering and a slip's notice go."""
        return self.pointed is not None or (self.book_is_wrong and self._may_read)

    def name_licences(self, buttons: Iterable[Widget]) -> None:
        """Each licensed play says so, whether or not it is also the best, so that none is given away."""
        licensed = rule_on(self._view, self._night.build).licensed if self._view.legal else {}
        charms = {action.value: charm for action, charm in licensed.items()}
        for button in buttons:
            if isinstance(button, Button) and button.id in charms:
                button.detail = night_sleeve.licence(charms[button.id], button.detail)

    def paint(self, canvas: Canvas, layout: Layout, is_betting: bool) -> None:
        night, view = self._night, self._view
        if is_betting:
            notes.paint_strength(canvas, layout, outlook.edge_with_sleeve(night), night.swaps)
        if self.pointed:
            move = self.pointed.move
            outcome = preview(night, view, move.number)
            notes.paint_preview(canvas, layout, outcome, move.given_up(view), move.number is None)
        if self.book_is_wrong and not self._may_read:
            notes.paint_book_is_wrong(canvas, notes.beside_the_bet(layout), "")
        elif self.book_is_wrong and not self.pointed:
            offer = "" if self._is_hinted else night_sleeve.read_offer()
            notes.paint_book_is_wrong(canvas, layout.notice(480, 80), offer)
