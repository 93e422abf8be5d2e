"""The array simulator against the engine, round for round."""

from collections import Counter, defaultdict
from random import Random

import numpy as np
import pytest

from game.engine.cards import VALUE
from game.engine.enums import IN_ROUND, Action
from game.engine.game import Game
from game.engine.rules import TABLES
from game.engine.shoe import Shoe
from game.engine.state import State
from game.strategy.advice import Holds, Situation
from game.strategy.bankroll.bets import most_hands
from game.strategy.bankroll.playbook import Playbook
from game.strategy.bankroll.rounds import play_round
from game.strategy.bankroll.scenario import Scenario, count_steps, fresh_count
from game.strategy.bankroll.shoes import CARD_CODES, Shoes
from game.strategy.bankroll.shuffle import Shuffle
from game.strategy.bankroll.sums import BET
from game.strategy.chart import dealer_columns
from game.strategy.counting import floored_count
from game.strategy.index_calls import index_play
from game.strategy.index_plays import IndexPlay
from game.strategy.model import Pack
from game.strategy.systems import HI_LO, read_system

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
SYSTEMS = [read_system(name) for name in ("ko", "zen", "-5,3,3,4,5,3,2,0,-1,-4", "-4,2,3,3,5,3,2,0,-2,-3")]


class WatchedShoes(Shoes):
    """Notes the cards that each shoe deals."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.dealt = defaultdict(list)

    def use(self, who, twos):
        for number, two in zip(self.numbers[who].tolist(), twos.tolist(), strict=True):
            self.dealt[number] += filter(None, divmod(two, CARD_CODES))
        super().use(who, twos)


def wild_indices(rules, system, random):
    """Give every hand an index near the usual count, so that counts decide often and every play comes up."""
    usual = count_steps(rules, system)[2]
    plays = [
        IndexPlay(Situation(Holds.INSURANCE), Action.INSURE, Action.DECLINE, usual)
    ] * rules.offers_insurance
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
                plays.append(
                    IndexPlay(hand, random.choice(extras), Action.STAND, usual + random.randint(-1, 1))
                )
    return tuple(plays)


def play_arrays(scenario, rounds):
    """Give each shoe's rounds, as the count, the net and the cards."""
    rules = scenario.rules
    width = round(rounds * 6 / max(6, 52 * (rules.decks or 8) * rules.penetration))
    book, shoes = Playbook(scenario), WatchedShoes(rules, scenario.system, width, np.random.default_rng(1))
    played = defaultdict(list)
    while len(shoes):
        numbers, counts = shoes.numbers.tolist(), shoes.counts()
        nets = play_round(book, shoes, counts)
        for number, count, net in zip(numbers, counts.tolist(), nets.tolist(), strict=True):
            played[number].append((count, net, shoes.dealt.pop(number)))
        shoes.end_round(scenario.leave)
    return list(played.values())


def check_against_the_engine(scenario, shoes, monkeypatch):
    rules, system, leave = scenario.rules, scenario.system, scenario.leave
    to_come, draw = [], Shoe.draw

    def draw_the_same_card(shoe):
        value = to_come.pop(0)
        card = next(card for card in (shoe.cards if shoe.decks else shoe.deck) if VALUE[card] == value)
        if shoe.decks:
            shoe.cards.remove(card)
        shoe.cards.append(card)
        return draw(shoe)

    monkeypatch.setattr(Shoe, "draw", draw_the_same_card)
    names = ["Ann", "Bo", "Cy"][: max(hands for _, hands in scenario.hands)]
    for played in shoes:
        state = State.new(rules, [(name, None) for name in names], 1)
        game = Game(state)
        for count, net, cards in played:
            assert not state.shuffle_due
            game.next_round()
            assert floored_count(game.view(), system) == count
            assert leave is None or count > leave
            for place, seat in enumerate(state.seats):  # A seat with no chips sits the round out.
                seat.chips, seat.carried = 10**9 * (place < scenario.hands_at(count)), 0
            to_come[:], house = cards, state.dealer.net
            game.deal()
            while state.phase in IN_ROUND:
                game.act(index_play(scenario.indices, game.view(), system)[0])
            assert (house - state.dealer.net, to_come) == (net * rules.lowest_bet // BET, [])
        was_left = leave is not None and floored_count(game.view(), system) <= leave
        assert state.shuffle_due or was_left or not rules.decks


@pytest.mark.parametrize("counted", [False, True], ids=["chart", "indices"])
@pytest.mark.parametrize("rules", MIXES.values(), ids=MIXES)
def test_one_hand_plays_as_the_engine_does(rules, counted, monkeypatch):
    indices = wild_indices(rules, HI_LO, Random(1)) if counted and rules.decks else ()
    scenario = Scenario(rules, HI_LO, indices)
    check_against_the_engine(scenario, play_arrays(scenario, 500), monkeypatch)


@pytest.mark.parametrize(("place", "rules"), list(enumerate(MIXES.values())), ids=MIXES)
def test_several_hands_other_systems_and_leaving_play_as_the_engine_does(place, rules, monkeypatch):
    system = SYSTEMS[place % len(SYSTEMS)]
    steps = count_steps(rules, system)
    hands = ((steps[0], 1), (steps[1], 2), (steps[2], most_hands(rules)), (steps[4], 1), (steps[5], 2))
    hands = tuple((count, min(number, most_hands(rules))) for count, number in hands)
    indices = wild_indices(rules, system, Random(2)) if rules.decks else ()
    leave = fresh_count(rules, system) - 3 * steps.step
    scenario = Scenario(rules, system, indices, hands, leave)
    check_against_the_engine(scenario, play_arrays(scenario, 500), monkeypatch)


def test_tags_that_run_backwards_insure_below_their_index(monkeypatch):
    rules, system = MIXES["early against a ten"], read_system("1,-1,-1,-1,-1,-1,0,0,0,1")
    decline = IndexPlay(Situation(Holds.INSURANCE), Action.DECLINE, Action.INSURE, -3)
    scenario = Scenario(rules, system, (decline,))
    check_against_the_engine(scenario, play_arrays(scenario, 300), monkeypatch)


def test_two_hands_play_on_through_a_shoe_that_runs_dry(monkeypatch):
    rules = TABLES["classic"].changed({"decks": 1, "pen": 0.85, "without": "10,J,Q", "insurance": True})
    scenario = Scenario(rules, SYSTEMS[0], wild_indices(rules, SYSTEMS[0], Random(3)), ((0, 2),))
    shoes = play_arrays(scenario, 400)
    assert sum(sum(len(cards) for *_, cards in played) > len(rules.deck) for played in shoes) > 5
    check_against_the_engine(scenario, shoes, monkeypatch)


@pytest.mark.parametrize("decks", [1, 6, 8])
def test_a_shuffle_holds_each_card_once_and_favours_no_place(decks):
    pack = Pack.full(CASINO.changed({"decks": decks}))
    shuffle = Shuffle(pack, 4001, np.random.default_rng(1))
    cards = np.array([shuffle.next_cards() for _ in range(pack.size)])
    for value, held in enumerate(pack.counts, 1):
        assert Counter((cards == value).sum(axis=0).tolist()) == {held: 4001}
        share = held / pack.size
        errors = ((cards == value).mean(axis=1) - share) / (share * (1 - share) / 4001) ** 0.5
        assert abs(errors).max() < 4.5
