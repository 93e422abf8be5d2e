"""The scene for each stage of a night."""

from collections.abc import Callable

from game.modes.night.moves import night_in
from game.modes.night.state import Stage
from game.session.session import Session
from game.ui.app import App, CurrentGame
from game.ui.night.bar import BarScene
from game.ui.night.doors import DoorsScene
from game.ui.night.ending import EndingScene
from game.ui.night.table.scene import NightTableScene

_SCENES: dict[Stage, Callable[[App, Session, Callable[[str], None]], CurrentGame]] = {
    Stage.TABLE: NightTableScene,
    Stage.CHARMS: BarScene,
    Stage.DOOR: DoorsScene,
    Stage.WON: EndingScene,
    Stage.LOST: EndingScene,
}


def scene_for(app: App, session: Session, tell: Callable[[str], None]) -> CurrentGame:
    return _SCENES[night_in(session.mode).stage](app, session, tell)
