"""What every run's ending shows: the sky, the score counted up, par, the best, and the ways on."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple, Protocol

from pygame import FRect

from game.i18n import tr
from game.ui.draw import text
from game.ui.draw.art import shapes, titles
from game.ui.draw.art.shapes import Finish
from game.ui.draw.canvas import Canvas
from game.ui.draw.motion import Span, clamp, ease_in_out, ease_out
from game.ui.draw.theme import IVORY, RED
from game.ui.draw.viewport import STAGE
from game.ui.platform import clipboard
from game.ui.runs import sky
from game.ui.runs.parts import paint_title
from game.ui.runs.stage import StageScene
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, side_by_side

HORIZON = 486
BUTTONS = FRect(40, 792, 1520, 76)
PAR_PLATE, BEST_PLATE = (FRect(0, 178, 280, 112).move_to(centerx=STAGE.centerx + x) for x in (-450, 450))
SCORE_Y, SCORE_SIZE = 228, 104
COUNTING_NOTES = 12


class Way(NamedTuple):
    """A button that leads on from the ending, before it has a place."""

    id: str
    key: str
    label: str
    detail: str
    action: Callable[[], object]
    finish: Finish = "panel"


class Placing(Protocol):
    """How a run compares with the player's others."""

    @property
    def best_before(self) -> int | None: ...

    @property
    def is_best(self) -> bool: ...


class Finale:
    """It starts as it is made, and runs on the scene's clock."""

    def __init__(self, scene: StageScene, is_won: bool, counts_by: int = 1) -> None:
        self._scene, self._is_won, self._counts_by = scene, is_won, counts_by
        self._sky_turns = scene.animate(0, 2.6 if is_won else 1.8)
        self._counts = scene.animate(0.5, 1.3)
        self._verdict = scene.animate(1.8, 0.3)
        self._ribbon_arrives: Span | None = None
        self._copied = False
        scene.app.audio.play("dawn" if is_won else "closing")
        if is_won:
            for step in range(COUNTING_NOTES):
                scene.cue(scene.animate(0.5 + 0.1 * step, 0), partial(scene.app.audio.note, step))
            scene.cue_effect(self._verdict, "shower")
            for place, x in enumerate((0, -300, 300)):
                scene.sparkle((STAGE.centerx + x, SCORE_Y), 1.8 + 0.25 * place, 40, 320)

    @property
    def count(self) -> float:
        """How far the counting has got, from 0 to 1."""
        return self._counts.share(self._scene.now)

    @property
    def verdict(self) -> float:
        """How far what follows the counting has faded in."""
        return self._verdict.share(self._scene.now)

    def counted(self, score: int) -> int:
        if self.count == 1:
            return score
        return int(score * self.count**2 / self._counts_by) * self._counts_by

    def hail_best(self) -> None:
        scene = self._scene
        delay = max(0.0, self._verdict.end - scene.now)
        self._ribbon_arrives = scene.animate(delay, 0.3, holds=False)
        scene.cue_effect(self._ribbon_arrives, "big-win")
        scene.sparkle(BEST_PLATE.midtop, delay)

    def way_to_share(self, result: str) -> Way:
        detail = tr("Copied") if self._copied else tr("To share")
        return Way("copy", "c", tr("Copy result"), detail, partial(self._copy, result))

    def _copy(self, result: str) -> None:
        clipboard.write(result)
        self._copied = True
        self._scene.app.toast(tr("The result is on the clipboard"))

    def paint_sky(self, canvas: Canvas, turned_back: float = 0.0) -> None:
        turned = ease_in_out(self._sky_turns.share(self._scene.now)) * (1 - ease_in_out(turned_back))
        sky.paint(canvas, HORIZON, turned if self._is_won else 0, 1 - 0.75 * turned)

    def paint_heading(self, canvas: Canvas, title: str, how_it_ended: str) -> None:
        paint_title(canvas, title, 98, 54)
        canvas.text(how_it_ended, (STAGE.centerx, 148), text.sans(20), IVORY, "centre", 900)

    def paint_score(self, canvas: Canvas, score: int, show: Callable[[int], str]) -> None:
        # Digits are gilded one by one, so that counting does not fill the cache with numbers.
        figure, size = show(self.counted(score)), min(SCORE_SIZE, 1140 // len(show(score)))
        widths = [size * (0.28 if sign in ",." else 0.56) for sign in figure]
        x = STAGE.centerx - sum(widths) / 2
        for sign, width in zip(figure, widths, strict=True):
            canvas.put(titles.gilded(canvas.viewport, sign, size), (x + width / 2, SCORE_Y))
            x += width

    def paint_feats(self, canvas: Canvas, feats: Iterable[str]) -> None:
        at = STAGE.centerx, 304
        canvas.text(" · ".join(feats), at, text.bold(20), IVORY, "centre", 500, self.verdict)

    def paint_ribbon(self, canvas: Canvas) -> None:
        if self._ribbon_arrives is None:
            return
        arrived = self._ribbon_arrives.share(self._scene.now)
        at = BEST_PLATE.centerx, BEST_PLATE.y - 22 - 24 * (1 - ease_out(arrived))
        canvas.put(shapes.ribbon(canvas.viewport, 200, 42, RED), at, alpha=clamp(2 * arrived))
        canvas.text(tr("New best!"), at, text.serif(26), IVORY, "centre", 184, clamp(2 * arrived))


def way_buttons(ways: list[Way]) -> list[Widget]:
    """Lay the ways out in a row, with the first the widest."""
    rects = side_by_side(BUTTONS, [1.5, *[1] * (len(ways) - 1)])
    return [
        Button(way.id, rect, way.action, label=way.label, detail=way.detail, key=way.key, finish=way.finish)
        for way, rect in zip(ways, rects, strict=True)
    ]


def paint_best_plate(
    canvas: Canvas, score: int, placing: Placing, show: Callable[[int], str], remark: str, alpha: float
) -> None:
    has_beaten = placing.is_best and bool(placing.best_before)
    caption = tr("Your old best") if has_beaten else tr("Your best")
    best = score if placing.is_best and not has_beaten else placing.best_before
    figure = "—" if best is None else show(best)
    paint_plate(canvas, BEST_PLATE, (caption, figure, remark), canvas.theme.text, alpha)


def paint_plate(canvas: Canvas, rect: FRect, lines: tuple[str, str, str], colour: str, alpha: float) -> None:
    """Paint a caption, a figure and a remark in that colour."""
    (caption, figure, remark), theme, x, width = lines, canvas.theme, rect.centerx, rect.w - 28
    canvas.plaque(rect, alpha=alpha)
    canvas.text(caption.upper(), (x, rect.y + 24), text.HEADING, theme.brass[1], "centre", width, alpha)
    canvas.text(figure, (x, rect.y + 56), text.serif(34), theme.gold, "centre", width, alpha)
    canvas.text(remark, (x, rect.y + 89), text.bold(16), colour, "centre", width, alpha)
