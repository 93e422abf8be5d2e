"""Choosing who takes a seat."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from game.host import Host
from game.storage.names import BOT_PREFIX
from game.storage.records.profiles import AVATARS
from game.strategy.roster import BOTS, cast, face_of
from game.ui import text
from game.ui.art import shapes
from game.ui.canvas import Canvas
from game.ui.scenes.frames import Dialog
from game.ui.scenes.profiles import ProfileEditor
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.rows import Rows, Scroll

if TYPE_CHECKING:
    from game.ui.app import App


class Sitter(NamedTuple):
    name: str
    face: int
    about: str
    is_bot: bool


def bot_seat(kind: str) -> str:
    return BOT_PREFIX + kind


def sitters(host: Host, seats: Sequence[str]) -> list[Sitter]:
    """Who a list of seats, as the host takes it, will turn out to be."""
    faces = {profile.name: profile.avatar for profile in host.profiles()}
    kinds = {
        place: seat.removeprefix(BOT_PREFIX)
        for place, seat in enumerate(seats)
        if seat.startswith(BOT_PREFIX)
    }
    worn = [faces.get(seat, AVATARS[-1]) for place, seat in enumerate(seats) if place not in kinds]
    names = dict(zip(kinds, cast(list(kinds.values()), seats, worn), strict=True))
    found = []
    for place, seat in enumerate(seats):
        if place in kinds:
            style = BOTS[kinds[place]]
            found.append(Sitter(names[place], face_of(names[place]), f"{style.title}: {style.blurb}", True))
        else:
            found.append(Sitter(seat, faces.get(seat, AVATARS[-1]), "Plays at this screen", False))
    return found


class SitterScene(Dialog):
    def __init__(
        self, app: App, place: int, taken: Sequence[str], occupied: bool, seat: Callable[[str | None], None]
    ) -> None:
        super().__init__(app, f"Seat {place + 1}", 800, 826)
        people = [profile.name for profile in self.host.profiles() if profile.name not in taken]
        self._choices = [*people, *map(bot_seat, BOTS)]
        self._sitters = [sitters(self.host, [*taken, choice])[-1] for choice in self._choices]
        self._occupied, self._seat = occupied, seat
        self._scroll = Scroll()

    def build(self) -> list[Widget]:
        area = FRect(self.rect.x + 40, self.rect.y + 118, self.rect.w - 62, 594)
        new, empty, cancel = self.footer(1.15, 1.15, 1)
        return [
            Rows("People", area, self._scroll, len(self._choices), 66, self._paint_row, self._pick),
            Button("New player", new, self._create, key="n"),
            Button(
                "Leave empty",
                empty,
                lambda: self._finish(None),
                key="delete",
                barred=None if self._occupied else "it is empty now",
            ),
            Button("Cancel", cancel, self.back, key="escape"),
        ]

    def _pick(self, row: int) -> None:
        self._finish(self._choices[row])

    def _create(self) -> None:
        self.app.stack.open(ProfileEditor(self.app, None, lambda profile: self._finish(profile.name)))

    def _finish(self, chosen: str | None) -> None:
        self._seat(chosen)
        self.back()

    def _paint_row(self, canvas: Canvas, area: FRect, row: int) -> None:
        sitter = self._sitters[row]
        canvas.put(shapes.avatar(canvas.viewport, sitter.face, 54), area.midleft, "left")
        canvas.text(
            sitter.name, (area.x + 78, area.y + 22), text.serif(24), canvas.theme.gold, width=area.w - 180
        )
        canvas.text(sitter.about, (area.x + 78, area.y + 46), text.sans(17), canvas.theme.muted)
        canvas.heading("Bot" if sitter.is_bot else "Person", area.midright, "right")
