"""The Hustle's rules: guests, suspicion, shifts and what the preview promises."""

from fractions import Fraction
from functools import cache
from random import Random
from statistics import mean

import pytest

from game.engine.cards import DECK, RANKS, VALUE, is_natural, score
from game.engine.enums import Action
from game.engine.errors import Refused
from game.engine.game import Game
from game.modes.hustle import news
from game.modes.hustle.codes import HustleCode
from game.modes.hustle.guests import ALARM, CAST, WARY, Mood
from game.modes.hustle.moves import SwapHole, TakePerk
from game.modes.hustle.outlook import next_bets
from game.modes.hustle.players import Swaps, play
from game.modes.hustle.remarks import GuestRemark, Occasion
from game.modes.hustle.shifts import CALM_OF_A_WIN, PLANS, ROUNDS, SHIFTS, SWAPS, table_for
from game.modes.hustle.state import BossPlace, Stage
from game.modes.runs.sleeve import PutUpSleeve
from game.text.hustle_remarks import guest_line
from game.text.hustle_table import next_bet_line
from support.hustles import Table

# Guests


@pytest.mark.parametrize("name", ["a", "b", "c"])
def test_no_guests_bet_or_play_depends_on_the_hole_card_or_the_sleeve(name):
    table = Table(name=name)
    for _ in range(ROUNDS - 1):
        seats = len(table.view.seats) - sum(guest.has_left for guest in table.hustle.guests)
        coming = table.game.state.shoe.upcoming(2 * seats + 2)
        seen = set()
        for hole, sleeve in zip(RANKS, reversed(DECK), strict=False):
            if is_natural([coming[seats], hole + "s"]):
                continue  # The peek ends that round for all to see.
            other = Table(name=name)
            other.game.state, other.hustle = table.game.state.copy(), table.hustle.copy()
            other.game.mode, other.hustle.sleeve = other.hustle, sleeve
            other.game.state.shoe.cards[-len(coming)] = hole + "s"
            other.deal()
            assert other.hustle.hole == hole + "s"
            seen.add(repr((other.view, other.game.state.decisions)))
        assert len(seen) == 1
        table.deal()
        table.finish()


@pytest.mark.parametrize(
    ("guest", "after_wins", "after_losses"),
    [
        ("tex", [2, 4, 7, 7], [2, 2, 2, 2]),
        ("major", [2, 2, 2, 2], [2, 3, 4, 5]),
        ("prudence", [3, 3, 3, 3], [3, 3, 3, 0]),
        ("sal", [2, 4, 4, 4], [2, 2, 2, 2]),
        ("professor", [2, 2, 5, 2], [2, 2, 5, 2]),
        ("judge", [3, 3, 3, 3], [3, 3, 3, 3]),
    ],
)
def test_each_kind_bets_in_its_own_way(guest, after_wins, after_losses):
    for round_, expected in ((Table.pay, after_wins), (Table.take, after_losses)):
        table, bets = Table(f"{guest} duke"), []
        for _ in expected:
            bets.append(table.bets[0])
            round_(table)
            assert table.view.seats[0].staked == bets[-1] * table.view.rules.lowest_bet
        assert bets == expected


def test_a_wary_guest_bets_half_and_a_winner_is_less_sharp():
    table = Table("tex judge")
    tex, sharpness = table.hustle.guests[0], table.hustle.sharpness(table.hustle.guests[0])
    table.pay()
    assert (tex.mood, table.hustle.sharpness(tex), table.bets[0]) == (Mood.PLEASED, sharpness - 1, 4)
    tex.suspicion = WARY
    assert (tex.mood, table.bets[0], table.hustle.boss_place) == (Mood.WARY, 2, BossPlace.NEAR)


def test_half_of_an_odd_bet_is_exact():
    table = Table("judge tex")
    table.hustle.guests[0].suspicion = WARY
    table.deal("K Q")
    assert table.view.seats[0].staked == 1500


@pytest.mark.parametrize("perks", [(), ("on-the-house", "champagne", "patter")])
def test_every_next_bet_is_one_that_was_foretold_for_that_ending(perks):
    random = Random(1)
    for name in "abcd":
        table = Table("tex major prudence sal duke", perks, name)
        hustle = table.hustle
        for _ in range(ROUNDS - 1):
            for guest in hustle.guests:
                guest.suspicion = 0 if guest.has_left else random.randrange(40, 75)
            hustle.attempt.drink_served = False
            table.deal()
            if not (seen := table.preview):
                continue
            swap = seen if hustle.swaps and not seen.callers and random.random() < 0.5 else None
            foretold = [next_bets(hustle, table.view, seat, swap) for seat in range(5)]
            table.finish(swap=bool(swap))
            house = -1 if table.view.house_net < 0 else 1
            for bets, guest, seat in zip(foretold, hustle.guests, table.view.seats, strict=True):
                assert ((seat.net > 0) - (seat.net < 0), house, hustle.bet_of(guest)) in bets


@pytest.mark.parametrize(
    ("guest", "suspicion", "perks", "line"),
    [
        ("tex", 0, (), "Next: $40 on a win, $20 on a loss"),
        ("sal", 0, (), "Next: $40 if the house loses, else $20"),
        ("sal", 0, ("champagne",), "Next bet $20 to $60"),
        ("judge", 80, (), "Next bet $15"),
        ("judge", 80, ("on-the-house",), "Next bet $30"),
    ],
)
def test_the_next_bet_is_put_in_words_that_hold(guest, suspicion, perks, line):
    table = Table(f"{guest} duke", perks)
    table.hustle.guests[0].suspicion = suspicion
    table.deal("K Q")
    assert next_bet_line(table.hustle, table.view, 0, None) == line


def test_a_round_that_brings_the_pit_boss_is_no_best_round():
    table = Table("tex judge duke")
    table.hustle.guests[0].suspicion = ALARM - 1
    table.deal("K 8")
    assert next_bet_line(table.hustle, table.view, 1, table.preview) == "No more bets in this shift"
    table.finish(swap=True)
    assert table.view.house_net > 0 == table.hustle.best_round


def test_every_table_is_mixed_and_keeps_those_who_stay():
    for number in range(30):
        code, before = HustleCode.numbered(str(number)), []
        for shift, plan in enumerate(PLANS, 1):
            guests = table_for(code, shift, before)
            assert len({guest.person.habit.id for guest in guests}) == len(guests) == plan.guests
            assert sum(guest.stays for guest in guests) == plan.staying
            assert {guest.id for guest in before if guest.stays} <= {guest.id for guest in guests}
            before = guests


def test_every_guest_has_words_for_all_that_can_befall_them():
    for id, person in CAST.items():
        for occasion in Occasion:
            if occasion is not Occasion.LEAVES or person.habit.losses_to_leave:
                assert all(guest_line(GuestRemark(0, id, occasion, variety)) for variety in range(4))


def test_the_remarks_answer_what_the_dealer_did():
    table = Table("tex judge")
    table.make(PutUpSleeve("7s"))
    table.deal("K Q")
    table.finish(swap=True)
    table.deal("K 7")
    table.finish(swap=True)
    occasions = [item.remark.occasion for item in table.news(news.GuestSpoke)]
    assert occasions[0] is Occasion.GIVEN_THE_HAND and Occasion.TAKEN_BIG in occasions


@pytest.mark.parametrize(("guest", "boasts"), [("tex", True), ("duke", False), ("judge", False)])
def test_a_guest_boasts_of_a_habit_only_when_it_raised_the_bet(guest, boasts):
    table = Table(guest, perks=["champagne"])
    table.pay()
    occasions = [item.remark.occasion for item in table.news(news.GuestSpoke)]
    assert (Occasion.RAISES in occasions) is boasts


def test_the_guests_are_slow_to_repeat_a_line():
    table = Table(name="remarks")
    for rounds in (table.take, table.pay, table.take) * 6:
        if table.hustle.offers:
            table.make(TakePerk(1))
        rounds()
    lines = [guest_line(item.remark) for item in table.news(news.GuestSpoke)]
    assert len(set(lines)) == len(lines) >= 12


# The preview


def house_expects(view, cards, next_card):
    """By trying every draw, in fractions."""
    hands = [hand for seat in view.seats for hand in seat.hands]
    early = {"bust": 1, "surrender": Fraction(1, 2), "blackjack": Fraction(-3, 2)}

    @cache
    def best(held, known=None):
        total = score(held)[0]
        beats = [-1 if total > 21 else (total > hand.total) - (total < hand.total) for hand in hands]
        stand = sum(
            early.get(hand.result, sign) * hand.stake for hand, sign in zip(hands, beats, strict=True)
        )
        if total >= 21:
            return stand
        draws = [tuple(sorted((*held, "Ks" if VALUE[rank + "s"] == 10 else rank + "s"))) for rank in RANKS]
        hit = best((*held, known)) if known else Fraction(sum(map(best, draws)), len(RANKS))
        return hit if total < 17 else max(hit, stand)

    return best(tuple(cards), next_card)


def test_the_preview_is_exact_and_its_rises_are_what_happens():
    table, swaps = Table(name="preview"), 0
    while table.hustle.rounds_played < ROUNDS - 1:
        table.deal()
        seen, hustle, view = table.preview, table.hustle, table.view
        if seen is None:
            continue
        for prospect, hole in ((seen.reveal, hustle.hole), (seen.swap, hustle.sleeve)):
            exact = house_expects(view, (view.dealer.cards[0], hole), hustle.next_card)
            assert prospect.house == pytest.approx(exact, abs=0.5)
        swap = bool(hustle.swaps) and not seen.callers and hustle.rounds_played % 2 == 0
        before, hole = table.suspicion, hustle.hole
        table.finish(swap=swap)
        if swap:
            swaps += 1
            made = table.news(news.SwapMade)[-1].hustle
            assert [guest.suspicion for guest in made.guests] == [
                *map(sum, zip(before, seen.rises, strict=True))
            ]
            assert hustle.sleeve == hole
    assert swaps >= 2 and table.hustle.swaps == SWAPS - swaps


@pytest.mark.parametrize(("dealer", "swap"), [("K 7", False), ("K 6", False), ("6 K", True)])
def test_the_preview_is_what_the_engine_pays_over_every_draw(dealer, swap):
    table = Table("tex judge sal")
    up, hole = dealer.split()
    table.game.state.shoe.stack(["K", "6", "K", up, "Q", "5", "8", hole, "8"])
    table.deal()
    promised = table.preview.swap if swap else table.preview.reveal
    table.make(SwapHole()) if swap else table.game.act(Action.REVEAL)
    paid = {}

    def house_takes(state):
        view = Game(state).view()
        if not view.legal:
            return view.house_net
        hand = (view.dealer.total, view.dealer.soft)
        if hand not in paid:
            paid[hand] = max(after(state, action) for action in view.legal)
        return paid[hand]

    def after(state, action):
        takings = []
        for rank in RANKS:
            game = Game(state.copy())
            game.state.shoe.stack([rank])
            game.act(action)
            takings.append(house_takes(game.state))
        return mean(takings)

    assert promised.house == pytest.approx(house_takes(table.game.state), abs=0.5)


def test_the_rise_goes_by_sharpness_and_cost_and_a_win_lowers_it():
    table = Table("dolly judge")
    table.deal("K Q")
    harmless = table.preview.rises
    table.finish()
    table.deal("K 8")
    costly = table.preview.rises
    assert 0 < harmless[0] < harmless[1] and all(map(int.__lt__, harmless, costly))
    table.finish(swap=True)
    table.pay()
    assert table.suspicion == [rise - CALM_OF_A_WIN for rise in costly]


def test_a_gift_clears_the_suspicion_of_those_who_then_win_and_of_nobody_else():
    table = Table("tex judge")
    table.make(PutUpSleeve("8s"))
    for guest in table.hustle.guests:
        guest.suspicion = 50
    table.game.state.shoe.stack(["K", "K", "K", "9", "7", "Qh"])
    table.deal()
    seen = table.preview
    table.finish(swap=True)
    assert seen.is_gift and all(seen.rises) and table.hustle.sleeve == "Qh"
    assert table.suspicion == [0, 50 + seen.rises[1]]


def test_a_21_by_a_swap_is_no_blackjack():
    table = Table("tex judge")
    table.game.state.shoe.stack(["6", "K", "K", "5", "9", "6", "K"])
    table.deal()
    table.finish(swap=True)
    assert [seat.hands[0].result for seat in table.view.seats] == ["push", "lose"]


def test_the_first_draw_shows_only_after_a_round_that_the_house_lost():
    table = Table("tex judge")
    table.pay()
    table.deal("K 6", draws="5h")
    assert (table.hustle.next_card, table.preview.reveal.house) == ("5h", -sum(table.preview.reveal.guests))
    assert table.preview.reveal.house == sum(seat.staked for seat in table.view.seats)
    table.finish()
    table.deal("K 6", draws="5h")
    assert table.hustle.next_card is None


# Shifts and lives


def test_a_guest_at_100_costs_a_life_and_the_second_try_starts_as_the_first_did():
    table = Table()
    first = table.hustle.copy()
    table.take(3)
    table.hustle.guests[0].suspicion = ALARM - 1
    table.deal("5 4")
    assert table.preview.callers == (0,)
    table.make(SwapHole())
    hustle = table.hustle
    assert [item.seat for item in table.news(news.BossCalled)] == [0] and not table.view.in_round
    assert (hustle.lives, hustle.takings, hustle.rounds_left, hustle.swaps) == (1, 0, ROUNDS, SWAPS)
    assert (hustle.guests, hustle.sleeve) == (first.guests, first.sleeve)


def test_two_missed_quotas_end_the_run_with_no_score():
    table = Table()
    table.pay(2 * ROUNDS)
    assert (table.hustle.stage, table.hustle.lives, table.hustle.score) == (Stage.LOST, 0, 0)
    with pytest.raises(Refused, match="the hustle is over"):
        table.deal()


def test_a_met_quota_is_scored_and_those_who_stay_keep_their_suspicion():
    table = Table()
    table.take(ROUNDS - 1)
    [stayer] = [guest for guest in table.hustle.guests if guest.stays]
    stayer.suspicion = 99
    table.take()
    hustle = table.hustle
    assert (hustle.stage, hustle.score, len(hustle.offers)) == (Stage.PERKS, table.view.dealer.net, 2)
    with pytest.raises(Refused, match="first take a perk"):
        table.deal()
    hustle.offer_ids[0] = "patter"
    table.make(TakePerk(1))
    assert (hustle.shift, len(table.view.seats), hustle.takings) == (2, PLANS[1].guests, 0)
    assert {guest.id: guest.suspicion for guest in hustle.guests if guest.suspicion} == {stayer.id: 99}


def test_the_swaps_run_out():
    table = Table()
    for _ in range(SWAPS):
        table.deal("K Q", hand="A K")
        table.finish(swap=True)
    table.deal("K 8")
    with pytest.raises(Refused, match="no swaps are left"):
        table.make(SwapHole())
    assert table.view.legal == (Action.REVEAL,)


def test_a_code_gives_the_computer_the_same_run_and_it_can_be_won():
    runs = [play(HustleCode.numbered(name)) for name in "aabc"]
    assert runs[0] == runs[1] != runs[2]
    won = next(run for run in runs if run.is_won)
    assert (won.stage, len(won.cleared), len(won.perks)) == (Stage.WON, SHIFTS, SHIFTS - 1)
    assert won.swap_count and not won.times_caught
    assert play(HustleCode.numbered("a"), Swaps.NEVER).swap_count == 0
