"""The console in the window."""

import pygame
import pytest
from pygame.event import Event

from game.ui.console.scene import LineKind
from support.seeing import see


def enter(window, line):
    window.type(line)
    window.press("enter")


@pytest.mark.parametrize(
    ("key", "scancode", "letter"),
    [(pygame.K_BACKQUOTE, 53, "`"), (0, 53, "^"), (0xB2, 53, "²"), (0x451, 53, "ё"), (pygame.K_F1, 58, "")],
    ids=["English", "German", "French", "Russian", "F1"],
)
def test_the_console_key_opens_it_and_types_nothing(window, key, scancode, letter):
    window.run("new")
    pygame.event.post(Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=0))
    window.type(letter)
    assert (window.scene, window.loop.console.line.value) == ("ConsoleScene", "")


@pytest.mark.parametrize(
    ("key", "scancode"), [(0x440, pygame.KSCAN_H), (pygame.K_h, pygame.KSCAN_J)], ids=["Russian", "Dvorak"]
)
def test_letter_keys_on_other_layouts(window, key, scancode):
    window.run("new; stack 2 10 2 7 2; deal")
    pygame.event.post(Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=0))
    window.settle()
    assert len(window.view.seats[0].hands[0].cards) == 3


def test_commands_play_the_table_beneath_and_errors_are_red(window):
    window.press("f1")
    for line in ("new", "stack 10 10 9 7", "deal", "stand", "hitt"):
        enter(window, line)
    assert window.view.seats[0].chips == 20500
    [error] = [writing for writing in see(window).writings if writing.words.startswith("error:")]
    assert "hit" in error.words
    assert pygame.Color(error.colour).r > pygame.Color(error.colour).g + 80
    assert not window.loop.commands.failed


def test_typing_is_not_playing(window):
    window.run("new; stack 2 10 2 7; deal")
    window.press("f1", "h", "s", "m", "escape")
    assert (window.scene, window.view.turn, window.host.settings.muted) == ("TableScene", 0, False)


def test_completion_and_history(window):
    line = window.loop.console.line
    window.press("f1")
    window.type("ne")
    window.press("tab")
    assert see(window).says("new  next")
    window.type("w cas")
    window.press("tab", "enter")
    assert window.host.session.setup.table == "casino"
    window.type("half typed")
    window.press("up")
    assert line.value == "new casino"
    window.press("down")
    assert line.value == "half typed"


def test_pasted_lines_run(window, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "new pot\r\nbet 25\r\nde")
    window.press("f1")
    window.post_key("v", pygame.KMOD_CTRL)
    window.settle()
    assert (window.view.seats[0].bet, window.loop.console.line.value) == (2500, "de")


def test_scrollback(window):
    window.press("f1")
    enter(window, "help")
    assert not see(window).says("> help")
    window.press(*["pageup"] * 10)  # More than the help has pages.
    assert see(window).says("> help")


def test_every_scene_opens_by_name_under_the_console(window):
    window.run("new; deal")
    window.press("f1")
    opened = {}
    for name in window.loop.commands.scene_names():
        enter(window, f"scene {name}")
        opened[name] = type(window.app.stack.top)
        assert window.loop.console.scrollback[-1][1] is not LineKind.ERROR
    tabs = {"chart": "help", "controls": "help", "mistakes": "statistics", "history": "statistics"}
    tabs |= {"progress": "statistics", "bankroll": "plan"}
    for tab, page in tabs.items():
        assert opened.pop(tab) is opened[page]
    assert len(set(opened.values())) == len(opened)


def test_screenshot_and_fps(window, tmp_path):
    window.run(f'fps; screenshot "{tmp_path / "a shot.png"}"')
    assert pygame.image.load(tmp_path / "a shot.png").size == (640, 360)
    assert see(window).says("frame")


def test_a_typed_name_keeps_its_hash(window):
    window.run("new")
    window.press("f1")
    enter(window, "save game #2")
    assert window.loop.console.scrollback[-1][0] == "Saved as game #2"
