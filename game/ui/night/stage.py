"""What the night's screens away from the table share: its top bar, and its deck."""

from collections.abc import Callable

from pygame import FRect

from game.i18n import tr
from game.modes.night.moves import night_in
from game.modes.night.state import NightState, Stage
from game.session.session import Session
from game.ui.app import App
from game.ui.draw.canvas import Canvas
from game.ui.input.devices import Key
from game.ui.night import top_bar
from game.ui.night.deck import DECK_KEY, DeckScene
from game.ui.runs.stage import StageScene
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import BarButton


class NightStageScene(StageScene):
    free_keys = (*StageScene.free_keys, DECK_KEY)
    stages: tuple[Stage, ...]

    def __init__(self, app: App, session: Session, tell: Callable[[str], None]) -> None:
        super().__init__(app, session, tell)
        self.night = self._live_night

    def catch_up(self) -> None:
        self.night = self._live_night

    def ask_if_first_night(self, then: Callable[[bool], None]) -> None:
        """A first night shows less, and explains more."""
        if self.player and not self.night.is_won:
            finished = self.host.records.has_finished_a_night(self.player.id)
            self.app.when_done(finished, lambda has_finished: then(not has_finished))
        else:
            then(False)

    @property
    def chips(self) -> int:
        return self.session.view.seats[0].chips

    @property
    def _live_night(self) -> NightState:
        return night_in(self.session.mode)

    @property
    def is_left(self) -> bool:
        live = self._live_night
        return live.stage not in self.stages or live.number != self.night.number

    def build(self) -> list[Widget]:
        return [*super().build(), *top_bar.terms(self.app.viewport.bounds, self.night)]

    def deck_button(self, rect: FRect) -> Widget:
        return BarButton("deck", rect, self._open_deck, label=tr("Your deck"), key=DECK_KEY)

    def on_key(self, key: Key) -> bool:
        """The deck's key works where there is no button for it, too."""
        if key.name == DECK_KEY:
            self._open_deck()
        return key.name == DECK_KEY

    def _open_deck(self) -> None:
        self.hurry()
        self.open(DeckScene, self.night)

    def paint_top_bar(self, canvas: Canvas, score: int | None = None) -> None:
        top_bar.paint(canvas, self.night, bool(self.session.unranked), score)
