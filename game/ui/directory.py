"""The scenes by name, for the `scene` command. It imports them all, so it is itself imported late."""

from collections.abc import Callable

from game.ui.app import App
from game.ui.scene import Scene
from game.ui.scenes.help import HelpScene
from game.ui.scenes.leaderboard import LeaderboardScene
from game.ui.scenes.log import LogScene
from game.ui.scenes.new_game import NewGameScene
from game.ui.scenes.pause import PauseScene
from game.ui.scenes.profiles import ProfilesScene
from game.ui.scenes.saves import LoadScene, SaveScene
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.statistics import StatisticsScene
from game.ui.scenes.summary import SummaryScene
from game.ui.scenes.table import TableScene


def _log(app: App) -> Scene:
    return LogScene(app, app.table.log if isinstance(app.table, TableScene) else [])


SCENES: dict[str, Callable[[App], Scene]] = {
    "pause": PauseScene,
    "log": _log,
    "summary": SummaryScene,
    "new": NewGameScene,
    "load": LoadScene,
    "save": SaveScene,
    "settings": SettingsScene,
    "help": lambda app: HelpScene(app, "The basics"),
    "chart": lambda app: HelpScene(app, "Rules and chart"),
    "controls": lambda app: HelpScene(app, "Controls"),
    "profiles": ProfilesScene,
    "leaderboard": LeaderboardScene,
    "statistics": lambda app, *more: StatisticsScene(app, "Overview", *more),
    "mistakes": lambda app: StatisticsScene(app, "Mistakes"),
    "history": lambda app: StatisticsScene(app, "History"),
    "achievements": lambda app: StatisticsScene(app, "Achievements"),
}
OVER_THE_TABLE = ("pause", "log", "summary")
