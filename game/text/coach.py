"""The coach's advice and verdicts as lines of text."""

from game.engine.money import describe_cost, dollars
from game.host.updates import Verdict
from game.strategy.advice import Advice
from game.text.figures import percent


def heading(advice: Advice) -> str:
    """Name the decision: `Hard 16 against 10`."""
    return advice.situation


def reason(advice: Advice) -> str:
    """Give the best play and the reason for it, in one sentence."""
    return advice.sentence


def caveat(advice: Advice) -> str:
    """Say where the advice parts from the chart or leaves something out. Empty if it does neither."""
    return advice.note


def advice_lines(advice: Advice) -> list[str]:
    """The best play and why, then what each choice wins or loses on average."""
    lines = [f"{advice.situation}: {advice.best}", f"  {advice.sentence}"]
    if advice.note:
        lines.append(f"  {advice.note}")
    for action in sorted(advice.values, key=advice.cost):
        worth = dollars(round(advice.values[action] * advice.stake), signed=True)
        lines.append(f"  {action:<10}{worth:>9} on average")
    if advice.bust_chance:
        lines.append(f"  The next card busts {percent(advice.bust_chance)} of the time")
    return lines


def describe_mistake(verdict: Verdict) -> str | None:
    """None for a best play."""
    if not verdict.cost:
        return None
    return f"Coach: {verdict.advice.best} was better, by {describe_cost(verdict.cost)} on average"
