"""How each kind of run is played in the terminal."""

from typing import Any, Protocol

from game.console import hustle_reports, night_reports
from game.engine.view import View
from game.host import Host
from game.modes.hustle.hustle import HUSTLE
from game.modes.night.night import NIGHT


class RunText(Protocol):
    """A module with these functions, which take its own kind of run and of news."""

    def state(self, run: Any, view: View, /) -> dict[str, object]:
        """Its part of the `state` command's JSON."""

    def question(self, run: Any, view: View, /) -> str | None:
        """The prompt, or None for the table's usual one."""

    def expand(self, answer: str, run: Any, view: View, /) -> str:
        """The command that an answer to that prompt stands for."""

    def needs_no_asking(self, run: Any, view: View, /) -> str | None:
        """A command that is made for a person at the prompt, since there is nothing else to do."""

    def passes_over(self, update: object, /) -> bool:
        """Whether it gets no line, since the stage's lines will show it."""

    def opening_lines(self, run: Any, host: Host, /) -> list[str]: ...

    def news_lines(self, news: Any, host: Host, /) -> list[str]: ...

    def stage_lines(self, run: Any, view: View, host: Host, /) -> list[str]:
        """How things stand between rounds, or what it adds to a decision."""

    def work_ahead(self, run: Any, /) -> None:
        """Slow work that later lines will need. It is done on a thread, while a person thinks."""

    def moves_on(self, update: object, /) -> bool:
        """Whether the stage's lines are due after it, even if nothing happened at the table."""

    def takes_a_moment(self, update: object, /) -> bool: ...


RUN_TEXTS: dict[str, RunText] = {NIGHT: night_reports, HUSTLE: hustle_reports}


def run_text(host: Host) -> RunText | None:
    """Of the game in hand, if it is a run."""
    return RUN_TEXTS.get(host.session.mode.autosave) if host.session else None
