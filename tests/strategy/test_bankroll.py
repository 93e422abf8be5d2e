"""The array simulator against the reference figures, and what follows from its sums."""

import json
from functools import cache
from math import inf
from pathlib import Path

import numpy as np
import pytest

from game.engine.errors import Refused
from game.engine.rules import TABLES
from game.strategy.bankroll import simulation
from game.strategy.bankroll.bets import WATCH, Bet, check_spread, read_spread, write_spread
from game.strategy.bankroll.prospects import Prospects, SpreadVerdict, verdict_on
from game.strategy.bankroll.scenario import ONE_HAND, Scenario, hands_of
from game.strategy.bankroll.suggestion import sitting_out, suggest
from game.strategy.bankroll.sums import Results, flat_results, rounds_in
from game.strategy.systems import read_system

DATA = Path(__file__).parents[1] / "data"
CASES = [
    case
    for name in ("bankroll.json", "bankroll_systems.json")
    for case in json.loads((DATA / name).read_text())["cases"]
]
CASINO = TABLES["casino"]
PLAIN = Scenario(CASINO)
EVERY_COUNT = dict.fromkeys(range(-2, 7), Bet(500))


@cache
def sums_for(scenario):
    *_, sums = simulation.simulate(scenario, 2_000_000, seed=1)
    return sums


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["arguments"])
def test_the_reference_figures_hold_within_sampling_error(case):
    words = case["arguments"].replace("--spread=", "--spread ").replace("--leave=", "--leave ").split()
    options = dict(zip(words[::2], words[1::2], strict=True))
    spread, rules = read_spread(options["--spread"]), CASINO.changed(dict([options["--rule"].split("=")]))
    system = read_system(options.get("--system", "hi-lo"))
    leave = int(options["--leave"]) if "--leave" in options else None
    sums, expected = sums_for(Scenario(rules, system, (), hands_of(spread), leave)), case["expect"]
    prospects = Prospects.of(sums, spread)
    assert prospects.rounds == 2_000_000
    assert prospects.win == pytest.approx(expected["win"], abs=3.5 * prospects.stderr)
    assert prospects.sd == pytest.approx(expected["sd"], rel=0.02)
    assert prospects.average_bet == pytest.approx(expected["average_bet"], rel=0.02)
    for count, share in expected.get("counts", {}).items():
        found = sums[int(count)].rounds if int(count) in sums else 0
        assert found / prospects.rounds == pytest.approx(share, abs=0.003)


def test_a_few_rounds_are_whole_shoes_and_follow_from_the_seed():
    runs = [list(simulation.simulate(PLAIN, 5000, seed))[-1] for seed in (-3, -3, 4)]
    assert runs[0] == runs[1] != runs[2]
    assert rounds_in(runs[0]) == 5000 and runs[0][0].rounds < 2000


def test_two_hands_win_and_lose_together_and_have_the_edge_of_one():
    one = flat_results(sums_for(PLAIN))
    *_, sums = simulation.simulate(Scenario(CASINO, hands=((0, 2),)), 200_000, seed=1)
    two = flat_results(sums)
    covariance = (two.mean_square - 2 * one.mean_square) / 2
    assert 0.43 < covariance < 0.52
    assert two.hands == 2 and two.edge == pytest.approx(one.edge, abs=2 * two.margin)


@pytest.mark.parametrize(
    ("rules", "key"), [(TABLES["pot"], "pot"), (CASINO.changed({"push_carries": True}), "push_carries")]
)
def test_a_rule_that_takes_the_bet_out_of_the_seats_hands_is_refused_by_name(rules, key):
    with pytest.raises(Refused, match=rf"\({key}\)"):
        next(simulation.simulate(Scenario(rules), 1, 1))


@pytest.mark.parametrize(
    "typed", ["0:25,4:2x150", "+4: 2×150; 0:$25", "０：２５，４：２Ｘ$150", "0:1x25 4:2 * 150"]
)
def test_a_spread_is_read_however_it_is_typed(typed):
    assert read_spread(typed) == {0: Bet(2500), 4: Bet(15000, 2)}
    assert write_spread(read_spread(typed)) == "0:25,4:2x150"


def test_only_a_change_in_the_number_of_hands_makes_another_scenario():
    assert hands_of(read_spread("-3:0,1:25,4:100")) == ONE_HAND
    two_from_two = hands_of(read_spread("0:25,2:2x50"))
    assert two_from_two == hands_of(read_spread("-5:0,1:10,2:2x25,6:2x500"))
    assert two_from_two != hands_of(read_spread("0:25,3:2x50"))
    assert [Scenario(CASINO, hands=two_from_two).hands_at(count) for count in (-9, 1, 2, 9)] == [1, 1, 2, 2]


def verdict(scenario, sums, typed, bankroll=10**6, risk=0.1):
    return verdict_on(scenario, sums, read_spread(typed), bankroll, risk)


def test_the_verdict_tells_a_poor_spread_from_a_game_that_cannot_be_beaten():
    fresh, narrow = Scenario(CASINO.changed({"penetration": 0})), CASINO.changed({"max_bet": 5})
    sums = sums_for(PLAIN)
    assert verdict(PLAIN, sums, "0:5,2:100") is SpreadVerdict.WINS
    assert verdict(PLAIN, sums, "0:5") is SpreadVerdict.LOSES
    assert verdict(Scenario(narrow), sums, "0:5") is SpreadVerdict.UNBEATABLE
    assert verdict(Scenario(narrow, read_system("0,0,0,0,0,0,1,-1,0,0")), sums, "0:5") is SpreadVerdict.LOSES
    assert verdict(fresh, sums_for(fresh), "0:5,2:100") is SpreadVerdict.NO_COUNT
    assert verdict(PLAIN, sums, "0:0,90:5") is SpreadVerdict.NO_BETS
    assert verdict(PLAIN, {0: Results(1000, 10, 130_000)}, "0:5") is SpreadVerdict.TOO_CLOSE


def test_a_winning_spread_is_called_good_only_if_the_bad_end_of_its_ruin_is_within_the_risk():
    sums, typed = sums_for(PLAIN), "0:5,2:100"
    prospects = Prospects.of(sums, read_spread(typed))
    low, high = prospects.ruin_range(10_000)
    assert low < prospects.ruin(10_000) < high
    assert verdict(PLAIN, sums, typed, 10_000, high) is SpreadVerdict.WINS
    assert verdict(PLAIN, sums, typed, 10_000, prospects.ruin(10_000)) is SpreadVerdict.MAYBE_RISKY
    assert verdict(PLAIN, sums, typed, 10_000, low / 2) is SpreadVerdict.RISKY


@pytest.mark.parametrize("results", [Results(1, 10, 100), Results(3, 35, 425)])
def test_a_few_wins_in_a_row_show_nothing(results):
    prospects = Prospects.of({0: results}, {0: Bet(500)})
    assert prospects.ruin_range(2000) == prospects.trip_ruin_range(2000, 100) == (0, 1)
    assert prospects.score_range == prospects.n0_range == prospects.bankroll_range(0.1) == (0, inf)
    assert verdict(PLAIN, {0: results}, "0:5") is SpreadVerdict.TOO_CLOSE


def test_score_the_bankroll_needed_and_a_trips_risk_lie_within_their_ranges():
    prospects = Prospects(rounds=10**8, win=0.15, sd=30, average_bet=18, bets=10**8)
    needed, trip = prospects.bankroll_for(0.05), prospects.trip_ruin(2000, 4000)
    assert (prospects.score, needed, trip) == pytest.approx((25, 8987.2, 0.2035), rel=1e-3)
    assert prospects.ruin(needed) == pytest.approx(0.05)
    assert prospects.is_safe(prospects.bankroll_range(0.05)[1] + 1, 0.05)
    assert not prospects.is_safe(needed, 0.05)
    for figure, (low, high) in (
        (prospects.score, prospects.score_range),
        (prospects.n0, prospects.n0_range),
        (needed, prospects.bankroll_range(0.05)),
        (trip, prospects.trip_ruin_range(2000, 4000)),
    ):
        assert 0.9 * figure < low < figure < high < 1.1 * figure


def test_a_losing_spread_has_no_score_and_no_bankroll_is_enough_though_a_short_trip_is_survived():
    prospects = Prospects(rounds=10**8, win=-0.05, sd=11, average_bet=10, bets=10**8)
    assert (prospects.score, prospects.score_range) == (None, (0, 0))
    assert prospects.bankroll_range(0.5) == (inf, inf)
    assert prospects.trip_ruin(2000, 1000) < 0.001 and prospects.trip_ruin(2000, 10**8) == 1


def test_a_suggested_spread_keeps_to_the_table_and_the_risk_and_wins_more_for_more_risk():
    sums, wins = sums_for(PLAIN), []
    for risk in (0.05, 0.3):
        spread = suggest(CASINO, sums, EVERY_COUNT, 30_000, risk)
        check_spread(CASINO, spread)
        assert risk / 2 < Prospects.of(sums, spread).ruin_range(30_000)[1] <= risk
        amounts = [bet.amount for bet in spread.values()]
        assert amounts == sorted(amounts)
        wins.append(Prospects.of(sums, spread).win)
    assert 0 < wins[0] < wins[1]
    assert suggest(CASINO, sums, EVERY_COUNT, 100, 0.01) is None


def even_sums(hands):
    """An edge of a point for each count, known closely."""
    rounds = 10**7
    return {
        count: Results(rounds, held * (10**4 + 10**6 * count), held**2 * 13 * 10**8, rounds * (held - 1))
        for count, held in hands.items()
    }


@pytest.mark.parametrize("widest", [2, 4, 12])
def test_a_suggestion_keeps_the_hands_and_the_watched_counts_and_is_no_wider_than_asked(widest):
    given = read_spread("-2:0,-1:5,1:5,2:2x5,3:3x5")
    sums = even_sums({count: bet.hands for count, bet in given.items()})
    spread = suggest(CASINO, sums, given, 20_000, 0.05, widest)
    check_spread(CASINO, spread)
    assert spread[-2] == WATCH and hands_of(spread) == hands_of(given)
    totals = [bet.total for bet in spread.values() if bet.amount]
    assert len(totals) == 4 and widest / 1.5 < max(totals) / min(totals) <= widest
    assert Prospects.of(sums, spread).ruin(20_000) > 0.01  # It raised the low bets to make room.


def test_a_small_bankroll_can_watch_even_the_counts_that_barely_win():
    sums, spread = even_sums(dict.fromkeys(range(-1, 4), 1)), dict.fromkeys(range(-1, 4), Bet(500))
    found = (suggest(CASINO, sums, each, 400, 0.05) for each in sitting_out(spread))
    assert write_spread(next(filter(None, found))) == "-1:0,0:0,1:0,2:5,3:5"


def test_the_fan_agrees_with_random_walks_and_ends_at_the_risk_of_ruin():
    prospects = Prospects(rounds=1, win=0.12, sd=31, average_bet=18, bets=1)
    steps = np.random.default_rng(1).normal(0.12 * 50, 31 * 50**0.5, (2000, 1000))
    walks = 5000 + steps.cumsum(axis=1)
    ends = np.where(walks.min(axis=1) > 0, walks[:, -1], 0)
    assert prospects.chance_below(0, 5000, 50_000) == pytest.approx((ends == 0).mean(), abs=0.03)
    assert prospects.quantile(0.75, 5000, 50_000) == pytest.approx(np.quantile(ends, 0.75), rel=0.04)
    assert prospects.chance_below(0, 5000, 10**10) == pytest.approx(prospects.ruin(5000))
