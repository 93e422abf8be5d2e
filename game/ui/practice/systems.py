"""Choosing a counting system, and making one's own."""

from concurrent.futures import Future
from functools import partial

from pygame import FRect

from game.engine.rules import Rules
from game.i18n import tr, translatable
from game.strategy import solver
from game.strategy.systems import OWN, SYSTEMS, TAG_RANGE, System, system_of
from game.text import systems as words
from game.text.chart import rank_name
from game.text.figures import signed
from game.text.wording import sentences
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.frames import Dialog, Figure, Page, paint_figures
from game.ui.widgets.answers import Answers
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Tile, side_by_side
from game.ui.widgets.dial import Dial

HEAD = FRect(70, 138, 1460, 62)
ROWS = [FRect(70, 208 + 82 * place, 1460, 74) for place in range(len(SYSTEMS) + 1)]
NOTES = FRect(70, 712, 1460, 150)
EDIT = FRect(1230, 56, 300, 52)
TAG_XS = [570 + 66 * place for place in range(10)]
CORRELATION_XS = (1290, 1430)
CARDS = ("As", "2h", "3c", "4d", "5s", "6h", "7c", "8d", "9s", "10h")  # One of each value, aces first.

Correlations = dict[System, tuple[float, float]]  # For betting, and for insurance.


class SystemScene(Page):
    """A press on a system makes it the current profile's."""

    title = translatable("Counting system")

    def __init__(self, app: App, rules: Rules) -> None:
        super().__init__(app)
        self._rules = rules
        self._correlations = _correlations(app, rules)

    def resume(self) -> None:
        self.focus_id = self.host.counting.system.name

    def update(self, seconds: float) -> None:
        self._correlations.update()

    def build(self) -> list[Widget]:
        chosen, edit = self.host.counting.system, partial(self.open, TagsScene, self._rules)
        rows = [
            Tile(
                system.name if system else OWN,
                rect,
                partial(self._choose, system) if system else edit,
                contents=partial(self._paint_row, system, str(number)),
                key=str(number),
                chosen=system == chosen,
            )
            for number, (system, rect) in enumerate(zip(self._systems, ROWS, strict=True), 1)
        ]
        return [
            *rows,
            self.back_button(),
            Button("edit", EDIT, edit, label=tr("Your own tags"), key="e", size=21),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.plaque(HEAD, "well")
        canvas.heading(tr("System"), (HEAD.x + 66, HEAD.centery))
        for value, x in enumerate(TAG_XS, 1):
            canvas.text(rank_name(value), (x, HEAD.centery), text.serif(26), align="centre")
        for heading, x in zip((tr("Betting"), tr("Insurance")), CORRELATION_XS, strict=True):
            canvas.heading(heading, (x, HEAD.centery), "centre")
        self._paint_notes(canvas)

    @property
    def _systems(self) -> tuple[System | None, ...]:
        return (*SYSTEMS, self.host.counting.own_system)

    def _choose(self, system: System) -> None:
        self.host.counting.choose(system)
        self.focus_id = system.name

    def _paint_row(self, system: System | None, key: str, canvas: Canvas, rect: FRect) -> None:
        theme, x, y = canvas.theme, rect.x + 66, rect.centery
        canvas.key_cap(key, (x - 18, y))
        name = words.system_name(system) if system else tr("Own system")
        about = words.system_blurb(system) if system else tr("Set the tags from your own book.")
        canvas.text(name, (x, y - 13), text.serif(26), theme.gold, width=390)
        canvas.text(about, (x, y + 17), text.sans(16), theme.muted, width=390)
        if system is None:
            return
        for tag, column in zip(system.tags, TAG_XS, strict=True):
            canvas.text(signed(tag, "d"), (column, y), text.serif(25), theme.of_gain(tag), "centre")
        known = self._correlations.get(tuple(filter(None, self._systems)))
        for figure, column in zip(_shown(known, system), CORRELATION_XS, strict=True):
            canvas.text(figure, (column, y), text.serif(25), align="centre")

    def _paint_notes(self, canvas: Canvas) -> None:
        system = self.host.counting.system
        kept = tr("Your indices and your progress in the drills are kept for each system.")
        notes = [
            (
                words.system_in_use(system),
                sentences(words.count_guide(system, self._rules), kept),
            ),
            (
                tr("Correlations at this table"),
                tr(
                    "How closely the tags follow what each card is worth: to your bet, and to insurance."
                    " 1.00 is perfect. A simple count that you keep well beats a strong one that you do not."
                ),
            ),
        ]
        for (heading, note), rect in zip(notes, side_by_side(NOTES, [1, 1], 12), strict=True):
            canvas.plaque(rect)
            canvas.text(
                heading, (rect.x + 28, rect.y + 32), text.serif(24), canvas.theme.gold, width=rect.w - 56
            )
            canvas.paragraph(note, (rect.x + 28, rect.y + 56), rect.w - 56, text.sans(18))


class TagsScene(Dialog):
    """Starts from the profile's own tags, or else from the system in use."""

    def __init__(self, app: App, rules: Rules) -> None:
        super().__init__(app, tr("Your own tags"), 1160, 650)
        self._rules = rules
        self._tags = list((self.host.counting.own_system or self.host.counting.system).tags)
        self._correlations = _correlations(app, rules)
        row = FRect(self.rect.x + 40, self.rect.y + 250, self.rect.w - 80, 128)
        self._dials = side_by_side(row, [1] * len(CARDS), 12)

    def update(self, seconds: float) -> None:
        self._correlations.update()

    def build(self) -> list[Widget]:
        dials = [
            Dial(
                f"tag_{place + 1}",
                rect,
                self._tags[place],
                TAG_RANGE,
                partial(self._tags.__setitem__, place),
                self._use_tags,
                label="",
            )
            for place, rect in enumerate(self._dials)
        ]
        cancel, use = self.footer(1, 1)
        return [
            *dials,
            Button("cancel", cancel, self.back, label=tr("Cancel"), key="escape"),
            Button("use", use, self._use_tags, label=tr("Count with these"), finish="accent"),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for card, rect in zip(CARDS, self._dials, strict=True):
            canvas.card(card, 112, 0, (rect.centerx, rect.y - 70))
        system = System(OWN, tuple(self._tags))
        betting, insurance = _shown(self._correlations.get((system,)), system)
        figures = [
            Figure(tr("A whole deck counts"), signed(system.deck_sum, "d")),
            Figure(tr("Betting correlation"), betting),
            Figure(tr("Insurance correlation"), insurance),
        ]
        area = FRect(self.rect.x + 40, self.rect.y + 398, self.rect.w - 80, 84)
        paint_figures(canvas, area, figures)
        guide = words.count_guide(system, self._rules) if any(self._tags) else tr("Give some card a tag.")
        canvas.level_paragraph(guide, (area.centerx, area.bottom + 36), area.w, text.sans(18), align="centre")

    def _use_tags(self) -> None:
        system = system_of(self._tags)
        self.host.counting.choose(system)
        self.back()
        if system.name != OWN:
            self.app.toast(tr("those are the tags of {system}", system=words.system_name(system)))


def _correlations(app: App, rules: Rules) -> Answers[tuple[System, ...], Correlations]:
    def ask(systems: tuple[System, ...], progress: object) -> Future[Correlations]:
        return app.host.odds.work_out(lambda: {each: solver.correlations(rules, each) for each in systems})

    return Answers(app, ask)


def _shown(known: Correlations | None, system: System) -> list[str]:
    return [f"{figure:.2f}".replace("-", "−") for figure in known[system]] if known else ["…", "…"]
