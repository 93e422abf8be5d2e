"""A plan's figures on its page, each of which says what it means when it is pointed at."""

from dataclasses import dataclass

from pygame import FRect

from game.engine.rules import Rules
from game.host import Host
from game.i18n import tr
from game.progress.forecasts import Forecasts
from game.strategy.bankroll.bets import why_no_spread
from game.strategy.bankroll.estimates import Measure, Outlook
from game.strategy.bankroll.plan import Plan
from game.strategy.bankroll.sums import Sums, flat_results, rounds_in
from game.text.plan_figures import (
    NO_FIGURE,
    house_edge,
    measure_meaning,
    measure_name,
    range_words,
    value_words,
)
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import BAD, GOOD
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import side_by_side
from game.ui.widgets.explanation import Term

HEADLINES = (
    Measure.WIN,
    Measure.RUIN,
    Measure.BANKROLL_NEEDED,
    Measure.TRIP_RUIN,
    Measure.SCORE,
    Measure.N0,
)


@dataclass(eq=False)
class Plate(Term):
    """A large figure, with its name above and its range below."""

    value: str
    range: str
    colour: str | None

    def paint(self, canvas: Canvas, focus: float, pressed: bool) -> None:
        theme, (x, y), width = canvas.theme, self.rect.center, self.rect.w - 20
        canvas.plaque(self.rect, "well")
        canvas.text(self.label, (x, y - 30), text.sans(16), theme.text, "centre", width)
        canvas.text(self.value, (x, y), text.serif(30), self.colour or theme.gold, "centre", width)
        canvas.text(self.range, (x, y + 30), text.sans(16), theme.muted, "centre", width)
        super().paint(canvas, focus, pressed)


@dataclass(eq=False)
class Fact(Term):
    """A lesser figure, on one line with its name."""

    value: str

    def paint(self, canvas: Canvas, focus: float, pressed: bool) -> None:
        theme, line = canvas.theme, self.rect.inflate(-16, 0)
        taken = canvas.text(self.value, line.midright, text.serif(19), theme.gold, "right", 150)
        canvas.text(self.label, line.midleft, text.sans(16), theme.muted, width=line.w - taken.w - 10)
        super().paint(canvas, focus, pressed)


def plates(area: FRect, plan: Plan, outlook: Outlook | None) -> list[Widget]:
    estimates = outlook.estimates if outlook else {}
    return [
        Plate(
            measure,
            rect,
            value_words(measure, estimates.get(measure)),
            range_words(measure, estimates.get(measure)),
            _colour(measure, outlook) if outlook and estimates else None,
            label=measure_name(measure, plan),
            explanation=measure_meaning(measure),
        )
        for measure, rect in zip(HEADLINES, side_by_side(area, [1] * len(HEADLINES), 10), strict=True)
    ]


def fact(measure: Measure, rect: FRect, outlook: Outlook | None) -> Widget:
    value = value_words(measure, outlook.estimates.get(measure) if outlook else None)
    return Fact(measure, rect, value, label=measure_name(measure), explanation=measure_meaning(measure))


def _colour(measure: Measure, outlook: Outlook) -> str | None:
    """By the bad end of the range, as the verdict is."""
    own, is_over_risk = outlook.prospects, outlook.estimates[measure].high > outlook.plan.risk
    if measure is Measure.WIN:
        return GOOD if own.surely_wins else BAD if own.surely_loses else None
    if measure is Measure.RUIN:
        return BAD if is_over_risk else GOOD
    return BAD if measure is Measure.TRIP_RUIN and is_over_risk else None


def edges(lines: list[FRect], rules: Rules, exact: float | None, forecasts: Forecasts) -> list[Widget]:
    """The house's edge off a full shoe, and then over the printed chart played to the cut card."""
    sums = forecasts.of_chart(rules).sums if rules.decks else {}
    flat = flat_results(sums)
    return [
        Fact(
            "full_shoe",
            lines[0],
            NO_FIGURE if exact is None else house_edge(exact),
            label=tr("House edge, off a full shoe"),
            explanation=tr("Exact, with the best play for the first hand after a shuffle. Books quote this."),
        ),
        Fact(
            "cut_card",
            lines[1],
            f"{house_edge(flat.edge)} ± {flat.margin:.2%}" if sums else NO_FIGURE,
            label=tr("By the chart, to the cut card"),
            explanation=tr(
                "The house’s edge over one who bets the same every round and plays the printed chart"
                " all through the shoe. It is what you get before you count."
            ),
        ),
    ]


def progress(host: Host, plan: Plan, sums: Sums, *, running: bool) -> tuple[str, float]:
    """Say how far a plan's simulation has got, and give the share that is done."""
    simulation, rounds = host.forecasts.of(plan), rounds_in(sums)
    if running and simulation.awaits_indices:
        return tr("Working out the indices…"), host.counting.progress(plan.table_rules, plan.system).share
    if running and not rounds and not why_no_spread(plan.rules):
        return tr("Shuffling…"), 0.0
    return tr("{rounds:,} rounds", rounds=round(rounds, -5)), min(rounds / simulation.wanted, 1.0)
