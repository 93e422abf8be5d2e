"""The recipes for a run and its screen in docs/extending.md, followed on a copy of the program."""

import json
import shutil
import subprocess
import sys

import pytest

from game.paths import ROOT

NEW_MODULES = {
    "modes/sprint.py": """
from game.engine.rules import TABLES
from game.modes.runs.run import Run, RunTable

class Sprint(Run, tag="sprint"):
    autosave = "sprint"
    code: str
    rounds: int = 0

    fixed_by = property(lambda self: self.code)
    table = property(lambda self: RunTable("Sprint", TABLES["casino"].changed({"decks": 0})))

    def set_up(self, game):
        game.reseed(int(self.code))

    def end_round(self, game, view):
        self.rounds += 1
""",
    "progress/sprint_entries.py": """
from game.storage.records.runs import FirstAttempt

BOARD = {}

class ROWS:
    def first_attempt(db, profile, code):
        first = BOARD.get((profile, code))
        return first and FirstAttempt(first.id, is_open=False)

    def would_count(db, entry):
        return True

read_code = str

def enter(database, save, entry):
    BOARD[save.player, save.mode.code] = save
    return []

def judged(step):
    return step
""",
    "console/sprint_reports.py": """
def state(run, view):
    return {"rounds": run.rounds}
""",
    "ui/table/sprint.py": """
from game.ui.table.scene import TableScene

class SprintScene(TableScene):
    pass
""",
}

# All that changes in the modules that were there: each table's start, and what it becomes.
TABLES = [
    ("session/saved_game.py", "AnyRun: TypeAlias = ", "modes.sprint import Sprint", "Sprint | "),
    (
        "progress/runs.py",
        "RUN_RECORDS: dict[str, RunRecords] = {",
        "progress import sprint_entries",
        '"sprint": sprint_entries, ',
    ),
    (
        "console/runs.py",
        "RUN_TEXTS: dict[str, RunText] = {",
        "console import sprint_reports",
        '"sprint": sprint_reports, ',
    ),
    (
        "ui/game_scenes.py",
        "CurrentGame]] = {",
        "ui.table.sprint import SprintScene",
        '"sprint": SprintScene, ',
    ),
]

PLAY = """
import json
from pathlib import Path
from game.console.console import Console
from game.host import Host
from game.modes.sprint import Sprint
from game.progress.sprint_entries import BOARD
from game.ui.app import App
from game.ui.launch import start_video
from game.ui.loop import Loop

host = Host(Path("saves"), background=False)
console = Console(host)
console.run("new"), console.run("night")
host.start_run(Sprint("7"))
console.run("deal")
while host.view.in_round:
    host.session.act("decline" if "decline" in host.view.legal else "stand")
seen = {"board": [save.mode.rounds for save in BOARD.values()]}
host.close()

host = Host(Path("saves"), background=False)
console = Console(host)
seen["kinds"] = [slot.kind for slot in host.find_latest_games().result()]
console.run("load sprint/autosave")
seen["state"] = json.loads(console.run("state").lines[0])
seen["second attempt"] = host.prepare_run(Sprint("7")).result().save.unranked
start_video()
loop = Loop(App(host, (960, 540)))
loop.frame(0.1)
seen["scene"] = type(loop.top).__name__
host.close()
print(json.dumps(seen))
"""


@pytest.fixture
def program(tmp_path):
    for folder in ("game", "assets"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for name, source in NEW_MODULES.items():
        (tmp_path / "game" / name).write_text(source, encoding="utf-8")
    for name, table, needed, entry in TABLES:
        file = tmp_path / "game" / name
        source = file.read_text(encoding="utf-8")
        assert table in source
        file.write_text(f"from game.{needed}\n" + source.replace(table, table + entry), encoding="utf-8")
    return tmp_path


def test_a_second_run_needs_only_its_own_modules_and_a_line_in_each_table(program, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    played = subprocess.run(
        [sys.executable, "-c", PLAY], cwd=program, capture_output=True, text=True, check=False
    )
    assert played.returncode == 0, played.stderr
    seen = json.loads(played.stdout.splitlines()[-1])
    assert seen["kinds"] == ["sprint", "night", "table"]
    assert (program / "saves" / "sprint" / "autosave.json").is_file()
    assert (seen["state"]["sprint"], seen["state"]["ranked"]) == ({"rounds": 1}, True)
    assert (seen["board"], seen["second attempt"], seen["scene"]) == ([1], "repeat", "SprintScene")
