import json
from pathlib import Path

import pytest

from support.talking import talking


def chips(talk):
    return [seat["chips"] for seat in talk.state["seats"]]


def test_a_dealer_faces_three_bots_who_play_on_to_the_dealers_turn(talk):
    talk.run("new dealer; stack 10 10 10 10 10 10 10 7; deal")
    assert [bool(seat.bot) for seat in talk.host.view.seats] == [True] * 3
    assert (talk.state["phase"], talk.state["legal"]) == ("dealer", ["hit", "stand"])


@pytest.mark.parametrize("command", ["state", "deal", "bet 5", "hit", "hint", "save x", "peek", "cashout"])
def test_with_no_game_a_command_says_how_to_start_one(talk, command):
    assert "start one with new" in talk.refusal(command)


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("hitt", "did you mean hit?"),
        ("exit", "did you mean quit?"),
        ("sur", "did you mean surrender?"),
        ("xyzzy", "help lists them"),
        ("deal now", "deal takes nothing after it"),
        ("bet", "usage: bet AMOUNT [NAME]"),
        ("bet 5 Anne", "did you mean Ann?"),
        ("bet 5 Otto", "bots place their own bets"),
        ("bet 5 dealer", "the dealer does not bet"),
        ("bet __import__('os')", "is not an amount"),
        ("chips 5 dealer", "bank has no limit"),
        ("new casnio", "did you mean casino?"),
        ("new casino pot", "table is given twice"),
        ("new deks=2", "did you mean decks?"),
        ("new seats=Zed,,Yan", "a seat has no name"),
        ("new seats=Zed,bot:psychic", "there is no bot"),
        ("new seats=Zed,Yan,Xi decks=1", "at most 2"),
        ("new seed=soon", "a seed is a whole number"),
        ('new seats="Zed', "a quote is not closed"),
        ("new seats=Zed\x1b[2J", "control character"),
        ("new seats=Jos\ufffd", "UTF-8"),
        ("stack 1", "is not a card"),
        ("stack ,", "name a card"),
        ("burn -1", "not a number of cards"),
        ("burn 105", "only 104 cards are left"),
        ("peek 1001", "0 to 1000"),
        ("save autosave", "uses the name"),
        ("leaderboard xml", "not a tier, daily or a code"),
        ("screenshot x.png", "only in the window"),
        ("undo", "nothing to undo"),
        pytest.param("hit " * 5000, "at most 10,000 characters", id="a long line"),
    ],
)
def test_a_refusal_names_the_cause_and_changes_nothing(talk, command, reason):
    talk.run("new seats=Ann,bot:book")
    assert not talk.console.failed
    assert reason in talk.refusal(command)
    assert talk.console.failed


@pytest.mark.parametrize(
    "command",
    [
        'new casino seats="Mary Ann",O\'Brien decks=8',
        "NEW  Decks = 8\tseats = 'Mary Ann' , O'Brien  CASINO",
        'new "seats=Mary Ann, O\'Brien" casino, decks=8 player  # a comment',
        "\ufeffnew casino seats=“Mary Ann”, O'Brien, decks= 8\r",
    ],
)
def test_new_is_forgiving(talk, command):
    talk.run(command)
    view = talk.host.view
    assert [seat.name for seat in view.seats] == ["Mary Ann", "O'Brien"]
    assert (view.rules.decks, view.rules.surrender) == (8, True)


@pytest.mark.parametrize("typed", ["25", "$25", "$ 25", "25.00", "25,00", "25 $", "２５"])
def test_money_is_forgiving(talk, typed):
    talk.run(f'new seats="Mary Ann",Bo; bet {typed} mary  ann')
    assert [seat.bet for seat in talk.host.view.seats] == [2500, 500]


def test_cards_are_forgiving(talk):
    talk.run("new; stack ts,10H , kd Q♣\ufe0f a♡")
    assert talk.run("peek") == ["Next: 10♠ 10♥ K♦ Q♣ A♥"]


def test_chips_without_a_name_are_the_humans_or_the_bank(talk):
    talk.run("new seats=Ann,bot:book,Bo; chips 1,000")
    assert chips(talk) == [100_000, 20_000, 100_000]
    talk.run("new dealer; chips 50")
    assert (talk.host.view.dealer.bank, chips(talk)) == (5000, [20_000] * 3)


@pytest.mark.parametrize(
    ("game", "command", "lucky"),
    [
        ("seats=bot:book,Ann,Bo", "blackjack", 1),
        ("seats=Ann,Bo", "blackjack BO", 1),
        ("dealer", "blackjack", -1),
    ],
)
def test_who_is_promised_blackjack(talk, game, command, lucky):
    talk.run(f"new {game}; stack 2 2 2 2 3 3; {command}; deal")
    state = talk.state
    assert [*(seat["hands"][0] for seat in state["seats"]), state["dealer"]][lucky]["total"] == 21


@pytest.mark.parametrize(
    "command", ["stack A", "next A", "blackjack", "peek", "chips 200", "shuffle", "burn 1", "undo"]
)
def test_a_game_master_command_unranks_the_game_and_its_earlier_saves(talk, command):
    talk.run("new; bet 10; save before")
    assert talk.state["ranked"]
    talk.run(f"{command}; load before")
    assert not talk.state["ranked"]


def test_peek_and_burn_show_their_cards(talk):
    talk.run("new; stack 5s 9h 6s 7d 2c 3c; deal")
    assert talk.run("peek 2") == ["Hole card: 7♦", "Next: 2♣ 3♣"]
    assert talk.run("burn 1") == ["Burnt 1 card: 2♣"]


def test_a_hint_ranks_the_choices_by_their_worth(talk):
    talk.run("new endless; stack 10 6 10 9; bet 100; deal")
    lines = talk.run("hint")
    assert lines[0].endswith(": stand")
    worths = [line.split()[:2] for line in lines if line.endswith("on average")]
    assert worths[0] == ["stand", "+$70.40"]
    assert [action for action, _ in worths] == ["stand", "split", "hit", "double"]


def test_the_leaderboard_equals_the_chips_won(talk):
    assert talk.run("leaderboard json") == ["[]"]
    talk.run("new seats=李雷,Bo")
    while talk.state["round"] < 5 or talk.state["legal"]:
        talk.run("stand" if talk.state["legal"] else "deal")
    rows = json.loads(talk.run("leaderboard JSON")[0])
    won = {seat["name"]: (seat["chips"] - 20_000, 5) for seat in talk.state["seats"]}
    assert {row["name"]: (row["credits"], row["rounds"]) for row in rows} == won
    assert rows[0]["credits"] >= rows[1]["credits"]
    assert [line.split()[1] for line in talk.run("leaderboard")[1:]] == [row["name"] for row in rows]


def test_help_covers_every_command_and_fits_a_terminal(talk):
    listing = talk.run("help")
    for name in talk.console.complete(""):
        assert any(line.split()[0] == name for line in listing)
        details = talk.run(f"help {name}")
        assert details[0].startswith(name)
        assert max(map(len, listing + details)) < 80


@pytest.mark.parametrize(
    ("typed", "completed"),
    [
        ("st", ["stack", "stand", "state", "stats"]),
        ("  LEAD", ["  leaderboard"]),
        ("help su", ["help surrender"]),
        ("new ca", ["new casino"]),
        ("new casino hit_so", ["new casino hit_soft_17="]),
        ("new charlie=", ["new charlie=no", "new charlie=yes"]),
        ("new seats=Bo,bot:o", ["new seats=Bo,bot:oracle"]),
        ("new seats=m", ['new seats="Mary Ann"']),
        ('bet 5 "Mary A', ['bet 5 "Mary Ann"']),
        ("load my", ['load "my game"']),
        ("blackjack d", ["blackjack dealer"]),
        ("hit ", []),
        ("scene ", []),
        ("nonsense ", []),
    ],
)
def test_completion(talk, typed, completed):
    talk.run('new seats="Mary Ann"; save my game')
    assert talk.console.complete(typed) == completed


class FakeWindow:
    scene = None

    def screenshot(self, path):
        path.write_bytes(b"picture")

    def open_scene(self, name):
        self.scene = name

    def scene_names(self):
        return ["menu", "table"]

    def toggle_fps(self):
        return True


def test_the_windows_commands(tmp_path):
    window, picture = FakeWindow(), tmp_path / "a b.png"
    with talking(tmp_path, window) as talk:
        assert talk.run(f'screenshot "{picture}"; scene MENU; fps') == ["Frame times shown"]
        assert (picture.read_bytes(), window.scene) == (b"picture", "menu")
        assert "choose menu, table" in talk.refusal("scene bar")
        assert "cannot write" in talk.refusal(f"screenshot {Path(tmp_path, 'missing', 'x.png')}")


def test_the_window_is_left_to_pace_the_bots(tmp_path):
    with talking(tmp_path, FakeWindow()) as talk:
        talk.run("new seats=bot:rookie,Ann; stack 5 5 9 5 5 9; deal")
        assert (talk.state["turn"], talk.state["legal"]) == (0, [])
