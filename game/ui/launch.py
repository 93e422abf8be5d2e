"""Opening and closing the window."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Thread

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from game.engine.errors import Refused
from game.host import Host
from game.ui import fonts

_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_IME_SHOW_UI": "1",
    "SDL_VIDEO_X11_WMCLASS": "velvet-blackjack",
    "SDL_NO_SIGNAL_HANDLERS": "1",
}
# SDL falls back to these when it finds no screen.
_BLIND_DRIVERS = ("offscreen", "dummy", "evdev")


def run_window(host: Host, *, size: tuple[int, int] | None, script: list[str]) -> int:
    """Play until the window closes, and return the exit status."""
    for face in ("bold", "sans"):
        Thread(target=fonts.unpack, args=[face]).start()
    start_video()
    from game.ui.app import App

    app = App(host, size, script)
    try:
        app.run()
    finally:
        app.close()
    return int(app.commands.failed)


def start_video() -> None:
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    if sys.platform == "linux" and "WAYLAND_DISPLAY" not in os.environ:
        # X11 shows a surface directly. Going through OpenGL costs memory, and without a GPU most of a frame.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    with suppress(pygame.error), _probing_quietly():
        pygame.display.init()
    chosen = os.environ.get("SDL_VIDEODRIVER")
    if not pygame.display.get_init() or (pygame.display.get_driver() in _BLIND_DRIVERS and not chosen):
        raise Refused("there is no display for the window; add `text` to play in the terminal")
    pygame.font.init()


def show_crash(message: str) -> None:
    """Someone who started the game from an icon has no terminal to read."""
    if pygame.display.get_init() and pygame.display.get_driver() not in _BLIND_DRIVERS:
        with suppress(pygame.error):
            pygame.display.message_box("Velvet Blackjack has stopped", message, "error")


@contextmanager
def _probing_quietly() -> Iterator[None]:
    """The Wayland library prints an `error:` line of its own while SDL looks for a screen."""
    try:
        kept = os.dup(2)
    except OSError:
        yield
        return
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
        os.close(nowhere)
