"""The moves of a night, other than bets and plays. Cards, offers, charms and doors are numbered from 1."""

from collections.abc import Sequence
from typing import ClassVar, TypeVar

from game.engine.cards import Card
from game.engine.errors import Refused
from game.engine.game import Game
from game.engine.view import View
from game.i18n import tr
from game.modes.mode import Mode, ModeGame, Move
from game.modes.night import bar, news, rooms
from game.modes.night.build import LEAST_VALUES
from game.modes.night.charms.charm import TOP_LEVEL, Charm
from game.modes.night.content import Mark, Ware, WorkKind, content
from game.modes.night.night import Night
from game.modes.night.state import NightState, Stage, Work

T = TypeVar("T")


def night_in(mode: Mode | None) -> Night:
    if not isinstance(mode, Night):
        raise Refused(tr("that belongs to a night; start one with night"))
    return mode


class NightMove(Move, frozen=True):
    stage: ClassVar[Stage | None] = Stage.CHARMS  # None for any.

    def make(self, game: ModeGame) -> None:
        night = night_in(game.mode)
        if self.stage:
            night.require_stage(self.stage)
        self.check(night, game.view())
        self.apply(night, game)

    def check(self, night: Night, view: View) -> None:
        """Refuse it, if it cannot be made."""

    def apply(self, night: Night, game: ModeGame) -> None:
        raise NotImplementedError


# At the table


def why_not_swap(night: NightState, view: View) -> str | None:
    if not view.legal:
        return tr("no hand is in play")
    return None if night.swaps else tr("no swaps are left in this room")


class Swap(NightMove, frozen=True):
    stage = Stage.TABLE
    number: int | None  # None for the dealer's up card.

    def check(self, night: Night, view: View) -> None:
        if reason := why_not_swap(night, view):
            raise Refused(tr("cannot swap: {reason}", reason=reason))
        if self.number is None and not night.reaches_the_dealer:
            raise Refused(tr("none of your charms reaches the dealer's card"))
        if self.given_up(view) == night.sleeve:
            raise Refused(tr("that is the very card that is up your sleeve"))

    def given_up(self, view: View) -> Card:
        if self.number is None:
            return view.dealer.cards[0]
        cards = view.seats[0].hands[view.hand].cards
        return _numbered(cards, self.number, tr("the hand has no card {number}", number=self.number))

    def apply(self, night: Night, game: ModeGame) -> None:
        self.exchange(night, game, game.view())
        game.announce(news.SleeveSwapped(night.copy()))

    def exchange(self, night: NightState, game: Game, view: View) -> None:
        if not night.hand_swaps:
            night.hand_waited = night.waited
        if len(view.seats[0].hands) == 1:
            night.opening = None  # A pair that the swap makes may yet be split.
        if self.number is None:
            night.sleeve = game.swap_up_card(night.sleeve)
        else:
            night.sleeve = game.swap(self.number - 1, night.sleeve)
        night.attempt.swaps_used += 1
        night.hand_swaps += 1
        night.swap_count += 1


# At the bar


class Take(NightMove, frozen=True):
    number: int

    def check(self, night: Night, view: View) -> None:
        charm = _numbered(night.offers, self.number, tr("there is no offer {number}", number=self.number))
        if reason := bar.why_not_take(night, charm):
            raise Refused(tr("cannot take it: {reason}", reason=reason))

    def apply(self, night: Night, game: ModeGame) -> None:
        charm = night.offers[self.number - 1]
        add_charm(night, charm)
        _leave_the_bar(night, game, charm.id, 0)


class Pass(NightMove, frozen=True):
    def apply(self, night: Night, game: ModeGame) -> None:
        game.give_chips(0, bar.pass_pay())
        _leave_the_bar(night, game, None, bar.pass_pay())


class Sell(NightMove, frozen=True):
    number: int

    def check(self, night: Night, view: View) -> None:
        _held(night, self.number)

    def apply(self, night: Night, game: ModeGame) -> None:
        charm = _held(night, self.number)
        polished = drop_charm(night, charm)
        night.passed_over.append(charm.id)
        game.give_chips(0, bar.sale_price(charm))
        game.announce(news.CharmSold(night.copy(), charm.id, bar.sale_price(charm)))
        for other in polished:
            game.announce(news.Polished(night.copy(), other.id, 0))


class Buy(NightMove, frozen=True):
    ware: Ware

    def check(self, night: Night, view: View) -> None:
        if reason := bar.why_not_buy(night, self.ware, view.seats[0].chips):
            raise Refused(tr("cannot buy that: {reason}", reason=reason))

    def apply(self, night: Night, game: ModeGame) -> None:
        cost = bar.price(night, self.ware)
        game.give_chips(0, -cost)
        if self.ware is Ware.LIFE:
            night.lives += 1
            night.lives_bought += 1
        elif self.ware is Ware.HINT:
            night.hints += 1
        else:
            night.redraws += 1
            night.draw_offers()
        game.announce(news.Bought(night.copy(), self.ware, cost))


class Polish(NightMove, frozen=True):
    number: int

    def check(self, night: Night, view: View) -> None:
        if reason := bar.why_not_polish(night, _held(night, self.number), view.seats[0].chips):
            raise Refused(tr("cannot polish it: {reason}", reason=reason))

    def apply(self, night: Night, game: ModeGame) -> None:
        charm = _held(night, self.number)
        cost = bar.polish_price(night, charm)
        game.give_chips(0, -cost)
        polish_charm(night, charm)
        game.announce(news.Polished(night.copy(), charm.id, cost))


class BuyWork(NightMove, frozen=True):
    number: int

    def check(self, night: Night, view: View) -> None:
        work = _numbered(night.work, self.number, tr("there is no deck work {number}", number=self.number))
        reason = bar.why_not_pay(night, work.price, view.seats[0].chips)
        # The game master may have given a charm since the offer was made.
        if work.kind is WorkKind.STRIKE and not bar.keeps_enough_values(
            night, night.build.with_struck(work.rank)
        ):
            reason = tr("the deck must keep {count} of the ten values", count=LEAST_VALUES)
        if reason:
            raise Refused(tr("cannot buy that: {reason}", reason=reason))

    def apply(self, night: Night, game: ModeGame) -> None:
        work = night.work.pop(self.number - 1)
        game.give_chips(0, -work.price)
        do_work(night, work)
        night.work_count += 1
        game.announce(news.WorkDone(night.copy(), work))


# On to the next room


class Enter(NightMove, frozen=True):
    stage = Stage.DOOR
    number: int

    def check(self, night: Night, view: View) -> None:
        _numbered(night.doors, self.number, tr("there is no door {number}", number=self.number))

    def apply(self, night: Night, game: ModeGame) -> None:
        night.enter(game, night.doors[self.number - 1])


class Encore(NightMove, frozen=True):
    stage = Stage.WON

    def check(self, night: Night, view: View) -> None:
        if not night.may_encore:
            raise Refused(tr("the night is over"))

    def apply(self, night: Night, game: ModeGame) -> None:
        night.may_encore = False
        game.reopen()
        night.open_bar()
        game.announce(news.EncoreBegan(night.copy()))


class Stop(Encore, frozen=True):
    """The other choice at dawn, which closes a won night for good."""

    def apply(self, night: Night, game: ModeGame) -> None:
        night.may_encore = False
        game.announce(news.EncoreDeclined(night.copy()))


# The game master's


class BetweenHands(NightMove, frozen=True):
    stage = None

    def check(self, night: Night, view: View) -> None:
        if night.is_over:
            raise Refused(tr("the night is over"))
        if view.in_round:
            raise Refused(tr("a round is in play"))


class GiveCharm(BetweenHands, frozen=True):
    id: str

    def check(self, night: Night, view: View) -> None:
        super().check(night, view)
        if self.id not in content().charms:
            raise Refused(tr("{id} is no charm", id=self.id))
        if self.id in night.charm_ids:
            raise Refused(tr("you hold that charm already"))
        if reason := bar.why_not_take(night, content().charms[self.id]):
            raise Refused(tr("cannot take it: {reason}", reason=reason))

    def apply(self, night: Night, game: ModeGame) -> None:
        add_charm(night, content().charms[self.id])
        night.offer_ids = [id for id in night.offer_ids if id != self.id]
        if night.stage is Stage.TABLE and night.rules != game.state.rules:
            game.change_table(night.rules, night.seed)


# Changes to the build. The computer player tries them on a copy of its night.


def add_charm(night: NightState, charm: Charm) -> None:
    night.charm_ids = [*(held.id for held in night.charms), charm.id]
    night.multiplier = min(night.multiplier, night.ceiling)


def drop_charm(night: NightState, charm: Charm) -> list[Charm]:
    """Returns the others that this polishes."""
    night.charm_ids.remove(charm.id)
    night.levels.pop(charm.id, None)
    night.growth.pop(charm.id, None)
    polishes = any(effect.polishes_when_sold() for effect in charm.effects)
    polished = [other for other in night.charms if polishes and other.level < TOP_LEVEL]
    for other in polished:
        polish_charm(night, other)
    night.multiplier = min(night.multiplier, night.ceiling)
    return polished


def polish_charm(night: NightState, charm: Charm) -> None:
    night.levels[charm.id] = charm.level + 1


def do_work(night: NightState, work: Work) -> None:
    if work.kind is WorkKind.STRIKE:
        night.struck.append(work.rank)
    elif work.kind is WorkKind.COPY:
        night.copied.append(work.rank)
    else:
        night.marks[work.rank] = Mark(work.kind.value)


def _leave_the_bar(night: Night, game: ModeGame, charm: str | None, pay: int) -> None:
    night.stage, night.offer_ids, night.work = Stage.DOOR, [], []
    night.doors = rooms.doors_to(night.code, night.number + 1, night.build)
    game.announce(news.BarLeft(night.copy(), charm, pay))


def _held(night: Night, number: int) -> Charm:
    return _numbered(night.charms, number, tr("you hold no charm {number}", number=number))


def _numbered(items: Sequence[T], number: int, refusal: str) -> T:
    if not 1 <= number <= len(items):
        raise Refused(refusal)
    return items[number - 1]
