"""A table's exact edge, kept up with rules that change."""

from pygame import FRect

from game.engine.rules import Rules
from game.i18n import tr
from game.strategy.bankroll.bets import why_no_spread
from game.strategy.bankroll.sums import Results, flat_results
from game.strategy.model import playing_rules
from game.text.plan_figures import cut_card_line
from game.text.study import edge_line, edge_terms
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import GOOD
from game.ui.widgets.answers import Answers
from game.ui.widgets.refiner import Refiner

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


class BothEdges(EdgeReadout):
    """Adds the edge that the printed chart gets to the cut card, which has to be simulated."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._refiner = Refiner(app)
        self._flat: Results | None = None  # As shown.

    def refine(self, rules: Rules) -> None:
        """Call it after each frame, once nothing more pressing is being worked out."""
        if _has_cut_card(rules):
            simulation = self._app.host.forecasts.of_chart(rules)
            self._refiner.follow({simulation: 1})
            if (self._refiner.step() or not self._flat) and simulation.sums:
                self._flat, self._app.dirty = flat_results(simulation.sums), True

    def paint(self, canvas: Canvas, rect: FRect, rules: Rules) -> None:
        if not _has_cut_card(rules):
            super().paint(canvas, rect, rules)
            return
        theme, edge = canvas.theme, self.get(playing_rules(rules))
        canvas.plaque(rect, "well")
        exact = tr("Working out the edge…") if edge is None else edge_line(edge)
        lines = (
            (exact, -20, text.serif(22), theme.muted if edge is None else GOOD if edge > 0 else theme.gold),
            (edge_terms(rules), 2, text.sans(15), theme.muted),
            (cut_card_line(self._flat, for_player=(edge or 0) > 0), 22, text.sans(15), theme.text),
        )
        for words, below, style, colour in lines:
            canvas.text(words, (rect.centerx, rect.centery + below), style, colour, "centre", rect.w - 24)


def _has_cut_card(rules: Rules) -> bool:
    return bool(rules.decks) and not why_no_spread(rules)
