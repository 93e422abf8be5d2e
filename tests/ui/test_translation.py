"""Every word on every screen comes through gettext. The pseudo-language shows up any that does not."""

import re
from contextlib import contextmanager
from unittest.mock import patch

import pytest

from game.i18n import tr
from game.ui.draw import text
from game.ui.draw.art import furniture, titles
from support.pseudo import english_words, pseudo_language
from tools.driver import Driver
from tools.tours.scenarios import LONG_NAME, TOURS, first_launch

pytestmark = pytest.mark.own_sprites

TYPED = ["Alex", "alex", "Cy", "Di", "Ed", "W" * 20, *LONG_NAME.split(), "Friday night"]
LOGO = ["VELVET", "BLACKJACK"]
CONSOLE_WORDS = ["error", "help", "stack", "CARD", "hit", "hitt", "peek", "scene", "new casino dea"]
CARD_OR_KEY = r"[A-Z]|F\d+"
RUN_CODE = r"[TRSH]-[0-9A-Z]{4}-[0-9A-Z]{4}"

# Patterns for the English that `host` and `storage` hand to the screens.


@contextmanager
def noting_text():
    """Collect each text that is set in type, whole: before it is wrapped, or laid along an arc."""
    texts, paragraph_lines = set(), set()
    lettering, fit, wrap = text.lettering, text.fit, text.wrap

    def noting(function):
        def noted(viewport, words, *rest):
            if words not in paragraph_lines:
                texts.add(words)
            return function(viewport, words, *rest)

        return noted

    def noting_wrap(viewport, words, *rest):
        texts.add(words)
        lines = wrap(viewport, words, *rest)
        paragraph_lines.update(lines)
        return lines

    with patch.multiple(text, lettering=noting(lettering), fit=noting(fit), wrap=noting_wrap):
        yield texts


def untranslated(texts, allowed=()):
    names = map(re.escape, [*TYPED, *LOGO, *allowed])
    patterns = sorted([*names, CARD_OR_KEY, RUN_CODE], key=len, reverse=True)
    excused = re.compile(rf"(?<![A-Za-z])({'|'.join(patterns)})(?![A-Za-z])")
    return sorted(words for words in texts if english_words(excused.sub("", words)))


@pytest.mark.parametrize("tour", TOURS)
def test_every_screen_is_translated(tmp_path, tour):
    found = []
    with pseudo_language(), noting_text() as texts, Driver(tmp_path, (480, 270), speed="instant") as driver:
        driver.frame_seconds = 0.1
        if tour is not first_launch:
            driver.host.profiles.create("Alex", 6)
        seen = set()
        for screen in tour(driver):
            driver.picture()
            commands = [*CONSOLE_WORDS, *driver.loop.commands.scene_names()] if screen == "console" else []
            found += [f"{screen}: {words}" for words in untranslated(texts - seen, commands)]
            seen |= texts
    assert not found, "\n".join(found)


def test_english_is_found_in_sprites_and_placeholders(window):
    viewport = window.app.viewport
    with pseudo_language(), noting_text() as texts:
        titles.gilded(viewport, "Gilded", 40)
        furniture.banner(viewport, "FELT", tr("Translated"), 1)
        text.lettering(viewport, tr("{name} wins", name="Dealing"), text.sans(20), "#ffffff")
    assert untranslated(texts) == ["Dealing ŵíñš", "FELT", "Gilded"]
