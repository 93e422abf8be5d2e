import shutil
import sqlite3
from contextlib import closing
from datetime import timedelta
from itertools import count
from pathlib import Path

import pytest
from msgspec import structs

from game.engine.enums import Action
from game.engine.errors import Refused
from game.modes.night.codes import Code
from game.modes.night.content import ROOMS, RUNGS, Tier, content
from game.modes.night.moves import Encore, Swap
from game.modes.night.night import NIGHT, Night
from game.modes.night.state import Stage
from game.modes.runs.codes import Origin
from game.progress import seating
from game.progress.achievements import GOALS, Achievement, CardBack, Earned
from game.progress.night_ranks import marks_code, par_night, rival_night
from game.progress.referee import Opening
from game.session.saved_game import Unranked
from game.session.setup import Setup
from game.storage.records.boards import Board
from game.storage.records.night_boards import CharacterFigures, TierBoard
from game.strategy.roster import BOTS
from game.text.achievements import achievement_news
from game.text.history import tell
from game.text.unlocks import require_open, why_locked
from support.hosting import read_only
from support.nights import TODAY, Evening
from tools.tours.scenarios import play_night

CODE = Code.numbered(Tier.TOURIST, "records")


@pytest.fixture
def host(launch):
    host = launch()
    host.profiles.create("Ann", 1)
    host.start_run(Night.tonight(CODE, Origin.FRESH))
    return host


def people(board):
    return [(row.name, row.score) for row in board.result() if not row.bot]


def boards(host):
    return people(host.records.night_board(CODE.tier)), people(host.records.code_board(CODE))


def standing(host):
    return host.records.night_standing(host.profiles.current.id).result()


def counts(host):
    return host.records.achievement_counts(host.profiles.current.id).result()


def win(host, code=CODE):
    """Against targets that any hand meets, so that no tuning of the real ones matters."""
    night = Night.tonight(code, Origin.FRESH)
    night.targets = (1,) * ROOMS
    host.start_run(night)
    play_night(host)
    assert host.session.mode.may_encore


def unlocks(host):
    return host.records.unlocks(host.current_profile).result()


def play_daily(host, days_ago):
    day = TODAY - timedelta(days_ago)
    night = Night.begin(Code.daily(day), Origin.DAILY, day)
    host.resume(Opening(seating.new_game(host.profiles, Setup(NIGHT, night.rules), night), is_new=True))
    play_night(host, hands=1)


def test_the_bots_stand_on_the_boards_with_nights_that_they_really_played(host):
    for rows, code in (
        (host.records.night_board(Tier.SHARK).result(), marks_code(TierBoard(Tier.SHARK))),
        (host.records.night_board(Tier.SHARK, 3).result(), marks_code(TierBoard(Tier.SHARK, 3))),
        (host.records.code_board(CODE).result(), CODE),
    ):
        assert {row.bot: row.score for row in rows} == {kind: rival_night(code, kind).score for kind in BOTS}
        assert rows == sorted(rows, key=lambda row: row.rank) and rows[0].score >= rows[-1].score


def test_a_night_counts_as_it_stands_from_its_first_card(host):
    assert boards(host) == ([], []) and standing(host).played == 0
    for _ in range(8):
        play_night(host, hands=1)
        assert boards(host) == ([("Ann", host.session.mode.score)],) * 2
    score = host.session.mode.score
    host.start_run(Night.tonight(Code.fresh(Tier.SHARK), Origin.FRESH))
    assert standing(host).best.score == score > 0 and standing(host).played == 1


def test_a_won_night_is_on_record_in_full(host):
    win(host)
    night, found = host.session.mode, standing(host)
    assert (found.won, found.tiers[Tier.TOURIST].won, found.hands) == (1, 1, night.hands_played)
    best = found.best
    assert (best.score, best.stage, best.room) == (night.score, Stage.WON, 8)
    assert (best.code, best.day, list(best.charms)) == (CODE, TODAY, night.charm_ids)
    met = host.records.charms_met(best.profile).result()
    assert set(met) == set(night.met) and {met[id] for id in night.charm_ids} == {1} and 0 in met.values()
    assert host.records.history_length(best.profile).result() == night.hands_played

    earned = {news.achievement for news in host.heard(Earned)}
    assert earned >= {"night-boss", "night-tourist", "night-flawless"}
    assert earned.isdisjoint({"night-regular", "night-shark", "night-daily", "night-collector"})
    reached = counts(host)
    assert earned == {key for key in GOALS if reached[key] == GOALS[key]}
    assert reached["night-collector"] == len(met)
    assert reached["night-big-hand"] == min(found.top_hand, GOALS[Achievement.NIGHT_BIG_HAND]) > 0
    assert ("night-par" in earned) == (night.score > par_night(host.odds, CODE).result().score)
    assert found.characters["drifter"] == CharacterFigures(1, 1, 8) and found.accuracy == [1]
    assert (found.top_hand, found.reads, found.deepest_room) == (night.best_hand, night.read_count, 8)
    assert reached["high-roller"] == reached["marathon"] == reached["all-in"] == 0
    assert host.records.card_backs().result() == [CardBack.HOUSE, CardBack.DAWN]


def test_only_a_first_attempt_stands_on_a_code_and_only_a_fresh_one_on_a_tier(host):
    play_night(host, hands=2)
    first = host.session.mode.score
    host.start_run(Night.tonight(CODE, Origin.TYPED))
    play_night(host, hands=8)
    result = host.records.night_result(host.session).result()
    assert (result.place, result.is_best, result.best_before) == (None, False, first)
    host.profiles.choose(host.profiles.create("Bo", 2).id)
    host.start_run(Night.tonight(CODE, Origin.TYPED))
    play_night(host, hands=8)
    assert boards(host) == ([("Ann", first)], [("Bo", host.session.mode.score), ("Ann", first)])
    assert host.records.night_result(host.session).result().board == CODE


def test_the_ending_learns_the_best_before_and_the_place(host):
    play_night(host, hands=1)
    first = host.session.mode.score
    host.start_run(Night.tonight(Code.numbered(CODE.tier, "another"), Origin.FRESH))
    play_night(host, hands=9)
    result, score = host.records.night_result(host.session).result(), host.session.mode.score
    above = sum(row.score > score for row in host.records.night_board(CODE.tier).result())
    assert (result.best_before, result.is_best, result.place) == (first, True, above + 1)


@pytest.mark.parametrize("hands", [0, 3])
def test_a_game_master_command_takes_a_night_off_the_boards_and_spends_the_attempt(host, hands):
    play_night(host, hands=hands)
    host.master.peek(1)
    play_night(host, hands=2)
    host.start_run(Night.tonight(CODE, Origin.TYPED))
    play_night(host, hands=2)
    assert boards(host) == ([], [])


def test_undo_takes_a_night_off_the_boards(host):
    play_night(host, hands=3)
    host.master.undo()
    assert boards(host) == ([], []) and standing(host).best is None


def test_a_hint_is_a_step_and_a_bet_is_not(host):
    play_night(host, hands=1)
    host.save("before")
    host.session.bet(1000)
    host.load("before")
    assert not host.session.unranked
    while not host.view.legal:
        host.session.deal()
    host.save("before")
    host.session.hint()
    host.load("before")
    assert host.session.unranked is Unranked.WENT_BACK


def test_steps_that_were_saved_but_not_recorded_are_entered_at_the_next_launch(host, launch, folder):
    play_night(host, hands=1)
    shutil.copy(folder / "records.sqlite", folder / "behind")
    play_night(host, hands=2)
    entered = boards(host)
    host.close()
    shutil.copy(folder / "behind", folder / "records.sqlite")
    host = launch()
    assert boards(host) == entered
    host.carry_on()
    assert not host.session.unranked


def test_a_night_played_while_the_folder_is_read_only_is_entered_afterwards(host, folder):
    play_night(host, hands=2)
    with read_only(folder):
        host.session.cash_out()
    assert standing(host).best.stage is Stage.LOST


def test_a_nights_hands_are_in_the_history_and_the_mistakes_but_on_no_table_board(host):
    play_night(host, hands=12, careless=True)
    me, night = host.profiles.current.id, host.session.mode
    assert not any(host.records.board(board).result() for board in Board)
    found = host.records.statistics(me).result()
    assert (found.rounds, found.net, len(found.plot)) == (0, 0, 1)
    history = host.records.history(me).result()
    assert len(history) == night.hands_played and history[0].log.rules == host.view.rules
    assert sum(past.decisions - past.best_decisions for past in history) == night.slip_count > 0
    [past] = host.records.past_round(me, found.mistakes[0].latest).result()
    assert past.log.rules and any(row.mistake for row in tell(past))


def test_a_play_that_is_nearly_the_best_is_no_mistake_in_a_night(host):
    for number in count():  # Until a 12 meets a 3.
        evening = Evening(Code.numbered(Tier.TOURIST, str(number)))
        evening.deal()
        hand, up = evening.view.seats[0].hands[0], evening.view.dealer.cards[0]
        if (hand.total, up[0]) == (12, "3") and any(card[0] == "2" for card in hand.cards):
            break
    host.start_run(Night.tonight(evening.mode.code, Origin.TYPED))
    host.session.deal()
    advice = host.session.advice(wait=True)
    assert 0 < advice.cost(Action.STAND) < 0.02 * advice.stake
    host.session.act(Action.STAND)
    me = host.profiles.current.id
    assert not host.session.mode.slip_count and not host.records.statistics(me).result().mistakes
    assert not any(row.mistake for row in tell(host.records.history(me).result()[0]))


@pytest.mark.parametrize(
    ("days_ago", "streak"), [([0], 1), ([2, 1], 2), ([2, 1, 0, 0], 3), ([3, 2], 0), ([3, 1, 0], 2)]
)
def test_the_daily_streak_counts_days_running_and_waits_for_today(host, days_ago, streak):
    play_night(host, hands=1)
    for days in days_ago:
        play_daily(host, days)
    found = standing(host)
    assert found.streak == streak and (found.daily is not None) == (0 in days_ago)


def test_a_week_of_daily_nights_is_an_achievement(host):
    for days in reversed(range(7)):
        assert Earned("Ann", Achievement.NIGHT_DAILY) not in host.told
        play_daily(host, days)
        assert counts(host)["night-daily"] == 7 - days
    assert Earned("Ann", Achievement.NIGHT_DAILY) in host.told


def test_a_code_from_another_version_is_on_no_board(host):
    other = Code(CODE.tier, CODE.version + 1, CODE.seed)
    host.start_run(Night.tonight(other, Origin.TYPED))
    play_night(host, hands=2)
    assert people(host.records.code_board(other)) == [] and standing(host).played == 0


def test_deleting_a_profile_removes_its_nights(host):
    play_night(host, hands=9)
    me = host.profiles.current.id
    host.profiles.delete(me)
    play_night(host, hands=1)
    assert boards(host) == ([], []) and host.records.night_standing(me).result().played == 0
    assert not host.records.charms_met(me).result()
    assert not any(host.records.achievement_counts(me).result().values())


def test_a_night_stays_won_after_hours_and_its_row_follows_it(host):
    win(host)
    at_dawn = standing(host).best.score
    host.session.make(Encore())
    play_night(host, hands=3)
    night, best = host.session.mode, standing(host).best
    assert not night.is_over and (best.stage, best.room) == (Stage.WON, night.number)
    assert best.score == night.score > at_dawn and best.cleared > ROOMS
    assert Earned("Ann", Achievement.NIGHT_ENCORE) in host.told
    host.session.cash_out()
    assert standing(host).won == 1 and standing(host).deepest_room == night.number


def test_a_won_night_keeps_its_encore_through_newer_nights(host, launch):
    win(host)
    game = host.session.save.id
    for _ in range(3):
        host.start_run(Night.tonight(Code.fresh(Tier.TOURIST), Origin.FRESH))
        play_night(host, hands=1)
    host.close()
    host = launch()
    host.resume(host.read_game(game).result())
    host.session.make(Encore())
    play_night(host, hands=1)
    assert not host.session.unranked and boards(host)[1] == [("Ann", host.session.mode.score)]


@pytest.mark.parametrize("route", ["going back", "the code again"])
def test_scouting_the_cards_after_hours_closes_the_won_night(host, route):
    win(host)
    game, at_dawn = host.session.save.id, boards(host)
    if route == "going back":
        host.save("dawn")
        host.session.make(Encore())
        host.load("dawn")
    else:
        host.start_run(Night.tonight(CODE, Origin.TYPED))
    assert host.session.unranked
    host.resume(host.read_game(game).result())
    assert host.session.unranked is Unranked.CLOSED
    if host.session.mode.may_encore:
        host.session.make(Encore())
    play_night(host, hands=2)
    assert boards(host) == at_dawn and standing(host).won == 1


def test_a_second_copy_cannot_scout_a_won_nights_encore(host, launch):
    win(host)
    other = launch()
    other.load("autosave")
    assert other.session.unranked is Unranked.OTHER_COPY and other.session.mode.code.seed != CODE.seed
    host.session.make(Encore())
    play_night(host, hands=1)
    assert not host.session.unranked


def test_a_character_and_a_rung_make_another_code(host):
    shark = structs.replace(CODE, tier=Tier.SHARK)
    for code in (shark, structs.replace(shark, character="acrobat"), structs.replace(shark, rung=2)):
        host.start_run(Night.tonight(code, Origin.FRESH))
        play_night(host, hands=1)
        assert not host.session.unranked
        assert [row.code for row in host.records.people_on(code).result()] == [code]
    assert [len(people(host.records.night_board(Tier.SHARK, rung))) for rung in range(3)] == [2, 0, 1]


def test_a_feat_unlocks_its_character_and_says_so(host, monkeypatch):
    monkeypatch.setitem(GOALS, Achievement.NIGHT_SWAPS, 2)
    assert [id for id in content().characters if not unlocks(host).lacks(id)] == ["drifter"]
    while not host.view.legal:
        host.session.deal()
    host.session.make(Swap(1))
    assert unlocks(host).nearest.id == "conjuror"
    with pytest.raises(Refused, match=r"Conjuror is locked\. Make 2 swaps in one night .*1 of 2"):
        require_open(unlocks(host), Code.fresh(Tier.TOURIST, "conjuror"))
    host.session.make(Swap(1))
    require_open(unlocks(host), Code.fresh(Tier.TOURIST, "conjuror"))
    assert "The Conjuror is unlocked" in achievement_news(host.heard(Earned)[-1])
    host.profiles.choose(host.profiles.create("Bo", 2).id)
    assert unlocks(host).lacks("conjuror")


def test_each_win_at_shark_opens_the_next_rung_for_that_character(host):
    win(host)
    assert "Win at Shark as The Drifter" in why_locked(unlocks(host), "drifter", 1)
    for rung, opened in ((0, 1), (0, None), (1, 2), (RUNGS - 1, RUNGS), (RUNGS, None)):
        assert Earned("Ann", Achievement.NIGHT_LADDER) not in host.told
        win(host, Code.fresh(Tier.SHARK, rung=rung))
        assert host.records.night_result(host.session).result().opened_rung == opened
        assert not why_locked(unlocks(host), "drifter", min(rung + 1, RUNGS))
    assert Earned("Ann", Achievement.NIGHT_LADDER) in host.told
    assert "rung 1 is locked" in why_locked(unlocks(host), "acrobat", 1)


def test_old_nights_stay_on_their_codes_boards_in_the_statistics_and_in_the_streak(launch, folder):
    folder.mkdir()
    shutil.copy(Path(__file__).parents[1] / "data" / "records-2.sqlite", folder / "records.sqlite")
    with closing(sqlite3.connect(folder / "records.sqlite")) as db, db:
        [(zoe,)] = db.execute("SELECT id FROM profiles")
        for seed, tier, daily, stage, room in ((1, "regular", 1, "table", 3), (2, "shark", 0, "won", 8)):
            db.execute(
                "INSERT INTO nights VALUES (?, ?, ?, ?, 1, ?, 1, 1, ?, ?, 9, ?, ?, 5000,"
                " '', 30, 40, 4, 97, 900)",
                (seed, f"old{seed}", zoe, tier, seed, daily, str(TODAY - timedelta(1)), stage, room),
            )
        db.execute("INSERT INTO unranked VALUES ('old1', 'other_version')")  # As opening its save does.
        db.execute("INSERT INTO achievements VALUES (?, 'night-multiplier', 1)", (zoe,))
    host = launch()
    [row] = host.records.code_board(Code(Tier.REGULAR, 1, 1)).result()
    assert (row.name, row.score, row.cleared) == ("Zoë", 5000, 2)
    assert not people(host.records.night_board(Tier.SHARK))
    found = standing(host)
    assert (found.played, found.won, found.streak, found.accuracy) == (2, 1, 1, [0.9, 0.9])
    assert len(host.records.latest_nights(zoe).result()) == 2 and unlocks(host).top_rung("drifter") == 1
    assert counts(host)["night-multiplier"] == GOALS[Achievement.NIGHT_MULTIPLIER]


def test_the_bots_play_for_a_tiers_board_only_once(host, launch, monkeypatch):
    rows = host.records.night_board(Tier.SHARK, 2).result()
    host.close()
    monkeypatch.setattr("game.progress.records.rival_night", None)
    assert launch().records.night_board(Tier.SHARK, 2).result() == rows and len(rows) == len(BOTS)
