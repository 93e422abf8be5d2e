"""The system's clipboard. On Windows it fails for as long as another program holds it."""

import pygame

from game.engine.errors import Refused
from game.i18n import tr


def read() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        raise Refused(tr("the clipboard could not be read; try again")) from None


def write(text: str) -> None:
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        raise Refused(tr("the clipboard is busy, so nothing was copied; try again")) from None
