"""What a change of rules does to best play with an unlimited deck."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from game.engine.enums import Action
from game.engine.rules import Rules
from game.strategy.advice import TIE, Holds, Situation
from game.strategy.endless import ACTIONS, HOLDINGS, PAIRS, Table, table_for
from game.strategy.hands import Floats, Indices
from game.strategy.model import ACE, VALUES, Holding, Pack, cards_shown, playing_rules
from game.strategy.results import ChangedPlay

# A play that gives up no more than this share of the bet is as good as the best.
MARGIN = 0.02
_MOST_CARDS = 7  # Longer hands are too rare to count.
_HIT, _SPLIT = ACTIONS.index(Action.HIT), ACTIONS.index(Action.SPLIT)
# The holding of each row of `Table.choices`, in which pairs have rows of their own.
_AS_TOTAL = np.append(np.arange(len(HOLDINGS)), PAIRS)
_DECIDES = np.array([HOLDINGS[row].total < 21 for row in _AS_TOTAL])[:, None]

# How often a change arises, by the number of cards held and then by the play that was best.
_Tally = dict[tuple[int, int], float]


def changed_plays(before: Rules, after: Rules, most: int = 3) -> list[ChangedPlay]:
    """The commonest decisions in which the old best play is barred, or gives up more than `MARGIN`.

    They are ranked by how often they arise in unsplit hands, with best play under the new rules.
    """
    if before.decks or after.decks:
        raise ValueError("changed plays are worked out for an unlimited deck only")
    old, new = (table_for(playing_rules(rules), False, Pack.full(rules)) for rules in (before, after))
    values = {cards: new.choices(cards) for cards in range(2, after.max_cards or _MOST_CARDS + 1)}
    best = {cards: _best(choices) for cards, choices in values.items()}
    reached = _reached(new, best)

    ranked = []
    for (row, column, now), tally in _changes(old, new, values, reached).items():
        situation = _situation(row, new.shown[column])
        # The lengths of hand at which another play is best, though this one is allowed.
        exceptions = [
            cards
            for cards in values
            if (cards == 2 or reached[cards][row, column])
            and best[cards][row, column] != now
            and values[cards][now, row, column] > -np.inf
        ]
        for cards, or_more, share in _by_length(tally, exceptions, longest=max(values)):
            _, was = max(share, key=share.__getitem__)
            ranked.append(
                (sum(share.values()), ChangedPlay(situation, ACTIONS[was], ACTIONS[now], cards, or_more))
            )
    ranked.sort(key=lambda entry: -round(entry[0], 12))  # Rounded, so that equals keep one order everywhere.
    return [play for _, play in ranked[:most]]


def _best(choices: Floats) -> Indices:
    return np.asarray((choices >= choices.max(axis=0) - TIE).argmax(axis=0))


def _reached(table: Table, best: dict[int, Indices]) -> dict[int, Floats]:
    """The chance of facing each decision against a given dealer, by the number of cards held."""
    reached = {}
    hands = table.dealt()[:, None] * np.ones(len(table.shown))
    for cards, plays in best.items():
        reached[cards] = hands * _DECIDES
        hands = np.zeros_like(hands)
        hands[: len(HOLDINGS)] = table.step[_AS_TOTAL].T @ (reached[cards] * (plays == _HIT))
    return reached


def _changes(
    old: Table, new: Table, values: dict[int, Floats], reached: dict[int, Floats]
) -> dict[tuple[int, int, int], _Tally]:
    """Every change, by its row, its column under the new rules, and the play that is best there."""
    old_columns, columns, chances = _same_dealers(old, new)
    changes: dict[tuple[int, int, int], _Tally] = defaultdict(lambda: defaultdict(float))
    for cards, choices in values.items():
        if cards == old.rules.max_cards:
            break
        was, now = _best(old.choices(cards))[:, old_columns], _best(choices)[:, columns]
        choices = choices[:, :, columns]
        cost = choices.max(axis=0) - np.take_along_axis(choices, was[None], axis=0)[0]
        often = reached[cards][:, columns] * chances
        cells = np.nonzero((cost > MARGIN) & (often > TIE))
        # A pair is only named where splitting it comes into question.
        rows = np.where((was[cells] == _SPLIT) | (now[cells] == _SPLIT), cells[0], _AS_TOTAL[cells[0]])
        found = (rows, columns[cells[1]], now[cells], was[cells], often[cells])
        for row, column, new_play, old_play, chance in zip(*(part.tolist() for part in found), strict=True):
            changes[row, column, new_play][cards, old_play] += chance
    return changes


def _same_dealers(old: Table, new: Table) -> tuple[Indices, Indices, Floats]:
    """The old and new column of each deal to the dealer, and its chance. Either may show the hole card."""
    if old.shown == new.shown:
        columns = np.arange(len(new.shown))
        return columns, columns, new.met
    deals = [(up, hole) for up in VALUES for hole in VALUES if not Holding().plus([up, hole]).is_blackjack]

    def columns_in(table: Table) -> Indices:
        return np.array(
            [table.shown.index(Holding().plus(deal[: cards_shown(table.rules)])) for deal in deals]
        )

    return columns_in(old), columns_in(new), new.chances[np.array(deals) - ACE].prod(axis=1)


def _by_length(tally: _Tally, exceptions: list[int], longest: int) -> Iterator[tuple[int, bool, _Tally]]:
    """Tell a change in as few true statements as can be: each has `cards`, `or_more` and its share."""
    if not exceptions:
        yield 0, False, tally
        return
    onwards = {key: chance for key, chance in tally.items() if key[0] > max(exceptions)}
    if onwards:
        shortest = min(cards for cards, _ in onwards)
        yield shortest, shortest < longest, onwards
    for length in sorted({cards for cards, _ in tally.keys() - onwards.keys()}):
        yield length, False, {key: chance for key, chance in tally.items() if key[0] == length}


def _situation(row: int, shown: Holding) -> Situation:
    if row >= len(HOLDINGS):
        return Situation.against(Holds.PAIR, VALUES[row - len(HOLDINGS)], shown)
    return Situation.of_total(HOLDINGS[row], shown)
