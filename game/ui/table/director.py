"""Turns what happened into motion and sound, one beat after another."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import TypeAlias

from game.engine import events
from game.engine.enums import DEALER, Action, Phase, Place, Result
from game.engine.view import View
from game.i18n import tr_plural
from game.session.updates import Beat, Remark, Update
from game.ui.table import effects
from game.ui.table.tabletop import CARD_SECONDS, CHIP_SECONDS, Tabletop
from game.ui.viewport import STAGE

# A script moves things and yields the seconds to wait before it goes on.
Script: TypeAlias = Iterator[float]

FOREVER = 3600.0
THINKING_SECONDS = 0.4
SPEAKING_SECONDS = 1.0
SUSPENSE_SECONDS = 0.5


class Director:
    """Runs the scripts in order. Skipping only moves the clock on, so it ends just as watching does."""

    def __init__(
        self, tabletop: Tabletop, play_sound: Callable[[str, float], None], on_shown: Callable[[Update], None]
    ) -> None:
        self.tabletop = tabletop
        self.flourishes = True  # Sparks and shakes, which reduced motion turns off.
        self._play_sound, self._on_shown = play_sound, on_shown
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
            self._play_sound(effect, pan)
        self._sounds.clear()

    def finish(self) -> None:
        if self.busy or self.tabletop.moving:
            self.advance(FOREVER)

    def celebrate_streak(self, wins: int) -> None:
        tabletop, at = self.tabletop, self.tabletop.layout.banner
        if self.flourishes:
            self._burst(at, min(14 * wins, 90), min(170 + 35 * wins, 520))
        words = tr_plural("{count} win running", "{count} wins running", wins)
        tabletop.effects.append(effects.Headline(words, at, tabletop.span(1.8), min(24 + 2 * wins, 44)))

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
            case events.CardDealt(seat):
                if seat is DEALER and view.phase is Phase.DEALER and not view.human_dealer:
                    yield SUSPENSE_SECONDS if tabletop.view.dealer.total >= 12 else 0.15
                tabletop.place(view)
                yield CARD_SECONDS
                self._sound("deal", seat)
            case events.HoleRevealed():
                yield 0.2
                tabletop.place(view)
                self._sound("flip")
                yield CARD_SECONDS
            case events.Peeked():
                tabletop.cards[DEALER, 0, 1].peek = tabletop.span(0.7)
                yield 0.75
            case events.TableCleared():
                tabletop.place(view)
                tabletop.ribbons.clear()
                self._sound("flip")
                yield CARD_SECONDS + 0.1
            case events.Shuffled():
                layout = tabletop.layout
                tabletop.effects.append(
                    effects.Riffle(layout.tray, layout.banner, layout.shoe, tabletop.span(1.7))
                )
                self._sound("shuffle")
                yield 1.7
            case events.RoundStarted():
                yield from self._stake(view)
                tabletop.offers = {}
                tabletop.place(view)
            case events.Acted(seat, hand, action):
                if action in (Action.DOUBLE, Action.SPLIT, Action.INSURE):
                    yield from self._stake(view)
                if action is Action.SPLIT:
                    tabletop.split_pair(seat, hand)
                tabletop.place(view)
            case events.HandSettled(seat, net=net) | events.InsuranceSettled(seat, net):
                yield from self._pay(seat, net, view)
            case _:
                tabletop.place(view)

    def _react(self, event: events.Event, view: View) -> Script:
        """Add the ribbons, sounds and pauses that follow once the numbers have changed."""
        tabletop = self.tabletop
        match event:
            case events.Acted(action=Action.SPLIT):
                self._sound("flip", event.seat)
                yield CARD_SECONDS
            case events.Acted(action=Action.STAND | Action.DECLINE):
                yield 0.2
            case events.TurnStarted(seat) if seat is not DEALER and view.seats[seat].bot:
                yield THINKING_SECONDS
            case events.HandDecided(seat, hand, result):
                self._raise_ribbon(seat, hand)
                if result is Result.BUST:
                    self._bust(seat, hand)
                elif result is not Result.SURRENDER:
                    self._sound("blackjack", seat)
                    if self.flourishes:
                        self._burst(tabletop.layout.hand(seat, hand).box.center)
                yield 0.6
            case events.DealerFinished():
                if view.dealer_busts:
                    self._bust(DEALER, 0)
                yield 0.45
            case events.HandSettled(seat, hand):
                self._raise_ribbon(seat, hand)
                yield 0.2
            case events.RoundSettled():
                net = view.own_net
                self._sound("win" if net > 0 else "loss" if net < 0 else "push")

    def _stake(self, view: View) -> Script:
        tabletop = self.tabletop
        for index, (before, after) in enumerate(zip(tabletop.view.seats, view.seats, strict=True)):
            if after.chips < before.chips and index not in tabletop.offers:
                spot = tabletop.layout.seats[index]
                tabletop.fly_chips(before.chips - after.chips, spot.pile, spot.circle)
        yield CHIP_SECONDS
        self._sound("chips", DEALER if view.turn is None else view.turn)

    def _pay(self, seat: int, net: int, view: View) -> Script:
        tabletop, spot = self.tabletop, self.tabletop.layout.seats[seat]
        house = tabletop.layout.banner if view.rules.pot else tabletop.layout.house
        if net > 0:
            tabletop.fly_chips(net, house, spot.circle)
            yield CHIP_SECONDS
        elif net < 0:
            tabletop.fly_chips(-net, spot.circle, house)
        tabletop.fly_chips(view.seats[seat].chips - tabletop.view.seats[seat].chips, spot.circle, spot.pile)
        self._sound("chips", seat)

    def _raise_ribbon(self, seat: int, hand: int) -> None:
        if (seat, hand) not in self.tabletop.ribbons:
            self.tabletop.ribbons[seat, hand] = self.tabletop.span(0.25)

    def _bust(self, seat: Place, hand: int) -> None:
        self._sound("bust", seat)
        if self.flourishes:
            self.tabletop.shakes[seat, hand] = self.tabletop.span(0.4)

    def _burst(self, at: tuple[float, float], sparks: int = 44, reach: float = 280) -> None:
        self.tabletop.effects.append(effects.Burst(at, self.tabletop.span(1.2), sparks, reach))

    def _sound(self, effect: str, seat: Place = DEALER) -> None:
        x = STAGE.centerx if seat is DEALER else self.tabletop.layout.seats[seat].lane.centerx
        self._sounds[effect] = (x - STAGE.centerx) / 700
