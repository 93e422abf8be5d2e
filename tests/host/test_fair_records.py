"""Going back, walking away and looking ahead gain nothing, and every game is on record."""

from collections import Counter

import pytest
from msgspec import structs

from game.engine.audit import audit
from game.engine.enums import Action, Phase, Role
from game.engine.errors import Refused
from game.engine.game import Game
from game.engine.rules import TABLES
from game.session.saved_game import Unranked
from game.session.setup import Human, Setup
from game.storage import saves
from game.storage.records.boards import Board
from game.strategy.edge import table_edge
from support.hosting import CLASSIC, LOSS, PUSH, SIXTEEN, WIN, credits, deal, finish, play

WENT_BACK = "going back starts an unranked branch"


def ranked_records(host):
    people = [profile.id for profile in host.profiles.all()]
    boards = [host.records.board(board).result() for board in Board]
    return boards, [host.records.achievements(id).result() for id in people]


def history(host):
    return host.records.history(host.profiles.current.id).result()


def statistics(host):
    return host.records.statistics(host.profiles.current.id).result()


# Going back

STEPS = {
    "hit": lambda host: host.session.act(Action.HIT),
    "stand": lambda host: host.session.act(Action.STAND),
    "hint": lambda host: host.session.hint(),
    "cashout": lambda host: host.session.cash_out(),
}


@pytest.mark.parametrize("meanwhile", ["nothing", "restart", "other games"])
@pytest.mark.parametrize("step", STEPS.values(), ids=STEPS)
def test_a_save_from_before_any_step_is_an_unranked_branch(host, launch, step, meanwhile):
    deal(host, SIXTEEN + " 2")
    host.save("x")
    step(host)
    if meanwhile == "other games":
        host.new_game(CLASSIC, "player")
        host.new_game(CLASSIC, "player")
    if meanwhile != "nothing":
        host.close()
        host = launch()
    host.load("x")
    assert host.session.unranked is Unranked.WENT_BACK and host.notices() == [WENT_BACK]


def test_a_bet_is_no_step(host):
    host.save("x")
    host.session.bet(5000)
    host.load("x")
    assert not host.session.unranked and host.notices() == []


def test_reading_an_old_save_without_resuming_it_changes_nothing(host):
    host.save("x")
    deal(host, SIXTEEN)
    state = host.session.save.state
    assert host.read_save("x").result().goes_back_in == host.session.save.id
    host.load("autosave")
    assert not host.session.unranked and host.session.save.state == state


def test_a_branch_reaches_the_history_alone_and_the_game_itself_goes_on(host):
    host.save("start")
    play(host, LOSS)
    host.save("late")
    recorded = ranked_records(host)
    host.load("start")
    for bet in (200, 500):
        play(host, "A 9 K 9", bet=bet)
    assert host.view.seats[0].chips > 100000 and ranked_records(host) == recorded
    host.load("late")
    play(host, WIN, bet=20)
    assert credits(host) == {"Ann": (1500, 2)}
    assert [past.ranked for past in history(host)] == [True, False, False, True]


def test_a_branch_counts_no_decision_twice(host):
    deal(host, "2 10 3 9 4")
    host.session.act(Action.HIT)
    host.save("x")
    finish(host)
    host.load("x")
    finish(host)
    assert statistics(host).decisions == 3


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("table", ["classic", "endless"])
def test_a_branch_tells_nothing_of_the_ranked_games_cards(host, launch, table, restart):
    host.new_game(TABLES[table], "player")
    deal(host, SIXTEEN)
    host.save("early")
    host.session.hint()
    host.save("late")
    view = host.view
    host.load("early")
    _, scouted = host.master.peek(20)
    if restart:
        host.close()
        host = launch()
    host.load("late")
    state = host.session.save.state
    assert not host.session.unranked and host.view == view and state.copy().shoe.upcoming(20) != scouted
    host.load("late")
    assert not host.session.unranked and host.session.save.state == state


@pytest.mark.parametrize(("declined", "blackjacks"), [(False, {True, False}), (True, {False})])
def test_another_hole_card_fits_what_is_known(host, declined, blackjacks):
    host.new_game(TABLES["casino"], "player")
    deal(host, "10 A 6 9")
    if declined:
        host.session.act(Action.DECLINE)
    states = [host.session.save.state.copy() for _ in range(30)]
    for seed, state in enumerate(states):
        Game(state).remix_unseen(seed)
        audit(state)
    assert {state.dealer.has_blackjack for state in states} == blackjacks
    assert max(Counter(state.dealer.hidden_card for state in states).values()) < 10


def test_a_spare_copy_that_is_behind_is_not_going_back(host, launch, folder):
    deal(host, SIXTEEN)
    spare = (folder / "autosave.spare").read_bytes()
    finish(host)
    host.close()
    (folder / "autosave.spare").write_bytes(spare)
    (folder / "autosave.json").write_text("{")
    later = launch()
    later.load("autosave")
    finish(later)
    play(later, WIN)
    assert not later.session.unranked and credits(later) == {"Ann": (0, 2)}


def test_a_second_copy_cannot_take_a_step_back(host, launch):
    deal(host, SIXTEEN)
    host.save("x")
    host.session.hint()
    second = launch()
    second.load("x")
    assert second.session.unranked is Unranked.OTHER_COPY and not host.session.unranked


# Walking away


@pytest.mark.parametrize(
    "leave", [lambda host: host.session.cash_out(), lambda host: host.new_game(CLASSIC, "player", ["Cy"])]
)
def test_what_a_dealer_pays_by_leaving_counts_on_no_board(launch, leave):
    host = launch()
    host.new_game(CLASSIC, "player", ["Dee"])
    host.new_game(CLASSIC, "dealer", ["Ann"])
    deal(host, SIXTEEN, bet=200)
    leave(host)
    boards, achievements = ranked_records(host)
    assert not any(boards) and not any(achievements)
    assert statistics(host).dealer_net == -20000


def test_an_abandoned_shift_counts_as_it_stood(host):
    host.new_game(CLASSIC, "dealer", ["Bo"])
    for cards in [LOSS] * 2 + [PUSH] * 18:
        play(host, cards, bet=50)
    assert [row.figure for row in host.records.board(Board.DEALERS).result()] == [10000]
    host.new_game(CLASSIC, "dealer", ["Bo"])
    for _ in range(4):
        play(host, WIN, bet=50)
    deal(host, WIN, bet=50)
    host.new_game(CLASSIC, "player")
    [row] = host.records.board(Board.DEALERS).result()
    assert (row.figure, row.rounds) == ((10000 - 25000) * 20 // 25, 25)


def test_the_last_round_of_a_dealers_match_is_no_walking_away(host):
    host.start(structs.replace(Setup.at("classic", CLASSIC, Role.DEALER, (Human("Bo"),)), rounds=1))
    play(host, WIN)
    assert host.view.phase is Phase.OVER and credits(host) == {"Bo": (500, 1)}


def test_chips_from_a_rebuy_earn_nothing(host):
    host.start(
        structs.replace(Setup.at("classic", CLASSIC, Role.PLAYER, (Human("Ann"), Human("Bo"))), rounds=9)
    )
    for bet, cards in [(200, "10 10 10 9 10 10"), (200, "10 10 10 10 10 9"), (400, "A 10 10 K 10 9")]:
        host.session.place_bets({0: bet * 100})
        play(host, cards)
        if not host.view.seats[0].chips:
            host.save("broke")
            host.session.rebuy(0)
    assert host.view.seats[0].chips == 100000 and credits(host)["Ann"] == (60000, 3)
    assert "high-roller" not in host.records.achievements(host.profiles.current.id).result()
    host.load("broke")
    assert host.session.unranked is Unranked.WENT_BACK and host.session.mode.rounds == 9


# Looking at the hole card


@pytest.mark.parametrize("cards", [["9h", "9h", "9h"], ["A"] * 9])
def test_a_stack_that_lacks_cards_unranks_only_while_the_hole_card_is_hidden(host, folder, cards):
    with pytest.raises(Refused):
        host.master.stack(cards)
    assert not host.session.unranked
    deal(host, SIXTEEN)
    state = host.session.save.state
    with pytest.raises(Refused):
        host.master.stack(cards)
    assert host.session.save.state == state
    assert host.session.unranked is saves.read(folder / "autosave.json").unranked is Unranked.GAME_MASTER


# Every game is recorded

CUSTOM = CLASSIC.changed({"decks": 0, "blackjack_pays": "6:5"})
UNRANKED = {
    "seed": lambda host: host.new_game(CLASSIC, "player", seed=1),
    "custom": lambda host: host.new_game(CUSTOM, "player"),
    "game master": lambda host: host.master.shuffle(),
}


@pytest.mark.parametrize("unrank", UNRANKED.values(), ids=UNRANKED)
def test_an_unranked_game_has_history_statistics_and_mistakes(host, unrank):
    unrank(host)
    play(host, "A 9 K 9", bet=10)
    play(host, WIN + " K", actions="hit")
    found, [mistake] = statistics(host), statistics(host).mistakes
    assert (found.rounds, found.blackjacks, found.accuracy, mistake.action) == (2, 1, 0, Action.HIT)
    edge = table_edge(host.view.rules)
    assert found.deserved == pytest.approx(2000 * edge - history(host)[0].value_lost, abs=30)
    assert [past.ranked for past in history(host)] == [False, False]
    boards, achievements = ranked_records(host)
    assert not any(boards) and not any(achievements)


def test_a_round_played_again_after_undo_is_recorded_too(host):
    play(host, WIN + " K", actions="hit")
    host.master.undo()
    finish(host)
    assert [(past.net, past.ranked) for past in history(host)] == [(500, False), (-500, True)]
    assert credits(host) == {"Ann": (-500, 1)}


def test_a_round_that_the_game_master_finishes_stays_lost_on_the_boards(host):
    deal(host, WIN)
    host.master.peek(1)
    finish(host)
    assert [(past.net, past.ranked) for past in history(host)] == [(500, False)]
    assert credits(host) == {"Ann": (-500, 1)}
