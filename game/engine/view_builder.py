"""From the state to a view: the only place that decides what stays hidden."""

from game.engine import betting
from game.engine.cards import HIDDEN, VALUE, score
from game.engine.enums import IN_ROUND, Action
from game.engine.legal import why_barred
from game.engine.state import Hand, Seat, State
from game.engine.view import DealerView, HandView, SeatView, View


def view_of(state: State, choices: tuple[Action, ...]) -> View:
    dealer, shoe = state.dealer, state.shoe
    cards, unseen = dealer.cards.copy(), shoe.counts
    if dealer.hidden_card:
        # Counts of the shoe alone would give the hole card away by subtraction.
        unseen[VALUE[cards[1]] - 1] += 1
        cards[1] = HIDDEN
    total, soft = score(cards)
    in_round = state.phase in IN_ROUND
    discarded = len(shoe.discards)
    if cards and not in_round:
        discarded = max(0, discarded - len(state.cards_on_table()))  # Those are still on show.
    legal, barred = [], {}
    for action in choices:
        if reason := why_barred(state, action):
            barred[action] = reason
        else:
            legal.append(action)
    return View(
        rules=state.rules,
        phase=state.phase,
        round=state.round,
        turn=state.turn,
        hand=state.hand,
        legal=tuple(legal),
        barred=barred,
        dealer=DealerView(
            dealer.name, tuple(cards), total, soft, dealer.net, dealer.bank, dealer.first_up, dealer.swapped
        ),
        seats=tuple([_seat_view(state, seat, in_round) for seat in state.seats]),
        cards_left=len(shoe.cards) if shoe.decks else None,
        discarded=discarded,
        unseen=tuple(unseen) if shoe.decks else None,
        cashed_out=state.cashed_out,
        ended=state.ended,
        shuffle_due=state.shuffle_due,
        rebuyers=betting.rebuyers(state),
        hides_totals=state.hides_totals,
        rising_over=state.rising_over,
    )


def _seat_view(state: State, seat: Seat, in_round: bool) -> SeatView:
    if in_round:
        bet, limits = seat.bet if seat.hands else 0, (0, 0)
    else:
        bet, limits = betting.next_bet(state, seat), betting.limits(state, seat)
    hands = tuple(map(_hand_view, seat.hands))
    return SeatView(
        state.owner(seat).name,
        seat.bot,
        seat.chips,
        seat.carried,
        bet,
        limits,
        seat.insurance,
        seat.insurance_net,
        hands,
        seat.rebuys,
        lowered=0 < bet < seat.bet and seat.spot == 1,
        spot=seat.spot,
        spots_played=seat.spots_played,
    )


def _hand_view(hand: Hand) -> HandView:
    cards = tuple(hand.cards)
    total, soft = score(cards)
    return HandView(
        cards, total, soft, hand.stake, hand.doubled, hand.done, hand.result, hand.net, hand.swapped
    )
