"""Each kind of impossible state is refused with its own reason."""

import re

import msgspec
import pytest

from game.engine.audit import audit
from game.engine.errors import Refused
from game.engine.state import State
from support.stacked import dealt, new_game

GAMES = {
    "betting": lambda: new_game(names=("Ann", "Bo")),
    "pot": lambda: new_game("pot", names=("Ann", "Bo")),
    "playing": lambda: dealt("10 9 7 6 5 K", names=("Ann", "Bo")),
    "split": lambda: dealt("8 7 8 K 3", "split", "endless"),
    "insuring": lambda: dealt("10 9 A 6 5 7", "insure", "endless", names=("Ann", "Bo"), insurance=True),
    "dealing": lambda: dealt("10 10 9 6", "stand", "endless", names=("Bot",), dealer="Dee"),
    "settled": lambda: dealt("10 10 10 9", "stand", "endless"),
}
HAND = "seats.0.hands.0"

DAMAGE = [
    ("betting", {"rules.decks": 9}, "decks must be"),
    ("betting", {"rules.bet_step": 0}, "bet_step must be"),
    ("betting", {"rules.decks": 3}, "wrong number of decks"),
    ("betting", {"seats": []}, "at least one seat"),
    ("betting", {"seats.1.name": "ANN"}, "at the table twice"),
    ("betting", {"seats.1.name": " "}, "empty or too long"),
    ("betting", {"seats.1.name": "Bo\x1b[2J"}, "control character"),
    ("betting", {"seats.1.bot": ""}, "empty or too long"),
    ("betting", {"seats.0.bot": "book", "seats.1.bot": "book"}, "needs a human"),
    ("betting", {"shoe.cards": ["As"] * 103}, "103 cards, not 104"),
    ("betting", {"shoe.cards": ["As"] * 104}, "too many of the card As"),
    ("betting", {"shoe.seed": 2**64}, "seed is out of range"),
    ("betting", {"shoe.stacked": 105}, "more cards are stacked"),
    ("betting", {"shoe.stacked": -1}, "more cards are stacked"),
    ("betting", {"promised_blackjack": [2]}, "promised to no one"),
    ("betting", {"round": -1}, "round number"),
    ("betting", {"seats.0.chips": -500, "seats.1.chips": 40_500}, "negative chips"),
    ("betting", {"seats.0.chips": 10**30, "gifted": 10**30 - 20_000}, "out of range"),
    ("betting", {"seats.0.chips": 20_001}, "do not add up"),
    ("betting", {"seats.0.bet": 700}, "bet that the table does not take"),
    ("betting", {"seats.0.carried": 500, "seats.0.chips": 19_500}, "cannot have carried"),
    ("betting", {"seats.0.insurance": 250}, "insured no hand"),
    ("betting", {"seats.0.chips": 0, "seats.1.chips": 0, "dealer.net": 40_000}, "should be over"),
    ("betting", {"phase": "over"}, "is not over"),
    ("betting", {"phase": "settled"}, "do not fit the settled phase"),
    ("betting", {"turn": 0}, "no seat has a turn"),
    ("pot", {"seats.0.bet": 1000}, "pot are not equal"),
    ("playing", {"turn": None}, "hand that does not exist"),
    ("playing", {"turn": -1}, "hand that does not exist"),
    ("playing", {"hand": 1}, "hand that does not exist"),
    ("playing", {"turn": 1}, "does not fit the turn"),
    ("playing", {"phase": "insurance"}, "no insurance is on offer"),
    ("playing", {"cashed_out": True}, "should be over"),
    ("playing", {"dealer.hole_shown": True}, "faces the wrong way"),
    ("playing", {"dealer.cards.1": "??"}, "is not a card"),
    ("playing", {f"{HAND}.done": True}, "does not fit the turn"),
    ("playing", {"seats.1.hands.0.result": "win"}, "does not fit the turn"),
    ("playing", {f"{HAND}.net": 500}, "paid before"),
    ("playing", {f"{HAND}.stake": 1000, "seats.0.chips": 19_000}, "do not match the bet"),
    ("split", {"shoe.discards": ["As"]}, "no discards"),
    ("split", {"rules.max_hands": 1}, "too many hands"),
    ("split", {"seats.0.hands.1.cards": ["9s"]}, "no pair"),
    ("split", {"seats.0.hands.1.cards": []}, "too few cards"),
    ("split", {f"{HAND}.cards": ["8s", "Ks", "Ks"]}, "does not fit the turn"),
    ("split", {f"{HAND}.cards": ["8s", "Ks", "Ks", "2s"]}, "too many cards"),
    ("split", {f"{HAND}.doubled": True}, "cannot have doubled"),
    ("split", {"dealer.cards": ["As", "Ks"]}, "should have ended the round"),
    ("split", {"dealer.cards": ["7s"]}, "too few cards"),
    ("split", {"dealer.cards": ["7s", "2s", "2s"]}, "drew out of turn"),
    ("insuring", {"turn": 0}, "insurance came out of turn"),
    ("insuring", {"seats.0.insurance": 300}, "cannot have that insurance"),
    ("insuring", {"seats.0.insurance_net": 500}, "wrongly paid"),
    ("dealing", {"dealer.name": None, "seats.0.bot": None}, "dealer has no decision"),
    ("dealing", {"dealer.cards": ["10s", "6s", "5s"]}, "dealer has no decision"),
    ("settled", {f"{HAND}.result": "lose"}, "wrong result"),
    ("settled", {f"{HAND}.result": None}, "wrong result"),
    ("settled", {f"{HAND}.net": 750}, "wrongly paid"),
    ("settled", {"dealer.cards": ["10s", "7s", "2s"]}, "should have stood"),
]


def altered(state, changes):
    tree = msgspec.to_builtins(state)
    for path, value in changes.items():
        *steps, last = [int(step) if step.isdigit() else step for step in path.split(".")]
        branch = tree
        for step in steps:
            branch = branch[step]
        branch[last] = value
    return msgspec.convert(tree, State)


@pytest.mark.parametrize(("start", "changes", "reason"), DAMAGE, ids=[damage[2] for damage in DAMAGE])
def test_an_impossible_state_is_refused(start, changes, reason):
    state = GAMES[start]().state
    audit(state)
    with pytest.raises(Refused, match=re.escape(reason)):
        audit(altered(state, changes))
