"""A hand that someone asks about, away from any table: checked to be one that could arise."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engine.enums import HoleCard
from game.engine.errors import Refused
from game.engine.rules import Rules
from game.i18n import tr
from game.strategy.model import ACE, VALUES, Holding, Opponent, Pack, bust_chance, seat_draws
from game.strategy.odds import Values, opening_values


@dataclass(frozen=True)
class Question:
    rules: Rules
    opponent: Opponent
    hand: tuple[int, ...]
    pack: Pack

    @classmethod
    def checked(
        cls,
        rules: Rules,
        hand: Sequence[int],
        up: int,
        unseen: Sequence[int] | None,
        free_dealer: bool,
        hole: int | None = None,
    ) -> "Question":
        """Refuse a hand that cannot arise. With no `unseen`, only the cards on show have left the shoe."""
        if len(hand) < 2:
            raise Refused(tr("a hand has at least two cards"))
        if sum(hand) > 21:
            raise Refused(tr("the hand is bust at {total}", total=sum(hand)))
        if 0 < rules.max_cards < len(hand):
            raise Refused(tr("a hand has at most {most} cards at this table", most=rules.max_cards))
        shown = _dealer_cards(rules, up, hole)
        opponent = Opponent.showing(rules, shown, free_dealer)
        pack = _full_shoe_without(rules, [*shown, *hand])
        if unseen is not None:
            _check_unseen(opponent, unseen, pack)
            pack = Pack.of(rules, unseen)
        return cls(rules, opponent, tuple(hand), pack)

    @property
    def holding(self) -> Holding:
        return Holding().plus(self.hand)

    def values(self) -> Values:
        return opening_values(self.opponent, self.hand, self.pack)

    def bust_chance(self) -> float:
        return bust_chance(self.holding, seat_draws(self.opponent, self.pack))


def _dealer_cards(rules: Rules, up: int, hole: int | None) -> list[int]:
    if rules.hole_card is not HoleCard.OPEN:
        if hole is not None:
            raise Refused(tr("a hole card can be given only with hole_card=open"))
        return [up]
    if hole is None:
        raise Refused(tr("the hole card is open at this table: give it with --hole, or hole in a batch"))
    if Holding().plus([up, hole]).is_blackjack:
        raise Refused(tr("the dealer has blackjack, which ends the round at once"))
    return [up, hole]


def _full_shoe_without(rules: Rules, cards: Sequence[int]) -> Pack:
    full = Pack.full(rules)
    if full.endless:  # A swap can bring in any card.
        return full
    pack = full.without(*cards)
    for value in sorted(set(cards)):
        if not full.chance(value):
            raise Refused(tr("the decks at this table have no {cards}", cards=_cards_of(value)))
        if pack.counts[value - 1] < 0:
            raise Refused(tr("the shoe does not hold so many {cards}", cards=_cards_of(value)))
    return pack


def _check_unseen(opponent: Opponent, unseen: Sequence[int], at_most: Pack) -> None:
    if at_most.endless:
        raise Refused(tr("an unlimited deck has no counts of unseen cards"))
    if len(unseen) != len(VALUES):
        given = len(unseen)
        raise Refused(tr("unseen needs ten counts, aces first and ten-values last, not {given}", given=given))
    for value, count, most in zip(VALUES, unseen, at_most.counts, strict=True):
        if not 0 <= count <= most:
            cards = _cards_of(value)
            problem = tr(
                "the unseen {cards} must number 0 to {most} with these cards on show", cards=cards, most=most
            )
            raise Refused(problem)
    if not opponent.peeks:
        return
    if not any(unseen):
        raise Refused(tr("the unseen cards must include the hole card"))
    if Pack.of(opponent.rules, unseen).chance(opponent.blackjack_card) == 1:
        raise Refused(tr("with these unseen cards the dealer must have blackjack"))


def _cards_of(value: int) -> str:
    return tr("aces") if value == ACE else tr("{value}s", value=value)
