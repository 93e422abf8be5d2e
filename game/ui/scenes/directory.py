"""The screens by name, for the `scene` command."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.engine.errors import Refused
from game.ui.scene import Scene
from game.ui.scenes import help, statistics
from game.ui.scenes.leaderboard import LeaderboardScene
from game.ui.scenes.new_game import NewGameScene
from game.ui.scenes.profiles import ProfilesScene
from game.ui.scenes.saves import LoadScene, SaveScene
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.table import TableScene

if TYPE_CHECKING:
    from game.ui.app import App

Opener = Callable[["App"], None]


def _page(make: Callable[[App], Scene]) -> Opener:
    def open_page(app: App) -> None:
        page = make(app)
        at_table = [app.table] if app.table and app.table in app.stack.scenes else []
        app.stack.reset(app.menu, *at_table, page)

    return open_page


def _over_table(show: Callable[[TableScene], None]) -> Opener:
    return lambda app: show(app.show_table())


def _statistics(tab: str) -> Opener:
    def make(app: App) -> Scene:
        if app.host.profile is None:
            raise Refused("there is no profile yet")
        return statistics.StatisticsScene(app, app.host.profile, tab)

    return _page(make)


SCENES: dict[str, Opener] = {
    "menu": lambda app: app.show_menu(),
    "new": _page(NewGameScene),
    "table": _over_table(lambda table: None),
    "pause": _over_table(TableScene.pause),
    "log": _over_table(TableScene.show_log),
    "summary": _over_table(TableScene.show_summary),
    "load": _page(LoadScene),
    "save": _page(SaveScene),
    "settings": _page(SettingsScene),
    "help": _page(help.HelpScene),
    "chart": _page(lambda app: help.HelpScene(app, help.TABS[1])),
    "controls": _page(lambda app: help.HelpScene(app, help.TABS[2])),
    "profiles": _page(ProfilesScene),
    "leaderboard": _page(LeaderboardScene),
    "statistics": _statistics("Overview"),
    "mistakes": _statistics("Mistakes"),
    "history": _statistics("History"),
    "achievements": _statistics("Achievements"),
}
