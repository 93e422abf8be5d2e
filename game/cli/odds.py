"""The `odds` subcommand: one question from the command line, or a batch of them in JSON Lines."""

import io
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import msgspec

from game.cli.arguments import Options
from game.cli.hands import cards_for_total, read_hand, read_values
from game.console.columns import columns
from game.console.lines import check_length, read_lines
from game.console.parsing import cite
from game.console.reply import Json
from game.console.rule_words import read_changes, read_rule_object, read_table
from game.console.terminal import complain, lost_output, say
from game.engine.enums import Action
from game.engine.errors import Refused
from game.engine.rules import Rules, table_rules
from game.i18n import tr, tr_plural
from game.session.setup import Setup
from game.storage.files import label, reason
from game.strategy.model import ACE
from game.strategy.odds import Values, best_of, insurance_values
from game.strategy.question import Question
from game.text.chart import rank_name
from game.text.coach import late_blackjack_caveat, pot_caveat
from game.text.figures import percent, signed
from game.text.names import up_card_name
from game.text.rules import table_name
from game.text.terms import action_verb, total_name
from game.text.wording import capitalise


class _Ask(msgspec.Struct, forbid_unknown_fields=True):
    """One line of a batch."""

    hand: list[str | int] | str | int
    up: str | int
    hole: str | int | None = None
    table: str = "classic"
    rules: dict[str, str | bool | int | float | list[str | int]] | list[str] | str | None = None
    unseen: list[int] | None = None
    free_dealer: bool = False


def run(options: Options) -> int:
    if options.batch is None:
        _answer_one(read_table(options.table, options.rule), options)
        return 0
    cards = (options.hand, options.up, options.hole, options.unseen)
    if any((options.table, options.rule, options.free_dealer, *cards)):
        raise Refused(tr("with --batch, each line gives its own table, rules and cards"))
    return 0 if _answer_batch(options.batch) else 1


def _answer_one(setup: Setup, options: Options) -> None:
    if options.hand is None or options.up is None:
        raise Refused(tr("give a hand and an up card, as in --hand 10,6 --up 10, or a file with --batch"))
    unseen = None if options.unseen is None else _read_counts(options.unseen)
    taken = cards_for_total(" ".join(options.hand), setup.rules)
    hand = taken or read_hand(" ".join(options.hand))
    question = _question(setup.rules, hand, options.up, options.hole, unseen, options.free_dealer)
    values = question.values()
    for line in [Json.of(values)] if options.json else _as_table(setup.table, question, values):
        say(line)
    if taken and not options.json:
        first, second = map(rank_name, taken)
        say(tr("The hand is taken to be {first} and {second}.", first=first, second=second))


def _answer_batch(source: str) -> bool:
    """Answer each line, and return whether every one had an answer."""
    all_answered = True
    for number, line in enumerate(_lines(source), 1):
        try:
            check_length(line)
            if line.strip():
                say(Json.of(_read_ask(line).values()))
        except Refused as refusal:
            complain(tr("line {number}: {problem}", number=number, problem=refusal))
            all_answered = False
        if lost_output():
            break
    return all_answered


def _lines(source: str) -> Iterator[str]:
    try:
        with _open(source) as stream:
            yield from read_lines(stream)
    except (OSError, ValueError) as error:
        name = tr("standard input") if source == "-" else label(Path(source))
        raise Refused(tr("cannot read {file}: {cause}", file=name, cause=reason(error))) from None


def _open(source: str) -> io.BufferedReader:
    if source != "-":
        return Path(source).open("rb")
    if sys.stdin is None:
        raise OSError(tr("it is closed"))
    return open(sys.stdin.fileno(), "rb", closefd=False)


def _read_ask(line: str) -> Question:
    try:
        # Files that were joined end to end have a BOM at each join.
        ask = msgspec.json.decode(line.strip("\ufeff"), type=_Ask, strict=False)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refused(reason(error)) from None
    if isinstance(ask.rules, dict):
        rules = table_rules(ask.table).changed(read_rule_object(ask.rules))
    else:
        texts = [ask.rules] if isinstance(ask.rules, str) else ask.rules or []
        rules = table_rules(ask.table).changed(read_changes(filter(None, texts)))
    if isinstance(ask.hand, list):
        hand = read_hand(" ".join(map(str, ask.hand)))
    else:
        hand = cards_for_total(str(ask.hand), rules) or read_hand(str(ask.hand))
    hole = None if ask.hole is None else str(ask.hole)
    return _question(rules, hand, str(ask.up), hole, ask.unseen, ask.free_dealer)


def _question(
    rules: Rules, hand: list[int], up: str, hole: str | None, unseen: Sequence[int] | None, free: bool
) -> Question:
    up_value = _one_value(up, tr("the dealer has one up card"))
    hole_value = None if hole is None else _one_value(hole, tr("the dealer has one hole card"))
    return Question.checked(rules, hand, up_value, unseen, free, hole_value)


def _one_value(text: str, if_more: str) -> int:
    value, *more = read_values(text)
    if more:
        raise Refused(if_more)
    return value


def _read_counts(text: str) -> list[int]:
    words = text.replace(",", " ").split()
    for word in words:
        if not word.isdecimal() or len(word) > 9:
            raise Refused(tr("{word} is not a count of unseen cards", word=cite(word)))
    return [int(word) for word in words]


def _as_table(table: str, question: Question, values: Values) -> list[str]:
    opponent, holding, pack = question.opponent, question.holding, question.pack
    best = best_of(values)
    rows = [
        [action_verb(action), signed(value, ".4f"), tr("best") if action is best else ""]
        for action, value in sorted(values.items(), key=lambda entry: -entry[1])
    ]
    lines = [
        capitalise(_heading(table, question)),
        tr("Expected net per $1 bet, once the dealer is known to have no blackjack:")
        if opponent.peeks
        else tr("Expected net per $1 bet:"),
        *columns(rows, "<><"),
    ]
    if Action.HIT in values:
        lines.append(tr("The next card busts {chance} of the time.", chance=percent(question.bust_chance())))
    if late_blackjack := opponent.late_blackjack(pack):
        lines.append(late_blackjack_caveat(late_blackjack))
    if question.rules.offers_insurance and opponent.shown.hard == ACE and holding.cards == 2:
        insurance = signed(insurance_values(pack)[Action.INSURE], ".4f")
        if opponent.peeks:
            lines.append(tr("Before the peek, insurance is worth {value} per $1 bet.", value=insurance))
        else:
            lines.append(tr("Insurance is worth {value} per $1 bet.", value=insurance))
    if opponent.free:
        lines.append(tr("The dealer is taken to draw whenever behind this hand."))
    if question.rules.pot:
        lines.append(pot_caveat())
    return lines


def _heading(table: str, question: Question) -> str:
    hand = total_name(question.holding.total, question.holding.soft)
    shown, table = question.opponent.shown, table_name(table)
    up = up_card_name(shown.hard) if shown.cards == 1 else total_name(shown.total, shown.soft)
    names = {"hand": hand, "up": up, "table": table}
    if question.pack.endless:
        return tr("{hand} against {up}, at the {table} table with an unlimited deck", **names)
    return tr_plural(
        "{hand} against {up}, at the {table} table with {count} card unseen",
        "{hand} against {up}, at the {table} table with {count} cards unseen",
        question.pack.size,
        **names,
    )
