"""Settings, applied as they change, beside a preview."""

from collections.abc import Callable, Mapping
from typing import Any

from pygame import FRect, Surface

from game.engine.cards import HIDDEN
from game.ui import text
from game.ui.art import backdrops, cards, furniture, shapes
from game.ui.canvas import Canvas
from game.ui.scenes.frames import Page
from game.ui.table.pieces import draw_chips
from game.ui.theme import INK
from game.ui.viewport import Viewport, cached
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.choosers import ON_OFF, Chooser, Slider

PANEL = FRect(70, 150, 1460, 690)
PREVIEW = FRect(1090, 214, 406, 520)
SPEEDS = {speed: speed.title() for speed in ("slow", "normal", "fast", "instant")}
COACH = {"off": "Off", "request": "On request", "mistakes": "After mistakes", "always": "Always"}

EXPLANATIONS = {
    "Master volume": "How loud everything is.",
    "Music": "The two jazz loops, at the menu and at the table.",
    "Effects": "Cards, chips and buttons.",
    "Mute": "M mutes and unmutes on any screen.",
    "Theme": "The felt, the rail, the card backs and the panels.",
    "Deck colours": "With four colours, diamonds are blue and clubs are green.",
    "Full screen": "F11 does the same on any screen.",
    "Animation speed": "A click or a key always skips ahead.",
    "Reduced motion": "No shaking, sparks or idle movement.",
    "Coach": "Shows what each play is worth. On request, press C. Advised plays do not count towards skill.",
    "Count panel": "The unseen cards by rank, with the running and the true Hi-Lo count.",
    "Log panel": "The last few steps, in a corner of the table. L always opens the whole log.",
    "Show the tips again": "The short tips for a first game.",
}


class SettingsScene(Page):
    title = "Settings"

    def build(self) -> list[Widget]:
        settings = self.host.settings
        themes = {key: theme.name for key, theme in self.app.themes.items()}
        theme = settings.theme if settings.theme in themes else next(iter(themes))
        no_tips = None if settings.tips_seen else "no tip has been put away yet"
        return [
            Slider("Master volume", _row(0, 0), settings.master_volume, self._setter("master_volume")),
            Slider("Music", _row(0, 1), settings.music_volume, self._setter("music_volume")),
            Slider("Effects", _row(0, 2), settings.effects_volume, self._setter("effects_volume")),
            self._chooser("Mute", _row(0, 3), "muted", ON_OFF),
            Chooser("Theme", _row(0, 5), themes, theme, self._setter("theme")),
            self._chooser("Deck colours", _row(0, 6), "four_colour", {False: "Two", True: "Four"}),
            Chooser(
                "Full screen", _row(0, 7), ON_OFF, self.app.display.fullscreen, self._setter("fullscreen")
            ),
            self._chooser("Coach", _row(1, 0), "coach", COACH),
            self._chooser("Count panel", _row(1, 1), "count_panel", ON_OFF),
            self._chooser("Log panel", _row(1, 2), "log_panel", ON_OFF),
            Button(
                "Show the tips again",
                _row(1, 3),
                lambda: self.app.change_settings(tips_seen=()),
                size=21,
                barred=no_tips,
            ),
            self._chooser("Animation speed", _row(1, 5), "speed", SPEEDS),
            self._chooser("Reduced motion", _row(1, 6), "reduced_motion", ON_OFF),
            self.back_button(),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.plaque(PANEL)
        for heading, column, row in (
            ("Sound", 0, 0),
            ("Picture", 0, 5),
            ("Help at the table", 1, 0),
            ("Motion", 1, 5),
        ):
            canvas.heading(heading, (_row(column, row).x + 4, _row(column, row).y - 24))
        canvas.heading("Preview", (PREVIEW.x + 4, PREVIEW.y - 24))
        _paint_preview(canvas)
        canvas.hairline(PANEL.x + 34, PANEL.right - 34, 764)
        explanation = EXPLANATIONS.get(
            self.focused.id if self.focused else "", "Changes apply at once, and are kept."
        )
        canvas.text(explanation, (PANEL.centerx, 800), text.sans(20), canvas.theme.muted, "centre")

    def _chooser(self, name: str, rect: FRect, setting: str, options: Mapping[Any, str]) -> Widget:
        return Chooser(name, rect, options, getattr(self.host.settings, setting), self._setter(setting))

    def _setter(self, setting: str) -> Callable[[object], None]:
        return lambda value: self.app.change_settings(**{setting: value})


def _row(column: int, row: int) -> FRect:
    return FRect(104 + 490 * column, 214 + 66 * row, 466, 58)


@cached
def _corner_of_table(viewport: Viewport) -> Surface:
    """The middle of a real table, at a smaller scale."""
    small = Viewport(
        (viewport.px(PREVIEW.h * 16 / 9), viewport.px(PREVIEW.h)), viewport.theme, viewport.four_colour
    )
    table = backdrops.table(small, backdrops.Rim(0, 620, 734))
    return table.subsurface(
        (table.width - viewport.px(PREVIEW.w)) // 2, 0, viewport.px(PREVIEW.w), table.height
    ).copy()


def _paint_preview(canvas: Canvas) -> None:
    viewport, (x, top) = canvas.viewport, PREVIEW.midtop
    canvas.put(_corner_of_table(viewport), PREVIEW.center)
    canvas.put(
        shapes.outline(viewport, round(PREVIEW.w) + 4, round(PREVIEW.h) + 4, canvas.theme.brass[1]),
        PREVIEW.center,
    )
    for card, offset, angle in (("Ks", -46, 2), (HIDDEN, 46, -2)):
        canvas.put(cards.resting(viewport, card, 120, angle), (x + offset, top + 82))
    for place, card in enumerate(("Ah", "2c", "4d", "4s")):
        canvas.put(cards.resting(viewport, card, 136, 3 - 2 * place), (x - 72 + 48 * place, top + 266))
    canvas.put(shapes.pill(viewport, 54, 34, True), (x, top + 174))
    canvas.text("21", (x, top + 174), text.serif(23), INK, "centre")
    canvas.put(furniture.betting_circle(viewport, 84, True), (x, top + 378))
    draw_chips(canvas, 4500, (x, top + 376), 52)
    plate = FRect(x - 90, top + 426, 200, 54)
    canvas.plaque(plate, "lit")
    canvas.put(shapes.avatar(viewport, 6, 62), plate.midleft)
    canvas.text(
        canvas.theme.name,
        (plate.x + 44, plate.centery),
        text.serif(22),
        canvas.theme.gold,
        width=plate.w - 60,
    )
