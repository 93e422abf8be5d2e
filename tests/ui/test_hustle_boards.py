"""Hustles on the leaderboard and in the statistics, as a player meets them."""

from game.engine.money import dollars
from game.modes.hustle.hustle import Hustle
from game.modes.runs.codes import Origin
from game.progress.hustle_records import marks_code
from support.dealing import play_hustle
from support.seeing import see


def clear_a_shift(window):
    window.app.change_settings(speed="instant")
    window.host.start_run(Hustle.today(marks_code(), Origin.FRESH))
    hustle = play_hustle(window.host, shifts=1)
    window.app.hurry_table()
    window.settle()
    return hustle


def test_a_hustle_stands_among_the_bots_and_a_row_leads_to_its_code(window):
    hustle = clear_a_shift(window)
    window.run("scene leaderboard")
    window.click("hustles")
    assert {"YOU", dollars(hustle.score), "After shift 1, unfinished", "Bot · Greedy"} <= set(
        see(window).words
    )
    window.press("down", "enter")
    assert {"Bot · Sensible · sets par", "Play this code"} <= set(see(window).words)


def test_a_hustle_can_be_started_from_its_board(window):
    window.run("scene leaderboard")
    window.click("hustles", "play")
    assert window.host.playing(Hustle).origin is Origin.FRESH


def test_the_statistics_of_someone_who_has_only_hustled_open_on_their_hustles(window):
    hustle = clear_a_shift(window)
    window.run("scene statistics")
    assert {"0 of 1", dollars(hustle.score), dollars(hustle.best_round)} <= set(see(window).words)
