"""The drill's screen. It follows the drill in hand, whether a key or the console gave the answer."""

import math
from functools import partial

from game.i18n import tr
from game.modes.drills.drill import POINTS, Answer, Drill
from game.modes.drills.plan import SECONDS_A_CARD
from game.modes.drills.questions import BetQuestion, CountQuestion, Given, PlayQuestion, Question, tray_of
from game.strategy.bankroll.bets import Bet
from game.ui.app import App
from game.ui.draw.canvas import Canvas
from game.ui.draw.motion import Span, Tween, hump
from game.ui.felt import effects
from game.ui.input.devices import Input, Key, Pointer
from game.ui.input.press_guard import REACTING
from game.ui.night.table import medallion
from game.ui.practice.drill import answers, panels
from game.ui.practice.drill.entry import Entry, spelling
from game.ui.practice.drill.felt import RATE, DrillFelt
from game.ui.practice.drill.flourishes import Gain, Stake
from game.ui.practice.drill.reminder import paint_reminder
from game.ui.practice.drill.result import DrillResultScene
from game.ui.scene import Scene
from game.ui.table import action_bar, bar_parts
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import BarButton, Button
from game.ui.widgets.focus import ARROWS

BOUNCE_SECONDS = 0.15  # The same answer again so soon is one press that came twice.
# Enter after a digit, or Space once too often for the next card, must not answer whatever comes next.
HABIT_SECONDS = 0.45
BURST_EVERY = 5
_FRESH_SHOE_SECONDS = 1.8  # To read where the count starts.
_LEAPS = {"pageup": -5, "pagedown": 5}  # Along the answers, for a gamepad's shoulder buttons.
_A_FURTHER_CARD = 0.6  # Of a card's time, for each card of a group after the first.


class DrillScene(Scene):
    music = "night"
    has_ambience = True
    has_top_bar = True

    def __init__(self, app: App, drill: Drill) -> None:
        super().__init__(app)
        self.drill = drill
        self.miss: Answer | None = None  # While its correction is on show, and the clock waits.
        self.question: Question = drill.question or drill.answers[-1].question  # The one on the felt.
        self._felt = DrillFelt(drill.plan.rules, app.viewport.bounds)
        self._span = self._felt.tabletop.span
        self._heard = len(drill.answers)
        self._points = Tween(drill.points)
        self._verdict = Span()
        self._groups_shown = 0
        self._next_flash = math.inf
        self._entry: Entry | None = None
        self._is_typist = False  # Whether the last answer was typed, so that a stray Enter gives none.
        self._last_given: tuple[Given | None, float] = None, 0.0
        self._habit_until = 0.0
        self._ask()

    @property
    def moving(self) -> bool:
        return super().moving or self._felt.tabletop.moving or (self.drill.is_over and not self.miss)

    @property
    def is_flashing(self) -> bool:
        """Whether cards to count are still to come."""
        question = self.question
        return (
            not self.miss
            and isinstance(question, CountQuestion)
            and self._groups_shown < len(question.groups)
        )

    @property
    def _typed(self) -> str:
        return self._entry.text if self._entry else ""

    @property
    def _dealt(self) -> int | None:
        """The cards that have been shown of a shoe that is being counted through."""
        question = self.question
        if not isinstance(question, CountQuestion) or question.dealt is None:
            return None
        shown = question.groups if self.miss else question.groups[: self._groups_shown]
        return question.dealt + sum(map(len, shown))

    # What happens

    def update(self, seconds: float) -> None:
        tabletop, drill = self._felt.tabletop, self.drill
        tabletop.advance_to(tabletop.now + seconds * RATE)
        if self.app.time >= self._next_flash:
            self._flash()
        if not self.miss and not (drill.plan.is_countdown and not self._groups_shown):
            self._run_clock(seconds)
        if drill.is_over and not self.miss and not tabletop.moving:
            again = partial(self.app.practice.start_drill, drill.plan.afresh(), self.host.drills.learner)
            self.open(DrillResultScene, drill, again, self.back)

    def refresh(self) -> None:
        for answer in self.drill.answers[self._heard :]:
            self._heard += 1
            self._react(answer)
        if self._felt.layout.bounds != self.app.viewport.bounds:
            self._felt.rearrange(self.app.viewport.bounds)
        if self.host.settings.speed == "instant":
            self._felt.tabletop.advance_to(self._felt.tabletop.now + 60)
        super().refresh()

    def resume(self) -> None:
        self.host.drills.in_front = True

    def leave(self) -> None:
        self.host.drills.in_front = False
        self.app.audio.set_tension(0)

    def _run_clock(self, seconds: float) -> None:
        before = panels.seconds_shown(self.drill)
        self.host.drills.pass_time(seconds)
        shown = panels.seconds_shown(self.drill)
        if shown != before:
            self.app.dirty = True
            if self.drill.plan.length is None and shown and shown <= panels.LAST_SECONDS:
                self.app.audio.play("fill")

    def _ask(self) -> None:
        self.miss, self._next_flash = None, math.inf
        question = self.drill.question
        if question is None:
            return
        self.question, self._groups_shown = question, 0
        self._clear_entry()
        if isinstance(question, PlayQuestion):
            self._felt.deal(question.view, hide_totals=self.drill.plan.is_harder)
            self.app.audio.play("deal")
            self._doubt_late_presses()
            return
        self._felt.clear()
        if not isinstance(question, BetQuestion):
            self.focus_id = str(0 if 0 in question.choices else question.choices[len(question.choices) // 2])
        if not isinstance(question, CountQuestion):
            self._doubt_late_presses()
        elif self._dealt == 0:
            self.app.audio.play("shuffle")
            self._next_flash = self.app.time + _FRESH_SHOE_SECONDS
        elif not self.drill.plan.is_countdown:
            self._next_flash = self.app.time + (0.35 if self.drill.answers else 0.9)

    def _clear_entry(self) -> None:
        self._entry = None if isinstance(self.question, PlayQuestion) else Entry(self.question)

    def _flash(self) -> None:
        """Show the next cards to count, or take away the last."""
        question, self._next_flash = self.question, math.inf
        if isinstance(question, CountQuestion) and self.is_flashing:
            group = question.groups[self._groups_shown]
            self._groups_shown += 1
            self._felt.flash(group)
            self.app.audio.play("deal")
            if not self.drill.plan.is_countdown:
                a_card = SECONDS_A_CARD[self.drill.plan.pace]
                self._next_flash = self.app.time + a_card * (1 + _A_FURTHER_CARD * (len(group) - 1))
        else:
            self._felt.clear()
        if not self.is_flashing and self.app.time >= self._habit_until:
            self._doubt_late_presses()
        self.refresh()

    def _doubt_late_presses(self) -> None:
        """Nobody has seen the new cards or buttons yet, so Enter or a resting click is no answer to them."""
        self.app.presses.doubt(self.app.time, REACTING, space=False)

    def _react(self, answer: Answer) -> None:
        drill, audio, tabletop = self.drill, self.app.audio, self._felt.tabletop
        self._verdict = self._span(0.6)
        self._points.aim(drill.points, self._span(0.6))
        audio.set_tension(min(2, drill.combo // BURST_EVERY))
        if not answer.is_right:
            audio.play("crack")
            self._correct(answer)
            return
        audio.note(drill.combo - 1)
        if not drill.plan.is_countdown:
            tabletop.effects.append(Gain(POINTS * drill.combo, self._felt.layout, self._span(1.1)))
        if isinstance(answer.given, Bet) and answer.given.amount:
            tabletop.effects.append(Stake(answer.given, self._felt.layout, self._span(1.6)))
        if drill.combo % BURST_EVERY == 0:
            audio.play("heat")
            if not self.host.settings.reduced_motion:
                at = panels.medallion_place(self._felt.layout)
                tabletop.effects.append(
                    effects.Burst(at, self._span(1.4), min(24 + 2 * drill.combo, 70), 260)
                )
        self._ask()

    def _correct(self, miss: Answer) -> None:
        question = miss.question
        if isinstance(question, CountQuestion):
            self._felt.review(question.held_back or question.cards, question.system)
        elif isinstance(question, PlayQuestion) and question is not self.question:
            self._felt.deal(question.view, hide_totals=self.drill.plan.is_harder)
        self.miss, self.question, self._next_flash = miss, question, math.inf
        self._clear_entry()
        self.focus_id = spelling(question.right)
        self._doubt_late_presses()

    # Input

    def build(self) -> list[Widget]:
        layout = self._felt.layout
        if not self.is_flashing:
            reveal = self.miss is not None
            widgets = answers.buttons(layout, self.question, self._give, reveal=reveal, typed=self._typed)
        else:
            [rect] = action_bar.places(action_bar.button_row(layout), 1)
            widgets = [Button("next", rect, self._flash, label=tr("Next card"), key="space")]
        rect = bar_parts.button_place(self.app, 162, 150)
        leave = BarButton("leave", rect, self.back, label=tr("Leave"), key="escape", icon="left")
        return [*widgets, bar_parts.mute_button(self.app), leave]

    def handle(self, given: Input) -> None:
        now, key = self.app.time, given.name if isinstance(given, Key) else None
        confirms = key in ("enter", "space") or (isinstance(given, Pointer) and given.kind == "press")
        if isinstance(given, Pointer) or key in (*ARROWS, *_LEAPS, "tab"):
            self._is_typist = False
        if confirms and self.is_flashing:
            self._habit_until = now + HABIT_SECONDS
        elif confirms and now < self._habit_until:
            self._habit_until = now if self.miss else now + HABIT_SECONDS
            return
        elif key:
            self._habit_until = 0.0
        super().handle(given)

    def on_key(self, key: Key) -> bool:
        entry, name = self._entry, key.name
        if entry and entry.answer is not None and name in ("enter", "space"):
            self._give_typed(entry.answer)
        elif name == "space" and self.miss:
            self._ask()
        elif entry is None:
            return name == "space"
        elif self.is_flashing:
            return name in ("-", "+", "backspace") and entry.take(name)
        elif name in _LEAPS:
            self._leap(_LEAPS[name])
        elif not entry.take(name):
            return name == "space" or (name == "enter" and self._is_typist and not self.miss)
        elif entry.is_complete and entry.answer is not None:
            self._give_typed(entry.answer)
        elif any(widget.id == entry.text for widget in self.widgets):
            self.focus_id = entry.text  # It is what Enter would now give.
        return True

    def _give_typed(self, given: Given) -> None:
        self._is_typist, self._habit_until = True, self.app.time + HABIT_SECONDS
        self._give(given)

    def _leap(self, places: int) -> None:
        ids = [widget.id for widget in self.widgets if isinstance(widget, answers.NumberAnswer)]
        place = ids.index(self.focus_id) if self.focus_id in ids else 0
        self.focus_id = ids[max(0, min(len(ids) - 1, place + places))]

    def back(self) -> None:
        self.drill.stop()
        super().back()

    def _give(self, given: Given) -> None:
        last, at = self._last_given
        self._clear_entry()
        if given == last and self.app.time < at + BOUNCE_SECONDS:
            return
        self._last_given = given, self.app.time
        if self.miss and given == self.miss.question.right:
            self._ask()
        elif self.miss:
            self.app.audio.play("refusal")
        elif not self.drill.is_over:
            self.host.drills.answer(given)

    # Drawing

    def paint(self, canvas: Canvas) -> None:
        drill, question, layout = self.drill, self.question, self._felt.layout
        now = self._felt.tabletop.now + (canvas.now - self.app.time) * RATE  # At the frame's own instant.
        is_play = isinstance(question, PlayQuestion)
        with_dish = not tray_of(question)  # Two piles of discards would leave it unclear which to judge.
        self._felt.paint_table(canvas, is_play and not self.miss, with_dish, self._dealt)
        panels.paint_count_given(
            canvas, layout, question, notches=not drill.plan.is_harder or bool(self.miss)
        )
        if self._dealt == 0 and isinstance(question, CountQuestion):
            panels.paint_fresh_shoe(canvas, layout, question)
        prompt = answers.prompt(
            drill, question, missed=bool(self.miss), flashing=self.is_flashing, typed=self._typed
        )
        answers.paint_bar(canvas, layout, question, prompt)
        self._felt.paint_cards(canvas, now)
        panels.paint_top_bar(canvas, drill)
        self._paint_score(canvas, now)
        paint_reminder(canvas, layout, drill.plan, question)
        if self.miss:
            panels.paint_correction(canvas, layout, self.miss, 4 * self._verdict.share(now))
        for effect in self._felt.tabletop.effects:
            effect.draw(canvas, now)

    def _paint_score(self, canvas: Canvas, now: float) -> None:
        drill, layout = self.drill, self._felt.layout
        if drill.plan.is_countdown:
            panels.paint_score(canvas, layout, drill, self._groups_shown)
            return
        panels.paint_score(canvas, layout, drill, len(drill.answers) + (not self.miss and not drill.is_over))
        panels.paint_points(canvas, layout, drill.combo, round(self._points.at(now)))
        pulse = 0.0 if self.miss else hump(self._verdict.share(now))
        shakes = self.miss and not self.host.settings.reduced_motion
        knock = effects.shake(self._verdict, now) if shakes else 0
        medallion.paint_disc(
            canvas, panels.medallion_place(layout), drill.combo, bool(self.miss), pulse, knock
        )
