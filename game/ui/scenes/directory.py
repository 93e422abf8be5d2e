"""The screens by name. Each is imported when it is first opened, which keeps the launch quick."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.ui.app import App

# For each name: the module, the class, and any arguments after the app.
SCENES = {
    "pause": ("pause", "PauseScene"),
    "log": ("log", "LogScene"),
    "summary": ("summary", "SummaryScene"),
    "new": ("new_game", "NewGameScene"),
    "load": ("saves", "LoadScene"),
    "save": ("saves", "SaveScene"),
    "settings": ("settings", "SettingsScene"),
    "help": ("help", "HelpScene", "The basics"),
    "chart": ("help", "HelpScene", "Rules and chart"),
    "controls": ("help", "HelpScene", "Controls"),
    "profiles": ("profiles", "ProfilesScene"),
    "leaderboard": ("leaderboard", "LeaderboardScene"),
    "statistics": ("statistics", "StatisticsScene", "Overview"),
    "mistakes": ("statistics", "StatisticsScene", "Mistakes"),
    "history": ("statistics", "StatisticsScene", "History"),
    "achievements": ("statistics", "StatisticsScene", "Achievements"),
}
OVER_THE_TABLE = ("pause", "log", "summary")


def make_scene(app: App, name: str, *more: object) -> Scene:
    module, kind, *arguments = SCENES[name]
    scene: Scene = getattr(import_module(f"game.ui.scenes.{module}"), kind)(app, *arguments, *more)
    return scene
