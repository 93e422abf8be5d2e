"""The page to print, and a kept table's name on it and in the history."""

import csv

import pygame
import pytest

from game.engine.enums import Action
from game.engine.rules import TABLES
from game.strategy.advice import Holds, Situation
from game.strategy.index_plays import IndexChoice, IndexPlay
from game.strategy.systems import read_system
from game.ui.draw.canvas import Canvas
from game.ui.menus.chart import COLOURS
from game.ui.practice.printed_indices import lines_of
from game.workers import Progress
from support.seeing import see

QUICK = TABLES["classic"].changed({"max_cards": 4, "insurance": True})


def sit_at(window, name):
    window.host.store.keep_table(name, QUICK).result()
    window.run(f'new "{name}"')


def test_a_hands_surrender_index_is_beside_its_other_one():
    fifteen, twelve = Situation(Holds.HARD, 15, 10), Situation(Holds.HARD, 12, 3)
    surrender = IndexPlay(fifteen, Action.SURRENDER, Action.HIT, 0)
    others = IndexPlay(twelve, Action.STAND, Action.HIT, 2), IndexPlay(fifteen, Action.STAND, Action.HIT, 4)
    assert lines_of([surrender, *others]) == [(fifteen, others[1], surrender), (twelve, others[0], None)]


def test_the_page_has_the_tables_name_the_screens_colours_and_the_profiles_indices(
    window, tmp_path, monkeypatch
):
    sit_at(window, "../Rio: 6/5")
    counting = window.host.counting
    counting.choose(read_system("ko"))
    insurance, *_ = counting.derived(QUICK).result()
    counting.set_choice(QUICK, IndexChoice(played=1).with_index(insurance, 17))
    window.run("scene study")
    printed, write = [], Canvas.text

    def note(canvas, words, *arguments, **options):
        if canvas.surface.height > canvas.surface.width:
            printed.append(words)
        return write(canvas, words, *arguments, **options)

    monkeypatch.setattr(Canvas, "text", note)
    window.press("p")
    assert {"../Rio: 6/5", "KO INDEX PLAYS", "Insure from +17"} <= set(printed) and "16 v 10" not in printed
    page = pygame.image.load(tmp_path / "chart-Rio 6 5.png")
    for action in (Action.HIT, Action.STAND):
        assert pygame.mask.from_threshold(page, COLOURS[action], (1, 1, 1)).count() > 100_000


@pytest.mark.parametrize(("name", "cell"), [("Rio", "Rio"), ("+Rio", "'+Rio")])
def test_the_history_names_a_kept_table(window, name, cell):
    sit_at(window, name)
    window.run("stack 10 9 10 9; deal; stand; scene history")
    window.wait(0.5)
    assert name in [writing.words for writing in see(window).writings]
    path = window.host.records.export_history(window.host.profiles.current, Progress()).result()
    assert [row["Table"] for row in csv.DictReader(path.read_text("utf-8-sig").splitlines())] == [cell]
