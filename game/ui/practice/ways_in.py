"""How other screens open the trainer. Its scenes are imported late, which keeps the launch quick."""

from game.modes.drills.plan import Kind, Plan
from game.ui.app import App


class WaysIn:
    def __init__(self, app: App) -> None:
        self._app = app

    def open_page(self) -> None:
        from game.ui.practice.page import PracticeScene

        self._app.stack.open(PracticeScene(self._app))

    def drill_mistakes(self, profile: int | None, game: str | None = None) -> None:
        from game.ui.practice.drill.scene import start_drill

        start_drill(self._app, Plan(Kind.MISTAKES, game=game), profile)

    def show_drill(self) -> None:
        from game.ui.practice.drill.scene import show_drill

        show_drill(self._app)
