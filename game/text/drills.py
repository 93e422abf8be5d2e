"""The drills in words."""

from game.engine.enums import Action
from game.i18n import tr, tr_context, tr_plural
from game.modes.drills.drill import Answer, Drill
from game.modes.drills.plan import QUESTIONS, SECONDS, DrillPlan, Focus, Kind, Pace
from game.modes.drills.questions import CountQuestion, PlayQuestion, Question, TrueQuestion, count_of
from game.strategy.advice import CountCall
from game.text.coach import index_reason, reason
from game.text.figures import signed
from game.text.names import show_cards
from game.text.terms import action_name, situation_name
from game.text.wording import points


def family_name(kind: Kind) -> str:
    return {
        Kind.STRATEGY: tr("Basic strategy"),
        Kind.MISTAKES: tr("Your mistakes"),
        Kind.COUNT: tr("Running count"),
        Kind.TRUE: tr("True count"),
        Kind.INDICES: tr("Index plays"),
    }[kind]


def kind_blurb(kind: Kind) -> str:
    return {
        Kind.STRATEGY: tr("The right play for every hand. Those you miss come back."),
        Kind.MISTAKES: tr("The hands that you got wrong at the tables and in nights."),
        Kind.COUNT: tr("Keep the Hi-Lo count as the cards go by."),
        Kind.TRUE: tr("Divide the count by the decks left, judged from the tray."),
        Kind.INDICES: tr("Leave the chart when the true count says so."),
    }[kind]


def focus_name(focus: Focus) -> str:
    return {
        Focus.ALL: tr("All hands"),
        Focus.HARD: tr("Hard totals"),
        Focus.SOFT: tr("Soft totals"),
        Focus.PAIRS: tr("Pairs"),
        Focus.SURRENDER: tr_context("drill", "Surrender"),
        Focus.MIXED: tr("With the hands next to them"),
        Focus.ONES: tr("In ones"),
        Focus.TWOS: tr("In twos"),
        Focus.HANDS: tr("In hands"),
        Focus.DECK: tr("Deck countdown"),
    }[focus]


def pace_name(pace: Pace) -> str:
    return {
        Pace.SLOW: tr_context("pace", "Slow"),
        Pace.STEADY: tr_context("pace", "Steady"),
        Pace.QUICK: tr_context("pace", "Quick"),
        Pace.BLAZING: tr_context("pace", "Blazing"),
    }[pace]


def length_name(timed: bool) -> str:
    if timed:
        return tr_plural("{count} second", "{count} seconds", SECONDS)
    return tr_plural("{count} question", "{count} questions", QUESTIONS)


def score_name(plan: DrillPlan, score: float) -> str:
    if plan.is_countdown:
        return seconds_name(score)
    if plan.timed:
        return points(round(score))
    return tr("{right} of {asked}", right=round(score), asked=QUESTIONS)


def best_name(plan: DrillPlan, best: float | None) -> str:
    return tr("No best yet") if best is None else tr("Best: {score}", score=score_name(plan, best))


def seconds_name(seconds: float) -> str:
    return tr("{seconds:.1f} s", seconds=seconds)


def answer_name(answer: Action | int) -> str:
    return action_name(answer) if isinstance(answer, Action) else signed(answer, "d")


def request(question: Question) -> str:
    """Say what is wanted."""
    if isinstance(question, PlayQuestion):
        return tr("Insurance?") if Action.INSURE in question.view.legal else tr("What is the play?")
    if isinstance(question, CountQuestion):
        return tr("What is the count of those cards?")
    return tr("What is the true count, rounded down?")


def subject(question: Question) -> str:
    """Name a question in a few words, for a list of misses."""
    if isinstance(question, TrueQuestion):
        running, decks = signed(question.running, "d"), f"{question.decks_left:g}"
        return tr("Running count {running}, decks left {decks}", running=running, decks=decks)
    if isinstance(question, CountQuestion):
        return tr("A deck counted down") if question.held_back else show_cards(question.cards)
    situation = situation_name(question.situation)
    if question.true_count is None:
        return situation
    return tr("{situation} at {count}", situation=situation, count=signed(question.true_count, "d"))


def correction(answer: Answer) -> str:
    return tr(
        "{right}, not {given}", right=answer_name(answer.question.right), given=answer_name(answer.given)
    )


def explanation(miss: Answer) -> str:
    """Say why the right answer is right, and for a play why it beats the one that was given."""
    question = miss.question
    if isinstance(question, PlayQuestion):
        why = question.why
        return (
            index_reason(why) if isinstance(why, CountCall) else reason(why.against(Action(str(miss.given))))
        )
    right = signed(question.right, "d")
    if isinstance(question, TrueQuestion):
        terms = {"running": signed(question.running, "d"), "decks": question.decks_left, "right": right}
        if question.right * question.decks_left == question.running:
            return tr("Divide by the decks left: {running} ÷ {decks:g} is {right}.", **terms)
        return tr(
            "Divide by the decks left: {running} ÷ {decks:g} is {exact}, which rounds down to {right}.",
            exact=signed(question.running / question.decks_left, ".2f"),
            **terms,
        )
    if question.held_back:
        cards, rest = show_cards(question.held_back), signed(-question.right, "d")
        return tr(
            "A deck counts to 0, and the cards held back, {cards}, make {rest}.", cards=cards, rest=rest
        )
    tags = [count_of([card]) for card in question.cards]
    return tr(
        "The low cards make {low}, and the tens and aces {high}: {right} in all.",
        low=signed(tags.count(1), "d"),
        high=signed(-tags.count(-1), "d"),
        right=right,
    )


def standing_against_best(drill: Drill) -> str:
    """Say how a finished drill compares with the personal best. Empty if there is none."""
    if drill.is_best:
        return tr("A new personal best!")
    if drill.plan.seed is not None:
        return tr("A drill with a seed sets no best")
    if drill.best_before is None:
        return ""
    return tr("Your best: {score}", score=score_name(drill.plan, drill.best_before))
