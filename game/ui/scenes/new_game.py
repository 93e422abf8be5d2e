"""Choosing a table and filling its seats."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.rules import MAX_SEATS, TABLES, Rules
from game.host.seating import DEFAULT_NAME
from game.storage.slots import Role
from game.strategy.roster import DEFAULT_OPPONENTS, DIFFICULTIES
from game.text.rules import describe_rules
from game.ui import text
from game.ui.art import shapes
from game.ui.canvas import Canvas
from game.ui.scenes.custom_rules import CustomRulesScene
from game.ui.scenes.frames import ConfirmScene, Page
from game.ui.scenes.seats import Sitter, SitterScene, bot_seat, sitters
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Tile, side_by_side

if TYPE_CHECKING:
    from game.ui.app import App

# A suit and a line for each table's card.
CARDS = {
    "classic": ("s", "The plain game"),
    "endless": ("h", "Nothing to count"),
    "casino": ("d", "Every option"),
    "pot": ("c", "Best with company"),
    "custom": ("s", "Your rules, unranked"),
}


class NewGameScene(Page):
    def __init__(self, app: App, role: Role | None = None) -> None:
        """It starts out as the game in hand, so that playing again is one press."""
        super().__init__(app)
        view = self.host.view
        self._table = view.rules.name if view else "classic"
        self._custom = view.rules if view else TABLES["classic"]
        role_in_hand: Role = "dealer" if view and view.human_dealer else "player"
        self._seats: list[str] = []
        self._set_role(role or role_in_hand)
        if view and self._role == role_in_hand:
            known = {profile.name for profile in self.host.profiles()}
            seats = [
                bot_seat(seat.bot) if seat.bot else seat.name
                for seat in view.seats
                if seat.bot or seat.name in known
            ]
            # After a switch of profile, the last game's people are not the ones about to play.
            if seats and (self._me in seats) == (self._role == "player"):
                self._seats = seats
        self.focus_id = "Start"

    @property
    def _rules(self) -> Rules:
        return TABLES.get(self._table, self._custom)

    @property
    def _me(self) -> str:
        return self.host.profile.name if self.host.profile else DEFAULT_NAME

    def build(self) -> list[Widget]:
        widgets: list[Widget] = []
        for name, rect in zip(CARDS, side_by_side(FRect(70, 146, 1460, 396), [1] * 5, 18), strict=True):
            contents = partial(self._paint_card, name)
            widgets.append(
                Tile(name, rect, partial(self._choose, name), contents=contents, chosen=name == self._table)
            )

        seated = sitters(self.host, self._seats)
        places = side_by_side(FRect(70, 604, 1460, 124), [1] * MAX_SEATS, 18)
        for place, rect in enumerate(places[: min(len(seated) + 1, MAX_SEATS)]):
            contents = partial(_paint_seat, seated[place] if place < len(seated) else None)
            widgets.append(Tile(f"Seat {place + 1}", rect, partial(self._fill, place), contents=contents))

        if self._role == "dealer":
            chosen = next(
                (name for name, kinds in DIFFICULTIES.items() if list(map(bot_seat, kinds)) == self._seats),
                "",
            )
            names = [name.title() for name in DIFFICULTIES]
            widgets += self.tabs(FRect(70, 768, 440, 56), names, chosen.title(), self._set_difficulty)
        return [
            *widgets,
            Button(
                "Start",
                FRect(570, 756, 460, 80),
                self._start,
                label="Start the game",
                key="space",
                finish="accent",
                size=32,
                barred=self._obstacle(),
            ),
            Button("Edit the rules", FRect(1254, 768, 276, 56), self._edit_rules, key="e"),
            self.back_button(),
            *self.tabs(FRect(1254, 56, 276, 52), ["Player", "Dealer"], self._role.title(), self._switch_role),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        dealing = self._role == "dealer"
        heading = canvas.heading("Your opponents" if dealing else "At the table", (74, 578))
        advice = (
            "Pick a difficulty below, or change any seat."
            if dealing
            else "Friends take turns at this screen, and bots can join too."
        )
        canvas.text(advice, (heading.right + 20, 578), text.sans(17))

    def _set_role(self, role: Role) -> None:
        self._role = role
        self._seats = [bot_seat(kind) for kind in DEFAULT_OPPONENTS] if role == "dealer" else [self._me]
        self.title = f"Play as {role}"

    def _switch_role(self, name: str) -> None:
        if name.lower() != self._role:
            self._set_role("dealer" if name == "Dealer" else "player")

    def _set_difficulty(self, name: str) -> None:
        self._seats = [bot_seat(kind) for kind in DIFFICULTIES[name.lower()]]

    def _choose(self, name: str) -> None:
        if name == "custom":
            self._edit_rules()
        else:
            self._table, self.focus_id = name, "Start"

    def _edit_rules(self) -> None:
        self.app.stack.open(CustomRulesScene(self.app, self._rules, self._use_rules))

    def _use_rules(self, rules: Rules) -> None:
        self._custom, self._table, self.focus_id = rules, rules.name, "Start"

    def _fill(self, place: int) -> None:
        def seat(chosen: str | None) -> None:
            self._seats[place : place + 1] = [chosen] if chosen else []

        taken = self._seats[:place] + self._seats[place + 1 :] + [self._me] * (self._role == "dealer")
        self.app.stack.open(SitterScene(self.app, place, taken, place < len(self._seats), seat))

    def _obstacle(self) -> str | None:
        if len(self._seats) > self._rules.max_seats:
            return f"this table seats {self._rules.max_seats} at most"
        if self._role == "player" and all(sitter.is_bot for sitter in sitters(self.host, self._seats)):
            return "seat at least one person"
        return None if self._seats else "seat at least one opponent"

    def _start(self) -> None:
        start = partial(self.host.new_game, self._rules, self._role, self._seats)
        latest = self.host.latest()
        if latest is None or latest.over or not latest.round:
            start()
            return
        words = (
            "The game you were playing is kept as the save “previous”."
            " Any open round of it counts as lost until you go back and finish it."
        )
        self.app.stack.open(ConfirmScene(self.app, "Start a new game?", words, "New game", start))

    def _paint_card(self, name: str, canvas: Canvas, rect: FRect) -> None:
        theme, (suit, tagline) = canvas.theme, CARDS[name]
        emblem = (
            shapes.icon(canvas.viewport, "star", 36, theme.brass[1])
            if name == "custom"
            else shapes.suit(canvas.viewport, suit, 34, theme.brass[1])
        )
        canvas.put(emblem, (rect.centerx, rect.y + 42))
        canvas.text(name.title(), (rect.centerx, rect.y + 88), text.serif(34), theme.gold, "centre")
        canvas.text(tagline, (rect.centerx, rect.y + 121), text.sans(17), theme.muted, "centre")
        canvas.hairline(rect.x + 24, rect.right - 24, rect.y + 144)
        if name == "custom" and self._custom.name != "custom":
            words = (
                "Start from the chosen table and change any rule: decks, payouts, splits, limits and more."
            )
            canvas.paragraph(words, (rect.centerx, rect.y + 170), rect.w - 56, text.sans(18), align="centre")
            return
        phrases = describe_rules(TABLES.get(name, self._custom))
        step = min(31, 232 / len(phrases))
        for place, phrase in enumerate(phrases):
            y = rect.y + 154 + step * (place + 0.5)
            canvas.put(shapes.suit(canvas.viewport, "d", 10, theme.brass[1]), (rect.x + 29, y))
            canvas.text(phrase, (rect.x + 44, y), text.sans(18 if step > 24 else 16), width=rect.w - 60)


def _paint_seat(sitter: Sitter | None, canvas: Canvas, rect: FRect) -> None:
    theme = canvas.theme
    if sitter is None:
        canvas.put(shapes.icon(canvas.viewport, "plus", 30, theme.brass[1]), (rect.centerx, rect.y + 44))
        canvas.text(
            "Add a friend or a bot", (rect.centerx, rect.y + 84), text.sans(18), theme.muted, "centre"
        )
        return
    canvas.put(shapes.avatar(canvas.viewport, sitter.face, 78), (rect.x + 54, rect.centery))
    x, width = rect.x + 104, rect.w - 118
    canvas.text(
        sitter.name, (x, rect.y + (28 if sitter.is_bot else 50)), text.serif(23), theme.gold, width=width
    )
    canvas.paragraph(
        sitter.about, (x, rect.y + (46 if sitter.is_bot else 68)), width, text.sans(15), theme.muted
    )
