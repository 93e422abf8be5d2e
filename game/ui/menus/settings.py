"""Settings, applied as they change, beside a preview."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from pygame import FRect, Surface

from game.engine.cards import HIDDEN
from game.i18n import tr, tr_context, translatable
from game.storage.settings import Coaching, Speed
from game.strategy.advice import Standard
from game.text import languages
from game.text.achievements import card_back_name
from game.text.study import standard_name
from game.ui.draw import text
from game.ui.draw.art import backdrops, furniture, shapes
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import INK, Theme
from game.ui.draw.viewport import Viewport, cached
from game.ui.felt.pieces import draw_chips
from game.ui.frames import Page
from game.ui.records.card_backs import CardBackScene
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.choosers import Chooser, Slider, on_off

PANEL = FRect(70, 150, 1460, 690)
PREVIEW = FRect(1090, 208, 406, 544)
LANGUAGE = FRect(1110, 50, 420, 54)
SPEEDS: dict[Speed, str] = {
    "slow": translatable("Slow"),
    "normal": translatable("Normal"),
    "fast": translatable("Fast"),
    "instant": translatable("Instant"),
}
COACHING: dict[Coaching, str] = {
    "off": translatable("Off"),
    "request": translatable("On request"),
    "mistakes": translatable("After mistakes"),
    "always": translatable("Always"),
}
# By the id of each control, which is the name of its setting.
EXPLANATIONS = {
    "language": translatable("Every language but English is model-translated."),
    "master_volume": translatable("How loud everything is."),
    "music_volume": translatable("The two jazz loops, at the menu and at the table."),
    "effects_volume": translatable("Cards, chips and buttons."),
    "muted": translatable("M mutes and unmutes on any screen."),
    "theme": translatable("The felt, the rail, the house’s card back and the panels."),
    "four_colour": translatable("With four colours, diamonds are blue and clubs are green."),
    "card_back": translatable("Achievements unlock more of them."),
    "fullscreen": translatable("F11 does the same on any screen."),
    "speed": translatable("A click or a key always skips ahead."),
    "deal_by_hand": translatable("As the dealer, stop only for a real choice, or turn every card yourself."),
    "reduced_motion": translatable("No shaking, sparks or idle movement."),
    "coach": translatable(
        "Shows what each play is worth. On request, press C. Advised plays do not count towards skill."
    ),
    "grade_by": translatable(
        "What the coach advises and counts as a mistake. The best play for the very cards left is never one."
    ),
    "count_panel": translatable("The unseen cards by rank, with the count by your system."),
    "log_panel": translatable("The last few steps, in a corner of the table. L always opens the whole log."),
    "tips_seen": translatable("The short tips for a first game."),
}

_T = TypeVar("_T")


class SettingsScene(Page):
    title = translatable("Settings")

    def build(self) -> list[Widget]:
        settings = self.host.settings
        themes = {key: _theme_name(theme) for key, theme in self.app.themes.items()}
        theme = settings.theme if settings.theme in themes else next(iter(themes))
        coaching = {mode: tr(name) for mode, name in COACHING.items()}
        standards = {standard: standard_name(standard) for standard in Standard}
        speeds = {speed: tr(name) for speed, name in SPEEDS.items()}
        fullscreen, reduced = self.app.display.fullscreen, settings.reduced_motion
        colours = {False: tr("Two"), True: tr("Four")}
        dealing = {False: tr("Choices only"), True: tr("Every card")}
        back, choose_back = card_back_name(self.app.viewport.card_back), partial(self.open, CardBackScene)
        show_tips = partial(self.app.change_settings, tips_seen=())
        tips = Button("tips_seen", _place(1, 4), show_tips, label=tr("Show the tips again"), size=21)
        tips.barred = None if settings.tips_seen else tr("no tip has been put away yet")
        return [
            self._slider("master_volume", _place(0, 0), tr("Master volume")),
            self._slider("music_volume", _place(0, 1), tr("Music")),
            self._slider("effects_volume", _place(0, 2), tr("Effects")),
            self._chooser("muted", _place(0, 3), tr("Mute"), on_off(), settings.muted),
            self._chooser("theme", _place(0, 5), tr("Theme"), themes, theme),
            self._chooser("four_colour", _place(0, 6), tr("Deck colours"), colours, settings.four_colour),
            Button("card_back", _place(0, 7), choose_back, label=tr("Card back"), aside=back, size=21),
            self._chooser("fullscreen", _place(0, 8), tr("Full screen"), on_off(), fullscreen),
            self._chooser("coach", _place(1, 0), tr("Coach"), coaching, settings.coach),
            self._chooser("grade_by", _place(1, 1), tr("Grade me by"), standards, settings.grade_by),
            self._chooser("count_panel", _place(1, 2), tr("Count panel"), on_off(), settings.count_panel),
            self._chooser("log_panel", _place(1, 3), tr("Log panel"), on_off(), settings.log_panel),
            tips,
            self._chooser("speed", _place(1, 7), tr("Animation speed"), speeds, settings.speed),
            self._chooser(
                "deal_by_hand", _place(1, 8), tr_context("setting", "Dealing"), dealing, settings.deal_by_hand
            ),
            self._chooser("reduced_motion", _place(1, 9), tr("Reduced motion"), on_off(), reduced),
            self._chooser("language", LANGUAGE, tr("Language"), _language_names(), settings.language),
            self.back_button(),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.plaque(PANEL)
        left = ((tr("Sound"), _place(0, 0)), (tr("Picture"), _place(0, 5)))
        middle = ((tr("Help at the table"), _place(1, 0)), (tr("Pace"), _place(1, 7)))
        for heading, rect in (*left, *middle, (tr("Preview"), PREVIEW)):
            canvas.heading(heading, (rect.x + 4, rect.y - 24))
        _paint_preview(canvas)
        canvas.hairline(PANEL.x + 34, PANEL.right - 34, 764)
        explanation = EXPLANATIONS.get(self.focused.id) if self.focused else None
        words = tr(explanation) if explanation else tr("Changes apply at once, and are kept.")
        canvas.text(words, (PANEL.centerx, 800), text.sans(20), canvas.theme.muted, "centre")

    def _slider(self, setting: str, rect: FRect, label: str) -> Widget:
        return Slider(setting, rect, getattr(self.host.settings, setting), self._setter(setting), label=label)

    def _chooser(self, setting: str, rect: FRect, label: str, options: Mapping[_T, str], value: _T) -> Widget:
        return Chooser(setting, rect, options, value, self._setter(setting), label=label)

    def _setter(self, setting: str) -> Callable[[object], None]:
        return lambda value: self.app.change_settings(**{setting: value})


def _place(column: int, row: int) -> FRect:
    return FRect(104 + 490 * column, 208 + 55 * row, 466, 50)


def _language_names() -> dict[str, str]:
    """A language that is chosen and not spoken has no font, so it goes by its English name."""
    names = {code: languages.english_name(code) for code in languages.codes()}
    return {"": tr("As the system"), **names, languages.spoken(): languages.own_name(languages.spoken())}


def _theme_name(theme: Theme) -> str:
    """Translate the name of a theme that ships with the game. Any other keeps the name in its file."""
    shipped = {
        "Emerald": tr("Emerald"),
        "Burgundy": tr("Burgundy"),
        "Sapphire": tr("Sapphire"),
        "High contrast": tr("High contrast"),
    }
    return shipped.get(theme.name, theme.name)


@cached
def _small_table(viewport: Viewport) -> Surface:
    """The middle of a real table, at a smaller scale."""
    width, height = viewport.px(PREVIEW.w), viewport.px(PREVIEW.h)
    small = Viewport((viewport.px(PREVIEW.h * 16 / 9), height), viewport.theme, viewport.four_colour)
    table = backdrops.table(small, backdrops.Rim(0, 620, 734))
    return table.subsurface((table.width - width) // 2, 0, width, height).copy()


def _paint_preview(canvas: Canvas) -> None:
    viewport, (x, top) = canvas.viewport, PREVIEW.midtop
    canvas.put(_small_table(viewport), PREVIEW.center)
    frame = shapes.outline(viewport, round(PREVIEW.w) + 4, round(PREVIEW.h) + 4, canvas.theme.brass[1])
    canvas.put(frame, PREVIEW.center)
    for card, offset, angle in (("Ks", -46, 2), (HIDDEN, 46, -2)):
        canvas.card(card, 120, angle, (x + offset, top + 82))
    for place, card in enumerate(("Ah", "2c", "4d", "4s")):
        canvas.card(card, 136, 3 - 2 * place, (x - 72 + 48 * place, top + 266))
    canvas.pill(54, 34, True, (x, top + 174))
    canvas.text("21", (x, top + 174), text.serif(23), INK, "centre")
    canvas.put(furniture.betting_circle(viewport, 84, True), (x, top + 378))
    draw_chips(canvas, 4500, (x, top + 376), 52)
    plate = FRect(x - 90, top + 426, 200, 54)
    canvas.plaque(plate, "lit")
    canvas.avatar(6, 62, plate.midleft)
    name = _theme_name(canvas.theme)
    canvas.text(name, (plate.x + 44, plate.centery), text.serif(22), canvas.theme.gold, width=plate.w - 60)
