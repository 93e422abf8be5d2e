"""The `fps` command's readout."""

from collections import deque

from pygame import FRect

from game.ui import text
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.theme import GOOD


class FpsOverlay:
    def __init__(self) -> None:
        self.shown = False
        self._costs: deque[float] = deque([0.0], maxlen=120)

    def note(self, seconds: float) -> None:
        self._costs.append(seconds * 1000)

    def draw(self, canvas: Canvas, app: App) -> None:
        if not self.shown:
            return
        costs, view = sorted(self._costs), app.host.view
        lines = [
            f"frame {costs[len(costs) // 2]:.1f} ms, worst {costs[-1]:.1f} ms",
            f"{canvas.surface.width}×{canvas.surface.height}, up to {app.display.refresh_rate} fps",
            " > ".join(type(scene).__name__.removesuffix("Scene") for scene in app.stack.scenes),
            f"round {view.round}, {view.phase}" if view else "no game",
        ]
        rect = FRect(canvas.bounds.right - 332, canvas.bounds.top + 214, 320, 100)
        canvas.plaque(rect, "well")
        for place, line in enumerate(lines):
            canvas.text(line, (rect.x + 16, rect.y + 20 + 20 * place), text.mono(15), GOOD, width=rect.w - 32)
