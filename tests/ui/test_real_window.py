"""The program itself, in a real window under Xvfb, worked with xdotool."""

import json
import os
import queue
import shutil
import signal
import subprocess
import sys
import threading
import time

import pygame
import pytest

from support.talking import ROOT

PATIENCE = 30
needs_x = pytest.mark.skipif(
    not all(map(shutil.which, ["Xvfb", "xdotool", "setxkbmap"])), reason="needs Xvfb, xdotool and setxkbmap"
)


def launch(folder, *arguments, environment, **options):
    command = [sys.executable, ROOT / "main.py", "--saves", folder, "--size", "960x540", *arguments]
    return subprocess.Popen(command, env=environment, encoding="utf-8", **options)


def without_a_screen():
    return {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")}


class RealWindow:
    def __init__(self, folder, environment):
        self.environment = environment
        self.game = launch(folder, environment=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.lines = queue.Queue()
        threading.Thread(
            target=lambda: [self.lines.put(line) for line in self.game.stdout], daemon=True
        ).start()
        self.ask("help quit", "quit")
        self.id = self.x("search", "--sync", "--pid", str(self.game.pid)).split()[0]
        self.x("windowfocus", "--sync", self.id)

    def x(self, *words):
        return subprocess.check_output(["xdotool", *words], env=self.environment, text=True, timeout=PATIENCE)

    def ask(self, command, answer_starts):
        """The terminal is answered only once the screen is at rest."""
        print(command, file=self.game.stdin, flush=True)
        while not (line := self.lines.get(timeout=PATIENCE)).startswith(answer_starts):
            pass
        return line

    def until(self, holds):
        deadline = time.monotonic() + PATIENCE
        while not holds(state := json.loads(self.ask("state", "{"))):
            assert time.monotonic() < deadline, state
        return state


@pytest.fixture
def real(tmp_path):
    read, write = os.pipe()
    command = [
        "Xvfb",
        "-displayfd",
        str(write),
        "-screen",
        "0",
        "1280x720x24",
        "-noreset",
        "-nolisten",
        "tcp",
    ]
    with subprocess.Popen(command, pass_fds=[write], stderr=subprocess.DEVNULL) as server:
        os.close(write)
        with os.fdopen(read) as number:
            environment = without_a_screen() | {"DISPLAY": f":{number.readline().strip()}"}
        try:
            window = RealWindow(tmp_path, environment)
            with window.game:
                yield window
                window.game.kill()
        finally:
            server.terminate()


@needs_x
def test_a_newcomer_plays_with_keys_mouse_and_console(real, tmp_path):
    real.x("type", "Zoe")
    real.x("key", "Return")
    deadline = time.monotonic() + PATIENCE
    while not (tmp_path / "night" / "autosave.json").exists():
        assert time.monotonic() < deadline
        time.sleep(0.05)
    assert real.until(lambda state: state["phase"] == "betting")["night"]["tier"] == "tourist"
    real.ask("new classic\nstate", "{")
    real.x("key", "grave", "sleep", "0.5")
    real.until(lambda state: state["ranked"])
    real.x("type", "stack 2 10 3 9 5 K")
    real.x("key", "Return")
    real.until(lambda state: not state["ranked"])
    real.x("key", "grave", "2", "5", "space")
    assert real.until(lambda state: state["phase"] == "playing")["seats"][0]["name"] == "Zoe"

    real.x("mousemove", "--window", real.id, "410", "520", "click", "1")
    real.until(lambda state: state["seats"][0]["hands"][0]["total"] == 10)
    real.x("key", "h")
    real.until(lambda state: state["seats"][0]["hands"][0]["total"] == 20)
    real.x("key", "s")
    assert real.until(lambda state: state["phase"] == "settled")["seats"][0]["chips"] == 22500

    real.game.send_signal(signal.SIGTERM)
    assert real.game.wait(PATIENCE) == 128 + signal.SIGTERM
    assert json.loads((tmp_path / "autosave.json").read_bytes())["state"]["seats"][0]["chips"] == 22500


@needs_x
@pytest.mark.parametrize("layout", ["de", "fr", "ru"])
def test_the_console_key_and_the_letters_on_other_layouts(real, layout):
    subprocess.run(["setxkbmap", layout], env=real.environment, check=True)
    real.ask("new\nstack 2 10 3 9 5\ndeal\nstate", "{")
    # By key code: the key under Esc, and the keys where an English keyboard has H and S.
    console, hit, stand = "49", "43", "39"
    real.x("key", "--delay", "300", console, hit, "Escape", hit)
    real.until(lambda state: state["cards_left"] < 100)
    real.x("key", stand)
    assert real.until(lambda state: state["phase"] == "settled")["seats"][0]["hands"][0]["total"] == 10


@needs_x
@pytest.mark.skipif(not shutil.which("xprop"), reason="needs xprop")
def test_the_window_leaves_the_compositor_running(real):
    properties = subprocess.check_output(["xprop", "-id", real.id], env=real.environment, text=True)
    assert "_NET_WM_PID" in properties and "_NET_WM_BYPASS_COMPOSITOR" not in properties


@needs_x
def test_the_screen_may_sleep_and_xwayland_is_drawn_on_as_any_x_server(real):
    environment = {name: value for name, value in real.environment.items() if not name.startswith("SDL_")}
    program = (
        "import os; from game.ui.launch import start_video; import pygame; start_video();"
        "print(pygame.display.get_allow_screensaver(), os.environ['SDL_FRAMEBUFFER_ACCELERATION'])"
    )
    environment["WAYLAND_DISPLAY"] = "none"
    said = subprocess.check_output([sys.executable, "-c", program], env=environment, cwd=ROOT, text=True)
    assert said.split() == ["True", "0"]


@needs_x
@pytest.mark.parametrize(
    ("layout", "keys"),
    # By key code, with 50 for Shift: 5, 0, minus twice and plus.
    [("fr", "50+14 50+19 15 15 50+21"), ("hu", "14 49 61 61 50+12"), ("cz", "50+14 50+19 61 61 10")],
)
def test_a_bet_is_what_the_keys_type(real, layout, keys):
    real.x("key", "50")
    subprocess.run(["setxkbmap", layout], env=real.environment, check=True)
    real.ask("new classic\nstack 2 10 3 9\nstate", "{")
    real.x("key", "--delay", "100", "50", *keys.split(), "65")
    assert real.until(lambda state: state["phase"] == "playing")["seats"][0]["hands"][0]["stake"] == 4500


def test_a_script_runs_to_its_end_and_reports_a_refusal(tmp_path):
    script = tmp_path / "script.txt"
    script.write_text(
        f'stack 10 10 9 7\ndeal\nsplit\nstand\nstate\nscreenshot "{tmp_path / "end.png"}"\nquit'
    )
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    game = launch(tmp_path, "--table", "classic", "--script", script, environment=os.environ, **pipes)
    output, errors = game.communicate(timeout=60)
    [state] = [json.loads(line) for line in output.splitlines() if line.startswith("{")]
    assert (game.returncode, errors.count("error:"), state["seats"][0]["chips"]) == (1, 1, 20500)
    assert pygame.image.load(tmp_path / "end.png").size == (960, 540)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_one_line_points_to_text(tmp_path):
    game = launch(tmp_path, environment=without_a_screen(), stdin=subprocess.DEVNULL, stderr=subprocess.PIPE)
    [line] = game.communicate(timeout=PATIENCE)[1].splitlines()
    assert (game.returncode, "no display" in line, "text" in line) == (1, True, True)
