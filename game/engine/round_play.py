"""The steps of a round, from the stakes to the settlement."""

from collections.abc import Callable
from contextlib import suppress

from msgspec import structs

from game.engine import betting, events, legal, settlement
from game.engine.cards import HIDDEN, VALUE, Card, score
from game.engine.enums import DEALER, Action, HoleCard, Phase, Place, Result
from game.engine.errors import Refused
from game.engine.events import Event
from game.engine.rules import insurance_price
from game.engine.state import Hand, Seat, State
from game.i18n import tr


class RoundPlay:
    """Each step plays on to the next decision. `Game` checks a request before it starts one."""

    def __init__(self, state: State, listener: Callable[[Event], None] = lambda event: None) -> None:
        self.state = state
        self._emit = listener
        self._between_decisions = False

    def shuffle(self) -> None:
        self.state.shoe.shuffle()
        self._emit(events.Shuffled())

    # Decisions

    def _act_as_dealer(self, action: Action) -> None:
        self._emit(events.Acted(DEALER, 0, action))
        if action is Action.HIT:
            self._give(DEALER, 0, self._card_for(DEALER))
            self._play_dealer()
        elif action is Action.REVEAL:
            self._show_and_play_dealer()
        else:
            self._finish_dealer()

    def _answer_insurance(self, index: int, action: Action) -> None:
        seat = self.state.seats[index]
        if action is Action.INSURE:
            seat.insurance = insurance_price(seat.bet)
            self.state.owner(seat).chips -= seat.insurance
        self._emit(events.Acted(index, 0, action))
        self._offer_insurance(index + 1)

    def _act_on_hand(self, index: int, action: Action) -> None:
        seat, place = self.state.seats[index], self.state.hand
        hand = seat.hands[place]
        acted = events.Acted(index, place, action)
        match action:
            case Action.STAND:
                hand.done = True
                self._emit(acted)
            case Action.HIT:
                self._emit(acted)
                self._give(index, place, self._card_for(index))
            case Action.DOUBLE:
                self.state.owner(seat).chips -= hand.stake
                hand.stake *= 2
                hand.doubled = True
                self._emit(acted)
                self._give(index, place, self._card_for(index))
            case Action.SPLIT:
                self.state.owner(seat).chips -= hand.stake
                hand.split_ace = VALUE[hand.cards[0]] == 1
                seat.hands.insert(place + 1, structs.replace(hand, cards=[hand.cards.pop()]))
                self._emit(acted)
            case Action.SURRENDER:
                hand.done = True
                self._emit(acted)
                self._decide(index, place, Result.SURRENDER)
        self._play_seats()

    # The steps of a round, in order

    def _stake_bets(self) -> list[int]:
        state = self.state
        # All bets are sized before any chips move, as the pot's stake depends on the poorest seat.
        bets = {}
        for index, seat in enumerate(state.seats):
            if bet := betting.next_bet(state, seat):
                bets[index] = bet
        if not bets:
            raise Refused(tr("nobody has a bet to deal to"))
        for index, bet in bets.items():
            seat = state.seats[index]
            state.owner(seat).chips -= bet - seat.carried
            seat.carried, seat.hands = 0, [Hand([], bet)]
            betting.set_bet(state, seat, bet)
        state.round += 1
        state.phase = Phase.PLAYING
        self._emit(events.RoundStarted(state.round))
        return list(bets)

    def _deal_cards(self, playing: list[int]) -> None:
        state = self.state
        dealt_hole = state.rules.hole_card is not HoleCard.NONE
        order: list[Place] = [*playing, DEALER, *playing, *([DEALER] if dealt_hole else [])]
        promised = self._set_aside_blackjacks(order)
        for index in order:
            self._give(index, 0, promised[index].pop() if index in promised else self._card_for(index))
        if state.rules.offers_insurance and VALUE[state.dealer.cards[0]] == 1:
            state.phase = Phase.INSURANCE
            self._offer_insurance(0)
        else:
            self._peek()

    def _set_aside_blackjacks(self, order: list[Place]) -> dict[Place, list[Card]]:
        """Take out the opening cards of each hand that the game master has promised blackjack."""
        state = self.state
        if not state.promised_blackjack:
            return {}
        lucky = {index: order.count(index) for index in order if index in state.promised_blackjack}
        state.promised_blackjack = []
        state.dealer.owed_blackjack = lucky.get(DEALER) == 1
        self._put_on_top([rank for count in lucky.values() for rank in ("A", self._ten_rank())[:count]])
        return {index: [self._draw() for _ in range(count)] for index, count in lucky.items()}

    def _offer_insurance(self, first: int) -> None:
        seats = self.state.seats
        for index in range(first, len(seats)):
            if legal.can_insure(self.state.funded(seats[index])):
                self.state.turn = index
                self._start_turn(index)
                return
        self._peek()

    def _peek(self) -> None:
        state = self.state
        state.phase, state.turn = Phase.PLAYING, None
        blackjack = state.dealer.has_blackjack
        if state.dealer.hidden_card:
            if VALUE[state.dealer.cards[0]] in (1, 10):
                self._emit(events.Peeked(blackjack))
            if blackjack:
                self._start_dealers_turn()
            self._decide_insurance()
        if blackjack:
            state.phase = Phase.DEALER
            self._finish_dealer()
        else:
            self._play_seats()

    def _play_seats(self) -> None:
        state = self.state
        for index, seat in enumerate(state.seats):
            for place, hand in enumerate(seat.hands):
                if hand.done:
                    continue
                state.turn, state.hand = index, place
                if len(hand.cards) == 1:
                    self._give(index, place, self._card_for(index))
                if not legal.stands_by_itself(state.rules, state.funded(seat), hand):
                    self._start_turn(index)
                    return
                hand.done = True
                self._decide_early(index, place)
        if state.dealer.crooked:
            # Even with no hand left to beat, the hole card may be worth putting by.
            state.phase, state.turn, state.hand = Phase.DEALER, None, 0
            self._start_turn(DEALER)
        else:
            self._show_and_play_dealer()

    def _show_and_play_dealer(self) -> None:
        state = self.state
        awaited_card = len(state.dealer.cards) == 1
        self._start_dealers_turn()
        if awaited_card:
            self._decide_without_hole_card()
        if any(hand.result is None for seat in state.seats for hand in seat.hands):
            self._play_dealer()
        else:
            self._finish_dealer()

    def _decide_without_hole_card(self) -> None:
        """Insurance, a seat's blackjack and a late surrender have waited for the dealer's second card."""
        self._decide_insurance()
        dealer = self.state.dealer
        takes_surrenders = dealer.has_blackjack and self.state.rules.surrenders_late(VALUE[dealer.cards[0]])
        for index, seat in enumerate(self.state.seats):
            if not seat.hands:
                continue
            result = seat.hands[0].result
            if result is None and not dealer.has_blackjack:
                self._decide_early(index, 0)
            elif result is Result.SURRENDER and takes_surrenders:
                self._decide(index, 0, Result.LOSE)

    def _start_dealers_turn(self) -> None:
        """Show the dealer's second card, which is turned over, dealt only here, or face up already."""
        state, dealer = self.state, self.state.dealer
        state.phase, state.turn, state.hand = Phase.DEALER, None, 0
        if hole := dealer.hidden_card:
            dealer.hole_shown = True
            self._emit(events.HoleRevealed(hole))
        elif len(dealer.cards) == 1:
            if dealer.owed_blackjack:
                dealer.owed_blackjack = False
                # The promise lapses if the seats have drawn every such card.
                with suppress(Refused):
                    self._put_on_top([self._ten_rank()])
            self._give(DEALER, 0, self._card_for(DEALER))

    def _decide_insurance(self) -> None:
        for index, seat in enumerate(self.state.seats):
            if seat.insurance and seat.insurance_net is None:
                won = self.state.dealer.has_blackjack
                self._settle_insurance(index, 2 * seat.insurance if won else -seat.insurance)

    def _play_dealer(self) -> None:
        rules, dealer = self.state.rules, self.state.dealer
        while len(dealer.cards) != rules.max_cards:
            total, soft = score(dealer.cards)
            if dealer.name is not None and total < 21:
                self._start_turn(DEALER)
                return
            if not rules.dealer_must_draw(total, soft):
                break
            self._give(DEALER, 0, self._card_for(DEALER))
        self._finish_dealer()

    def _finish_dealer(self) -> None:
        rules, dealer = self.state.rules, self.state.dealer
        self._emit(events.DealerFinished(score(dealer.cards)[0]))
        self._settle(lambda seat, hand: settlement.showdown(rules, seat, hand, dealer))

    def _forfeit(self) -> None:
        state = self.state
        self._between_decisions = True
        self._start_dealers_turn()
        for index, seat in enumerate(state.seats):
            if seat.insurance and seat.insurance_net is None:
                self._settle_insurance(index, 0)
        if state.dealer.name is None:
            self._settle(lambda seat, hand: Result.PUSH if seat.bot else Result.LOSE)
        else:
            self._settle(lambda seat, hand: Result.WIN)

    def _settle(self, judge: Callable[[Seat, Hand], Result]) -> None:
        state = self.state
        judged = [
            (index, place, hand, hand.result or judge(seat, hand))
            for index, seat in enumerate(state.seats)
            for place, hand in enumerate(seat.hands)
        ]
        nets = settlement.payouts(
            state.rules, [(result, hand.stake, score(hand.cards)[0]) for _, _, hand, result in judged]
        )
        for (index, place, hand, result), net in zip(judged, nets, strict=True):
            seat = state.seats[index]
            hand.done, hand.result, hand.net = True, result, net
            self._pay(seat, hand.stake, net)
            if state.rules.push_carries and all(other.result is Result.PUSH for other in seat.hands):
                seat.carried = seat.bet
                seat.chips -= seat.bet
            self._emit(events.HandSettled(index, place, result, net))

        state.shoe.discard(state.cards_on_table())
        state.phase = Phase.SETTLED
        self._between_decisions = False
        self._emit(events.RoundSettled(state.round))
        # A listener may have ended the game already.
        if self.state.phase is not Phase.OVER and (state.cashed_out or betting.is_lost(state)):
            self._end_game()

    def _end_game(self) -> None:
        if self.state.cashed_out:
            betting.return_carried(self.state)
        self.state.phase = Phase.OVER
        self._emit(events.GameOver())

    # Moving cards and chips

    def _card_for(self, index: Place) -> Card:
        """The next card for this seat or the dealer. A replay takes it from a saved round instead."""
        return self._draw()

    def _draw(self) -> Card:
        shoe = self.state.shoe
        if shoe.decks and not shoe.cards:
            self.shuffle()
        return shoe.draw()

    def _give(self, index: Place, place: int, card: Card) -> None:
        state, shown = self.state, card
        if index is DEALER:
            state.dealer.cards.append(card)
            if len(state.dealer.cards) == 2:
                state.dealer.hole_shown = state.rules.hole_card is not HoleCard.PEEK
                shown = card if state.dealer.hole_shown else HIDDEN
        else:
            state.seats[index].hands[place].cards.append(card)
            state.seats[index].dealt.append(card)
        self._emit(events.CardDealt(index, place, shown))

    def _put_on_top(self, ranks: list[str]) -> None:
        shoe = self.state.shoe
        try:
            shoe.stack(ranks)
        except Refused:
            # The cards are all in the stack, which gives way to a promised blackjack.
            shoe.stacked = 0
            shoe.stack(ranks)

    def _ten_rank(self) -> str:
        return next(rank for rank in ("K", "Q", "J", "10") if rank not in self.state.rules.without)

    def _decide_early(self, index: int, place: int) -> None:
        state, seat = self.state, self.state.seats[index]
        if result := settlement.early_result(state.rules, seat, seat.hands[place], state.dealer):
            self._decide(index, place, result)

    def _decide(self, index: int, place: int, result: Result) -> None:
        self.state.seats[index].hands[place].result = result
        self._emit(events.HandDecided(index, place, result))

    def _start_turn(self, index: Place) -> None:
        self._between_decisions = False
        self._emit(events.TurnStarted(index))

    def _settle_insurance(self, index: int, net: int) -> None:
        seat = self.state.seats[index]
        seat.insurance_net = net
        self._pay(seat, seat.insurance, net)
        self._emit(events.InsuranceSettled(index, net))

    def _pay(self, seat: Seat, stake: int, net: int) -> None:
        self.state.owner(seat).chips += stake + net
        self.state.dealer.net -= net
        self.state.dealer.bank -= net
