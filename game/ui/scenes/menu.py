"""The main menu."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.engine.cards import HIDDEN
from game.engine.enums import Role
from game.engine.errors import Refused
from game.engine.money import dollars
from game.i18n import tr
from game.progress.seating import DEFAULT_NAME
from game.storage.records.boards import Board, Row
from game.storage.records.profiles import AVATARS, Profile
from game.storage.slots import SlotInfo
from game.text.records import who_plays
from game.text.rules import table_title
from game.ui import text
from game.ui.app import App
from game.ui.art import backdrops, chips, svg, titles
from game.ui.canvas import Canvas
from game.ui.scene import Scene
from game.ui.theme import mix
from game.ui.viewport import STAGE
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Link, Pressable
from game.ui.widgets.fields import Field, TextBuffer

LEFT, WIDTH = 110, 480
FAN_X = 1110
# Each stack's chip value, its height in chips, its distance from FAN_X, and its y.
CHIP_STACKS = ((10, 3, -203, 812), (5, 4, 203, 812), (500, 5, -104, 790), (25, 5, 104, 790), (100, 8, 0, 784))


class MenuScene(Scene):
    music = "menu"
    has_ambience = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._latest: SlotInfo | None = None
        self._credits: dict[int, int] | None = None  # By profile, once they have been read.
        self._name = TextBuffer(DEFAULT_NAME)

    @property
    def _asks_for_name(self) -> bool:
        return self.host.profiles.current is None and self._latest is None

    def resume(self) -> None:
        latest = self.host.latest
        if (latest is None) != (self._latest is None) or self.host.view:
            self.focus_id = ""
        self._latest = latest
        self.host.profiles.refresh()
        self.app.when_done(self.host.records.board(Board.CREDITS), self._note_credits)

    def _note_credits(self, rows: list[Row]) -> None:
        self._credits = {row.profile: row.figure for row in rows}

    def build(self) -> list[Widget]:
        widgets = [self._first_widget(FRect(LEFT, 326, WIDTH, 86))]
        roles = (
            (Role.PLAYER, tr("Play as Player"), tr("Beat the house")),
            (Role.DEALER, tr("Play as Dealer"), tr("Run the table")),
        )
        for place, (role, label, aside) in enumerate(roles):
            rect = FRect(LEFT, 428 + 74 * place, WIDTH, 64)
            widgets.append(Button(role, rect, partial(self._play, role), label=label, aside=aside, size=27))
        links = (
            ("load", tr("Load"), "s"),
            ("leaderboard", tr("Leaderboard"), "h"),
            ("settings", tr("Settings"), "c"),
            ("help", tr("How to Play"), "d"),
            ("quit", tr("Quit"), "s"),
        )
        for place, (code, label, suit) in enumerate(links):
            rect = FRect(LEFT, 582 + 52 * place, WIDTH, 48)
            widgets.append(Link(code, rect, partial(self._follow, code), label=label, suit=suit))
        if me := self.host.profiles.current:
            bounds, switch = self.app.viewport.bounds, partial(self._follow, "profiles")
            rect = FRect(bounds.right - 388, bounds.top + 46, 340, 68)
            credits = None if self._credits is None else self._credits.get(me.id, 0)
            widgets.append(ProfileBadge("profiles", rect, switch, me, credits, label=tr("Switch"), key="p"))
        return widgets

    def paint(self, canvas: Canvas) -> None:
        viewport, x = canvas.viewport, LEFT + WIDTH / 2
        canvas.put(backdrops.lobby(viewport, (FAN_X, 500)), STAGE.center)
        canvas.put(titles.crest(viewport, WIDTH + 4), (x, 79))
        canvas.put(titles.gilded(viewport, "VELVET", 114, 8), (x, 168))
        canvas.put(titles.gilded(viewport, "BLACKJACK", 54, 14), (x, 247))
        canvas.put(titles.divider(viewport, WIDTH), (x, 296))
        faint = mix(canvas.theme.felt[1], canvas.theme.brass[1], 0.25)
        for place in range(1, 5):
            canvas.hairline(LEFT + 26, LEFT + WIDTH - 26, 580 + 52 * place, faint)
        if self.focused and not isinstance(self.focused, ProfileBadge):
            canvas.icon("pointer", 22, canvas.theme.gold, (LEFT - 22, self.focused.rect.centery))
        _paint_fan(canvas)

    def _first_widget(self, rect: FRect) -> Widget:
        """A field for a newcomer's name, or else the button that continues the last game."""
        if self._asks_for_name:
            welcome = tr("Welcome! Type your name, then press Enter to play")
            return Field("name", rect, self._name, partial(self._play, Role.PLAYER), label=welcome)
        latest = self._latest
        button = Button("continue", rect, self._continue, label=tr("Continue"), key="c", size=32)
        button.barred = latest.problem if latest else tr("no saved game yet")
        button.detail = _describe(latest) if latest else ""
        return button

    def _continue(self) -> None:
        if self.host.session:
            self.app.show_table()
        elif self._latest:
            self.app.when_done(self.host.read_save(self._latest.name), self.host.resume)

    # The other screens are imported when one is first opened, which keeps the launch quick.

    def _play(self, role: Role) -> None:
        from game.ui.scenes.new_game import NewGameScene

        if self._asks_for_name:
            try:
                self.host.profiles.choose(self.host.profiles.create(self._name.value, AVATARS[-1]).id)
            except Refused as problem:
                self._name.problem, self.focus_id = str(problem), "name"
                return
        self.open(NewGameScene, role)

    def _follow(self, link: str) -> None:
        """Do what the control with this id offers."""
        from game.ui.scenes import help, leaderboard, profiles, saves, settings

        actions: dict[str, Callable[[], None]] = {
            "load": lambda: self.open(saves.LoadScene),
            "leaderboard": lambda: self.open(leaderboard.LeaderboardScene),
            "settings": lambda: self.open(settings.SettingsScene),
            "help": lambda: self.open(help.HelpScene),
            "profiles": lambda: self.open(profiles.ProfilesScene),
            "quit": self.app.quit,
        }
        actions[link]()


@dataclass(eq=False)
class ProfileBadge(Pressable):
    """Shows who is playing, and their credits."""

    profile: Profile
    credits: int | None  # None while they are being read.

    def paint(self, canvas: Canvas, focus: float, pressed: bool) -> None:
        theme, rect = canvas.theme, self.rect.move(0, 2 * pressed)
        canvas.glow(rect, 0.7 * focus)
        canvas.plaque(FRect(rect.x + 35, rect.y + 2, rect.w - 35, rect.h - 4), "lit" if focus else "panel")
        canvas.avatar(self.profile.avatar, 72, (rect.x + 35, rect.centery))
        canvas.text(self.profile.name, (rect.x + 82, rect.y + 22), text.bold(18), width=152)
        if self.credits is not None:
            credits = dollars(self.credits, signed=True) if self.credits else tr("No credits yet")
            style = text.serif(22) if self.credits else text.sans(16)
            canvas.text(credits, (rect.x + 82, rect.y + 46), style, theme.gold, width=152)
        canvas.text(self.label, (rect.right - 52, rect.centery), text.sans(16), theme.muted, "right")
        canvas.key_cap("P", (rect.right - 17, rect.centery))


def _describe(slot: SlotInfo) -> str:
    progress = tr("Round {number:,}", number=slot.round) if slot.round else tr("Not yet dealt")
    stage = tr("Game over") if slot.over else progress
    return " · ".join((table_title(slot.table), who_plays(slot), stage, dollars(slot.chips)))


def _paint_fan(canvas: Canvas) -> None:
    canvas.put(titles.halo(canvas.viewport), (FAN_X, 172))
    for angle in (-32, 32, -16, 16, 0):
        canvas.card(HIDDEN, 280, -angle, svg.polar(FAN_X, 690, 378, angle))
    for place, (card, angle) in enumerate((("Jc", -21), ("Qh", -7), ("Kd", 7), ("As", 21))):
        sway = 4 * canvas.ambience * math.sin(1.7 * canvas.now + place)
        canvas.card(card, 346, -angle, svg.polar(FAN_X, 1150, 662 + sway, angle))
    for value, count, offset, y in CHIP_STACKS:
        canvas.put(chips.stack(canvas.viewport, (value,) * count, 100), (FAN_X + offset, y))
