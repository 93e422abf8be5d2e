"""The round's state machine."""

from collections.abc import Callable

from game.engine import betting, events, legal, settlement
from game.engine.cards import HIDDEN, VALUE, Card, score
from game.engine.enums import DEALER, IN_ROUND, Action, Phase, Place, Result
from game.engine.errors import Refused, list_choices
from game.engine.events import Event
from game.engine.rules import insurance_price
from game.engine.state import Hand, Seat, State
from game.engine.view import View
from game.engine.view_builder import view_of
from game.i18n import tr


class Game:
    """Checks a request, then plays on to the next decision. A refused request changes nothing.

    The listener hears each event as it happens, and may call `view` to see the table at that moment.

    >>> from game.engine.rules import Rules
    >>> game = Game(State.new(Rules(), [("Ann", None)], seed=1))
    >>> game.deal()
    >>> game.view().dealer.cards[1]
    '??'
    """

    def __init__(self, state: State, listener: Callable[[Event], None] = lambda event: None) -> None:
        self.state = state
        self._emit = listener
        self._between_decisions = False

    def view(self) -> View:
        return view_of(self.state, {} if self._between_decisions else legal.options(self.state))

    # Between rounds

    def bet(self, amount: int, seat: int | None = None) -> None:
        """Set the next bet of one seat, of every human seat, or the pot's base stake."""
        self._require_between_rounds()
        state = self.state
        if state.rules.pot:
            bettors = self._able_to_bet()
        elif seat is None:
            bettors = [index for index in self._able_to_bet() if not state.seats[index].bot]
        else:
            bettors = [seat]
        if not bettors:
            raise Refused(tr("the bots place their own bets"))
        for index in bettors:
            betting.check_bet(state, state.seats[index], amount)
        for index in bettors:
            betting.set_bet(state, state.seats[index], amount)
            self._emit(events.BetSet(index, amount))

    def next_round(self) -> None:
        """Clear the table and reshuffle if that is due, so that bets can be sized to the shoe."""
        self._require_between_rounds()
        state = self.state
        if state.dealer.cards:
            for seat in state.seats:
                seat.hands, seat.insurance, seat.insurance_net = [], 0, None
            state.dealer.cards, state.dealer.hole_shown = [], False
            state.phase = Phase.BETTING
            self._emit(events.TableCleared())
        if state.shoe.is_past(state.rules.penetration):
            self.shuffle()

    def shuffle(self) -> None:
        self.state.shoe.shuffle()
        self._emit(events.Shuffled())

    def deal(self) -> None:
        self.next_round()
        state = self.state
        self._between_decisions = True
        playing = self._stake_bets()
        places: list[Place] = [*playing, DEALER]
        promised = self._set_aside_blackjacks(places)
        for _ in range(2):
            for index in places:
                self._give(index, 0, promised[index].pop() if index in promised else self._card_for(index))
        if state.rules.insurance and VALUE[state.dealer.cards[0]] == 1:
            state.phase = Phase.INSURANCE
            self._offer_insurance(0)
        else:
            self._peek()

    def cash_out(self) -> None:
        """End the game. Whoever walks away from an open round loses it."""
        state = self.state
        if state.phase is Phase.OVER:
            raise Refused(tr("the game is over"))
        state.cashed_out = True
        if state.phase in IN_ROUND:
            self._forfeit()
        else:
            self._end_game()

    # Decisions

    def act(self, action: Action) -> None:
        """Take the decision of whoever must decide: a human, a bot or a human dealer."""
        self.require_legal(action)
        state = self.state
        self._between_decisions = True
        if state.turn is None:
            self._act_as_dealer(action)
        elif state.phase is Phase.INSURANCE:
            self._answer_insurance(state.turn, action)
        else:
            self._act_on_hand(state.turn, action)

    def _act_as_dealer(self, action: Action) -> None:
        self._emit(events.Acted(DEALER, 0, action))
        if action is Action.HIT:
            self._give(DEALER, 0, self._card_for(DEALER))
            self._play_dealer()
        else:
            self._finish_dealer()

    def _answer_insurance(self, index: int, action: Action) -> None:
        seat = self.state.seats[index]
        if action is Action.INSURE:
            seat.insurance = insurance_price(seat.bet)
            seat.chips -= seat.insurance
        self._emit(events.Acted(index, 0, action))
        self._offer_insurance(index + 1)

    def _act_on_hand(self, index: int, action: Action) -> None:
        seat, place = self.state.seats[index], self.state.hand
        hand = seat.hands[place]
        if action is Action.DOUBLE:
            seat.chips -= hand.stake
            hand.stake *= 2
            hand.doubled = True
        elif action is Action.SPLIT:
            seat.chips -= hand.stake
            seat.hands.insert(place + 1, Hand([hand.cards.pop()], hand.stake))
        elif action is not Action.HIT:
            hand.done = True
        self._emit(events.Acted(index, place, action))

        if action is Action.HIT or action is Action.DOUBLE:
            self._give(index, place, self._card_for(index))
        elif action is Action.SURRENDER:
            self._decide(index, place, Result.SURRENDER)
        self._play_seats()

    # The steps of a round, in order

    def _stake_bets(self) -> list[int]:
        state = self.state
        # All bets are sized before any chips move, as the pot's stake depends on the poorest seat.
        bets = {index: betting.next_bet(state, state.seats[index]) for index in self._able_to_bet()}
        for index, bet in bets.items():
            seat = state.seats[index]
            seat.chips -= bet - seat.carried
            seat.carried, seat.hands = 0, [Hand([], bet)]
            betting.set_bet(state, seat, bet)
        state.round += 1
        state.phase = Phase.PLAYING
        self._emit(events.RoundStarted(state.round))
        return list(bets)

    def _set_aside_blackjacks(self, playing: list[Place]) -> dict[Place, list[Card]]:
        state = self.state
        if not state.promised_blackjack:
            return {}
        lucky = [index for index in playing if index in state.promised_blackjack]
        state.promised_blackjack = []
        wanted = ["A", "K"] * len(lucky)
        try:
            state.shoe.stack(wanted)
        except Refused:
            # The cards are all in the stack, which gives way to the promise.
            state.shoe.stacked = 0
            state.shoe.stack(wanted)
        return {index: [self._draw(), self._draw()] for index in lucky}

    def _offer_insurance(self, first: int) -> None:
        seats = self.state.seats
        for index in range(first, len(seats)):
            if legal.can_insure(seats[index]):
                self.state.turn = index
                self._start_turn(index)
                return
        self._peek()

    def _peek(self) -> None:
        state = self.state
        state.phase, state.turn = Phase.PLAYING, None
        blackjack = state.dealer.has_blackjack
        if VALUE[state.dealer.cards[0]] in (1, 10):
            self._emit(events.Peeked(blackjack))
        if blackjack:
            self._reveal()
        for index, seat in enumerate(state.seats):
            if seat.insurance:
                self._settle_insurance(index, 2 * seat.insurance if blackjack else -seat.insurance)
        if blackjack:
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
                if not legal.stands_by_itself(state.rules, seat, hand):
                    self._start_turn(index)
                    return
                hand.done = True
                if result := settlement.early_result(state.rules, seat, hand):
                    self._decide(index, place, result)
        self._reveal()
        if any(hand.result is None for seat in state.seats for hand in seat.hands):
            self._play_dealer()
        else:
            self._finish_dealer()

    def _reveal(self) -> None:
        state = self.state
        state.phase, state.turn, state.hand = Phase.DEALER, None, 0
        state.dealer.hole_shown = True
        self._emit(events.HoleRevealed(state.dealer.cards[1]))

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
        dealer = self.state.dealer
        self._emit(events.DealerFinished(score(dealer.cards)[0]))
        self._settle(lambda seat, hand: settlement.showdown(seat, hand, dealer))

    def _forfeit(self) -> None:
        state = self.state
        self._between_decisions = True
        if not state.dealer.hole_shown:
            self._reveal()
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
        nets = settlement.winnings(state.rules, [(result, hand.stake) for _, _, hand, result in judged])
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
        if state.cashed_out or betting.is_lost(state):
            self._end_game()

    def _end_game(self) -> None:
        if self.state.cashed_out:
            for seat in self.state.seats:
                seat.chips += seat.carried
                seat.carried = 0
        self.state.phase = Phase.OVER
        self._emit(events.GameOver())

    # Moving cards and chips, and checking requests

    def _card_for(self, index: Place) -> Card:
        """The next card for this seat or the dealer. A replay takes it from a saved round instead."""
        return self._draw()

    def _draw(self) -> Card:
        shoe = self.state.shoe
        if shoe.decks and not shoe.cards:
            self.shuffle()
        return shoe.draw()

    def _give(self, index: Place, place: int, card: Card) -> None:
        cards = self.state.dealer.cards if index is DEALER else self.state.seats[index].hands[place].cards
        cards.append(card)
        face_down = index is DEALER and len(cards) == 2
        self._emit(events.CardDealt(index, place, HIDDEN if face_down else card))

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
        seat.chips += stake + net
        self.state.dealer.net -= net
        self.state.dealer.bank -= net

    def _able_to_bet(self) -> list[int]:
        rules = self.state.rules
        return [index for index, seat in enumerate(self.state.seats) if betting.can_bet(rules, seat)]

    def _require_between_rounds(self) -> None:
        if self.state.phase is Phase.OVER:
            raise Refused(tr("the game is over"))
        if self.state.phase in IN_ROUND:
            raise Refused(tr("a round is in play"))

    def require_legal(self, action: Action) -> None:
        options = legal.options(self.state)
        if self.state.phase is Phase.OVER:
            reason: str | None = tr("the game is over")
        elif not options:
            reason = tr("no hand is in play")
        elif action in options:
            reason = options[action]
        else:
            choices = list_choices([choice for choice, barred in options.items() if barred is None])
            raise Refused(tr("cannot {action} here: the choice is {choices}", action=action, choices=choices))
        if reason:
            raise Refused(tr("cannot {action}: {reason}", action=action, reason=reason))
