"""Matches, rebuys and the dealer's quota."""

import pytest
from msgspec import structs

from game.console.reports import ending_lines, personal_best_lines
from game.console.transcript import transcribe
from game.engine.audit import audit
from game.engine.enums import Action
from game.engine.errors import Refused
from game.engine.money import dollars
from game.engine.rules import TABLES
from game.modes.quota import targets
from game.modes.shift import routine_move
from game.strategy.roster import DIFFICULTIES
from tools.measure.quotas import star_shares

BOTH_BROKE = "new classic seats=Ann,Bo rounds=2; stack 10 10 A 9 9 K; bet 200; deal"


def test_a_match_goes_on_after_everyone_rebuys_and_the_rebuy_counts_against_the_net(talk):
    talk.run(f"{BOTH_BROKE}; save broke; load broke")
    assert talk.state["phase"] == "over"
    talk.run("rebuy; save back; load back; stack 10 10 10 10 7 9; bet 50; deal; stand; stand")
    session = talk.host.session
    assert [(each.name, each.net) for each in session.summary().placings] == [("Ann", -15000), ("Bo", -25000)]
    assert ending_lines(session.summary(), session.view) == ["Ann wins the match"]
    talk.run("save over; load over; chips 0")
    assert talk.refusal("rebuy") == talk.refusal("deal") == "the game is over"


@pytest.mark.parametrize("table", ["classic", "pot"])
def test_a_rebuy_starts_again_from_the_lowest_bet(talk, table):
    talk.run(f"{BOTH_BROKE.replace('classic', table)}; rebuy; save back; load back")
    assert [seat.bet for seat in talk.host.view.seats] == [500, 500]


def test_text_tells_of_the_rebuy_once(talk):
    talk.run("new seats=Ann,Bo; stack 10 10 A 9 A K; bet 200 Ann; deal; stack A 9 K 9; deal")
    lines = [line for update in talk.updates for line in transcribe(update, talk.host)]
    assert lines.count("Ann is out of chips; type rebuy to play on") == 1


def test_cashing_out_while_ahead_wins_no_match(talk):
    talk.run("new seats=Ann,Bo rounds=10; stack 10 10 10 10 7 9; deal; stand; stand; cashout")
    session = talk.host.session
    assert (session.summary().leaders, ending_lines(session.summary(), session.view)) == (["Ann"], [])


def test_a_rematch_keeps_all_but_the_cards(talk):
    talk.run("new casino h17 seats=Ann,Bo,bot:oracle rounds=10 seed=3; deal; cashout")
    before = talk.host.session.setup
    talk.run("rematch")
    assert (talk.host.session.setup, talk.state["round"]) == (structs.replace(before, seed=None), 0)


def test_a_personal_best_is_the_most_chips_held_in_any_game(talk):
    def peak_of_a_game(bet):
        talk.run(f"new seats=Ann; bet {bet}; deal")
        while talk.state["legal"]:
            talk.run("stand")
        session = talk.host.session
        bests = talk.host.records.personal_bests(session).result()
        return session.summary().standings[0].tally.peak, personal_best_lines(bests, session.view)

    best, _ = peak_of_a_game(5)
    while (game := peak_of_a_game(100))[0] <= best:
        assert game[1] == [f"Personal best for Ann: {dollars(best)} held"]
    assert game[1] == [f"Personal best for Ann: {dollars(game[0])} held; a new record"]


def test_a_rebuy_leaves_a_game_ranked(talk):
    talk.run("new classic seats=Ann,Bo start_chips=200")
    while not talk.host.view.rebuyers:
        talk.run(f"bet {talk.host.view.seats[0].limits[1] // 100} Ann; deal")
        while talk.state["legal"]:
            talk.run("hit")
    talk.run("rebuy; save again; load again")
    assert talk.state["ranked"]


@pytest.mark.parametrize(
    ("play", "command", "reason"),
    [
        ("new; chips 0", "rebuy", "several people"),
        ("new seats=Ann,Bo", "rebuy", "nobody is out"),
        ("new seats=Ann,Bo; chips 0 Ann", "rebuy Bo", "still has chips"),
        ("new seats=Ann,Bo,bot:book", "rebuy Otto", "is a bot"),
        ("new seats=Ann,Bo", "rebuy dealer", "the dealer cannot"),
        ("new seats=Ann,Bo; chips 0 Ann; stack 9 9 9 9; deal", "rebuy Ann", "a round is in play"),
        ("new seats=Ann,Bo; chips 0 Ann; cashout", "rebuy Ann", "the game is over"),
        ("night", "rematch", "a night has no rematch"),
        ("new", "new seats=Zed rounds=0", "1 to 10,000"),
        ("new", "new rounds=ten", "not a number of rounds"),
    ],
)
def test_refusals_name_their_cause(talk, play, command, reason):
    talk.run(play)
    assert reason in talk.refusal(command)


def test_the_audit_counts_rebuys(talk):
    talk.run(f"{BOTH_BROKE}; rebuy Ann")
    state = talk.host.session.save.state.copy()
    audit(state)
    state.seats[0].rebuys = 0
    with pytest.raises(Refused, match="do not add up"):
        audit(state)


def test_a_dealer_is_placed_in_a_match_and_has_a_quota_for_its_length(talk):
    talk.run("new classic dealer seats=bot:book rounds=1; stack 10 10 9 10; deal; stand")
    summary = talk.host.session.summary()
    assert (talk.state["phase"], summary.leaders) == ("over", ["Player"])
    assert summary.quota.targets == targets(TABLES["classic"], ["book"], 1, 0)
    lines = [line for update in talk.updates for line in transcribe(update, talk.host)]
    assert "Shift 1: +$10, 2 stars of 3 (at +$5, +$10, +$15)" in lines


def test_good_dealing_earns_one_star_more_often_than_not_and_three_rarely():
    one, _, three = star_shares(TABLES["classic"], DIFFICULTIES["easy"], 150)
    assert 0.5 < one < 0.7
    assert 0 < three < 0.12


def test_the_quota_follows_the_limits_and_the_stake_of_a_pot():
    classic, pot, bots = TABLES["classic"], TABLES["pot"], DIFFICULTIES["easy"]
    usual = targets(classic, bots, 20, 0)[-1]
    assert targets(structs.replace(classic, min_bet=50), bots, 20, 0)[-1] == 10 * usual
    assert targets(structs.replace(classic, max_bet=5), bots, 20, 0)[-1] < usual / 2
    assert targets(pot, bots, 20, 5000)[0] > targets(pot, bots, 20, 500)[-1]


@pytest.mark.parametrize(
    ("rules", "cards", "move"),
    [
        ("", "10 10 9 6", Action.HIT),
        ("", "10 10 9 10", Action.STAND),
        ("", "10 10 9 8", None),
        ("", "10 10 9 9", None),
        ("ties=lose", "10 10 9 9", Action.STAND),
    ],
)
def test_only_a_dealer_with_something_to_gain_has_a_real_choice(talk, rules, cards, move):
    talk.run(f"new classic dealer seats=bot:rookie {rules}; stack {cards}; deal")
    assert routine_move(talk.host.view) is move
