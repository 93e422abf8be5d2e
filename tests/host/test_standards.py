"""Being graded by the chart, by the chart and indices, or exactly."""

import shutil
import threading
from pathlib import Path

import pytest

from game.console.reports import advice_lines
from game.engine.enums import Action, Phase
from game.engine.rules import TABLES
from game.engine.state import State
from game.progress.achievements import Achievement
from game.session.odds_jobs import OddsJobs
from game.session.saved_game import SavedGame
from game.session.session import Session
from game.session.setup import Setup
from game.session.updates import Updates, Verdict
from game.storage.records.boards import Board
from game.strategy import solver_parts
from game.strategy.advice import Holds, Situation, Standard
from game.strategy.bots import Book
from game.strategy.index_plays import IndexPlay
from game.text.history import tell
from support.hosting import CLASSIC, WIN, deal, finish, play

HIT, STAND = Action.HIT, Action.STAND
# The chart hits this 16 against a ten, but the small cards in it leave a count that favours standing.
LONG_SIXTEEN = "6 10 5 9 5"
STAND_FROM_ONE = (IndexPlay(Situation(Holds.HARD, 16, 10), STAND, HIT, 1),)


def grade_by(host, standard):
    host.store.change_settings(grade_by=standard)


def statistics(host):
    return host.records.statistics(host.profiles.current.id).result()


@pytest.fixture
def derived(monkeypatch):
    """The rules of each set of indices that gets worked out."""
    asked = []
    monkeypatch.setattr(solver_parts, "indices_for", lambda rules, *_: asked.append(rules) or STAND_FROM_ONE)
    return asked


def test_five_hundred_rounds_by_the_chart_have_no_mistake():
    setup = Setup.at("casino")
    state = State.new(setup.rules.changed({"start_chips": 5000}), [("Ann", None)], seed=12)
    game = Session(SavedGame.new(setup, state), OddsJobs(), Updates())
    for _ in range(500):
        game.deal()
        while game.view.legal:
            game.act(Book().play(game.view))
    summary = game.summary()
    assert summary.best_decisions == summary.decisions > 500 and summary.value_lost == 0
    assert game.save.totals[0].marks[Standard.EXACT].best_decisions < summary.decisions


def test_changing_the_standard_rereads_all_but_skill_and_luck(host):
    play(host, LONG_SIXTEEN + " K", actions="hit hit")

    def read():
        found, [past] = statistics(host), host.records.history(host.profiles.current.id).result()
        wrong = sum(row.mistake for row in tell(past))
        assert found.best_decisions == past.best_decisions == host.session.summary().best_decisions
        assert found.value_lost == past.value_lost == host.session.summary().value_lost
        assert wrong == len(found.mistakes) == 2 - found.best_decisions
        return wrong, (found.plot, host.records.board(Board.SKILL).result())

    assert host.settings.grade_by is Standard.CHART
    by_chart, exact_figures = read()
    grade_by(host, "exact")
    assert (by_chart, read()) == (0, (1, exact_figures))


@pytest.mark.parametrize("standard", Standard)
def test_the_exact_best_play_is_never_a_mistake(host, standard):
    grade_by(host, standard)
    play(host, LONG_SIXTEEN, actions="hit stand")
    assert statistics(host).accuracy == 1 and not any(verdict.lapse for verdict in host.heard(Verdict))


def test_the_hint_follows_the_standard_and_gives_the_index(derived, host):
    grade_by(host, "indices")
    deal(host, LONG_SIXTEEN + " K")
    host.session.act(HIT)
    heading, reason, *_ = advice_lines(host.session.hint())
    assert heading == "Hard 16 against 10: stand" and reason.endswith("Stand from +1; the count is +1.")
    grade_by(host, "chart")
    assert host.session.hint().play is HIT
    host.session.act(HIT)
    assert statistics(host).mistakes == []
    grade_by(host, "indices")
    assert [(each.action, each.best) for each in statistics(host).mistakes] == [(HIT, STAND)]


def test_insurance_is_declined_by_the_chart_and_taken_at_its_index(launch):
    host = launch()
    grade_by(host, "indices")
    host.new_game(CLASSIC.changed({"insurance": True}), "player", ["Ann", "Bo", "Cy", "Di", "Ed"])
    deal(host, "2 3 4 5 6 A 2 3 4 5 6 9")
    assert advice_lines(host.session.hint())[1].strip() == "Insure from +2; the count is +5."
    grade_by(host, "chart")
    assert host.session.hint().play is Action.DECLINE


def test_indices_are_worked_out_once_for_all_stakes(derived, launch):
    first = launch()
    assert first.counting.derived(CLASSIC).result() == STAND_FROM_ONE
    first.flush()
    assert launch().counting.derived(CLASSIC.changed({"min_bet": 25})).result() == STAND_FROM_ONE
    assert len(derived) == 1


def test_no_decision_waits_for_the_indices(launch, monkeypatch):
    gate = threading.Event()
    monkeypatch.setattr(solver_parts, "indices_for", lambda *_: gate.wait(10) and STAND_FROM_ONE)
    host = launch(background=True)
    grade_by(host, "indices")
    host.new_game(CLASSIC, "player", ["Ann"])
    play(host, LONG_SIXTEEN + " K", actions="hit hit")
    assert statistics(host).accuracy == 1 and not host.counting.derived(CLASSIC).done()
    gate.set()
    assert host.counting.derived(CLASSIC).result() == STAND_FROM_ONE


@pytest.mark.parametrize(("standard", "run"), [("chart", 4), ("exact", 2)])
def test_the_run_of_right_plays_goes_by_the_standard(host, standard, run):
    grade_by(host, standard)
    play(host, WIN)
    play(host, WIN)
    play(host, LONG_SIXTEEN + " K", actions="hit hit")
    counts = host.records.achievement_counts(host.profiles.current.id).result()
    assert counts[Achievement.FIFTY_BEST] == run


def test_a_dealer_and_a_night_are_held_to_the_exact_play(host):
    host.new_game(TABLES["classic"], "dealer", ["bot:book"])
    deal(host, "10 10 10 8")
    finish(host)
    assert host.view.phase is Phase.SETTLED and statistics(host).accuracy == 0
    host.new_night()
    assert host.session.standard is Standard.EXACT


def test_the_first_releases_small_losses_get_the_benefit_of_the_doubt(launch, tmp_path):
    host = launch(shutil.copytree(Path(__file__).parents[1] / "data" / "release-1", tmp_path / "old"))

    def wrong():
        found = [host.records.statistics(profile.id).result() for profile in host.profiles.all()]
        return sum(each.decisions - each.best_decisions for each in found)

    by_chart = wrong()
    grade_by(host, "exact")
    assert 0 < by_chart < wrong()
