"""Which of a run's offers a person means, by its number or its name."""

from collections.abc import Sequence
from itertools import dropwhile
from typing import Protocol

from game.console.parsing import cite, fold, read_number
from game.engine.errors import Refused
from game.i18n import tr
from game.text import languages
from game.text.wording import clauses

_FILLERS = ("a", "an", "another", "extra", "charm", "perk", "offer", "number", "card", "the", "my", "with")


class Named(Protocol):
    """A charm, a room, a character or a perk."""

    @property
    def id(self) -> str: ...

    @property
    def name(self) -> str: ...


def without_fillers(words: Sequence[str]) -> str:
    """Drop what people put before the word that matters, as in `buy a life` or `take charm 2`."""
    return " ".join([*dropwhile(lambda word: fold(word) in _FILLERS, words[:-1]), words[-1]])


def read_choice(words: Sequence[str], choices: Sequence[Named]) -> int:
    """Read a number from 1, an id, or as much of a name as tells it from the others."""
    typed = without_fillers(words)
    if (number := read_number(typed)) is not None:
        return number
    return only_one(matching(typed, choices), typed, [tr(choice.name) for choice in choices])


def matching(typed: str, choices: Sequence[Named]) -> list[int]:
    """The numbers of those that have this name in any language, or else of those with it in their name."""
    wanted = letters_of(typed)
    names = [[letters_of(name) for name in (each.id, *_in_every_language(each.name))] for each in choices]
    exact = [number for number, known in enumerate(names, 1) if wanted in known]
    partly = [number for number, known in enumerate(names, 1) if any(wanted in name for name in known)]
    return (exact or partly) if wanted else []


def only_one(found: Sequence[int], typed: str, names: Sequence[str]) -> int:
    if len(found) == 1:
        return found[0]
    problem = tr("{name} does not name one of them", name=cite(typed))
    raise Refused(clauses(problem, *(f"{number} {name}" for number, name in enumerate(names, 1))))


def letters_of(name: str) -> str:
    return "".join(filter(str.isalnum, fold(name)))


def _in_every_language(name: str) -> list[str]:
    return [name, *(languages.catalogue(code).gettext(name) for code in languages.codes())]
