"""The pot for the best hand, and rising bets."""

import json

import pytest

from game.console.transcript import transcribe
from game.engine.enums import Action
from game.session.updates import Verdict
from game.text.prompts import at_rest

BEST = "new pot seats=Ann,Bo,Cy pot_to=best"
ALL_PUSH = "stack 10 10 10 10 10 10; deal; stand; stand"


def nets(talk):
    return [seat.net for seat in talk.host.view.seats]


def transcript(talk, commands):
    lines = []
    for command in commands.split("; "):
        talk.updates.clear()
        talk.run(command)
        lines += [line for update in talk.updates for line in transcribe(update, talk.host)]
    return lines


@pytest.mark.parametrize(
    ("cards", "plays", "paid", "said"),
    [
        (
            "10 10 10 10 10 8 6 7",
            "stand; stand; stand",
            [1000, 0, -500],
            "Ann takes the pot of $10 with the best hand, 20",
        ),
        (
            "10 10 10 10 8 9 9 7",
            "stand; stand; stand",
            [0, 250, 250],
            "The best hands tie at 19, and share the pot of $5: Bo, Cy",
        ),
        (
            "5 A 10 10 6 K 7 7 K",
            "hit; stand",
            [0, 500, 0],
            "Bo takes the pot of $5 with the best hand, blackjack",
        ),
        (
            "10 10 10 10 8 9 10 10",
            "stand; stand; stand",
            [-500, -500, 0],
            "No winner, so the dealer takes the pot of $10",
        ),
    ],
)
def test_the_best_hand_takes_the_pot(talk, cards, plays, paid, said):
    assert said in transcript(talk, f"{BEST}; stack {cards}; deal; {plays}")
    talk.run("save pot; load pot")
    assert (nets(talk), at_rest(talk.host.view, None)) == (paid, said)


def test_a_hand_that_ties_for_the_pot_is_told_so(talk):
    talk.run("new pot seats=Ann,Bo pot_to=best; stack 10 10 6 9 9 10; deal")
    assert at_rest(talk.host.view, None).endswith("level with Bo for the pot")


def test_an_outscored_hand_is_not_told_as_a_push(talk):
    talk.run(f"{BEST}; stack 10 10 10 10 10 8 7 7; deal; stand; stand; stand")
    assert {"Bo is outscored, and keeps the stake", "Cy pushes"} <= set(talk.narration)


@pytest.mark.parametrize(("pot_to", "faulted"), [("best", False), ("winners", True)])
def test_drawing_at_a_better_hand_is_no_mistake(talk, pot_to, faulted):
    talk.run(f"new pot seats=Ann,Bo pot_to={pot_to}; stack 10 10 6 10 8 10 2; deal; stand")
    assert ("Ann leads for the pot with 20" in at_rest(talk.host.view, None)) != faulted
    talk.run("hit")
    [verdict] = [each for each in talk.updates if isinstance(each, Verdict) and each.action is Action.HIT]
    assert (verdict.lapse is not None) == faulted
    assert talk.host.session.summary().best_decisions == 2 - faulted


def test_both_are_ranked_off_by_default_and_kept_by_a_rematch(talk):
    talk.run("new pot seats=Ann,Bo rounds=8")
    assert (talk.state["rules"]["pot_to"], talk.host.view.rising_over) == ("winners", 0)
    talk.run("new pot seats=Ann,Bo rounds=8 Rising=ON pot-to=Best; deal; save a; load a; rematch")
    assert (talk.state["ranked"], talk.host.session.setup.table) == (True, "pot")
    assert (talk.state["rules"]["pot_to"], talk.host.view.rising_over) == ("best", 8)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("rising=yes", "rising bets need a match of at least 4 rounds"),
        ("rising rounds=3", "rising bets need a match of at least 4 rounds"),
        ("rising=yes rounds=8 max_bet=9", "bets cannot rise at a table whose only bet is $5"),
        ("rising=maybe rounds=8", "rising must be yes or no, not 'maybe'"),
        ("pot pot_to=me", "pot_to must be winners or best, not 'me'"),
    ],
)
def test_senseless_options_are_refused(talk, options, reason):
    assert talk.refusal(f"new {options}") == reason


@pytest.mark.parametrize("table", ["classic", "pot"])
def test_the_lowest_bet_doubles_up_to_the_highest_and_the_first_bettor_moves(talk, table):
    lines = transcript(talk, f"new {table} seats=Ann,Bo decks=0 rounds=8 rising=yes max_bet=32")
    assert "  The lowest bet is $5, then $10 from round 3, $20 from round 5, $30 from round 7." in lines
    stakes, firsts, told = [], [], []
    for _ in range(8):
        firsts.append(talk.host.view.betting_order[0])
        told.append([line for line in transcript(talk, ALL_PUSH) if "lowest bet" in line])
        stakes.append(talk.host.view.seats[1].hands[0].stake // 100)
        talk.run("save m; load m")
    assert (stakes, firsts) == ([5, 5, 10, 10, 20, 20, 30, 30], [0, 1] * 4)
    assert told[:2] == [["After one more round, the lowest bet rises to $10"], ["The lowest bet is now $10"]]
    assert told[6:] == [[], []]


def test_a_rise_is_enforced_and_undone(talk):
    talk.run(f"new seats=Ann,Bo rounds=4 rising=yes; {ALL_PUSH}")
    assert talk.refusal("bet 5") == "the minimum bet is $10"
    talk.run("undo; undo; undo; bet 5")
    assert talk.host.view.lowest_bet == 500


@pytest.mark.parametrize(
    ("table", "bets", "said"),
    [
        ("classic", [500, 1000], "Ann is short of $10, and plays for $5"),
        ("pot", [500, 500], "A seat is short of $10, so the stake is $5"),
    ],
)
def test_a_rise_puts_nobody_out(talk, table, bets, said):
    assert said in transcript(talk, f"new {table} seats=Ann,Bo rounds=4 rising=yes; chips 7 Ann; {ALL_PUSH}")
    talk.run(f"{ALL_PUSH}; save short; load short")
    assert [seat.hands[0].stake for seat in talk.host.view.seats] == bets


def test_a_save_whose_rise_does_not_fit_its_match_is_refused(talk, tmp_path):
    talk.run("new rounds=8 rising=yes; save odd")
    [path] = tmp_path.rglob("odd.json")
    save = json.loads(path.read_text())
    save["state"]["rising_over"] = 800
    path.write_text(json.dumps(save))
    assert "rising bets do not fit" in talk.refusal("load odd")


def test_rising_bets_raise_a_dealers_stars(talk):
    talk.run("new dealer rounds=20")
    steady = talk.host.session.summary().quota.targets
    talk.run("new dealer rounds=20 rising=yes")
    assert talk.host.session.summary().quota.targets[-1] > 2 * steady[-1]


def test_the_terminal_says_what_the_last_round_must_bring(talk):
    lines = transcript(talk, "new seats=Ann,Bo rounds=2; stack 10 10 10 10 7 9; bet 20; deal; stand; stand")
    assert lines[-3:] == [
        "How each can win the match:",
        "  Ann: Stake at most $35 to stay ahead of all who do not win",
        "  Bo: Bet $45 and win to pass Ann, unless Ann wins too",
    ]
