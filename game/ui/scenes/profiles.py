"""Creating, picking, renaming and deleting profiles."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.errors import Refused
from game.engine.money import dollars
from game.host.records import Board, Row
from game.storage.names import MAX_NAME
from game.storage.records.profiles import AVATARS, Profile
from game.text.wording import count_of
from game.ui import text
from game.ui.art import shapes
from game.ui.canvas import Canvas
from game.ui.scenes.frames import ConfirmScene, Dialog, Page
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Tile, side_by_side
from game.ui.widgets.fields import Field, Line
from game.ui.widgets.rows import Rows, Scroll, paint_empty

if TYPE_CHECKING:
    from game.ui.app import App

PANEL = FRect(200, 150, 860, 690)
NAME_CAPTION = f"Name, up to {MAX_NAME} characters"


class ProfilesScene(Page):
    title = "Profiles"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._profiles: list[Profile] = []
        self._credits: dict[int, Row] = {}
        self._scroll = Scroll()

    def resume(self) -> None:
        self._profiles = self.host.profiles()
        self._credits = {row.profile: row for row in self.host.records.board(Board.CREDITS)}

    def build(self) -> list[Widget]:
        rects = [FRect(1090, 150 + 76 * place, 310, 64) for place in range(5)]
        new = Button("New profile", rects[4].move(0, 40), partial(self._edit, None), key="n")
        if not self._profiles:
            return [new, self.back_button()]
        rows = Rows(
            "Profiles",
            PANEL.inflate(-40, -50).move(6, 0),
            self._scroll,
            len(self._profiles),
            80,
            self._paint_row,
            self._pick,
            click_opens=False,
        )
        chosen = self._profiles[self._scroll.cursor]
        return [
            rows,
            Button(
                "Play as this one",
                rects[0],
                partial(self._pick, self._scroll.cursor),
                key="space",
                finish="accent",
            ),
            Button(
                "Statistics",
                rects[1],
                partial(self.app.open, "statistics", chosen),
                key="s",
            ),
            Button("Name and avatar", rects[2], partial(self._edit, chosen), key="e"),
            Button("Delete", rects[3], partial(self._ask_to_delete, chosen), key="delete"),
            new,
            self.back_button(),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.plaque(PANEL)
        if not self._profiles:
            paint_empty(
                canvas, PANEL, "Nobody here yet", "A profile keeps your credits, statistics and achievements."
            )

    def _pick(self, row: int) -> None:
        self.host.choose_profile(self._profiles[row].id)
        self.back()

    def _edit(self, profile: Profile | None) -> None:
        self.app.stack.open(ProfileEditor(self.app, profile, self._point_at))

    def _point_at(self, profile: Profile) -> None:
        self._scroll.cursor = self._scroll.first = self.host.profiles().index(profile)
        self.focus_id = "Profiles"

    def _ask_to_delete(self, profile: Profile) -> None:
        words = f"The credits, history and achievements of {profile.name} go too. This cannot be undone."
        delete = partial(self.host.delete_profile, profile.id)
        self.app.stack.open(ConfirmScene(self.app, "Delete this profile?", words, "Delete", delete))

    def _paint_row(self, canvas: Canvas, area: FRect, row: int) -> None:
        theme, profile = canvas.theme, self._profiles[row]
        canvas.put(shapes.avatar(canvas.viewport, profile.avatar, 62), area.midleft, "left")
        name = canvas.text(profile.name, (area.x + 80, area.y + 28), text.serif(25), width=380)
        if profile == self.host.profile:
            canvas.heading("Playing", (name.right + 16, name.centery + 1))
        standing = self._credits.get(profile.id)
        played = (
            count_of(standing.rounds, "ranked round") + " as a player"
            if standing
            else "No ranked rounds as a player yet"
        )
        canvas.text(played, (area.x + 80, area.y + 56), text.sans(16), theme.muted)
        if standing:
            credits = dollars(standing.figure, signed=True)
            canvas.text(credits, area.midright, text.serif(26), theme.of_gain(standing.figure), "right", 190)


class ProfileEditor(Dialog):
    def __init__(self, app: App, profile: Profile | None, done: Callable[[Profile], None]) -> None:
        super().__init__(app, "Edit profile" if profile else "New profile", 760, 490)
        self._profile, self._done = profile, done
        others = self.host.profiles()
        # A ready name lets someone with only a gamepad finish here.
        names = {other.name.casefold() for other in others}
        offered = next(
            name
            for count in range(len(others) + 1, 2 * len(others) + 2)
            if (name := f"Player {count}").casefold() not in names
        )
        self._name = Line(profile.name if profile else offered)
        faces = [other.avatar for other in others]
        self._avatar = profile.avatar if profile else min(reversed(AVATARS), key=faces.count)

    def build(self) -> list[Widget]:
        left, width = self.rect.x + 40, self.rect.w - 80
        widgets: list[Widget] = [
            Field(NAME_CAPTION, FRect(left, self.rect.y + 126, width, 86), self._name, self._save)
        ]
        places = side_by_side(FRect(left, self.rect.y + 250, width, 104), [1] * len(AVATARS))
        for avatar, rect in zip(AVATARS, places, strict=True):
            contents, choose = partial(_paint_avatar, avatar), partial(self._choose, avatar)
            widgets.append(
                Tile(f"Avatar {avatar}", rect, choose, contents=contents, chosen=avatar == self._avatar)
            )
        cancel, save = self.footer(1, 1)
        return [
            *widgets,
            Button("Cancel", cancel, self.back, key="escape"),
            Button("Save", save, self._save, finish="accent"),
        ]

    def _choose(self, avatar: int) -> None:
        self._avatar = avatar

    def _save(self) -> None:
        try:
            if self._profile:
                profile = self.host.edit_profile(self._profile.id, self._name.value, self._avatar)
            else:
                profile = self.host.create_profile(self._name.value, self._avatar)
        except Refused as problem:
            self._name.problem, self.focus_id = str(problem), NAME_CAPTION
            return
        self._done(profile)
        self.back()


def _paint_avatar(avatar: int, canvas: Canvas, rect: FRect) -> None:
    canvas.put(shapes.avatar(canvas.viewport, avatar, 82), rect.center)
