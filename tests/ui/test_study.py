"""The Study page, and the edge while a table is set up."""

from concurrent.futures import Future

import pygame
import pytest

from game.engine.enums import Action
from game.engine.rules import TABLES
from game.modes.drills.examples import advise_cell
from game.strategy.advice import Holds, Situation
from game.strategy.chart import chart_for
from game.strategy.index_plays import IndexPlay
from game.text.chart import chart_blocks
from game.text.study import hand_index_rules
from game.ui.records.statistics import StatisticsScene, StatisticsTab
from support.seeing import see


def words(window):
    return " ".join(writing.words for writing in see(window).writings)


def test_the_arrows_and_the_pointer_bring_up_a_squares_reason(window):
    window.run("new endless; scene study")
    window.press("down", "down", "down", "left", *["right"] * 9)
    window.wait(0.5)
    assert all(
        part in words(window) for part in ("Hard 11 against ace", "Hit: doubling", "House edge 0.570%")
    )
    last = list(window.widget("map").blocks[-1].squares())[-1]
    pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=window.app.viewport.to_pixels(*last.rect.center)))
    window.wait(0.3)
    assert "Split A,A" in words(window)


def test_the_map_tells_what_is_known_in_words(window, monkeypatch):
    mastery = Future()
    mastery.set_result({Situation(Holds.HARD, 9, 2): 0.9, Situation(Holds.HARD, 16, 10): 0.1})
    monkeypatch.setattr(window.host.records, "mastery", lambda profile, rules: mastery)
    window.run("new endless; scene study")
    assert "You know 1 of" in words(window)
    window.press("enter")
    assert "Hard 16 against 10 Missed or slow" in words(window)


def test_an_index_play_leads_to_its_square_and_each_page_saved_is_a_new_file(window, tmp_path):
    window.run("new classic; scene study")
    window.widget("indices").go_to(0)
    window.press("p", "p")
    assert "Hard 16 against 10" in words(window) and "Stand from 0, else hit" in words(window)
    assert {path.name for path in tmp_path.glob("*.png")} == {"chart-classic.png", "chart-classic-2.png"}


def test_a_page_asked_for_while_the_chart_is_worked_out_is_saved(window, monkeypatch, tmp_path):
    charting = Future()
    monkeypatch.setattr(window.host.odds, "chart", lambda rules: charting)
    window.run("new endless; scene study")
    window.post_key("p")
    window.wait(1)
    assert "Working out the chart" in words(window)
    charting.set_result(chart_for(TABLES["endless"]))
    window.settle()
    assert (tmp_path / "chart-endless.png").exists()


def test_a_key_for_a_button_that_is_still_being_read_is_kept(window, monkeypatch):
    window.run("new endless; stack 10 10 2 8; deal; stand")
    found, reading = window.host.records.statistics(window.host.profiles.current_id).result(), Future()
    monkeypatch.setattr(window.host.records, "statistics", lambda profile: reading)
    window.app.stack.open(StatisticsScene(window.app, StatisticsTab.MISTAKES))
    window.wait(1)
    window.post_key("d")
    window.wait(1)
    reading.set_result(found)
    window.settle()
    assert window.scene == "DrillScene"


def test_a_hands_index_for_surrender_comes_before_the_one_for_playing_on():
    hand = Situation(Holds.HARD, 16, 10)
    plays = [IndexPlay(hand, Action.STAND, Action.HIT, 0), IndexPlay(hand, Action.SURRENDER, Action.HIT, -3)]
    assert hand_index_rules(plays) == "Surrender from −3, else hit · Playing on: Stand from 0, else hit"


def test_the_page_is_closed_while_a_nights_hand_is_open(window):
    window.run("night; stack 10 9 6 8; deal; scene study")
    assert [widget.id for widget in window.loop.top.widgets] == ["back"]


@pytest.mark.parametrize("changes", [{"max_cards": 4, "charlie": True}, {"without": "2,3,A"}])
def test_every_squares_reason_is_for_the_play_in_it(changes):
    rules = TABLES["casino"].changed({"decks": 0, **changes})
    chart = chart_for(rules)
    for block in chart_blocks(chart, rules, chart.columns[::3]):
        for row in block.rows:
            for shown, cell in zip(chart.columns[::3], row.cells, strict=True):
                advice = advise_cell(rules, Situation.against(row.holds, row.totals[0], shown), row.cards)
                assert advice.play is cell[0] if advice else row.totals == [21]


@pytest.mark.parametrize("scene", ["chart", "study"])
@pytest.mark.parametrize("without", ["2,3,4,5,6,7,8,9", "A,2,3,4,5", "A,6,7,8,9,10,J,Q,K"])
def test_a_chart_has_pages_only_for_totals_that_the_dealer_can_hold(window, scene, without):
    window.run(f"new exposure decks=0 without={without}; scene {scene}")
    said = words(window)
    assert ("Dealer has 4–11" in said, "Dealer has hard 12–20" in said) == (
        "5" not in without,
        "5" in without,
    )


def test_only_the_edge_of_the_rules_on_show_is_worked_out_and_shown(window, monkeypatch):
    asked = []

    def edge(rules, progress):
        asked.append((rules.decks, Future(), progress))
        return asked[-1][1]

    def change_decks():
        window.post_key("right")
        window.tick()

    monkeypatch.setattr(window.host.odds, "edge", edge)
    window.run("scene new")
    window.click("edit_rules", "decks")
    window.wait(0.4)
    asked[-1][1].set_result(-0.01)
    window.tick()
    assert "House edge 1.000%" in words(window)
    asked.clear()
    for _ in range(3):
        change_decks()
        assert "Working out the edge" in words(window)
    window.wait(0.4)
    [(decks, _, progress)] = asked
    change_decks()
    assert decks == 6 and progress.cancelled
