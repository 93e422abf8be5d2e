"""What greets a right answer."""

from dataclasses import dataclass

from game.strategy.bankroll.bets import Bet
from game.ui.draw.art import chips
from game.ui.draw.canvas import Canvas
from game.ui.draw.motion import Span, clamp, ease_out
from game.ui.draw.theme import GOOD
from game.ui.draw.viewport import STAGE
from game.ui.felt.celebration import draw_figure
from game.ui.felt.layout import Layout


@dataclass(frozen=True)
class Gain:
    """A tick and the points won, which rise beside the cards and never cover the next question."""

    points: int
    layout: Layout
    span: Span

    def draw(self, canvas: Canvas, now: float) -> None:
        share = self.span.share(now)
        x, y = STAGE.centerx + 330, self.layout.seats[0].lane.bottom - 60 - 60 * ease_out(share)
        draw_figure(canvas, f"+{self.points}", (x, y), 64, clamp(3 * (1 - share)))
        if share < 0.8:
            canvas.icon("tick", 44, GOOD, (x, y - 56))


@dataclass(frozen=True)
class Stake:
    """The chips of a right bet, pushed out onto the felt below the next question."""

    bet: Bet
    layout: Layout
    span: Span

    def draw(self, canvas: Canvas, now: float) -> None:
        share = self.span.share(now)
        stack = chips.stack(canvas.viewport, chips.change_for(self.bet.amount, 8), 72)
        y = self.layout.seats[0].lane.bottom - 50 * ease_out(clamp(4 * share))
        for hand in range(self.bet.hands):
            x = STAGE.centerx + 110 * (hand - (self.bet.hands - 1) / 2)
            canvas.put(stack, (x, y), alpha=clamp(4 * (1 - share)))
