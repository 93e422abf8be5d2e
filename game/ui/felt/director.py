"""Turns what happened into motion and sound, one beat after another."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import TypeAlias

from msgspec import structs

from game.engine import events
from game.engine.cards import HIDDEN, Card
from game.engine.enums import DEALER, Action, HoleCard, Phase, Place, Result
from game.engine.view import View
from game.i18n import tr_plural
from game.session.updates import Beat, Remark, Update
from game.ui.audio.player import Audio
from game.ui.draw.canvas import Point
from game.ui.draw.viewport import STAGE
from game.ui.felt import celebration, effects, wins
from game.ui.felt.layout import HOLE
from game.ui.felt.tabletop import CARD_SECONDS, CHIP_SECONDS, SWAP_SECONDS, Tabletop
from game.ui.felt.wins import Size

# A script moves things and yields the seconds to wait before it goes on.
Script: TypeAlias = Iterator[float]

FOREVER = 3600.0
THINKING_SECONDS = 0.4
SPEAKING_SECONDS = 1.0
SUSPENSE_SECONDS = 0.5
OVERLAP_SECONDS = 0.13  # Between the motions of the deal, each of which starts before the last is over.
DRUMROLL_SECONDS = 0.9
CELEBRATION_SECONDS = 1.9


class Director:
    """Runs the scripts in order. Skipping only moves the clock on, so it ends just as watching does."""

    def __init__(self, tabletop: Tabletop, audio: Audio, on_shown: Callable[[Update], None]) -> None:
        self.tabletop = tabletop
        self.flourishes = True  # Sparks and shakes, which reduced motion turns off.
        self.celebrates_money = True  # Off where a mode is played for something else.
        self.last_chance = False  # Whether the round is tense whatever its stake.
        self._audio, self._on_shown = audio, on_shown
        self._skipping = False
        self._scripts: deque[Script] = deque()
        self._resume_at = 0.0
        self._sounds: dict[str, float] = {}

    @property
    def busy(self) -> bool:
        return bool(self._scripts)

    def queue(self, update: Update, then: Iterable[float] = ()) -> None:
        """Add an update to those waiting to be shown, with a script to follow it."""
        if not self._scripts:
            self._resume_at = self.tabletop.now
        self._scripts.append(chain(self._perform(update), then))

    def advance(self, seconds: float) -> None:
        target = self.tabletop.now + seconds
        while self._scripts and self._resume_at <= target:
            self.tabletop.advance_to(self._resume_at)
            wait = next(self._scripts[0], None)
            if wait is None:
                self._scripts.popleft()
            else:
                self._resume_at += wait
        self.tabletop.advance_to(target)
        # However much was skipped, each kind of sound is heard once.
        for effect, pan in self._sounds.items():
            self._audio.play(effect, pan)
        self._sounds.clear()

    def finish(self) -> None:
        if self.busy or self.tabletop.moving:
            self._skipping = True
            self.advance(FOREVER)
            self._skipping = False

    def sound(self, effect: str, seat: Place = DEALER) -> None:
        x = STAGE.centerx if seat is DEALER else self.tabletop.layout.seats[seat].lane.centerx
        self._sounds[effect] = (x - STAGE.centerx) / 700

    def note(self, step: int) -> None:
        """Ring a note of a rising scale. Skipped, the scale would be one clash, so it is left out."""
        if not self._skipping:
            self._audio.note(step)

    def burst(self, at: Point, sparks: int = 44, reach: float = 280) -> None:
        if self.flourishes:
            self.tabletop.effects.append(effects.Burst(at, self.tabletop.span(1.2), sparks, reach))

    def celebrate(self, size: Size, at: Point) -> None:
        """Surround a figure at that place with as much as its size deserves. Play does not wait for it."""
        tabletop = self.tabletop
        if size is Size.GOOD:
            self.burst(at, 24, 200)
        if size < Size.BIG:
            return
        huge, span = size is Size.HUGE, tabletop.span(CELEBRATION_SECONDS)
        self.sound("jackpot" if huge else "big-win")
        tabletop.effects.append(celebration.Rays(at, span))
        if self.flourishes:
            self.sound("shower")
            tabletop.effects.append(celebration.Shower(at, span, *((64, 620) if huge else (24, 330))))
        if huge:
            self._audio.swell()
        if huge and self.flourishes:
            tabletop.kick = tabletop.span(0.45)

    def celebrate_streak(self, count: int, name: str | None = None) -> None:
        """Announce a streak, unless the win itself has the middle of the felt."""
        tabletop, at = self.tabletop, self.tabletop.layout.banner
        if any(isinstance(effect, celebration.Winnings) for effect in tabletop.effects):
            return
        self.burst(at, min(14 * count, 90), min(170 + 35 * count, 520))
        words = tr_plural("{count} win running", "{count} wins running", count)
        if name:
            words = tr_plural("{name}: {count} win running", "{name}: {count} wins running", count, name=name)
        tabletop.effects.append(effects.Headline(words, at, tabletop.span(1.8), min(24 + 2 * count, 44)))

    def _perform(self, update: Update) -> Script:
        if isinstance(update, Beat):
            yield from self._move(update.event, update.view)
            self.tabletop.show(update.view)
        self._on_shown(update)
        if isinstance(update, Beat):
            yield from self._react(update.event, update.view)
        elif isinstance(update, Remark):
            yield SPEAKING_SECONDS

    def _move(self, event: events.Event, view: View) -> Script:
        """Move the cards and chips, before the numbers change."""
        tabletop = self.tabletop
        match event:
            case events.CardDealt() | events.HoleRevealed() if self._may_decide(event, view):
                yield from self._turn_slowly(event, view)
            case events.CardDealt(seat) if _is_followed_at_once(view):
                tabletop.place(view)
                yield OVERLAP_SECONDS
                self.sound("deal", seat)
            case events.CardDealt(seat):
                if seat is DEALER and view.phase is Phase.DEALER and not view.human_dealer:
                    yield SUSPENSE_SECONDS if tabletop.view.dealer.total >= 12 else 0.15
                tabletop.place(view)
                yield CARD_SECONDS
                self.sound("deal", seat)
            case events.HoleRevealed():
                yield 0.2
                tabletop.place(view)
                self.sound("flip")
                yield CARD_SECONDS
            case events.Swapped():
                tabletop.swap((event.seat, event.hand, event.index), self.flourishes)
                tabletop.place(view)
                self.sound("swap")
                yield SWAP_SECONDS
            case events.HoleSwapped(card, given_up):
                yield from self._swap_hole_card(card, given_up, view)
            case events.Reseated():
                tabletop.reset(view)
            case events.Peeked():
                tabletop.cards[HOLE].peek = tabletop.span(0.5)
                yield 0.5
            case events.TableCleared():
                tabletop.place(view)
                tabletop.ribbons.clear()
                self.sound("flip")
                yield OVERLAP_SECONDS
            case events.Shuffled():
                layout = tabletop.layout
                tabletop.effects.append(
                    effects.Riffle(layout.tray, layout.banner, layout.shoe, tabletop.span(1.7))
                )
                self.sound("shuffle")
                yield 1.7
            case events.RoundStarted():
                yield from self._stake(view, OVERLAP_SECONDS)
                tabletop.offers = {}
                tabletop.place(view)
            case events.Acted(seat, hand, action):
                if action in (Action.DOUBLE, Action.SPLIT, Action.INSURE):
                    yield from self._stake(view, CHIP_SECONDS)
                if action is Action.SPLIT:
                    tabletop.split_pair(seat, hand)
                tabletop.place(view)
            case events.HandSettled(seat, net=net) | events.InsuranceSettled(seat, net):
                yield from self._pay(seat, net, view)
            case events.ChipsGiven(seat, amount) if amount > 0:
                tabletop.fly_chips(amount, tabletop.layout.house, tabletop.layout.seats[seat].pile)
                self.sound("chips", seat)
            case _:
                tabletop.place(view)

    def _react(self, event: events.Event, view: View) -> Script:
        """Add the ribbons, sounds and pauses that follow once the numbers have changed."""
        tabletop = self.tabletop
        match event:
            case events.Acted(action=Action.SPLIT):
                self.sound("flip", event.seat)
                yield CARD_SECONDS
            case events.Acted(action=Action.STAND | Action.DECLINE):
                yield 0.2
            case events.TurnStarted(seat) if seat is not DEALER and view.seats[seat].bot:
                yield THINKING_SECONDS
            case events.HandDecided(seat, hand, result):
                self._raise_ribbon(seat, hand)
                if result is Result.BUST:
                    self._bust(seat, hand)
                elif result not in (Result.SURRENDER, Result.LOSE):
                    self.sound("blackjack", seat)
                    self.burst(tabletop.layout.hand(seat, hand).box.center)
                yield 0.6
            case events.DealerFinished():
                if view.dealer_busts:
                    self._bust(DEALER, 0)
                yield 0.45
            case events.HandSettled(seat, hand):
                self._raise_ribbon(seat, hand)
                yield 0.2
            case events.RoundSettled():
                self._greet_result(view)

    def _swap_hole_card(self, card: Card, given_up: Card, view: View) -> Script:
        """Each card turns over as it flies, so that the new one lands face down."""
        tabletop = self.tabletop
        tabletop.cards[HOLE].turn(given_up, tabletop.span(SWAP_SECONDS))
        tabletop.swap(HOLE, self.flourishes)
        tabletop.place(view)
        tabletop.cards[HOLE].glimpse = card
        self.sound("swap")
        yield 1.4 * SWAP_SECONDS

    def _may_decide(self, event: events.CardDealt | events.HoleRevealed, view: View) -> bool:
        """Whether this card could settle a tense round, judging only by what is on show before it."""
        before = self.tabletop.view
        if event.card == HIDDEN or not (self.last_chance or wins.is_tense(before)):
            return False
        if isinstance(event, events.CardDealt) and event.seat is not DEALER:
            seat = before.seats[event.seat]
            return not seat.bot and seat.hands[event.hand].doubled
        watching = before.seats if before.human_dealer else [before.seats[seat] for seat in before.humans]
        waits = any(hand.done and hand.result is None for seat in watching for hand in seat.hands)
        # A second card can end the dealer's hand from 7 up, and a later one can bust it from 12.
        second = isinstance(event, events.HoleRevealed) or len(before.dealer.cards) == 1
        return view.phase is Phase.DEALER and waits and before.dealer.total >= (7 if second else 12)

    def _turn_slowly(self, event: events.CardDealt | events.HoleRevealed, view: View) -> Script:
        """Keep a card face down through a drumroll. Its face comes into sight on the last beat."""
        tabletop = self.tabletop
        seat, hand = (event.seat, event.hand) if isinstance(event, events.CardDealt) else (DEALER, 0)
        if seat is DEALER:
            # The turn passes at once, though the dealer's total must wait for the card.
            tabletop.show(structs.replace(view, dealer=tabletop.view.dealer))
        tabletop.place(view)
        piece = tabletop.cards[seat, hand, len(view.hand_of(seat, hand).cards) - 1]
        piece.flip = tabletop.span(DRUMROLL_SECONDS, DRUMROLL_SECONDS / 2)
        piece.lift = tabletop.span(1.5 * DRUMROLL_SECONDS)
        if not self._skipping:
            self.sound("drumroll")
        yield DRUMROLL_SECONDS
        self.sound("flip", seat)
        yield DRUMROLL_SECONDS / 3

    def _greet_result(self, view: View) -> None:
        tabletop, net = self.tabletop, view.own_net
        size, won = wins.best_win(view) if self.celebrates_money else (Size.PLAIN, net)
        if size < Size.BIG:
            self.sound("win" if net > 0 or size else "loss" if net < 0 else "push")
        if size:
            at = tabletop.layout.banner[0], tabletop.layout.banner[1] + 14
            self.celebrate(size, at)
            tabletop.effects.append(celebration.Winnings(won, size, at, tabletop.span(CELEBRATION_SECONDS)))

    def _stake(self, view: View, seconds: float) -> Script:
        tabletop = self.tabletop
        for index, (before, after) in enumerate(zip(tabletop.view.seats, view.seats, strict=True)):
            if after.chips < before.chips and index not in tabletop.offers:
                spot = tabletop.layout.seats[index]
                tabletop.fly_chips(before.chips - after.chips, spot.pile, spot.circle)
        yield seconds
        self.sound("chips", DEALER if view.turn is None else view.turn)

    def _pay(self, seat: int, net: int, view: View) -> Script:
        tabletop, spot = self.tabletop, self.tabletop.layout.seats[seat]
        house = tabletop.layout.banner if view.rules.pot else tabletop.layout.house
        if net > 0:
            tabletop.fly_chips(net, house, spot.circle)
            yield CHIP_SECONDS
        elif net < 0:
            tabletop.fly_chips(-net, spot.circle, house)
        tabletop.fly_chips(view.seats[seat].chips - tabletop.view.seats[seat].chips, spot.circle, spot.pile)
        self.sound("chips", seat)

    def _raise_ribbon(self, seat: int, hand: int) -> None:
        if (seat, hand) not in self.tabletop.ribbons:
            self.tabletop.ribbons[seat, hand] = self.tabletop.span(0.25)

    def _bust(self, seat: Place, hand: int) -> None:
        self.sound("bust", seat)
        if self.flourishes:
            self.tabletop.shakes[seat, hand] = self.tabletop.span(0.4)


def _is_followed_at_once(view: View) -> bool:
    """Whether more of the opening cards are still to come."""
    dealers = 1 if view.rules.hole_card is HoleCard.NONE else 2
    seats_wait = any(len(seat.hands) == 1 and len(seat.hands[0].cards) < 2 for seat in view.seats)
    return seats_wait or len(view.dealer.cards) < dealers
