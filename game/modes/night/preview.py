"""What a swap would do, from the cards on show alone."""

from typing import NamedTuple

from msgspec import structs

from game.engine.cards import Card, score
from game.engine.enums import Result
from game.engine.view import View
from game.modes.night import hands
from game.modes.night.charms.played import PlayedHand
from game.modes.night.scoring import HandScore
from game.modes.night.state import NightState


class Preview(NamedTuple):
    """Of the hand in play, or with no number of the dealer's."""

    total: int
    soft: bool
    sets_off: list[str]  # The charms and marks that would pay more, were the hand to end there and win.
    loses: list[str]  # Those that would pay less.


def preview(night: NightState, view: View, number: int | None) -> Preview:
    """For card `number` of the hand in play, from 1, or with None for the dealer's up card."""
    as_it_is = hands.played_hand(night, view)
    swapped = after_swap(night, view, as_it_is, number)
    before, after = (
        _payments(if_it_ends(night, each, view.hand, Result.WIN)) for each in (as_it_is, swapped)
    )
    sets_off = [id for id, pays in after.items() if pays > before.get(id, (1, 0))]
    loses = [id for id, pays in before.items() if pays > after.get(id, (1, 0))]
    cards = (night.sleeve, *view.dealer.cards[1:]) if number is None else swapped.hands[view.hand].cards
    return Preview(*score(cards), sets_off, loses)


def after_swap(night: NightState, view: View, played: PlayedHand, number: int | None) -> PlayedHand:
    hands, sleeve = list(played.hands), view.dealer.cards[0]
    if number is not None:
        cards: list[Card] = list(hands[view.hand].cards)
        sleeve, cards[number - 1] = cards[number - 1], night.sleeve
        total, soft = score(cards)
        hands[view.hand] = structs.replace(
            hands[view.hand], cards=tuple(cards), total=total, soft=soft, swapped=True
        )
    return structs.replace(
        played,
        hands=tuple(hands),
        opening=played.opening if len(hands) > 1 else hands[0].cards[:2],
        swaps=played.swaps + 1,
        swaps_left=played.swaps_left - 1,
        waited=played.waited if played.swaps else night.waited,
        sleeve=sleeve,
    )


def if_it_ends(night: NightState, played: PlayedHand, place: int, result: Result) -> HandScore:
    """The score of an open round, were the hand in play to win or lose as it stands."""
    ended = list(played.hands)
    hand = ended[place]
    result = Result.BUST if hand.total > 21 else result
    ended[place] = structs.replace(hand, result=result)
    net = hand.stake if result is Result.WIN else -hand.stake
    return hands.sound_score(night, structs.replace(played, hands=tuple(ended), net=net))


def _payments(score: HandScore) -> dict[str, tuple[float, float]]:
    return {
        each.charm: (each.factor, each.bonus + each.grown + each.multiplier + each.chips + each.swaps)
        for each in score.firings
    }
