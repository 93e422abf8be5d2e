"""Valuing a build by playing sample hands with it, so that no charm needs an estimate of its own."""

from msgspec import structs

from game.engine.cards import RANKS, rank_of
from game.engine.game import Game
from game.engine.rules import Rules
from game.engine.shoe import Shoe
from game.engine.state import State
from game.modes.chance import shuffled
from game.modes.night import bar, hands
from game.modes.night.build import HANDS
from game.modes.night.charms.licences import Licence
from game.modes.night.charms.played import PlayedHand
from game.modes.night.codes import Code
from game.modes.night.content import ROOMS, content
from game.modes.night.judge import rule_on
from game.modes.night.moves import Swap
from game.modes.night.night import Night
from game.modes.night.players import tactics
from game.modes.night.state import Attempt, Door
from game.strategy import solver

SAMPLE_ROOMS, SAMPLE_HANDS = 7, 8
ROOMS_AFTER_HOURS = 3  # Fewer, so that a night that goes on and on is not slow to play.
CARDS_A_HAND = 10  # Any more come from the shoe's own seed.
GROWING_ROOMS = 4  # How far ahead it counts on a charm's growth.
SLIPS_A_HAND = 1.25  # For a player who slips on every decision.
INCOME_WORTH = 0.006  # What a room's income of one lowest bet adds to the points, for each room to come.
USUAL_BET = 5  # In lowest bets.


class Sampler:
    """For one night. Every build meets the same lots, so that a difference between two is seldom luck."""

    def __init__(self, code: Code, *, slips: float, swaps: bool) -> None:
        self._slips, self._swaps = slips, swaps
        random, count = code.stream("samples"), SAMPLE_ROOMS * SAMPLE_HANDS
        # Each place in the deal gets its even share of the deck.
        places = [
            shuffled([(hand + random.random()) / count for hand in range(count)], random)
            for _ in range(CARDS_A_HAND)
        ]
        self._lots = list(zip(*places, strict=True))
        self._played: dict[object, list[list[PlayedHand]]] = {}

    def worth(self, night: Night, chips: int) -> float:
        """Of its build in a plain room after this one. It means something only beside another build's."""
        trial = _in_a_plain_room(night)
        terms, rooms_to_come = trial.terms, max(1, ROOMS - night.number)
        points = income = slips_due = 0.0
        rooms = self._rooms(night, chips)
        for number, room in enumerate(rooms):
            if number % min(rooms_to_come, GROWING_ROOMS) == 0:
                trial.growth = dict(night.growth)
            trial.attempt.forgiven = 0
            for played in room:
                slips_due += SLIPS_A_HAND * self._slips
                score = hands.score_hand(trial, played, slipped=slips_due >= 1)
                slips_due %= 1
                points += score.points
                income += sum([firing.chips for firing in score.firings])
        unit = bar.price_unit(night)
        pay = trial.room_pay(chips, terms.hands - SAMPLE_HANDS)
        staked = SAMPLE_HANDS * USUAL_BET * unit
        income = income / len(rooms) + pay.spare_pay + pay.reward + pay.interest
        income += staked * solver.table_edge(terms.rules)
        richer = (1 + INCOME_WORTH * rooms_to_come) ** (income / unit)
        worth = points / len(rooms) * terms.hands / HANDS * richer / trial.target
        # Rounded, so that every system makes the same choices.
        return float(f"{worth:.6g}")

    def _rooms(self, night: Night, chips: int) -> list[list[PlayedHand]]:
        """The hands are played again only for a build that would play them differently."""
        terms = night.next_terms
        licences = tuple(effect for effect in night.build.effects if isinstance(effect, Licence))
        key = terms.rules, terms.hands, terms.swaps, night.reaches_the_dealer, licences, chips, night.is_won
        if key not in self._played:
            self._played[key] = self._play(_in_a_plain_room(night), chips)
        return self._played[key]

    def _play(self, trial: Night, chips: int) -> list[list[PlayedHand]]:
        rules, lots = trial.rules, iter(self._lots)
        chips = max(chips, rules.lowest_bet)
        game = Game(State.new(rules, [("Sample", None)], 0))
        deck = sorted(rules.deck, key=lambda card: RANKS.index(rank_of(card)))
        rooms = []
        for _ in range(ROOMS_AFTER_HOURS if trial.is_won else SAMPLE_ROOMS):
            trial.attempt, room = Attempt(trial.attempt.entry), []
            for _ in range(SAMPLE_HANDS):
                game.state.shoe = _shoe(rules, [deck[int(lot * len(deck))] for lot in next(lots)])
                game.give_chips(0, chips - game.state.seats[0].chips)
                room.append(self._play_hand(trial, game, chips))
            rooms.append(room)
        return rooms

    def _play_hand(self, trial: Night, game: Game, chips: int) -> PlayedHand:
        game.bet(tactics.steady_bet(trial, chips, swaps=self._swaps))
        hands.start_hand(trial)
        game.deal()
        while (view := game.view()).in_round:
            swaps = (
                tactics.wanted_swaps(trial, view, SAMPLE_HANDS - trial.attempt.hands) if self._swaps else []
            )
            if swaps:
                Swap(swaps[0]).exchange(trial, game, view)
                continue
            ruling = rule_on(view, trial.build)
            action = tactics.sound_play(ruling)
            hands.note_opening(trial, view)
            trial.has_read |= ruling.is_read(action)
            game.act(action)
        played = hands.played_hand(trial, view)
        hands.pass_hand(trial, played)
        return played


def _in_a_plain_room(night: Night) -> Night:
    """A copy to try things on. Its lists of charms and ranks are shared, and must stay as they are."""
    door = Door(content().plain_room.id, night.door.reward)
    return structs.replace(night, number=night.number + 1, door=door, attempt=Attempt(night.attempt.entry))


def _shoe(rules: Rules, cards: list[str]) -> Shoe:
    return Shoe(0, 0, cards, without=rules.without, extra=rules.extra)
