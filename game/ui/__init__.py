"""The window. Nothing outside this package imports pygame."""

import os
import sys

# pygame and SDL read these as they load, so they are set before any module here imports them.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
os.environ.setdefault("SDL_IME_SHOW_UI", "1")
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "velvet-blackjack")
os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")
if sys.platform == "linux" and "WAYLAND_DISPLAY" not in os.environ:
    # X11 shows a surface directly. Going through OpenGL costs memory, and without a GPU most of a frame.
    os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
