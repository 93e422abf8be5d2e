"""A win is as big as what it means, and suspense gives nothing away."""

import pytest

from game.ui.felt.celebration import Shower
from game.ui.felt.wins import Size, best_win

WIN, LOSS = "10 10 10 9", "10 10 9 10"


def sounds_of(window, monkeypatch, command):
    heard = []
    monkeypatch.setattr(window.app.audio, "play", lambda effect, pan=0: heard.append(effect))
    window.start(command)
    window.settle()
    return heard


@pytest.mark.parametrize(
    ("chips", "bet", "play", "size"),
    [
        (200, 5, f"stack {WIN}; deal; stand", Size.PLAIN),
        (15, 5, f"stack {WIN}; deal; stand", Size.PLAIN),
        (200, 5, "stack A 9 K 9; deal", Size.GOOD),
        (200, 5, "stack 6 9 5 9 10; deal; double", Size.GOOD),
        (200, 25, f"stack {WIN}; deal; stand", Size.GOOD),
        (200, 60, f"stack {WIN}; deal; stand", Size.BIG),
        (160, 160, f"stack {WIN}; deal; stand", Size.HUGE),
        (5, 5, f"stack {WIN}; deal; stand", Size.HUGE),
        (200, 160, f"stack {LOSS}; deal; stand", Size.PLAIN),
    ],
)
def test_the_size_of_a_win(window, chips, bet, play, size):
    window.run(f"new casino min_bet=5; chips {chips}; bet {bet}; {play}")
    assert best_win(window.view)[0] is size


@pytest.mark.parametrize("cards", [WIN, LOSS])
@pytest.mark.parametrize(("bet", "rolls"), [(10, 0), (100, 1)])
def test_the_drumroll_follows_the_stake_and_not_the_result(window, monkeypatch, cards, bet, rolls):
    window.run(f"new casino; chips 200; bet {bet}; stack {cards}; deal")
    assert sounds_of(window, monkeypatch, "stand").count("drumroll") == rolls


@pytest.mark.parametrize("calm", [False, True])
def test_reduced_motion_keeps_the_figure_and_drops_the_shower_and_the_kick(window, calm):
    window.app.change_settings(reduced_motion=calm)
    window.run(f"new casino; chips 200; bet 200; stack {WIN}; deal")
    window.start("stand")
    while window.table.busy:
        window.tick()
    tabletop = window.table.table_view.tabletop
    assert any(getattr(effect, "cents", 0) == 20_000 for effect in tabletop.effects)
    assert any(isinstance(effect, Shower) for effect in tabletop.effects) != calm
    assert tabletop.kick.running(tabletop.now) != calm
