"""The scenes by name, for the `scene` command."""

from collections.abc import Callable

from game.session.setup import Setup
from game.ui.app import App
from game.ui.menus.dealer import DealerScene
from game.ui.menus.help import HelpScene, HelpTab
from game.ui.menus.new_game import NewGameScene
from game.ui.menus.new_night import NewNightScene
from game.ui.menus.pause import PauseScene
from game.ui.menus.saves import LoadScene, SaveScene
from game.ui.menus.settings import SettingsScene
from game.ui.practice.page import PracticeScene
from game.ui.practice.plan.page import PlanScene
from game.ui.practice.study import StudyScene
from game.ui.practice.systems import SystemScene
from game.ui.records.achievements import AchievementsScene
from game.ui.records.charms import CharmsScene
from game.ui.records.leaderboard import LeaderboardScene
from game.ui.records.profiles import ProfilesScene
from game.ui.records.statistics import StatisticsScene, StatisticsTab
from game.ui.scene import Scene
from game.ui.table.log import LogScene
from game.ui.table.play import PlayScene
from game.ui.table.summary import SummaryScene


def _plan(app: App) -> Scene:
    return PlanScene(app, app.host.table_in_force or app.host.plans.practice_table)


SCENES: dict[str, Callable[[App], Scene]] = {
    "pause": PauseScene,
    "log": lambda app: LogScene(app, app.table.log if isinstance(app.table, PlayScene) else []),
    "summary": SummaryScene,
    "new": NewGameScene,
    "night": NewNightScene,
    "hustle": DealerScene,
    "load": LoadScene,
    "save": SaveScene,
    "settings": SettingsScene,
    "help": HelpScene,
    "chart": lambda app: HelpScene(app, HelpTab.CHART),
    "practice": PracticeScene,
    "study": lambda app: StudyScene(app, app.host.table_in_force or Setup.at("casino")),
    "system": lambda app: SystemScene(app, (app.host.table_in_force or Setup.at("casino")).rules),
    "controls": lambda app: HelpScene(app, HelpTab.CONTROLS),
    "profiles": ProfilesScene,
    "leaderboard": LeaderboardScene,
    "statistics": StatisticsScene,
    "mistakes": lambda app: StatisticsScene(app, StatisticsTab.MISTAKES),
    "history": lambda app: StatisticsScene(app, StatisticsTab.HISTORY),
    "progress": lambda app: StatisticsScene(app, StatisticsTab.PRACTICE),
    "achievements": AchievementsScene,
    "charms": CharmsScene,
    "plan": _plan,
    "bankroll": _plan,
}
OVER_THE_TABLE = ("pause", "log", "summary")
