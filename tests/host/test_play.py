import random
import subprocess
import sys

import pytest

from game.engine import events
from game.engine.enums import DEALER, Action, Phase
from game.engine.errors import Refused
from game.engine.rules import TABLES
from game.engine.state import State
from game.modes.shift import ShiftEnded
from game.paths import ROOT
from game.progress.seating import faces
from game.session import session
from game.session.game_master import GameMaster
from game.session.odds_jobs import OddsJobs
from game.session.saved_game import SavedGame
from game.session.session import Session
from game.session.setup import Setup
from game.session.updates import Beat, Remark, Replaced, Started, Updates, Verdict
from support.hosting import CLASSIC, LOSS, PUSH, SIXTEEN, WIN, contents, deal, finish, play

BOTS = ["bot:rookie", "bot:book", "bot:counter", "bot:oracle"]


def test_a_new_game_is_for_the_current_profile_or_for_player(launch):
    host = launch()
    assert host.view is None and host.profiles.current is None
    host.new_game(CLASSIC, "player")
    assert [seat.name for seat in host.view.seats] == ["Player"]
    assert host.told == [Started(host.view, "classic", resumed=False)]
    host.profiles.choose(host.profiles.create("Bo", 2).id)
    host.new_game(CLASSIC, "dealer")
    assert host.view.dealer.name == "Bo" and faces(host.profiles, host.session)[DEALER] == 2
    assert len(host.view.seats) == 3 and "oracle" in [seat.bot for seat in host.view.seats]


def test_a_one_deck_table_gets_as_many_default_opponents_as_it_seats(host):
    host.new_game(CLASSIC.changed({"decks": 1}), "dealer")
    assert len(host.view.seats) == 2 and host.view.seats[-1].bot == "oracle"


def test_each_beat_carries_the_table_at_that_moment(host):
    deal(host, SIXTEEN)
    dealt = [beat for beat in host.heard(Beat) if isinstance(beat.event, events.CardDealt)]
    assert [len(beat.view.seats[0].hands[0].cards) for beat in dealt] == [1, 1, 2, 2]
    assert dealt[-1].view.dealer.cards[1] == dealt[-1].event.card == "??"


REFUSALS = {
    "unknown bot": lambda host: host.new_game(CLASSIC, "player", ["Cy", "bot:shark"]),
    "seated twice": lambda host: host.new_game(CLASSIC, "player", ["Cy", "CY"]),
    "six seats": lambda host: host.new_game(CLASSIC, "player", list("abcdef")),
    "three at one deck": lambda host: host.new_game(CLASSIC.changed({"decks": 1}), "player", list("abc")),
    "no human": lambda host: host.new_game(CLASSIC, "player", ["bot:book"]),
    "bad name": lambda host: host.new_game(CLASSIC, "player", ["Cy", "x" * 21]),
    "huge seed": lambda host: host.new_game(CLASSIC, "player", ["Cy"], seed=10**30),
    "bet in a round": lambda host: host.session.bet(1000),
    "deal in a round": lambda host: host.session.deal(),
    "illegal action": lambda host: host.session.act(Action.SPLIT),
    "peek too far": lambda host: host.master.peek(10**6),
    "burn too many": lambda host: host.master.burn(999),
    "negative chips": lambda host: host.master.set_chips(-1, [0]),
    "missing save": lambda host: host.load("nothing"),
    "path as a name": lambda host: host.save("../out"),
    "reserved name": lambda host: host.save("Autosave"),
}


@pytest.mark.parametrize("request_", REFUSALS.values(), ids=REFUSALS)
def test_a_refused_request_changes_nothing(host, folder, request_):
    deal(host, SIXTEEN)
    before = (host.view, host.profiles.all(), list(host.told), contents(folder))
    with pytest.raises(Refused):
        request_(host)
    assert (host.view, host.profiles.all(), host.told, contents(folder)) == before
    assert not host.session.unranked


def test_without_a_game_requests_are_refused_and_nothing_is_written(launch, folder):
    host = launch()
    for request in (host.require_session, lambda: host.load("autosave"), lambda: host.save("x")):
        with pytest.raises(Refused):
            request()
    assert host.slots() == [] and host.latest is None and not folder.exists()


def test_bots_move_a_step_at_a_time_and_say_why_first(host):
    host.new_game(CLASSIC, "player", ["bot:rookie", "Ann"])
    with pytest.raises(Refused, match="their own bets"):
        host.session.bet(1000, 0)
    deal(host, "2 10 10 3 10 9 4")
    with pytest.raises(Refused, match="turn"):
        host.session.act(Action.STAND)
    host.told.clear()
    assert host.session.step()
    assert isinstance(host.told[0], Remark) and host.told[1].event == events.Acted(0, 0, Action.HIT)
    assert host.view.seats[0].hands[0].total == 9
    host.session.play_on()
    assert host.view.turn == 1 and not host.session.step()


def test_a_decision_is_scored(host):
    play(host, WIN + " K", bet=10, actions="hit")
    [verdict] = host.heard(Verdict)
    assert verdict.advice.best is Action.STAND and verdict.lapse.cost > 1000
    summary = host.session.summary()
    assert (summary.decisions, summary.best_decisions, summary.value_lost) == (1, 0, verdict.lapse.cost)


def test_a_required_draw_is_no_decision(host):
    host.new_game(CLASSIC, "dealer", ["bot:rookie"])
    deal(host, "10 10 9 6 2")
    host.session.play_on()
    assert host.session.advice() is None
    with pytest.raises(Refused, match="must draw"):
        host.session.hint()
    host.session.act(Action.HIT)
    host.session.act(Action.STAND)
    assert [verdict.seat for verdict in host.heard(Verdict)] == [DEALER]


def test_a_push_neither_adds_to_a_streak_nor_ends_it(host):
    streaks = []
    for cards in (WIN, WIN, PUSH, WIN, LOSS):
        play(host, cards)
        streaks.append(host.session.streak(0))
    assert streaks == [1, 2, 2, 3, 0]


def test_a_summary_ranks_the_table(host):
    host.new_game(CLASSIC, "player", ["Ann", "Bo"])
    play(host, "10 A 10 7 K 9", bet=10)
    bo, ann = host.session.summary().standings
    assert (bo.name, bo.chips, bo.tally.net, bo.tally.peak, bo.tally.wins, bo.tally.blackjacks) == (
        "Bo",
        21500,
        1500,
        21500,
        1,
        1,
    )
    assert (ann.chips, ann.tally.net, ann.tally.peak, ann.tally.losses) == (19000, -1000, 20000, 1)
    assert host.session.summary().dealer_net == -500


def test_each_shift_is_summed_up_alone_after_its_last_beat(host):
    host.new_game(CLASSIC.changed({"start_chips": 100_000, "max_bet": 50}), "dealer", ["bot:book"], seed=3)
    for _ in range(40):
        host.session.deal()
        finish(host)
    first, second = (shift.summary for shift in host.heard(ShiftEnded))
    assert isinstance(host.told[-1], ShiftEnded)
    assert first.rounds == second.rounds == 20 and host.session.summary().rounds == 40
    assert first.dealer_net + second.dealer_net == host.view.dealer.net
    assert second.standings[0].tally.net == -second.dealer_net


def test_undo_goes_back_one_human_decision_or_change_at_a_time(host):
    host.new_game(CLASSIC, "player", ["Ann", "bot:rookie"], seed=1)
    views = []
    steps = (
        lambda: host.master.stack(["10", "2", "10", "2", "3", "9", "2"]),
        lambda: host.session.bet(2000),
        host.session.deal,
        lambda: host.session.act(Action.HIT),
        lambda: host.session.act(Action.STAND),
        lambda: host.master.set_chips(0, [0]),
    )
    for step in steps:
        views.append(host.view)
        step()
        host.session.play_on()
    host.master.peek(3)
    for view in reversed(views):
        host.master.undo()
        assert host.view == view and host.told[-1] == Replaced(view, "undo")
    with pytest.raises(Refused, match="nothing to undo"):
        host.master.undo()


def test_undo_remembers_only_so_much(launch, monkeypatch):
    monkeypatch.setattr(session, "UNDO_LIMIT", 3)
    host = launch()
    host.new_game(CLASSIC, "player")
    for dollars in (10, 15, 20, 25, 30):
        host.session.bet(dollars * 100)
    for _ in range(3):
        host.master.undo()
    with pytest.raises(Refused):
        host.master.undo()
    assert host.view.seats[0].bet == 1500


@pytest.mark.parametrize("role", ["player", "dealer"])
@pytest.mark.parametrize("name", TABLES)
def test_saving_and_loading_at_every_step_keeps_the_same_future(launch, tmp_path, name, role):
    plain, interrupted = launch(), launch(tmp_path / "other")
    for host in (plain, interrupted):
        host.new_game(TABLES[name], role, [*BOTS, "Ann"] if role == "player" else BOTS, seed=7)
    chance = random.Random(1)
    while plain.view.round < 6 and plain.view.phase is not Phase.OVER:
        action = chance.choice(plain.view.legal or [None])
        for host in (plain, interrupted):
            if host.view.human_to_act:
                host.session.act(action)
            elif not host.session.step():
                host.session.deal()
        interrupted.save("now")
        interrupted.load("now")
        assert interrupted.view == plain.view
    assert interrupted.session.summary() == plain.session.summary()


def test_opening_the_menu_and_the_statistics_loads_no_numpy(host, folder):
    play(host, WIN)
    host.records.statistics(host.profiles.current.id).result()
    code = (
        "import sys, pathlib; from game.host import Host;"
        "host = Host(pathlib.Path(sys.argv[1]), background=True);"
        "assert host.profiles.current and host.latest; host.poll();"
        "assert host.records.statistics(host.profiles.current.id).result().deserved; host.close();"
        "assert 'numpy' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code, folder], cwd=ROOT, check=True)


def test_a_session_runs_with_no_store():
    setup, updates, heard = Setup.at("casino"), Updates(), []
    updates.listeners.append(heard.append)
    game = Session(SavedGame.new(setup, State.new(setup.rules, [("Ann", None)], seed=1)), OddsJobs(), updates)
    GameMaster(game).stack(WIN.split())
    game.deal()
    game.act(Action.STAND)
    assert game.view.seats[0].chips == 20500 and game.summary().best_decisions == 1
    assert heard[-1].event == events.RoundSettled(1)


def test_a_custom_game_stays_custom_when_a_preset_comes_to_equal_it(host, monkeypatch):
    rules = CLASSIC.changed({"decks": 3})
    host.new_game(rules, "player")
    monkeypatch.setitem(TABLES, "later", rules)
    host.load(host.save("mine"))
    assert host.session.setup.table == "custom" and host.session.unranked
