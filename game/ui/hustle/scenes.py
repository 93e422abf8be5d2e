"""The scene for each stage of a hustle."""

from collections.abc import Callable

from game.modes.hustle.moves import hustle_in
from game.modes.hustle.state import Stage
from game.session.session import Session
from game.ui.app import App, CurrentGame
from game.ui.hustle.ending import EndingScene
from game.ui.hustle.perks import PerksScene
from game.ui.hustle.table.scene import HustleTableScene

_SCENES: dict[Stage, Callable[[App, Session, Callable[[str], None]], CurrentGame]] = {
    Stage.TABLE: HustleTableScene,
    Stage.PERKS: PerksScene,
    Stage.WON: EndingScene,
    Stage.LOST: EndingScene,
}


def scene_for(app: App, session: Session, tell: Callable[[str], None]) -> CurrentGame:
    return _SCENES[hustle_in(session.mode).stage](app, session, tell)
