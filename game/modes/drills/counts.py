"""Making the questions on the running count and the true count."""

from random import Random

from game.engine.cards import DECK, Card
from game.engine.rules import Rules
from game.modes.chance import pick, shuffled
from game.modes.drills.plan import QUESTIONS, Focus
from game.modes.drills.questions import LARGEST_ANSWER, CountQuestion, TrueQuestion, count_of

# The sizes that a group of cards can have, and how many groups the first and the last question have.
_GROUPS = {Focus.ONES: ([1], 4, 9), Focus.TWOS: ([2], 2, 6), Focus.HANDS: ([2, 3, 3, 4], 2, 3)}
_HELD_BACK = [2, 3, 4, 5]
_TRUE_COUNTS = range(-4, 8)


def count_question(rules: Rules, focus: Focus, number: int, random: Random) -> CountQuestion:
    """Deal the question of that number, from 0. Later ones have more cards."""
    sizes, fewest, most = _GROUPS[focus]
    shoe = shuffled(list(rules.deck * rules.decks), random)
    groups: list[tuple[Card, ...]] = []
    for _ in range(min(most, fewest + (most - fewest + 1) * number // QUESTIONS)):
        group = tuple(shoe.pop() for _ in range(pick(sizes, random)))
        if abs(sum(map(count_of, [*groups, group]))) <= LARGEST_ANSWER:
            groups.append(group)
    return CountQuestion(tuple(groups))


def countdown(rules: Rules, random: Random) -> CountQuestion:
    """Deal a deck but for a few cards, without which the answer would always be zero."""
    deck, held_back = shuffled(list(rules.deck), random), pick(_HELD_BACK, random)
    return CountQuestion(tuple((card,) for card in deck[held_back:]), tuple(deck[:held_back]))


def true_question(rules: Rules, random: Random) -> TrueQuestion:
    """Leave a depth that the eye can judge: whole half decks, or quarters in a small shoe."""
    size = rules.decks * len(rules.deck)
    step = len(DECK) // (2 if rules.decks > 2 else 4)
    left = pick([left for left in range(step, size, step) if left >= size / 5], random)
    questions = [TrueQuestion(running, size - left, left) for running in range(-20, 31)]
    possible = [question for question in questions if abs(question.running) <= question.discarded / 3]
    return pick([question for question in possible if question.right in _TRUE_COUNTS], random)
