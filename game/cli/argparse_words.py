"""Puts argparse's own words, and the wrapping of its help, in the language being spoken."""

import argparse

from game.console.columns import wrap
from game.i18n import tr


class HelpFormatter(argparse.HelpFormatter):
    def _split_lines(self, text: str, width: int) -> list[str]:
        return wrap(text, width)


def translate() -> None:
    """argparse looks its words up in gettext's global domain, which follows no `--language`."""
    words = {
        "options": tr("options"),
        "show this help message and exit": tr("show this help message and exit"),
        "expected one argument": tr("expected one argument"),
        "expected at least one argument": tr("expected at least one argument"),
        "unrecognized arguments: %s": tr("unrecognized arguments: {words}", words="%s"),
        "the following arguments are required: %s": tr(
            "the following arguments are required: {options}", options="%s"
        ),
        "argument %(argument_name)s: %(message)s": tr(
            "argument {option}: {problem}", option="%(argument_name)s", problem="%(message)s"
        ),
        "invalid choice: %(value)r (choose from %(choices)s)": tr(
            "invalid choice: {word} (choose from {words})", word="%(value)r", words="%(choices)s"
        ),
        "ambiguous option: %(option)s could match %(matches)s": tr(
            "ambiguous option: {option} could match {options}", option="%(option)s", options="%(matches)s"
        ),
    }
    argparse._ = lambda message: words.get(message, message)  # type: ignore[attr-defined]
