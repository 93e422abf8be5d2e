"""Asking a person at a terminal for the next command."""

import sys
from contextlib import suppress

from game.console.amounts import is_amount
from game.console.commands.rehearsal import read_figure
from game.console.console import Console
from game.console.runs import RUN_TEXTS
from game.console.terminal import fit, say
from game.engine.enums import Action, Phase
from game.engine.money import dollars
from game.engine.view import View
from game.i18n import tr, translatable
from game.modes.drills.questions import PlayQuestion, Question
from game.modes.rehearsal.rehearsal import Rehearsal
from game.modes.runs.run import Run
from game.strategy.bankroll.bets import WATCH, Bet, bet_name, read_bet
from game.text.rehearsal import question_line
from game.text.wording import listing, sentences

# How the prompt offers each action, with its letter from `PLAY_WORDS`, which is the window's key too.
_OFFERS = {
    Action.HIT: translatable("(h)it"),
    Action.STAND: translatable("(s)tand"),
    Action.DOUBLE: translatable("(d)ouble"),
    Action.SPLIT: translatable("s(p)lit"),
    Action.SURRENDER: translatable("su(r)render"),
    Action.INSURE: translatable("insure (y)"),
    Action.DECLINE: translatable("decline (n)"),
}


def ask(view: View | None, run: Run | None = None) -> list[str] | None:
    """Prompt, and return the commands that the answer stands for, or None at the end of input."""
    if run and view:
        text = RUN_TEXTS[run.autosave]
        if command := text.needs_no_asking(run, view):
            return [command]
        if own_question := text.question(run, view):
            answer = _read(own_question)
            return None if answer is None else [text.expand(answer, run, view)]
    answer = _read(_question(view))
    if answer is None:
        return None
    return [answer] if view is None else _expand(answer, view)


def ask_in_rehearsal(rehearsal: Rehearsal, view: View) -> list[str] | None:
    """A command is taken as one. No commands come back for questions that are skipped."""
    if view.phase not in (Phase.BETTING, Phase.SETTLED):
        return ask(view)
    if rehearsal.asking:
        question = rehearsal.asking[0]
        answer = _read(sentences(question_line(question), tr("(Enter skips)")))
        if answer is None or not answer.strip():
            return None if answer is None else []
        return [answer if read_figure(question, answer) is None else f"count {question} {answer.strip()}"]
    own = view.seats[rehearsal.seat]
    bet = bet_name(
        Bet(own.bet, sum(bool(view.seats[seat].bet) for seat in view.humans)) if own.bet else WATCH
    )
    if rehearsal.shows_report:
        words = tr("For another shoe type a bet, or Enter to deal for {bet}; or cashout", bet=bet)
    else:
        words = tr("Type a bet, 0 to sit out, leave, or Enter to deal for {bet}", bet=bet)
    if (answer := _read(words)) is None:
        return None
    return [f"bet {answer}", "deal"] if read_bet(answer) else _expand(answer, view)


def ask_in_drill(question: Question | None) -> list[str] | None:
    """A finished drill keeps the prompt until Enter, so that a late answer never reaches the game."""
    if question is None:
        answer = _read(tr("(a)gain, or Enter to go back to your game"))
        return None if answer is None else [answer.strip() or "drill stop"]
    plays = question.view.legal if isinstance(question, PlayQuestion) else ()
    choices = listing(tr(_OFFERS[play]) for play in plays) or tr("A number")
    answer = _read(tr("{choices}, or stop", choices=choices))
    return None if answer is None else [answer]


def _read(question: str) -> str | None:
    try:
        return input(fit(f"{question} > ", sys.stdout))
    except (EOFError, OSError):
        say("")
        return None
    except KeyboardInterrupt:
        say("")  # The shell's prompt starts on a line of its own.
        raise
    except UnicodeDecodeError as error:
        return error.object.decode(error.encoding, "replace")


def enable_editing(console: Console) -> None:
    """Turn on history and Tab completion, where Python has readline. Windows has its own history."""
    if sys.platform == "win32":
        return
    with suppress(ImportError):
        import readline  # noqa: PLC0415 (Windows has none, and importing it changes `input`)

        def complete(line: str, number: int) -> str | None:
            lines = console.complete(line)
            return lines[number] if number < len(lines) else None

        readline.set_completer_delims("")
        readline.set_completer(complete)
        # macOS has libedit under readline's name.
        libedit = "libedit" in (readline.__doc__ or "")
        readline.parse_and_bind("bind ^I rl_complete" if libedit else "tab: complete")


def _question(view: View | None) -> str:
    if view is None:
        return tr("new, night, load NAME or quit")
    if view.phase is Phase.OVER:
        return tr("rematch, new, night, load NAME or quit")
    if view.legal:
        return listing(tr(_OFFERS[action]) for action in view.legal)
    return sentences(tr("Fresh shoe next."), _bet_question(view)) if view.shuffle_due else _bet_question(view)


def _bet_question(view: View) -> str:
    """Say what Enter would stake, and whose last chips those are."""
    bets = [seat.bet for seat in view.seats if seat.bet and (view.rules.pot or not seat.bot)]
    if not bets:
        return tr("Enter deals")
    all_in = [
        view.seats[seat].shown_name for seat in view.humans if view.is_all_in(seat, view.seats[seat].bet)
    ]
    if all_in and len(view.humans) > 1:
        return tr("Type a bet, or Enter to deal with {names} all in", names=listing(all_in))
    if all_in:
        return tr("Type a bet, or Enter to go all in for {amount}", amount=dollars(bets[0]))
    if len(set(bets)) > 1:
        return tr("Type a bet, or Enter to deal for the same bets")
    return tr("Type a bet, or Enter to deal for {amount}", amount=dollars(bets[0]))


def _expand(answer: str, view: View) -> list[str]:
    """Spell out a short answer between rounds: Enter is `deal`, and an amount bets and deals."""
    if view.phase in (Phase.BETTING, Phase.SETTLED):
        if not answer.strip():
            return ["deal"]
        if is_amount(answer.split(), view):
            return [f"bet {answer}", "deal"]
    return [answer]
