"""The game's vocabulary: what a person calls an action, a result, a total or a bot."""

from game.engine.enums import Action, Result, Role
from game.engine.errors import action_verb as action_verb  # The engine needs it too.
from game.engine.money import dollars
from game.i18n import tr, tr_context, translatable
from game.strategy.advice import Holds, Situation
from game.strategy.model import ACE
from game.strategy.roster import BotKind

_BOT_BLURBS = {
    BotKind.ROOKIE: translatable("Draws below 17 and bets on a whim"),
    BotKind.BOOK: translatable("Follows the chart and always bets the same"),
    BotKind.COUNTER: translatable("Follows the chart and bets by the Hi-Lo count"),
    BotKind.ORACLE: translatable("Knows the exact odds of every unseen card"),
}


def action_name(action: Action) -> str:
    """Name an action as a button does: `Hit`."""
    return {
        Action.HIT: tr_context("action", "Hit"),
        Action.STAND: tr_context("action", "Stand"),
        Action.DOUBLE: tr_context("action", "Double"),
        Action.SPLIT: tr_context("action", "Split"),
        Action.SURRENDER: tr_context("action", "Surrender"),
        Action.INSURE: tr_context("action", "Insure"),
        Action.DECLINE: tr_context("action", "Decline"),
        Action.REVEAL: tr_context("action", "Reveal"),
    }[action]


def action_gerund(action: Action) -> str:
    """Name a way to play a hand as the subject or object of a sentence: `hitting`."""
    return {
        Action.HIT: tr("hitting"),
        Action.STAND: tr("standing"),
        Action.DOUBLE: tr("doubling"),
        Action.SPLIT: tr("splitting"),
        Action.SURRENDER: tr("surrendering"),
        Action.INSURE: tr("insuring"),
        Action.DECLINE: tr("declining"),
    }[action]


def result_name(result: Result) -> str:
    """Name a hand's result: `Push`."""
    return {
        Result.BLACKJACK: tr_context("result", "Blackjack"),
        Result.WIN: tr_context("result", "Win"),
        Result.PUSH: tr_context("result", "Push"),
        Result.LOSE: tr_context("result", "Lose"),
        Result.BUST: tr_context("result", "Bust"),
        Result.SURRENDER: tr_context("result", "Surrender"),
    }[result]


def total_name(total: int, soft: bool) -> str:
    """Name a total in full: `hard 16` or `soft 17`."""
    return tr("soft {total}", total=total) if soft else tr("hard {total}", total=total)


def short_total(total: int, soft: bool) -> str:
    """Name a total as a dealer calls it: `16` or `soft 17`. Nobody calls 21 soft."""
    return total_name(total, soft) if soft and total < 21 else str(total)


def cost_name(cents: float) -> str:
    """Say what a mistake gave up on average, which is never nothing.

    >>> cost_name(12.6), cost_name(0.7)
    ('$0.13', 'under a cent')
    """
    return dollars(round(cents)) if cents >= 1 else tr("under a cent")


def role_name(role: Role) -> str:
    return tr_context("role", "Dealer") if role is Role.DEALER else tr_context("role", "Player")


def bot_title(kind: str) -> str:
    return {
        BotKind.ROOKIE: tr_context("bot", "Rookie"),
        BotKind.BOOK: tr_context("bot", "Book"),
        BotKind.COUNTER: tr_context("bot", "Counter"),
        BotKind.ORACLE: tr_context("bot", "Oracle"),
    }[BotKind(kind)]


def bot_blurb(kind: str) -> str:
    """Say in one line how a kind of bot plays."""
    return tr(_BOT_BLURBS[BotKind(kind)])


def difficulty_name(key: str) -> str:
    return {
        "easy": tr_context("difficulty", "Easy"),
        "normal": tr_context("difficulty", "Normal"),
        "hard": tr_context("difficulty", "Hard"),
    }[key]


def situation_name(situation: Situation) -> str:
    """Name a kind of decision.

    >>> situation_name(Situation(Holds.HARD, 16, 10)), situation_name(Situation(Holds.PAIR, 1, 1))
    ('Hard 16 against 10', 'Pair of aces against ace')
    >>> situation_name(Situation(Holds.SOFT, 18, dealer=17, dealer_soft=True))
    'Soft 18 against soft 17'
    """
    total = situation.total
    up = tr("ace") if situation.up == ACE else str(situation.up)
    if situation.dealer:
        up = total_name(situation.dealer, situation.dealer_soft)
    match situation.holds:
        case Holds.HARD:
            return tr("Hard {total} against {up}", total=total, up=up)
        case Holds.SOFT:
            return tr("Soft {total} against {up}", total=total, up=up)
        case Holds.PAIR if total == ACE:
            return tr("Pair of aces against {up}", up=up)
        case Holds.PAIR:
            return tr("Pair of {value}s against {up}", value=total, up=up)
        case Holds.INSURANCE:
            return tr("Insurance")
        case Holds.DEALER_HARD | Holds.DEALER_SOFT:
            return tr("Dealing on {total}", total=total_name(total, situation.holds is Holds.DEALER_SOFT))
