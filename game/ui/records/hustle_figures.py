"""The figures that sum up a profile's hustles."""

from pygame import FRect

from game.engine.money import dollars
from game.i18n import tr, tr_plural
from game.storage.records.hustles import HustleStanding
from game.ui.draw.canvas import Canvas
from game.ui.frames import Figure, paint_figures


def paint_hustle_figures(canvas: Canvas, area: FRect, standing: HustleStanding) -> None:
    figures = [
        Figure(tr("Hustles won"), tr("{count:,} of {goal:,}", count=standing.won, goal=standing.played)),
        Figure(tr("Best score"), dollars(standing.best.score) if standing.best else "—"),
        Figure(tr("Best round"), dollars(standing.best_round)),
        Figure(tr("Quotas met"), f"{standing.shifts:,}"),
        Figure(tr("Swaps"), f"{standing.swaps:,}"),
        Figure(tr("Times caught"), f"{standing.times_caught:,}"),
        Figure(tr("Daily streak"), tr_plural("{count:,} day", "{count:,} days", standing.streak)),
    ]
    paint_figures(canvas, area, figures, gap=10)
