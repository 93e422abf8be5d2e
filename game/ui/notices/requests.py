"""What the window has asked of the store, and the bar that shows while an answer is slow."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, NamedTuple

from pygame import FRect

from game.engine.errors import Refused
from game.i18n import tr, tr_context
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.workers import Progress

SLOW_SECONDS = 0.25


class Request(NamedTuple):
    job: Future[Any]
    then: Callable[[Any], object]
    refused: Callable[[Refused], object]
    progress: Progress | None
    asked_at: float

    def answer(self) -> None:
        try:
            self.then(self.job.result())
        except Refused as refusal:
            self.refused(refusal)


class Requests(list[Request]):
    def answer_finished(self) -> bool:
        """Answer those that are done, and say whether there were any."""
        finished = [request for request in self if request.job.done()]
        for request in finished:
            self.remove(request)
            request.answer()
        return bool(finished)

    def draw_words(self, canvas: Canvas, place: FRect, *, can_be_given_up: bool) -> None:
        if not self._is_slow(canvas.now):
            return
        progress, y = self[0].progress, place.centery - 4
        if progress and progress.total:
            words = tr("Working: {done:,} of {total:,}", done=progress.done, total=progress.total)
        else:
            words = tr("Working…")
        canvas.plaque(place, "lit")
        canvas.text(words, (place.centerx, y), text.sans(18), align="centre")
        if can_be_given_up:
            canvas.key_cap(tr_context("key", "Esc"), (place.right - 24, y))

    def draw_track(self, canvas: Canvas, place: FRect) -> None:
        """It runs along the foot of the place, so that it shows under a toast too."""
        if not self._is_slow(canvas.now):
            return
        progress, track = self[0].progress, FRect(place.x + 24, place.bottom - 7, place.w - 48, 4)
        if progress and progress.total:
            lit = FRect(track.topleft, (track.w * min(1, progress.done / progress.total), track.h))
        else:
            lit = FRect(track.x + track.w * 0.8 * abs(canvas.now % 2 - 1), track.y, track.w * 0.2, track.h)
        canvas.fill(track, canvas.theme.panel[1])
        canvas.fill(lit, canvas.theme.gold)

    def _is_slow(self, now: float) -> bool:
        return bool(self) and now >= self[0].asked_at + SLOW_SECONDS
