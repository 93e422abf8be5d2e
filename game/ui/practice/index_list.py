"""The Study page's index plays: how many a student plays, and the indices from their own book."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from msgspec import structs
from pygame import FRect

from game.engine.rules import Rules
from game.i18n import tr
from game.progress.index_cache import Plays
from game.strategy.index_plays import INDEX_RANGE, IndexChoice, IndexPlay
from game.text.figures import signed
from game.text.study import index_hand, index_rule, no_indices, using_indices
from game.text.systems import by_count
from game.text.terms import action_name, action_verb
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.canvas import Canvas, Point
from game.ui.frames import Dialog
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.choosers import Chooser
from game.ui.widgets.dial import Dial
from game.ui.widgets.meter import paint_meter
from game.ui.widgets.rows import Rows, Scroll

PANEL = FRect(1202, 226, 358, 646)
PLAYED = FRect(PANEL.x + 14, PANEL.y + 68, PANEL.w - 28, 44)
LIST = FRect(PANEL.x + 8, PLAYED.bottom + 6, PANEL.w - 16, 400)
OVERRULE = FRect(PLAYED.x, LIST.bottom + 6, PLAYED.w, 42)
_STEPPED_SINGLY = 30  # Beyond this many plays, the arrows go in tens.


@dataclass(eq=False, kw_only=True)
class _PlayRows(Rows[IndexPlay]):
    """The chart follows the cursor. A click opens only the row that the last one chose."""

    point: Callable[[IndexPlay], object]
    pointed: IndexPlay | None

    def go_to(self, row: int) -> None:
        super().go_to(row)
        self.point(self.items[self.scroll.cursor])

    def click(self, at: Point) -> None:
        row = self.scroll.first + (at[1] - self.rect.y) // self.row_height
        was_chosen = row == self.scroll.cursor and self.items[self.scroll.cursor] == self.pointed
        super().click(at)
        if was_chosen and not self._on_bar(at):
            self.activate()


class IndexList:
    """For one table and the system in use. `find` shows a play on the chart."""

    def __init__(self, app: App, rules: Rules, find: Callable[[IndexPlay], object]) -> None:
        self._app, self._counting, self._rules, self._find = app, app.host.counting, rules, find
        self.system = self._counting.system
        self._derived: Plays | None = None
        self._share_derived = 0.0
        self._scroll = Scroll()
        self._pointed: IndexPlay | None = None

    @property
    def in_force(self) -> Plays:
        return self._choice.in_force(self._derived or ())

    def update(self) -> bool:
        """Say whether the plays have just arrived."""
        if self._derived is not None:
            return False
        job = self._counting.derived(self._rules, self.system)
        share = self._counting.progress(self._rules, self.system).share
        if job.done():
            self._derived = job.result()
        elif share != self._share_derived:
            self._share_derived, self._app.dirty = share, True
        return self._derived is not None

    def build(self) -> list[Widget]:
        if not self._derived:
            return []
        rows = _PlayRows(
            "indices",
            LIST,
            self._scroll,
            self._derived,
            50,
            partial(_paint_play, self._choice, self._choice.chosen(self._derived)),
            self._edit,
            click_opens=False,
            point=self._point,
            pointed=self._pointed,
        )
        label = tr("Overrule {hand}", hand=index_hand(self._derived[self._scroll.cursor].hand))
        overrule = Button("overrule", OVERRULE, rows.activate, label=label, key="o", size=19)
        return [self._how_many(len(self._derived)), rows, overrule]

    def paint(self, canvas: Canvas, is_deriving: bool) -> None:
        theme, x, width = canvas.theme, PANEL.x + 28, PANEL.w - 56
        canvas.plaque(PANEL)
        canvas.heading(tr("Index plays"), (x, PANEL.y + 26))
        if self._derived:
            order = tr("The most valuable first")
            if left_out := sum(map(self._choice.leaves_out, self._derived[: self._choice.played])):
                order = tr("The most valuable first, {count} left out", count=left_out)
            canvas.text(order, (x, PANEL.y + 49), text.sans(16), theme.muted, width=width)
            guide = using_indices(self._derived, self.system, self._rules)
            middle = (PLAYED.x + 6, (OVERRULE.bottom + PANEL.bottom) / 2 - 2)
            canvas.level_paragraph(guide, middle, PLAYED.w - 12, text.sans(15), theme.muted)
        elif self._derived is not None:
            canvas.paragraph(no_indices(self._rules), (x, PANEL.y + 56), width, text.sans(18), theme.muted)
        elif is_deriving:
            words = tr("Working them out for these rules. It is done only once.")
            y = canvas.paragraph(words, (x, PANEL.y + 56), width, text.sans(18), theme.muted) + 16
            paint_meter(canvas, FRect(x, y, width, 8), self._share_derived)

    @property
    def _choice(self) -> IndexChoice:
        return self._counting.choice(self._rules, self.system)

    def _how_many(self, total: int) -> Widget:
        def play(count: int) -> None:
            choice = structs.replace(self._choice, played=None if count == total else count)
            self._counting.set_choice(self._rules, choice, self.system)

        played = total if self._choice.played is None else min(total, self._choice.played)
        counts = sorted({*range(min(total, _STEPPED_SINGLY)), *range(_STEPPED_SINGLY, total, 10), played})
        options = {count: tr("{count} of {total}", count=count, total=total) for count in counts}
        options[total] = tr("All {total}", total=total)
        about = tr("The coach, the drill, the plan and the printout all go by the plays that you choose.")
        return Chooser(
            "played",
            PLAYED,
            options,
            played,
            play,
            label=tr("You play"),
            limits=(0, total),
            explanation=about,
        )

    def _point(self, play: IndexPlay) -> None:
        self._pointed = play
        self._find(play)

    def _edit(self, play: IndexPlay) -> None:
        self._point(play)
        place = self._scroll.cursor + 1
        self._app.stack.open(OverruleScene(self._app, self._rules, play, place))


class OverruleScene(Dialog):
    """Sets one derived play's index. `place` is its place in the list, from 1."""

    def __init__(self, app: App, rules: Rules, play: IndexPlay, place: int) -> None:
        super().__init__(app, index_hand(play.hand), 900, 470)
        self._rules, self._play, self._place = rules, play, place
        self._index = self._choice.overruled(play).index
        self._dial = FRect(self.rect.x + 40, self.rect.y + 128, 130, 140)

    def build(self) -> list[Widget]:
        cancel, put_back, leave_out, save = self.footer(1.1, 1.4, 1.3, 0.8)
        turn = partial(setattr, self, "_index")
        back_to = tr("Put back {index}", index=signed(self._play.index, "d"))
        widgets = [
            Dial(
                "index", self._dial, self._index, INDEX_RANGE, turn, self._save, label="", submits_typed=True
            ),
            Button("cancel", cancel, self.back, label=tr("Cancel"), key="escape"),
        ]
        is_left_out = self._choice.leaves_out(self._play)
        if is_left_out or self._play.index != self._index or self._choice.overruled(self._play) != self._play:
            widgets.append(Button("put_back", put_back, self._put_back, label=back_to, key="delete"))
        if self._is_played and not is_left_out:
            widgets.append(Button("leave_out", leave_out, self._leave_out, label=tr("Leave it out"), key="x"))
        widgets.append(Button("save", save, self._save, label=tr("Save"), finish="accent"))
        if not self._is_played:
            rect = FRect(cancel.x, self._dial.bottom + 26, self.rect.w - 80, 58)
            label = tr("Save, and play the list down to here")
            aside = tr("You play only the first {count}", count=self._choice.played)
            widgets.append(
                Button("play_to_here", rect, self._play_to_here, label=label, aside=aside, size=20)
            )
        return widgets

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        theme, x, y = canvas.theme, self._dial.right + 30, self._dial.y
        width, rule = self.rect.right - 40 - x, index_rule(structs.replace(self._play, index=self._index))
        canvas.heading(by_count(self.host.counting.system), (x, y + 14))
        canvas.text(rule, (x, y + 52), text.serif(30), theme.gold, width=width)
        derived = tr("Derived for this table: {index}", index=signed(self._play.index, "d"))
        canvas.text(derived, (x, y + 94), text.bold(18), width=width)
        how = tr("Type the index from your book, or use the arrows.")
        canvas.text(how, (x, y + 124), text.sans(17), theme.muted, width=width)
        if self._is_played:
            note = tr("Books round in different ways, and a point either way costs very little.")
            if self._choice.leaves_out(self._play):
                note = tr("You leave this play out, and keep to the chart. Save takes it in again.")
            at = (self.rect.centerx, self._dial.bottom + 55)
            canvas.level_paragraph(note, at, self.rect.w - 80, text.sans(18), theme.muted, "centre")

    @property
    def _choice(self) -> IndexChoice:
        return self.host.counting.choice(self._rules)

    @property
    def _is_played(self) -> bool:
        return self._choice.played is None or self._place <= self._choice.played

    def _save(self) -> None:
        self._keep(self._choice.with_index(self._play, self._index))

    def _put_back(self) -> None:
        self._keep(self._choice.with_index(self._play, None))

    def _leave_out(self) -> None:
        self._keep(self._choice.without(self._play))

    def _play_to_here(self) -> None:
        self._keep(structs.replace(self._choice, played=self._place).with_index(self._play, self._index))

    def _keep(self, choice: IndexChoice) -> None:
        self.host.counting.set_choice(self._rules, choice)
        self.back()


def _paint_play(choice: IndexChoice, played: Plays, canvas: Canvas, area: FRect, derived: IndexPlay) -> None:
    theme, play, y = canvas.theme, choice.overruled(derived), area.centery
    is_played, x, width = derived in played, area.x + 116, area.w - 104
    hand_ink, rule_ink = (theme.text, theme.gold) if is_played else (theme.muted, theme.muted)
    # A second line under the hand says what the dimming says, so that colour is not the only signal.
    canvas.text(index_hand(play.hand), (area.x, y - 9 * (not is_played)), text.serif(20), hand_ink, width=110)
    if not is_played:
        canvas.text(tr("not played"), (area.x, y + 12), text.sans(15), theme.muted, width=110)
    rule = tr("{play} from {index}", play=action_name(play.play), index=signed(play.index, "d"))
    other = tr("else {other}", other=action_verb(play.otherwise))
    if play != derived:
        other = tr("{otherwise} · derived {index}", otherwise=other, index=signed(derived.index, "d"))
    canvas.text(rule, (x, y - 9), text.bold(16) if is_played else text.sans(16), rule_ink, width=width)
    canvas.text(
        other, (x, y + 11), text.sans(15), theme.muted if play == derived else theme.text, width=width
    )
