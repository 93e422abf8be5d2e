"""The program as a process: options, exit status, streams, signals and crashes."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from game import __version__
from game.engine.rules import TABLES
from support.talking import ENVIRONMENT, PROGRAM, ROOT, run_program, states_in, talking

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and terminals")


@contextmanager
def started(command, **options):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, env=ENVIRONMENT, cwd=ROOT, **(pipes | options)) as process:
        try:
            yield process
        finally:
            process.kill()


def run_python(code, *arguments):
    done = subprocess.run(
        [sys.executable, "-c", code, *map(str, arguments)],
        input=b"",
        capture_output=True,
        cwd=ROOT,
        timeout=60,
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def test_a_refused_command_is_one_line_and_the_rest_still_run(tmp_path):
    status, output, errors = run_program("text", "--saves", tmp_path, input=b"new\nhitt\nbet 10\nstate")
    assert (status, errors.splitlines()) == (1, ["error: there is no command 'hitt'; did you mean hit?"])
    assert states_in(output)[0]["phase"] == "betting"


def test_options_go_before_or_after_text(tmp_path):
    before = ("--saves", tmp_path, "--table", "Casino")
    status, output, _ = run_program(*before, "text", "--role", "dealer", "--seed", "7", input=b"state\n")
    (state,) = states_in(output)
    assert (status, state["cards_left"], len(state["seats"]), state["ranked"]) == (0, 312, 3, False)


@pytest.mark.parametrize(
    ("arguments", "status", "reason"),
    [
        ("--size big", 2, "1280x720"),
        ("text --load autosave --seed 1", 2, "cannot go with"),
        ("--table casino odds --hand 10,6 --up 10", 2, "go after it"),
        ("text --table poker", 1, "there is no table 'poker'"),
        ("text --load nothing", 1, "no save called nothing"),
        ("text --script nothing.txt", 1, "cannot read nothing.txt"),
    ],
)
def test_a_bad_command_line_is_one_line(tmp_path, arguments, status, reason):
    found, output, errors = run_program("--saves", tmp_path, *arguments.split())
    assert (found, output, len(errors.splitlines())) == (status, "", 1)
    assert errors.startswith("error: ") and reason in errors


def test_the_way_to_the_window_loads_no_heavy_library():
    code = (
        "import sys, game.cli, game.cli.play, game.console.console, game.text.narration\n"
        "print({'numpy', 'pygame', 'multiprocessing', 'tqdm', 'wcwidth'} & set(sys.modules))\n"
        "game.cli.main(['--version'])"
    )
    assert run_python(code)[1].split() == ["set()", "Velvet", "Blackjack", __version__]


def test_paths_with_spaces_and_chinese_and_a_script_from_notepad(tmp_path):
    saves, script = tmp_path / "我的 游戏", tmp_path / "脚本 1.txt"
    script.write_bytes(
        "# 注释\r\nnew seats={李雷}\r\nstack 5♠ 9 6 9\r\ndeal\r\nsave 周五 晚".encode("utf-16")
    )
    status, output, _ = run_program("text", "--saves", saves, "--script", script, input=b"state")
    (state,) = states_in(output)
    assert (status, state["seats"][0]["name"], state["phase"]) == (0, "{李雷}", "playing")

    elsewhere = ("text", "--saves", tmp_path / "other", "--load", saves / "周五 晚.json")
    _, output, errors = run_program(*elsewhere, input=b"state", env={"PYTHONIOENCODING": "ascii"})
    assert (states_in(output), errors) == ([state], "")


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows gives pipes an old code page")
def test_redirected_narration_keeps_every_character(tmp_path, monkeypatch):
    monkeypatch.delitem(ENVIRONMENT, "PYTHONIOENCODING")
    _, output, errors = run_program(
        "text", "--saves", tmp_path, input="new seats=王小明\ndeal\n李雷".encode()
    )
    assert "王小明" in output and "李雷" in errors


@posix_only
def test_closed_streams(tmp_path):
    (tmp_path / "script").write_text("new\nsave kept")
    command = [*PROGRAM, "text", "--saves", tmp_path, "--script", tmp_path / "script"]
    closed = subprocess.run(["sh", "-c", '"$@" <&- >&- 2>&-', "sh", *command], timeout=60)
    assert closed.returncode == 0
    with talking(tmp_path) as talk:
        talk.run("load kept")


@posix_only
def test_an_answer_that_has_nowhere_to_go_is_refused_unless_it_is_a_file(tmp_path):
    def run_closed(*arguments):
        command = ["sh", "-c", '"$@" >&-', "sh", *PROGRAM, *arguments, "--table", "endless"]
        return subprocess.run(command, stderr=subprocess.PIPE, env=ENVIRONMENT, timeout=60)

    refused = run_closed("edge")
    assert refused.returncode == 1 and b"it is closed" in refused.stderr
    assert run_closed("chart", "--csv", tmp_path / "chart.csv").returncode == 0
    assert (tmp_path / "chart.csv").is_file()


def test_the_help_names_every_table():
    for command in ((), ("edge",)):
        _, output, _ = run_program(*command, "--help")
        assert all(table in output for table in TABLES)


@pytest.mark.parametrize(("stream", "line"), [("stdout", b"new\n"), ("stderr", b"nonsense\n")])
def test_it_ends_when_its_reader_leaves(tmp_path, stream, line):
    with started([*PROGRAM, "text", "--saves", tmp_path]) as game:
        getattr(game, stream).close()
        game.stdin.write(line)
        game.stdin.flush()
        assert game.wait(60) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's device that is always full")
@pytest.mark.parametrize(
    "arguments", ["--help", "odds --hand 16 --up 10 --json", "simulate --bot rookie --rounds 1 --jobs 1"]
)
def test_output_that_a_full_disk_loses_is_an_error(arguments):
    with Path("/dev/full").open("w") as full, started([*PROGRAM, *arguments.split()], stdout=full) as game:
        assert game.wait(60) == 1
        assert game.stderr.read() == b"error: cannot write standard output: no space left on device\n"


@pytest.mark.parametrize("where", [["text"], ["--size", "960x540"]])
def test_quitting_with_play_that_could_not_be_written_is_an_error(tmp_path, where):
    (tmp_path / "file").touch()
    status, _, errors = run_program(*where, "--saves", tmp_path / "file" / "saves", input=b"new\nquit\n")
    assert status == 1
    assert errors.startswith("error: cannot save (") and errors.endswith("changes are lost\n")


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_stops_it_cleanly_with_the_round_kept(tmp_path, name):
    number = getattr(signal, name)
    # A test run that was itself started in the background would pass its ignored signals on.
    command = [*PROGRAM, "text", "--saves", tmp_path]
    with started(command, preexec_fn=lambda: signal.signal(number, signal.SIG_DFL)) as game:
        game.stdin.write(b"new\nstack 5 9 6 9\ndeal\nstate\n")
        game.stdin.flush()
        (state,) = states_in(next(line for line in game.stdout if line.startswith(b"{")).decode())
        game.send_signal(number)
        assert (game.wait(60), game.stderr.read()) == (128 + number, b"")
    with talking(tmp_path) as talk:
        talk.run("load autosave")
        assert talk.state == state


BROKEN_ENGINE = """
import sys, game.cli, game.engine.game
game.engine.game.Game._finish_dealer = lambda game: 1 / 0
sys.exit(game.cli.main())
"""


def test_a_crash_is_logged_and_keeps_the_last_good_save(tmp_path):
    script = tmp_path / "script"
    script.write_text("new\nstack 10 9 10 9\ndeal\nstate\nstand")
    status, output, errors = run_python(BROKEN_ENGINE, "text", "--saves", tmp_path, "--script", script)
    log = tmp_path.resolve() / "crash.log"
    assert (status, len(errors.splitlines()), str(log) in errors) == (70, 1, True)
    assert "ZeroDivisionError: division by zero" in log.read_text()
    with talking(tmp_path) as talk:
        talk.run("load autosave")
        assert [talk.state] == states_in(output)


BROKEN_WINDOW = """
import sys, tempfile, types, game.cli
tempfile.tempdir = sys.argv.pop()
sys.modules["game.ui.launch"] = types.SimpleNamespace(run_window=lambda *_, **__: 1 / 0, show_crash=print)
sys.exit(game.cli.main())
"""


def test_a_crash_in_the_window_is_shown_there_and_logged_even_with_no_saves_folder(tmp_path):
    (tmp_path / "file").touch()
    status, shown, _ = run_python(BROKEN_WINDOW, "--saves", tmp_path / "file" / "saves", tmp_path)
    (log,) = tmp_path.glob("*/crash.log")
    assert (status, str(log) in shown) == (70, True)


# Plays the shell: owns a terminal with a line waiting, and starts a job first behind and then in front.
SHELL = """
import os, pty, select, time
from game.console.terminal import TerminalReader

keyboard, terminal = pty.openpty()
report = os.dup(1)
os.login_tty(terminal)
os.write(keyboard, b"state\\n")
polled, has_polled = os.pipe()
if not (job := os.fork()):
    os.setpgid(0, 0)
    reader = TerminalReader()
    time.sleep(0.05)
    behind = reader.poll()
    os.write(has_polled, b".")
    while not (line := reader.poll()):
        time.sleep(0.01)
    os.write(report, f"{behind} {line}".encode())
    os._exit(0)
if select.select([polled], [], [], 20)[0]:
    os.tcsetpgrp(0, job)
    os.waitpid(job, os.WUNTRACED)
os._exit(0)
"""


@posix_only
def test_a_background_job_leaves_the_terminal_alone_until_it_is_brought_forward():
    assert run_python(SHELL)[1] == "None state"
