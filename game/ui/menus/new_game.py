"""Choosing a table and filling its seats."""

from collections.abc import Iterator
from functools import partial

from msgspec import structs
from pygame import FRect

from game.engine.enums import PotTo, Role
from game.engine.names import DEFAULT_NAME
from game.engine.rising import why_no_rise
from game.engine.rules import CUSTOM, MAX_SEATS, TABLES, Rules, table_id
from game.i18n import tr, tr_plural, translatable
from game.modes.mode import TABLE_GAME
from game.modes.shift import SHIFT_ROUNDS
from game.session.setup import Bot, Human, Setup, Sitter
from game.storage.tables import KeptTable, present_name
from game.strategy.roster import DEFAULT_OPPONENTS, DIFFICULTIES, BotKind
from game.text.rules import table_name, table_title
from game.text.standings import shift_explanation
from game.text.terms import difficulty_name, role_name
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.frames import ConfirmScene, Page
from game.ui.menus.custom_rules import CustomRulesScene
from game.ui.menus.kept_tables import KeptTablesScene
from game.ui.menus.option_tile import OptionTile
from game.ui.menus.rule_list import paint_rule_list
from game.ui.menus.seats import Occupant, SeatScene, occupants
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Tab, Tile, side_by_side
from game.ui.widgets.edge import EdgeReadout

TILE_ROWS = (FRect(70, 146, 1076, 148), FRect(70, 310, 1076, 148))
OPTIONS = FRect(70, 474, 1076, 68)
RULES_PANEL = FRect(1164, 146, 366, 396)
EDGE = FRect(RULES_PANEL.x + 16, RULES_PANEL.bottom - 80, RULES_PANEL.w - 32, 64)
LENGTH_TABS = FRect(910, 552, 620, 44)
LENGTHS = {"open": None, "rounds_10": 10, "rounds_20": 20, "rounds_50": 50}
# The suit and the tagline on each table's tile.
TILES = {
    "classic": ("s", translatable("The plain game")),
    "endless": ("h", translatable("Nothing to count")),
    "casino": ("d", translatable("Every option")),
    "pot": ("c", translatable("Best with company")),
    "downtown": ("c", translatable("Two decks, made to count")),
    "european": ("d", translatable("No hole card")),
    "exposure": ("h", translatable("See the dealer’s hand")),
    CUSTOM: ("s", translatable("Your rules, unranked")),
}


class NewGameScene(Page):
    """Sets up a game. It starts out as the table game in hand, so that playing again is one press."""

    def __init__(self, app: App, role: Role | None = None, table: Setup | None = None) -> None:
        super().__init__(app)
        session = self.host.session if self.host.holds(TABLE_GAME) else None
        last = table or (session.setup if session else Setup.at("classic"))
        self._table, self._custom = last.table, last.rules if last.table == CUSTOM else None
        self._custom_name = last.name
        self._seats: list[Sitter] = []
        self._chosen_length: str | None = None
        # None until it is chosen. A custom table has chosen in its rules.
        self._chosen_best = last.rules.best_takes_pot if self._custom and last.rules.pot else None
        self._chosen_rising: bool | None = None
        self._set_role(role or last.role)
        if session and self._role is session.setup.role:
            known = {profile.name for profile in self.host.profiles.all()}
            seats: list[Sitter] = [
                Bot(BotKind(seat.bot)) if seat.bot else Human(seat.name)
                for seat in session.view.seats
                if seat.bot or seat.name in known
            ]
            # After a switch of profile, the last game's people are not the ones about to play.
            if seats and (self._me in seats) == (self._role is Role.PLAYER):
                self._seats = seats
                if last.rounds and f"rounds_{last.rounds}" in LENGTHS:
                    self._chosen_length = f"rounds_{last.rounds}"
                    self._chosen_rising = last.rising if self._has_company or last.rising else None
                if last.rules.pot and (self._has_company or last.rules.best_takes_pot):
                    self._chosen_best = last.rules.best_takes_pot
        self._edge = EdgeReadout(app)
        self.focus_id = "start"

    def update(self, seconds: float) -> None:
        self._edge.update()

    def leave(self) -> None:
        self._edge.drop()

    def resume(self) -> None:
        # Only the list of tables reports a file that cannot be used.
        self.app.when_done(self.host.store.read_tables(), self._follow_name, refused=lambda _: None)

    def _follow_name(self, tables: list[KeptTable]) -> None:
        if self._custom:
            self._custom_name = present_name(tables, self._custom, self._custom_name)

    def _name_of(self, table: str) -> str | None:
        return self._custom_name if table == CUSTOM else None

    @property
    def _rules(self) -> Rules:
        return self._with_options(
            self._custom if self._custom and self._table == CUSTOM else TABLES[self._table]
        )

    def _with_options(self, rules: Rules) -> Rules:
        best = self._has_company if self._chosen_best is None else self._chosen_best
        return structs.replace(rules, pot_to=PotTo.BEST if best else PotTo.WINNERS) if rules.pot else rules

    @property
    def _rising(self) -> bool:
        wanted = self._has_company if self._chosen_rising is None else self._chosen_rising
        return wanted and not why_no_rise(self._rules, LENGTHS[self._length])

    @property
    def _has_company(self) -> bool:
        return sum(isinstance(seat, Human) for seat in [*self._seats, self._dealer]) > 1

    @property
    def _me(self) -> Human:
        me = self.host.profiles.current
        return Human(me.name if me else DEFAULT_NAME)

    @property
    def _dealer(self) -> Human | None:
        return self._me if self._role is Role.DEALER else None

    @property
    def _length(self) -> str:
        """The length that was chosen. Until one is, several people get a match."""
        return self._chosen_length or ("rounds_20" if self._has_company else "open")

    def build(self) -> list[Widget]:
        start = Button(
            "start",
            FRect(580, 756, 440, 80),
            self._start,
            label=tr("Start the game"),
            key="space",
            finish="accent",
            size=32,
            barred=self._obstacle(),
        )
        browse = partial(self.open, KeptTablesScene, self._rules, self._use_kept)
        roles = {role: role_name(role) for role in Role}
        return [
            *self._table_tiles(),
            *self._option_tiles(),
            *self._length_tabs(),
            *self._seat_tiles(),
            *(self._difficulty_tabs() if self._role is Role.DEALER else []),
            start,
            Button("my_tables", FRect(1074, 768, 204, 56), browse, label=tr("My tables"), key="t"),
            Button(
                "edit_rules", FRect(1290, 768, 240, 56), self._edit_rules, label=tr("Edit the rules"), key="e"
            ),
            self.back_button(),
            *self.tabs(FRect(1254, 56, 276, 52), roles, self._role, self._switch_role),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self._paint_rules(canvas)
        dealing = self._role is Role.DEALER
        heading = canvas.heading(tr("Your opponents") if dealing else tr("At the table"), (74, 578))
        advice = (
            shift_explanation()
            if dealing
            else tr("Friends take turns at this screen, and bots can join too.")
        )
        canvas.text(advice, (heading.right + 20, 578), text.sans(17))
        canvas.heading(tr("Length") if dealing else tr("Match"), (LENGTH_TABS.x - 18, 576), "right")

    def _table_tiles(self) -> Iterator[Tile]:
        rects = [rect for row in TILE_ROWS for rect in side_by_side(row, [1] * 4, 18)]
        for table, rect in zip(TILES, rects, strict=True):
            choose = partial(self._choose, table)
            contents = partial(_paint_table, table, self._name_of(table))
            yield Tile(table, rect, choose, contents=contents, chosen=table == self._table)

    def _option_tiles(self) -> list[OptionTile]:
        left, right = side_by_side(OPTIONS, [1, 1], 18)
        rules = self._rules
        return [
            OptionTile(
                "best_hand",
                left,
                self._switch_best,
                label=tr("Best hand takes the pot"),
                detail=tr("When this is off, all who beat the dealer share it"),
                is_on=rules.best_takes_pot,
                barred=None if rules.pot else tr("only a pot table has a pot"),
            ),
            OptionTile(
                "rising",
                right,
                self._switch_rising,
                label=tr("Rising bets"),
                detail=tr("The lowest bet doubles after each quarter of the match"),
                is_on=self._rising,
                barred=why_no_rise(rules, LENGTHS[self._length]),
            ),
        ]

    def _switch_best(self) -> None:
        self._chosen_best = not self._rules.best_takes_pot

    def _switch_rising(self) -> None:
        self._chosen_rising = not self._rising

    def _seat_tiles(self) -> Iterator[Tile]:
        """The taken seats, and one empty seat if there is room."""
        seated = [*occupants(self.host, self._seats, self._dealer), None]
        rects = side_by_side(FRect(70, 604, 1460, 124), [1] * MAX_SEATS, 18)
        for place, (occupant, rect) in enumerate(zip(seated, rects, strict=False)):
            contents = partial(_paint_seat, occupant)
            yield Tile(f"seat_{place + 1}", rect, partial(self._fill, place), contents=contents)

    def _difficulty_tabs(self) -> list[Tab]:
        labels = {level: difficulty_name(level) for level in DIFFICULTIES}
        chosen = next((level for level in DIFFICULTIES if _opponents(level) == self._seats), None)
        return self.tabs(FRect(70, 768, 440, 56), labels, chosen, self._set_difficulty)

    def _length_tabs(self) -> list[Tab]:
        labels = {code: _length_name(rounds, self._role) for code, rounds in LENGTHS.items()}
        return self.tabs(LENGTH_TABS, labels, self._length, self._set_length)

    def _set_length(self, code: str) -> None:
        self._chosen_length = code

    def _set_role(self, role: Role) -> None:
        self._role = role
        self._seats = [*map(Bot, DEFAULT_OPPONENTS)] if role is Role.DEALER else [self._me]
        self.title = translatable("Play as Dealer") if role is Role.DEALER else translatable("Play as Player")

    def _switch_role(self, role: Role) -> None:
        if role != self._role:
            self._set_role(role)

    def _set_difficulty(self, level: str) -> None:
        self._seats = _opponents(level)

    def _choose(self, table: str) -> None:
        if table == CUSTOM:
            self._edit_rules()
        else:
            self._table, self.focus_id = table, "start"

    def _edit_rules(self) -> None:
        self.open(CustomRulesScene, self._rules, self._name_of(self._table), self._use_rules)

    def _use_rules(self, rules: Rules, name: str | None) -> None:
        self._table, self.focus_id = CUSTOM if name else table_id(self._table, rules), "start"
        self._custom, self._custom_name = rules if self._table == CUSTOM else None, name
        if rules.pot:
            self._chosen_best = rules.best_takes_pot

    def _use_kept(self, table: KeptTable) -> None:
        self._use_rules(table.rules, table.name)

    def _fill(self, place: int) -> None:
        def seat(chosen: Sitter | None) -> None:
            self._seats[place : place + 1] = [chosen] if chosen else []

        self.open(SeatScene, place, self._seats, self._dealer, seat)

    def _obstacle(self) -> str | None:
        """Why the game cannot start yet, if it cannot."""
        if len(self._seats) > self._rules.max_seats:
            return tr("this table seats {most} at most", most=self._rules.max_seats)
        if self._role is Role.PLAYER and all(isinstance(seat, Bot) for seat in self._seats):
            return tr("seat at least one person")
        return None if self._seats else tr("seat at least one opponent")

    def _start(self) -> None:
        name, rounds = self._name_of(self._table), LENGTHS[self._length]
        setup = Setup(
            self._table,
            self._rules,
            self._role,
            tuple(self._seats),
            name=name,
            rounds=rounds,
            rising=self._rising,
        )
        start = partial(self.host.start, setup)
        latest = self.host.latest_of(TABLE_GAME)
        if not (latest and latest.is_under_way and latest.belongs_to(self.host.current_profile)):
            start()
            return
        words = tr(
            "The game you were playing stays in the Load list."
            " Any open round of it counts as lost until you return and finish it.",
        )
        self.open(ConfirmScene, tr("Start a new game?"), words, tr("New game"), start)

    def _paint_rules(self, canvas: Canvas) -> None:
        """List the rules of the table under the focus, or else of the chosen one."""
        table = self.focus_id if self.focus_id in TILES else self._table
        canvas.plaque(RULES_PANEL)
        inside = RULES_PANEL.inflate(-52, 0)
        at = (inside.centerx, inside.y + 34)
        title = table_title(table, self._name_of(table))
        canvas.text(title, at, text.serif(26), canvas.theme.gold, "centre", inside.w)
        canvas.hairline(inside.x, inside.right, inside.y + 62)
        rules = TABLES.get(table, self._custom)
        if rules is None:
            words = tr(
                "Start from the chosen table and change any rule: decks, payouts, splits, limits and more."
            )
            canvas.paragraph(words, (inside.centerx, inside.y + 84), inside.w, text.sans(19), align="centre")
        else:
            area = FRect(inside.x, inside.y + 72, inside.w, EDGE.y - inside.y - 76)
            paint_rule_list(canvas, area, self._with_options(rules))
            self._edge.paint(canvas, EDGE, rules)


def _paint_table(table: str, custom_name: str | None, canvas: Canvas, rect: FRect) -> None:
    theme, (suit, tagline) = canvas.theme, TILES[table]
    x, width = rect.centerx, rect.w - 28
    if table == CUSTOM:
        canvas.icon("star", 40, theme.brass[1], (x, rect.y + 38))
    else:
        canvas.suit(suit, 38, theme.brass[1], (x, rect.y + 38))
    canvas.text(table_name(table, custom_name), (x, rect.y + 84), text.serif(34), theme.gold, "centre", width)
    canvas.text(tr(tagline), (x, rect.y + 119), text.sans(17), theme.muted, "centre", width)


def _length_name(rounds: int | None, role: Role) -> str:
    if role is Role.PLAYER:
        return tr_plural("{count} round", "{count} rounds", rounds) if rounds else tr("No limit")
    if rounds:
        return tr("Match of {rounds}", rounds=rounds)
    return tr("Shifts of {rounds}", rounds=SHIFT_ROUNDS)


def _opponents(level: str) -> list[Sitter]:
    return [*map(Bot, DIFFICULTIES[level])]


def _paint_seat(occupant: Occupant | None, canvas: Canvas, rect: FRect) -> None:
    theme = canvas.theme
    if occupant is None:
        canvas.icon("plus", 30, theme.brass[1], (rect.centerx, rect.y + 44))
        canvas.text(
            tr("Add a friend or a bot"), (rect.centerx, rect.y + 84), text.sans(18), theme.muted, "centre"
        )
        return
    canvas.avatar(occupant.face, 78, (rect.x + 54, rect.centery))
    x, width = rect.x + 104, rect.w - 118
    name_y, about_y = (28, 46) if occupant.is_bot else (50, 68)
    canvas.text(occupant.name, (x, rect.y + name_y), text.serif(23), theme.gold, width=width)
    canvas.paragraph(occupant.about, (x, rect.y + about_y), width, text.sans(15), theme.muted)
