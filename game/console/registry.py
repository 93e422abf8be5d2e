"""What a command is. Help and Tab completion are made from the same entries that run."""

import inspect
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future
from pathlib import Path
from typing import Any, NamedTuple, Protocol, TypeAlias

from msgspec import Struct

from game.console.parsing import are_cards, cite, fold, nearest
from game.console.plays import PLAYS
from game.console.vocabulary import meanings
from game.engine.errors import Refused
from game.engine.view import View
from game.host import Host
from game.i18n import tr
from game.session.session import Session
from game.text.wording import clauses

# Words that people try, which are no near miss of the command that they mean.
_MEANT = {
    "?": "help",
    "exit": "quit",
    "q": "quit",
    "again": "deal",
    "fold": "surrender",
    **{word: f"buy {word}" for word in ("life", "redraw", "reroll")},
    "skip": "pass",
    "daily": "night daily",
    **{word: f"bet {word}" for word in ("all", "half", "max", "min")},
}
# In a human's turn, any word may be meant as a play, unless it is this like a drastic command.
_UNMISTAKABLE = 0.75


class WindowControls(Protocol):
    def screenshot(self, path: Path) -> None: ...

    def open_scene(self, name: str) -> None: ...

    def show_drill(self) -> None: ...

    def scene_names(self) -> Sequence[str]: ...

    def toggle_fps(self) -> bool: ...


class Context(Struct):
    """All that a command can reach."""

    host: Host
    window: WindowControls | None
    sections: Sequence["Section"]
    quitting: bool = False

    @property
    def session(self) -> Session:
        return self.host.require_session()

    @property
    def view(self) -> View:
        return self.session.view

    @property
    def commands(self) -> dict[str, "Command"]:
        return {command.name: command for section in self.sections for command in section.commands}

    def find(self, word: str, *rest: str) -> "Command":
        """Find the command that a line starts with."""
        commands, name = self.commands, fold(word)
        if name in commands or name in PLAYS:
            return commands[PLAYS.get(name, name)]
        if translated := meanings(commands).get(name):
            return commands[translated]
        meant = _MEANT.get(name) or self._guess(name, rest)
        advice = tr("did you mean {meant}?", meant=meant) if meant else tr("help lists them")
        raise Refused(clauses(tr("there is no command {word}", word=cite(word)), advice))

    def _guess(self, word: str, rest: Sequence[str]) -> str | None:
        """Guess at a misspelt command, but never at a drastic one for what may be a play."""
        name = nearest(word, self.commands)
        if name and (not self.commands[name].drastic or are_cards(rest)):
            return name
        # Nearly any short word is like one of a letter or two.
        if play := nearest(word, (play for play in PLAYS if len(play) > 2)):
            return PLAYS[play]
        deciding = self.host.view is not None and self.host.view.human_to_act
        return nearest(word, [name], _UNMISTAKABLE) if name and deciding else name


class Later(NamedTuple):
    """A reply that needs the disk. `then` takes the job's result and gives the lines, if any."""

    job: Future[Any]
    then: Callable[[Any], list[str] | None]


# Takes the context and then the typed words, and gives the lines of the reply, if any.
Handler: TypeAlias = Callable[..., list[str] | Later | None]
# What could stand as the last argument of the usage, given the word so far.
Choices: TypeAlias = Callable[[Context, str], Iterable[str]]
# Gives the further lines of `help COMMAND`, in the language of the moment.
Details: TypeAlias = Callable[[], Sequence[str]]


class Command(Struct, frozen=True):
    """One command. `summary` is a `translatable` message; `usage` is what is typed, and never translated."""

    usage: str
    summary: str
    handler: Handler
    details: Details = tuple
    choices: Choices | None = None
    drastic: bool = False  # Whether it unranks, ends or leaves the game.

    @property
    def name(self) -> str:
        return self.usage.split()[0]

    def offers(self, context: Context, before: Sequence[str], word: str) -> Iterable[str]:
        """List what could follow `before`, which starts with the command's name."""
        earlier = self.usage.split()[:-1]
        needed = sum(not part.startswith("[") for part in earlier)
        at_last_argument = self.usage.endswith("...") or needed <= len(before) <= len(earlier)
        return self.choices(context, word) if self.choices and at_last_argument else []

    def run(self, context: Context, words: Sequence[str]) -> list[str] | Later | None:
        try:
            inspect.signature(self.handler).bind(context, *words)
        except TypeError:
            if self.usage == self.name:
                raise Refused(tr("{command} takes nothing after it", command=self.name)) from None
            raise Refused(tr("usage: {usage}", usage=self.usage)) from None
        return self.handler(context, *words)


class Section(Struct, frozen=True):
    """Commands that share a heading in the help. `title` is a `translatable` message."""

    title: str
    commands: list[Command] = []
    drastic: bool = False  # Whether all of its commands are.

    def command(
        self,
        usage: str,
        summary: str,
        *,
        details: Details = tuple,
        choices: Choices | None = None,
        drastic: bool = False,
    ) -> Callable[[Handler], Handler]:
        """Register a handler. Its parameters after the context say how many words it takes."""

        def register(handler: Handler) -> Handler:
            self.commands.append(Command(usage, summary, handler, details, choices, drastic or self.drastic))
            return handler

        return register
