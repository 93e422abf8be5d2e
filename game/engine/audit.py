"""Whether a state that comes from outside is one that play could have reached."""

import unicodedata
from collections import Counter

from game.engine import betting, settlement
from game.engine.cards import DECK, VALUE, Card, score
from game.engine.enums import DEALER, IN_ROUND, Phase, Result
from game.engine.errors import Refused
from game.engine.game_master import MAX_CARDS
from game.engine.money import DOLLAR
from game.engine.rules import Rules
from game.engine.state import Hand, Seat, State

# Far beyond any game, yet small enough that sums of them still fit 64 bits.
MAX_NUMBER = 10**15
MAX_NAME = 80

_CARDS = frozenset(DECK)
_FORFEITS = (Result.LOSE, Result.PUSH, Result.WIN)


def audit(state: State) -> None:
    """Refuse what neither play nor the game master can reach. Each check relies on those before it."""
    state.rules.check()
    _check_names(state)
    _check_cards(state)
    _check_amounts(state)
    _check_phase(state)
    if state.dealer.cards:
        _check_dealer(state)
        for seat in state.seats:
            _check_hands(state.rules, seat)
        _check_stakes(state)
        if state.phase in IN_ROUND:
            _check_open_round(state)
        else:
            _check_settled_round(state)
    _check_zero_sum(state)


def _check_names(state: State) -> None:
    _require(len(state.seats) <= state.rules.max_seats, "there are too many seats")
    names = [state.dealer.name, *(name for seat in state.seats for name in (seat.name, seat.bot))]
    for name in names:
        if name is not None:
            _require(len(name) <= MAX_NAME and name.strip(), "a name is empty or too long")
            categories = {unicodedata.category(letter) for letter in name}
            _require(categories.isdisjoint({"Cc", "Cs"}), "a name holds a control character")
    state.check_seating()


def _check_cards(state: State) -> None:
    shoe, table = state.shoe, state.cards_on_table()
    _require(shoe.decks == state.rules.decks, "the shoe has the wrong number of decks")
    _require(-(2**63) <= shoe.seed < 2**64, "the seed is out of range")
    _require(0 <= shoe.shuffles <= MAX_NUMBER, "the number of shuffles is out of range")
    _require(0 <= shoe.stacked <= min(len(shoe.cards), MAX_CARDS), "more cards are stacked than can be")
    for card in table:
        _require(card in _CARDS, f"{card[:20]!r} is not a card")
    promised = state.promised_blackjack
    hands = {DEALER, *range(len(state.seats))}
    _require(len(hands.intersection(promised)) == len(promised), "blackjack is promised to no one's hand")

    if not shoe.decks:
        _require(not shoe.discards, "an unlimited deck has no discards")
        _require(len(shoe.cards) <= MAX_CARDS + len(DECK), "too many cards are drawn ahead")
        return
    whole = Counter(DECK * shoe.decks)
    found = Counter(shoe.cards + shoe.discards + (table if state.phase in IN_ROUND else []))
    _require(found.total() == whole.total(), f"there are {found.total()} cards, not {whole.total()}")
    if surplus := (found - whole) + (Counter(table) - whole):
        raise Refused(f"there are too many of the card {next(iter(surplus))}")


def _check_amounts(state: State) -> None:
    rules = state.rules
    _require(0 <= state.round <= MAX_NUMBER, "the round number is out of range")
    for amount in (state.dealer.bank, state.dealer.net, state.gifted):
        _require(abs(amount) <= MAX_NUMBER, "an amount of money is out of range")
    for seat in state.seats:
        _require(seat.chips >= 0, f"{seat.name} has negative chips")
        _require(seat.chips <= MAX_NUMBER, f"{seat.name} has too many chips")
        _require(_is_bet(rules, seat.bet), f"{seat.name} has a bet that the table does not take")
        if seat.carried:
            carries = rules.push_carries and state.phase not in IN_ROUND and not state.cashed_out
            possible = carries and _is_bet(rules, seat.carried) and seat.carried <= seat.bet
            _require(possible, f"{seat.name} cannot have carried that bet")
    if rules.pot:
        _require(len({seat.bet for seat in state.seats}) == 1, "the stakes for the pot are not equal")


def _check_phase(state: State) -> None:
    """Who is to act, and whether there should be cards on the table."""
    phase, dealt = state.phase, bool(state.dealer.cards)
    if phase in (Phase.INSURANCE, Phase.PLAYING):
        turn = state.turn
        seat = state.seats[turn] if turn is not None and 0 <= turn < len(state.seats) else None
        _require(seat and 0 <= state.hand < len(seat.hands), "the turn is with a hand that does not exist")
    else:
        _require(state.turn is None and state.hand == 0, f"no seat has a turn in the {phase} phase")

    if phase is not Phase.OVER:
        _require(dealt == (phase is not Phase.BETTING), f"the dealer's cards do not fit the {phase} phase")
    _require(dealt == any(seat.hands for seat in state.seats), "only one side of the table has cards")
    _require(state.round > 0 or not dealt, "there are cards on the table before the first round")
    revealed = dealt and phase not in (Phase.INSURANCE, Phase.PLAYING)
    _require(state.dealer.hole_shown == revealed, "the hole card faces the wrong way")
    for seat in state.seats:
        _require(seat.hands or not seat.insurance, f"{seat.name} has insured no hand")
        _require(seat.insurance or seat.insurance_net is None, f"{seat.name} took no insurance")

    ended = state.cashed_out or (phase not in IN_ROUND and betting.is_lost(state))
    _require(ended == (phase is Phase.OVER), "the game should be over" if ended else "the game is not over")


def _check_dealer(state: State) -> None:
    rules, dealer = state.rules, state.dealer
    _require(len(dealer.cards) >= 2, "the dealer has too few cards")
    _require(dealer.hole_shown or len(dealer.cards) == 2, "the dealer drew out of turn")
    _require(_could_draw(rules, dealer.cards), "the dealer has too many cards")
    if dealer.name is None:
        for count in range(2, len(dealer.cards)):
            _require(rules.dealer_must_draw(*score(dealer.cards[:count])), "the dealer should have stood")


def _check_hands(rules: Rules, seat: Seat) -> None:
    _require(len(seat.hands) <= rules.max_hands, f"{seat.name} has too many hands")
    split = len(seat.hands) > 1
    for hand in seat.hands:
        _require(len(hand.cards) >= (1 if split else 2), f"a hand of {seat.name} has too few cards")
        _require(_could_draw(rules, hand.cards), f"a hand of {seat.name} has too many cards")
        if hand.doubled:
            allowed = rules.double and (rules.double_after_split or not split)
            _require(allowed and hand.done and len(hand.cards) == 3, f"{seat.name} cannot have doubled")
    if split:
        values = {VALUE[hand.cards[0]] for hand in seat.hands}
        _require(len(values) == 1, f"{seat.name} split cards that were no pair")
        if values == {1}:
            _require(rules.resplit_aces or len(seat.hands) == 2, f"{seat.name} cannot have split aces again")
            _require(all(len(hand.cards) <= 2 for hand in seat.hands), f"{seat.name} drew to split aces")


def _check_stakes(state: State) -> None:
    rules = state.rules
    for seat in state.seats:
        if not seat.hands:
            continue
        # After settlement `seat.bet` may already be the next round's.
        first = seat.hands[0]
        bet = seat.bet if state.phase in IN_ROUND else first.stake // (1 + first.doubled)
        stakes_fit = all(hand.stake == bet * (1 + hand.doubled) for hand in seat.hands)
        _require(stakes_fit and _is_bet(rules, bet), f"the stakes of {seat.name} do not match the bet")
        if seat.insurance:
            offered = rules.insurance and VALUE[state.dealer.cards[0]] == 1
            _require(offered and seat.insurance == bet // 2, f"{seat.name} cannot have that insurance")
            _require(seat.insurance_net in _insurance_nets(state, seat), "insurance was wrongly paid")


def _insurance_nets(state: State, seat: Seat) -> tuple[int | None, ...]:
    if state.phase is Phase.INSURANCE:
        return (None,)
    net = 2 * seat.insurance if state.dealer.has_blackjack else -seat.insurance
    return (net, 0) if state.cashed_out else (net,)


def _check_open_round(state: State) -> None:
    rules, dealer = state.rules, state.dealer
    if state.phase is Phase.INSURANCE:
        _require(rules.insurance and VALUE[dealer.cards[0]] == 1, "no insurance is on offer")
        _require(not any(seat.insurance for seat in state.seats[state.turn :]), "insurance came out of turn")
    else:
        _require(not dealer.has_blackjack, "the dealer's blackjack should have ended the round")

    for index, seat in enumerate(state.seats):
        for place, hand in enumerate(seat.hands):
            _require(hand.net is None, "a hand was paid before the round ended")
            if state.phase is Phase.INSURANCE:
                fits = len(seat.hands) == 1 and _is_waiting(seat, hand)
            elif state.turn is None or (index, place) < (state.turn, state.hand):
                fits = hand.done and len(hand.cards) > 1 and hand.result == _early_result(rules, seat, hand)
            elif (index, place) == (state.turn, state.hand):
                fits = not hand.done and hand.result is None and _may_draw(rules, hand.cards)
            else:
                fits = _is_waiting(seat, hand) and (index == state.turn or len(seat.hands) == 1)
            _require(fits, f"a hand of {seat.name} does not fit the turn")

    if state.phase is Phase.DEALER:
        needed = any(hand.result is None for seat in state.seats for hand in seat.hands)
        _require(dealer.name and needed and _may_draw(rules, dealer.cards), "the dealer has no decision")


def _check_settled_round(state: State) -> None:
    rules, dealer = state.rules, state.dealer
    results = []
    for seat in state.seats:
        for hand in seat.hands:
            early = None if dealer.has_blackjack else _early_result(rules, seat, hand)
            due = early or settlement.showdown(seat, hand, dealer)
            played_out = len(hand.cards) > 1 and hand.result == due
            forfeited = state.cashed_out and hand.result in _FORFEITS
            if not (hand.result and hand.done and (played_out or forfeited)):
                raise Refused(f"a hand of {seat.name} has the wrong result")
            results.append((hand.result, hand.stake))
    nets = [hand.net for seat in state.seats for hand in seat.hands]
    _require(nets == settlement.winnings(rules, results), "a hand was wrongly paid")


def _check_zero_sum(state: State) -> None:
    held = sum(seat.purse for seat in state.seats)
    if state.phase in IN_ROUND:
        held += sum(hand.stake for seat in state.seats for hand in seat.hands)
        held += sum(seat.insurance for seat in state.seats if seat.insurance_net is None)
    brought = len(state.seats) * state.rules.start_chips * DOLLAR + state.gifted
    _require(held + state.dealer.net == brought, "the chips do not add up")


def _early_result(rules: Rules, seat: Seat, hand: Hand) -> Result | None:
    """The result that a finished hand has before the dealer plays, granting any lawful surrender."""
    result = settlement.early_result(rules, seat, hand)
    could_surrender = rules.surrender and len(seat.hands) == 1 and len(hand.cards) == 2 and not result
    return Result.SURRENDER if could_surrender and hand.result is Result.SURRENDER else result


def _is_waiting(seat: Seat, hand: Hand) -> bool:
    return not hand.done and hand.result is None and len(hand.cards) == (1 if len(seat.hands) > 1 else 2)


def _may_draw(rules: Rules, cards: list[Card]) -> bool:
    return len(cards) >= 2 and len(cards) != rules.max_cards and score(cards)[0] < 21


def _could_draw(rules: Rules, cards: list[Card]) -> bool:
    return all(_may_draw(rules, cards[:count]) for count in range(2, len(cards)))


def _is_bet(rules: Rules, amount: int) -> bool:
    return rules.lowest_bet <= amount <= rules.max_bet * DOLLAR and not amount % (rules.bet_step * DOLLAR)


def _require(holds: object, reason: str) -> None:
    if not holds:
        raise Refused(reason)
