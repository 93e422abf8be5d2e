"""The panel that says what an answer rests on: the rules, the method of a count, or the spread."""

from pygame import FRect

from game.i18n import tr
from game.modes.drills.plan import DrillPlan, Kind
from game.modes.drills.questions import BetQuestion, CountQuestion, PlayQuestion, Question
from game.text import drills as words
from game.text.figures import signed
from game.text.plan import spread_steps
from game.text.rules import describe_rules
from game.text.systems import system_name, tag_groups
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.felt.layout import Layout, Side
from game.ui.practice.drill.panels import PANEL_WIDTH, score_panel

Row = tuple[str, str]  # Words on the left, and any figure on the right.


def paint_reminder(canvas: Canvas, layout: Layout, plan: DrillPlan, question: Question) -> None:
    heading, figures, notes = _contents(plan, question)
    rows = [*figures, *((note, "") for note in notes)]
    step, theme = min(29, 440 / len(rows)), canvas.theme
    rect = FRect(0, score_panel(layout).y, PANEL_WIDTH, 66 + step * len(rows))
    rect.right = layout.corner(Side.RIGHT, 0).right
    canvas.plaque(rect)
    left, right = rect.x + 24, rect.right - 20
    canvas.text(heading.upper(), (left, rect.y + 30), text.HEADING, theme.brass[1], width=260)
    for place, (line, figure) in enumerate(rows):
        y, end = rect.y + 63 + step * place, right
        if figure:
            end = canvas.text(figure, (right - 4, y), text.serif(20), theme.gold, "right", 140).x - 10
        colour = theme.muted if figures and not figure else None
        canvas.text(line, (left, y), text.sans(17), colour, width=end - left)


def _contents(plan: DrillPlan, question: Question) -> tuple[str, list[Row], list[str]]:
    if isinstance(question, PlayQuestion):
        heading = tr("That table’s rules") if plan.kind is Kind.MISTAKES else tr("Rules")
        return heading, [], describe_rules(question.view.rules)[:-1]  # The last is the stakes.
    if isinstance(question, CountQuestion):
        tags = [(cards, signed(tag, "d")) for cards, tag in tag_groups(plan.system)]
        return system_name(plan.system), tags, _counting_notes(plan)
    decks = describe_rules(plan.rules)[0]
    tray = [decks, words.how_to_judge(plan) if plan.is_harder else tr("The notches are a deck apart")]
    if not isinstance(question, BetQuestion):
        return tr("True count"), [], [tr("Running count ÷ decks left"), tr("Round down: −1.5 is −2"), *tray]
    notes = [tr("Bet by the true count"), *tray] if question.tray else [tr("Bet by the running count")]
    if plan.is_harder:
        return tr("Your plan, by heart"), [], notes
    return tr("Your plan"), spread_steps(question.plan), notes


def _counting_notes(plan: DrillPlan) -> list[str]:
    if plan.runs_through_a_shoe:
        start = signed(plan.system.starting_count(plan.rules.decks), "d")
        return [tr("A shoe starts from {count}", count=start), tr("Carry the count on")]
    return [tr("A few cards are held back") if plan.is_countdown else tr("Each question starts from 0")]
