"""A night at the table: judging each play, and clearing, failing and entering rooms."""

from datetime import date

from game.engine.cards import DECK, Card
from game.engine.enums import IN_ROUND, Action, Phase
from game.engine.errors import Refused
from game.engine.game import Game
from game.engine.money import DOLLAR, MAX_CHIPS
from game.engine.state import State
from game.engine.view import View
from game.i18n import tr
from game.modes.chance import pick
from game.modes.mode import ModeGame
from game.modes.night import bar, hands, news
from game.modes.night.charms.hooks import Meddling, RoomPay
from game.modes.night.codes import Code
from game.modes.night.content import BASE_RULES, LAST_ROOM, ROOMS, content
from game.modes.night.judge import Slip, rule_on
from game.modes.night.scoring import MOST_POINTS
from game.modes.night.state import LEAST_BETS, Attempt, Cleared, Door, Entry, NightState, Stage, banked
from game.modes.runs.codes import Origin, shoe_seed, today
from game.modes.runs.lives import end_run
from game.modes.runs.run import RunTable
from game.modes.runs.sleeve import SleevedRun
from game.strategy.advice import Standard
from game.strategy.grade import Grade

NIGHT = "night"
SLIPS_KEPT = 3


class Night(NightState, SleevedRun, tag=NIGHT, kw_only=True):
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
        character, sleeve = content().characters[code.character], pick(DECK, code.stream("sleeve"))
        entry = Entry(BASE_RULES.start_chips * DOLLAR, 1, sleeve, marks=dict(character.marks))
        return cls(
            code=code,
            origin=origin,
            day=day,
            targets=content().balance.targets[code.tier],
            door=Door(content().plain_room.id, 0),
            attempt=Attempt(entry),
            sleeve=sleeve,
            charm_ids=list(character.charms),
            met=list(character.charms),
            struck=list(character.struck),
            marks=dict(character.marks),
        )

    @property
    def seed(self) -> int:
        """Of the next hand, which has a stream of its own whatever was drawn before it."""
        return shoe_seed(self.code.stream("hand", self.number, self.attempt.number, self.attempt.hands))

    def require_stage(self, wanted: Stage) -> None:
        if self.stage is wanted:
            return
        if self.is_over:
            raise Refused(tr("the night is over"))
        if wanted is Stage.WON:
            raise Refused(tr("the night is not won yet"))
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
    def may_reopen(self) -> bool:
        return self.may_encore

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

    def put_up_sleeve(self, card: Card) -> None:
        self.sleeve, self.waited = card, 0

    def before_opening(self) -> None:
        content()  # Damaged content is refused before anything has changed.

    def before_rematch(self) -> None:
        raise Refused(tr("a night has no rematch; night starts another"))

    def leave_code(self) -> None:
        code = self.code
        self.origin = Origin.FRESH
        # Another code has other bosses, and the deck must keep enough values against them too.
        while self.code == code or not bar.keeps_enough_values(self, self.build):
            self.code = Code.fresh(code.tier, code.character, code.rung)

    def before_bets(self) -> None:
        self.require_stage(Stage.TABLE)

    def before_deal(self, game: ModeGame) -> None:
        hands.start_hand(self)

    def before_hint(self, game: ModeGame) -> None:
        if not self.hints:
            raise Refused(tr("there are no hints left; the bar sells more"))
        self.hints -= 1
        game.announce(news.HintUsed(self.copy()))

    def before_game_master(self, *, looks_ahead: bool) -> None:
        # Between rooms the next cards are not settled, since they depend on the door.
        if looks_ahead or self.is_over:
            self.require_stage(Stage.TABLE)

    def excuses(self, view: View, action: Action) -> bool:
        return rule_on(view, self.build).is_sound(action)

    def hear_decision(self, game: ModeGame, action: Action, grade: Grade) -> None:
        view = game.view()
        ruling = rule_on(view, self.build)
        hands.note_opening(self, view)
        self.decisions += 1
        if not ruling.is_sound(action):
            self.slip = Slip(grade.situation, action, grade.best, ruling.gives_up(action), grade.cost)
            self.slip_count += 1
            self.costliest = _costliest([*self.costliest, self.slip])
            game.announce(news.Slipped(self.copy(), self.slip))
        elif ruling.is_read(action) and not (grade.advised or self.has_read or self.slip):
            self.has_read = True
            game.announce(news.ReadMade(self.copy()))

    def end_round(self, game: ModeGame, view: View) -> None:
        if game.state.cashed_out:
            return
        played = hands.played_hand(self, view)
        score = hands.score_hand(self, played, slipped=self.slip is not None)
        hands.count_hand(self, played, score)
        game.announce(news.HandScored(self.copy(), score))
        _pay(game, sum(firing.chips for firing in score.firings))
        for rank in hands.shatter(self, played):
            game.announce(news.Shattered(self.copy(), rank))
        if self.attempt.points >= self.target:
            self._clear(game)
        elif not self.hands_left or game.state.phase is Phase.OVER:
            self._fail(game)
        elif deed := hands.let_boss_act(self, played, score):
            game.announce(news.BossActed(self.copy(), deed))

    def after_change(self, game: ModeGame) -> None:
        """Answer an empty purse or a player who has walked away, and ready the next hand's cards."""
        state = game.state
        if state.phase is Phase.OVER and not self.is_over:
            if state.cashed_out:
                self._end(game)
            elif self.stage is Stage.TABLE:
                self._fail(game)
            else:
                shortfall = _shortfall(game, max(self.least_chips, state.rules.lowest_bet))
                _pay(game, shortfall)
                game.announce(news.ToppedUp(self.copy(), shortfall))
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
            and (not between_rooms or (self.number < LAST_ROOM and state.phase is Phase.SETTLED))
            and (self.stage is not Stage.DOOR or bool(self.doors))
            and len(set(self.charm_ids + self.offer_ids)) == len(self.charm_ids + self.offer_ids)
            and len(self.cleared) in (self.number - 1, self.number)
            and (self.is_over or between_rooms == (len(self.cleared) == self.number))
            and (
                not self.may_encore or (self.stage is Stage.WON and self.number == len(self.cleared) == ROOMS)
            )
            and not (self.may_encore and (state.cashed_out or not self.lives or not state.dealer.cards))
            and self.build.keeps_enough_values(())  # An earlier release let a boss thin it further.
        )
        if not fits:
            raise Refused(tr("its night does not fit its table"))
        # A figure at the very limit of its field would load, and then be unable to grow.
        attempt = self.attempt
        counts = [self.multiplier, self.base_ceiling, self.hands_played, self.decisions, self.slip_count]
        counts += [self.read_count, self.swap_count, self.work_count, self.redraws, self.lives_bought]
        counts += [self.waited, self.hand_swaps, attempt.entry.multiplier, attempt.entry.waited]
        counts += [attempt.number, attempt.hands, attempt.earlier_hands, attempt.slips, attempt.forgiven]
        counts += [attempt.swaps_used, attempt.wins_running, attempt.meddling.raised * 20]
        growth = [*self.growth.values(), *attempt.entry.growth.values()]
        if max(*counts, *growth) > 10**5 or attempt.points > MOST_POINTS:
            raise Refused(tr("its night has a figure that play could not reach"))

    # From room to room

    def open_bar(self) -> None:
        self.stage, self.redraws, self.passed_over = Stage.CHARMS, 0, []
        self.work = bar.work_on_offer(self)
        self.draw_offers()

    def draw_offers(self) -> None:
        self.passed_over += self.offer_ids
        self.offer_ids = bar.charms_in_store(self)[: bar.OFFERS]
        self.met = list(dict.fromkeys([*self.met, *self.offer_ids]))

    def enter(self, game: ModeGame, door: Door) -> None:
        self.stage, self.door, self.doors = Stage.TABLE, door, []
        self.number += 1
        shortfall = _shortfall(game, LEAST_BETS * self.rules.lowest_bet)
        _pay(game, shortfall)
        chips = game.state.seats[0].chips
        entry = Entry(chips, self.multiplier, self.sleeve, self.waited, dict(self.growth), dict(self.marks))
        self.attempt = Attempt(entry, top_up=shortfall)
        game.change_table(self.rules, self.seed)
        game.announce(news.RoomEntered(self.copy()))
        if shortfall:
            game.announce(news.ToppedUp(self.copy(), shortfall))

    def room_pay(self, chips: int, spare_hands: int) -> RoomPay:
        spare_pay = spare_hands * content().balance.spare_hand_pay * DOLLAR
        pay = RoomPay(chips, spare_hands, spare_pay, self.door.reward)
        for effect in self.build.effects:
            effect.on_room_cleared(pay)
        return pay

    def _clear(self, game: ModeGame) -> None:
        attempt, pay = self.attempt, self.room_pay(game.state.seats[0].chips, self.hands_left)
        hands_taken = attempt.earlier_hands + attempt.hands
        cleared = Cleared(
            room=self.door.room,
            points=attempt.points,
            banked=banked(attempt.points, hands_taken),
            hands=hands_taken,
            attempts=attempt.number,
            slips=attempt.slips,
            spare_hands=pay.spare_hands,
            spare_pay=pay.spare_pay,
            reward=pay.reward,
            interest=pay.interest,
        )
        self.cleared.append(cleared)
        attempt.meddling = Meddling(raised=attempt.meddling.raised)
        is_last = self.number in (ROOMS, LAST_ROOM)
        if not is_last:
            self.open_bar()
        game.announce(news.RoomCleared(self.copy(), cleared))
        _pay(game, cleared.spare_pay + cleared.reward + cleared.interest)
        if is_last:
            self.may_encore = self.number == ROOMS
            self._end(game)

    def _fail(self, game: ModeGame) -> None:
        failed, entry, out_of_chips = self.attempt, self.attempt.entry, self.hands_left > 0
        self.lives = 0 if self.is_won else self.lives - 1
        self.attempt = Attempt(entry, failed.number + 1, failed.earlier_hands + failed.hands)
        if self.lives:
            self.growth, self.marks = dict(entry.growth), dict(entry.marks)
            self.multiplier = min(entry.multiplier, self.ceiling)
            self.sleeve, self.waited = entry.sleeve, entry.waited
        game.announce(news.LifeLost(self.copy(), out_of_chips, failed.points))
        if self.lives:
            chips = max(entry.chips, LEAST_BETS * game.state.rules.lowest_bet)
            _pay(game, chips - game.state.seats[0].chips)
        else:
            self._end(game)

    def _end(self, game: ModeGame) -> None:
        self.stage = Stage.WON if self.is_won else Stage.LOST
        self.offer_ids, self.work, self.doors = [], [], []
        end_run(game)
        game.announce(news.NightEnded(self.copy()))


def _costliest(slips: list[Slip]) -> list[Slip]:
    """Each from a different situation, so that each teaches something."""
    worst = {slip.situation: slip for slip in sorted(slips, key=lambda slip: slip.cost)}
    return sorted(worst.values(), key=lambda slip: -slip.cost)[:SLIPS_KEPT]


def _shortfall(game: ModeGame, least: int) -> int:
    return max(0, least - game.state.seats[0].chips)


def _pay(game: ModeGame, amount: int) -> None:
    if amount:
        game.give_chips(0, min(amount, MAX_CHIPS))  # More would be refused, and the hand could never end.
