"""The `bankroll` subcommand."""

import json
from math import exp

import pytest

from game.cli import arguments, bankroll
from game.engine.errors import Refused
from game.engine.rules import TABLES
from game.session.updates import Updates
from game.storage.tables import TablesFile
from game.strategy.bankroll import simulation


@pytest.fixture
def run(capsys, tmp_path):
    def run(line, *more):
        bankroll.run(arguments.parse(["bankroll", "--saves", str(tmp_path), *line.split(), *more]))
        return capsys.readouterr().out

    return run


def test_the_figures_follow_from_the_spread_however_it_is_written(run):
    line = "--table casino --rule max_bet=2000 --bankroll 50k --rounds 500k --seed 1 --json --spread"
    found = json.loads(run(line, "-1:0,2:40,4:1000"))
    assert found == json.loads(run(line, "+4:$1,000, −1:0 2:40,"))
    assert list(found) == [
        "rounds",
        "win",
        "sd",
        "stderr",
        "average_bet",
        "n0",
        "ruin",
        "ruin_range",
        "counts",
    ]
    bets = {count: 1000 if int(count) >= 4 else 40 * (int(count) >= 2) for count in found["counts"]}
    assert found["average_bet"] == pytest.approx(sum(bets[n] * share for n, share in found["counts"].items()))
    assert found["stderr"] == pytest.approx(found["sd"] / 500_000**0.5)
    assert found["n0"] == pytest.approx((found["sd"] / found["win"]) ** 2)
    assert found["ruin"] == pytest.approx(exp(-2 * found["win"] * 50_000 / found["sd"] ** 2))
    wins = (found["win"] + errors * found["stderr"] for errors in (1.96, -1.96))
    assert found["ruin_range"] == pytest.approx([exp(-2 * win * 50_000 / found["sd"] ** 2) for win in wins])


def test_a_lucky_run_at_a_losing_game_is_not_called_safe(run):
    line = "--table casino --spread 0:10 --rounds 200 --seed 3"
    low, high = json.loads(run(line, "--json"))["ruin_range"]
    assert low < 0.001 and high == 1
    assert "Risk of ruin with $2,000: up to 100%\nToo close to call" in run(line)
    assert "± 0.00%" not in run(line)  # A count that came up once has no edge to show.


def test_people_are_given_the_average_of_the_bets_placed(run):
    line = "--table casino --spread 0:0,2:25 --rounds 100000 --seed 1"
    assert "Average bet: $25, placed in" in run(line)
    assert json.loads(run(line, "--json"))["average_bet"] < 5


def test_a_kept_table_that_cannot_be_beaten_is_called_so(run, tmp_path):
    TablesFile(tmp_path, Updates()).keep("Harbour", TABLES["classic"].changed({"pen": 0}))
    printed = run("--table harbour --spread 0:10,2:100 --rounds 100000 --seed 1")
    assert all(part in printed for part in ("Harbour", "Risk of ruin with $2,000: 100%", "cannot be beaten"))


def test_a_seed_gives_one_result_whatever_the_jobs(run, monkeypatch):
    monkeypatch.setattr(simulation, "ROUNDS_A_JOB", 1)
    line = "--spread 0:10,2:40 --rounds 600000 --seed 1 --json --jobs"
    assert run(line, "1") == run(line, "2")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("--spread 0:1", "below the minimum bet of \\$5"),
        ("--spread 0:10,4:1000", "over the maximum bet of \\$500"),
        ("--spread 0:12", "steps of \\$5"),
        ("--spread 0:0", "never bets"),
        ("--spread 0:10,0:20", "twice"),
        ("--spread 10,20", "COUNT:DOLLARS"),
        ("--spread 0:-5", "COUNT:DOLLARS"),
        ("--spread 0:10 --bankroll 0", "--bankroll must be"),
        ("--spread 0:10 --rounds 0", "--rounds must be"),
        ("--spread 0:10 --table pot", "\\(pot\\)"),
    ],
)
def test_a_refusal_names_its_cause(run, line, reason):
    with pytest.raises(Refused, match=reason):
        run(line)
