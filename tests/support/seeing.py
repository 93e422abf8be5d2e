"""Reading the window as a player would: the text and the cards that one frame draws."""

from dataclasses import dataclass, field
from unittest.mock import patch

import pygame
from pygame import FRect

from game.ui.draw import text
from game.ui.draw.art.cards import ASPECT
from game.ui.draw.canvas import Canvas
from game.ui.felt.pieces import CardPiece


@dataclass
class Writing:
    words: str
    rect: FRect
    size: float
    colour: str
    cut_short: bool


@dataclass
class DrawnCard:
    card: str
    rect: FRect
    sideways: bool


@dataclass
class Sight:
    writings: list[Writing] = field(default_factory=list)
    cards: list[DrawnCard] = field(default_factory=list)
    panels: list[FRect] = field(default_factory=list)

    @property
    def words(self):
        return [writing.words for writing in self.writings]

    def says(self, phrase):
        return phrase in " ".join(self.words)


def see(driver):
    sight = Sight()
    write, draw_card, draw_plaque = Canvas.text, CardPiece.draw, Canvas.plaque

    def noting_text(canvas, words, at, style, colour=None, align="left", width=None, alpha=1.0):
        rect = write(canvas, words, at, style, colour, align, width, alpha)
        shown, fitted = (words, style) if width is None else text.fit(canvas.viewport, words, style, width)
        if words.strip():
            sight.writings.append(
                Writing(words, rect, fitted.size, colour or canvas.theme.text, shown != words)
            )
        return rect

    def noting_card(piece, canvas, now, *rest, **named):
        pose = piece.pose(now)
        size = (pose.height * ASPECT, pose.height)
        rect = FRect((0, 0), size[::-1] if pose.angle == 90 else size)
        rect.center = pose.x, pose.y
        sight.cards.append(DrawnCard(piece.card, rect, pose.angle == 90))
        draw_card(piece, canvas, now, *rest, **named)

    def noting_plaque(canvas, rect, finish="panel", alpha=1.0):
        if finish != "lane":
            sight.panels.append(rect)
        draw_plaque(canvas, rect, finish, alpha)

    driver.loop.draw()  # A dialog paints the scene behind it only once.
    stale = pygame.image.tobytes(driver.app.display.surface, "RGB")
    driver.app.stack.repaint()
    with (
        patch.object(Canvas, "text", noting_text),
        patch.object(CardPiece, "draw", noting_card),
        patch.object(Canvas, "plaque", noting_plaque),
    ):
        driver.loop.draw()
    assert stale == pygame.image.tobytes(driver.app.display.surface, "RGB"), "the screen was out of date"
    return sight
