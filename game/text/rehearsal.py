"""A rehearsal in words: its plan, its questions and its report."""

from game.engine.money import DOLLAR, dollars
from game.engine.view import View
from game.i18n import tr, tr_plural
from game.modes.drills.sittings import Mark, Part
from game.modes.rehearsal.grading import Check
from game.modes.rehearsal.sheet import Error, Moment, Question, Sheet, WrongAnswer, WrongBet, WrongPlay
from game.strategy.advice import Advice
from game.strategy.bankroll.bets import LEAVE, WATCH, bet_name
from game.strategy.bankroll.plan import Plan
from game.strategy.counting import running_count
from game.strategy.systems import System
from game.text.figures import signed
from game.text.systems import system_name
from game.text.terms import action_name, action_verb, situation_name
from game.text.wording import sentences

# The plan


def plan_line(plan: Plan, indices: int) -> str:
    return tr_plural(
        "{system} with {count} index play, and a bankroll of {bankroll}",
        "{system} with {count} index plays, and a bankroll of {bankroll}",
        indices,
        system=system_name(plan.system),
        bankroll=dollars(plan.bankroll * DOLLAR),
    )


def starting_line(view: View, system: System) -> str:
    """Nobody keeps a count overnight, so a resumed shoe's is told, as a fresh one's is."""
    count = _count(running_count(view, system))
    if view.cut_card_out or not (view.discarded or view.dealer.cards):
        return tr("A fresh shoe: count from {count}", count=count)
    if view.dealer.cards:
        return tr("The running count is {count}, with the cards on the table", count=count)
    return tr("The running count is {count}", count=count)


# At the table


def hands_name(hands: int) -> str:
    return tr_plural("{count} hand", "{count} hands", hands)


def question_name(question: Question) -> str:
    return {
        Question.RUNNING: tr("Running count"),
        Question.DECKS: tr("Decks left"),
        Question.TRUE: tr("True count"),
    }[question]


def question_line(question: Question) -> str:
    return {
        Question.RUNNING: tr("What is the running count?"),
        Question.DECKS: tr("How many decks are left, to the half deck?"),
        Question.TRUE: tr("What is the true count, rounded down?"),
    }[question]


def figure(question: Question, number: float) -> str:
    return f"{round(number, 2):g}" if question is Question.DECKS else _count(number)


def check_line(check: Check) -> str:
    said, truth = figure(check.question, check.said), figure(check.question, check.truth)
    if check.question is Question.DECKS:
        decks = f"{check.truth:.1f}"
        if check.is_right:
            return tr("Right: {decks} decks are left.", decks=decks)
        return tr("{decks} decks are left, not {said}.", decks=decks, said=said)
    if check.question is Question.RUNNING:
        if check.is_right:
            return tr("Right: the running count is {count}.", count=truth)
        return tr("The running count is {count}, not {said}.", count=truth, said=said)
    if said == truth:
        return tr("Right: the true count is {count}.", count=truth)
    if check.is_right:
        return tr("Near enough: to the card, the true count is {count}.", count=truth)
    return tr("The true count is {count}, not {said}.", count=truth, said=said)


def record_line(mark: Mark) -> str:
    return tr("{right:,} of {asked:,} right so far.", right=mark.right, asked=mark.asked)


def hint_line(advice: Advice) -> str:
    """Name the play and any index, but neither the total nor the count."""
    play = tr("The coach says: {action}.", action=action_verb(advice.play))
    if not (call := advice.call):
        return play
    return sentences(play, tr("{play} from {index}.", play=action_name(call.play), index=_count(call.index)))


# The report


def report_title(report: Sheet) -> str:
    return tr("Report on shoe {number:,}", number=report.number)


def shoe_line(report: Sheet) -> str:
    net = dollars(report.net, signed=True)
    told = [tr_plural("{count:,} round, net {net}.", "{count:,} rounds, net {net}.", report.rounds, net=net)]
    if report.final_count is not None:
        told.append(tr("The running count ended at {count}.", count=_count(report.final_count)))
    return sentences(*told)


def unmarked_line(report: Sheet) -> str:
    """Say what the marks leave out, if anything."""
    skipped = tr_plural(
        "{count:,} question was skipped.", "{count:,} questions were skipped.", report.skipped
    )
    hints = tr_plural(
        "{count:,} play was the coach’s, and is not marked.",
        "{count:,} plays were the coach’s, and are not marked.",
        report.hints,
    )
    return sentences(*(line for line, number in ((skipped, report.skipped), (hints, report.hints)) if number))


def mark_rows(report: Sheet, system: System) -> list[tuple[Part, str, str]]:
    """Each part that the system uses, with its name and its mark."""
    names = {
        Part.COUNT: tr("Count"),
        Part.DECKS: tr("Deck estimates"),
        Part.BETS: tr("Bets"),
        Part.PLAYS: tr("Plays"),
    }
    parts = [part for part in names if system.is_balanced or part is not Part.DECKS or part in report.marks]
    return [(part, names[part], _mark(report.mark_of(part))) for part in parts]


def _mark(mark: Mark) -> str:
    return tr("{right:,} of {asked:,}", right=mark.right, asked=mark.asked) if mark.asked else "—"


def cost_line(report: Sheet, pace: int) -> str:
    cost = dollars(report.cost_an_hour(pace))
    return tr("The errors cost {cost} an hour, at {pace:,} rounds an hour.", cost=cost, pace=pace)


def error_row(error: Error, system: System) -> tuple[str, str, str, str]:
    """Its round, the count then, what went wrong, and what that cost."""
    cost = dollars(round(error.cost)) if round(error.cost) else ""
    return f"{error.moment.round:,}", _counts(error.moment, system), _what_went_wrong(error), cost


def _counts(moment: Moment, system: System) -> str:
    running, true = _count(moment.running), _count(moment.count)
    return tr("{running}, true {true}", running=running, true=true) if system.is_balanced else running


def _what_went_wrong(error: Error) -> str:
    match error:
        case WrongAnswer(_, question, said, right):
            return check_line(Check(question, said, right, is_right=False))
        case WrongBet():
            return _wrong_bet(error)
        case WrongPlay(_, situation, played, right, index):
            hand, did, due = situation_name(situation), action_verb(played), action_verb(right)
            play = tr("{hand}: {right}, not {played}.", hand=hand, right=due, played=did)
            return (
                play if index is None else sentences(play, tr("The index is {index}.", index=_count(index)))
            )


def _wrong_bet(error: WrongBet) -> str:
    placed, planned = error.placed, error.planned
    if placed == LEAVE:
        did = tr("You left the shoe.")
    else:
        did = tr("You sat out.") if placed == WATCH else tr("You bet {bet}.", bet=bet_name(placed))
    if planned == LEAVE:
        return sentences(did, tr("The plan leaves the shoe."))
    if planned == WATCH:
        return sentences(did, tr("The plan sits out."))
    return sentences(did, tr("The plan bets {bet}.", bet=bet_name(planned)))


def _count(count: float) -> str:
    return signed(round(count), "d")
