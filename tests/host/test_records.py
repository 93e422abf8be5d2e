import csv

import pytest

from game.engine.enums import Action
from game.engine.rules import TABLES
from game.session.saved_game import Unranked
from game.session.updates import Verdict
from game.storage.records.boards import Board, Climb
from game.strategy.advice import Holds, Situation
from game.strategy.edge import table_edge
from game.text.history import tell
from game.workers import Progress
from support.hosting import (
    CLASSIC,
    LOSS,
    PUSH,
    SIXTEEN,
    WIN,
    credits,
    deal,
    finish,
    play,
)

MASTER = {
    "stack": lambda host: host.master.stack(["5"]),
    "blackjack": lambda host: host.master.promise_blackjack(0),
    "peek": lambda host: host.master.peek(1),
    "chips": lambda host: host.master.set_chips(50_000, [0]),
    "shuffle": lambda host: host.master.shuffle(),
    "burn": lambda host: host.master.burn(1),
    "undo": lambda host: host.master.undo(),
}


def figures(host, board):
    return [(row.rank, row.name, row.figure) for row in host.records.board(board).result()]


def climbs(host, shift=False):
    return host.records.climbs(host.session, shift=shift).result()


# What counts


def test_the_credits_equal_the_chips_won_at_a_pot_table(host):
    host.new_game(TABLES["pot"], "player", ["Ann", "Bo", "Cy", "bot:book"])
    for _ in range(8):
        host.session.deal()
        host.save("half")
        host.load("half")
        finish(host)
    assert credits(host) == {seat.name: (seat.chips - 20000, 8) for seat in host.view.seats[:3]}


def test_an_abandoned_round_is_lost_until_it_is_finished(host):
    deal(host, WIN, bet=50)
    host.new_game(CLASSIC, "player")
    assert credits(host) == {"Ann": (-5000, 1)}
    [past] = host.records.history(host.profiles.current.id).result()
    assert not past.finished and past.dealer_cards[1] == "??"
    host.load("previous")
    assert credits(host) == {"Ann": (-5000, 1)}
    finish(host)
    assert credits(host) == {"Ann": (5000, 1)}
    assert [past.results for past in host.records.history(host.profiles.current.id).result()] == [["win"]]


def test_an_earlier_save_is_no_way_out_of_a_bad_hand(host):
    host.save("before")
    deal(host, SIXTEEN, bet=50)
    host.save("during")
    host.load("during")
    assert credits(host) == {}
    host.load("before")
    assert credits(host) == {"Ann": (-5000, 1)}


@pytest.mark.parametrize("other_bet", [5, 200])
def test_dealing_an_abandoned_round_again_for_another_bet_changes_nothing(host, other_bet):
    host.save("before")
    deal(host, WIN, bet=50)
    host.save("during")
    host.load("before")
    deal(host, WIN, bet=other_bet)
    host.load("before")
    play(host, WIN, bet=other_bet)
    assert credits(host) == {"Ann": (-5000, 1)}
    host.load("during")
    finish(host)
    assert credits(host) == {"Ann": (host.view.seats[0].net, 1)}


def test_closing_forfeits_nothing_but_a_new_game_afterwards_does(host, launch):
    deal(host, WIN, bet=50)
    host.close()
    later = launch()
    assert credits(later) == {}
    later.new_game(CLASSIC, "player")
    assert credits(later) == {"Ann": (-5000, 1)}


def test_cashing_out_loses_an_open_round_for_good(host):
    deal(host, WIN, bet=50)
    host.save("during")
    host.session.cash_out()
    host.load("during")
    finish(host)
    assert credits(host) == {"Ann": (-5000, 1)}


@pytest.mark.parametrize("command", MASTER.values(), ids=MASTER)
def test_the_game_master_unranks_a_game_for_good(host, launch, command):
    play(host, WIN, bet=10)
    deal(host, WIN, bet=50)
    host.save("honest")
    command(host)
    host.master.shuffle()
    assert host.notices() == ["this game is now unranked: a game-master command was used"]
    finish(host)
    host.close()
    later = launch()
    later.load("honest")
    assert later.session.unranked
    finish(later)
    play(later, WIN)
    assert credits(later) == {"Ann": (-4000, 2)}


@pytest.mark.parametrize(
    ("rules", "seed", "reason"),
    [(CLASSIC, 0, Unranked.CHOSEN_SEED), (CLASSIC.changed({"decks": 3}), None, Unranked.CUSTOM_RULES)],
)
def test_a_chosen_seed_or_custom_rules_never_count(host, rules, seed, reason):
    host.new_game(rules, "player", seed=seed)
    play(host, "A 9 K 9")
    assert host.session.unranked == reason and credits(host) == {}
    assert not host.records.achievements(host.profiles.current.id).result()


# The boards


def test_boards_rank_all_tables_or_one_and_equals_share_a_rank(host):
    play(host, WIN, bet=100)
    play(host, LOSS, bet=90)
    host.new_game(TABLES["casino"], "player", ["Cy", "Bo"])
    play(host, "10 10 10 10 10 9", bet=20)
    assert figures(host, Board.CREDITS) == [(1, "Bo", 2000), (1, "Cy", 2000), (3, "Ann", 1000)]
    assert figures(host, Board.BEST_GAME)[0] == (1, "Ann", 30000)
    assert credits(host, "classic") == {"Ann": (1000, 2)} and credits(host, "pot") == {}


def test_a_summary_says_who_climbed(host):
    play(host, WIN, bet=10)
    host.new_game(CLASSIC, "player", ["Bo"])
    play(host, LOSS, bet=10)
    assert Climb("Bo", Board.CREDITS, None, 2) in climbs(host)
    host.new_game(CLASSIC, "player", ["Bo"])
    play(host, WIN, bet=5)
    assert climbs(host) == []
    play(host, WIN, bet=50)
    assert Climb("Bo", Board.CREDITS, 2, 1) in climbs(host)


def test_skill_counts_unaided_decisions_at_one_stake_from_fifty_up(host):
    play(host, WIN + " K", bet=100, actions="hit")
    cost = host.heard(Verdict)[0].lapse.cost
    deal(host, WIN, bet=5)
    host.session.hint()
    host.save("hinted")
    host.load("hinted")
    host.session.act(Action.STAND)
    deal(host, WIN)
    host.session.hint()
    host.session.act(Action.STAND)
    for _ in range(49):
        assert figures(host, Board.SKILL) == []
        play(host, WIN)
    assert figures(host, Board.SKILL) == [(1, "Ann", round(cost / 10 * 2))]


def test_dealers_are_ranked_by_their_net_per_shift(host):
    host.new_game(CLASSIC, "dealer", ["bot:book"])
    for _ in range(19):
        play(host, PUSH)
    deal(host, LOSS)
    assert figures(host, Board.DEALERS) == []
    host.new_game(CLASSIC, "player")
    assert figures(host, Board.DEALERS) == [(1, "Ann", -1000)]
    host.load("previous")
    finish(host)
    net = host.view.dealer.net
    assert net > 0 and climbs(host, shift=True) == [Climb("Ann", Board.DEALERS, None, 1)]
    play(host, WIN)
    assert figures(host, Board.DEALERS) == [(1, "Ann", round(host.view.dealer.net * 20 / 21))]
    assert credits(host) == {}
    statistics = host.records.statistics(host.profiles.current.id).result()
    assert (statistics.rounds, statistics.dealer_rounds, statistics.dealer_net) == (
        0,
        21,
        host.view.dealer.net,
    )


# One profile


def test_statistics(host):
    for cards in (WIN, WIN, PUSH, "A 9 K 9", LOSS):
        play(host, cards, bet=10)
    for _ in range(2):
        play(host, WIN + " K", actions="hit")
    play(host, "10 10 A 9")
    lost = sum(verdict.lapse.cost for verdict in host.heard(Verdict) if verdict.lapse)
    found = host.records.statistics(host.profiles.current.id).result()
    assert (found.rounds, found.wins, found.losses, found.pushes, found.blackjacks) == (8, 4, 3, 1, 2)
    assert (found.streak, found.longest_streak, found.longest_losing_streak) == (1, 3, 3)
    assert found.accuracy == 4 / 6 and found.value_lost == pytest.approx(lost)
    assert [point.actual for point in found.plot] == [0, 1000, 2000, 2000, 3500, 2500, 1500, 500, 2000]
    assert found.deserved == found.plot[-1].deserved == round(8000 * table_edge(CLASSIC) - lost)
    [mistake] = found.mistakes
    assert (mistake.situation, mistake.action, mistake.best, mistake.times) == (
        Situation(Holds.HARD, 20, 10),
        "hit",
        "stand",
        2,
    )


def test_a_new_profile_has_empty_statistics(host):
    found = host.records.statistics(host.profiles.current.id).result()
    assert (found.rounds, found.accuracy, found.mistakes, len(found.plot)) == (0, None, [], 1)


def test_history_comes_in_pages_newest_first(host):
    for _ in range(5):
        play(host, WIN)
    ann = host.profiles.current.id
    assert host.records.history_length(ann).result() == 5
    assert [past.number for past in host.records.history(ann, start=1, count=3).result()] == [4, 3, 2]


def test_a_past_round_is_told_step_by_step(host):
    host.new_game(TABLES["casino"], "player")
    play(host, "8 A 8 5 3 10 10 A", bet=10, actions="insure split double stand")
    lines = tell(host.records.history(host.profiles.current.id).result()[0])
    assert [line.text for line in lines] == [
        "Ann bets $10",
        "Ann is dealt 16",
        "Dealer gets an ace",
        "Ann insures for $5",
        "Ann splits",
        "Ann gets a three: 11",
        "Ann doubles to $20",
        "Ann draws a ten: 21",
        "Ann (hand 2) gets a ten: 18",
        "Ann (hand 2) stands on 18",
        "Dealer turns over a five: soft 16",
        "Dealer draws an ace: soft 17",
        "Ann loses $5 on insurance",
        "Ann wins $20",
        "Ann (hand 2) wins $10",
    ]
    assert lines[3].mistake and lines[3].note.startswith("Best was to decline; this cost $")
    assert lines[4].note == "The best play" and [card[:-1] for card in lines[7].cards] == ["8", "3", "10"]


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("=1+1", "'=1+1"),
        ("@SUM(A1)", "'@SUM(A1)"),
        ("-007", "'-007"),
        ("a;=1+1", "a;'=1+1"),
        ('李, "Zoë"', '李, "Zoë"'),
        ("../up", "'../up"),
    ],
)
def test_exported_names_stay_text(launch, folder, name, cell):
    host = launch()
    host.new_game(CLASSIC, "player", [name])
    play(host, "10s 10h 6d 9c Ks", bet=15, actions="hit")
    path = host.records.export_history(host.profiles.current, Progress()).result()
    assert path.parent == folder and path.read_bytes().startswith(b"\xef\xbb\xbfTime,")
    with path.open(encoding="utf-8-sig", newline="") as file:
        [row] = csv.DictReader(file)
    assert (row["Name"], row["Cards"], row["Result"], row["Net"]) == (cell, "10s 6d Ks", "bust", "-15.00")
    assert host.records.export_history(host.profiles.current, Progress()).result() != path
