"""The scenes by name, for the `scene` command. It imports them all, so it is imported late."""

from collections.abc import Callable

from game.session.setup import Setup
from game.ui.app import App
from game.ui.practice.bankroll import BankrollScene
from game.ui.practice.page import PracticeScene
from game.ui.practice.study import StudyScene
from game.ui.scene import Scene
from game.ui.scenes.achievements import AchievementsScene
from game.ui.scenes.charms import CharmsScene
from game.ui.scenes.help import HelpScene, HelpTab
from game.ui.scenes.leaderboard import LeaderboardScene
from game.ui.scenes.log import LogScene
from game.ui.scenes.new_game import NewGameScene
from game.ui.scenes.new_night import NewNightScene
from game.ui.scenes.pause import PauseScene
from game.ui.scenes.play import PlayScene
from game.ui.scenes.profiles import ProfilesScene
from game.ui.scenes.saves import LoadScene, SaveScene
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.statistics import StatisticsScene, StatisticsTab
from game.ui.scenes.summary import SummaryScene

SCENES: dict[str, Callable[[App], Scene]] = {
    "pause": PauseScene,
    "log": lambda app: LogScene(app, app.table.log if isinstance(app.table, PlayScene) else []),
    "summary": SummaryScene,
    "new": NewGameScene,
    "night": NewNightScene,
    "load": LoadScene,
    "save": SaveScene,
    "settings": SettingsScene,
    "help": HelpScene,
    "chart": lambda app: HelpScene(app, HelpTab.CHART),
    "practice": PracticeScene,
    "study": lambda app: StudyScene(app, app.host.table_in_force or Setup.at("casino")),
    "controls": lambda app: HelpScene(app, HelpTab.CONTROLS),
    "profiles": ProfilesScene,
    "leaderboard": LeaderboardScene,
    "statistics": StatisticsScene,
    "mistakes": lambda app: StatisticsScene(app, StatisticsTab.MISTAKES),
    "history": lambda app: StatisticsScene(app, StatisticsTab.HISTORY),
    "achievements": AchievementsScene,
    "charms": CharmsScene,
    "bankroll": lambda app: BankrollScene(app, app.host.table_in_force or Setup.at("casino")),
}
OVER_THE_TABLE = ("pause", "log", "summary")
