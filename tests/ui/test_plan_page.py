"""The plan's page, and comparing and printing a plan."""

import threading
import time

import pygame
import pytest

from game.engine.rules import TABLES
from game.progress import forecasts
from game.session.setup import Setup
from game.strategy import solver_parts
from game.strategy.bankroll.bets import WATCH, Bet, write_spread
from game.strategy.bankroll.estimates import Measure
from game.strategy.bankroll.sums import rounds_in
from game.ui.draw.canvas import Canvas
from game.ui.practice.paper import PAGE_PIXELS
from game.ui.practice.plan import rows
from game.ui.widgets.explanation import Term
from support.plans import made_up_rounds  # noqa: F401 (a fixture)
from support.seeing import see
from tools.tours.plan import play_some_rounds

pytestmark = pytest.mark.usefixtures("made_up_rounds")


def words(window):
    return " ".join(writing.words for writing in see(window).writings)


def until(window, condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        window.tick()
        time.sleep(0.002)
    window.settle()


@pytest.fixture
def page(window):
    window.run("plan indices=0; scene plan")
    return play_some_rounds(window)


def click_in_row(window, place, x):
    row = window.widget(f"row_{place}").rect
    window.post_click((row.x + x, row.centery))
    window.settle()


def test_a_bet_takes_its_neighbours_along_and_a_suggestion_keeps_to_the_risk(window, page):
    assert "Too risky for this bankroll" in words(window)
    assert f"±{page.sums[0].margin:.2%}" in words(window)
    page.focus_id = "row_3"
    window.press("left", "left")
    assert list(page.plan.spread.values())[:5] == [WATCH] * 4 + [Bet(2000)]
    window.run("plan widest=3")
    window.press("s")
    placed = [bet.amount for bet in page.plan.spread.values()][4:]
    assert page.plan.bet_at(1) == WATCH and min(placed) < max(placed) <= 3 * min(placed)
    assert 0.01 < page.outlook.estimates[Measure.RUIN].high <= 0.1
    assert "This spread beats the game" in words(window)
    window.run("plan bankroll=100")
    window.press("s")
    assert "it takes a larger bankroll" in words(window)


def test_suggest_asks_before_it_sits_a_count_out(window, page):
    window.run("plan bankroll=1500")
    before = page.plan
    window.press("s")
    assert "unless you sit out" in words(window)
    window.press("n")
    assert page.plan == before
    risk = page.outlook.estimates[Measure.RUIN].high
    window.press("s", "p")
    assert WATCH not in page.plan.spread.values() and 0.1 < page.outlook.estimates[Measure.RUIN].high < risk
    window.press("s", "y")
    assert page.plan.bet_at(-2) == WATCH and page.outlook.estimates[Measure.RUIN].high <= 0.1


@pytest.mark.parametrize(
    ("control", "keys", "value"),
    [
        ("bankroll", [*"10000", "enter"], 10_000),
        ("bankroll", [*"12k", "space"], 12_000),
        ("bankroll", [*"12345", "backspace", "down"], 1234),
        ("bankroll", [*"999", "escape"], 5000),
        ("bankroll", ["5", "enter"], 5000),
        ("pace", [*"75", "enter"], 75),
        ("risk", ["3", "enter"], 0.03),
        ("risk", ["left"] * 5, 0.01),
        ("trip", [*"14", "enter"], 14),
        ("penetration", [*"67", "enter"], 0.67),
        ("leave", ["left", "left"], -2),
    ],
)
def test_a_typed_number_is_taken_as_typed(window, page, control, keys, value):
    page.focus_id = control
    window.press(*keys)
    assert window.loop.top is page and getattr(page.plan, control) == value


@pytest.mark.parametrize(
    ("control", "typed", "value"),
    [("risk", "2.5", 0.025), ("risk", "2,5", 0.025), ("bankroll", "12,500", 12_500)],
)
def test_a_point_or_a_comma_can_be_typed(window, page, control, typed, value):
    page.focus_id = control
    for character in typed:
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=ord(character), unicode=character))
    window.press("enter")
    assert getattr(page.plan, control) == value


def test_a_typed_bet_must_be_one_that_the_table_takes_and_watched_rounds_leave_the_average_alone(
    window, page
):
    page.focus_id = "row_8"
    window.press(*"37")
    assert "37_" in words(window)
    window.press("enter")
    assert "steps of $5" in words(window) and page.plan.spread[6] == Bet(6000)
    window.press(*"35", "enter", "up", "0", "enter")
    assert "$35 Average bet placed" in words(window)
    window.press("down", "0", "enter")
    assert "never bets" in words(window)
    window.press("right")
    assert page.plan.spread[6] == Bet(4000)


def test_hands_are_chosen_by_click_or_enter_and_only_they_need_more_rounds(window, page):
    first = window.host.forecasts.of(page.plan)
    click_in_row(window, 4, rows.BET_X + 50)
    assert page.plan.spread[2] == Bet(2500) and window.host.forecasts.of(page.plan) is first
    click_in_row(window, 5, rows.HANDS_X)
    window.press("down", "down", "enter")
    assert write_spread(page.plan.spread).endswith("2:25,3:2x40,4:2x50,5:3x60,6:3x60")
    assert window.host.forecasts.of(page.plan) is not first


def test_the_plan_outlasts_the_page_and_each_system_has_its_own_rows(window, page):
    click_in_row(window, 8, rows.BET_X + 50)
    plan = page.plan
    page.focus_id = "system"
    window.press("right")
    assert "Running count" in words(window) and "−12 or less" in words(window)
    window.press("left", "escape")
    window.run("scene plan")
    assert window.loop.top.plan == plan and plan.spread[6] == Bet(8000)
    assert window.loop.top.sums


def test_a_row_is_moved_to_another_count_and_pushes_its_neighbours(window, page):
    window.click("counts")
    window.loop.top.focus_id = "from_4"
    window.press("right", "up", "up", "-", "4", "enter", "escape")
    assert page.plan.counts == [-6, -5, -4, 1, 3, 4, 5, 6, 7]
    assert page.plan.bet_at(2) == Bet(1000) and "+1 to +2" in words(window)
    window.click("counts", "usual", "done")
    assert page.plan.counts == [*range(-2, 7)]


def test_a_row_that_is_always_left_takes_no_bet(window, page):
    window.run("plan leave=-1")
    assert [bool(window.widget(f"row_{place}").barred) for place in range(3)] == [True, True, False]


def test_every_figure_explains_itself(window, page):
    terms = {widget.id: widget for widget in page.widgets if isinstance(widget, Term)}
    assert {*Measure, "full_shoe", "cut_card"} <= set(terms)
    assert all(term.explanation for term in terms.values())
    window.post_move(terms[Measure.SCORE].rect.center)
    window.wait(1)
    assert "compares games" in words(window)


def test_a_suggestion_asked_for_at_once_comes_when_the_rounds_are_in(window):
    window.run("plan indices=0 bankroll=20000; scene plan")
    page = window.loop.top
    before = page.plan
    window.post_key("s")
    window.tick()
    assert "Suggesting" in words(window)
    until(window, lambda: page.plan != before)
    assert rounds_in(page.sums) >= forecasts.ROUNDS_TO_JUDGE


def test_frames_go_on_while_a_stretch_is_played_and_stopping_asks_for_no_more(window, monkeypatch):
    go_on, asked, play_stretch = threading.Event(), [], solver_parts.play_stretch

    def held_stretch(book, seed, number):
        asked.append(number)
        go_on.wait(30)
        return play_stretch(book, seed, number)

    monkeypatch.setattr(solver_parts, "play_stretch", held_stretch)
    window.run("plan indices=0; scene plan")
    window.wait(1)
    assert "Shuffling" in words(window)
    go_on.set()
    play_some_rounds(window)
    stretches = len(asked)
    window.wait(2)
    assert len(asked) <= stretches + 1 and "Play more" in words(window)


def test_a_kept_table_and_another_cut_can_be_chosen_and_a_pot_says_why_not(window):
    rules = TABLES["casino"].changed({"min_bet": 25})
    window.host.store.keep_table("Harbour", rules).result()
    window.run("plan indices=0; new pot; scene bankroll")
    assert "cannot be simulated (pot)" in words(window)
    window.press("left", "down", "right")
    plan = window.loop.top.plan
    assert plan.rules == rules.changed({"pen": 0.8}) and plan.spread[0] == Bet(2500)
    assert "Harbour" in words(window) and window.host.plans.practice_table.name == "Harbour"


@pytest.mark.parametrize(
    ("table", "controls", "reason"),
    [
        ("pot", ["suggest", "run", "print"], "the pot sets the bet"),
        ("casino push_carries=yes", ["suggest", "run", "print"], "pushes carry the bet"),
        ("endless", ["penetration", "system", "indices", "leave"], "unlimited deck"),
    ],
)
def test_a_barred_control_names_the_rule_that_bars_it(window, table, controls, reason):
    window.run(f"new {table}; scene plan")
    assert {window.widget(control).barred for control in controls} == {reason}
    shown = [writing for writing in see(window).writings if writing.words == reason.capitalize()]
    assert [writing.cut_short for writing in shown] == [False] * len(controls)


def test_a_change_is_compared_with_the_pinned_plan_and_can_be_taken_back(window, page):
    pinned = page.plan
    window.press("n")
    window.run("plan bankroll=10000")
    window.press("c")
    said = words(window)
    assert "$10,000 $5,000" in said and "The pinned copy" in said
    assert "Better" in said and "Worse" not in said and "The same" in said
    window.press("t")
    assert window.loop.top is page and page.plan == pinned


def test_another_tables_plan_is_simulated_beside_this_one(window, page):
    window.run("plan table=downtown indices=0; plan table=casino")
    window.press("c")
    compared = window.loop.top
    until(window, lambda: all(compared.outlooks))
    assert "Casino Downtown" in words(window)
    window.press("t")
    assert page.table == Setup.at("downtown")


def test_the_printed_page_holds_the_plan_beside_the_chart(window, page, tmp_path, monkeypatch):
    written, write = [], Canvas.text
    window.run("plan leave=-2 spread=0:10,3:2x75 bankroll=10000 trip=12 penetration=80")

    def note(canvas, words, *rest, **more):
        if canvas.surface.size == PAGE_PIXELS:
            written.append(words)
        return write(canvas, words, *rest, **more)

    monkeypatch.setattr(Canvas, "text", note)
    window.press("p")
    assert (tmp_path / "plan-casino.png").exists()
    assert {"−2 or less", "Leave", "+3 or more", "2 × $75", "Broke on a 12-hour trip"} <= set(written)
    assert "Dealer’s up card" in written and "80%" in " ".join(written)
