"""Tells what happens at the table as it reaches the screen: to the console, in the log and in warnings."""

from collections import deque
from collections.abc import Callable

from game.engine.view import View
from game.session.updates import Beat, CutCardOut, Remark, Replaced, Update
from game.text.narration import narrate
from game.text.prompts import stake_warning
from game.ui.app import App
from game.ui.notices.toasts import ToastKind
from game.ui.table.log import LogLine

LOG_LINES = 500


class Narrator:
    def __init__(self, app: App, view: View, tell: Callable[[str], None]) -> None:
        self.log: deque[LogLine] = deque(maxlen=LOG_LINES)
        self._app, self._tell = app, tell
        self._stakes_offered = view  # The latest view from between rounds.
        self._cut_card_told = False

    def follow(self, update: Update, view: View) -> None:
        self._narrate(update)
        if view.cut_card_out and not self._cut_card_told:
            self._narrate(CutCardOut())
        self._cut_card_told = view.cut_card_out
        if LogLine(update).starts_round:
            self._warn_of_stakes()
        if isinstance(update, Beat | Replaced) and not update.view.in_round:
            self._stakes_offered = update.view

    def _narrate(self, update: Update) -> None:
        if line := narrate(update):
            self._tell(line)
            if not isinstance(update, Remark):
                self.log.append(LogLine(update))

    def _warn_of_stakes(self) -> None:
        if warning := stake_warning(self._stakes_offered):
            self._app.toast(warning, ToastKind.WARNING)
        else:
            self._app.toasts.withdraw(ToastKind.WARNING, self._app.time)  # It was about the last round.
