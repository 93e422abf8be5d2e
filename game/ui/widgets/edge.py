"""A table's exact edge, kept up with rules that change."""

from pygame import FRect

from game.engine.rules import Rules
from game.i18n import tr
from game.strategy.model import playing_rules
from game.text.study import edge_line, edge_terms
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import GOOD
from game.ui.widgets.answers import Answers

# Someone who is stepping through a rule's values wants only the last one's edge.
STEADY_SECONDS = 0.25


class EdgeReadout(Answers[Rules, float]):
    def __init__(self, app: App) -> None:
        super().__init__(app, app.host.odds.edge, STEADY_SECONDS)

    def paint(self, canvas: Canvas, rect: FRect, rules: Rules) -> None:
        theme, (x, y), width = canvas.theme, rect.center, rect.w - 24
        canvas.plaque(rect, "well")
        if rules.fault():
            canvas.text(
                tr("No edge while rules conflict"), (x, y), text.sans(17), theme.muted, "centre", width
            )
            return
        edge = self.get(playing_rules(rules))
        if edge is None:
            canvas.text(tr("Working out the edge…"), (x, y - 11), text.sans(19), theme.muted, "centre", width)
        else:
            colour = GOOD if edge > 0 else theme.gold
            canvas.text(edge_line(edge), (x, y - 11), text.serif(24), colour, "centre", width)
        canvas.text(edge_terms(rules), (x, y + 14), text.sans(15), theme.muted, "centre", width)
