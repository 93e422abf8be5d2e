"""The coach's advice and verdicts as lines of text."""

from game.engine.money import dollars
from game.host.updates import Verdict
from game.strategy.advice import Advice


def advice_lines(advice: Advice) -> list[str]:
    """The best play and why, then what each choice wins or loses on average."""
    lines = [f"{advice.situation}: {advice.best}", f"  {advice.sentence}"]
    if advice.note:
        lines.append(f"  {advice.note}")
    for action in sorted(advice.values, key=advice.cost):
        worth = dollars(round(advice.values[action] * advice.stake), signed=True)
        lines.append(f"  {action:<10}{worth:>9} on average")
    if advice.bust_chance:
        lines.append(f"  The next card busts {advice.bust_chance:.0%} of the time")
    return lines


def describe_mistake(verdict: Verdict) -> str | None:
    """None for a best play."""
    if not verdict.cost:
        return None
    cost = dollars(round(verdict.cost)) if verdict.cost >= 1 else "under a cent"
    return f"Coach: {verdict.advice.best} was better, by {cost} on average"
