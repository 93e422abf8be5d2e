"""A past round in words."""

from collections.abc import Iterator

from msgspec import Struct

from game.engine.cards import VALUE, Card, describe_total, score
from game.engine.enums import DEALER, Action, Result
from game.engine.money import describe_cost, dollars
from game.storage.records.history import PastRound
from game.storage.story import Score, Step, Story

_VERBS = {
    Action.HIT: "hits",
    Action.STAND: "stands",
    Action.DOUBLE: "doubles",
    Action.SPLIT: "splits",
    Action.SURRENDER: "surrenders",
    Action.INSURE: "takes insurance",
    Action.DECLINE: "declines insurance",
}
_RESULTS = {
    Result.BLACKJACK: "has blackjack",
    Result.WIN: "wins",
    Result.PUSH: "pushes",
    Result.LOSE: "loses",
    Result.BUST: "is bust",
    Result.SURRENDER: "has surrendered",
}


class Line(Struct, frozen=True):
    text: str
    cards: tuple[Card, ...] = ()  # The hand that the text speaks of, as it then stood.
    note: str = ""  # The coach's verdict on a human decision.
    mistake: bool = False


def tell(past: PastRound) -> list[Line]:
    story = past.story
    lines = [Line(f"{seat.name} bets {dollars(seat.bet)}") for seat in story.seats if seat.hands]
    lines += [_step(story, step) for step in story.steps]
    if not past.finished:
        lines.append(Line("The round was left unfinished, and counts as lost"))
    return [*lines, *_results(story)]


def _step(story: Story, step: Step) -> Line:
    who = _who(story, step.seat, step.hand)
    total = describe_total(*score(step.cards))
    if step.action:
        mistake = step.score is not None and step.score.cost > 0
        on = "" if step.action in (Action.INSURE, Action.DECLINE, Action.SPLIT) else f" on {total}"
        return Line(f"{who} {_VERBS[step.action]}{on}", step.cards, _verdict(step.score), mistake)
    if step.kind == "deal" and step.seat == DEALER:
        return Line(f"{who} shows {'an ace' if VALUE[step.cards[0]] == 1 else total}", step.cards)
    if step.kind == "deal":
        return Line(f"{who} is dealt {total}", step.cards)
    verb = "turns the hole card" if step.kind == "reveal" else "draws"
    return Line(f"{who} {verb}: {total}", step.cards)


def _results(story: Story) -> Iterator[Line]:
    for index, seat in enumerate(story.seats):
        if seat.insurance_net:
            verb = "wins" if seat.insurance_net > 0 else "loses"
            yield Line(f"{seat.name} {verb} the insurance: {dollars(seat.insurance_net, signed=True)}")
        for place, hand in enumerate(seat.hands):
            amount = f": {dollars(hand.net, signed=True)}" if hand.net else ""
            yield Line(f"{_who(story, index, place)} {_RESULTS[hand.result]}{amount}", hand.cards)


def _who(story: Story, seat: int, hand: int) -> str:
    name = story.name_of(seat)
    return f"{name} (hand {hand + 1})" if hand else name


def _verdict(judged: Score | None) -> str:
    if judged is None:
        return ""
    cost = describe_cost(judged.cost)
    verdict = f"Best was to {judged.best}; this cost {cost}" if judged.cost else "The best play"
    return f"{verdict} (advised)" if judged.advised else verdict
