"""The window. Nothing outside this package imports pygame."""

import os

# pygame and SDL read these as they load, so they are set before any module here imports them.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
os.environ.setdefault("SDL_IME_SHOW_UI", "1")
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "velvet-blackjack")
os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")
# SDL takes every program for a film or an action game, which must have the screen to itself.
os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
os.environ.setdefault("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0")
