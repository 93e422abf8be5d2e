"""The `plan` command."""

import json
from math import exp, log

import pytest

from game.engine.rules import TABLES
from game.progress import forecasts
from game.strategy.bankroll.bets import read_spread
from support.plans import made_up_rounds  # noqa: F401 (a fixture)

SPREAD = "0:25,2:2x50,4:2x150"


def shown(talk, command="plan json"):
    return json.loads(talk.run(command)[0])


def test_a_plan_is_changed_and_shown(talk):
    lines = talk.run(f"plan spread={SPREAD} leave=-2 bankroll=10k pace=80 trip=12 risk=5% widest=8 pen=80")
    assert [" ".join(line.split()) for line in lines[-4:]] == [
        "−2 or less Leave",
        "−1 to +1 $25",
        "+2 to +3 2 × $50",
        "+4 or more 2 × $150",
    ]
    assert shown(talk) == {
        **{"table": "casino", "name": None, "penetration": 0.8, "system": "hi-lo", "indices": 22},
        "spread": "-2:25,-1:25,0:25,1:25,2:2x50,3:2x50,4:2x150,5:2x150,6:2x150",
        **{"leave": -2, "bankroll": 10_000, "pace": 80, "trip": 12, "risk": 0.05, "widest": 8},
    }


@pytest.mark.parametrize(
    ("typed", "key", "value"),
    [
        ("Bankroll $12,500", "bankroll", 12_500),
        ("bankroll = １２０００", "bankroll", 12_000),
        ("risk=0.135", "risk", 0.135),
        ("risk 2,5 %", "risk", 0.025),
        ("widest=1-16", "widest", 16),
        ("leave −3", "leave", -3),
        ("leave=never", "leave", None),
        ("indices=all", "indices", None),
        ("indices=off", "indices", 0),
        ("system=Hi-Opt II table=Downtown", "system", "hi-opt-2"),
        ("table my shoe", "name", "My Shoe"),
    ],
)
def test_the_usual_ways_to_type_a_change(talk, typed, key, value):
    talk.host.store.keep_table("My Shoe", TABLES["casino"].changed({"min_bet": 25})).result()
    talk.run(f"plan {typed}")
    assert shown(talk)[key] == value


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("bankroll=9000 spread=0:7", "steps of $5"),
        ("system=zen spread=0:4x25", "1 to 3 hands"),
        ("spread=0:0", "never bets"),
        ("spread=" + ",".join(f"{count}:{5 * count}" for count in range(1, 11)), "at most 9"),
        ("table=downtown leave=0", "never deal a round"),
        ("system=ko leave=-4", "starts at a count of -20"),
        ("leave=soon", "takes a count"),
        ("risk=100", "0.1% to 99%"),
        ("pace=7.5", "whole number"),
        ("bankrol=5", "did you mean bankroll"),
        ("trip=1 hours=2", "twice"),
        ("trip", "needs a value"),
        ("table=nowhere", "no table"),
        ("compare nowhere", "neither a table nor"),
        ("compare pot", "shared pot"),
        ("pin it", "takes nothing"),
    ],
)
def test_a_bad_change_is_refused_whole(talk, typed, cause):
    before = shown(talk)
    assert cause in talk.refusal(f"plan {typed}")
    assert shown(talk) == before


def test_the_figures_of_real_rounds_follow_from_one_another(talk, monkeypatch):
    monkeypatch.setattr(forecasts, "ROUNDS_TO_JUDGE", 1)
    talk.run("plan indices=0 spread=0:0,2:2x100 bankroll=10000 pace=80")
    found = shown(talk, "plan figures json")
    value = {name: figure["value"] for name, figure in found["figures"].items()}
    win, variance = value["win"] / 80, value["swing"] ** 2 / 80
    assert found["rounds"] >= 500_000 and value["average_bet"] == pytest.approx(200)
    assert value["score"] == pytest.approx(1e6 * win**2 / variance)
    assert value["ruin"] == pytest.approx(exp(-2 * win * 10_000 / variance))
    assert value["bankroll_needed"] == pytest.approx(-log(0.1) * variance / (2 * win))
    assert value["trip_ruin"] < value["ruin"] < found["figures"]["ruin"]["high"]


@pytest.mark.usefixtures("made_up_rounds")
class TestWithMadeUpRounds:
    def test_only_the_chosen_index_plays_are_simulated(self, talk, request):
        talk.run("plan indices=3 leave=-2; plan figures; plan bankroll=700 risk=20; plan figures")
        [scenario] = request.getfixturevalue("made_up_rounds")
        assert scenario.indices == talk.host.counting.derived(TABLES["casino"]).result()[:3]
        assert scenario.leave == -2

    def test_a_losing_plan_has_no_endless_figure_in_its_json(self, talk):
        talk.run("plan indices=0 spread=0:10")
        found = shown(talk, "plan figures json")
        assert found["verdict"] == "loses"
        assert found["figures"]["n0"] == {"value": None, "low": None, "high": None}
        assert "No sum will do" in " ".join(talk.run("plan figures"))

    def test_a_suggestion_is_kept_unless_it_would_sit_out_more(self, talk):
        talk.run("plan indices=0 bankroll=20000 widest=16; plan suggest")
        bets = [bet.total for bet in read_spread(shown(talk)["spread"]).values()]
        assert 0 < 4 * min(bets) < max(bets) <= 16 * min(bets)
        talk.run("plan bankroll=1500")
        before = shown(talk)
        offer, playing_on = [line for line in talk.run("plan suggest") if line.startswith("To do that: ")]
        assert shown(talk) == before
        talk.run(offer.removeprefix("To do that: "))
        assert shown(talk, "plan figures json")["verdict"] == "wins"
        talk.run(playing_on.removeprefix("To do that: "))
        assert shown(talk, "plan figures json")["verdict"] == "risky"

    @pytest.mark.parametrize(
        ("change", "leads"),
        [
            ("bankroll=10000", {"Win an hour": "The same", "Risk of ruin": "Better"}),
            ("leave=-1", {"Win an hour": "Better", "N0": "Better", "SCORE": "Better"}),
            ("spread=0:5", {"Win an hour": "Worse", "N0": "Worse", "Bankroll needed": "Worse"}),
            ("leave=-7", {"Win an hour": "Too close to call"}),
        ],
    )
    def test_a_comparison_says_which_does_better(self, talk, change, leads):
        lines = talk.run(f"plan indices=0; plan pin; plan {change}; plan compare")
        for name, lead in leads.items():
            assert next(line for line in lines if name in line).endswith(lead)

    def test_a_plan_is_compared_with_another_tables_or_systems(self, talk):
        talk.run("plan system=zen indices=0; plan system=hi-lo table=downtown indices=0")
        talk.run("plan table=casino indices=0")
        assert [plan["table"] for plan in shown(talk, "plan compare downtown json")] == ["casino", "downtown"]
        assert [plan["system"] for plan in shown(talk, "plan compare zen json")] == ["hi-lo", "zen"]
