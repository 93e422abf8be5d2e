"""Keys, clicks, text, gamepad buttons and resizes, through every scene of the window."""

from collections.abc import Callable, Generator
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random

import pygame
from pygame.event import Event

from game.engine.enums import DEALER
from game.engine.errors import Refused
from game.modes.hustle.hustle import Hustle
from game.modes.night.hands import live_marks
from game.modes.night.night import Night
from game.ui.felt.layout import Slot
from game.ui.hustle.table.scene import HustleTableScene
from game.ui.night.sleeve.swaps import SwapTag
from game.ui.night.table.scene import NightTableScene
from game.ui.runs.stage import StageScene
from game.ui.table.play import PlayScene
from tools.driver import Driver
from tools.fuzz import commands, hustle

_KEYS = [
    *("enter", "space", "h", "s", "down", "right") * 4,
    *("escape", "tab", "up", "left", "backspace", "delete", "home", "end", "pageup", "pagedown", "f11"),
    *"dprynclmbxaewtvko0159+-.",
]
_TEXTS = [
    "Ann",
    " ",
    "李小龙",
    "ليلى",
    "e\u0301",
    "\x00",
    "\u200b",
    "\u202e",
    "\ud800",
    "🂡",
    "W" * 500,
    "=1+1",
    "\n",
]
_SIZES = [(640, 360), (960, 540), (800, 600), (1280, 540), (641, 900), (1000, 361)]


def trials(folder: Path, random: Random) -> Generator[str, None, None]:
    speed = random.choice(("normal", "fast", "instant"))
    with Driver(folder, _SIZES[0], background=random.random() < 0.5, speed=speed, coach="always") as driver:
        if random.random() < 0.25:
            _run_at_once(driver, hustle.new_hustle(random))
        elif random.random() < 0.5:
            _run_at_once(driver, commands.new_night(random))
        elif random.random() < 0.4:
            commands.plan_for_several_hands(driver.host)
            _run_at_once(driver, commands.new_rehearsal(random))
        while True:
            description, act = _next_input(driver, random)
            yield f"{driver.scene}: {description}"
            act()
            driver.frame_seconds = random.choice((0, 1 / 60, 0.1, 0.1))
            driver.tick()
            if driver.frame_seconds == 0.1 and random.random() < 0.15:
                pygame.event.post(Event(pygame.WINDOWFOCUSLOST))  # Lets go of any held key.
                driver.settle()
            _check(driver)


def _next_input(driver: Driver, random: Random) -> tuple[str, Callable[[], object]]:
    roll, loop = random.random(), driver.loop
    if isinstance(loop.top, NightTableScene) and roll < 0.04:
        return "swap a card", partial(_swap, driver, random)
    if roll < 0.42:
        key, modifiers = (
            random.choice(_KEYS),
            random.choice((0,) * 12 + (pygame.KMOD_CTRL, pygame.KMOD_SHIFT)),
        )
        return f"key {key} {modifiers}", partial(driver.post_key, key, modifiers)
    if roll < 0.7 and loop.top.widgets:
        rect = random.choice(loop.top.widgets).rect
        at = random.uniform(rect.left, rect.right), random.uniform(rect.top, rect.bottom)
        return f"click {at}", partial(driver.post_click, at)
    if roll < 0.9:
        event = _stray_event(random)
        return ascii(event), partial(pygame.event.post, event)
    if roll < 0.905:
        size = random.choice(_SIZES)
        return f"resize {size}", partial(driver.resize, size)
    if roll < 0.91 or loop.console.is_open:
        return "console key", partial(driver.post_key, "f1")
    if driver.host.playing(Night) and roll < 0.93:
        return "hurry the night on", partial(_hurry, driver, random)
    if driver.host.playing(Hustle) and roll < 0.93:
        return "hurry the hustle on", partial(_hurry_hustle, driver, random)
    if driver.host.playing(Hustle) and roll < 0.96:
        line = hustle.any_move(random)
        return f"at once {line}", partial(_run_at_once, driver, line)
    scene = f"scene {random.choice(loop.commands.scene_names())}"
    line = random.choice(
        (
            scene,
            scene,
            "scene table",
            commands.side_move(random),
            commands.drill_move(driver.host, random),
            commands.next_move(driver.host, random),
        )
    )
    if random.random() < 0.5:
        return f"queued {line}", partial(loop.commands.submit, line)
    return f"at once {line}", partial(_run_at_once, driver, line)


def _stray_event(random: Random) -> Event:
    at = random.randint(-50, 1300), random.randint(-50, 950)
    return random.choice(
        [
            Event(
                random.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)),
                pos=at,
                button=random.randint(1, 3),
            ),
            Event(pygame.MOUSEMOTION, pos=at),
            Event(pygame.MOUSEWHEEL, y=random.randint(-9, 9)),
            Event(pygame.TEXTINPUT, text=random.choice(_TEXTS)),
            Event(pygame.TEXTEDITING, text=random.choice(("", "", "ni hao"))),
            Event(
                random.choice((pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)),
                button=random.randrange(16),
            ),
            Event(
                pygame.CONTROLLERAXISMOTION,
                axis=random.randrange(4),
                value=random.choice((0, 0, 32767, -32768)),
            ),
            Event(pygame.CONTROLLERDEVICEADDED, device_index=3),
            Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=3),
        ]
    )


def _run_at_once(driver: Driver, line: str) -> None:
    """Sooner than the queue would, so that commands also land in the middle of an animation."""
    with suppress(Refused):
        driver.start(line)


def _hurry(driver: Driver, random: Random) -> None:
    for line in commands.hurried_moves(driver.host, random):
        _run_at_once(driver, line)


def _hurry_hustle(driver: Driver, random: Random) -> None:
    for line in hustle.hurried_moves(driver.host, random):
        _run_at_once(driver, line)
        driver.host.require_session().play_on()  # The window moves the guests only as its frames pass.


def _swap(driver: Driver, random: Random) -> None:
    """Wait for a decision and aim at a card, as blind presses seldom do. The next input finds it moving."""
    _run_at_once(driver, "deal")
    driver.frame_seconds = 0.1
    driver.app.hurry_table()
    pygame.event.post(Event(pygame.WINDOWFOCUSLOST))
    driver.settle()
    if tags := [widget for widget in driver.loop.top.widgets if isinstance(widget, SwapTag)]:
        tag = random.choice(tags)
        if tag.key and random.random() < 0.5:
            driver.post_key(tag.key)
        else:
            driver.post_click(tag.rect.center)


def _check(driver: Driver) -> None:
    app, loop = driver.app, driver.loop
    top, night = app.stack.top, driver.host.playing(Night)
    if isinstance(top, StageScene) and loop.at_rest:
        assert not top.is_left, "the screen at rest is not the run's stage"
    if isinstance(top, PlayScene) and loop.at_rest:
        view, tabletop = driver.view, driver.table.table_view.tabletop
        assert tabletop.view == view, "the table at rest is not the engine's view"
        held: dict[Slot, str] = {(DEALER, 0, place): card for place, card in enumerate(view.dealer.cards)}
        for index, seat in enumerate(view.seats):
            for number, hand in enumerate(seat.hands):
                held |= {(index, number, place): card for place, card in enumerate(hand.cards)}
        assert {slot: piece.card for slot, piece in tabletop.cards.items()} == held, (
            "the wrong cards are on show"
        )
    if isinstance(top, NightTableScene) and night and loop.at_rest:
        shown = top.sleeve.piece.card, top.sleeve.swaps, top.table_view.tabletop.marks
        assert shown == (night.sleeve, night.swaps, live_marks(night)), (
            "the wrong sleeve or marks are on show"
        )
    if isinstance(top, HustleTableScene) and loop.at_rest and top.board.outcome is None:
        assert top.board.hustle == driver.host.playing(Hustle), "the table at rest is not the hustle's"
        assert top.board.sleeve.piece.card == top.board.hustle.sleeve, "the wrong sleeve is on show"
    # Between a night's rooms the focus waits until the presses stop, and the monkey's never do.
    may_lack_focus = loop.top is loop.console or isinstance(loop.top, StageScene)
    assert may_lack_focus or loop.top.focused or not loop.at_rest, "nothing has the focus"
