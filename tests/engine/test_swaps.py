"""Swaps, against the tests' own referee and solver."""

import re
from itertools import count
from random import Random

import pytest

from game.engine import game_master
from game.engine.audit import audit
from game.engine.cards import DECK, VALUE
from game.engine.enums import Action, Phase, Result
from game.engine.errors import Refused
from game.engine.game import Game
from game.engine.rules import TABLES
from game.engine.state import Decision, State, Swap
from game.strategy.advice import Departure
from game.strategy.coach import advise
from game.strategy.example_views import advise_hand
from game.strategy.grade import Grade
from game.strategy.position import hand_in_play
from support.plain_odds import PlainOdds
from support.referee import Referee
from support.stacked import dealt, new_game

CHOICES = {
    "hole_card": ["peek", "none", "open"],
    "without": ["", "", "A", "10,J,Q,K", "2,3,4", "5,7,9"],
    "max_hands": [2, 4],
    "surrender": [True, False],
    "insurance": [True, False],
    "hit_split_aces": [True, False],
    "resplit_aces": [True, False],
    "double_after_split": [True, False],
    "hit_soft_17": [True, False],
    "max_cards": [0, 0, 5],
}


def random_game(random):
    changes = {key: random.choice(values) for key, values in CHOICES.items()}
    rules = TABLES["endless"].changed(changes | {"start_chips": 10_000})
    players = [("Ann", None), ("Bo", None)][: random.randint(1, 2)]
    return Game(State.new(rules, players, random.randrange(10**6)))


def random_move(view, random):
    """An action, or a swap as the referee takes one. Pairs are made and split often."""
    if view.phase is Phase.INSURANCE or random.random() < 0.5:
        splits = Action.SPLIT in view.legal and random.random() < 0.7
        return Action.SPLIT if splits else random.choice(view.legal)
    cards = hand_in_play(view).cards
    return random.choice(["up", *range(len(cards))]), random.choice([random.choice(DECK), "As", *cards])


def make(game, move):
    if isinstance(move, Action):
        game.act(move)
    elif move[0] == "up":
        game.swap_up_card(move[1])
    else:
        game.swap(*move)


def refereed_round(game, random):
    state, cards = game.state, game.state.copy().shoe
    purses = {index: seat.purse for index, seat in enumerate(state.seats)}
    bets = {index: seat.bet for index, seat in enumerate(game.view().seats)}
    game.deal()

    def choose(seat, actions):
        audit(state.copy())
        walked_away = Game(state.copy())
        walked_away.cash_out()
        audit(walked_away.state)
        view = game.view()
        assert (view.turn, set(view.legal)) == (seat, actions)
        move = random_move(view, random)
        make(game, move)
        return move

    return Referee(state.rules, purses, bets, False, cards.draw, choose)


@pytest.mark.parametrize("seed", range(40))
def test_random_play_with_swaps_agrees_with_the_referee_and_passes_the_audit(seed):
    random = Random(seed)
    game = random_game(random)
    for _ in range(15):
        referee = refereed_round(game, random)
        audit(game.state.copy())
        view = game.view()
        assert list(view.dealer.cards) == referee.dealer
        for index, seat in enumerate(view.seats):
            played = [(list(hand.cards), hand.result, hand.net) for hand in seat.hands]
            assert played == [(hand.cards, hand.result, hand.net) for hand in referee.hands[index]]
            assert seat.chips == referee.chips[index]


@pytest.mark.parametrize("seed", range(16))
def test_the_coach_stays_exact_after_swaps(seed):
    random = Random(seed)
    game, checked = random_game(random), count(1)
    while True:
        view = game.view()
        if not view.in_round:
            game.deal()
            continue
        if view.dealer.swapped or (view.phase is Phase.PLAYING and hand_in_play(view).swapped):
            advice = advise(view)
            shown = [VALUE[card] for card in view.dealer.cards if VALUE[card]]
            plain = PlainOdds(view.rules, shown, False, VALUE.get(view.dealer.first_up))
            hand = tuple(sorted(VALUE[card] for card in hand_in_play(view).cards))
            for action in view.legal:
                # The plain solver does not resplit.
                if action is not Action.SPLIT or view.rules.max_hands == 2:
                    assert advice.values[action] == pytest.approx(getattr(plain, action)(hand, (0,) * 10))
            assert advice.charted in view.legal
            assert Grade.of(advice.best, advice, advised=False).cost == 0
            if next(checked) == 4:
                return
        make(game, random_move(view, random))


def test_a_swapped_21_is_not_blackjack():
    game = dealt("10 9 6d 9", table="endless")
    assert game.swap(1, "As") == "6d"
    [seat] = game.view().seats
    assert (seat.hands[0].result, seat.net, seat.has_blackjack) == (Result.WIN, seat.hands[0].stake, False)


@pytest.mark.parametrize("hole_card", ["peek", "none", "open"])
def test_nor_is_the_dealers(hole_card):
    game = dealt("10 9c 6 K", table="endless", hole_card=hole_card)
    assert game.swap_up_card("As") == "9c"
    game.swap(1, "Ah")
    view = game.view()
    assert (view.dealer.total, view.dealer.has_blackjack) == (21, False)
    assert view.seats[0].hands[0].result is Result.PUSH


def test_new_cards_keep_what_the_peek_ruled_out_for_the_first_up_card():
    game, holes = dealt("10 K 6 9", table="endless"), set()
    game.swap_up_card("As")
    for seed in range(150):
        game.remix_unseen(seed)
        holes.add(VALUE[game.state.dealer.hidden_card])
    assert holes == set(range(2, 11))


def test_the_coach_says_when_a_swapped_up_card_overturns_the_chart():
    game = dealt("10 A 2 7", table="endless")
    game.swap_up_card("4s")  # The peek has ruled out a ten beneath it.
    advice = advise(game.view())
    assert (advice.best, advice.charted) == (Action.HIT, Action.STAND)
    assert advice.departure is Departure.SWAPPED_UP_CARD


def test_the_chart_answers_for_ranks_that_the_deck_lacks():
    rules = TABLES["endless"].changed({"without": "A,8"})
    assert advise_hand(rules, ["As", "9s"], ["Ad"]).charted is Action.STAND
    assert advise_hand(rules, ["8s", "8h"], ["6d"]).charted is Action.SPLIT


@pytest.mark.parametrize(
    ("game", "index", "card", "reason"),
    [
        (dealt("10 9 6 9"), 0, "As", "the deck is not unlimited"),
        (new_game("endless"), 0, "As", "no hand is in play"),
        (dealt("10 A 6 9", table="endless", insurance=True), 0, "As", "insurance comes first"),
        (dealt("10 9 6 9", table="endless"), 2, "As", "cards 1 to 2"),
        (dealt("10 9 6 9", table="endless"), -1, "As", "cards 1 to 2"),
        (dealt("10 9 6 9", table="endless"), 0, "??", "is not a card"),
    ],
)
def test_a_bad_swap_is_refused_and_changes_nothing(game, index, card, reason):
    before = game.state.copy()
    with pytest.raises(Refused, match=re.escape(reason)):
        game.swap(index, card)
    assert game.state == before


@pytest.mark.parametrize(
    "tamper",
    [
        lambda state: state.decisions.pop(0),
        lambda state: state.decisions.pop(),
        lambda state: state.decisions.append(Decision(0, 0, Swap("2s", 0))),
        lambda state: state.decisions.append(Decision(0, 0, Swap("2s", 7))),
        lambda state: state.decisions.append(Decision(0, 0, Swap("Zs", None))),
        lambda state: setattr(state.seats[0].hands[0], "swapped", False),
        lambda state: setattr(state.dealer, "first_up", None),
        lambda state: setattr(state.dealer, "first_up", "5s"),
        lambda state: setattr(state.dealer, "cards", ["4s", "9s"]),
        lambda state: setattr(state.dealer, "cards", ["5d", "5d"]),
    ],
)
def test_a_tampered_swap_is_refused(tamper):
    game = dealt("10 9 6 9", table="endless", without="5")
    game.swap(1, "5h")
    game.swap_up_card("5d")
    audit(game.state)
    tamper(game.state)
    with pytest.raises(Refused):
        audit(game.state)


def test_an_ended_game_reopens_once_it_has_chips():
    game = dealt("10 10 10 9", "stand", "endless")
    with pytest.raises(Refused, match="cannot be reopened"):
        game.reopen()
    game.end()
    game.reopen()
    assert game.view().phase is Phase.SETTLED and game.view().seats[0].hands
    game.end()
    game.give_chips(0, -game.state.seats[0].chips)
    game.reopen()
    audit(game.state)
    assert game.view().phase is Phase.OVER
    game.give_chips(0, 5000)
    assert game.view().phase is Phase.SETTLED


@pytest.mark.parametrize("walks_away", [False, True])
def test_the_audit_allows_for_offers_that_a_poor_seat_never_had(walks_away):
    rules = {"insurance": True, "resplit_aces": True, "max_hands": 4}
    game = new_game("endless", names=("Ann", "Bo"), **rules)
    game.give_chips(0, game.state.seats[0].bet - game.state.seats[0].chips)
    game_master.stack(game, ["A", "10", "A", "5", "6", "7", "A", "A"])
    game.deal()
    game.act(Action.DECLINE)  # Bo's.
    game.give_chips(0, game.state.seats[0].bet)
    game.swap(1, "Ah")
    game.act(Action.SPLIT)
    assert game.view().turn == 1
    game.swap(1, "2c")
    if walks_away:
        game.cash_out()
    audit(game.state)
