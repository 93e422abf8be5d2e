"""The coach's advice on a made-up hand, away from any table."""

from collections.abc import Sequence

from msgspec import structs

from game.engine.cards import VALUE, Card, score
from game.engine.enums import Action, Phase
from game.engine.errors import Refused
from game.engine.money import DOLLAR
from game.engine.rules import Rules
from game.engine.view import DealerView, HandView, SeatView, View, empty_table
from game.i18n import tr
from game.strategy.advice import Advice, Standard
from game.strategy.coach import advise
from game.strategy.odds import opening_actions
from game.strategy.question import Question

_CHIPS_TO_SPARE = 100 * DOLLAR


def advise_hand(
    rules: Rules, hand: Sequence[Card], dealer: Sequence[Card], standard: Standard = Standard.CHART
) -> Advice:
    """Advise an unsplit hand off a full shoe, at a stake of $1. `dealer` is the cards face up.

    A hand that cannot arise, or that has no choice, is refused.
    """
    advice = advise(view_of_hand(rules, hand, dealer))
    if advice is None:
        raise Refused(tr("that hand has no choice to make"))
    return advice.by(standard)


def view_of_hand(rules: Rules, hand: Sequence[Card], dealer: Sequence[Card]) -> View:
    """Seat an unsplit hand alone at a table with a full shoe, or refuse one that cannot arise."""
    held = [VALUE[card] for card in hand]
    up, *hole = (VALUE[card] for card in dealer)
    pack = Question.checked(rules, held, up, None, False, *hole).pack
    actions = opening_actions(rules, held)
    hands = (HandView(tuple(hand), *score(hand), DOLLAR, doubled=False, done=False, result=None, net=None),)
    return structs.replace(
        empty_table(rules),
        phase=Phase.PLAYING,
        round=1,
        turn=0,
        legal=tuple(action for action in Action if action in actions),
        dealer=DealerView(None, tuple(dealer), *score(dealer), net=0, bank=0),
        seats=(SeatView("", None, _CHIPS_TO_SPARE, 0, DOLLAR, (0, 0), 0, None, hands, rebuys=0),),
        unseen=None if pack.endless else pack.counts,
    )
