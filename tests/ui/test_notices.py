"""Toasts, the progress bar, and the reasons that barred controls give."""

from concurrent.futures import Future

import pytest

from game.ui.notices.notice_place import notice_place
from support.seeing import see


def words_in_the_place(window):
    place = notice_place(window.app.viewport.bounds, has_top_bar=window.loop.top.has_top_bar)
    return [writing.words for writing in see(window).writings if place.contains(writing.rect)]


@pytest.mark.parametrize("screen", ["night", "scene practice"])
def test_a_long_toast_is_shown_whole_within_its_place(window, screen):
    window.run(screen)
    words = [f"word{number}" for number in range(60)]
    window.app.toast(" ".join(words))
    shown = set()
    for _ in range(20):
        window.app.time += 1
        window.tick()
        shown.update(" ".join(words_in_the_place(window)).lower().split())
    assert shown >= set(words)


@pytest.mark.parametrize("screen", ["night", "scene practice"])
def test_slow_work_is_told_in_the_same_place(window, screen):
    window.run(screen)
    window.app.when_done(Future(), print)
    window.wait(0.5)
    assert "Working…" in words_in_the_place(window)


@pytest.mark.parametrize(
    ("table", "caption", "reason"),
    [
        ("new classic", "Too few chips", "you have only $200"),
        ("new classic; chips 900; bet 100", "Over the limit", "the maximum bet is $500"),
        ("new pot seats=Ann,Bo; chips 900 Ann", "A seat is short", "the poorest seat can bet at most $200"),
    ],
)
def test_a_barred_chip_names_its_true_cause(window, table, caption, reason):
    window.run(table)
    assert window.widget("chip-500").barred == reason
    assert see(window).says(caption)


def test_a_drills_barred_play_names_its_cause(window):
    window.run("drill strategy soft seed=1 double_on=10-11")
    assert window.widget("split").barred == "needs a pair"
    assert window.widget("double").barred == "hard 10 to 11 only"
