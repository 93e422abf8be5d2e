import pytest
from msgspec.structs import replace

from game.engine.enums import Action
from game.strategy.coach import advise
from game.strategy.counting import running_count, true_count
from game.text.coach import caveat, reason
from game.text.terms import situation_name
from support.stacked import dealt, new_game

HIT, STAND, SPLIT = Action.HIT, Action.STAND, Action.SPLIT


def seeing(game, **counts):
    """The game's view, with only these cards unseen, as in `v10=3`."""
    return replace(game.view(), unseen=tuple(counts.get(f"v{value}", 0) for value in range(1, 11)))


def test_advice_on_a_stiff_hand():
    advice = advise(dealt("10 7 6 10").view())
    assert (advice.best, advice.stake, caveat(advice)) == (HIT, 500, "")
    assert situation_name(advice.situation) == "Hard 16 against 7"
    assert advice.bust_chance == pytest.approx(61 / 101)
    assert reason(advice) == (
        "Hit: standing is 8¢ per $1 worse. Standing wins 26%. Hit, though 60% of cards bust."
    )
    assert advice.cost(HIT) == 0
    assert advice.cost(STAND) == pytest.approx(500 * (advice.values[HIT] - advice.values[STAND]))


def test_no_advice_without_a_choice():
    assert advise(new_game().view()) is None
    assert advise(dealt("10 10 9 6", "stand", dealer="Dee").view()) is None


def test_it_says_why_the_chart_is_wrong_here():
    rich_in_tens = seeing(dealt("10 7 6 10"), v10=20, v6=12, v9=3)
    assert caveat(advise(rich_in_tens)) == "The chart says hit, but the cards left overturn it."
    assert (
        caveat(advise(dealt("10 4 2 9", table="casino", decks=1).view()))
        == "The chart says stand, but it sees only your total."
    )
    against_a_human = dealt("A 7 7 9", table="endless", dealer="Dee").view()
    assert (
        advise(against_a_human).values[STAND] < advise(dealt("A 7 7 9", table="endless").view()).values[STAND]
    )


def test_it_says_what_pot_values_mean():
    assert "1:1" in caveat(advise(dealt("10 7 10 10", table="pot").view()))


def test_equal_values_are_both_best():
    advice = advise(seeing(dealt("10 10 6 10"), v10=9))
    assert advice.values == pytest.approx({HIT: -1, STAND: -1})
    assert advice.cost(HIT) == advice.cost(STAND) == 0


@pytest.mark.parametrize(("tens", "best"), [(9, Action.DECLINE), (10, Action.DECLINE), (11, Action.INSURE)])
def test_insurance_pays_above_a_third(tens, best):
    advice = advise(seeing(dealt("10 A 9 5", table="casino"), v10=tens, v5=30 - tens))
    assert advice.best is best
    assert advice.values[Action.INSURE] == pytest.approx(tens / 30 - (1 - tens / 30) / 2)
    assert f"{tens} of the 30" in reason(advice)


def test_a_hand_after_a_split_is_valued_with_the_choices_it_has():
    assert list(advise(dealt("8 6 8 10 3", "split", "casino").view()).values) == [HIT, STAND, Action.DOUBLE]
    aces = advise(dealt("A 6 A 10 A", "split", "casino", resplit_aces=True).view())
    assert (list(aces.values), aces.best, aces.bust_chance) == ([STAND, SPLIT], SPLIT, None)


def test_a_split_is_worth_less_without_the_chips_to_follow_it_up():
    rich, poor = (advise(dealt("8 6 8 10", table="casino", start_chips=chips).view()) for chips in (200, 10))
    assert poor.values[SPLIT] < rich.values[SPLIT] - 0.1


def dealer_on_18(table="classic"):
    """Against a 20 and a 17."""
    return dealt("10 10 10 K 7 8", "stand stand", table, names=("Ann", "Bo"), dealer="Dee")


def test_the_dealer_weighs_every_stake():
    game = dealer_on_18()
    advice = advise(seeing(game, v3=1, v10=1))
    assert (advice.values, advice.stake, advice.bust_chance) == ({HIT: 0, STAND: 0}, 1000, 0.5)
    game.state.seats[0].hands[0].stake = 1500
    advice = advise(seeing(game, v3=1, v10=1))
    assert (advice.best, advice.cost(STAND)) == (HIT, 1000)
    assert (
        reason(advice)
        == "Hit: standing loses $10. Drawing is $10 better on average, with a bust risk of 50%."
    )


def test_the_dealer_looks_past_the_next_card():
    # Two aces make 20, and a third 21, at the cap.
    assert advise(seeing(dealer_on_18(), v1=5)).values[HIT] == 1


def test_at_a_pot_table_one_winner_costs_the_dealer_as_much_as_two():
    advice = advise(seeing(dealer_on_18("pot"), v3=1, v10=3))
    assert advice.values[STAND] * advice.stake == -500
    assert advice.values[HIT] * advice.stake == pytest.approx(1000 / 4 - 500 * 3 / 4)


def test_the_count_leaves_out_the_hole_card():
    view = dealt("2 5 6 K").view()
    assert (running_count(view), true_count(view)) == (3, pytest.approx(3 * 52 / 101))
    assert true_count(dealt("2 5 6 K", table="endless").view()) == 0


@pytest.mark.parametrize(
    ("cards", "ties", "sentence"),
    [
        ("10 10 8 8", "lose", "The dealer stays on 18 and wins ties."),
        ("10 10 8 8", "push", "The dealer stays on 18, so you are sure of a push."),
        ("10 10 8 8", "win", "The dealer stays on 18, so your 18 is sure to win."),
    ],
)
def test_it_reads_an_open_hole_card(cards, ties, sentence):
    advice = advise(dealt(cards, table="exposure", ties=ties).view())
    assert situation_name(advice.situation) == "Hard 18 against hard 18"
    assert reason(advice).endswith(sentence)


def test_it_warns_of_a_blackjack_that_no_peek_has_ruled_out():
    advice = advise(dealt("6 A 5", "decline", table="european").view())
    assert (advice.best, caveat(advice)) == (
        HIT,
        "The values allow for the dealer’s 31% chance of blackjack.",
    )
    assert caveat(advise(dealt("6 9 5", table="european").view())) == ""


def test_insurance_follows_the_tens_in_a_changed_deck():
    def advice(**deck):
        return reason(advise(dealt("K A 9 9", table="casino", decks=0, **deck).view()))

    assert advice(without="10").startswith("Decline: 3 cards in 12 are tens")
    assert advice(extra="J,Q").startswith("Insure: 6 cards in 15 are tens")


def test_a_changed_deck_counts_from_zero_and_its_drift_is_no_true_count():
    fresh = new_game("casino", without="10").view()
    assert (running_count(fresh), true_count(fresh)) == (0, 0)
    half_gone = replace(fresh, unseen=tuple(count // 2 for count in fresh.unseen))
    assert (running_count(half_gone), true_count(half_gone)) == (12, 0)


@pytest.mark.parametrize(
    ("rules", "hit", "stand"),
    [({}, -1, -1), ({"push_22": True}, 0, -1), ({"twenty_one_pays": "2:1"}, -2, -2)],
)
def test_a_human_dealers_values_follow_the_house_rules(rules, hit, stand):
    against_21 = dealt("10 10 6 7 5", "hit", table="casino", dealer="Dee", **rules)
    assert advise(seeing(against_21, v5=9)).values == {HIT: hit, STAND: stand}
