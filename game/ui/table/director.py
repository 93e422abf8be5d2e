"""Turns what happened into motion and sound, one beat after another."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import TypeAlias

from game.engine import events
from game.engine.enums import DEALER, Action, Result
from game.engine.view import View
from game.host.updates import Beat, Remark, Update
from game.ui.table import effects
from game.ui.table.tableau import CARD_SECONDS, CHIP_SECONDS, Tableau
from game.ui.viewport import STAGE

# A script moves things and yields the seconds to wait before it goes on.
Script: TypeAlias = Iterator[float]

FOREVER = 3600.0
THINKING_SECONDS = 0.4
SPEAKING_SECONDS = 1.0
SUSPENSE_SECONDS = 0.5


class Director:
    """Skipping is only the clock jumping ahead, so it cannot end anywhere else."""

    def __init__(
        self, tableau: Tableau, play: Callable[[str, float], None], landed: Callable[[Update], None]
    ) -> None:
        self.tableau = tableau
        self.flourishes = True
        self._play, self._landed = play, landed
        self._scripts: deque[Script] = deque()
        self._wake = 0.0
        self._sounds: dict[str, float] = {}

    @property
    def busy(self) -> bool:
        return bool(self._scripts)

    def queue(self, update: Update) -> None:
        if not self._scripts:
            self._wake = self.tableau.now
        self._scripts.append(self._perform(update))

    def advance(self, seconds: float) -> None:
        target = self.tableau.now + seconds
        while self._scripts and self._wake <= target:
            self.tableau.advance_to(self._wake)
            wait = next(self._scripts[0], None)
            if wait is None:
                self._scripts.popleft()
            else:
                self._wake += wait
        self.tableau.advance_to(target)
        # However much was skipped, each kind of sound is heard once.
        for effect, pan in self._sounds.items():
            self._play(effect, pan)
        self._sounds.clear()

    def finish(self) -> None:
        if self.busy or self.tableau.moving:
            self.advance(FOREVER)

    def celebrate_streak(self, wins: int) -> None:
        tableau, at = self.tableau, self.tableau.layout.banner
        if self.flourishes:
            self._burst(at, min(14 * wins, 90), min(170 + 35 * wins, 520))
        tableau.effects.append(
            effects.Headline(f"{wins} wins running", at, tableau.span(1.8), min(24 + 2 * wins, 44))
        )

    def _perform(self, update: Update) -> Script:
        if isinstance(update, Beat):
            yield from self._move(update.event, update.view)
            self.tableau.show(update.view)
        self._landed(update)
        if isinstance(update, Beat):
            yield from self._dwell(update.event, update.view)
        elif isinstance(update, Remark):
            yield SPEAKING_SECONDS

    def _move(self, event: events.Event, view: View) -> Script:
        """Whatever travels, before the numbers change."""
        tableau = self.tableau
        match event:
            case events.CardDealt(seat):
                if seat == DEALER and len(view.dealer.cards) > 2 and not view.human_dealer:
                    yield SUSPENSE_SECONDS if tableau.shown.dealer.total >= 12 else 0.15
                tableau.place(view)
                yield CARD_SECONDS
                self._sound("deal", seat)
            case events.HoleRevealed():
                yield 0.2
                tableau.place(view)
                self._sound("flip")
                yield CARD_SECONDS
            case events.Peeked():
                tableau.cards[DEALER, 0, 1].peek = tableau.span(0.7)
                yield 0.75
            case events.TableCleared():
                tableau.place(view)
                tableau.ribbons.clear()
                self._sound("flip")
                yield CARD_SECONDS + 0.1
            case events.Shuffled():
                layout = tableau.layout
                tableau.effects.append(
                    effects.Riffle(layout.tray, layout.banner, layout.shoe, tableau.span(1.7))
                )
                self._sound("shuffle")
                yield 1.7
            case events.RoundStarted():
                yield from self._stake(view)
                tableau.offers = {}
                tableau.place(view)
            case events.Acted(seat, hand, action):
                if action in (Action.DOUBLE, Action.SPLIT, Action.INSURE):
                    yield from self._stake(view)
                if action is Action.SPLIT:
                    tableau.part_pair(seat, hand)
                tableau.place(view)
            case events.HandSettled(seat, net=net) | events.InsuranceSettled(seat, net):
                yield from self._pay(seat, net, view)
            case _:
                tableau.place(view)

    def _dwell(self, event: events.Event, view: View) -> Script:
        """Whatever follows once the numbers have changed."""
        tableau = self.tableau
        match event:
            case events.Acted(action=Action.SPLIT):
                self._sound("flip", event.seat)
                yield CARD_SECONDS
            case events.Acted(action=Action.STAND | Action.DECLINE):
                yield 0.2
            case events.TurnStarted(seat) if seat != DEALER and view.seats[seat].bot:
                yield THINKING_SECONDS
            case events.HandDecided(seat, hand, result):
                self._raise_ribbon(seat, hand)
                if result is Result.BUST:
                    self._bust(seat, hand)
                elif result is not Result.SURRENDER:
                    self._sound("blackjack", seat)
                    if self.flourishes:
                        self._burst(tableau.layout.hand(seat, hand).box.center)
                yield 0.6
            case events.DealerFinished(total):
                if total > 21:
                    self._bust(DEALER, 0)
                yield 0.45
            case events.HandSettled(seat, hand):
                self._raise_ribbon(seat, hand)
                yield 0.2
            case events.RoundSettled():
                net = view.own_net
                self._sound("win" if net > 0 else "loss" if net < 0 else "push")

    def _stake(self, view: View) -> Script:
        tableau = self.tableau
        for index, (before, after) in enumerate(zip(tableau.shown.seats, view.seats, strict=True)):
            if after.chips < before.chips and index not in tableau.offers:
                spot = tableau.layout.seats[index]
                tableau.fly_chips(before.chips - after.chips, spot.pile, spot.circle)
        yield CHIP_SECONDS
        self._sound("chips", DEALER if view.turn is None else view.turn)

    def _pay(self, seat: int, net: int, view: View) -> Script:
        tableau, spot = self.tableau, self.tableau.layout.seats[seat]
        house = tableau.layout.banner if view.rules.pot else tableau.layout.house
        if net > 0:
            tableau.fly_chips(net, house, spot.circle)
            yield CHIP_SECONDS
        elif net < 0:
            tableau.fly_chips(-net, spot.circle, house)
        tableau.fly_chips(view.seats[seat].chips - tableau.shown.seats[seat].chips, spot.circle, spot.pile)
        self._sound("chips", seat)

    def _raise_ribbon(self, seat: int, hand: int) -> None:
        if (seat, hand) not in self.tableau.ribbons:
            self.tableau.ribbons[seat, hand] = self.tableau.span(0.25)

    def _bust(self, seat: int, hand: int) -> None:
        self._sound("bust", seat)
        if self.flourishes:
            self.tableau.shakes[seat, hand] = self.tableau.span(0.4)

    def _burst(self, at: tuple[float, float], sparks: int = 44, reach: float = 280) -> None:
        self.tableau.effects.append(effects.Burst(at, self.tableau.span(1.2), sparks, reach))

    def _sound(self, effect: str, seat: int = DEALER) -> None:
        x = STAGE.centerx if seat == DEALER else self.tableau.layout.seats[seat].lane.centerx
        self._sounds[effect] = (x - STAGE.centerx) / 700
