"""Whether a state that comes from outside is one that play could have reached."""

import unicodedata
from collections import Counter

from game.engine import betting
from game.engine.cards import DECK, VALUE
from game.engine.enums import DEALER, IN_ROUND, HoleCard, Phase
from game.engine.errors import Refused
from game.engine.game_master import MAX_CARDS
from game.engine.money import DOLLAR
from game.engine.replay import check_round
from game.engine.shoe import DRAWN_AHEAD, check_seed
from game.engine.state import State, Swap
from game.i18n import tr, tr_plural

# Far beyond any game, yet small enough that sums of them still fit 64 bits.
MAX_NUMBER = 10**15
MAX_NAME = 80


def audit(state: State) -> None:
    """Refuse what neither play nor the game master can reach. Each check relies on those before it."""
    state.rules.check()
    _check_spots(state)
    _check_names(state)
    _check_cards(state)
    _check_amounts(state)
    _check_phase(state)
    if state.dealer.cards:
        check_round(state)
    _check_zero_sum(state)


def _check_spots(state: State) -> None:
    _require(len(state.seats) <= state.rules.max_seats, tr("there are too many seats"))
    for index, seat in enumerate(state.seats):
        if seat.spot != 1:
            follows = index and state.seats[index - 1].spot == seat.spot - 1
            is_bare = not (seat.bot or seat.chips or seat.carried or seat.rebuys)
            _require(follows and is_bare, tr("a spot belongs to nobody"))
    for index, seat in enumerate(state.seats):
        betting.check_spots(state, index, seat.spots_played)


def _check_names(state: State) -> None:
    names = [state.dealer.name, *(name for seat in state.seats for name in (seat.name, seat.bot))]
    for name in names:
        if name is not None:
            _require(len(name) <= MAX_NAME and name.strip(), tr("a name is empty or too long"))
            categories = {unicodedata.category(letter) for letter in name}
            _require(categories.isdisjoint({"Cc", "Cs"}), tr("a name holds a control character"))
    state.check_seating()


def _check_cards(state: State) -> None:
    shoe, table = state.shoe, state.cards_on_table()
    _require(shoe.decks == state.rules.decks, tr("the shoe has the wrong number of decks"))
    deck_changes = (state.rules.without, state.rules.extra)
    _require((shoe.without, shoe.extra) == deck_changes, tr("the shoe has the wrong ranks"))
    check_seed(shoe.seed)
    _require(0 <= shoe.shuffles <= MAX_NUMBER, tr("the number of shuffles is out of range"))
    _require(0 <= shoe.stacked <= min(len(shoe.cards), MAX_CARDS), tr("more cards are stacked than can be"))
    moves = [decision.move for decision in state.decisions]
    swapped_in = {move.card for move in moves if isinstance(move, Swap)}.intersection(DECK)
    dealt = state.dealer.dealt + [card for seat in state.seats for card in seat.dealt]
    if strays := set(table).difference(swapped_in).union(dealt, shoe.cards).difference(shoe.deck):
        raise Refused(tr("{name!r} is not a card at this table", name=min(strays)[:20]))
    can_cheat = state.dealer.name and not shoe.decks and state.rules.hole_card is HoleCard.PEEK
    _require(can_cheat or not state.dealer.crooked, tr("the dealer cannot be crooked at this table"))
    promised = state.promised_blackjack
    hands = {DEALER, *range(len(state.seats))}
    _require(len(hands.intersection(promised)) == len(promised), tr("blackjack is promised to no one's hand"))
    _require(state.rules.deals_blackjacks or not promised, tr("blackjack is promised but cannot be dealt"))
    awaits_ten = [VALUE[card] for card in state.dealer.cards] == [1] and state.rules.deals_blackjacks
    _require(awaits_ten or not state.dealer.owed_blackjack, tr("blackjack is promised to no one's hand"))

    if not shoe.decks:
        _require(not shoe.discards, tr("an unlimited deck has no discards"))
        _require(len(shoe.cards) <= MAX_CARDS + DRAWN_AHEAD, tr("too many cards are drawn ahead"))
        return
    whole = Counter(shoe.deck * shoe.decks)
    found = Counter(shoe.cards + shoe.discards + (table if state.phase in IN_ROUND else []))
    count, due = found.total(), whole.total()
    miscounted = tr_plural(
        "there is {count} card, not {due}", "there are {count} cards, not {due}", count, due=due
    )
    _require(count == due, miscounted)
    if surplus := (found - whole) + (Counter(table) - whole):
        raise Refused(tr("there are too many of the card {card}", card=next(iter(surplus))))


def _check_amounts(state: State) -> None:
    rules = state.rules
    _require(0 <= state.round <= MAX_NUMBER, tr("the round number is out of range"))
    for amount in (state.dealer.bank, state.dealer.net, state.gifted):
        _require(abs(amount) <= MAX_NUMBER, tr("an amount of money is out of range"))
    for seat in state.seats:
        _require(seat.chips >= 0, tr("{name} has negative chips", name=seat.name))
        _require(seat.chips <= MAX_NUMBER, tr("{name} has too many chips", name=seat.name))
        most_rebuys = MAX_NUMBER if state.has_company and not seat.bot else 0
        _require(0 <= seat.rebuys <= most_rebuys, tr("{name} cannot have had those rebuys", name=seat.name))
        taken = betting.is_table_bet(rules, seat.bet)
        _require(taken, tr("{name} has a bet that the table does not take", name=seat.name))
        if seat.carried:
            carries = rules.push_carries and state.phase not in IN_ROUND and not state.closed
            possible = carries and betting.is_table_bet(rules, seat.carried) and seat.carried <= seat.bet
            _require(possible, tr("{name} cannot have carried that bet", name=seat.name))
    if rules.pot:
        _require(len({seat.bet for seat in state.seats}) == 1, tr("the stakes for the pot are not equal"))


def _check_phase(state: State) -> None:
    """Check that the phase fits what is on the table, and the chips that are left."""
    phase, dealt = state.phase, bool(state.dealer.cards)
    if phase not in IN_ROUND:
        _require(state.turn is None and state.hand == 0, tr("no seat has a turn between rounds"))
    if phase is not Phase.OVER:
        _require(dealt == (phase is not Phase.BETTING), tr("the dealer's cards do not fit the phase"))
    _require(dealt == any(seat.hands for seat in state.seats), tr("only one side of the table has cards"))
    _require(state.round > 0 or not dealt, tr("there are cards on the table before the first round"))
    _require(dealt or not state.dealer.hole_shown, tr("the hole card faces the wrong way"))
    played = state.decisions or state.dealer.swapped or any(seat.dealt for seat in state.seats)
    _require(dealt or not played, tr("there are moves but no round"))
    for seat in state.seats:
        _require(seat.hands or not seat.insurance, tr("{name} has insured no hand", name=seat.name))
        _require(seat.insurance or seat.insurance_net is None, tr("{name} took no insurance", name=seat.name))

    ended = state.closed or (phase not in IN_ROUND and betting.is_lost(state))
    if phase is Phase.OVER:
        _require(ended, tr("the game is not over"))
    else:
        _require(not ended, tr("the game should be over"))


def _check_zero_sum(state: State) -> None:
    held = sum(seat.purse for seat in state.seats)
    if state.phase in IN_ROUND:
        held += sum(hand.stake for seat in state.seats for hand in seat.hands)
        held += sum(seat.insurance for seat in state.seats if seat.insurance_net is None)
    buy_ins = sum(1 + seat.rebuys for seat in state.seats if seat.spot == 1)
    brought = buy_ins * state.rules.start_chips * DOLLAR + state.gifted
    _require(held + state.dealer.net == brought, tr("the chips do not add up"))


def _require(holds: object, reason: str) -> None:
    if not holds:
        raise Refused(reason)
