"""A game: every request that can be made of it."""

from collections.abc import Sequence

from msgspec import structs

from game.engine import betting, events, legal
from game.engine.cards import Card, is_natural
from game.engine.enums import DEALER, IN_ROUND, Action, Phase
from game.engine.errors import Refused, action_verb, check_card, list_choices
from game.engine.money import DOLLAR, MAX_CHIPS, dollars
from game.engine.round_play import RoundPlay
from game.engine.rules import Rules
from game.engine.shoe import Shoe, check_seed
from game.engine.state import Decision, Seat, Swap
from game.engine.view import View
from game.engine.view_builder import view_of
from game.i18n import tr


class Game(RoundPlay):
    """Checks a request, then plays on to the next decision. A refused request changes nothing.

    The listener hears each event as it happens, and may call `view` to see the table at that moment.

    >>> from game.engine.state import State
    >>> game = Game(State.new(Rules(), [("Ann", None)], seed=1))
    >>> game.deal()
    >>> game.view().dealer.cards[1]
    '??'
    """

    def view(self) -> View:
        return view_of(self.state, () if self._between_decisions else legal.choices(self.state))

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

    def play_spots(self, seat: int, spots: int) -> None:
        """Set how many of a person's spots are dealt to from now on, as far as the chips go. 0 sits out."""
        self._require_between_rounds()
        betting.check_spots(self.state, seat, spots)
        if spots != self.state.seats[seat].spots_played:
            self.state.seats[seat].spots_played = spots
            self._emit(events.SpotsSet(seat, spots))

    def next_round(self) -> None:
        """Clear the table and reshuffle if that is due, so that bets can be sized to the shoe."""
        self._require_between_rounds()
        self._clear_table()
        if self.state.shuffle_due:
            self.shuffle()

    def deal(self) -> None:
        self.next_round()
        self._between_decisions = True
        self._deal_cards(self._stake_bets())

    def rebuy(self, seat: int | None = None) -> None:
        """Sell the starting chips to a person who is out, or to all who are. This can revive the game."""
        state = self.state
        if not state.has_company:
            raise Refused(tr("a rebuy needs a game of several people"))
        buyers = [index for index in betting.rebuyers(state) if seat in (None, index)]
        if not buyers:
            self._require_between_rounds()
            if seat is None:
                raise Refused(tr("nobody is out of chips"))
            if state.seats[seat].bot:
                raise Refused(tr("{name} is a bot, and bots do not rebuy", name=state.seats[seat].shown_name))
            raise Refused(tr("{name} still has chips to bet", name=state.seats[seat].shown_name))
        amount = state.rules.start_chips * DOLLAR
        for index in buyers:
            buyer = state.seats[index]
            buyer.chips += amount
            buyer.rebuys += 1
            # The bet that lost the last chips would stake the new ones at once.
            betting.set_bet(state, buyer, state.rules.lowest_bet)
            self._end_or_revive()
            self._emit(events.Rebought(index, amount))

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

    def remix_unseen(self, seed: int) -> None:
        """Change every card that is not yet seen, the hole card included, and nothing that is known."""
        state = self.state
        shoe, dealer = state.shoe, state.dealer
        while dealer.hidden_card:
            shoe.cards.append(dealer.cards.pop())
            shoe.remix(seed)
            dealer.cards.append(shoe.draw())
            # Once insurance is settled, the dealer is known to have no blackjack.
            if state.phase is Phase.INSURANCE or not is_natural(dealer.dealt):
                return
        shoe.remix(seed)

    # For a mode that runs the game. These work on a game that is over for want of chips, and can revive it.

    def change_table(self, rules: Rules, seed: int) -> None:
        """Clear the table, and put other rules and a fresh shoe in force. Every seat keeps its money.

        An unlimited deck keeps those of the stacked cards that it has.
        """
        self._require_open_between_rounds()
        state = self.state
        rules.check()
        check_seed(seed)
        structs.replace(state, rules=rules).check_seating()
        self._clear_table()
        betting.return_carried(state)
        state.gifted += len(state.seats) * (state.rules.start_chips - rules.start_chips) * DOLLAR
        stacked = state.shoe.upcoming(state.shoe.stacked)
        state.rules, state.shoe = rules, Shoe.fresh(rules.decks, seed, rules.without, rules.extra)
        if not rules.decks:
            state.shoe.stack([card for card in stacked if card in rules.deck])
        if not rules.deals_blackjacks:
            state.promised_blackjack = []
        for seat in state.seats:
            betting.set_bet(state, seat, betting.fit_bet(rules, seat.bet))
        self._end_or_revive()
        self._emit(events.Shuffled())

    def reseat(self, bots: Sequence[tuple[str, str]]) -> None:
        """Clear a human dealer's table, and seat these (name, kind of bot) with the starting chips."""
        self._require_open_between_rounds()
        state, rules = self.state, self.state.rules
        seats = [Seat(name, kind, rules.start_chips * DOLLAR, rules.lowest_bet) for name, kind in bots]
        structs.replace(state, seats=seats).check_seating()
        self._clear_table()
        # Those who have left took their winnings and losses with them.
        state.seats, state.gifted = seats, state.dealer.net
        state.promised_blackjack = [place for place in state.promised_blackjack if place is DEALER]
        self._end_or_revive()
        self._emit(events.Reseated())

    def reseed(self, seed: int) -> None:
        """Make the next round's cards follow from this seed alone, after any that are stacked."""
        self._require_open_between_rounds()
        if self.state.rules.decks:
            raise Refused(tr("only an unlimited deck can be given a new seed"))
        check_seed(seed)
        self.state.shoe.reseed(seed)

    def give_chips(self, seat: int, amount: int) -> None:
        """Add to a seat's chips, or take from them, outside the zero sum. Any hands stay on show."""
        state = self.state
        chips = state.seats[seat].chips + amount
        if chips < 0 or amount > MAX_CHIPS:
            raise Refused(tr("chips must be $0 to {most}", most=dollars(MAX_CHIPS)))
        state.seats[seat].chips = chips
        state.gifted += amount
        if state.phase not in IN_ROUND and not state.closed:
            self._end_or_revive()
        self._emit(events.ChipsGiven(seat, amount))

    def end(self) -> None:
        """End the game for good. Any hands stay on show, and a carried bet comes back."""
        self._require_open_between_rounds()
        self.state.ended = True
        betting.return_carried(self.state)
        self._end_game()

    def reopen(self) -> None:
        """Undo `end`. A game with too few chips for a bet stays over, until it is given some."""
        state = self.state
        if not state.ended or state.cashed_out:
            raise Refused(tr("the game cannot be reopened"))
        state.ended = False
        self._end_or_revive()

    # Decisions

    def act(self, action: Action) -> None:
        """Take the decision of whoever must decide: a human, a bot or a human dealer."""
        self.require_legal(action)
        state = self.state
        self._log(action)
        self._between_decisions = True
        if state.turn is None:
            self._act_as_dealer(action)
        elif state.phase is Phase.INSURANCE:
            self._answer_insurance(state.turn, action)
        else:
            self._act_on_hand(state.turn, action)

    def require_legal(self, action: Action) -> None:
        state = self.state
        choices = legal.choices(state)
        if action in choices:
            reason = legal.why_barred(state, action)
        elif choices:
            others = list_choices([choice for choice in choices if not legal.why_barred(state, choice)])
            raise Refused(
                tr(
                    "cannot {action} here: the choice is {choices}",
                    action=action_verb(action),
                    choices=others,
                )
            )
        else:
            reason = tr("the game is over") if state.phase is Phase.OVER else tr("no hand is in play")
        if reason:
            raise Refused(tr("cannot {action}: {reason}", action=action_verb(action), reason=reason))

    # Swaps. The mode that allows them supplies the card, and gets the one that is given up.

    def swap(self, index: int, card: Card) -> Card:
        """Put any card in place of one in the hand in play, and play on if the hand now stands by itself."""
        state, seat = self.state, self._require_swap(card)
        hand = state.seats[seat].hands[state.hand]
        if not 0 <= index < len(hand.cards):
            raise Refused(tr("cannot swap: the hand has cards 1 to {count}", count=len(hand.cards)))
        given_up, hand.cards[index] = hand.cards[index], card
        hand.swapped = True
        self._log(Swap(card, index))
        self._play_on_after(events.Swapped(seat, state.hand, index, card, given_up))
        return given_up

    def swap_up_card(self, card: Card) -> Card:
        """Put any card in place of the dealer's up card. The dealer can then have no blackjack."""
        self._require_swap(card)
        dealer = self.state.dealer
        given_up, dealer.cards[0] = dealer.cards[0], card
        dealer.first_up = dealer.first_up or given_up
        dealer.owed_blackjack = False
        self._log(Swap(card, None))
        self._play_on_after(events.Swapped(DEALER, 0, 0, card, given_up))
        return given_up

    def swap_hole_card(self, card: Card) -> Card:
        """Turn a crooked dealer's hole card over with another in its place. A 21 so made is no blackjack."""
        if Action.REVEAL not in legal.choices(self.state):
            raise Refused(tr("cannot swap: no hole card is waiting to be turned over"))
        check_card(card)
        dealer = self.state.dealer
        given_up, dealer.cards[1] = dealer.cards[1], card
        dealer.first_hole = given_up
        self._log(Swap(card, 1))
        self._between_decisions = True
        self._emit(events.HoleSwapped(card, given_up))
        self._show_and_play_dealer()
        return given_up

    # What a crooked dealer sees. No view holds it, so no seat can know it.

    def own_hole_card(self) -> Card | None:
        """While it is face down."""
        dealer = self.state.dealer
        return dealer.hidden_card if dealer.crooked else None

    def glimpse_next_card(self) -> Card | None:
        """The first card that the dealer would draw, from when the seats have played until it is drawn."""
        state = self.state
        if state.dealer.crooked and state.phase is Phase.DEALER and len(state.dealer.cards) == 2:
            return state.shoe.upcoming(1)[0]
        return None

    # Checks and steps that the requests share

    def _require_swap(self, card: Card) -> int:
        """Return the seat whose decision is open."""
        state = self.state
        if state.rules.decks:
            raise Refused(tr("cannot swap: the deck is not unlimited"))
        if state.phase is Phase.INSURANCE:
            raise Refused(tr("cannot swap: insurance comes first"))
        if state.turn is None or self._between_decisions:
            raise Refused(tr("cannot swap: no hand is in play"))
        check_card(card)
        return state.turn

    def _play_on_after(self, swapped: events.Swapped) -> None:
        self._between_decisions = True
        self._emit(swapped)
        self._play_seats()

    def _log(self, move: Action | Swap) -> None:
        self.state.decisions.append(Decision(self.state.turn, self.state.hand, move))

    def _able_to_bet(self) -> list[int]:
        rules = self.state.rules
        return [index for index, seat in enumerate(self.state.seats) if betting.can_bet(rules, seat)]

    def _clear_table(self) -> None:
        state = self.state
        if state.dealer.cards:
            for seat in state.seats:
                seat.hands, seat.insurance, seat.insurance_net = [], 0, None
                seat.dealt = []
            state.dealer.cards, state.dealer.hole_shown, state.dealer.first_up = [], False, None
            state.dealer.first_hole, state.decisions = None, []
            if state.phase is Phase.SETTLED:
                state.phase = Phase.BETTING
            self._emit(events.TableCleared())

    def _end_or_revive(self) -> None:
        state = self.state
        if not betting.is_lost(state):
            state.phase = Phase.SETTLED if state.dealer.cards else Phase.BETTING
        elif state.phase is not Phase.OVER:
            self._end_game()

    def _require_open_between_rounds(self) -> None:
        if self.state.closed or self.state.phase in IN_ROUND:
            self._require_between_rounds()

    def _require_between_rounds(self) -> None:
        if self.state.phase is Phase.OVER:
            raise Refused(tr("the game is over"))
        if self.state.phase in IN_ROUND:
            raise Refused(tr("a round is in play"))
