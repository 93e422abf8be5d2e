"""One console serves the window's overlay, the terminal, text mode and scripts."""

import re

from game.console.commands import (
    counting,
    drills,
    game_master,
    games,
    hustle,
    night,
    plan,
    play,
    program,
    rehearsal,
    runs,
    study,
)
from game.console.parsing import fold, split_unfinished, split_words
from game.console.plays import read_play
from game.console.registry import Context, Later, WindowControls
from game.console.reply import Reply, printable
from game.engine.errors import Refused
from game.host import Host

SECTIONS = (
    play.SECTION,
    games.SECTION,
    night.SECTION,
    hustle.SECTION,
    runs.SECTION,
    study.SECTION,
    counting.SECTION,
    drills.SECTION,
    plan.SECTION,
    rehearsal.SECTION,
    game_master.SECTION,
    program.SECTION,
)
# Chinese is typed without spaces, as in 下注10.
_AFTER_CHINESE = re.compile(r"(?<=[\u4e00-\u9fff])(?=[\d$])")


class Console:
    """Runs commands and returns their replies. What happens at the table goes to the host's listeners."""

    def __init__(self, host: Host, window: WindowControls | None = None) -> None:
        self._context = Context(host, window, SECTIONS)
        self.failed = False  # Whether any command has been refused.

    @property
    def quitting(self) -> bool:
        return self._context.quitting

    def run(self, line: str, *, by_hand: bool = False) -> Reply:
        """Run one line, waiting for the disk if need be."""
        reply = self.start(line, by_hand=by_hand)
        return self.finish(reply) if isinstance(reply, Later) else reply

    def start(self, line: str, *, by_hand: bool = False) -> Reply | Later:
        """Run one line as far as it can go without waiting. `by_hand` says that a person typed it."""
        try:
            words = split_words(line, by_hand=by_hand)
            if not words:
                return Reply()
            words[:1] = _AFTER_CHINESE.split(words[0], maxsplit=1)
            if by_hand and (meant := drills.spell_out(self._context, words)):
                words = meant
            elif action := read_play(words, self._context.host.view, self._context.commands):
                words = [action]
            lines = self._context.find(*words).run(self._context, words[1:])
        except Refused as refusal:
            return self._refusal(refusal)
        return lines if isinstance(lines, Later) else self._reply(lines)

    def finish(self, later: Later) -> Reply:
        try:
            return self._reply(later.then(later.job.result()))
        except Refused as refusal:
            return self._refusal(refusal)

    def complete(self, line: str) -> list[str]:
        """Return each whole line that completes the last word."""
        context = self._context
        finished, word = split_unfinished(line)
        try:
            before = split_words(finished)
            choices = context.find(before[0]).offers(context, before, word) if before else context.commands
        except Refused:
            return []
        typed = _bare(word)
        return [finished + choice for choice in sorted(choices) if _bare(choice).startswith(typed)]

    def _reply(self, lines: list[str] | None) -> Reply:
        session = self._context.host.session
        # With no window to pace the bots, play goes on to the next human decision.
        if session and self._context.window is None:
            session.play_on()
        return Reply([printable(line) for line in lines or ()])

    def _refusal(self, refusal: Refused) -> Reply:
        self.failed = True
        return Reply(error=printable(str(refusal)))


def _bare(word: str) -> str:
    return fold(word.replace('"', ""))
