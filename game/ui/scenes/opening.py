"""Opening a game in the window, after asking if that would cost a ranking."""

from functools import partial

from game.i18n import tr
from game.progress.referee import Opening
from game.session.saved_game import Unranked
from game.storage.slot_info import SlotInfo
from game.text.records import unranked_line
from game.ui.app import App
from game.ui.scenes.frames import ConfirmScene


def carry_on(app: App, slot: SlotInfo) -> None:
    """Go back to the game of that slot, as far on as any save has it."""
    session = app.host.session
    if session and session.save.id == slot.game:
        app.show_table()
    else:
        app.when_done(app.host.read_game(slot.game), partial(open_or_ask, app))


def open_or_ask(app: App, opening: Opening) -> None:
    if question := _question(opening):
        app.stack.open(ConfirmScene(app, *question, partial(app.host.resume, opening)))
    else:
        open_now(app, opening)


def open_now(app: App, opening: Opening) -> None:
    """Nothing that the player has just chosen would tell them that such an attempt is unranked."""
    app.host.resume(opening)
    if opening.save.unranked is Unranked.REPEAT or opening.save.unranked is Unranked.CLOSED:
        app.toast(unranked_line(opening.save.unranked))


def _question(opening: Opening) -> tuple[str, str, str] | None:
    """The title, the words and the verb."""
    if opening.save.unranked is Unranked.OTHER_COPY and opening.is_played_elsewhere:
        words = tr(
            "Another copy is playing this game, and it stays ranked there."
            " Here it would go on unranked, with other cards. To play it ranked here, close that copy first."
        )
        return tr("Play it here too?"), words, tr("Play unranked")
    if opening.closes_attempt:
        words = tr(
            "This would show the cards of your unfinished first attempt. That attempt will close,"
            " and stay on the boards as it stands. Play from here is unranked."
        )
        if opening.goes_back_in:
            return tr("Go back to this save?"), words, tr("Go back")
        return tr("Play this code again?"), words, tr("Play again")
    if opening.goes_back_in:
        words = tr(
            "The game has gone on beyond this save, so play from here is unranked."
            " The furthest save of the game stays ranked."
        )
        return tr("Go back to this save?"), words, tr("Go back")
    return None
