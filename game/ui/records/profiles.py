"""Creating, picking, renaming and deleting profiles."""

from collections.abc import Callable
from functools import partial
from itertools import count

from pygame import FRect

from game.engine.errors import Refused
from game.engine.money import dollars
from game.i18n import tr, tr_context, tr_plural, translatable
from game.storage.records.boards import Board, Row
from game.storage.records.profiles import AVATARS, Profile
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.frames import ConfirmScene, NameDialog, Page
from game.ui.records.statistics import StatisticsScene
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Tile, side_by_side
from game.ui.widgets.fields import TextBuffer
from game.ui.widgets.rows import Rows, Scroll, paint_empty

PANEL = FRect(200, 150, 860, 690)
LIST = PANEL.inflate(-40, -50).move(6, 0)


class ProfilesScene(Page):
    title = translatable("Profiles")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._credits: dict[int, Row] | None = None  # By profile, once they have been read.
        self._scroll = Scroll()

    def resume(self) -> None:
        self.app.when_done(self.host.records.board(Board.CREDITS), self._note_credits)

    def _note_credits(self, rows: list[Row]) -> None:
        self._credits = {row.profile: row for row in rows}

    def build(self) -> list[Widget]:
        rects = [FRect(1090, 150 + 76 * place, 310, 64) for place in range(5)]
        create = partial(self.open, ProfileEditor, None, self._welcome)
        new = Button("new", rects[4].move(0, 40), create, label=tr("New profile"), key="n")
        profiles = self.host.profiles.all()
        if not profiles:
            return [new, self.back_button()]
        rows = Rows("profiles", LIST, self._scroll, profiles, 80, self._paint_row, self._pick)
        rows.click_opens = False
        chosen = profiles[self._scroll.cursor]
        pick, delete = partial(self._pick, chosen), partial(self._ask_to_delete, chosen)
        edit = partial(self.open, ProfileEditor, chosen, self._point_at)
        statistics = partial(self.open, StatisticsScene, profile=chosen)
        return [
            rows,
            Button("pick", rects[0], pick, label=tr("Play as this one"), key="space", finish="accent"),
            Button("statistics", rects[1], statistics, label=tr("Statistics"), key="s"),
            Button("edit", rects[2], edit, label=tr("Name and avatar"), key="e"),
            Button("delete", rects[3], delete, label=tr("Delete"), key="delete"),
            new,
            self.back_button(),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.plaque(PANEL)
        if not self.host.profiles.all():
            advice = tr("A profile keeps your credits, statistics and achievements.")
            paint_empty(canvas, PANEL, tr("Nobody here yet"), advice)

    def _pick(self, profile: Profile) -> None:
        self.host.profiles.choose(profile.id)
        self.back()

    def _welcome(self, profile: Profile) -> None:
        """Whoever makes a profile means to play as it."""
        self.host.profiles.choose(profile.id)
        self._point_at(profile)

    def _point_at(self, profile: Profile) -> None:
        self._scroll.cursor = self._scroll.first = self.host.profiles.all().index(profile)
        self.focus_id = "profiles"

    def _ask_to_delete(self, profile: Profile) -> None:
        words = tr(
            "The credits, history and achievements of {name} go too. This cannot be undone.",
            name=profile.shown_name,
        )
        delete = partial(self.host.profiles.delete, profile.id)
        self.open(ConfirmScene, tr("Delete this profile?"), words, tr("Delete"), delete)

    def _paint_row(self, canvas: Canvas, area: FRect, profile: Profile) -> None:
        theme = canvas.theme
        canvas.avatar(profile.avatar, 62, area.midleft, "left")
        name = canvas.text(profile.shown_name, (area.x + 80, area.y + 28), text.serif(25), width=380)
        if profile == self.host.profiles.current:
            canvas.heading(tr_context("profile", "Playing"), (name.right + 16, name.centery + 1))
        if self._credits is None:
            return
        played = tr("No ranked rounds as a player yet")
        if standing := self._credits.get(profile.id):
            credits = dollars(standing.figure, signed=True)
            played = tr_plural(
                "{count:,} ranked round as a player", "{count:,} ranked rounds as a player", standing.rounds
            )
            canvas.text(credits, area.midright, text.serif(26), theme.of_gain(standing.figure), "right", 190)
        canvas.text(played, (area.x + 80, area.y + 56), text.sans(16), theme.muted)


class ProfileEditor(NameDialog):
    def __init__(self, app: App, profile: Profile | None, done: Callable[[Profile], None]) -> None:
        super().__init__(app, tr("Edit profile") if profile else tr("New profile"), 760, 490)
        self._profile, self._done = profile, done
        profiles = self.host.profiles
        # A ready name lets someone with only a gamepad finish here.
        names = (tr("Player {number}", number=number) for number in count(len(profiles.all()) + 1))
        shown = profile or profiles.draft(next(name for name in names if not profiles.named(name)))
        self.name, self._avatar = TextBuffer(shown.shown_name), shown.avatar

    def build(self) -> list[Widget]:
        name, *buttons = super().build()
        widgets = [name]
        places = side_by_side(FRect(name.rect.x, self.rect.y + 250, name.rect.w, 104), [1] * len(AVATARS))
        for avatar, rect in zip(AVATARS, places, strict=True):
            contents, choose = partial(_paint_avatar, avatar), partial(self._choose, avatar)
            chosen = avatar == self._avatar
            widgets.append(Tile(f"avatar_{avatar}", rect, choose, contents=contents, chosen=chosen))
        return [*widgets, *buttons]

    def _choose(self, avatar: int) -> None:
        self._avatar = avatar

    def submit(self) -> None:
        try:
            if self._profile:
                profile = self.host.profiles.edit(self._profile.id, self.name.value, self._avatar)
                self.host.follow_profiles()
            else:
                profile = self.host.profiles.create(self.name.value, self._avatar)
        except Refused as problem:
            self.show_problem(problem)
            return
        self._done(profile)
        self.back()


def _paint_avatar(avatar: int, canvas: Canvas, rect: FRect) -> None:
    canvas.avatar(avatar, 82, rect.center)
