"""The coach's advice and verdicts as lines of text."""

from game.host.updates import Verdict
from game.i18n import tr
from game.storage.story import Score
from game.strategy.advice import Advice
from game.text.terms import action_verb, cost_name


def heading(advice: Advice) -> str:
    """Name the decision: `Hard 16 against 10`."""
    return advice.situation


def reason(advice: Advice) -> str:
    """Give the best play and the reason for it, in one sentence."""
    return advice.sentence


def caveat(advice: Advice) -> str:
    """Say where the advice parts from the chart or leaves something out. Empty if it does neither."""
    return advice.note


def pot_caveat() -> str:
    return tr("Values are for beating the dealer at 1:1, not for the pot.")


def mistake(verdict: Verdict) -> str:
    """Say what a play that was not the best has just cost."""
    best, cost = action_verb(verdict.advice.best), cost_name(verdict.cost)
    return tr("Coach: {action} was better, by {cost} on average", action=best, cost=cost)


def past_verdict(score: Score) -> str:
    """Judge a decision of a past round."""
    if not score.cost:
        return tr("The best play (advised)") if score.advised else tr("The best play")
    best, cost = action_verb(score.best), cost_name(score.cost)
    if score.advised:
        return tr("Best was to {action}; this cost {cost} (advised)", action=best, cost=cost)
    return tr("Best was to {action}; this cost {cost}", action=best, cost=cost)
