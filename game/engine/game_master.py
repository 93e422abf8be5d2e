"""The game master's powers: the only code outside a round that sees or moves hidden cards."""

from collections.abc import Sequence

from game.engine import betting
from game.engine.cards import DECK, RANKS, Card
from game.engine.enums import DEALER, IN_ROUND, Phase, Place
from game.engine.errors import Refused
from game.engine.game import Game
from game.engine.money import MAX_CHIPS, dollars
from game.i18n import tr, tr_plural

MAX_CARDS = 1000  # To stack, peek at or burn.


def stack(game: Game, wanted: Sequence[str]) -> None:
    """Make these the next cards, the first named first. Each is a card (`10h`) or a rank (`10`)."""
    state = game.state
    for name in wanted:
        if name not in DECK and name not in RANKS:
            raise Refused(tr("{name!r} is not a card", name=name))
    if state.shoe.stacked + len(wanted) > MAX_CARDS:
        raise Refused(tr("at most {most} cards can be stacked", most=MAX_CARDS))
    if state.phase not in IN_ROUND and state.shuffle_due:
        # Try it on a copy, so that a refused stack leaves the shoe unshuffled.
        trial = state.copy().shoe
        trial.shuffle()
        trial.stack(wanted)
        game.shuffle()
    state.shoe.stack(wanted)


def promise_blackjack(game: Game, seat: Place) -> None:
    """Deal blackjack to that seat, or to `DEALER`, in the next round."""
    if "A" in game.state.rules.without:
        raise Refused(tr("the decks at this table have no aces"))
    if not game.state.rules.deals_blackjacks:
        raise Refused(tr("the decks at this table have no {cards}", cards=tr("{value}s", value=10)))
    if seat not in game.state.promised_blackjack:
        game.state.promised_blackjack.append(seat)


def peek(game: Game, count: int) -> tuple[Card | None, list[Card]]:
    """The hole card while it is hidden, and the next cards. Between rounds a due reshuffle is foreseen."""
    _check_count(count, 0)
    state = game.state.copy()
    if state.phase not in IN_ROUND and state.shuffle_due:
        state.shoe.shuffle()
    return state.dealer.hidden_card, state.shoe.upcoming(count)


def set_chips(game: Game, amount: int, seats: Sequence[Place]) -> None:
    """Set those seats' chips, or the bank for `DEALER`. This can end a game or revive a lost one."""
    if not 0 <= amount <= MAX_CHIPS:
        raise Refused(tr("chips must be $0 to {most}", most=dollars(MAX_CHIPS)))
    state = game.state
    for index in seats:
        if index is DEALER:
            state.dealer.bank = amount
        else:
            owner = state.owner(state.seats[index])
            state.gifted += amount - owner.chips
            owner.chips = amount
    if state.phase in IN_ROUND or state.ended:
        return
    if betting.is_lost(state):
        state.phase = Phase.OVER
    elif state.phase is Phase.OVER:
        state.cashed_out = False
        state.phase = Phase.BETTING
        game.next_round()


def shuffle(game: Game) -> None:
    """Shuffle the discards and the shoe together, stacked cards included."""
    game.state.shoe.stacked = 0
    game.shuffle()


def burn(game: Game, count: int) -> list[Card]:
    """Move the next cards to the discards, in view."""
    shoe = game.state.shoe
    _check_count(count, 1)
    if shoe.decks and count > len(shoe.cards):
        raise Refused(tr_plural("only {count} card is left", "only {count} cards are left", len(shoe.cards)))
    burnt = [shoe.draw() for _ in range(count)]
    shoe.discard(burnt)
    return burnt


def _check_count(count: int, least: int) -> None:
    if not least <= count <= MAX_CARDS:
        raise Refused(tr("the number of cards must be {least} to {most}", least=least, most=MAX_CARDS))
