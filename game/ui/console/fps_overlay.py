"""The `fps` command's readout."""

from collections import deque

from pygame import FRect

from game.i18n import tr
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import GOOD


class FpsOverlay:
    def __init__(self) -> None:
        self.shown = False
        self.frame_seconds: deque[float] = deque([0.0], maxlen=120)

    def draw(self, canvas: Canvas, app: App) -> None:
        if not self.shown:
            return
        costs, view = sorted(1000 * seconds for seconds in self.frame_seconds), app.host.view
        width, height = canvas.surface.size
        rate = app.display.refresh_rate
        lines = [
            tr("frame {median:.1f} ms, worst {worst:.1f} ms", median=costs[len(costs) // 2], worst=costs[-1]),
            tr("{width}×{height}, up to {rate} fps", width=width, height=height, rate=rate),
            " > ".join(type(scene).__name__.removesuffix("Scene") for scene in app.stack.scenes),
            tr("round {number}, {phase}", number=view.round, phase=view.phase) if view else tr("no game"),
        ]
        rect = FRect(canvas.bounds.right - 332, canvas.bounds.top + 214, 320, 100)
        canvas.plaque(rect, "well")
        for place, line in enumerate(lines):
            canvas.text(line, (rect.x + 16, rect.y + 20 + 20 * place), text.mono(15), GOOD, width=rect.w - 32)
