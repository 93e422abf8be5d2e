"""The Practice page and the drills, in the window."""

from concurrent.futures import Future

import pytest
from msgspec import structs
from pygame import FRect

from game.engine.rules import TABLES
from game.engine.view import empty_table
from game.modes.drills.plan import Focus, Kind, Pace
from game.session.setup import Setup
from game.strategy.bankroll.bets import read_spread
from game.text.tips import TIPS
from game.ui.draw.viewport import STAGE
from game.ui.felt.tabletop import Tabletop
from game.ui.practice.drill.entry import spelling
from game.ui.table.action_bar import KEYS
from support.seeing import see


@pytest.fixture
def page(window):
    window.app.change_settings(tips_seen=tuple(TIPS), speed="instant")
    window.click("practice")
    return window


def drill_of(window):
    return window.host.drills.current


def words_on(window):
    return [writing.words for writing in see(window).writings]


def type_number(window, number):
    for key in str(number):
        window.post_key(key)
    window.wait(0.2)


def test_a_quick_player_loses_no_press_and_a_miss_waits_to_be_read(page):
    page.press("1")
    drill = drill_of(page)
    for _ in range(19):
        page.post_key(KEYS[drill.question.right])
        page.wait(0.2)
    last = drill.question
    page.press(KEYS[next(play for play in last.view.legal if not last.accepts(play))])
    assert (page.scene, drill.right, drill.longest_combo, drill.points) == ("DrillScene", 19, 19, 1900)
    page.press(KEYS[last.right])
    assert {"A new personal best!", "1 TO GO OVER"} <= set(words_on(page))
    page.wait(0.7)
    page.press("space")
    assert page.scene == "DrillScene" and drill_of(page) is not drill
    page.press("escape")
    assert page.scene == "PracticeScene" and "Best: 19 of 20" in words_on(page)


def test_a_race_ends_by_the_clock_which_stands_still_for_a_correction(page):
    page.press("t", "4")
    drill = drill_of(page)
    type_number(page, drill.question.right)
    type_number(page, drill.question.right + 1)
    elapsed = drill.elapsed
    page.wait(1)
    assert drill.elapsed == elapsed
    page.press("space")
    page.host.drills.pass_time(59.5)
    page.wait(1)
    assert (page.scene, drill.score) == ("DrillResultScene", 10)


def test_the_count_cannot_be_given_until_its_cards_have_come(page):
    page.click("groups", "pace", "pace", "count")
    drill = drill_of(page)
    assert (drill.plan.focus, drill.plan.pace) == (Focus.TWOS, Pace.BLAZING)
    type_number(page, 0)
    assert not drill.answers
    page.press("space", "space")
    page.wait(0.5)
    page.click(str(drill.question.right))
    assert drill.right == 1


def test_a_space_too_many_does_not_answer_a_countdown(page):
    page.press("d")
    drill = drill_of(page)
    for _ in range(56):
        page.post_key("space")
        page.tick()
    assert not drill.answers
    type_number(page, drill.question.right)
    page.settle()
    assert page.scene == "DrillResultScene" and 5 < drill.score < 7


def test_a_kept_table_is_told_from_the_preset_of_its_name(page):
    page.host.store.keep_table("downtown", TABLES["downtown"].changed({"decks": "3"})).result()
    page.press("escape")
    page.click("practice")
    page.press("up", *["right"] * (len(TABLES) - list(TABLES).index("casino")))
    page.press("3")
    assert drill_of(page).plan.rules.decks == 3
    page.host.plans.choose_table(Setup.at("downtown"))
    assert page.host.plans.practice_table.rules == TABLES["downtown"]


def test_the_table_is_remembered_and_leads_to_the_other_pages(page):
    page.press("up", "right", "right")
    chosen = page.host.settings.practice_table
    assert chosen == list(TABLES)[list(TABLES).index("casino") + 2]
    page.press("escape")
    page.click("practice")
    page.press("3")
    assert drill_of(page).plan.rules == TABLES[chosen]
    page.press("escape", "c", "space")
    assert page.view.rules == TABLES[chosen] and page.view.hides_totals


def test_a_drill_with_nothing_to_ask_says_so(page):
    page.press("2")
    assert page.scene == "PracticeScene" and any("no mistakes on record" in words for words in words_on(page))


def test_one_key_drills_the_mistakes_tab(page):
    page.run("new endless; stack 10 10 2 8; deal; stand; scene mistakes")
    page.press("d")
    assert drill_of(page).plan.kind is Kind.MISTAKES and drill_of(page).question.situation.total == 12
    page.press("escape")
    assert page.scene == "StatisticsScene"


def test_one_key_drills_the_slips_of_a_night_and_no_others(page):
    page.run("new endless; stack 10 10 2 8; deal; stand")
    page.run("night; stack 10 6 9 10 K; deal; hit; cashout")
    page.wait(1)
    page.press("d")
    question = drill_of(page).question
    assert (question.situation.total, question.view.rules) == (19, page.view.rules)
    page.press("escape")
    assert page.scene == "EndingScene"


def test_a_play_typed_in_the_console_goes_to_whichever_is_on_show(page):
    page.run("new endless; stack 9 7 5 K 2; deal; drill strategy endless")
    for line, answers, cards in (("hit", 1, 2), ("scene table", 1, 2), ("hit", 1, 3)):
        page.loop.commands.submit(line)
        page.settle()
        assert (len(drill_of(page).answers), len(page.view.seats[0].hands[0].cards)) == (answers, cards)


@pytest.mark.parametrize(("keys", "scene"), [("s d", "DrillScene"), ("s escape", "PracticeScene")])
def test_keys_wait_for_a_drill_that_is_slow_to_come_and_escape_gives_it_up(page, monkeypatch, keys, scene):
    chart = Future()
    monkeypatch.setattr(page.host.odds, "chart", lambda rules: chart)
    for key in ("1", *keys.split()):
        page.post_key(key)
        page.wait(0.5)
    assert page.scene == "PracticeScene"
    chart.set_result(None)
    page.settle()
    assert page.scene == scene
    assert scene == "PracticeScene" or drill_of(page).plan.kind is Kind.STRATEGY


def press_quickly(window, *keys):
    for key in keys:
        window.post_key(key)
        window.wait(0.2)


def test_two_digits_need_enter_only_while_the_number_could_go_on(page):
    page.run("system zen; drill true seed=1")
    press_quickly(page, "1")
    assert not drill_of(page).answers
    press_quickly(page, "2", "space", "space", "1", "enter", "space", "space", "-", "3")
    assert [answer.given for answer in drill_of(page).answers] == [12, 1, -3]


def test_a_late_enter_after_a_typed_answer_gives_none_but_a_gamepad_can(page):
    page.run("drill true seed=1")
    type_number(page, drill_of(page).question.right)
    page.wait(1)
    page.press("enter")
    assert len(drill_of(page).answers) == 1
    page.press("pagedown", "right", "enter")
    assert drill_of(page).answers[-1].given == 6


def test_a_count_far_from_zero_is_one_click(page):
    page.run("system ko; scene practice")
    page.click("harder", "count")
    assert "A fresh shoe: the count starts from −20." in words_on(page)
    while page.loop.top.is_flashing:
        page.post_key("space")
        page.tick()
    page.wait(0.6)
    page.click(str(drill_of(page).question.right))
    assert drill_of(page).right == 1 and drill_of(page).answers[0].given < -9


def test_a_bet_is_typed_as_at_a_table_or_clicked(page):
    plan = page.host.plans.at(page.host.plans.practice_table).with_spread(
        read_spread("-1:0,0:25,2:250,4:2x150")
    )
    page.host.plans.keep(structs.replace(plan, leave=-3))
    page.press("6")
    drill = drill_of(page)
    for _ in range(10):
        keys = {"leave": "l", "25": ["7", "2", "5", "enter"]}.get(spelling(drill.question.right))
        press_quickly(page, *(keys or spelling(drill.question.right)))
    page.wait(0.5)
    page.click(spelling(drill.question.right))
    assert drill.right == len(drill.answers) == 11 and len({answer.given for answer in drill.answers}) == 5


@pytest.mark.parametrize(("level", "shown"), [("normal", True), ("harder", False)])
def test_only_the_normal_level_shows_the_total(page, level, shown):
    page.run(f"drill strategy endless hard {level} seed=1")
    assert (str(drill_of(page).question.view.seats[0].hands[0].total) in words_on(page)) == shown


def test_the_suggestion_starts_its_drill_and_the_plot_takes_in_the_result(page):
    page.run("drill strategy; drill stop; scene practice")
    page.press("p", "n")
    drill = drill_of(page)
    assert drill.plan.kind is Kind.STRATEGY
    while drill.question:
        page.host.drills.answer(drill.question.right)
    page.wait(1)
    page.press("escape")
    assert {"Finished 1 time", "100%"} <= set(words_on(page))
    page.click("next_step")
    assert drill_of(page).plan.kind is Kind.COUNT


def test_no_panel_covers_the_tray_of_a_count_through_the_shoe(page):
    page.run("drill count harder seed=1")
    x, y = Tabletop(empty_table(TABLES["casino"]), FRect(STAGE)).layout.tray
    assert not any(panel.collidepoint(x, y + 104) for panel in see(page).panels)
