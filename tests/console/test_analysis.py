"""The `odds` and `simulate` subcommands."""

import json
import os
import select
import signal
import subprocess
import sys

import pytest

from game.cli import arguments, odds, simulate
from game.engine.errors import Refused
from support.talking import ENVIRONMENT, PROGRAM, run_program

GOOD = '{"table": "casino", "hand": ["10", "6"], "up": "10"}'


@pytest.fixture
def run(capsys):
    def run(line, *more):
        options = arguments.parse([*line.split(), *map(str, more)])
        status = {"odds": odds, "simulate": simulate}[options.command].run(options)
        printed = capsys.readouterr()
        return status, printed.out.splitlines(), printed.err.splitlines()

    return run


def test_a_readable_table(run):
    _, lines, _ = run("odds --table casino --hand 8,8 --up A")
    assert lines[0] == "Hard 16 against an ace, at the Casino table with 309 cards unseen"
    assert [line.split()[0] for line in lines[2:7]] == ["split", "surrender", "hit", "stand", "double"]
    assert lines[2].endswith("best")
    assert lines[-1] == "Before the peek, insurance is worth −0.0340 per $1 bet."


def test_any_spelling_gives_the_same_answer(run):
    plain = run("odds --table casino --hand 10,6 --up 10 --json")
    assert list(json.loads(plain[1][0])) == ["stand", "hit", "double", "surrender"]
    assert run("odds --table CASINO --hand Q♠ 6h --up t --rule Decks=6 --json") == plain
    assert (
        run("odds --table casino --hand 10,6 --up K --json --unseen 24,24,24,24,24,23,24,24,24,94") == plain
    )
    assert run("odds --table casino --hand 10,6 --up 10 --json --free-dealer") != plain


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("odds --up 5", "give a hand"),
        ("odds --hand K --up 5", "at least two cards"),
        ("odds --hand 10,12 --up 5", "'12' is not a card"),
        ("odds --hand 10,9,8 --up 5", "bust at 27"),
        ("odds --hand 2,2,2,2,3,3 --up 5", "at most 5 cards"),
        ("odds --hand 10,6 --up 5,5", "one up card"),
        ("odds --hand 2,2,2,2 --up 2 --rule decks=1", "so many 2s"),
        ("odds --hand 10,6 --up 5 --rule jokers=2", "no rule 'jokers'"),
        ("odds --hand 10,6 --up 5 --rule decks", "KEY=VALUE"),
        ("odds --hand 10,6 --up 5 --table vegas", "no table 'vegas'"),
        ("odds --hand 10,6 --up 5 --unseen 1,2,3", "ten counts"),
        ("odds --hand 10,6 --up 5 --unseen 1,x", "'x' is not a count"),
        ("odds --hand 10,6 --up 5 --unseen 8,8,8,8,8,7,8,8,8,31", "5s must number 0 to 7"),
        ("odds --hand 10,6 --up 5 --unseen 0,0,0,0,0,0,0,0,0,0", "hole card"),
        ("odds --hand 10,6 --up A --unseen 0,0,0,0,0,0,0,0,0,4", "must have blackjack"),
        ("odds --hand 10,6 --up 5 --table endless --unseen 1,1,1,1,1,1,1,1,1,1", "unlimited deck"),
        ("odds --batch no-such-file", "cannot read no-such-file"),
        ("odds --batch - --table casino", "each line gives its own"),
        ("simulate --bot shark", "no bot 'shark'"),
        ("simulate --rounds 0", "--rounds must be"),
        ("simulate --rounds 1.5", "--rounds must be"),
        ("simulate --night sharp", "did you mean shark?"),
        ("simulate --night shark --nights 0", "--nights must be"),
        ("simulate --night shark --slips 1.5", "--slips must be"),
        ("simulate --night shark --slips nan", "--slips must be"),
        ("simulate --night shark --bets wild", "choose steady, min, max"),
        ("simulate --night shark --picks best", "choose sensible, first"),
        ("simulate --night shark --swaps always", "choose sensible, never"),
        ("simulate --night shark --as nobody", "there is no character"),
        ("simulate --night shark --rung 9", "rungs 1 to 8"),
        ("simulate --night tourist --rung 1", "only shark has a ladder"),
        ("simulate --jobs 0", "--jobs must be"),
        ("simulate --seed x", "a seed is a whole number"),
    ],
)
def test_one_clear_error(run, line, cause):
    with pytest.raises(Refused, match=cause):
        run(line)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_batch_names_each_bad_line_and_runs_the_rest(run, tmp_path, encoding, line_end):
    bad = ["{", "[" * 5000, " " * 50_000 + GOOD, '{"hand": [10, 6], "up": 5, "unseen": [-1]}', '{"hnad": 1}']
    bad.append('{"hand": [10, 6], "up": 5, "rules": {"decks": 2.5}}')
    lines = [GOOD, "", *bad, '{"table": "casino", "hand": [10, "6d"], "up": "k", "rules": {}}']
    (tmp_path / "asks").write_bytes(line_end.join(lines).encode(encoding))
    status, answers, errors = run("odds --batch", tmp_path / "asks")
    assert status == 1
    assert answers == run("odds --table casino --hand 10,6 --up 10 --json")[1] * 2
    assert [error.split(": ")[:2] for error in errors] == [
        ["error", f"line {number}"] for number in range(3, 9)
    ]


def test_a_batch_from_a_pipe():
    status, output, errors = run_program("odds", "--batch", "-", input=f"{GOOD}\n{GOOD}\n".encode())
    assert (status, errors) == (0, "")
    assert [json.loads(line)["surrender"] for line in output.splitlines()] == [-0.5, -0.5]


def test_a_simulation_in_words_and_in_json(run):
    status, (line,), errors = run("simulate --bot rookie --rounds 1k --seed 3 --jobs 1 --json")
    result = json.loads(line)
    assert (status, errors, list(result), result["rounds"]) == (0, [], ["rounds", "edge", "stderr"], 1000)
    _, lines, _ = run("simulate --bot Rookie --rounds 1000 --seed 3 --jobs 1")
    assert f"{abs(result['edge']):.3%}" in lines[2] and lines[3].startswith("95% confidence interval")


def test_simulated_nights_depend_on_the_seed_alone(run):
    asked = "simulate --night shark --nights 3 --slips 30% --bets max --picks first"
    _, (line,), errors = run(f"{asked} --seed 1 --jobs 1 --json")
    result = json.loads(line)
    assert (errors, list(result)) == (
        [],
        ["nights", "cleared", "hands", "score", "cleared_hands", "winning_scores"],
    )
    assert (result["nights"], result["cleared"], result["cleared_hands"]) == (3, 0, None)
    assert (
        run(f"{asked} --seed 1 --jobs 2 --json")[1] == [line] != run(f"{asked} --seed 2 --jobs 1 --json")[1]
    )
    assert f"Median score: {result['score']:,}" in run(f"{asked} --seed 1 --jobs 1")[1]


def test_each_choice_of_a_simulated_night_counts(run):
    asked = "simulate --night shark --nights 2 --picks first --seed 1 --jobs 1 --json"
    choices = ("", "--swaps never", "--as Countess", "--rung 8")
    assert len({run(f"{asked} {choice}")[1][0] for choice in choices}) == len(choices)


@pytest.mark.parametrize(
    "options", ["--night shark --bot book", "--night shark --rule h17", "--slips 0", "--as drifter"]
)
def test_a_tables_options_and_a_nights_do_not_mix(run, capsys, options):
    with pytest.raises(SystemExit, match="2"):
        run(f"simulate {options}")
    assert "--night" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal and process groups")
def test_a_terminal_gets_a_progress_bar_and_ctrl_c_stops_cleanly():
    import termios

    screen, terminal = os.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    with subprocess.Popen(
        [*PROGRAM, "simulate", "--bot", "rookie", "--rounds", "1000000000", "--jobs", "2", "--json"],
        stdout=subprocess.PIPE,
        stderr=terminal,
        env=ENVIRONMENT,
        start_new_session=True,
        # A test run in the background of a shell would pass on its deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            shown = b""
            while b"edge" not in shown:
                assert select.select([screen], [], [], 60)[0]
                shown += os.read(screen, 65_536)
            os.killpg(process.pid, signal.SIGINT)
            output, _ = process.communicate(timeout=60)
        finally:
            process.kill()
    shown = (shown + os.read(screen, 65_536)).decode()
    os.close(screen)
    os.close(terminal)
    assert process.returncode == 128 + signal.SIGINT
    assert 0 < json.loads(output)["rounds"] < 10**9
    assert "0%" in shown and "\n" not in shown


def test_an_open_hole_card_is_given_on_the_line_or_in_a_batch(run, tmp_path):
    _, lines, _ = run("odds --table exposure --hand 10,9 --up 10 --hole 8")
    assert lines[0] == "Hard 19 against hard 18, at the Exposure table with 308 cards unseen"
    assert lines[2].split() == ["stand", "+1.0000", "best"]
    batch = tmp_path / "asks.jsonl"
    batch.write_text('{"table": "exposure", "hand": [10, 9], "up": 10, "hole": 8}')
    assert run("odds --batch", batch) == run("odds --table exposure --hand 10,9 --up 10 --hole 8 --json")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--table exposure --up 10", "give it with --hole"),
        ("--table casino --up 10 --hole 6", "only with hole_card=open"),
        ("--table exposure --up 10 --hole A", "dealer has blackjack"),
        ("--table exposure --up 10 --hole 5,6", "one hole card"),
        ("--table casino --rule without=5 --up 5", "have no 5s"),
        ("--rule without=9 --up 5", "have no 9s"),
        ("--rule without=4 --up 5 --unseen 1,1,1,1,1,1,1,1,1,1", "4s must number 0 to 0"),
    ],
)
def test_a_question_must_fit_the_house_rules(run, line, cause):
    with pytest.raises(Refused, match=cause):
        run(f"odds --hand 10,9 {line}")


def test_an_unlimited_deck_takes_a_rank_that_only_a_swap_could_bring_in(run):
    assert "against a 5" in str(run("odds --hand 10,9 --table endless --rule without=5 --up 5"))
