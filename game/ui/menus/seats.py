"""Choosing who takes a seat."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeAlias

from pygame import FRect

from game.engine.names import shown_name
from game.host import Host
from game.i18n import tr
from game.session.setup import Bot, Human, Sitter
from game.storage.records.profiles import AVATARS
from game.strategy.roster import BOTS, cast, face_of
from game.text.terms import bot_blurb, bot_title
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.frames import Dialog
from game.ui.records.profiles import ProfileEditor
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.rows import Rows, Scroll

_Seat: TypeAlias = Callable[[Sitter | None], None]  # Fills the seat, or empties it.


class Occupant(NamedTuple):
    """The person or bot in a seat, as shown before the game starts."""

    name: str
    face: int
    about: str
    is_bot: bool


def occupants(host: Host, seats: Sequence[Sitter], dealer: Human | None) -> list[Occupant]:
    """Give a name and a face to each seat. No bot takes the name of a person who deals."""
    avatars = {profile.name: profile.avatar for profile in host.profiles.all()}
    faces = {seat.name: avatars.get(seat.name, AVATARS[-1]) for seat in seats if isinstance(seat, Human)}
    kinds = [seat.kind for seat in seats if isinstance(seat, Bot)]
    bot_names = iter(cast(kinds, [*faces, *([dealer.name] if dealer else [])], list(faces.values())))
    found = []
    for seat in seats:
        if isinstance(seat, Bot):
            name = next(bot_names)
            about = tr("{title}: {blurb}", title=bot_title(seat.kind), blurb=bot_blurb(seat.kind))
            found.append(Occupant(shown_name(name, seat.kind), face_of(name), about, True))
        else:
            found.append(Occupant(shown_name(seat.name), faces[seat.name], tr("Plays at this screen"), False))
    return found


class SeatScene(Dialog):
    def __init__(
        self, app: App, place: int, seats: Sequence[Sitter], dealer: Human | None, seat: _Seat
    ) -> None:
        super().__init__(app, tr("Seat {number}", number=place + 1), 800, 806)
        before, after = seats[:place], seats[place + 1 :]
        taken = [*before, *after, dealer]
        people = [Human(profile.name) for profile in self.host.profiles.all()]
        self._choices: list[Sitter] = [*(person for person in people if person not in taken), *map(Bot, BOTS)]
        self._occupants = {
            choice: occupants(self.host, [*before, choice, *after], dealer)[place] for choice in self._choices
        }
        self._occupied, self._seat = place < len(seats), seat
        self._scroll = Scroll()

    def build(self) -> list[Widget]:
        area = FRect(self.rect.x + 40, self.rect.y + 118, self.rect.w - 62, 576)
        new, empty, cancel = self.footer(1.15, 1.15, 1)
        create = partial(self.open, ProfileEditor, None, lambda profile: self._finish(Human(profile.name)))
        vacate = partial(self._finish, None)
        barred = None if self._occupied else tr("it is empty now")
        return [
            Rows("people", area, self._scroll, self._choices, 64, self._paint_row, self._finish),
            Button("new_player", new, create, label=tr("New player"), key="n"),
            Button("leave_empty", empty, vacate, label=tr("Leave empty"), key="delete", barred=barred),
            Button("cancel", cancel, self.back, label=tr("Cancel"), key="escape"),
        ]

    def _finish(self, chosen: Sitter | None) -> None:
        self._seat(chosen)
        self.back()

    def _paint_row(self, canvas: Canvas, area: FRect, choice: Sitter) -> None:
        theme, occupant = canvas.theme, self._occupants[choice]
        canvas.avatar(occupant.face, 54, area.midleft, "left")
        canvas.text(occupant.name, (area.x + 78, area.y + 22), text.serif(24), theme.gold, width=area.w - 180)
        canvas.text(occupant.about, (area.x + 78, area.y + 46), text.sans(17), theme.muted)
        canvas.heading(tr("Bot") if occupant.is_bot else tr("Person"), area.midright, "right")
