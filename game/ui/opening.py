"""Opening a game in the window, after asking if that would cost a ranking."""

from functools import partial

from game.engine.money import dollars
from game.i18n import tr
from game.modes.hustle.codes import HustleCode
from game.modes.hustle.hustle import Hustle
from game.modes.night.codes import Code
from game.modes.night.night import Night
from game.modes.runs.codes import Origin
from game.progress.referee import Opening
from game.session.saved_game import Unranked
from game.storage.slot_info import SlotInfo
from game.text.hustle import hustle_progress
from game.text.records import unranked_line
from game.text.saves import night_progress
from game.text.wording import points
from game.ui.app import App
from game.ui.frames import ConfirmScene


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


def begin_night(app: App, code: Code, origin: Origin) -> None:
    """Start a night, asking first if it would close an attempt or replace a night that is under way."""
    app.when_done(app.host.prepare_run(Night.tonight(code, origin)), partial(_begin_or_ask, app))


def begin_hustle(app: App, code: HustleCode, origin: Origin) -> None:
    """Start a hustle, asking first just as for a night."""
    app.when_done(app.host.prepare_run(Hustle.today(code, origin)), partial(_begin_or_ask, app))


def _begin_or_ask(app: App, opening: Opening) -> None:
    session, last = app.host.session, app.host.latest_of(opening.save.mode.autosave)
    if session and session.save.is_same_moment(opening.save):
        app.show_table()
    elif not opening.is_new or opening.closes_attempt:
        open_or_ask(app, opening)
    elif (
        last
        and last.run
        and last.is_under_way
        and not last.over  # A won night is kept for its encore, with no need to ask.
        and last.belongs_to(app.host.current_profile)
    ):
        _ask_to_replace(app, last.run, opening)
    else:
        open_now(app, opening)


def _ask_to_replace(app: App, run: Night | Hustle, opening: Opening) -> None:
    if isinstance(run, Night):
        title, verb = tr("Start a new night?"), tr("New night")
        progress, score = night_progress(run), points(run.score)
    else:
        title, verb = tr("Start a new hustle?"), tr("New hustle")
        progress, score = hustle_progress(run), dollars(run.score)
    words = tr(
        "You are in the middle of one ({progress}, {points}). It counts as it stands,"
        " and stays in the Load list until you return to it.",
        progress=progress,
        points=score,
    )
    app.stack.open(ConfirmScene(app, title, words, verb, partial(open_now, app, opening)))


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
            "This would show the cards still to come in your first attempt. That attempt will close,"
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
