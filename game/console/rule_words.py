"""Changes to the rules as people and strategy books write them: `6D, H17, no DAS, pen=75%`."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import TypeVar

from game.console.parsing import cite, fold
from game.engine.errors import Refused
from game.engine.rule_book import RULE_BOOK, RULES_BY_NAME, SHORTHANDS
from game.engine.rule_kinds import Flag, read_flag
from game.engine.rules import table_rules
from game.i18n import tr
from game.session.setup import Setup
from game.storage.tables import KeptTable, named

Value = TypeVar("Value")

# A rule that is on or off is switched on by its name, and off by `no` and its name.
_SWITCHES = {
    prefix + name.replace("_", ""): {rule.key: value}
    for name, rule in RULES_BY_NAME.items()
    for prefix, value in (("", "yes"), ("no", "no"))
    if isinstance(rule, Flag)
}
_SHORT_FORMS = _SWITCHES | SHORTHANDS
_LISTS = ("seats", "without", "extra", "double_on")  # Their values may hold commas.
_PERCENTAGE = re.compile(r"[\d.]+%")
_TOKEN = re.compile(r"([\s,;/]*)([^\s,;/=]*(?:\s*=)?)")  # A gap, and then a word or a `KEY=`.
_BETWEEN_WORDS = "\n"  # Unlike a space inside quotes, it ends a value.


def read_table(table: str | None, changes: Iterable[str] = ()) -> Setup:
    """Read a table's name, if there is one, and changes to its rules."""
    name = "classic" if table is None else table.strip().lower()
    return Setup.at(name, table_rules(name).changed(read_changes(changes)))


def find_table(name: str | None, read_kept: Callable[[], Iterable[KeptTable]]) -> Setup:
    """A preset, or else a table that is kept under that name."""
    try:
        return read_table(name)
    except Refused:
        if kept := named(read_kept(), name or ""):
            return kept.setup
        raise


def read_changes(texts: Iterable[str]) -> dict[str, str]:
    """Read texts that each hold one or more rules, as `KEY=VALUE` or in short.

    >>> read_changes(["6 decks, S17/no DAS", "without=5,6"])
    {'decks': '6', 'hit_soft_17': 'no', 'double_after_split': 'no', 'without': '5,6'}
    """
    changes: dict[str, str] = {}
    for phrase in (phrase for text in texts for phrase in split_settings([text])):
        key, equals, value = phrase.partition("=")
        if not equals and not short_form(phrase):
            problem = tr(
                "write a rule as KEY=VALUE or in short, such as decks=6 or h17, not {text}", text=cite(phrase)
            )
            raise Refused(problem)
        changes |= short_form(phrase) or spell_out(key, value)
    return changes


def read_rule_object(rules: Mapping[str, Value]) -> dict[str, Value | str]:
    """Read rules by their keys, among which may be short forms, as in `{"s17": true}`."""
    changes: dict[str, Value | str] = {}
    for key, value in rules.items():
        add_once(changes, spell_out(key, value))
    return changes


def add_once(settings: dict[str, Value], more: Mapping[str, Value]) -> None:
    """Refuse a second, different value for any key."""
    for key, value in more.items():
        if settings.setdefault(key, value) != value:
            raise Refused(tr("{key} is given twice", key=key))


def short_form(text: str) -> Mapping[str, str] | None:
    """The keys and the typed values that are set by a word with no `=`."""
    word = re.sub(r"[\s_-]", "", fold(text))
    return {"penetration": word} if _PERCENTAGE.fullmatch(word) else _SHORT_FORMS.get(word)


def spell_out(key: str, value: Value) -> Mapping[str, Value | str]:
    """Turn a short form that is given a yes or a no, such as `s17=yes`, into its rule. Others stay."""
    meant, wanted = SHORTHANDS.get(fold(key)), read_flag(str(value))
    if meant is None or wanted is None or fold(key) in RULES_BY_NAME:
        return {key: value}
    if wanted:
        return meant
    rule = RULE_BOOK[next(iter(meant))]
    if isinstance(rule, Flag):
        return {rule.key: "no" if read_flag(meant[rule.key]) else "yes"}
    choices = rule.requirement(rule.key)
    raise Refused(tr("{key}=no does not say what holds instead; {choices}", key=fold(key), choices=choices))


def split_settings(words: Sequence[str]) -> list[str]:
    """Cut words wherever another setting starts. Any other comma, slash or space is part of a value.

    >>> split_settings(["seats", "=", "Ann,", "Das", "6", "decks,H17", "bj=3/2", "casino"])
    ['seats=Ann,Das', '6decks', 'H17', 'bj=3/2', 'casino']
    """
    text = _BETWEEN_WORDS.join(" ".join(word.split()) for word in words)
    phrases: list[str] = []
    for (gap, word), (_, following) in pairwise(_TOKEN.findall(text.strip(" ,;"))):
        if phrases and _goes_on(phrases[-1], gap, word, following):
            phrases[-1] += (gap + word).replace(_BETWEEN_WORDS, "")
        elif word:
            phrases.append("".join(word.split()))
    return phrases


def _goes_on(phrase: str, gap: str, word: str, following: str) -> bool:
    """Whether a word is more of the setting before it."""
    key, is_apart = fold(phrase.partition("=")[0]), _BETWEEN_WORDS in gap
    if key == "seats" and not is_apart:
        return True  # A name may hold anything.
    if word.endswith("=") or not word:
        return False
    if (phrase.endswith("=") and not gap.strip()) or _is_one_form(phrase, word):
        return True
    if is_apart and not (key in _LISTS and "," in gap):
        return False
    return key == "seats" or not (short_form(word) or _is_one_form(word, following))


def _is_one_form(first: str, second: str) -> bool:
    """Whether two words make one short form, as `6 decks` and `no das` do."""
    return bool(first and second) and short_form(first + second) in _SHORT_FORMS.values()
