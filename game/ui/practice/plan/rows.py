"""The spread: a row for each count, with how often it comes, its edge, and the bet on it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from game.engine.errors import Refused
from game.engine.money import DOLLAR, dollars
from game.i18n import tr
from game.strategy.bankroll.bets import WATCH, Bet, check_bet, most_hands, round_bets
from game.strategy.bankroll.plan import Plan
from game.strategy.bankroll.sums import FEWEST_BETS, Results, Sums, pooled, rounds_in
from game.text.bankroll import count_name
from game.text.figures import signed
from game.text.plan import bet_words
from game.ui.draw import text
from game.ui.draw.canvas import Align, Canvas, Point
from game.ui.draw.theme import INK, mix
from game.ui.records.luck_plot import DESERVED
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Pressable
from game.ui.widgets.choosers import Adjustable
from game.ui.widgets.explanation import Term

PITCH = 47
# From the left of a row: the bar of its frequency, the zero of its edge, and the middles of its controls.
SHARE_X, EDGE_X, HANDS_X, BET_X = 124, 314, 444, 570
_SHARE_BAR, _EDGE_BAR, _HAND = 54, 62, 32


class CountBars(NamedTuple):
    """A count's results, and the figures that the longest bars stand for."""

    results: Results
    rounds: int
    most_rounds: int
    widest_edge: float


@dataclass(eq=False)
class CountRow(Adjustable):
    """Left and Right step the bet, a typed number sets it, and Enter goes round the numbers of hands."""

    plan: Plan
    count: int
    bars: CountBars | None
    change: Callable[[Plan], object]

    @property
    def bet(self) -> Bet:
        return self.plan.spread[self.count]

    @property
    def takes_numbers(self) -> bool:
        return True

    @property
    def control(self) -> FRect:
        return FRect(self.rect.x + BET_X - 70, self.rect.y, 140, self.rect.h)

    def take_number(self, number: float) -> None:
        self._set_amount(round(number * DOLLAR))

    def nudge(self, steps: int) -> None:
        amounts = sorted({0, *round_bets(self.plan.rules), self.bet.amount})
        self._set_amount(amounts[max(0, min(amounts.index(self.bet.amount) + steps, len(amounts) - 1))])

    def activate(self) -> None:
        self._set_hands(self.bet.hands % most_hands(self.plan.rules) + 1)

    def click(self, at: Point) -> None:
        if at[0] >= self.control.x:
            self.nudge(-1 if at[0] < self.control.centerx else 1)
        for hands, rect in self._hand_buttons().items():
            if rect.x <= at[0] < rect.right:
                self._set_hands(hands)

    def _set_amount(self, amount: int) -> None:
        bet = Bet(amount, self.bet.hands) if amount else WATCH
        check_bet(self.plan.rules, bet)
        self.change(self.plan.with_bet(self.count, bet))

    def _set_hands(self, hands: int) -> None:
        if self.bet == WATCH:
            raise Refused(tr("you sit this count out; give it a bet first"))
        self.change(self.plan.with_hands(self.count, hands))

    def _hand_buttons(self) -> dict[int, FRect]:
        left, choices = self.rect.x + HANDS_X - 1.5 * _HAND, range(1, most_hands(self.plan.rules) + 1)
        if self.bet == WATCH:
            return {}
        return {each: FRect(left + _HAND * (each - 1), self.rect.centery - 15, _HAND, 30) for each in choices}

    def paint(self, canvas: Canvas, focus: float, pressed: bool) -> None:
        theme, control, (x, y) = canvas.theme, self.control, self.rect.midleft
        canvas.glow(self.rect, 0.45 * focus)
        canvas.plaque(self.rect, "lit" if focus else "well")
        canvas.text(self.label, (x + SHARE_X / 2, y), text.bold(17), align="centre", width=SHARE_X - 20)
        if self.barred:
            canvas.text(tr("Leave"), control.center, text.serif(21), theme.muted, "centre", control.w)
            return
        if self.bars:
            self._paint_bars(canvas, self.bars)
        for hands, rect in self._hand_buttons().items():
            is_chosen = hands == self.bet.hands
            if is_chosen:
                canvas.fill(rect.inflate(-4, -2), theme.rule, 6)
            style, ink = (text.bold(17), theme.gold) if is_chosen else (text.sans(16), theme.muted)
            canvas.text(str(hands), rect.center, style, ink, "centre")
        self.paint_arrows(canvas, focus, size=18, inset=14)
        words, colour = dollars(self.bet.amount), theme.gold
        if self.bet == WATCH:
            words, colour = bet_words(WATCH), theme.muted
        canvas.text(self.or_typed(words), control.center, text.serif(21), colour, "centre", control.w - 52)

    def _paint_bars(self, canvas: Canvas, bars: CountBars) -> None:
        theme, (x, y), edge = canvas.theme, self.rect.midleft, bars.results.edge
        share = FRect(x + SHARE_X, y - 8, _SHARE_BAR * bars.results.rounds / bars.most_rounds, 16)
        canvas.fill(share, mix(theme.panel[1], DESERVED, 0.75), 2)
        canvas.text(f"{bars.results.rounds / bars.rounds:.1%}", (share.right + 7, y), text.sans(16))
        if bars.results.rounds < FEWEST_BETS:
            return

        zero, length = x + EDGE_X, _EDGE_BAR * abs(edge) / bars.widest_edge
        canvas.fill(FRect(zero - length * (edge < 0), y - 8, length, 16), theme.of_gain(edge), 2)
        canvas.fill(FRect(zero, y - 14, 1, 28), theme.muted)
        # The figure goes on the side that the bar leaves empty. It is grey while even its sign is in doubt.
        across = zero + (8 if edge < 0 else -8)
        align: Align = "left" if edge < 0 else "right"
        margin = bars.results.margin
        colour = theme.of_gain(edge) if abs(edge) > margin else theme.muted
        canvas.text(signed(edge, ".2%"), (across, y - 9), text.sans(16), colour, align)
        canvas.text(f"±{margin:.2%}", (across, y + 9), text.sans(15), theme.muted, align)


@dataclass(eq=False)
class Heading(Term):
    """A column's name, which says what the column means."""

    def paint(self, canvas: Canvas, focus: float, pressed: bool) -> None:
        super().paint(canvas, focus, pressed)
        colour = canvas.theme.brass[1]
        canvas.text(self.label.upper(), self.rect.center, text.HEADING, colour, "centre", self.rect.w)


@dataclass(eq=False)
class CountsButton(Pressable):
    """The heading of the counts, which opens the choice of them."""

    def paint(self, canvas: Canvas, focus: float, pressed: bool) -> None:
        canvas.plaque(self.rect, "gold" if focus else "well")
        ink = INK if focus else canvas.theme.brass[0]
        canvas.text(self.label, self.rect.center, text.bold(15), ink, "centre", self.rect.w - 14)


def count_rows(area: FRect, plan: Plan, sums: Sums, change: Callable[[Plan], object]) -> list[Widget]:
    counts = plan.counts
    steps, rounds = pooled(sums, counts), rounds_in(sums)
    most = max((results.rounds for results in steps.values()), default=1)
    widest = max([0.02, *(abs(results.edge) for results in steps.values())])
    return [
        CountRow(
            f"row_{place}",
            FRect(area.x, area.y + PITCH * place, area.w, PITCH - 4),
            plan,
            count,
            CountBars(steps[count], rounds, most, widest) if count in steps else None,
            change,
            label=count_name(count, counts),
            barred=tr("you leave the shoe at this count") if _is_left(plan, place) else None,
        )
        for place, count in enumerate(counts)
    ]


def _is_left(plan: Plan, place: int) -> bool:
    """Whether the plan leaves at every count of a row."""
    return any(plan.leaves_at(above - 1) for above in plan.counts[place + 1 : place + 2])


def headings(left: float, y: float) -> list[Widget]:
    def heading(id: str, x: float, width: float, label: str, explanation: str) -> Widget:
        return Heading(
            id, FRect(left + x - width / 2, y - 15, width, 30), label=label, explanation=explanation
        )

    return [
        heading(
            "often", SHARE_X + 62, 116, tr("How often"), tr("The share of rounds that start at each count.")
        ),
        heading(
            "edge",
            EDGE_X,
            100,
            tr("Edge"),
            tr(
                "What a bet returns at each count, with its 95% error. It is grey while its sign is in doubt."
            ),
        ),
        heading(
            "hands",
            HANDS_X,
            100,
            tr("Hands"),
            tr(
                "Click a number, or press Enter on a row. Two hands win more than one for the same risk,"
                " but use up the good cards sooner."
            ),
        ),
        heading(
            "bet",
            BET_X,
            130,
            tr("Bet on each"),
            tr("Step a bet with the arrows, or type it. Below the lowest, or with 0, you sit the round out."),
        ),
    ]
