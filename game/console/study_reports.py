"""A chart, index plays and a profile's figures, as lines and as JSON."""

from collections.abc import Sequence
from itertools import groupby

from game.console.columns import columns, pad, width_of
from game.console.reply import Json
from game.engine.money import dollars
from game.engine.names import shown_name
from game.engine.rules import Rules
from game.i18n import tr
from game.storage.records.statistics import Mistake, Statistics
from game.strategy.advice import Holds
from game.strategy.index_plays import IndexPlay
from game.strategy.model import Holding
from game.strategy.results import Chart
from game.text.chart import cells_in, chart_blocks, column_name, key_to, mark_of
from game.text.figures import signed
from game.text.study import graded_by, index_hand, spelt_dealer, spelt_hand
from game.text.terms import action_verb, cost_name, situation_name

_LABEL_WIDTH = 7
_CELL_WIDTH = 4


def chart_lines(chart: Chart, rules: Rules) -> list[str]:
    """Lay out a chart within 80 columns. The dealer's open totals take a hard and a soft part."""
    if chart.columns[0].cards == 1:
        parts = [("", list(chart.columns))]
    else:
        titles = {False: tr("Against the dealer’s hard totals"), True: tr("Against the dealer’s soft totals")}
        parts = [(titles[soft], [*alike]) for soft, alike in groupby(chart.columns, lambda shown: shown.soft)]
    lines = []
    for title, dealers in parts:
        lines += ["", title] if title else []
        lines += _grid_lines(chart, rules, dealers)
    key = key_to(cells_in(chart_blocks(chart, rules, chart.columns)))
    return [*lines, "", *columns([(mark.letters, mark.meaning) for mark in key], "<<")]


def _grid_lines(chart: Chart, rules: Rules, dealers: Sequence[Holding]) -> list[str]:
    lines = []
    for block in chart_blocks(chart, rules, dealers):
        lines += ["", block.title, _grid_line("", [*map(column_name, dealers)])]
        lines += [_grid_line(row.label, [mark_of(cell).letters for cell in row.cells]) for row in block.rows]
    return lines


def _grid_line(label: str, cells: Sequence[str]) -> str:
    spaced = (pad(cell, max(_CELL_WIDTH, width_of(cell) + 1)) for cell in cells)
    return f"{pad(label, _LABEL_WIDTH, '>')}   {''.join(spaced)}".rstrip()


def indices_lines(plays: Sequence[IndexPlay]) -> list[str]:
    rows = [
        (
            index_hand(play.hand),
            action_verb(play.play),
            signed(play.index, "d"),
            action_verb(play.otherwise),
            f"{play.gain:.4f}" if play.gain >= 0.0001 else "<0.0001",
        )
        for play in plays
    ]
    return columns([(tr("Hand"), tr("Play"), tr("From"), tr("Otherwise"), tr("Worth")), *rows], "<<><>")


def indices_json(plays: Sequence[IndexPlay]) -> Json:
    return Json.of([*map(_index_fields, plays)])


def _index_fields(play: IndexPlay) -> dict[str, object]:
    insurance = play.hand.holds is Holds.INSURANCE
    hand, up = ("insurance", "A") if insurance else (spelt_hand(play.hand), spelt_dealer(play.hand))
    return {"hand": hand, "up": up, "play": play.play, "otherwise": play.otherwise, "index": play.index}


def mistake_lines(name: str, stats: Statistics) -> list[str]:
    name, footnote = shown_name(name), f"  {graded_by(stats.standard)}"
    if not stats.mistakes:
        return [tr("{name} has no mistake on record", name=name), footnote]
    titles = tr("Situation"), tr("You chose"), tr("Right play"), tr("Times"), tr("Cost")
    table = columns([titles, *map(_mistake_row, stats.mistakes)], "<<<>>")
    return [tr("The costliest mistakes of {name}", name=name), *table, footnote]


def _mistake_row(mistake: Mistake) -> tuple[str, ...]:
    plays = action_verb(mistake.action), action_verb(mistake.best)
    return situation_name(mistake.situation), *plays, f"{mistake.times:,}", cost_name(mistake.cost)


def stats_lines(name: str, stats: Statistics) -> list[str]:
    dealing = [
        (tr("Rounds as dealer"), f"{stats.dealer_rounds:,}"),
        (tr("Net as dealer"), dollars(stats.dealer_net, signed=True)),
    ]
    rows = [
        (tr("Rounds in a seat"), f"{stats.rounds:,}"),
        (tr("Won, lost, pushed"), f"{stats.wins:,}, {stats.losses:,}, {stats.pushes:,}"),
        (tr("Net"), dollars(stats.net, signed=True)),
        (tr("Of which luck"), dollars(stats.luck, signed=True)),
        *(dealing if stats.dealer_rounds else []),
        (tr("Decisions"), f"{stats.decisions:,}"),
        (tr("Mistakes"), f"{stats.decisions - stats.best_decisions:,}"),
        (tr("Accuracy"), tr("None yet") if stats.accuracy is None else f"{stats.accuracy:.1%}"),
        (tr("Cost of mistakes"), dollars(round(stats.value_lost))),
    ]
    return [
        tr("{name} at the tables", name=shown_name(name)),
        *columns(rows, "<>"),
        f"  {graded_by(stats.standard)}",
    ]


def stats_json(name: str, stats: Statistics) -> Json:
    """Money is in cents, as in `state`."""
    return Json.of(
        {
            "name": name,
            "standard": stats.standard,
            "rounds": stats.rounds,
            "decisions": stats.decisions,
            "mistakes": stats.decisions - stats.best_decisions,
            "cost": round(stats.value_lost),
            "accuracy": stats.accuracy,
            "net": stats.net,
            "luck": stats.luck,
            "wins": stats.wins,
            "losses": stats.losses,
            "pushes": stats.pushes,
            "blackjacks": stats.blackjacks,
            "dealer_rounds": stats.dealer_rounds,
            "dealer_net": stats.dealer_net,
        }
    )
