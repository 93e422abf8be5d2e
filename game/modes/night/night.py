"""A night at the table: scoring each hand, and clearing, failing and entering rooms."""

from collections import Counter
from datetime import date

from game.engine.enums import IN_ROUND, Action, Phase
from game.engine.errors import Refused
from game.engine.game import Game
from game.engine.money import DOLLAR
from game.engine.state import State
from game.engine.view import View
from game.i18n import tr
from game.modes.mode import ModeGame
from game.modes.night import news, rooms
from game.modes.night.charms.charm import effects_of
from game.modes.night.charms.effect import RoomPay
from game.modes.night.charms.triggers import PlayedHand
from game.modes.night.codes import Code, today
from game.modes.night.content import ROOMS, content
from game.modes.night.rooms import Door
from game.modes.night.scoring import HandScore, Slip, fire, next_multiplier, slip_in
from game.modes.night.state import LEAST_BETS, Attempt, Cleared, NightState, Origin, Stage
from game.modes.run import Run, RunTable
from game.strategy.advice import Standard
from game.strategy.grade import Grade

NIGHT = "night"
SLIPS_KEPT = 3
# The prize for winning, in hundredths of the last room's target.
PRIZE = 50
PRIZE_A_LIFE = 25
PRIZE_A_HAND = 2


class Night(NightState, Run, tag=NIGHT, kw_only=True):
    autosave = NIGHT
    standard = Standard.EXACT
    closes_charts = True

    @classmethod
    def tonight(cls, code: Code, origin: Origin) -> "Night":
        """Today's daily code is the daily night, wherever it came from."""
        day = today()
        return cls.begin(code, Origin.DAILY if code == Code.daily(day) else origin, day)

    @classmethod
    def begin(cls, code: Code, origin: Origin, day: date) -> "Night":
        [room] = rooms.rooms_ahead(code, 1)
        return cls(code=code, origin=origin, day=day, door=Door(room.id, 0), attempt=Attempt())

    @property
    def seed(self) -> int:
        """Of the next hand, which has a stream of its own whatever was drawn before it."""
        stream = self.code.stream("hand", self.number, self.attempt.number, self.attempt.hands)
        return int(stream.random() * 2**53)

    def require_stage(self, wanted: Stage) -> None:
        if self.stage is wanted:
            return
        if self.is_over:
            raise Refused(tr("the night is over"))
        raise Refused(
            {
                Stage.TABLE: tr("the room is not cleared yet"),
                Stage.CHARMS: tr("first take a charm, or pass"),
                Stage.DOOR: tr("first choose a door"),
            }[self.stage]
        )

    # The hooks

    @property
    def fixed_by(self) -> str:
        return str(self.code)

    @property
    def table(self) -> RunTable:
        return RunTable(tr(self.room.name), self.rules)

    @property
    def is_current(self) -> bool:
        return self.code.is_current

    @property
    def is_daily(self) -> bool:
        return self.code == Code.daily(today())

    def set_up(self, game: Game) -> None:
        game.reseed(self.seed)

    def before_opening(self) -> None:
        content()  # Damaged content is refused before anything has changed.

    def before_rematch(self) -> None:
        raise Refused(tr("a night has no rematch; night starts another"))

    def leave_code(self) -> None:
        self.code, self.origin = Code.fresh(self.code.tier), Origin.FRESH

    def before_bets(self) -> None:
        self.require_stage(Stage.TABLE)

    def before_deal(self, game: ModeGame) -> None:
        self.opening = self.slip = None

    def before_hint(self, game: ModeGame) -> None:
        if not self.hints:
            raise Refused(tr("there are no hints left; the bar sells more"))
        self.hints -= 1
        game.announce(news.HintUsed(self.copy()))

    def before_game_master(self, *, looks_ahead: bool) -> None:
        # Between rooms the next cards are not settled, since they depend on the door.
        if looks_ahead or self.is_over:
            self.require_stage(Stage.TABLE)

    def hear_decision(self, game: ModeGame, action: Action, grade: Grade) -> None:
        self.opening = self.opening or _first_two(game.view())
        self.decisions += 1
        if slip := slip_in(action, grade):
            self.slip = slip
            self.slip_count += 1
            self.costliest = _costliest([*self.costliest, slip])
            game.announce(news.Slipped(self.copy(), slip))

    def end_round(self, game: ModeGame, view: View) -> None:
        if game.state.cashed_out:
            return
        score = self._score(view)
        game.announce(news.HandScored(self.copy(), score))
        _pay(game, sum(firing.chips for firing in score.firings))
        if self.attempt.points >= self.target:
            self._clear(game)
        elif not self.hands_left:
            self._fail(game)

    def after_change(self, game: ModeGame) -> None:
        """Answer an empty purse or a player who has walked away, and ready the next hand's cards."""
        state = game.state
        if state.phase is Phase.OVER and not self.is_over:
            if state.cashed_out:
                self._end(game, Stage.LOST)
            elif self.stage is Stage.TABLE:
                self._fail(game)
            else:
                self._top_up(game, self.least_chips)
        # Once a hand, and well before its deal, so that a game master can see, burn or shuffle them.
        if self.stage is Stage.TABLE and state.phase not in IN_ROUND and state.shoe.seed != self.seed:
            game.reseed(self.seed)

    def check(self, state: State) -> None:
        between_rooms = self.stage in (Stage.CHARMS, Stage.DOOR)
        fits = (
            len(state.seats) == 1
            and not (state.seats[0].bot or state.dealer.name or state.rules.decks or state.rules.insurance)
            and not state.rules.push_carries
            and self.is_over == state.closed == (state.phase is Phase.OVER)
            and (self.is_over or self.lives > 0)
            and (not between_rooms or (self.number < ROOMS and state.phase is Phase.SETTLED))
            and (self.stage is not Stage.DOOR or bool(self.doors))
            and len(set(self.charm_ids + self.offer_ids)) == len(self.charm_ids + self.offer_ids)
            and len(self.cleared) in (self.number - 1, self.number)
            and (self.is_over or between_rooms == (len(self.cleared) == self.number))
        )
        if not fits:
            raise Refused(tr("its night does not fit its table"))
        # A figure at the very limit of its field would load, and then be unable to grow.
        attempt = self.attempt
        counts = [self.multiplier, self.hands_played, self.decisions, self.slip_count, self.redraws]
        counts += [attempt.number, attempt.hands, attempt.slips, attempt.forgiven, self.lives_bought]
        if max(*counts, *self.growth.values(), *attempt.growth.values()) > 10**5 or attempt.points > 10**12:
            raise Refused(tr("its night has a figure that play could not reach"))

    def enter(self, game: ModeGame, door: Door) -> None:
        self.door, self.doors = door, []
        self.number += 1
        self.stage, self.attempt = Stage.TABLE, Attempt(entry_multiplier=self.multiplier)
        shortfall = self.attempt.top_up = _shortfall(game, LEAST_BETS * self.rules.lowest_bet)
        _pay(game, shortfall)
        game.change_table(self.rules, self.seed)
        game.announce(news.RoomEntered(self.copy()))
        if shortfall:
            game.announce(news.ToppedUp(self.copy(), shortfall))

    # The course of a room

    def _score(self, view: View) -> HandScore:
        attempt, charms = self.attempt, self.charms
        attempt.hands += 1
        self.hands_played += 1
        won = max(0, view.seats[0].net) // DOLLAR
        if self.slip:
            forgiven = self.forgives_a_slip
            attempt.slips += 1
            attempt.forgiven += forgiven
            score = HandScore(False, won, self.multiplier, forgiven=forgiven)
        else:
            played = PlayedHand(view, self.opening or _first_two(view), attempt.hands, self.hands_left)
            growth = {charm.id: self.grown(charm.id) for charm in charms}
            score = HandScore(True, won, self.multiplier, fire(charms, played, growth))
        for firing in score.firings:
            if firing.grown:
                attempt.growth[firing.charm] = attempt.growth.get(firing.charm, 0) + firing.grown
        attempt.points += score.points
        self.multiplier, self.last = next_multiplier(score, charms), score
        return score

    def _clear(self, game: ModeGame) -> None:
        attempt, spare = self.attempt, self.hands_left
        pay = RoomPay(game.state.seats[0].chips, spare, spare * content().balance.spare_hand_pay * DOLLAR)
        for effect in effects_of(self.charms):
            effect.on_room_cleared(pay)
        cleared = Cleared(
            room=self.door.room,
            points=attempt.points,
            attempts=attempt.number,
            slips=attempt.slips,
            spare_hands=spare,
            spare_pay=pay.spare_pay,
            reward=self.door.reward,
            interest=pay.interest,
        )
        self.cleared.append(cleared)
        self.multiplier += spare
        self.growth, attempt.growth = dict(Counter(self.growth) + Counter(attempt.growth)), {}
        if self.number < ROOMS:
            self.stage, self.redraws = Stage.CHARMS, 0
            self.draw_offers()
        game.announce(news.RoomCleared(self.copy(), cleared))
        _pay(game, cleared.spare_pay + cleared.reward + cleared.interest)
        if self.number == ROOMS:
            saved = sum(room.spare_hands for room in self.cleared)
            self.prize = self.target * (PRIZE + PRIZE_A_LIFE * self.lives + PRIZE_A_HAND * saved) // 100
            self._end(game, Stage.WON)

    def draw_offers(self) -> None:
        self.offer_ids = rooms.offers_after(self.code, self.number, self.redraws, self.charm_ids)
        self.met = list(dict.fromkeys([*self.met, *self.offer_ids]))

    def _fail(self, game: ModeGame) -> None:
        failed, out_of_chips = self.attempt, self.hands_left > 0
        self.lives -= 1
        self.multiplier = min(self.multiplier, failed.entry_multiplier)
        self.attempt = Attempt(number=failed.number + 1, entry_multiplier=self.multiplier)
        game.announce(news.LifeLost(self.copy(), out_of_chips, failed.points))
        if self.lives:
            self._top_up(game, LEAST_BETS * game.state.rules.lowest_bet)
        else:
            self._end(game, Stage.LOST)

    def _top_up(self, game: ModeGame, least: int) -> None:
        if shortfall := _shortfall(game, max(least, game.state.rules.lowest_bet)):
            _pay(game, shortfall)
            game.announce(news.ToppedUp(self.copy(), shortfall))

    def _end(self, game: ModeGame, stage: Stage) -> None:
        self.stage, self.offer_ids, self.doors = stage, [], []
        if game.state.cashed_out:
            game.state.ended = True  # A night that is given up pays nothing out, and ends like any other.
        else:
            game.end()
        game.announce(news.NightEnded(self.copy()))


def _costliest(slips: list[Slip]) -> list[Slip]:
    """Each from a different situation, so that each teaches something."""
    worst = {slip.situation: slip for slip in sorted(slips, key=lambda slip: slip.cost)}
    return sorted(worst.values(), key=lambda slip: -slip.cost)[:SLIPS_KEPT]


def _first_two(view: View) -> tuple[str, str]:
    first, second, *_ = view.seats[0].hands[0].cards
    return first, second


def _shortfall(game: ModeGame, least: int) -> int:
    return max(0, least - game.state.seats[0].chips)


def _pay(game: ModeGame, amount: int) -> None:
    if amount:
        game.give_chips(0, amount)
