"""The hustle as far as the screen has told it, and the scripts that tell the rest."""

from collections import Counter
from typing import NamedTuple

from game.engine import events
from game.i18n import tr
from game.modes.hustle import news
from game.modes.hustle.guests import ALARM
from game.modes.hustle.state import HustleState
from game.session.updates import Beat, Update
from game.text import hustle_table
from game.text.hustle_boss import boss_greeting, boss_line
from game.text.hustle_remarks import guest_line
from game.text.outcome import Outcome
from game.ui.draw.motion import Span, Tween
from game.ui.felt import celebration
from game.ui.felt.director import CELEBRATION_SECONDS, Script
from game.ui.felt.table_view import TableView
from game.ui.felt.wins import Size
from game.ui.hustle.table import places
from game.ui.runs.sleeve import Sleeve

METER_SECONDS = 0.7
WALK_SECONDS = 1.4
WIN_STEPS = (8, 16, 28)  # A round's takings in lowest bets, for each size of celebration above plain.


class Speech(NamedTuple):
    words: str
    arrives: Span


class Board:
    """What is said about a round stays up until the table is cleared, so that nobody has to read quickly."""

    def __init__(self, table: TableView, hustle: HustleState) -> None:
        self._table, self._tabletop, self._director = table, table.tabletop, table.director
        self.sleeve = Sleeve(table, hustle.sleeve, hustle.swaps, hustle.terms.swaps)
        self.reset(hustle)

    def _clear_words(self) -> None:
        self.speeches: dict[int, Speech] = {}
        self.calmed: Counter[int] = Counter()  # How far each seat's suspicion fell in the round.
        self.boss_says: Speech | None = None
        self.outcome: Outcome | None = None
        self.caller: int | None = None  # The seat that has brought the pit boss to the table.

    def reset(self, hustle: HustleState) -> None:
        """Show the hustle as it stands, with no motion."""
        self.hustle = self._latest = hustle
        self.sleeve.put(hustle.sleeve, hustle.swaps, hustle.terms.swaps)
        self.lives = hustle.lives
        self.takings = Tween(hustle.takings)
        self.suspicion = [Tween(guest.suspicion) for guest in hustle.guests]
        self.jolts = [Span()] * len(hustle.guests)  # A face jumps as its mood changes.
        self.boss_was, self.boss_walks = hustle.boss_place, Span()
        self.notice = self.life = Span()
        self._clear_words()
        if self.at_entrance and hustle.attempt.number == 1:
            self.boss_says = Speech(boss_greeting(hustle.shift), Span())

    @property
    def at_entrance(self) -> bool:
        """Whether a try at a shift is about to begin, on an empty felt."""
        view = self._table.view
        return not (self.hustle.attempt.rounds or view.in_round or view.dealer.cards or self.outcome)

    @property
    def has_the_middle(self) -> bool:
        """Whether something of its own lies where the felt's lettering goes."""
        is_counting = any(isinstance(effect, celebration.Winnings) for effect in self._tabletop.effects)
        return is_counting or self.at_entrance or self.outcome is not None

    def enter(self) -> None:
        if self.at_entrance:
            self.notice = self._tabletop.span(0.9)
            self._director.sound("room")

    def follow(self, hustle: HustleState) -> None:
        """Move the meters, the faces and the pit boss to where this has them."""
        before, self.hustle, self.lives, span = self.hustle, hustle, hustle.lives, self._tabletop.span
        if self.takings.target != hustle.takings:
            self.takings.aim(hustle.takings, span(METER_SECONDS))
        for seat, (was, guest) in enumerate(zip(before.guests, hustle.guests, strict=True)):
            if was.suspicion != guest.suspicion:
                self.suspicion[seat].aim(guest.suspicion, span(METER_SECONDS))
            if was.mood is not guest.mood and self._director.flourishes:
                self.jolts[seat] = span(0.35)
        if hustle.boss_place is not before.boss_place:
            self.boss_was, self.boss_walks = before.boss_place, span(WALK_SECONDS)
            if hustle.boss_place > before.boss_place:
                self._director.sound("footsteps")
        self.sleeve.change(hustle.sleeve, hustle.swaps, hustle.terms.swaps)

    def seat_guests(self, hustle: HustleState) -> Script:
        """The felt has its new seats a moment before the news of their shift."""
        self.reset(hustle)
        yield 0

    def tell(self, update: Update) -> Script:
        match update:
            case Beat(events.TableCleared()):
                self._clear_words()
                self.follow(self._latest)
                self.enter()
            case Beat(events.RoundStarted()):
                self._clear_words()
            case Beat(events.HoleSwapped()):
                yield from self._be_noticed()
            case news.HustleNews(hustle):
                self._latest = hustle
                if words := boss_line(update):
                    self.boss_says = Speech(words, self._tabletop.span(0.3))
                yield from self._tell_news(update)
        self._table.repaint()

    def _tell_news(self, item: news.HustleNews) -> Script:
        director, hustle = self._director, item.hustle
        match item:
            case news.RoundTaken(view=view, calmed=calmed):
                self.follow(hustle)
                self.calmed.update(dict(enumerate(calmed)))
                self._celebrate(view.house_net)
                yield 0.3
            case news.GuestSpoke(remark=remark):
                self._say(remark.seat, tr("“{words}”", words=guest_line(remark)))
                yield 0.25
            case news.GuestLeft(seat=seat):
                self.follow(hustle)
                director.sound("leave", seat)
            case news.DrinkServed(seat=seat, calmed=calmed):
                self.follow(hustle)
                self.calmed[seat] += calmed
                self._say(seat, hustle_table.drink_served(calmed))
                director.sound("drink", seat)
                director.burst(places.face(self._table.layout.seats[seat].plate), 14, 90)
            case news.BossCalled(seat=seat):
                yield from self._be_caught(seat)
            case news.ShiftCleared(cleared=cleared):
                yield 0.8
                self.follow(hustle)
                self._announce(hustle_table.shift_cleared(hustle, cleared), "cleared")
                director.celebrate(Size.BIG, self._table.layout.banner)
            case news.LifeLost():
                # The failed try stays on show, beside its cards, until the table is cleared.
                yield 0.7
                self.lives, self.life = hustle.lives, self._tabletop.span(1.2 * director.flourishes)
                self._announce(hustle_table.life_lost(item, self.caller), "life")
            case news.HustleEnded() if self._table.view.cashed_out:
                self.outcome = None
            case news.PerkTaken():
                self.outcome = None  # A command has gone on past it.
            case news.ShiftBegan():
                self.reset(hustle)
                self.enter()

    def _be_noticed(self) -> Script:
        """The cards have changed places, and now the guests wonder."""
        self.follow(self._latest)
        self._table.repaint()
        if any(self.hustle.rises):
            self._director.sound("suspicion")
            yield 0.3

    def _be_caught(self, seat: int) -> Script:
        tabletop = self._tabletop
        yield 0.6
        self.caller, self.boss_walks = seat, tabletop.span(WALK_SECONDS / 2)
        self._director.sound("caught")
        if self._director.flourishes:
            tabletop.kick = tabletop.span(0.45)
        self._table.repaint()
        yield 0.5

    def _celebrate(self, net: int) -> None:
        size = Size.of(net / self.hustle.rules.lowest_bet, WIN_STEPS)
        # The end of a shift has a notice of its own, and a dealer who is being reported keeps nothing.
        if size and self.hustle.rounds_left and self.hustle.highest_suspicion < ALARM:
            at, span = (
                self._table.layout.notice(0, 0).move(0, 14).center,
                self._tabletop.span(CELEBRATION_SECONDS),
            )
            self._director.celebrate(size, at)
            self._tabletop.effects.append(celebration.Winnings(net, size, at, span))

    def _say(self, seat: int, words: str) -> None:
        self.speeches[seat] = Speech(words, self._tabletop.span(0.25))

    def _announce(self, outcome: Outcome, sound: str) -> None:
        self.outcome, self.notice = outcome, self._tabletop.span(0.45)
        self._director.sound(sound)
