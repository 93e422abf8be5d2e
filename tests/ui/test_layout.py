"""Every screen is readable and reachable, in the crowded cases too."""

from itertools import combinations
from unittest.mock import patch

import pygame
import pytest
from pygame import FRect

from game.text import languages
from game.ui.draw.theme import BAD, GOOD, INK, load_themes
from game.ui.felt.layout import INDEX_HEIGHT, INDEX_WIDTH
from game.ui.notices.notice_place import notice_place
from game.ui.widgets import focus
from support.seeing import see
from tools.driver import Driver
from tools.tours.night_table import night_table
from tools.tours.scenarios import TOURS, extremes, first_launch, tables

THEMES = load_themes()[0]
USUAL_SIZE = (960, 540)
CASES = [(tour, USUAL_SIZE) for tour in TOURS]
CASES += [(tour, size) for tour in (tables, extremes, night_table) for size in ((800, 600), (1280, 540))]


def faults(driver):
    sight, bounds = see(driver), driver.app.viewport.bounds
    # The console covers whatever is behind it.
    writings = [] if driver.loop.console.is_open else sight.writings
    for writing in writings:
        if writing.cut_short or writing.size < 15 or not bounds.contains(writing.rect):
            yield f"{writing.words!r} is clipped or too small"
        holders = [panel for panel in sight.panels if panel.collidepoint(writing.rect.center)]
        if holders and not holders[-1].contains(writing.rect):
            yield f"{writing.words!r} spills out of its panel"
    for first, second in combinations(writings, 2):
        if first.rect.inflate(-1, -2).colliderect(second.rect.inflate(-1, -2)):
            yield f"{first.words!r} overlaps {second.words!r}"

    for place, drawn in enumerate(sight.cards):
        rect = drawn.rect
        index = FRect(rect.topleft, (rect.w * INDEX_WIDTH, rect.h * INDEX_HEIGHT)).inflate(-1, -1)
        covers = [other.rect for other in sight.cards[place + 1 :]] + [writing.rect for writing in writings]
        if not drawn.sideways and index.collidelist(covers) >= 0:
            yield f"the index of {drawn.card} is hidden"
        if not driver.loop.console.is_open and (
            rect.collidelist(sight.panels) >= 0 or not bounds.contains(rect)
        ):
            yield f"{drawn.card} is under a panel or off the screen"

    top = driver.loop.top
    has_top_bar = driver.loop.console.is_open or top.has_top_bar
    place = notice_place(bounds, has_top_bar=has_top_bar)
    under = [writing for writing in writings if writing.rect.colliderect(place)]
    # A top bar lends its title and subtitle, whole, and nothing else.
    for writing in under[2:] if has_top_bar and all(place.contains(w.rect) for w in under) else under:
        yield f"a toast would cover {writing.words!r}"
    if place.collidelist([*(widget.rect for widget in top.widgets), *sight.panels, *sight.cards]) >= 0:
        yield "a toast would cover a control, a panel or a card"

    usable = [widget for widget in driver.loop.top.widgets if not widget.barred]
    reached = [driver.loop.top.focused or usable[0]] if usable else []
    for widget in reached:
        arrows = ("up", "down") if widget.uses_sideways else focus.ARROWS
        reached += {focus.neighbour(usable, widget, arrow) for arrow in arrows}.difference(reached)
    yield from (f"the arrows cannot reach {widget.id}" for widget in usable if widget not in reached)


def stops(driver, tour):
    """Walk a tour. The frames between its stops are painted in one size and language, which is enough."""
    walk = tour(driver)
    is_usual = (driver.app.viewport.size, languages.spoken()) == (USUAL_SIZE, languages.ENGLISH)
    draw = driver.loop.draw if is_usual else driver.app.stack.forget_pictures
    while True:
        with patch.object(driver.loop, "draw", draw):
            name = next(walk, None)
        if name is None:
            return
        yield name


def faults_on_tour(folder, tour, size, **settings):
    with Driver(folder, size, speed="instant", **settings) as driver:
        driver.frame_seconds = 0.1
        if tour is not first_launch:
            driver.host.profiles.create("Alex", 6)
        found = []
        for name in stops(driver, tour):
            driver.app.toasts.clear()
            found += [f"{name}: {fault}" for fault in faults(driver)]
    return found


@pytest.mark.parametrize(("tour", "size"), CASES, ids=lambda value: getattr(value, "__name__", str(value)))
def test_nothing_is_clipped_covered_or_out_of_reach(tmp_path, tour, size):
    assert faults_on_tour(tmp_path, tour, size) == []


@pytest.mark.usefixtures("chinese_font")
@pytest.mark.parametrize("tour", TOURS)
def test_nor_is_anything_in_chinese(tmp_path, tour):
    # Tiny type is measured at three times its size, so a small window is as exact and much quicker.
    assert faults_on_tour(tmp_path, tour, (480, 270), language="zh") == []


def luminance(colour):
    channels = [value / 255 for value in pygame.Color(colour)[:3]]
    red, green, blue = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_text_has_contrast(theme):
    pairs = [
        (ink, theme.panel[0]) for ink in (theme.text, theme.muted, theme.gold, theme.brass[1], GOOD, BAD)
    ]
    pairs += [(theme.text, theme.accent[0]), (INK, theme.brass[1]), (theme.text, theme.felt[0])]
    for pair in pairs:
        darker, lighter = sorted(map(luminance, pair))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, pair


@pytest.mark.parametrize("part", ["felt", "rail", "card_back", "panel"])
def test_the_themes_differ(part):
    assert len({getattr(theme, part) for theme in THEMES.values()}) == len(THEMES) >= 4


@pytest.mark.parametrize(
    ("first", "up", "second"), [("10", "7", "10"), ("5", "A", "5"), ("8", "10", "8"), ("A", "9", "9")]
)
def test_the_coachs_longest_reasons_leave_five_seats_clear(tmp_path, first, up, second):
    with Driver(tmp_path, (960, 540), speed="instant", coach="always") as driver:
        driver.run("new casino seats=Al,Bo,Cy,Di,Ed insurance=no")
        driver.run(f"stack {first} 2 3 4 5 {up} {second} 9 9 9 9 7; deal")
        sight = see(driver)
    [title] = [writing for writing in sight.writings if writing.words == "Return per $1 bet"]
    [panel] = [panel for panel in sight.panels if panel.contains(title.rect)]
    assert len(panel.inflate(-6, 0).collidelistall(sight.panels)) == 1
