"""How a drill went, and what was missed."""

from collections.abc import Callable

from pygame import FRect

from game.i18n import tr, tr_plural
from game.modes.drills.drill import Answer, Drill
from game.text import drills as words
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.art import emblems, shapes
from game.ui.draw.canvas import Canvas
from game.ui.draw.motion import Span, ease_out
from game.ui.draw.theme import GOOD, IVORY, RED
from game.ui.felt.celebration import draw_figure
from game.ui.felt.effects import Burst
from game.ui.frames import Dialog, Figure, paint_figures
from game.ui.input.devices import Input, Key, is_press
from game.ui.input.press_guard import ALWAYS_HEARD, READING
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.rows import Rows, Scroll

# Presses that were meant for a question are still on their way when the clock runs out.
DEAF_SECONDS = 0.6


class DrillResultScene(Dialog):
    def __init__(self, app: App, drill: Drill, again: Callable[[], None], leave: Callable[[], None]) -> None:
        title = tr("Perfect!") if drill.answers and not drill.misses else words.family_name(drill.plan.kind)
        super().__init__(app, title, 960, 790)
        self.drill, self._again, self._leave = drill, again, leave
        self._scroll = Scroll()
        self._opened_at = app.time
        settings = self.host.settings
        self._counts = Span() if settings.speed == "instant" else Span(app.time, 0.7)
        celebrates = drill.is_best and not settings.reduced_motion and settings.speed != "instant"
        self._sparks = Span(app.time + 0.4, 1.1) if celebrates else Span()
        self._list = FRect(self.rect.x + 40, self.rect.y + 416, self.rect.w - 68, 264)
        self.focus_id = "again"
        app.presses.doubt(app.time, READING)
        app.audio.play("big-win" if drill.is_best else "push" if drill.misses else "cleared")

    @property
    def moving(self) -> bool:
        return super().moving or self.app.time < max(self._counts.end, self._sparks.end)

    def build(self) -> list[Widget]:
        again, done = self.footer(1.6, 1)
        misses = self.drill.misses
        return [
            *([Rows("misses", self._list, self._scroll, misses, 66, _paint_miss)] if misses else []),
            Button("again", again, self._again, label=tr("Again"), key="space", finish="accent"),
            Button("done", done, self.back, label=tr("Done"), key="escape"),
        ]

    def handle(self, given: Input) -> None:
        always_heard = isinstance(given, Key) and given.name in ALWAYS_HEARD
        if always_heard or not is_press(given) or self.app.time >= self._opened_at + DEAF_SECONDS:
            super().handle(given)

    def back(self) -> None:
        self._leave()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        drill, rect, theme = self.drill, self.rect, canvas.theme
        x, y = rect.centerx, rect.y + 166
        draw_figure(canvas, self._headline(ease_out(self._counts.share(canvas.now))), (x, y), 92)
        standing = words.standing_against_best(drill)
        if drill.is_best:
            canvas.put(shapes.ribbon(canvas.viewport, 300, 40, RED), (x, y + 78))
            canvas.text(standing, (x, y + 78), text.serif(24), IVORY, "centre", 284)
        else:
            canvas.text(standing, (x, y + 76), text.sans(19), theme.muted, "centre", 600)
        paint_figures(canvas, FRect(rect.x + 40, rect.y + 282, rect.w - 80, 86), self._figures())
        if misses := drill.misses:
            heading = tr_plural("{count} to go over", "{count} to go over", len(misses))
            canvas.heading(heading, (self._list.x + 20, self._list.y - 20))
        elif drill.answers:
            at = x, self._list.centery - 44
            canvas.put(emblems.sunburst(canvas.viewport, 210, theme.gold), at)
            canvas.icon("star", 80, theme.gold, at)
            praise = tr("The count was right") if drill.plan.is_countdown else tr("Not one miss")
            canvas.text(praise, (x, at[1] + 120), text.serif(28), theme.gold, "centre", 600)
        if self._sparks.running(canvas.now):
            Burst((x, y), self._sparks, 60, 420).draw(canvas, canvas.now)

    def _headline(self, counted: float) -> str:
        drill = self.drill
        if drill.plan.is_countdown:
            return words.seconds_name(drill.elapsed * counted)
        if drill.plan.timed:
            return f"{round(drill.points * counted):,}"
        return f"{round(drill.right * counted)}/{len(drill.answers)}"

    def _figures(self) -> list[Figure]:
        drill, asked = self.drill, len(self.drill.answers)
        if drill.plan.is_countdown:
            a_card = tr("{seconds:.2f} s", seconds=drill.elapsed / len(drill.plan.rules.deck))
            verdict = tr("Right") if drill.right else tr("Missed")
            return [Figure(tr("Time a card"), a_card), Figure(tr("The count"), verdict)]
        seconds = sum(answer.seconds for answer in drill.answers) / max(1, asked)
        right = Figure(tr("Right answers"), tr("{right} of {asked}", right=drill.right, asked=asked))
        return [
            right if drill.plan.timed else Figure(tr("Points"), f"{drill.points:,}"),
            Figure(tr("Longest combo"), f"×{drill.longest_combo}"),
            Figure(tr("Time an answer"), words.seconds_name(seconds)),
        ]


def _paint_miss(canvas: Canvas, area: FRect, miss: Answer) -> None:
    y = area.centery
    right = canvas.text(words.correction(miss), (area.right, y - 12), text.bold(19), GOOD, "right", 260)
    canvas.text(words.subject(miss.question), (area.x, y - 12), text.serif(22), width=right.x - area.x - 20)
    canvas.text(words.explanation(miss), (area.x, y + 14), text.sans(15), canvas.theme.muted, width=area.w)
