"""The array simulator against the engine and the reference figures, and what follows from its sums."""

import json
from collections import defaultdict
from functools import cache
from pathlib import Path
from random import Random

import numpy as np
import pytest

from game.engine.cards import VALUE
from game.engine.enums import IN_ROUND, Action
from game.engine.errors import Refused
from game.engine.game import Game
from game.engine.rules import TABLES
from game.engine.shoe import Shoe
from game.engine.state import State
from game.strategy.advice import Holds, Situation
from game.strategy.bankroll import simulation
from game.strategy.bankroll.playbook import Playbook
from game.strategy.bankroll.rounds import play_round
from game.strategy.bankroll.shoes import Shoes
from game.strategy.bankroll.spread import Prospects, SpreadVerdict, check_spread, suggest, verdict_on
from game.strategy.bankroll.sums import BET, Results, rounds_in
from game.strategy.chart import dealer_columns
from game.strategy.counting import floored_count
from game.strategy.index_calls import index_play
from game.strategy.index_plays import IndexPlay

CASES = json.loads((Path(__file__).parents[1] / "data" / "bankroll.json").read_text())["cases"]
CASINO = TABLES["casino"]
# Between them, these have every rule that is accepted. A capped table is quick to chart.
MIXES = {
    "casino": CASINO,
    "classic": TABLES["classic"],
    "endless": TABLES["endless"],
    "no hole card": CASINO.changed(
        {"hole_card": "none", "max_cards": 4, "charlie": True, "twenty_one_pays": "2:1", "rsa": True}
        | {"decks": 2, "extra": "A", "ties": "win", "double_on": "10-11", "bj": "6:5"}
    ),
    "early against a ten": CASINO.changed(
        {"decks": 2, "hole_card": "none", "early_surrender": "ten", "max_cards": 4, "extra": "A,K"}
    ),
    "thin": CASINO.changed({"decks": 0, "hole_card": "none", "without": "2,3,4,5,9", "extra": "A,A,6"}),
    "open": TABLES["exposure"].changed({"max_cards": 4, "without": "2,3,10", "max_hands": 3, "decks": 2}),
    "runs dry": CASINO.changed(
        {"decks": 1, "pen": 0.85, "max_cards": 5, "h17": True, "push_22": True, "hsa": True, "rsa": True}
        | {"without": "J,Q", "twenty_one_pays": "3:2", "bj": "2:1"}
    ),
    "fresh shoes": TABLES["classic"].changed({"pen": 0, "push_carries": True, "insurance": True}),
}


class WatchedShoes(Shoes):
    """Notes the cards that each shoe deals."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.dealt = defaultdict(list)

    def draw(self, who=slice(None)):
        cards = super().draw(who)
        for number, card in zip(self.numbers[who].tolist(), cards.tolist(), strict=True):
            self.dealt[number].append(card)
        return cards


def wild_indices(rules, random):
    """An index near zero for every hand, so that counts decide often and every kind of play comes up."""
    plays = [IndexPlay(Situation(Holds.INSURANCE), Action.INSURE, Action.DECLINE, 0)] * rules.offers_insurance
    for shown in dealer_columns(rules):
        for holds, totals in (
            (Holds.HARD, range(9, 18)),
            (Holds.SOFT, range(13, 20)),
            (Holds.PAIR, range(1, 11)),
        ):
            for total in totals:
                extras = (
                    [Action.SPLIT] if holds is Holds.PAIR else [Action.DOUBLE, Action.SURRENDER, Action.HIT]
                )
                hand = Situation.against(holds, total, shown)
                plays.append(IndexPlay(hand, random.choice(extras), Action.STAND, random.randint(-1, 1)))
    return plays


@pytest.mark.parametrize("counted", [False, True], ids=["chart", "indices"])
@pytest.mark.parametrize("rules", MIXES.values(), ids=MIXES)
def test_the_arrays_play_as_the_engine_does_round_for_round(rules, counted, monkeypatch):
    indices = wild_indices(rules, Random(1)) if counted and rules.decks else []
    width = round(700 * 6 / max(6, 52 * (rules.decks or 8) * rules.penetration))
    book, shoes = Playbook(rules, indices), WatchedShoes(rules, width, np.random.default_rng(1))
    rounds = defaultdict(list)
    while len(shoes):
        numbers, counts = shoes.numbers.tolist(), shoes.true_counts().tolist()
        for number, count, net in zip(numbers, counts, play_round(book, shoes).tolist(), strict=True):
            rounds[number].append((count, net, shoes.dealt.pop(number)))
        shoes.end_round()

    to_come, draw = [], Shoe.draw

    def draw_the_same_card(shoe):
        value = to_come.pop(0)
        card = next(card for card in (shoe.cards if shoe.decks else shoe.deck) if VALUE[card] == value)
        if shoe.decks:
            shoe.cards.remove(card)
        shoe.cards.append(card)
        return draw(shoe)

    monkeypatch.setattr(Shoe, "draw", draw_the_same_card)
    for played in rounds.values():
        state = State.new(rules, [("Ann", None)], 1)
        game, state.seats[0].chips = Game(state), 10**9
        for count, net, cards in played:
            assert not state.shuffle_due
            game.next_round()
            assert floored_count(game.view()) == count
            to_come[:], house = cards, state.dealer.net
            game.deal()
            while state.phase in IN_ROUND:
                game.act(index_play(indices, game.view())[0])
            assert (house - state.dealer.net, to_come) == (net * rules.lowest_bet // BET, [])
        assert state.shuffle_due or not rules.decks


@cache
def sums_for(rules, rounds=2_000_000):
    *_, sums = simulation.simulate(rules, (), rounds, seed=1)
    return sums


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["arguments"])
def test_the_reference_figures_hold_within_sampling_error(case):
    *_, rule, _, steps = case["arguments"].split()
    spread = {int(step.split(":")[0]): 100 * int(step.split(":")[1]) for step in steps.split(",")}
    sums, expected = sums_for(CASINO.changed(dict([rule.split("=")]))), case["expect"]
    prospects = Prospects.of(sums, spread)
    assert prospects.rounds == 2_000_000
    assert prospects.win == pytest.approx(expected["win"], abs=3.5 * prospects.stderr)
    assert prospects.sd == pytest.approx(expected["sd"], rel=0.02)
    assert prospects.average_bet == pytest.approx(expected["average_bet"], rel=0.03)
    for count, share in expected["counts"].items():
        found = sums[int(count)].rounds if int(count) in sums else 0
        assert found / prospects.rounds == pytest.approx(share, abs=0.003)


def test_a_few_rounds_are_whole_shoes_and_follow_from_the_seed():
    runs = [list(simulation.simulate(CASINO, (), 5000, seed))[-1] for seed in (-3, -3, 4)]
    assert runs[0] == runs[1] != runs[2]
    assert rounds_in(runs[0]) == 5000 and runs[0][0].rounds < 2000


@pytest.mark.parametrize(
    ("rules", "key"), [(TABLES["pot"], "pot"), (CASINO.changed({"push_carries": True}), "push_carries")]
)
def test_a_rule_that_takes_the_bet_out_of_the_seats_hands_is_refused_by_name(rules, key):
    with pytest.raises(Refused, match=rf"\({key}\)"):
        next(simulation.simulate(rules, (), 1, 1))


def test_the_verdict_tells_a_poor_spread_from_a_game_that_cannot_be_beaten():
    fresh, narrow = CASINO.changed({"pen": 0}), CASINO.changed({"max_bet": 5})
    sums = sums_for(CASINO)
    assert verdict_on(CASINO, sums, {0: 500, 2: 10000}, 10**6, 0.1) is SpreadVerdict.WINS
    assert verdict_on(CASINO, sums, {0: 500}, 10**6, 0.1) is SpreadVerdict.LOSES
    assert verdict_on(narrow, sums, {0: 500}, 10**6, 0.1) is SpreadVerdict.UNBEATABLE
    assert verdict_on(fresh, sums_for(fresh), {0: 500, 2: 10000}, 10**6, 0.1) is SpreadVerdict.NO_COUNT
    assert verdict_on(CASINO, sums, {0: 0, 90: 500}, 10**6, 0.1) is SpreadVerdict.NO_BETS
    assert (
        verdict_on(CASINO, {0: Results(1000, 10, 130_000)}, {0: 500}, 10**6, 0.1) is SpreadVerdict.TOO_CLOSE
    )


def test_a_winning_spread_is_called_good_only_if_the_bad_end_of_its_ruin_is_within_the_risk():
    sums, spread = sums_for(CASINO), {0: 500, 2: 10000}
    prospects = Prospects.of(sums, spread)
    low, high = prospects.ruin_range(10_000)
    assert low < prospects.ruin(10_000) < high
    assert verdict_on(CASINO, sums, spread, 10_000, high) is SpreadVerdict.WINS
    assert verdict_on(CASINO, sums, spread, 10_000, prospects.ruin(10_000)) is SpreadVerdict.RISKY


@pytest.mark.parametrize("results", [Results(1, 10, 100), Results(3, 35, 425)])
def test_a_few_wins_in_a_row_show_nothing(results):
    assert Prospects.of({0: results}, {0: 500}).ruin_range(2000) == (0, 1)
    assert verdict_on(CASINO, {0: results}, {0: 500}, 2000, 0.1) is SpreadVerdict.TOO_CLOSE


def test_a_suggested_spread_keeps_to_the_table_and_the_risk_and_wins_more_for_more_risk():
    sums, wins = sums_for(CASINO), []
    for risk in (0.05, 0.3):
        spread = suggest(CASINO, sums, range(-2, 7), 20_000, risk, watching=False)
        check_spread(CASINO, spread)
        assert risk / 2 < Prospects.of(sums, spread).ruin_range(20_000)[1] <= risk
        assert list(spread.values()) == sorted(spread.values())
        wins.append(Prospects.of(sums, spread).win)
    assert 0 < wins[0] < wins[1]
    assert suggest(CASINO, sums, range(-2, 7), 100, 0.01, watching=True) is None


def test_a_small_bankroll_is_told_to_watch_even_the_counts_that_barely_win():
    sums = {count: Results(10**7, 10**4 + 10**6 * count, 13 * 10**8) for count in range(-1, 4)}
    spread = suggest(CASINO, sums, range(-1, 4), 400, 0.05, watching=True)
    assert spread == {-1: 0, 0: 0, 1: 0, 2: 500, 3: 500}


def test_the_fan_agrees_with_random_walks_and_ends_at_the_risk_of_ruin():
    prospects = Prospects(rounds=1, win=0.12, sd=31, average_bet=18, bets=1)
    steps = np.random.default_rng(1).normal(0.12 * 50, 31 * 50**0.5, (2000, 1000))
    walks = 5000 + steps.cumsum(axis=1)
    ends = np.where(walks.min(axis=1) > 0, walks[:, -1], 0)
    assert prospects.chance_below(0, 5000, 50_000) == pytest.approx((ends == 0).mean(), abs=0.03)
    assert prospects.quantile(0.75, 5000, 50_000) == pytest.approx(np.quantile(ends, 0.75), rel=0.04)
    assert prospects.chance_below(0, 5000, 10**10) == pytest.approx(prospects.ruin(5000))
