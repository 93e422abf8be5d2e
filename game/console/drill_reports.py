"""A drill as lines of text, and as JSON."""

import math

from game.console.columns import wrap
from game.console.reply import Json
from game.engine.cards import DECK
from game.engine.rules import Rules
from game.i18n import tr
from game.modes.drills.drill import Answer, Drill
from game.modes.drills.plan import SECONDS, Kind
from game.modes.drills.questions import CountQuestion, PlayQuestion, Question
from game.text import drills as words
from game.text.figures import signed
from game.text.names import show_cards
from game.text.rules import describe_rules, table_title
from game.text.wording import labelled, listing, sentences

_WIDTH = 78
_ROW = 10  # Cards of a countdown to a line.


def opening_lines(drill: Drill) -> list[str]:
    plan = drill.plan
    about = [
        words.family_name(plan.kind),
        *([] if plan.kind is Kind.MISTAKES else [table_title(plan.table, plan.table_name)]),
        words.focus_name(plan.focus) if plan.is_countdown else words.length_name(plan.timed),
    ]
    tags = [tr("2 to 6 count +1, and tens and aces −1.")] if plan.kind is Kind.COUNT else []
    if plan.kind is Kind.TRUE:
        tags = [tr("Divide the running count by the decks that are left, and round down.")]
    elif plan.kind in (Kind.STRATEGY, Kind.INDICES):
        tags = _rule_lines(plan.rules)
    return [" · ".join(about), *tags, *next_lines(drill)]


def verdict_lines(drill: Drill, answer: Answer) -> list[str]:
    if answer.is_right:
        return [tr("Right. Combo ×{combo}", combo=drill.combo) if drill.combo > 1 else tr("Right.")]
    wrong = tr("Wrong: the answer is {right}.", right=words.answer_name(answer.question.right))
    return [wrong, *wrap(words.explanation(answer), _WIDTH, "  ")]


def next_lines(drill: Drill) -> list[str]:
    """Give the open question, or else the result."""
    question = drill.question
    if question is None:
        return _result_lines(drill)
    if drill.plan.length:
        place = f"{len(drill.answers) + 1}/{drill.plan.length}"
    else:
        place = tr("{seconds} s left", seconds=math.ceil(SECONDS - drill.elapsed))
    if drill.plan.is_countdown and isinstance(question, CountQuestion):
        cards = question.cards
        rows = [show_cards(cards[start : start + _ROW]) for start in range(0, len(cards), _ROW)]
        return ["", *rows, words.request(question)]
    lines = wrap(f"({place}) {sentences(_shown(question), words.request(question))}", _WIDTH)
    if drill.plan.kind is Kind.MISTAKES and isinstance(question, PlayQuestion):
        before = drill.answers[-1].question if drill.answers else None
        if not isinstance(before, PlayQuestion) or before.view.rules != question.view.rules:
            return ["", *_rule_lines(question.view.rules), *lines]
    return ["", *lines]


def _rule_lines(rules: Rules) -> list[str]:
    return wrap(tr("Rules: {rules}", rules=listing(describe_rules(rules)[:-1])), _WIDTH)


def drill_json(drill: Drill) -> Json:
    question = _question_json(drill.question, drill.plan.kind) if drill.question else None
    return Json.of(
        {"kind": drill.plan.kind, "asked": len(drill.answers), "right": drill.right, "question": question}
    )


def _question_json(question: Question, kind: Kind) -> dict[str, object]:
    if isinstance(question, CountQuestion):
        return {"cards": question.cards}
    if not isinstance(question, PlayQuestion):
        return {"running": question.running, "cards_left": question.cards_left}
    view = question.view
    up, *hole = view.dealer.cards
    return {
        "hand": question.hand,
        "up": up,
        "legal": view.legal,
        **({"hole": hole[0]} if hole else {}),
        **({} if question.true_count is None else {"count": question.true_count}),
        **({"rules": view.rules.plain_values()} if kind is Kind.MISTAKES else {}),
    }


def _shown(question: Question) -> str:
    if isinstance(question, CountQuestion):
        between = " " if len(question.groups) == len(question.cards) else " | "
        return tr("Cards: {cards}.", cards=between.join(map(show_cards, question.groups)))
    if not isinstance(question, PlayQuestion):
        return tr(
            "Running count {running}. Decks in the tray: {gone:.3g} of {decks:.3g}.",
            running=signed(question.running, "d"),
            gone=question.discarded / len(DECK),
            decks=(question.discarded + question.cards_left) / len(DECK),
        )
    hand, dealer = show_cards(question.hand), show_cards(question.view.dealer.cards)
    if question.true_count is None:
        return tr("{hand} against {dealer}.", hand=hand, dealer=dealer)
    count = signed(question.true_count, "d")
    return tr("{hand} against {dealer}, at a true count of {count}.", hand=hand, dealer=dealer, count=count)


def _result_lines(drill: Drill) -> list[str]:
    against_best = filter(None, [words.standing_against_best(drill)])
    if drill.plan.is_countdown and drill.answers:
        return [
            "",
            tr("Drill over: the deck took {time}.", time=words.seconds_name(drill.elapsed)),
            *against_best,
        ]
    result = tr(
        "Drill over: {right} of {asked} right in {time}. Longest combo {combo}, points {points:,}.",
        right=drill.right,
        asked=len(drill.answers),
        time=words.seconds_name(min(drill.elapsed, math.inf if drill.plan.length else SECONDS)),
        combo=drill.longest_combo,
        points=drill.points,
    )
    misses = ["  " + labelled(words.subject(miss.question), words.correction(miss)) for miss in drill.misses]
    return ["", result, *misses, *against_best]
