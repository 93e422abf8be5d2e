"""Chinese in the window: the setting, the system's fonts, and what happens with none."""

import os
import sys
from pathlib import Path

import pygame
import pytest

from game.text import languages
from game.ui.draw import fonts, text
from game.ui.platform import system_fonts
from support.pseudo import english_words
from support.seeing import see
from tools.driver import Driver

pytestmark = pytest.mark.own_sprites

NOTO = Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc")
# Made for this test: 中 as one upright stroke, 20 units wide at Thin, the default, and 80 at Regular.
VARIABLE = Path(__file__).parents[1] / "data" / "variable.ttf"


@pytest.fixture
def no_system_fonts(monkeypatch):
    monkeypatch.setattr(fonts, "_system_faces", lambda language: [])
    monkeypatch.setattr(fonts, "face_for", fonts.face_for.__wrapped__)


@pytest.mark.usefixtures("chinese_font")
def test_the_setting_changes_a_game_in_play_at_once(window):
    window.run("new casino seats=王 seed=1; stack 10 6 6 10; deal; scene pause")
    window.click("settings", "language")
    window.press("right", "left")
    assert window.host.settings.language == "zh" and see(window).says("简体中文")
    window.press("escape")
    assert window.loop.top.title == "已暂停"
    window.press("escape")
    sight = see(window)
    assert sight.says("要牌") and sight.says("王拿到")
    assert {word for word in english_words(" ".join(sight.words)) if len(word) > 1} <= {"Esc"}
    window.app.change_settings(language="")
    assert see(window).says("王 gets")


@pytest.mark.usefixtures("no_system_fonts")
def test_with_no_font_the_game_says_so_and_stays_in_english(tmp_path):
    with Driver(tmp_path, (640, 360), language="zh", speed="instant") as driver:
        assert see(driver).says("No font on this computer can show Chinese")
        driver.run("scene settings")
        driver.app.change_settings(language="zh")
        driver.wait(1)
        sight = see(driver)
        assert sight.says("No font") and sight.says("Master volume") and "Chinese" in sight.words
        assert languages.spoken() == "en"


@pytest.mark.parametrize(
    ("found", "regular"),
    [
        ("msyhl.ttc", "msyh.ttc"),
        ("YuGothL.ttc", "YuGothR.ttc"),
        ("NotoSansCJK-Thin.ttc", "NotoSansCJK-Regular.ttc"),
        ("STHeiti Medium.ttc", "STHeiti Medium.ttc"),
    ],
)
def test_a_system_font_is_used_at_regular_weight(tmp_path, monkeypatch, found, regular):
    (tmp_path / regular).touch()
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(pygame.font, "match_font", {"Wanted": str(tmp_path / found)}.get)
    assert [face.file.name for face in system_fonts.find(["Wanted"])] == [regular]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no fontconfig")
def test_a_slow_listing_of_the_fonts_is_waited_for(tmp_path, monkeypatch):
    listing = tmp_path / "fc-list"
    rows = r"Wanted\tRegular\t/字体/plain.otf\nWanted\tBold\t/字体/bold.otf\n"
    listing.write_text(f"#!/bin/sh\nsleep 1.2\nprintf '{rows}'\n", encoding="utf-8")
    listing.chmod(0o700)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setattr(system_fonts, "_fontconfig_files", system_fonts._fontconfig_files.__wrapped__)
    assert system_fonts.find(["Wanted"]) == [(Path("/字体/plain.otf"), "Wanted")]


def test_a_variable_font_is_drawn_at_regular_weight_and_not_at_its_default(window):
    def ink(font):
        return pygame.mask.from_surface(font.render("中", True, "white")).count()

    thin, regular = pygame.Font(VARIABLE, 60), fonts.font(system_fonts.SystemFace(VARIABLE, "Sample"), 60)
    assert ink(regular) > 2 * ink(thin) > 0
    assert (regular.size("中中")[0], regular.get_ascent()) == (thin.size("中中")[0], thin.get_ascent())


@pytest.mark.skipif(not NOTO.exists(), reason="Noto Sans CJK is not installed")
def test_the_chinese_face_of_a_collection_is_used(window):
    assert pygame.Font(NOTO).name == "Noto Sans CJK JP"
    assert fonts.font(system_fonts.SystemFace(NOTO, "Noto Sans CJK SC"), 20).name == "Noto Sans CJK SC"


@pytest.mark.usefixtures("chinese_font")
def test_a_chinese_character_takes_two_cells_of_the_console(window):
    widths = {text.measure(window.app.viewport, line, text.mono(40)) for line in ("要牌 hit", "xxxx hit")}
    assert max(widths) - min(widths) < 5
