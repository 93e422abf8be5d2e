"""The Hustle's boards in the console."""

import json

import pytest

from game.modes.hustle.codes import HustleCode
from support.dealing import play_hustle
from support.nights import TODAY

DAILY = HustleCode.daily(TODAY)


@pytest.mark.parametrize("board", ["hustle daily", f"Hustle {DAILY}", str(DAILY).lower()])
def test_a_codes_board_has_its_first_attempts_and_the_three_dealers(talk, board):
    talk.run("hustle daily")
    play_hustle(talk.host, rounds=1)
    rows = json.loads(talk.run(f"leaderboard {board} json")[-1])
    assert {row["bot"] for row in rows} == {None, "sensible", "greedy", "never"}
    [mine] = [row for row in rows if not row["bot"]]
    assert (mine["score"], mine["shift"], mine["stage"], mine["code"]) == (0, 1, "table", str(DAILY))


def test_the_board_of_fresh_codes_leaves_out_a_daily_hustle(talk):
    talk.run("hustle daily")
    play_hustle(talk.host, rounds=1)
    rows = talk.run("leaderboard hustle")[1:]
    assert len(rows) == 3 and all("(bot)" in row for row in rows) and "Got clean away" in "".join(rows)


def test_a_board_with_a_bad_code_is_refused(talk):
    assert "a hustle's code is H" in talk.refusal("leaderboard hustle shark")
