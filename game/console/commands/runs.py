"""The commands that a night and a hustle both have, and that each obeys in its own way."""

from collections.abc import Sequence
from typing import Protocol

from game.console.commands import hustle, night
from game.console.registry import Context, Section
from game.engine.errors import Refused
from game.i18n import tr, translatable
from game.modes.hustle.hustle import HUSTLE
from game.modes.night.night import NIGHT
from game.modes.runs.run import Run

SECTION = Section(translatable("Nights and hustles"))


class RunCommands(Protocol):
    """A module with these functions, which are called while its kind of run is in hand."""

    def swap(self, context: Context, words: Sequence[str], /) -> None: ...

    def swappable(self, context: Context, /) -> list[str]: ...

    def take(self, context: Context, words: Sequence[str], /) -> None: ...

    def takeable(self, context: Context, /) -> list[str]: ...

    def result(self, context: Context, /) -> str: ...


RUN_COMMANDS: dict[str, RunCommands] = {NIGHT: night, HUSTLE: hustle}


def _commands(context: Context) -> RunCommands:
    run = context.host.playing(Run)
    if run is None or run.autosave not in RUN_COMMANDS:
        raise Refused(tr("that belongs to a night or a hustle; start one with night or hustle"))
    return RUN_COMMANDS[run.autosave]


@SECTION.command(
    "swap [N]",
    translatable("Swap a card with the one up your sleeve"),
    details=lambda: [
        tr("A bare number is a place in the hand, from 1. 6d or K names a card"),
        tr("swap dealer takes the dealer’s up card, if one of your charms reaches it"),
        tr("A swap is never judged and draws no card. The card that you give up stays in your sleeve"),
        tr("In a hustle it takes no number, and turns your hole card over swapped"),
    ],
    choices=lambda context, word: _commands(context).swappable(context),
)
def swap(context: Context, *words: str) -> None:
    _commands(context).swap(context, words)


@SECTION.command(
    "take N",
    translatable("Take a charm or a perk, by number or name"),
    choices=lambda context, word: _commands(context).takeable(context),
)
def take(context: Context, first: str, *rest: str) -> None:
    _commands(context).take(context, (first, *rest))


@SECTION.command("result", translatable("Print the run’s result, to send to a friend"))
def result(context: Context) -> list[str]:
    return _commands(context).result(context).splitlines()
