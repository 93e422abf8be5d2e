"""The one legality check behind every button, bot and command."""

from game.engine.cards import VALUE, score
from game.engine.enums import Action, Phase
from game.engine.rules import DOUBLE_TOTALS, Rules, insurance_price
from game.engine.state import Hand, Seat, State
from game.i18n import tr, tr_plural

_DEALERS_CHOICES = Action.HIT, Action.STAND
_CROOKED_CHOICES = Action.REVEAL, *_DEALERS_CHOICES
_INSURANCE_CHOICES = Action.INSURE, Action.DECLINE


def choices(state: State) -> tuple[Action, ...]:
    """List the open decision's actions, legal or barred, but for those that the table never allows."""
    if state.turn is not None:
        return _INSURANCE_CHOICES if state.phase is Phase.INSURANCE else state.rules.plays
    if state.dealer.name is None or state.phase is not Phase.DEALER:
        return ()
    return _CROOKED_CHOICES if state.dealer.hidden_card else _DEALERS_CHOICES


def why_barred(state: State, action: Action) -> str | None:
    """Give the reason that one of the choices is barred, or None if it is legal."""
    if state.turn is None and state.dealer.hidden_card:
        return None if action is Action.REVEAL else tr("the hole card is still face down")
    if state.turn is None:
        must_draw = state.rules.dealer_must_draw(*score(state.dealer.cards))
        return tr("the dealer must draw") if must_draw and action is Action.STAND else None
    if action not in _OBJECTIONS:
        return None
    seat = state.funded(state.seats[state.turn])
    return _OBJECTIONS[action](state.rules, seat, seat.hands[state.hand])


def can_insure(seat: Seat) -> bool:
    return bool(seat.hands) and seat.chips >= insurance_price(seat.bet)


def stands_by_itself(rules: Rules, seat: Seat, hand: Hand) -> bool:
    if hand.doubled or len(hand.cards) == rules.max_cards or score(hand.cards)[0] >= 21:
        return True
    return bool(_why_no_hit(rules, seat, hand) and _why_no_split(rules, seat, hand))


def _why_no_insurance(rules: Rules, seat: Seat, hand: Hand) -> str | None:
    return None if can_insure(seat) else tr("not enough chips")


def _why_no_hit(rules: Rules, seat: Seat, hand: Hand) -> str | None:
    if not rules.hit_split_aces and hand.split_ace:
        return tr("split aces get one card")
    return None


def _why_no_double(rules: Rules, seat: Seat, hand: Hand) -> str | None:
    if reason := _why_no_hit(rules, seat, hand):
        return reason
    if len(hand.cards) != 2:
        return tr("first two cards only")
    if len(seat.hands) > 1 and not rules.double_after_split:
        return tr("not after a split")
    if not rules.may_double_on(*score(hand.cards)):
        least, *_, most = DOUBLE_TOTALS[rules.double_on]
        return tr("hard {least} to {most} only", least=least, most=most)
    return tr("not enough chips") if seat.chips < hand.stake else None


def _why_no_split(rules: Rules, seat: Seat, hand: Hand) -> str | None:
    if len(hand.cards) != 2:
        return tr("first two cards only")
    if VALUE[hand.cards[0]] != VALUE[hand.cards[1]]:
        return tr("needs a pair")
    if len(seat.hands) >= rules.max_hands:
        return tr_plural("{count} hand at most", "{count} hands at most", rules.max_hands)
    if hand.split_ace and not rules.resplit_aces:
        return tr("aces split only once")
    return tr("not enough chips") if seat.chips < hand.stake else None


def _why_no_surrender(rules: Rules, seat: Seat, hand: Hand) -> str | None:
    return None if len(hand.cards) == 2 and len(seat.hands) == 1 else tr("first decision only")


# Nothing bars a seat from standing or declining.
_OBJECTIONS = {
    Action.INSURE: _why_no_insurance,
    Action.HIT: _why_no_hit,
    Action.DOUBLE: _why_no_double,
    Action.SPLIT: _why_no_split,
    Action.SURRENDER: _why_no_surrender,
}
