"""The one legality check behind every button, bot and command."""

from game.engine.cards import VALUE, score
from game.engine.enums import Action, Phase
from game.engine.rules import DOUBLE_TOTALS, Rules, insurance_price
from game.engine.state import Hand, Seat, State
from game.i18n import tr, tr_plural

# Each action of the moment, with the reason that it is barred, or None if it is legal.
Options = dict[Action, str | None]


def options(state: State) -> Options:
    """List the actions of the open decision. Those that the table never allows are left out."""
    if state.phase is Phase.DEALER:
        if state.dealer.name is None:
            return {}
        must_draw = state.rules.dealer_must_draw(*score(state.dealer.cards))
        return {Action.HIT: None, Action.STAND: tr("the dealer must draw") if must_draw else None}
    if state.turn is None:
        return {}
    seat = state.seats[state.turn]
    if state.phase is Phase.INSURANCE:
        return {Action.INSURE: None if can_insure(seat) else tr("not enough chips"), Action.DECLINE: None}
    return _hand_options(state.rules, seat, seat.hands[state.hand])


def can_insure(seat: Seat) -> bool:
    return bool(seat.hands) and seat.chips >= insurance_price(seat.bet)


def stands_by_itself(rules: Rules, seat: Seat, hand: Hand) -> bool:
    if hand.doubled or len(hand.cards) == rules.max_cards or score(hand.cards)[0] >= 21:
        return True
    return _gets_one_card(rules, seat, hand) and _why_no_split(rules, seat, hand) is not None


def _hand_options(rules: Rules, seat: Seat, hand: Hand) -> Options:
    one_card = tr("split aces get one card") if _gets_one_card(rules, seat, hand) else None
    found: Options = {Action.HIT: one_card, Action.STAND: None}
    if rules.double:
        found[Action.DOUBLE] = one_card or _why_no_double(rules, seat, hand)
    if rules.max_hands > 1:
        found[Action.SPLIT] = _why_no_split(rules, seat, hand)
    if rules.surrender:
        first_decision = len(hand.cards) == 2 and len(seat.hands) == 1
        found[Action.SURRENDER] = None if first_decision else tr("first decision only")
    return found


def _why_no_double(rules: Rules, seat: Seat, hand: Hand) -> str | None:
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
    if _is_split_ace(seat, hand) and not rules.resplit_aces:
        return tr("aces split only once")
    return tr("not enough chips") if seat.chips < hand.stake else None


def _gets_one_card(rules: Rules, seat: Seat, hand: Hand) -> bool:
    return _is_split_ace(seat, hand) and not rules.hit_split_aces


def _is_split_ace(seat: Seat, hand: Hand) -> bool:
    return len(seat.hands) > 1 and VALUE[hand.cards[0]] == 1
