"""A drill as lines of text, and as JSON."""

import math

from game.console.columns import columns, wrap
from game.console.reply import Json
from game.engine.cards import DECK
from game.engine.rules import Rules
from game.i18n import tr
from game.modes.drills.drill import Answer, Drill
from game.modes.drills.plan import SECONDS, DrillPlan, Kind
from game.modes.drills.questions import (
    BetQuestion,
    CountQuestion,
    PlayQuestion,
    Question,
    TrueQuestion,
    tray_of,
)
from game.strategy.advice import CountCall
from game.strategy.bankroll.bets import write_spread
from game.text import drills as words
from game.text.figures import signed
from game.text.names import show_cards
from game.text.plan import spread_steps
from game.text.rules import describe_rules, table_title
from game.text.systems import count_name, system_name, tags_line
from game.text.wording import labelled, listing, sentences

_WIDTH = 78
_ROW = 10  # Cards of a countdown to a line.
_TRAY_CELLS = 48


def opening_lines(drill: Drill) -> list[str]:
    plan = drill.plan
    about = [
        words.family_name(plan.kind),
        *([] if plan.kind is Kind.MISTAKES else [table_title(plan.table, plan.table_name)]),
        words.focus_name(plan.focus) if plan.is_countdown else words.length_name(plan.timed),
        *([system_name(plan.system)] if plan.needs_a_count else []),
        *([words.level_name(plan.level)] if plan.is_harder else []),
    ]
    return [" · ".join(about), *_reminder_lines(drill), *next_lines(drill)]


def _reminder_lines(drill: Drill) -> list[str]:
    plan, question = drill.plan, drill.question
    if plan.kind is Kind.COUNT:
        return wrap(tags_line(plan.system), _WIDTH)
    if plan.kind is Kind.TRUE:
        judge = [words.how_to_judge(plan)] if plan.is_harder else []
        return [tr("Divide the running count by the decks that are left, and round down."), *judge]
    if isinstance(question, BetQuestion):
        heading = count_name(plan.system), tr("Your bet")
        spread = [] if plan.is_harder else columns([heading, *spread_steps(question.plan)], "<<")
        return [*spread, tr("Answer with a bet such as 50 or 2x150, 0 to sit out, or leave.")]
    return [] if plan.kind is Kind.MISTAKES else _rule_lines(plan.rules)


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
    told = filter(None, [words.shuffle_note(question), _shown(question, drill.plan), words.request(question)])
    lines = wrap(f"({place}) {sentences(*told)}", _WIDTH)
    if (tray := tray_of(question)) and drill.plan.is_harder:
        lines.append(_tray_picture(tray))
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
        in_shoe = {} if question.dealt is None else {"before": question.before, "dealt": question.dealt}
        return {"cards": question.cards, **in_shoe}
    if isinstance(question, BetQuestion):
        left = {"cards_left": question.tray.cards_left} if question.tray else {}
        plan = question.plan
        return {"running": question.running, **left, "spread": write_spread(plan.spread), "leave": plan.leave}
    if not isinstance(question, PlayQuestion):
        return {"running": question.running, "cards_left": question.cards_left}
    view = question.view
    up, *hole = view.dealer.cards
    return {
        "hand": question.hand,
        "up": up,
        "legal": view.legal,
        **({"hole": hole[0]} if hole else {}),
        **({} if question.count is None else {"count": question.count}),
        **({"rules": view.rules.plain_values()} if kind is Kind.MISTAKES else {}),
    }


def _shown(question: Question, plan: DrillPlan) -> str:
    if isinstance(question, CountQuestion):
        between = " " if len(question.groups) == len(question.cards) else " | "
        return tr("Cards: {cards}.", cards=between.join(map(show_cards, question.groups)))
    if not isinstance(question, PlayQuestion):
        running, tray = signed(question.running, "d"), tray_of(question)
        if tray is None:
            return tr("Running count {running}.", running=running)
        decks = (tray.discarded + tray.cards_left) / len(DECK)
        if plan.is_harder:
            return tr(
                "Running count {running}. Decks in a full tray: {decks:.3g}.", running=running, decks=decks
            )
        return tr(
            "Running count {running}. Decks in the tray: {gone:.3g} of {decks:.3g}.",
            running=running,
            gone=tray.discarded / len(DECK),
            decks=decks,
        )
    terms = {"hand": show_cards(question.hand), "dealer": show_cards(question.view.dealer.cards)}
    if not isinstance(question.why, CountCall):
        return tr("{hand} against {dealer}.", **terms)
    terms["count"] = signed(question.why.count, "d")
    if question.why.system.is_balanced:
        return tr("{hand} against {dealer}, at a true count of {count}.", **terms)
    return tr("{hand} against {dealer}, at a running count of {count}.", **terms)


def _tray_picture(tray: TrueQuestion) -> str:
    """The tray on its side, to be judged by eye."""
    filled = round(_TRAY_CELLS * tray.discarded / (tray.discarded + tray.cards_left))
    return f"  |{'#' * filled:{_TRAY_CELLS}}|"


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
