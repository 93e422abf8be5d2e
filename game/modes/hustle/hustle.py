"""A hustle at the table: the guests' bets and moods, and clearing, failing and starting shifts."""

from datetime import date

from game.engine.cards import Card
from game.engine.enums import IN_ROUND, Action, Phase, Role
from game.engine.errors import Refused
from game.engine.game import Game
from game.engine.money import DOLLAR
from game.engine.state import State
from game.engine.view import View
from game.i18n import tr
from game.modes.chance import shuffled
from game.modes.hustle import news
from game.modes.hustle.audit import check_hustle
from game.modes.hustle.codes import HustleCode
from game.modes.hustle.guests import Guest
from game.modes.hustle.perks import OFFERS, PERKS, Perk
from game.modes.hustle.remarks import Occasion, remarks_on
from game.modes.hustle.shifts import FIRST_SLEEVE, SHIFTS, table_for
from game.modes.hustle.state import Attempt, Cleared, HustleState, Stage
from game.modes.mode import ModeGame
from game.modes.runs.codes import Origin, shoe_seed, today
from game.modes.runs.lives import end_run
from game.modes.runs.run import RunTable
from game.modes.runs.sleeve import SleevedRun
from game.strategy.advice import Standard

HUSTLE = "hustle"
SWAP = "swap"


class Hustle(HustleState, SleevedRun, tag=HUSTLE, kw_only=True):
    autosave = HUSTLE
    standard = Standard.EXACT
    crooked_dealer = True

    @classmethod
    def today(cls, code: HustleCode, origin: Origin) -> "Hustle":
        """Today's daily code is the daily hustle, wherever it came from."""
        day = today()
        return cls.begin(code, Origin.DAILY if code == HustleCode.daily(day) else origin, day)

    @classmethod
    def begin(cls, code: HustleCode, origin: Origin, day: date) -> "Hustle":
        guests = table_for(code, 1)
        return cls(code=code, origin=origin, day=day, attempt=Attempt((0,) * len(guests)), guests=guests)

    @property
    def seed(self) -> int:
        """Of the next round, which has a stream of its own whatever was drawn before it."""
        return shoe_seed(self.code.stream("round", self.shift, self.attempt.number, self.attempt.rounds))

    def require_stage(self, wanted: Stage) -> None:
        if self.is_over:
            raise Refused(tr("the hustle is over"))
        if self.stage is not wanted:
            raise Refused(
                tr("first take a perk") if wanted is Stage.TABLE else tr("the shift is not over yet")
            )

    def why_not_swap(self, view: View) -> str | None:
        if Action.REVEAL not in view.legal:
            if view.phase is Phase.DEALER:
                return tr("the hole card is already face up")
            return tr("the guests play first") if view.in_round else tr("no hand is in play")
        return None if self.swaps else tr("no swaps are left in this shift")

    # The hooks

    @property
    def fixed_by(self) -> str:
        return str(self.code)

    @property
    def table(self) -> RunTable:
        kinds = tuple(guest.person.plays for guest in self.guests)
        return RunTable(tr("The Hustle"), self.rules, Role.DEALER, kinds)

    @property
    def is_current(self) -> bool:
        return self.code.is_current

    @property
    def is_daily(self) -> bool:
        return self.code == HustleCode.daily(today())

    def set_up(self, game: Game) -> None:
        game.state.dealer.crooked = True
        self._seat_guests(game)
        game.reseed(self.seed)

    def put_up_sleeve(self, card: Card) -> None:
        self.sleeve = card

    def open_moves(self, view: View) -> tuple[str, ...]:
        return () if self.why_not_swap(view) else (SWAP,)

    def before_rematch(self) -> None:
        raise Refused(tr("a hustle has no rematch; hustle starts another"))

    def leave_code(self) -> None:
        self.origin, self.code = Origin.FRESH, HustleCode.fresh()

    def before_bets(self) -> None:
        self.require_stage(Stage.TABLE)

    def before_deal(self, game: ModeGame) -> None:
        self.swap_gain, self.rises = None, ()
        self._fill_purses(game)
        for seat, guest in enumerate(self.guests):
            if not guest.has_left:
                game.bet(self.bet_of(guest), seat)

    def before_game_master(self, *, looks_ahead: bool) -> None:
        if looks_ahead or self.is_over:
            self.require_stage(Stage.TABLE)

    def excuses(self, view: View, action: Action) -> bool:
        """To lose a round on purpose can be the best play."""
        return True

    def end_round(self, game: ModeGame, view: View) -> None:
        if game.state.cashed_out:
            return
        self.hole = self.next_card = None
        before, caller = self._before_the_swap(), self.caller
        self._settle(game, view)
        if caller is None:
            self._see_to_guests(game)
        for remark in remarks_on(before, self, view):
            if caller is None or remark.occasion is Occasion.CALLS_THE_BOSS:
                self.said.append((remark.guest, remark.occasion))
                game.announce(news.GuestSpoke(self.copy(), remark))
        if caller is not None:
            self.times_caught += 1
            game.announce(news.BossCalled(self.copy(), caller))
            self._fail(game, caught=True)
        elif self.rounds_left:
            if self.boss_place is not before.boss_place:
                self.boss_approaches += self.boss_place > before.boss_place
                game.announce(news.BossMoved(self.copy(), before.boss_place))
        elif self.takings >= self.quota:
            self._clear(game)
        else:
            self._fail(game, caught=False)

    def after_change(self, game: ModeGame) -> None:
        """Answer a dealer who has walked away, ready the next round's cards, and look at the hole card."""
        state = game.state
        if state.phase is Phase.OVER and not self.is_over:
            if state.cashed_out or state.dealer.bank <= 0:
                self._end(game)
            else:
                self._fill_purses(game)
        # Once a round, and well before its deal, so that a game master can see, burn or shuffle them.
        if self.stage is Stage.TABLE and state.phase not in IN_ROUND and state.shoe.seed != self.seed:
            game.reseed(self.seed)
        self.hole = game.own_hole_card()
        self.next_card = game.glimpse_next_card() if self.sees_next_card else None

    def check(self, state: State) -> None:
        check_hustle(self, state)

    # A settled round

    def _before_the_swap(self) -> "Hustle":
        """A copy with the suspicion that the round began with."""
        before = self.copy()
        for guest, rise in zip(before.guests, self.rises, strict=False):
            guest.calm(rise)
        return before

    def _settle(self, game: ModeGame, view: View) -> None:
        nets, before = tuple(seat.net for seat in view.seats), [guest.suspicion for guest in self.guests]
        self.count_round(nets, view.house_net)
        calmed = tuple(was - guest.suspicion for was, guest in zip(before, self.guests, strict=True))
        game.announce(news.RoundTaken(self.copy(), view, calmed))

    def _see_to_guests(self, game: ModeGame) -> None:
        if (seat := self.let_a_guest_leave()) is not None:
            self._fill_purses(game)
            game.announce(news.GuestLeft(self.copy(), seat))
        if (seat := self.serve_a_drink()) is not None:
            game.announce(news.DrinkServed(self.copy(), seat, self.terms.calm_of_a_drink))

    # From shift to shift

    def take(self, perk: Perk) -> None:
        extra_lives = self.terms.extra_lives
        self.perk_ids.append(perk.id)
        self.lives += self.terms.extra_lives - extra_lives

    def next_shift(self, perk: Perk | None = None) -> "Hustle":
        """A copy of the hustle as its next shift would begin, with one more perk if that is given."""
        ahead = self.copy()
        if perk:
            ahead.take(perk)
        ahead._move_on()
        return ahead

    def start_next_shift(self, game: ModeGame) -> None:
        self._move_on()
        self._seat_guests(game)
        game.change_table(self.rules, self.seed)
        game.announce(news.ShiftBegan(self.copy()))

    def _move_on(self) -> None:
        self.stage, self.offer_ids, self.swap_gain, self.rises = Stage.TABLE, [], None, ()
        self.shift += 1
        self.guests = table_for(self.code, self.shift, self.guests)
        for guest in self.guests:
            guest.suspicion = guest.suspicion * self.terms.remembered_percent // 100
        self.attempt, self.sleeve = Attempt(tuple(guest.suspicion for guest in self.guests)), FIRST_SLEEVE

    def _clear(self, game: ModeGame) -> None:
        attempt = self.attempt
        cleared = Cleared(
            attempt.takings, self.quota, attempt.number, attempt.swaps_made, self.highest_suspicion
        )
        self.cleared.append(cleared)
        if self.shift < SHIFTS:
            unheld = [
                id for id in shuffled(list(PERKS), self.code.stream("perks")) if id not in self.perk_ids
            ]
            # Those that were passed over are at the front, and are not offered again.
            self.stage, self.offer_ids = Stage.PERKS, unheld[len(self.perk_ids) :][:OFFERS]
        game.announce(news.ShiftCleared(self.copy(), cleared))
        if self.shift == SHIFTS:
            self._end(game)

    def _fail(self, game: ModeGame, *, caught: bool) -> None:
        failed = self.attempt
        self.lives -= 1
        if self.lives:
            self.attempt, self.sleeve = Attempt(failed.first_suspicion, failed.number + 1), FIRST_SLEEVE
            starts = zip(self.guests, failed.first_suspicion, strict=True)
            self.guests = [Guest(guest.id, guest.stays, suspicion) for guest, suspicion in starts]
        game.announce(news.LifeLost(self.copy(), caught, failed.takings))
        if self.lives:
            self._fill_purses(game)
        else:
            self._end(game)

    def _end(self, game: ModeGame) -> None:
        self.stage, self.offer_ids = Stage.WON if self.is_won else Stage.LOST, []
        self.hole = self.next_card = None
        end_run(game)
        game.announce(news.HustleEnded(self.copy()))

    def _seat_guests(self, game: Game) -> None:
        dealer = (game.state.dealer.name or "").casefold()
        people = [guest.person for guest in self.guests]
        # Nobody can be at a table twice, so a guest makes way for a dealer of the same name.
        names = [f"{each.name} II" if each.name.casefold() == dealer else each.name for each in people]
        game.reseat([(name, person.plays) for name, person in zip(names, people, strict=True)])

    def _fill_purses(self, game: Game) -> None:
        """A guest who has left has no chips, and so sits out. The others buy more before they run short."""
        full = self.rules.start_chips * DOLLAR
        for seat, guest in enumerate(self.guests):
            chips = game.state.seats[seat].chips
            if guest.has_left and chips:
                game.give_chips(seat, -chips)
            elif not guest.has_left and chips < full // 2:
                game.give_chips(seat, full - chips)
