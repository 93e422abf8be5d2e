import sys

import pytest

from game.console import prompt, terminal
from game.console.text_mode import TextMode
from game.host import Host
from game.modes.night.codes import Code
from game.modes.night.content import Tier
from game.modes.night.players.player import Player
from support.nights import Evening


@pytest.fixture
def play(tmp_path, monkeypatch, capsys):
    """Runs text mode on a script, and on answers typed at a terminal if there are any."""

    def play(script="", typed=None, **settings):
        answers, pauses = iter(typed or ()), []

        def answer(question):
            print(question)
            for line in answers:
                return line
            raise EOFError

        monkeypatch.setattr("builtins.input", answer)
        monkeypatch.setattr(prompt, "enable_editing", lambda console: None)
        monkeypatch.setattr(terminal, "_is_terminal", lambda file: typed is not None)
        monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
        (tmp_path / "empty").touch()
        host = Host(tmp_path / "saves", background=False)
        with (tmp_path / "empty").open() as stdin:
            monkeypatch.setattr(sys, "stdin", stdin)
            host.store.change_settings(**settings)
            status = TextMode(host, pauses.append).play(script.split("; "))
        host.close()
        return status, capsys.readouterr().out, pauses

    return play


def test_a_pipe_starts_nothing_and_never_pauses(play):
    assert play() == (0, "", [])
    status, output, pauses = play("new; stack As Ks 6d 9c; bet 10; deal; stand")
    assert (status, pauses) == (0, [])
    assert "Player has A♠ 6♦ (soft 17) against K♠\n" in output
    assert output.endswith("Player loses $10\nChips: Player $190\n")


def test_a_terminal_starts_a_game_and_resumes_it_the_next_time(play):
    assert "New game at the Classic table" in play(typed=["stack 5s 9s 6s 9h", "15"])[1]
    output = play(typed=[])[1]
    assert "Game resumed" in output
    assert "5♠ 6♠ (11)  $15" in output
    assert "(h)it, (s)tand > " in output


def test_a_finished_game_is_not_resumed(play):
    play("new casino; cashout")
    assert "New game at the Classic table" in play(typed=[])[1]


def test_short_answers_pauses_and_slips_at_a_terminal(play):
    status, output, pauses = play(typed=["stack 5 9 6 9 9", "7", "", "H", "hitt", "s"], speed="fast")
    assert "Round 1: Player bets $5" in output
    assert "Player wins $5" in output
    assert (status, pauses) == (0, [0.2] * 7)


def test_nothing_runs_after_quit(play):
    assert play("quit; new; nonsense") == (0, "", [])


@pytest.mark.parametrize(
    ("coach", "before", "after"),
    [("off", False, False), ("request", False, False), ("mistakes", False, True), ("always", True, True)],
)
def test_the_coach_setting(play, coach, before, after):
    output = play("new; stack 10 6 10 9 K; deal; hit", coach=coach)[1]
    assert ("Hard 20 against 6: stand" in output) == before
    assert ("Coach: stand was better, by $" in output) == after


def test_cashing_out_ends_with_the_standings(play):
    output = play("new seats=Ann,Bo; stack 10 10 10 7 10 9; deal; stand; stand; cashout")[1]
    table = output.partition("Standings after 1 round\n")[2].splitlines()
    assert [line.split()[:3] for line in table[1:3]] == [["Bo", "$205", "+$5"], ["Ann", "$195", "−$5"]]
    assert table[3] == "Best play in 2 of 2 decisions"


def test_a_shift_ends_with_a_summary_and_play_goes_on(play):
    rounds = "; stack 10 10 9 10; deal; stand" * 21
    status, output, _ = play("new endless dealer seats=bot:rookie max_bet=5" + rounds)
    shift, _, later = output.partition("The shift is over\n")[2].partition("Round 21")
    assert "Standings after 20 rounds" in shift
    assert "The bank holds $1,100 (+$100)" in shift
    assert (status, "bank $1,105" in later) == (0, True)


NIGHT = f"night {Code.numbered(Tier.TOURIST, 'text')}"
CLEAR_A_ROOM = ["bet 25", *["stack A 9 K 8", "deal"] * 6]


def test_a_night_shows_each_score_and_gives_no_free_advice(play):
    output = play(f"{NIGHT}; stack K 9 K 8; deal; stand; stack K 6 K 10 K; deal; hit; state", coach="always")[
        1
    ]
    assert "Room 1 of 8: The Front Room" in output and "Boss of room 8" in output
    assert "  Sound play   +10\n  Dollars won  +5\n  Points       15 × 1 = 15\n" in output
    assert (
        "points · 10 hands left · multiplier ×1, ceiling ×10\n$200 · 2 lives · 3 hints · score 15\n" in output
    )
    assert "hitting gives up" in output
    assert "Coach" not in output and "Hard 20" not in output


def test_an_achievement_is_told_in_a_night(play):
    codes = (Code.numbered(Tier.TOURIST, str(number)) for number in range(1000))
    code = next(code for code in codes if Evening(code).begin().view.seats[0].hands[0].result == "blackjack")
    assert "Player earns A Natural" in play(f"night {code}; deal")[1]


def test_starting_a_night_does_not_wait_for_par(play, monkeypatch):
    monkeypatch.setattr(Player, "play", lambda player, code: pytest.fail("par was worked out"))
    assert "Room 1 of 8" in play("night; deal")[1]


def test_short_answers_between_rooms_and_after_a_night(play):
    output = play(NIGHT, typed=[*CLEAR_A_ROOM, "2", "1", "cashout", ""])[1]
    shown = [
        "The bar",
        "To buy",
        "You take",
        "Your edge",
        "Room 2 of 8",
        "The night ends",
        "Build",
        "Room 1 of 8",
    ]
    for words in shown:
        _, found, output = output.partition(words)
        assert found, words


@pytest.mark.parametrize(
    ("more", "words"),
    [([], "The bar"), (["pass"], "Your edge"), (["pass", "door 1"], "Room 2 of 8"), (["cashout"], "Code T-")],
)
def test_loading_a_night_shows_where_it_stands(play, more, words):
    play("; ".join([NIGHT, *CLEAR_A_ROOM, *more]))
    assert words in play("load autosave")[1]


def test_words_at_the_prompt(play):
    output = play(typed=["stack 10 10 9 7", "half", "stick", "save game #2"])[1]
    assert "Player wins $100" in output and "Saved as game #2" in output


def test_the_prompt_says_when_enter_stakes_the_last_chips(play):
    assert play("new; stack 10 10 7 9; bet 150; deal; stand", typed=[])[1].endswith("all in for $50 > \n\n")
    assert "deal with Bo all in > " in play("new seats=Ann,Bo; chips 7.50 Bo", typed=[])[1]
    assert "all in" not in play("new; bet 195", typed=[])[1]


def test_a_due_shuffle_is_told_before_the_bets(play):
    assert "fresh shoe" not in play("new; burn 52")[1]
    assert play("new; burn 53; bet 10; state")[1].count("fresh shoe") == 1
    assert play("new; burn 50; stack A 9 K 9; deal")[1].endswith("comes from a fresh shoe\n")
    assert "Fresh shoe next. Type a bet" in play("new; burn 53", typed=[])[1]


def test_the_summary_adds_up_the_cost_of_mistakes(play):
    slip = "stack 10 6 10 9 K; deal; hit; "
    assert "the rest cost $15.58 in all" in play(f"new endless; {slip * 2}cashout")[1]
