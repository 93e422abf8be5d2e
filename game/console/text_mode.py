"""Text mode: the whole game in a terminal, or driven through a pipe."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from threading import Thread

from game import __version__
from game.console import prompt, rehearsal_reports
from game.console.console import Console
from game.console.parsing import quote_name
from game.console.reply import Reply
from game.console.reports import advice_lines, ending_lines, personal_best_lines, summary_lines
from game.console.runs import RunText, run_text
from game.console.terminal import TerminalReader, lost_output, say, show
from game.console.transcript import describe_decision, transcribe
from game.engine import events
from game.engine.enums import Action, Phase
from game.engine.view import View
from game.host import Host
from game.i18n import tr
from game.modes.rehearsal.moves import SkipQuestions
from game.modes.rehearsal.rehearsal import Rehearsal
from game.modes.runs.run import Run
from game.session.updates import Beat, Remark, Replaced, Started, Update
from game.text.count import cut_card_line

# Seconds before each card, by the animation speed in the settings.
_PAUSES = {"slow": 0.8, "normal": 0.45, "fast": 0.2, "instant": 0.0}


class TextMode:
    """Plays in the terminal. Make it before starting a game, or it will miss the opening lines."""

    def __init__(self, host: Host, pause: Callable[[float], None] = time.sleep) -> None:
        self._host = host
        self._console = Console(host)
        self._reader = TerminalReader()
        self._at_terminal = self._reader.interactive and sys.stdout is not None
        self._pause = pause
        self._shuffle_told = False
        # Updates are told after the command, so that no pause holds up a save.
        self._heard: list[Update] = []
        host.updates.listeners.append(self._heard.append)

    def play(self, script: Iterable[str]) -> int:
        """Run the script and then standard input, and return the exit status."""
        if self._at_terminal:
            title = f"Velvet Blackjack {__version__}"
            say(tr("{title}. Type help for the commands; quit keeps your game.", title=title))
            say(tr("Type night for the Long Night, the arcade run."))
            say(tr("Type hustle to deal, with a card up your sleeve."))
        if self._host.session:
            self._host.session.play_on()
        self._report(Reply())
        self._run_all(iter(script))
        if not self._at_terminal:
            self._run_all(iter(self._reader.wait, None))
            return int(self._console.failed)
        # A typing mistake at the prompt does not change the exit status.
        status = int(self._console.failed)
        self._converse()
        return status

    @property
    def _finished(self) -> bool:
        return self._console.quitting or lost_output() is not None

    def _run_all(self, lines: Iterator[str]) -> None:
        while not self._finished and (line := next(lines, None)) is not None:
            self._run(line)

    def _converse(self) -> None:
        if self._host.view is None and not self._finished:
            latest = next(iter(self._host.find_latest_games().result()), None)
            if latest is None or latest.over or not self._run(f"load {quote_name(latest.exact_name)}"):
                self._run("new")
        prompt.enable_editing(self._console)
        while not self._finished:
            drills, view = self._host.drills, self._host.view
            was_drilling, commands = drills.in_front, self._ask()
            if commands is None:
                return
            for command in commands:
                if not self._run(command, by_hand=True):
                    break
            # Whoever turns to a game wants its prompt back.
            if self._host.view != view:
                drills.in_front = False
            elif was_drilling and not drills.in_front and self._host.session:
                show(Reply(self._where_things_stand()))

    def _ask(self) -> list[str] | None:
        """Only a person at the prompt is asked for the count, so no script or pipe is held up by it."""
        host, session = self._host, self._host.session
        if host.drills.in_front:
            return prompt.ask_in_drill(host.drills.require().question)
        if session and (rehearsal := host.playing(Rehearsal)):
            started, is_timed = time.monotonic(), not rehearsal.shows_report
            commands = prompt.ask_in_rehearsal(rehearsal, session.view)
            host.rehearsals.add_thought(is_timed * (time.monotonic() - started))
            if commands == []:
                session.make(SkipQuestions())
            return commands
        return prompt.ask(host.view, host.playing(Run))

    def _run(self, line: str, *, by_hand: bool = False) -> bool:
        reply = self._console.run(line, by_hand=by_hand)
        self._report(reply)
        return reply.error is None

    def _report(self, reply: Reply) -> None:
        self._host.poll()
        heard, run = self._heard.copy(), run_text(self._host)
        self._heard.clear()
        for update in heard:
            if _takes_a_moment(update, run) and self._at_terminal and sys.stdout.isatty():
                self._pause(_PAUSES[self._host.settings.speed])
            show(Reply(transcribe(update, self._host)))
        show(reply)
        if any(_moves_the_game(update, run) for update in heard):
            show(Reply(self._where_things_stand()))
            self._shuffle_told = False
        self._tell_of_shuffle()
        if run and self._at_terminal and any(isinstance(update, Started) for update in heard):
            Thread(target=run.work_ahead, args=[self._host.playing(Run)], daemon=True).start()

    def _tell_of_shuffle(self) -> None:
        """Say once, before the bets, that a shuffle is due. At a terminal the prompt says it."""
        view = self._host.view
        due = view is not None and view.cut_card_out
        if due and not self._shuffle_told and not self._at_terminal:
            say(cut_card_line())
        self._shuffle_told = due

    def _where_things_stand(self) -> list[str]:
        host, session = self._host, self._host.require_session()
        if run := run_text(host):
            view = session.view
            decision = [describe_decision(view)] if _is_open_choice(view) else []
            return [*decision, *run.stage_lines(session.mode, view, host)]
        if rehearsal := host.playing(Rehearsal):
            decision = [describe_decision(session.view)] if session.view.human_to_act else []
            return [*decision, *rehearsal_reports.stage_lines(rehearsal, session.view)]
        if session.view.phase is Phase.OVER:
            summary, climbs = session.summary(), host.records.climbs(session).result()
            bests = personal_best_lines(host.records.personal_bests(session).result(), session.view)
            return ["", *summary_lines(summary, climbs), *bests, *ending_lines(summary, session.view)]
        if not session.view.human_to_act:
            return []
        coached = host.settings.coach == "always" and session.advice(wait=True) is not None
        return [describe_decision(session.view), *(advice_lines(session.hint()) if coached else [])]


def _is_open_choice(view: View) -> bool:
    """A run words a crooked dealer's choice itself, and a dealer who must draw has none."""
    return view.in_round and (view.turn is not None or Action.STAND in view.legal)


def _moves_the_game(update: Update, run: RunText | None) -> bool:
    if isinstance(update, Beat):
        return not isinstance(update.event, events.BetSet | events.SpotsSet)
    if isinstance(update, Replaced):
        return update.why == "undo" or update.view.in_round or update.view.phase is Phase.OVER
    return isinstance(update, Started) or bool(run and run.moves_on(update))


def _takes_a_moment(update: Update, run: RunText | None) -> bool:
    if run and run.passes_over(update):
        return False
    if isinstance(update, Beat):
        return isinstance(update.event, events.CardDealt | events.HoleRevealed | events.DealerFinished)
    return isinstance(update, Remark) or bool(run and run.takes_a_moment(update))
