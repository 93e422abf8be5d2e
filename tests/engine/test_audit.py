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
    "late": lambda: dealt("10 A 9", "insure", "european", decks=0),
    "open": lambda: dealt("5 10 4 9", table="exposure", decks=0, without="2"),
    "settled": lambda: dealt("10 10 10 9", "stand", "endless"),
}
HAND = "seats.0.hands.0"

DAMAGE = [
    ("late", {"dealer.cards": ["As", "5s"]}, "dealer has too many"),
    ("late", {"seats.0.insurance_net": -250}, "wrongly taken or paid"),
    ("late", {"rules.hole_card": "peek"}, "too few cards"),
    ("open", {"dealer.hole_shown": False}, "faces the wrong way"),
    ("open", {"dealer.owed_blackjack": True}, "promised to no one"),
    ("open", {"shoe.without": []}, "wrong ranks"),
    ("open", {"rules.without": ["3", "2"]}, "ranks such as 5,6"),
    ("open", {f"{HAND}.cards": ["5s", "2s"]}, "not a card at this table"),
    ("settled", {"ended": True}, "should be over"),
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
    ("betting", {"phase": "settled"}, "do not fit the phase"),
    ("betting", {"turn": 0}, "no seat has a turn"),
    ("betting", {"decisions": [{"turn": 0, "hand": 0, "move": "hit"}]}, "moves but no round"),
    ("pot", {"seats.0.bet": 1000}, "pot are not equal"),
    ("playing", {"turn": None}, "turn does not fit"),
    ("playing", {"turn": -1}, "turn does not fit"),
    ("playing", {"hand": 1}, "turn does not fit"),
    ("playing", {"turn": 1}, "turn does not fit"),
    ("playing", {"phase": "insurance"}, "turn does not fit"),
    ("playing", {"cashed_out": True}, "should be over"),
    ("playing", {"dealer.hole_shown": True}, "faces the wrong way"),
    ("playing", {"dealer.cards.1": "??"}, "is not a card"),
    ("playing", {f"{HAND}.done": True}, "wrongly played or paid"),
    ("playing", {"seats.1.hands.0.result": "win"}, "wrongly played or paid"),
    ("playing", {f"{HAND}.net": 500}, "wrongly played or paid"),
    ("playing", {f"{HAND}.stake": 1000, "seats.0.chips": 19_000}, "wrongly played or paid"),
    ("split", {"shoe.discards": ["As"]}, "no discards"),
    ("split", {"rules.max_hands": 1}, "cannot split here"),
    ("split", {"seats.0.hands.1.cards": ["9s"]}, "wrongly played or paid"),
    ("split", {"seats.0.dealt.1": "9s"}, "needs a pair"),
    ("split", {"seats.0.dealt": ["8s", "8s"]}, "too few cards"),
    ("split", {"decisions": []}, "wrongly played or paid"),
    ("split", {f"{HAND}.split_ace": True}, "wrongly played or paid"),
    ("split", {"seats.0.hands.1.cards": []}, "wrongly played or paid"),
    ("split", {f"{HAND}.cards": ["8s", "Ks", "Ks"]}, "wrongly played or paid"),
    ("split", {f"{HAND}.cards": ["8s", "Ks", "Ks", "2s"]}, "wrongly played or paid"),
    ("split", {f"{HAND}.doubled": True}, "wrongly played or paid"),
    ("split", {"dealer.cards": ["As", "Ks"]}, "turn does not fit"),
    ("split", {"dealer.cards": ["7s"]}, "too few cards"),
    ("split", {"dealer.cards": ["7s", "2s", "2s"]}, "dealer has too many"),
    ("insuring", {"turn": 0}, "turn does not fit"),
    ("insuring", {"seats.0.insurance": 300}, "wrongly taken or paid"),
    ("insuring", {"seats.0.insurance_net": 500}, "wrongly taken or paid"),
    ("dealing", {"dealer.name": None, "seats.0.bot": None}, "too few cards"),
    ("dealing", {"dealer.cards": ["10s", "6s", "5s"]}, "dealer has too many"),
    ("settled", {f"{HAND}.result": "lose"}, "wrongly played or paid"),
    ("settled", {f"{HAND}.result": None}, "wrongly played or paid"),
    ("settled", {f"{HAND}.net": 750}, "wrongly played or paid"),
    ("settled", {"dealer.cards": ["10s", "7s", "2s"]}, "dealer has too many"),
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
