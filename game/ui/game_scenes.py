"""Keeps the right scene on the stack for the game in hand."""

from collections.abc import Callable

from game.modes.hustle.hustle import HUSTLE
from game.modes.mode import TABLE_GAME
from game.modes.night.night import NIGHT
from game.modes.rehearsal.rehearsal import Rehearsal
from game.session.session import Session
from game.ui.app import App, CurrentGame
from game.ui.hustle import scenes as hustle_scenes
from game.ui.night import scenes as night_scenes
from game.ui.practice.rehearsal.scene import RehearsalScene
from game.ui.table.play import PlayScene
from game.ui.table.scene import TableScene

Tell = Callable[[str], None]  # Takes each line of narration, for the console.


def _table_scene(app: App, session: Session, tell: Tell) -> CurrentGame:
    return (RehearsalScene if isinstance(session.mode, Rehearsal) else TableScene)(app, session, tell)


# What makes the scene for a game's present stage, by its mode's autosave.
SCENES: dict[str, Callable[[App, Session, Tell], CurrentGame]] = {
    TABLE_GAME: _table_scene,
    NIGHT: night_scenes.scene_for,
    HUSTLE: hustle_scenes.scene_for,
}


class GameScenes:
    def __init__(self, app: App, tell: Tell) -> None:
        self.app = app
        self._tell = tell
        self._language = app.viewport.language

    def start(self) -> None:
        """Make and show the scene for the current game."""
        self.app.table = self._make()
        self.app.show_table()

    def follow_stage(self) -> None:
        """Put the scene of the game's present stage in place of a finished one, under any dialog."""
        if self.app.table and self.app.table.finished:
            self._replace()

    def follow_language(self) -> None:
        """Remarks, notices and the view itself hold words, so the game's scene is made again."""
        app, old = self.app, self.app.table
        if self._language == app.viewport.language:
            return
        self._language = app.viewport.language
        if old:
            app.host.require_session().renew_view()
            self._replace()
            if isinstance(old, PlayScene) and isinstance(app.table, PlayScene):
                app.table.log.extend(old.log)
                app.table.refresh()

    def _replace(self) -> None:
        app, old = self.app, self.app.table
        app.table = new = self._make()
        app.stack.reset(*(new if scene is old else scene for scene in app.stack.scenes))

    def _make(self) -> CurrentGame:
        session = self.app.host.require_session()
        return SCENES[session.mode.autosave](self.app, session, self._tell)
