"""Making the questions on the running count, the true count and the bet."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain
from math import ceil
from random import Random

from game.engine.cards import DECK, Card
from game.engine.errors import Refused
from game.engine.rules import Rules
from game.i18n import tr
from game.modes.chance import pick, shuffled
from game.modes.drills.memory import draw
from game.modes.drills.plan import QUESTIONS, Focus
from game.modes.drills.questions import (
    ONE_DIGIT,
    BetQuestion,
    CountQuestion,
    TrueQuestion,
    count_of,
)
from game.strategy.bankroll.bets import Wager
from game.strategy.bankroll.plan import Plan
from game.strategy.systems import System

# The sizes that a group of cards can have, and how many groups the first and the last question have.
_GROUPS = {Focus.ONES: ([1], 4, 9), Focus.TWOS: ([2], 2, 6), Focus.HANDS: ([2, 3, 3, 4], 2, 3)}
_HELD_BACK = [2, 3, 4, 5]
_TWO_DIGITS = range(-12, 13)  # As many answers as have room for a button each.
_FEWEST_FROM_A_SHOE = 8  # Cards for one question.
_LEAST_DEALT = 0.5  # Of a shoe, even at a table that shuffles sooner.
_PAST_THE_LAST_STEP = 3  # How far beyond the ends of a spread the bet is asked.


def count_question(rules: Rules, system: System, focus: Focus, number: int, random: Random) -> CountQuestion:
    """Deal the question of that number, from 0. Later ones have more cards."""
    sizes, fewest, most = _GROUPS[focus]
    choices = _TWO_DIGITS if _largest_tag(system) > 2 else ONE_DIGIT
    shoe = shuffled(list(rules.deck * rules.decks), random)
    groups: list[tuple[Card, ...]] = []
    for _ in range(min(most, fewest + (most - fewest + 1) * number // QUESTIONS)):
        group = tuple(shoe.pop() for _ in range(pick(sizes, random)))
        if not groups or count_of(chain(*groups, group), system) in choices:
            groups.append(group)
    return CountQuestion(tuple(groups), system, _reaching(count_of(chain(*groups), system), choices))


def through_shoes(rules: Rules, system: System, focus: Focus, random: Random) -> Iterator[CountQuestion]:
    """Deal shoe after shoe to its cut card, with one count for each. A big one fills a whole drill."""
    to_deal = round(rules.decks * len(rules.deck) * max(_LEAST_DEALT, rules.penetration))
    questions = min(QUESTIONS, max(1, to_deal // _FEWEST_FROM_A_SHOE))
    while True:
        shoe = shuffled(list(rules.deck * rules.decks), random)
        count, dealt = system.starting_count(rules.decks), 0
        choices = _reaching(count, ONE_DIGIT)
        for number in range(1, questions + 1):
            cards = shoe[dealt : to_deal * number // questions]
            after = count + count_of(cards, system)
            choices = _reaching(after, choices)
            yield CountQuestion(_grouped(cards, focus, random), system, choices, before=count, dealt=dealt)
            count, dealt = after, dealt + len(cards)


def countdown(rules: Rules, system: System, random: Random) -> CountQuestion:
    """Deal a deck but for a few cards, without which the answer would always be the same."""
    deck, held_back = shuffled(list(rules.deck), random), pick(_HELD_BACK, random)
    shown = deck[held_back:]
    choices = _reaching(count_of(shown, system), _TWO_DIGITS if _largest_tag(system) > 1 else ONE_DIGIT)
    return CountQuestion(tuple((card,) for card in shown), system, choices, tuple(deck[:held_back]))


def true_question(rules: Rules, system: System, random: Random) -> TrueQuestion:
    """Larger tags give larger counts."""
    scale = min(2, _largest_tag(system))
    asked, choices = range(-4 * scale, 7 * scale + 1), range(-9, 16) if scale > 1 else ONE_DIGIT
    size, left = rules.decks * len(rules.deck), pick(_depths(rules), random)
    runnings = range(-20 * scale, 30 * scale + 1)
    questions = [TrueQuestion(running, size - left, left, choices) for running in runnings]
    return pick([each for each in questions if _is_likely(each, system) and each.right in asked], random)


def bet_questions(plan: Plan, count: int, random: Random) -> list[BetQuestion]:
    """Ask for each of a plan's bets about as often, at counts near those where the bet changes."""
    _, *changes = plan.steps()
    if not changes:
        raise Refused(tr("your plan at this table has one bet for every count, so there is nothing to ask"))
    near = range(-_PAST_THE_LAST_STEP, _PAST_THE_LAST_STEP)
    ways: dict[Wager, list[BetQuestion]] = defaultdict(list)
    for asked in sorted({change + step for change in changes for step in near}):
        for question in _bets_at(plan, asked):
            ways[question.right].append(question)
    # Twice over, so that the last of a round of bets cannot be told from those that have come.
    drawn = draw({(wager, turn): 1.0 for wager in ways for turn in (0, 1)}, count, random)
    return [pick(ways[wager], random) for wager, _ in drawn]


def depth_step(rules: Rules) -> int:
    """The cards that the eye can tell apart in the tray: half a deck, or a quarter in a small shoe."""
    return len(DECK) // (2 if rules.decks > 2 else 4)


def _bets_at(plan: Plan, count: int) -> list[BetQuestion]:
    if not plan.system.is_balanced:
        return [BetQuestion(plan, count, None)]
    size = plan.rules.decks * len(plan.rules.deck)
    trays = [
        TrueQuestion(running, size - left, left)
        for left in _depths(plan.rules)
        for running in range(ceil(count * left / len(DECK)), ceil((count + 1) * left / len(DECK)))
    ]
    likely = [tray for tray in trays if _is_likely(tray, plan.system)]
    return [BetQuestion(plan, tray.running, tray) for tray in likely or trays[:1]]


def _depths(rules: Rules) -> list[int]:
    """The numbers of cards left that a tray is shown with."""
    size, step = rules.decks * len(rules.deck), depth_step(rules)
    return [left for left in range(step, size, step) if left >= size / 5]


def _is_likely(question: TrueQuestion, system: System) -> bool:
    return abs(question.running) <= question.discarded / (2 if _largest_tag(system) > 1 else 3)


def _largest_tag(system: System) -> int:
    return max(map(abs, system.tags))


def _reaching(answer: int, choices: range) -> range:
    """Move a row of answers by tens until it has this one, so that each last digit keeps its place."""
    while answer not in choices:
        step = 10 if answer > choices[-1] else -10
        choices = range(choices.start + step, choices.stop + step)
    return choices


def _grouped(cards: list[Card], focus: Focus, random: Random) -> tuple[tuple[Card, ...], ...]:
    groups = []
    while cards:
        size = pick(_GROUPS[focus][0], random)
        groups.append(tuple(cards[:size]))
        cards = cards[size:]
    return tuple(groups)
