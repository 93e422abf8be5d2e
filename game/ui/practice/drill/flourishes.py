"""What greets a right answer."""

from dataclasses import dataclass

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
