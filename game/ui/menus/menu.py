"""The main menu."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import accumulate

from pygame import FRect

from game.engine.enums import Role
from game.engine.errors import Refused
from game.engine.names import DEFAULT_NAME
from game.i18n import tr, tr_context
from game.modes.hustle.hustle import HUSTLE
from game.modes.mode import TABLE_GAME
from game.modes.night.codes import Code
from game.modes.night.content import Tier
from game.modes.night.night import NIGHT, Night
from game.modes.runs.codes import Origin
from game.storage.names import KINDS
from game.storage.records.night_boards import TierBoard
from game.storage.records.profiles import AVATARS, Profile
from game.storage.slot_info import SlotInfo
from game.text.saves import slot_summary
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.art import backdrops, chips, titles
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import mix
from game.ui.draw.viewport import STAGE
from game.ui.input.devices import Key
from game.ui.menus import card_fan, help, saves, settings
from game.ui.menus.dealer import DealerScene
from game.ui.menus.greeting import StandingReader, paint_best, paint_daily
from game.ui.menus.new_game import NewGameScene
from game.ui.menus.new_night import NewNightScene, play_daily
from game.ui.opening import carry_on
from game.ui.records import achievements, charms, leaderboard, profiles, statistics
from game.ui.scene import Scene
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Link, Pressable, Tile, side_by_side
from game.ui.widgets.fields import Field, TextBuffer

LEFT, WIDTH = 110, 480
TOP, GAP = 318, 8
LINKS = FRect(LEFT, 668, WIDTH, 180)
LINK_ROWS = 4
DAILY = FRect(648, 744, 340, 104)
BEST = FRect(1204, 744, 340, 104)
# Each stack's chip value, its height in chips, its distance from the middle of the fan, and its y.
CHIP_STACKS = ((500, 5, -50, 772), (100, 8, 50, 764), (25, 3, 0, 822))


class MenuScene(Scene):
    music = "menu"
    has_ambience = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._night: SlotInfo | None = None  # One that can be continued.
        self._others: list[SlotInfo] = []  # A table game and a hustle to continue, the newer first.
        self._reader = StandingReader(app)
        self._name = TextBuffer(tr(DEFAULT_NAME))

    @property
    def _asks_for_name(self) -> bool:
        return self.host.profiles.current is None and self.host.latest is None

    def resume(self) -> None:
        host, takes_focus = self.host, bool(self.host.session) or not self.widgets
        # The last games played are nearly always the ones to offer, and the disk then has the last word.
        known = filter(None, (host.latest, *map(host.latest_of, KINDS)))
        self._offer([slot for slot in known if slot.belongs_to(host.current_profile)], takes_focus)
        self.app.when_done(host.find_latest_games(), self._offer)
        self._reader.forget()
        host.profiles.refresh()

    def update(self, seconds: float) -> None:
        # The standing needs the night's content, which the first frame should not wait for.
        self._reader.update()

    def _offer(self, games: list[SlotInfo], takes_focus: bool = False) -> None:
        """The games are newest first."""
        by_kind = {slot.kind: slot for slot in reversed(games)}
        night, table, hustle = map(by_kind.get, (NIGHT, TABLE_GAME, HUSTLE))
        self._night = night if night and night.may_go_on else None
        self._others = [slot for slot in games if slot is table or (slot is hustle and not slot.over)]
        if takes_focus:
            self.focus_id = "continue" if games and games[0] in self._others and not games[0].over else ""

    def build(self) -> list[Widget]:
        standing = self._reader.standing
        daily, best = partial(paint_daily, standing), partial(paint_best, standing)
        widgets = [
            *self._ways_to_play(),
            *self._links(),
            Tile("daily", DAILY, self._play_daily, contents=daily, key="d"),
            Tile("best", BEST, partial(self._follow, "best"), contents=best),
        ]
        if me := self.host.profiles.current:
            bounds, switch = self.app.viewport.bounds, partial(self._follow, "profiles")
            rect = FRect(bounds.right - 388, bounds.top + 46, 340, 68)
            widgets.append(ProfileBadge("profiles", rect, switch, me, label=tr("Switch"), key="p"))
        return widgets

    def on_key(self, key: Key) -> bool:
        """Right leads from the edge of the menu to the tiles, though they are not on its row."""
        at_edge = self.focused is not None and round(self.focused.rect.right) == LEFT + WIDTH
        crosses = key.name == "right" and at_edge
        if crosses:
            self.focus_id = "daily"
        return crosses

    def paint(self, canvas: Canvas) -> None:
        viewport, x = canvas.viewport, LEFT + WIDTH / 2
        canvas.put(backdrops.lobby(viewport, (card_fan.X, 500)), STAGE.center)
        canvas.put(titles.crest(viewport, WIDTH + 4), (x, 79))
        canvas.put(titles.gilded(viewport, "VELVET", 114, 8), (x, 168))
        canvas.put(titles.gilded(viewport, "BLACKJACK", 54, 14), (x, 247))
        canvas.put(titles.divider(viewport, WIDTH), (x, 296))
        faint = mix(canvas.theme.felt[1], canvas.theme.brass[1], 0.25)
        for link in self.widgets:
            if isinstance(link, Link) and link.rect.y > LINKS.y:
                canvas.hairline(link.rect.x + 20, link.rect.right - 14, link.rect.y - 2, faint)
        if self.focused and self.focused.rect.x == LEFT:
            canvas.icon("pointer", 22, canvas.theme.gold, (LEFT - 22, self.focused.rect.centery))
        canvas.put(titles.halo(viewport), (card_fan.X, 172))
        for value, count, offset, y in CHIP_STACKS:
            canvas.put(chips.stack(viewport, (value,) * count, 88), (card_fan.X + offset, y))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        card_fan.paint(canvas)

    def _ways_to_play(self) -> list[Widget]:
        """The night first, then the tables. With fewer rows, each is taller."""
        heights = [82, 74, 50, 50, 50] if self._asks_for_name or self._others else [104, 70, 70, 70]
        tops = accumulate((height + GAP for height in heights), initial=TOP)
        rects = (FRect(LEFT, top, WIDTH, height) for top, height in zip(tops, heights, strict=False))
        widgets: list[Widget] = []
        if self._asks_for_name:
            welcome = tr("Welcome! Type your name, then press Enter to play")
            widgets.append(Field("name", next(rects), self._name, self._play_first_night, label=welcome))
        widgets += self._night_buttons(next(rects))
        if self._others:
            widgets += self._continue_buttons(next(rects))
        for role, label, aside in (
            (Role.PLAYER, tr("Play as Player"), tr("Beat the house")),
            (Role.DEALER, tr("Play as Dealer"), tr("The Hustle, or honest work")),
        ):
            widgets.append(
                Button(role, next(rects), partial(self._play, role), label=label, aside=aside, size=27)
            )
        label, aside = tr("Practice"), tr("Drills, charts and counting")
        return [*widgets, Button("practice", next(rects), self._practise, label=label, aside=aside, size=27)]

    def _continue_buttons(self, rect: FRect) -> list[Widget]:
        newer, *older = self._others
        wide, *narrow = side_by_side(rect, [4, *[1] * len(older)], 8)
        label = tr("Continue the hustle") if newer.kind == HUSTLE else tr("Continue at the table")
        button = Button("continue", wide, partial(self._carry_on, newer), label=label, key="c", size=27)
        button.detail, button.barred = slot_summary(newer), newer.problem
        widgets: list[Widget] = [button]
        for slot, place in zip(older, narrow, strict=True):
            name = tr("Hustle") if slot.kind == HUSTLE else tr("Table")
            button = Button("continue_older", place, partial(self._carry_on, slot), label=name)
            button.detail, button.explanation, button.barred = (
                tr("Continue"),
                slot_summary(slot),
                slot.problem,
            )
            widgets.append(button)
        return widgets

    def _night_buttons(self, rect: FRect) -> list[Widget]:
        if self._night is None:
            button = Button("night", rect, self._choose_night, label=tr("The Long Night"), key="n", size=34)
            button.detail, button.finish = tr("An arcade run, where good play is the multiplier"), "accent"
            return [button]
        resume = partial(self._carry_on, self._night)
        if self._night.over:
            wide, narrow = side_by_side(rect, [2.2, 1], 8)
            button = Button("night", wide, self._choose_night, label=tr("The Long Night"), key="n", size=30)
            button.detail, button.finish = tr("Start another"), "accent"
            encore = Button("continue_night", narrow, resume, label=tr("Encore"), detail=tr("After hours"))
            return [button, encore]
        wide, narrow = side_by_side(rect, [4, 1], 8)
        button = Button("continue_night", wide, resume, label=tr("Continue the night"), key="n", size=30)
        button.detail, button.finish, button.barred = slot_summary(self._night), "accent", self._night.problem
        return [button, Button("night", narrow, self._choose_night, label=tr_context("night", "New"))]

    def _links(self) -> Iterator[Link]:
        labels = {
            "leaderboard": tr("Leaderboard"),
            "achievements": tr("Achievements"),
            "charms": tr("Charms"),
            "statistics": tr("Statistics"),
            "load": tr("Load"),
            "help": tr("How to Play"),
            "settings": tr("Settings"),
            "quit": tr("Quit"),
        }
        columns, pitch = side_by_side(LINKS, [1.08, 1], 0), LINKS.h / LINK_ROWS
        for place, (code, label) in enumerate(labels.items()):
            column, row = divmod(place, LINK_ROWS)
            rect = FRect(columns[column].x, LINKS.y + pitch * row, columns[column].w, pitch - 3)
            yield Link(code, rect, partial(self._follow, code), label=label, suit="shcd"[row - column])

    def _has_player(self) -> bool:
        """Make a newcomer's profile from the name typed. If that is refused, the field says why."""
        if self._asks_for_name:
            try:
                self.host.profiles.choose(self.host.profiles.create(self._name.value, AVATARS[-1]).id)
            except Refused as problem:
                self._name.problem, self.focus_id = str(problem), "name"
                return False
        return True

    def _play_first_night(self) -> None:
        code = Code.fresh(Tier.TOURIST)
        if self._has_player():
            self.host.start_run(Night.tonight(code, Origin.FRESH))

    def _carry_on(self, slot: SlotInfo) -> None:
        carry_on(self.app, slot)

    def _choose_night(self) -> None:
        if self._has_player():
            self.open(NewNightScene)

    def _play_daily(self) -> None:
        if self._has_player():
            play_daily(self.app)

    def _play(self, role: Role) -> None:
        if not self._has_player():
            return
        if role is Role.DEALER:
            self.open(DealerScene)
        else:
            self.open(NewGameScene, role)

    def _practise(self) -> None:
        if self._has_player():
            self.app.practice.open_page()

    def _follow(self, link: str) -> None:
        """Do what the control with this id offers."""
        best = self._reader.standing.best if self._reader.standing else None
        board = TierBoard.of(best.code) if best else None
        actions: dict[str, Callable[[], None]] = {
            "leaderboard": lambda: self.open(leaderboard.LeaderboardScene),
            "best": lambda: self.open(leaderboard.LeaderboardScene, board),
            "achievements": lambda: self.open(achievements.AchievementsScene),
            "charms": lambda: self.open(charms.CharmsScene),
            "statistics": lambda: self.open(statistics.StatisticsScene),
            "load": lambda: self.open(saves.LoadScene),
            "help": lambda: self.open(help.HelpScene),
            "settings": lambda: self.open(settings.SettingsScene),
            "profiles": lambda: self.open(profiles.ProfilesScene),
            "quit": self.app.quit,
        }
        if link != "statistics" or self._has_player():
            actions[link]()


@dataclass(eq=False)
class ProfileBadge(Pressable):
    """Shows who is playing."""

    profile: Profile

    def paint(self, canvas: Canvas, focus: float, pressed: bool) -> None:
        theme, rect = canvas.theme, self.rect.move(0, 2 * pressed)
        canvas.glow(rect, 0.7 * focus)
        canvas.plaque(FRect(rect.x + 35, rect.y + 2, rect.w - 35, rect.h - 4), "lit" if focus else "panel")
        canvas.avatar(self.profile.avatar, 72, (rect.x + 35, rect.centery))
        canvas.text(
            self.profile.shown_name, (rect.x + 82, rect.centery), text.serif(24), theme.gold, width=150
        )
        canvas.text(self.label, (rect.right - 52, rect.centery), text.sans(16), theme.muted, "right")
        canvas.key_cap("P", (rect.right - 17, rect.centery))
