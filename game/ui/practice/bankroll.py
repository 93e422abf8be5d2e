"""The bankroll page: what a bet spread wins and risks at a table, refined as the rounds come in."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import sqrt
from typing import TypeVar

from msgspec import structs
from pygame import FRect

from game.engine.betting import fit_bet
from game.engine.errors import Refused
from game.engine.money import DOLLAR, MAX_CHIPS, dollars
from game.engine.rule_kinds import MAX_PENETRATION
from game.engine.rules import TABLES, Rules
from game.i18n import tr, translatable
from game.session.setup import Setup
from game.storage.tables import KeptTable
from game.strategy.bankroll.spread import (
    USUAL_RISK,
    Prospects,
    Spread,
    SpreadVerdict,
    check_bet,
    round_bets,
    suggest,
    verdict_on,
    why_no_spread,
)
from game.strategy.bankroll.sums import Sums, pooled, rounds_in
from game.text.bankroll import amount, count_name, risk_range, share_name, verdict_words
from game.text.rules import table_name
from game.text.wording import capitalise
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import BAD, GOOD
from game.ui.frames import Figure, Page, paint_figures
from game.ui.practice.bankroll_plots import BET_X, EDGE_X, SHARE_X, CountBars, CountRow, fan_of, paint_fan
from game.ui.practice.simulation import Simulation
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.choosers import Chooser, on_off
from game.ui.widgets.meter import paint_meter
from game.workers import make_worker

TOP = FRect(70, 140, 1460, 160)
CHOICES = FRect(70, 312, 370, 536)
SUGGEST = FRect(CHOICES.x + 18, CHOICES.y + 388, CHOICES.w - 36, 55)
SPREAD = FRect(450, 312, 606, 536)
FAN = FRect(1066, 312, 464, 536)

COUNTS = range(-2, 7)
FIRST_UNITS = (1, 1, 1, 2, 4, 8, 10, 12, 12)  # The spread that the page opens with, in lowest bets.
BANKROLLS = [size * 10**power for power in range(1, 7) for size in (10, 15, 20, 25, 30, 40, 50, 75)]
PACES = (40, 50, 60, 80, 100, 120, 150, 200, 250)
RISKS = (0.01, 0.02, 0.05, 0.1, 0.135, 0.2, 0.3, 0.5)  # Full Kelly betting has a risk of 13.5%.
PENETRATIONS = (0.0, 0.5, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85)
# The least and the most that can be typed, in dollars, rounds and per cent.
LIMITS = {
    "penetration": (0, round(100 * MAX_PENETRATION)),
    "bankroll": (100, MAX_CHIPS // DOLLAR),
    "pace": (10, 1000),
    "risk": (0.1, 99),
}
ROUNDS_TO_SUGGEST = 20_000_000  # With fewer, the wide margin would call for needlessly small bets.
REFRESH_SECONDS = 0.4
LINGER_SECONDS = 0.3  # No work is started for a table that is only stepped past.

_T = TypeVar("_T")


class BankrollScene(Page):
    """Results are kept by count, so only a change to the game or to its play needs more rounds."""

    title = translatable("Bankroll")

    def __init__(self, app: App, table: Setup | None = None) -> None:
        super().__init__(app)
        self.table = table or Setup.at("casino")
        self._tables = _tables_with(self.table, self.host.store.tables.last_read)
        self.penetration = self.table.rules.penetration
        self.with_indices = False
        self.spread = _first_spread(self.table.rules)
        thousand_bets = 1000 * self.table.rules.lowest_bet / DOLLAR
        self.bankroll = min(BANKROLLS, key=lambda size: abs(size - thousand_bets))  # In dollars.
        self.pace = 100
        self.risk = USUAL_RISK
        self.sums: Sums = {}  # As shown, which is a moment behind the simulation.
        self._verdict: SpreadVerdict | None = None
        self._suggestion_due = False
        self._worker = make_worker("bankroll", background=True)
        self._simulations: dict[tuple[Rules, bool], Simulation] = {}
        self._shown_at = self._chosen_at = app.time

    @property
    def rules(self) -> Rules:
        return structs.replace(self.table.rules, penetration=self.penetration)

    @property
    def simulation(self) -> Simulation:
        rules = self.rules
        key = rules, self.with_indices and rules.decks > 0
        if key not in self._simulations:
            # The indices are the same at any penetration, so the table's own set serves.
            indices = partial(self.host.records.index_sets.get, self.table.rules) if key[1] else None
            self._simulations[key] = Simulation(self._worker, rules, indices)
            self._simulations[key].stopped = why_no_spread(rules) is not None
            self._chosen_at = self.app.time
        return self._simulations[key]

    def prepare(self) -> None:
        simulation = self.simulation
        if simulation.running and self.app.time >= self._chosen_at + LINGER_SECONDS:
            simulation.advance()
            if not simulation.running or self.app.time >= self._shown_at + REFRESH_SECONDS:
                self.refresh()
        if self._suggestion_due and (not simulation.running or rounds_in(self.sums) >= ROUNDS_TO_SUGGEST):
            self._suggestion_due = False
            try:
                self._suggest()
            except Refused as refusal:
                self.app.refuse(refusal)
            self.refresh()

    def build(self) -> list[Widget]:
        rules, self.sums, self._shown_at = self.rules, self.simulation.sums, self.app.time
        self._verdict = (
            verdict_on(rules, self.sums, self.spread, self.bankroll, self.risk) if self.sums else None
        )
        tables = {table: table_name(table.table, table.name) for table in self._tables}
        bankrolls = {size: dollars(size * DOLLAR) for size in sorted({*BANKROLLS, self.bankroll})}
        paces = {pace: str(pace) for pace in sorted({*PACES, self.pace})}
        risks = {chance: share_name(chance) for chance in sorted({*RISKS, self.risk})}
        cuts = sorted({*PENETRATIONS, self.table.rules.penetration, self.penetration})
        shares = {share: share_name(round(share, 3)) for share in cuts}
        penetration = self._chooser("penetration", 1, tr("Shoe dealt"), shares)
        indices = self._chooser("with_indices", 2, tr("Index plays"), on_off())
        penetration.barred = indices.barred = None if rules.decks else tr("unlimited deck")
        label = tr("Suggesting…") if self._suggestion_due else tr("Suggest a spread")
        suggestion = Button("suggest", SUGGEST, self._ask_for_suggestion, label=label, key="s", size=21)
        suggestion.barred = _why_barred(rules)
        return [
            Chooser("table", _choice(0), tables, self.table, self._choose_table, label=tr("Table")),
            penetration,
            indices,
            self._chooser("bankroll", 3, tr("Bankroll"), bankrolls),
            self._chooser("pace", 4, tr("Rounds an hour"), paces),
            self._chooser("risk", 5.4, tr("Risk to aim for"), risks),
            suggestion,
            *self._count_rows(),
            self._run_button(),
            self.back_button(),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for panel in (TOP, CHOICES, SPREAD, FAN):
            canvas.plaque(panel)
        y, x = CHOICES.y + 30, SPREAD.x + 18
        canvas.heading(tr("Your game"), (CHOICES.x + 24, y))
        canvas.heading(tr("Count"), (x + SHARE_X / 2, y), "centre")
        canvas.heading(tr("How often"), (x + SHARE_X, y))
        canvas.heading(tr("Edge"), (x + EDGE_X, y), "centre")
        canvas.heading(tr("Bet"), (x + BET_X, y), "centre")
        canvas.heading(tr("Bankroll by hours played"), (FAN.x + 24, y))
        self._paint_progress(canvas)
        self._paint_verdict(canvas)
        prospects = Prospects.of(self.sums, self.spread) if self.sums else None
        paint_figures(canvas, FRect(TOP.x + 18, TOP.y + 16, TOP.w - 36, 86), self._figures(prospects))
        if prospects:
            fan = fan_of(prospects, self.bankroll, self.pace)
            paint_fan(canvas, FRect(FAN.x + 18, FAN.y + 58, FAN.w - 44, FAN.h - 76), fan)
        else:
            canvas.text(tr("No rounds yet"), FAN.center, text.sans(19), canvas.theme.muted, "centre")

    def _chooser(self, name: str, row: float, label: str, options: Mapping[_T, str]) -> Widget:
        change: Callable[[_T], None] = partial(setattr, self, name)
        return Chooser(
            name, _choice(row), options, getattr(self, name), change, label=label, limits=LIMITS.get(name)
        )

    def _count_rows(self) -> list[Widget]:
        steps, rounds = pooled(self.sums, COUNTS), rounds_in(self.sums)
        most = max((results.rounds for results in steps.values()), default=1)
        widest = max([0.02, *(abs(results.edge) for results in steps.values())])
        return [
            CountRow(
                f"count_{count}",
                FRect(SPREAD.x + 18, SPREAD.y + 54 + 52 * place, SPREAD.w - 36, 47),
                CountBars(steps[count], rounds, most, widest) if count in steps else None,
                self.spread[count],
                partial(self._move_bet, count),
                partial(self._set_bet, count),
                label=count_name(count, COUNTS),
            )
            for place, count in enumerate(COUNTS)
        ]

    def _run_button(self) -> Widget:
        simulation, rect = self.simulation, FRect(1320, 56, 210, 52)
        if simulation.running:
            stop = partial(setattr, simulation, "stopped", True)
            return Button("run", rect, stop, label=tr("Stop"), key="r", size=21)
        barred = _why_barred(self.rules)
        return Button(
            "run", rect, simulation.carry_on, label=tr("Play more"), key="r", size=21, barred=barred
        )

    def _choose_table(self, table: Setup) -> None:
        if round_bets(table.rules) != round_bets(self.table.rules):
            self.spread = _first_spread(table.rules)
        self.table, self.penetration = table, table.rules.penetration

    def _move_bet(self, count: int, steps: int) -> None:
        bets = sorted({0, *round_bets(self.table.rules), self.spread[count]})
        self._set_bet(count, bets[max(0, min(bets.index(self.spread[count]) + steps, len(bets) - 1))])

    def _set_bet(self, count: int, bet: int) -> None:
        """Change one bet, and take along those that would leave a better count with a smaller bet."""
        if bet:
            check_bet(self.rules, bet)
        elif count == COUNTS[-1]:
            raise Refused(tr("the spread must bet at some count"))
        self._suggestion_due = False
        self.spread = {
            other: min(old, bet) if other < count else max(old, bet) if other > count else bet
            for other, old in self.spread.items()
        }

    def _ask_for_suggestion(self) -> None:
        """It is made once enough rounds are in, or the simulation stops."""
        self._suggestion_due = True
        if not self.sums:
            self.simulation.carry_on()

    def _suggest(self) -> None:
        """Keep to playing every round, unless the spread already watches some or nothing else will do."""
        best = partial(suggest, self.rules, self.sums, COUNTS, self.bankroll, self.risk)
        watches = not self.spread[COUNTS[0]]
        spread = best(watching=watches) or best(watching=True)
        if spread is None and suggest(self.rules, self.sums, COUNTS, 0, risk=1, watching=True):
            raise Refused(tr("even the smallest bets may risk more than that; it takes a larger bankroll"))
        if spread is None:
            raise Refused(tr("no spread wins here, going by the rounds played"))
        if not watches and not spread[COUNTS[0]]:
            self.app.toast(tr("To win within that risk, watch the poor counts without betting."))
        self.spread = spread

    def _figures(self, prospects: Prospects | None) -> list[Figure]:
        win, swing = tr("Win an hour, with its 95% error"), tr("Usual swing in an hour (1 SD)")
        ruin, n0 = tr("Risk of ruin: ever losing it all"), tr("Rounds to be 1 SD ahead (N0)")
        bet = tr("Average bet placed")
        if prospects is None:
            return [Figure(caption, "—") for caption in (win, swing, ruin, n0, bet)]
        hourly = f"{amount(prospects.win * self.pace, signed=True)} ± {amount(prospects.margin * self.pace)}"
        ruin_range = risk_range(*prospects.ruin_range(self.bankroll))
        win_colour, rounds = (BAD, tr("Never")) if prospects.surely_loses else (None, "—")
        if prospects.surely_wins and prospects.n0:
            win_colour, rounds = GOOD, f"{round(prospects.n0, -2):,.0f}"
        return [
            Figure(win, hourly, win_colour),
            Figure(swing, amount(prospects.sd * sqrt(self.pace))),
            Figure(ruin, ruin_range, GOOD if prospects.is_safe(self.bankroll, self.risk) else BAD),
            Figure(n0, rounds),
            Figure(bet, amount(prospects.average_placed) if prospects.bets else "—"),
        ]

    def _paint_verdict(self, canvas: Canvas) -> None:
        theme = canvas.theme
        if reason := why_no_spread(self.rules):
            words, colour = capitalise(reason), BAD
        elif self._verdict:
            colours = {
                SpreadVerdict.WINS: GOOD,
                SpreadVerdict.TOO_CLOSE: theme.text,
                SpreadVerdict.NO_BETS: theme.text,
            }
            words, colour = verdict_words(self._verdict, self.risk), colours.get(self._verdict, BAD)
        else:
            words = tr("Set a bet for each true count. The figures follow as you change it.")
            colour = theme.muted
        canvas.text(words, (TOP.centerx, TOP.bottom - 30), text.book(23), colour, "centre", TOP.w - 60)

    def _paint_progress(self, canvas: Canvas) -> None:
        theme, simulation, rounds = canvas.theme, self.simulation, rounds_in(self.sums)
        if simulation.running and simulation.awaits_indices:
            progress = self.host.records.index_sets.progress(self.table.rules)
            words, share = tr("Working out the index plays…"), progress.share
        elif simulation.running and not rounds:
            words, share = tr("Shuffling…"), 0.0
        else:
            words = tr("{rounds:,} rounds played", rounds=round(rounds, -5))
            share = min(rounds / simulation.wanted, 1.0)
        track = FRect(CHOICES.x + 24, CHOICES.bottom - 34, CHOICES.w - 48, 8)
        canvas.text(words, (track.centerx, track.y - 22), text.sans(17), theme.muted, "centre", track.w)
        paint_meter(canvas, track, share, theme.brass[1])


def _why_barred(rules: Rules) -> str | None:
    """`why_no_spread`, short enough for a button."""
    if not why_no_spread(rules):
        return None
    return tr("the pot sets the bet") if rules.pot else tr("pushes carry the bet")


def _choice(row: float) -> FRect:
    return FRect(CHOICES.x + 18, CHOICES.y + 54 + 52 * row, CHOICES.w - 36, 47)


def _tables_with(first: Setup, kept: Sequence[KeptTable]) -> list[Setup]:
    """List this table, and then the other presets and kept tables that allow a spread."""
    others = [*map(Setup.at, TABLES), *(table.setup for table in kept)]
    return [first, *(each for each in others if each.rules != first.rules and not why_no_spread(each.rules))]


def _first_spread(rules: Rules) -> Spread:
    bets = round_bets(rules)
    wanted = [fit_bet(rules, units * rules.lowest_bet) for units in FIRST_UNITS]
    return {count: max(b for b in bets if b <= bet) for count, bet in zip(COUNTS, wanted, strict=True)}
