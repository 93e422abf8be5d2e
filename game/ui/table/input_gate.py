"""Decides what an input means at a table that may be busy: a play, a skip, or a key to keep for later."""

from collections import deque
from functools import partial
from typing import NamedTuple, Protocol

from game.engine.cards import HIDDEN, Card
from game.engine.enums import DEALER, Place
from game.engine.errors import Refused
from game.engine.view import View
from game.text.prompts import stake_warning
from game.ui.app import App
from game.ui.felt.layout import Slot
from game.ui.felt.table_view import TableView
from game.ui.input.devices import Input, Key, Pointer, is_press
from game.ui.input.press_guard import ALWAYS_HEARD, DOUBLE_PLAY, REACTING, READING
from game.ui.table.wager import Wager, is_betting_key
from game.ui.widgets.base import Widget

WARNING_SECONDS = 0.7  # For which a skipped-to "All in" is on show before another Space takes it.


class EarlyKey(NamedTuple):
    """A key pressed while the table was busy, and what was on screen. It counts later if it was meant."""

    key: Key
    view: View
    face_up: dict[Slot, Card]
    saw_result: bool

    def saw_decision(self, now: View) -> bool:
        """Whether the key was pressed in sight of the cards that the open decision is about."""
        if not now.human_to_act or self.view.round != now.round:
            return False
        # Until the turn has been seen to pass, a key belongs to the person who has it.
        if self.view.turn in now.humans and self.view.turn != now.turn:
            return False
        deciding = DEALER if now.turn is None else now.turn
        return self._saw(now, deciding, now.hand) and self._saw(now, DEALER, 0)

    def follows_result(self, now: View) -> bool:
        """Whether the key was pressed in sight of how the latest round ended."""
        return self.saw_result and self.view.round == now.round

    def _saw(self, view: View, seat: Place, hand: int) -> bool:
        cards = view.hand_of(seat, hand).cards
        hand = 0 if seat is DEALER else hand
        return all(card in (HIDDEN, self.face_up.get((seat, hand, at))) for at, card in enumerate(cards))


class GatedTable(Protocol):
    """What the gate needs of its scene. `PlayScene` says what each part means."""

    table_view: TableView
    wager: Wager
    decision_keys: tuple[str, ...]

    @property
    def view(self) -> View: ...
    @property
    def busy(self) -> bool: ...
    @property
    def bettor(self) -> int | None: ...
    @property
    def takes_bets(self) -> bool: ...
    @property
    def result_on_show(self) -> bool: ...
    def top_buttons(self) -> list[Widget]: ...
    def respond(self, given: Input) -> None: ...
    def cancel_click(self) -> None: ...
    def refresh(self) -> None: ...


class InputGate:
    """It knows no play by name: any control of the scene is guarded alike, by click or by key."""

    def __init__(self, app: App, table: GatedTable) -> None:
        self._app, self._table = app, table
        self.skipping = False  # Whether play is hurried to the next human decision.
        self.early_keys: deque[EarlyKey] = deque()
        self.hand_read: tuple[object, ...] = ()  # The last hand that a person was given time to read.
        # The press that led here must not also deal.
        app.presses.block_double()

    def handle(self, given: Input) -> None:
        table = self._table
        if self._always_heard(given):
            table.respond(given)
            return
        if table.busy:
            table.cancel_click()
            moved_on = is_press(given)
            self.skipping |= moved_on
            if isinstance(given, Key):
                face_up = table.table_view.tabletop.face_up()
                self.early_keys.append(EarlyKey(given, table.view, face_up, table.result_on_show))
        else:
            bettor = table.bettor
            table.respond(given)
            moved_on = table.busy or table.bettor != bettor
        if moved_on and not is_betting_key(given):
            self._app.presses.block_double(DOUBLE_PLAY)

    def take_early_keys(self) -> None:
        while self.early_keys and not self._table.busy:
            try:
                self._take(self.early_keys.popleft())
            except Refused as refusal:
                self._app.refuse(refusal)
            self._table.refresh()
        if self.early_keys:
            self.skipping = True

    def doubt_late_skips(self, skipped: bool) -> None:
        """The table has come to rest, perhaps with a new button under a press that is on its way."""
        view, doubt = self._table.view, partial(self._app.presses.doubt, self._app.time, space=False)
        hand = view.round, view.phase, view.turn, view.hand
        is_new, self.hand_read = hand != self.hand_read, hand
        if self._table.wager.needs_a_look(view):
            doubt(WARNING_SECONDS, space=True)
        elif is_new and not self._table.takes_bets:
            doubt(READING)
        elif self._app.host.settings.speed != "instant" and (is_new or not skipped):
            doubt(REACTING)

    def _take(self, early: EarlyKey) -> None:
        """Act on a key now that the table has caught up, if it was meant for what is there."""
        table, presses, key = self._table, self._app.presses, early.key
        if table.view.in_round:
            if key.name in table.decision_keys and early.saw_decision(table.view):
                table.respond(key)
        elif is_betting_key(key):
            if table.takes_bets:
                table.respond(key)
            else:
                # The rest of that bet must not dismiss what has come in its place.
                self.early_keys.clear()
                presses.block(self._app.time)
        elif key.name == "space":
            is_risky = table.wager.needs_a_look(table.view)
            warned = is_risky or (table.takes_bets and stake_warning(table.view))
            if (table.wager.is_changed and not is_risky) or (early.follows_result(table.view) and not warned):
                table.respond(key)
            elif warned and not self.early_keys:
                presses.block_double(WARNING_SECONDS)

    def _always_heard(self, given: Input) -> bool:
        if isinstance(given, Pointer):
            on_top_bar = any(widget.rect.collidepoint(given.at) for widget in self._table.top_buttons())
            return on_top_bar or given.kind == "move"
        return isinstance(given, Key) and given.name in ALWAYS_HEARD
