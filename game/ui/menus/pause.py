"""The pause menu."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine.enums import Phase
from game.engine.rules import Rules
from game.i18n import tr
from game.modes.hustle.hustle import Hustle
from game.modes.night.night import Night
from game.modes.runs.run import Run
from game.text.characters import drawback, handicaps
from game.text.hustle import hustle_progress, hustle_title
from game.text.night import twist_in_force
from game.text.records import level_name, unranked_line
from game.text.saves import night_progress
from game.text.wording import labelled, listing
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.art import emblems, guests
from game.ui.draw.canvas import Canvas
from game.ui.frames import ConfirmScene, Dialog
from game.ui.menus.dealer import DealerScene
from game.ui.menus.help import HelpScene, HelpTab
from game.ui.menus.new_game import NewGameScene
from game.ui.menus.new_night import NewNightScene
from game.ui.menus.rule_list import paint_rule_list
from game.ui.menus.saves import LoadScene, SaveScene
from game.ui.menus.settings import SettingsScene
from game.ui.platform import clipboard
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.explanation import Term

MENU_WIDTH, SIDE_WIDTH = 540, 420
PORTRAIT = 48


class PauseScene(Dialog):
    """In a run, the table's rules and the code stand beside the menu."""

    def __init__(self, app: App) -> None:
        super().__init__(app, tr("Paused"), MENU_WIDTH + (SIDE_WIDTH if app.host.playing(Run) else 0), 740)
        self._side = FRect(self.rect.x + MENU_WIDTH - 20, self.rect.y + 122, SIDE_WIDTH - 30, 534)
        self._portrait = FRect(self._side.right - 24 - PORTRAIT, self._side.y + 46, PORTRAIT, PORTRAIT)

    def resume(self) -> None:
        self.title = tr("Paused")  # Settings opens from here, and may have changed the language.

    def build(self) -> list[Widget]:
        view, night, hustle = self.host.view, self.host.playing(Night), self.host.playing(Hustle)
        over = tr("the game is over") if view is None or view.phase is Phase.OVER else None
        if night:
            new = ("new_night", tr("New night"), tr("Choose a tier"), partial(self.open, NewNightScene))
            end = (
                "give_up",
                tr("Call it a night") if night.is_won else tr("Give up the night"),
                tr("The score stands"),
                partial(ask_to_give_up, self.app),
            )
            tab, kept = HelpTab.NIGHT, tr("The night is kept")
        elif hustle:
            new = ("new_hustle", tr("New hustle"), tr("Or a code"), partial(self.open, DealerScene))
            end = ("give_up", tr("Walk away"), tr("The score stands"), partial(ask_to_walk_away, self.app))
            tab, kept = HelpTab.HUSTLE, tr("The hustle is kept")
        else:
            new = ("new_game", tr("New game"), tr("Choose a table"), partial(self.open, NewGameScene))
            end = ("cash_out", tr("Cash out"), tr("End this game"), partial(ask_to_cash_out, self.app))
            tab, kept = HelpTab.BASICS, tr("The game is kept")
        help = partial(self.open, HelpScene, tab)
        items: list[tuple[str, str, str, Callable[[], None]]] = [
            ("save", tr("Save"), tr("To a named slot"), partial(self.open, SaveScene)),
            ("load", tr("Load"), tr("Another game"), partial(self.open, LoadScene)),
            new,
            ("settings", tr("Settings"), tr("Sound, speed, coach"), partial(self.open, SettingsScene)),
            ("help", tr("How to Play"), tr("Rules and chart"), help),
            end,
            ("menu", tr("Main menu"), kept, self.app.show_menu),
        ]
        first = FRect(self.rect.x + 50, self.rect.y + 122, MENU_WIDTH - 100, 58)
        widgets: list[Widget] = [Button("resume", first, self.back, label=tr("Resume"), key="escape")]
        for place, (code, label, aside, action) in enumerate(items, 1):
            rect, barred = first.move(0, 68 * place), over if code == end[0] else None
            widgets.append(Button(code, rect, action, label=label, aside=aside, barred=barred))
        if run := night or hustle:
            rect = FRect(self._side.x, self._side.bottom - 58, self._side.w, 58)
            copy = partial(self._copy, str(run.code))
            widgets.append(Button("copy_code", rect, copy, label=str(run.code), aside=tr("Copy the code")))
        if night:
            character = night.build.character
            burdens = "\n".join([labelled(tr("Drawback"), drawback(character)), *handicaps(night.code.rung)])
            widgets.append(Term("character", self._portrait, label=tr(character.name), explanation=burdens))
        return widgets

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        reason = self.host.require_session().unranked
        words = unranked_line(reason) if reason else tr("Every step is saved as you play")
        at = (self.rect.centerx, self.rect.bottom - 46)
        canvas.text(words, at, text.sans(17), canvas.theme.muted, "centre", self.rect.w - 60)
        if night := self.host.playing(Night):
            where = f"{level_name(night.code)} · {night_progress(night)}"
            self._paint_side(canvas, (where, tr(night.room.name), twist_in_force(night)), night.rules)
            canvas.put(
                emblems.portrait(canvas.viewport, night.code.character, PORTRAIT), self._portrait.center
            )
        elif hustle := self.host.playing(Hustle):
            perks = listing(tr(perk.name) for perk in hustle.perks) or tr("No perks yet")
            self._paint_side(canvas, (hustle_progress(hustle), hustle_title(hustle), perks), hustle.rules)
            canvas.put(guests.pit_boss(canvas.viewport, PORTRAIT), self._portrait.center)

    def _paint_side(self, canvas: Canvas, lines: tuple[str, str, str], rules: Rules) -> None:
        """Paint where the run is, a name and a note, over the rules."""
        (where, name, note), theme = lines, canvas.theme
        panel = FRect(self._side.topleft, (self._side.w, self._side.h - 68))
        inside = panel.inflate(-48, -40)
        canvas.plaque(panel, "well")
        canvas.text(where, (inside.x, inside.y + 12), text.bold(16), theme.brass[1], width=inside.w)
        canvas.text(
            name, (inside.x, inside.y + 52), text.serif(28), theme.gold, width=inside.w - PORTRAIT - 8
        )
        top = canvas.paragraph(note, (inside.x, inside.y + 78), inside.w, text.sans(17), theme.muted)
        canvas.hairline(inside.x, inside.right, top + 10)
        paint_rule_list(canvas, FRect(inside.x, top + 18, inside.w, inside.bottom - top - 14), rules)

    def _copy(self, code: str) -> None:
        clipboard.write(code)
        self.app.toast(tr("the code {code} is on the clipboard", code=code))


def ask_to_cash_out(app: App) -> None:
    if app.host.view and app.host.view.in_round:
        words = tr("This ends the game and shows how it went. The round in play counts as lost.")
    else:
        words = tr("This ends the game and shows how it went.")
    app.stack.open(ConfirmScene(app, tr("Cash out?"), words, tr("Cash out"), partial(_end_game, app)))


def ask_to_give_up(app: App) -> None:
    if (night := app.host.playing(Night)) and night.is_won:
        words = tr("It stays won, with the score as it stands. To go on later, go to the main menu instead.")
        app.stack.open(
            ConfirmScene(app, tr("Call it a night?"), words, tr("End it"), partial(_end_game, app))
        )
        return
    words = tr(
        "The night ends here, with the score as it stands. To finish it later, go to the main menu instead."
    )
    app.stack.open(ConfirmScene(app, tr("Give up the night?"), words, tr("Give up"), partial(_end_game, app)))


def ask_to_walk_away(app: App) -> None:
    words = tr(
        "The hustle ends here, and only the shifts that you have cleared count."
        " To finish it later, go to the main menu instead."
    )
    app.stack.open(ConfirmScene(app, tr("Walk away?"), words, tr("Walk away"), partial(_end_game, app)))


def _end_game(app: App) -> None:
    app.show_table()
    app.host.require_session().cash_out()
