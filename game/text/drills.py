"""The drills in words."""

from game.engine.cards import DECK
from game.engine.enums import Action
from game.i18n import tr, tr_context, tr_plural
from game.modes.drills.counts import depth_step
from game.modes.drills.drill import Answer, Drill
from game.modes.drills.plan import QUESTIONS, SECONDS, DrillPlan, Focus, Kind, Pace
from game.modes.drills.questions import (
    BetQuestion,
    CountQuestion,
    Given,
    PlayQuestion,
    Question,
    TrueQuestion,
    count_of,
)
from game.modes.drills.sittings import Level
from game.strategy.advice import CountCall
from game.strategy.bankroll.bets import Bet
from game.text.coach import index_reason, reason
from game.text.figures import signed
from game.text.names import show_cards
from game.text.plan import bet_words
from game.text.terms import action_name, situation_name
from game.text.wording import points, sentences


def family_name(kind: Kind) -> str:
    return {
        Kind.STRATEGY: tr("Basic strategy"),
        Kind.MISTAKES: tr("Your mistakes"),
        Kind.COUNT: tr("Running count"),
        Kind.TRUE: tr("True count"),
        Kind.INDICES: tr("Index plays"),
        Kind.BET: tr("The bet"),
    }[kind]


def kind_blurb(kind: Kind) -> str:
    return {
        Kind.STRATEGY: tr("The right play for every hand. Those you miss come back."),
        Kind.MISTAKES: tr("The hands that you got wrong at the tables and in nights."),
        Kind.COUNT: tr("Keep the count in your head as the cards go by."),
        Kind.TRUE: tr("Divide the count by the decks left, judged from the tray."),
        Kind.INDICES: tr("Leave the chart when the count says so."),
        Kind.BET: tr("Turn the count into the bet that your plan asks for."),
    }[kind]


def harder_blurb(kind: Kind) -> str:
    return {
        Kind.STRATEGY: tr("Hands of three cards or more, with no total shown."),
        Kind.MISTAKES: tr("Your mistakes in longer hands, with no total shown."),
        Kind.COUNT: tr("One count, kept through a whole shoe."),
        Kind.TRUE: tr("Judge the decks left from a tray with no notches."),
        Kind.INDICES: tr("Your indices in longer hands, with no total shown."),
        Kind.BET: tr("Your spread by heart, and a tray with no notches."),
    }[kind]


def level_name(level: Level) -> str:
    return tr_context("level", "Harder") if level is Level.HARDER else tr_context("level", "Normal")


def how_to_judge(plan: DrillPlan) -> str:
    is_halves = 2 * depth_step(plan.rules) == len(DECK)
    return tr("Judge it to half a deck") if is_halves else tr("Judge it to a quarter deck")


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


def answer_name(answer: Given) -> str:
    if isinstance(answer, Action):
        return action_name(answer)
    if isinstance(answer, Bet):
        return bet_words(answer)
    return signed(answer, "d") if isinstance(answer, int) else tr("Leave the shoe")


def request(question: Question) -> str:
    """Say what is wanted."""
    if isinstance(question, PlayQuestion):
        return tr("Insurance?") if Action.INSURE in question.view.legal else tr("What is the play?")
    if isinstance(question, CountQuestion):
        is_alone = question.dealt is None
        return tr("What is the count of those cards?") if is_alone else tr("What is the running count now?")
    if isinstance(question, BetQuestion):
        return tr("What is your bet?")
    return tr("What is the true count, rounded down?")


def shuffle_note(question: Question) -> str:
    """Say so if the question begins a shoe."""
    if isinstance(question, CountQuestion) and question.dealt == 0:
        return tr("A fresh shoe: the count starts from {count}.", count=signed(question.before, "d"))
    return ""


def subject(question: Question) -> str:
    """Name a question in a few words, for a list of misses."""
    if isinstance(question, BetQuestion):
        running = signed(question.running, "d")
        return subject(question.tray) if question.tray else tr("Running count {running}", running=running)
    if isinstance(question, TrueQuestion):
        running, decks = signed(question.running, "d"), f"{question.decks_left:g}"
        return tr("Running count {running}, decks left {decks}", running=running, decks=decks)
    if isinstance(question, CountQuestion):
        return tr("A deck counted down") if question.held_back else show_cards(question.cards)
    situation = situation_name(question.situation)
    if question.count is None:
        return situation
    return tr("{situation} at {count}", situation=situation, count=signed(question.count, "d"))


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
    if isinstance(question, BetQuestion):
        count, bet = signed(question.count, "d"), answer_name(question.right)
        planned = tr("At {count} your plan says: {bet}.", count=count, bet=bet)
        return sentences(_division(question.tray), planned) if question.tray else planned
    return _division(question) if isinstance(question, TrueQuestion) else _addition(question)


def _division(question: TrueQuestion) -> str:
    right = signed(question.right, "d")
    terms = {"running": signed(question.running, "d"), "decks": question.decks_left, "right": right}
    if question.right * question.decks_left == question.running:
        return tr("Divide by the decks left: {running} ÷ {decks:g} is {right}.", **terms)
    return tr(
        "Divide by the decks left: {running} ÷ {decks:g} is {exact}, which rounds down to {right}.",
        exact=signed(question.running / question.decks_left, ".2f"),
        **terms,
    )


def _addition(question: CountQuestion) -> str:
    if question.held_back:
        rest = count_of(question.held_back, question.system)
        return tr(
            "A deck counts to {whole}, and the cards held back, {cards}, make {rest}.",
            whole=signed(question.right + rest, "d"),
            cards=show_cards(question.held_back),
            rest=signed(rest, "d"),
        )
    tags = [count_of([card], question.system) for card in question.cards]
    terms = {
        "plus": signed(sum(tag for tag in tags if tag > 0), "d"),
        "minus": signed(sum(tag for tag in tags if tag < 0), "d"),
        "right": signed(question.right, "d"),
    }
    if question.dealt is None:
        return tr("The plus cards make {plus}, and the minus cards {minus}: {right} in all.", **terms)
    return tr(
        "It stood at {before}. The plus cards make {plus}, and the minus cards {minus}. Go on from {right}.",
        before=signed(question.before, "d"),
        **terms,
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
