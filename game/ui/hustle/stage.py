"""What the Hustle's screens away from the table share: its top bar, and par."""

from collections.abc import Callable

from game.engine.enums import Action
from game.modes.hustle.hustle import Hustle
from game.modes.hustle.moves import hustle_in
from game.modes.hustle.state import HustleState, Stage
from game.session.session import Session
from game.ui.app import App
from game.ui.draw.canvas import Canvas
from game.ui.hustle import top_bar
from game.ui.hustle.table.choices import REVEAL_KEY, SWAP_KEY
from game.ui.runs.stage import StageScene
from game.ui.table.action_bar import KEYS
from game.ui.widgets.base import Widget


class HustleStageScene(StageScene):
    table_keys = (*StageScene.table_keys, REVEAL_KEY, SWAP_KEY, KEYS[Action.HIT], KEYS[Action.STAND])
    stages: tuple[Stage, ...]

    def __init__(self, app: App, session: Session, tell: Callable[[str], None]) -> None:
        super().__init__(app, session, tell)
        self.hustle = self._live_hustle
        self.par: HustleState | None = None  # Until it has been played. A code of another version has none.
        if self.hustle.code.is_current:
            self.when_ready(self.host.records.hustles.par(self.hustle.code), self._note_par)

    def catch_up(self) -> None:
        self.hustle = self._live_hustle

    @property
    def is_left(self) -> bool:
        live = self._live_hustle
        return live.stage not in self.stages or live.shift != self.hustle.shift

    @property
    def _live_hustle(self) -> Hustle:
        return hustle_in(self.session.mode)

    def _note_par(self, par: HustleState) -> None:
        self.par = par

    def build(self) -> list[Widget]:
        return [*super().build(), *top_bar.terms(self.app.viewport.bounds, self.hustle)]

    def paint_top_bar(self, canvas: Canvas, score: int | None = None) -> None:
        top_bar.paint(canvas, self.hustle, bool(self.session.unranked), score)
