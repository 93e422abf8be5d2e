"""Opening and closing the window."""

import os
from collections.abc import Sequence
from contextlib import suppress

import pygame

from game.engine.errors import Refused
from game.host import Host
from game.i18n import tr
from game.text.wording import capitalise
from game.ui.app import App
from game.ui.loop import Loop
from game.ui.platform.silence_stderr import silence_stderr

# SDL falls back to these when it finds no screen.
_BLIND_DRIVERS = ("offscreen", "dummy", "evdev")


def run_window(host: Host, *, size: tuple[int, int] | None, script: list[str]) -> int:
    """Play until the window closes, and return the exit status."""
    loop = open_window(host, size, script)
    try:
        loop.run()
    finally:
        loop.close()
    return int(loop.commands.failed)


def open_window(host: Host, size: tuple[int, int] | None, script: Sequence[str] = ()) -> Loop:
    start_video()
    return Loop(App(host, size), script)


def start_video() -> None:
    with suppress(pygame.error), silence_stderr():
        pygame.display.init()
    chosen = os.environ.get("SDL_VIDEODRIVER")
    if not pygame.display.get_init() or (pygame.display.get_driver() in _BLIND_DRIVERS and not chosen):
        raise Refused(tr("there is no display for the window; add `text` to play in the terminal"))
    if pygame.display.get_driver() == "x11":  # SDL prefers it even on a Wayland desktop.
        # X11 shows a surface directly. Going through OpenGL costs memory, and without a GPU most of a frame.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()


def show_crash(message: str) -> None:
    """Someone who started the game from an icon has no terminal to read."""
    if pygame.display.get_init() and pygame.display.get_driver() not in _BLIND_DRIVERS:
        show_error(message)


def show_error(message: str) -> None:
    with suppress(pygame.error):
        pygame.display.message_box(tr("Velvet Blackjack has stopped"), capitalise(message), "error")
