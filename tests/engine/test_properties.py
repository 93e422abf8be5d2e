"""What must hold in every game, tried on random rules and random play."""

from collections import Counter
from contextlib import suppress
from random import Random

import msgspec
import pytest

from game.engine import events, game_master
from game.engine.audit import audit
from game.engine.cards import HIDDEN
from game.engine.enums import DEALER, IN_ROUND, Action, Phase
from game.engine.errors import Refused
from game.engine.game import Game
from game.engine.state import State
from support.playouts import any_move, legal_move, mode_move, random_state
from support.referee import Referee


def games(count):
    for seed in range(count):
        random = Random(seed)
        yield Game(random_state(random, house=seed % 3 > 0)), random


def legal_moves(game, random, count):
    for _ in range(count):
        if game.state.phase is not Phase.OVER:
            yield legal_move(game.view(), random)


def watched(state):
    """A game, and a list that gains each event with the view of that moment."""
    seen = []
    game = Game(state, lambda event: seen.append((event, game.view())))
    return game, seen


def test_no_card_is_made_or_lost():
    for game, random in games(60):
        state = game.state
        for _ in range(80):
            with suppress(Refused):
                any_move(game.view(), random)(game)
            table = state.cards_on_table() if state.phase in IN_ROUND else []
            if state.rules.decks:
                assert Counter(state.shoe.cards + state.shoe.discards + table) == Counter(
                    state.rules.deck * state.rules.decks
                )


def test_no_chip_is_made_or_lost():
    for game, random in games(100):
        for move in legal_moves(game, random, 80):
            move(game)
            view = game.view()
            assert all(type(seat.chips) is int and seat.chips >= 0 for seat in view.seats)
            if not view.in_round:
                gains = sum(seat.purse - view.rules.start_chips * 100 for seat in view.seats)
                assert gains + view.dealer.net == 0
                assert view.dealer.bank == view.rules.start_bank + view.dealer.net


def test_a_refused_request_changes_nothing_and_tells_nothing():
    refusals = 0
    for game, random in games(60):
        game, seen = watched(game.state)
        for _ in range(80):
            state, view = game.state.copy(), game.view()
            seen.clear()
            try:
                any_move(view, random)(game)
            except Refused:
                refusals += 1
                assert (game.state, game.view(), seen) == (state, view, [])
    assert refusals > 500


def test_exactly_the_listed_actions_are_accepted():
    for game, random in games(40):
        for move in legal_moves(game, random, 40):
            for action in set(Action).difference(game.view().legal):
                with pytest.raises(Refused, match=f"cannot {action}"):
                    game.act(action)
            move(game)


def test_saving_and_loading_at_every_step_gives_the_same_future():
    for game, random in games(40):
        game, seen = watched(game.state)
        saved = msgspec.json.encode(game.state)
        for _ in range(60):
            twin, seen_by_twin = watched(msgspec.json.decode(saved, type=State))
            seen.clear()
            move = any_move(game.view(), random)
            for player in (game, twin):
                with suppress(Refused):
                    move(player)
            saved = msgspec.json.encode(twin.state)
            assert (seen_by_twin, twin.state) == (seen, game.state)


def with_hidden_cards_permuted(state, random, keep_top=0, keep_hole=False):
    twin = state.copy()
    loose = len(twin.shoe.cards) - keep_top
    swap_hole = twin.dealer.hidden_card and not keep_hole
    hidden = twin.shoe.cards[:loose] + (twin.dealer.cards[1:] if swap_hole else [])
    random.shuffle(hidden)
    if swap_hole:
        twin.dealer.cards[1] = hidden.pop()
    twin.shoe.cards[:loose] = hidden
    return twin.copy()


def test_permuting_the_hidden_cards_changes_no_view():
    for game, random in games(40):
        for move in legal_moves(game, random, 40):
            move(game)
            assert Game(with_hidden_cards_permuted(game.state, random)).view() == game.view()


def test_permuting_the_hidden_cards_changes_no_event_until_one_is_shown():
    compared = 0
    for game, random in games(60):
        for move in legal_moves(game, random, 40):
            before = game.state.copy()
            game, seen = watched(game.state)
            move(game)
            told = [type(event) for event, _ in seen]
            if not before.rules.decks or events.Shuffled in told:
                continue
            drawn = told.count(events.CardDealt)
            looked = events.HoleRevealed in told or events.Peeked in told
            twin, seen_by_twin = watched(with_hidden_cards_permuted(before, random, drawn, looked))
            move(twin)
            assert seen_by_twin == seen
            compared += 1
    assert compared > 1000


def test_the_hole_card_is_dealt_face_down_and_counted_as_unseen():
    for game, random in games(120):
        twin_state = game.state.copy()
        game, seen = watched(game.state)
        game.deal()
        if not game.state.rules.decks or not game.state.dealer.hidden_card:
            continue
        # Swap the coming hole card with one that, like it, makes no blackjack.
        cards, hole = twin_state.shoe.cards, -2 * (len(twin_state.seats) + 1)
        other = random.choice([place for place, card in enumerate(cards[:hole]) if card[0] in "23456789"])
        cards[hole], cards[other] = cards[other], cards[hole]
        twin, seen_by_twin = watched(twin_state.copy())
        twin.deal()
        assert seen_by_twin == seen
        assert events.CardDealt(DEALER, 0, HIDDEN) in [event for event, _ in seen]


def test_the_audit_accepts_every_state_that_is_reached():
    phases = set()
    for game, random in games(150):
        for _ in range(80):
            with suppress(Refused):
                any_move(game.view(), random)(game)
            audit(game.state)
            phases.add(game.state.phase)
    assert phases == set(Phase)


def test_what_a_mode_asks_leaves_a_sound_state_or_changes_nothing():
    for game, random in games(60):
        for _ in range(60):
            before = game.state.copy()
            try:
                random.choice((any_move, any_move, mode_move))(game.view(), random)(game)
            except Refused:
                assert game.state == before
            audit(game.state)


def play_a_round(game, seen, random):
    """Returns the cards in the order drawn, and each decision as (seat, open actions, action)."""
    if random.random() < 0.4:
        # Pairs, aces and long hands are too rare to leave to chance.
        with suppress(Refused):
            game_master.stack(game, random.choices(random.choice(("A8", "A", "A23", "AK", "2K")), k=8))
    seen.clear()
    decisions = []
    game.deal()
    while (view := game.view()).in_round:
        legal_move(view, random)(game)
        action = [event.action for event, _ in seen if isinstance(event, events.Acted)][-1]
        decisions.append((view.turn, set(view.legal), action))
    dealt = [event.card for event, _ in seen if isinstance(event, events.CardDealt)]
    return [view.dealer.cards[1] if card == HIDDEN else card for card in dealt], decisions


def replay(before, cards, decisions):
    def choose(seat, actions):
        engines_seat, engines_actions, action = decisions.pop(0)
        assert (engines_seat, engines_actions) == (seat, actions)
        return action

    purses = [seat.purse for seat in before.seats]
    bets = {index: seat.bet for index, seat in enumerate(before.seats) if seat.bet}
    referee = Referee(before.rules, purses, bets, before.human_dealer, lambda: cards.pop(0), choose)
    assert (cards, decisions) == ([], [])
    return referee


def test_every_round_agrees_with_an_independent_referee():
    results = set()
    for game, random in games(300):
        game, seen = watched(game.state)
        while (before := game.view()).phase is not Phase.OVER and before.round < 12:
            referee = replay(before, *play_a_round(game, seen, random))
            after = game.view()
            assert list(after.dealer.cards) == referee.dealer
            for index, hands in referee.hands.items():
                seat = after.seats[index]
                assert (seat.chips, seat.carried) == (referee.chips[index], referee.carried[index])
                assert [(list(hand.cards), hand.stake, hand.result, hand.net) for hand in seat.hands] == [
                    (hand.cards, hand.stake, hand.result, hand.net) for hand in hands
                ]
                results.update(hand.result for hand in hands)
    assert len(results) == 6
