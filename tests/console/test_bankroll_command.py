"""The `bankroll` subcommand."""

import json
from math import exp

import pytest

from game.cli import arguments, bankroll
from game.engine.enums import Action
from game.engine.errors import Refused
from game.engine.rules import TABLES
from game.session.updates import Updates
from game.storage.tables import TablesFile
from game.strategy.advice import Holds, Situation
from game.strategy.bankroll import simulation
from game.strategy.index_plays import IndexPlay
from game.strategy.model import Holding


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
        *(
            key
            for name in ("n0", "score", "ruin", "trip_ruin", "bankroll_needed")
            for key in (name, f"{name}_range")
        ),
        "counts",
    ]
    bets = {count: 1000 if int(count) >= 4 else 40 * (int(count) >= 2) for count in found["counts"]}
    assert found["average_bet"] == pytest.approx(sum(bets[n] * share for n, share in found["counts"].items()))
    assert found["stderr"] == pytest.approx(found["sd"] / 500_000**0.5)
    assert found["n0"] == pytest.approx((found["sd"] / found["win"]) ** 2)
    assert found["ruin"] == pytest.approx(exp(-2 * found["win"] * 50_000 / found["sd"] ** 2))
    assert found["score"] == pytest.approx(1_000_000 * found["win"] ** 2 / found["sd"] ** 2)
    assert exp(-2 * found["win"] * found["bankroll_needed"] / found["sd"] ** 2) == pytest.approx(0.1)
    wins = (found["win"] + errors * found["stderr"] for errors in (1.96, -1.96))
    assert found["ruin_range"] == pytest.approx([exp(-2 * win * 50_000 / found["sd"] ** 2) for win in wins])


def test_counts_are_the_systems_own_every_hand_is_in_the_average_and_none_is_dealt_after_leaving(run):
    line = "--table casino --system KO --spread -20:10,-4:2x40 --leave −23 --rounds 20000 --seed 1"
    found = json.loads(run(line, "--json"))
    shares = {int(count): share for count, share in found["counts"].items() if share}
    assert min(shares) == -22 and max(shares, key=shares.get) == -20
    assert found["average_bet"] == pytest.approx(sum(s * (80 if n >= -4 else 10) for n, s in shares.items()))
    assert all(part in run(line) for part in ("Counting: KO", "fresh shoe at −23 or less", "Running count"))


def test_the_risk_and_the_trip_are_the_players_to_choose(run):
    line = "--table casino --spread 0:0,3:100 --bankroll 30k --rounds 500k --seed 1"
    printed = run(line, "--risk", "0.001%", "--trip", "1")
    parts = (
        "SCORE: ",
        "Bankroll for a risk of 0.001%: $",
        "trip of 1 hour: under 0.1%",
        "may be over 0.001%",
    )
    assert all(part in printed for part in (*parts, "with the chart, to the cut card"))


def test_a_losing_spread_has_no_score_and_needs_more_than_any_bankroll(run):
    found = json.loads(run("--spread 0:10 --rounds 50000 --seed 1 --json"))
    assert (found["score"], found["bankroll_needed"], found["bankroll_needed_range"]) == (
        None,
        None,
        [None] * 2,
    )


@pytest.mark.parametrize(
    ("option", "plays"), [("", 0), ("--indices", 3), ("--indices 2", 2), ("--indices 9", 3)]
)
def test_the_bare_option_makes_all_the_index_plays_and_a_number_the_first_so_many(
    run, monkeypatch, option, plays
):
    hands = [Situation.against(Holds.HARD, total, Holding().plus([10])) for total in (14, 15, 16)]
    derived = tuple(IndexPlay(hand, Action.STAND, Action.HIT, 0) for hand in hands)
    monkeypatch.setattr(bankroll, "index_plays", lambda *_: derived)
    assert f"with {plays} index plays" in run(f"{option} --spread 0:10 --rounds 100")


def test_mine_is_the_profiles_own_choice_with_its_overrules(run, talk):
    line = "--spread 0:10 --rounds 5000 --seed 1 --indices mine"
    talk.run("new classic; indices 3")
    derived = run(line)
    assert "with 3 index plays" in derived and derived == run(line.replace("mine", "3"))
    talk.run("index 16 v 10 +9")
    assert run(line) != derived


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
        ("--spread 0:2x1000", "over the maximum bet of \\$500"),
        ("--spread 0:4x10", "1 to 3 hands, not 4"),
        ("--spread 0:0x10", "1 to 3 hands, not 0"),
        ("--spread 0:2x", "COUNT:DOLLARS"),
        ("--spread 0:3x10 --rule decks=1", "too few cards for 3 hands"),
        ("--spread 0:10 --system 0,0,0,0,0,0,0,0,0,0", "tag"),
        ("--spread 0:10 --leave 0", "never deal a round: a fresh shoe starts at a count of 0"),
        ("--spread 0:10 --table casino --system ko --leave -20", "starts at a count of -20"),
        ("--spread 0:10 --leave 1.5", "--leave must be"),
        ("--spread 0:10 --indices some", "--indices takes"),
        ("--spread 0:10 --risk 100%", "--risk must be"),
        ("--spread 0:10 --risk 0", "--risk must be"),
        ("--spread 0:10 --trip 0", "--trip must be"),
        ("--spread 0:10 --table pot", "\\(pot\\)"),
    ],
)
def test_a_refusal_names_its_cause(run, line, reason):
    with pytest.raises(Refused, match=reason):
        run(line)
