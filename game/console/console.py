"""One console serves the window's overlay, the terminal, text mode and scripts."""

from game.console.commands import game_master, games, play, program
from game.console.parsing import fold, split_unfinished, split_words
from game.console.registry import Context, WindowControls
from game.console.reply import Reply, printable
from game.engine.errors import Refused
from game.host import Host

__all__ = ["Console", "Reply", "WindowControls"]

_SECTIONS = (play.SECTION, games.SECTION, game_master.SECTION, program.SECTION)


class Console:
    """Runs commands and returns their replies. What happens at the table goes to the host's listeners."""

    def __init__(self, host: Host, window: WindowControls | None = None) -> None:
        self._context = Context(host, window, _SECTIONS)
        self.failed = False  # Whether any command has been refused.

    @property
    def quitting(self) -> bool:
        return self._context.quitting

    def run(self, line: str) -> Reply:
        """Run one line. With no window to pace the bots, play goes on to the next human decision."""
        context = self._context
        try:
            words = split_words(line)
            if not words:
                return Reply()
            lines = context.find(words[0]).run(context, words[1:])
        except Refused as refusal:
            self.failed = True
            return Reply(error=printable(str(refusal)))
        if context.window is None:
            context.host.play_on()
        return Reply([printable(line) for line in lines])

    def complete(self, line: str) -> list[str]:
        """Return each whole line that completes the last word."""
        context = self._context
        finished, word = split_unfinished(line)
        try:
            before = split_words(finished)
            if before:
                offer = context.find(before[0]).choices
                choices = list(offer(context, before[1:], word)) if offer else []
            else:
                choices = list(context.commands)
        except Refused:
            return []
        typed = _bare(word)
        return [finished + choice for choice in sorted(choices) if _bare(choice).startswith(typed)]


def _bare(word: str) -> str:
    return fold(word.replace('"', ""))
