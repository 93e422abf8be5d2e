"""Plans are kept for each profile, table and system, through whatever befalls the records."""

import sqlite3
from contextlib import closing

import pytest
from msgspec import structs

from game.engine.errors import Refused
from game.engine.rules import TABLES
from game.session.setup import Setup
from game.strategy.bankroll.bets import WATCH, Bet, bet_at, read_spread
from game.strategy.bankroll.plan import ROWS, first_plan
from game.strategy.systems import HI_LO, SYSTEMS, read_system, system_of

KO = SYSTEMS[1]
SHOE = Setup.at("casino").changed({"min_bet": 25, "bet_step": 25, "max_bet": 2000, "start_chips": 5000})
PITCH = Setup.at("downtown")


def keep_a_plan(host):
    plan = host.plans.at(SHOE).with_spread(read_spread("0:25,2:2x50,4:2x150"))
    plan = structs.replace(plan, bankroll=10_000, leave=-2, pace=80, trip=12)
    host.plans.keep(plan)
    return plan


@pytest.mark.parametrize("system", [*SYSTEMS, system_of([5] * 10), system_of([0] * 9 + [-1])])
def test_every_table_and_system_starts_with_a_sound_plan(system):
    for table, rules in TABLES.items():
        plan = first_plan(table, rules, system)
        plan.check()
        assert len(plan.spread) == ROWS
        assert plan.bet_at(-999) == Bet(rules.lowest_bet)
        assert plan.bet_at(999) == Bet(12 * rules.lowest_bet)


@pytest.mark.parametrize(
    "typed",
    ["0:10", "-20:10,-4:40,2:100", "-9:0,-8:5,20:3x500", "1:5,2:10,3:15,4:20,5:25,6:30,7:35,8:40,9:45"],
)
def test_any_spread_is_put_in_rows_without_changing_a_bet(typed):
    spread = read_spread(typed)
    plan = first_plan("casino", TABLES["casino"], HI_LO).with_spread(spread)
    assert len(plan.spread) == ROWS
    assert all(plan.bet_at(count) == bet_at(spread, count) for count in range(-30, 30))


def test_a_better_count_is_never_left_with_a_smaller_stake():
    plan = first_plan("casino", TABLES["casino"], HI_LO).with_bet(0, WATCH).with_bet(3, Bet(2500, 2))
    assert [bet.total // 100 for bet in plan.spread.values()] == [0, 0, 0, 10, 20, 50, 50, 60, 60]


def test_a_plan_outlasts_the_program(launch):
    host = launch()
    plan = keep_a_plan(host)
    host.close()
    assert launch().plans.at(SHOE) == plan


def test_another_system_neither_reads_nor_loses_the_spread(host):
    plan = keep_a_plan(host)
    other = host.plans.at(SHOE, KO)
    assert (other.spread, other.leave) == (first_plan("custom", SHOE.rules, KO).spread, None)
    assert (other.bankroll, other.pace) == (10_000, 80)
    host.plans.keep(other)
    assert host.plans.at(SHOE, HI_LO) == plan
    assert host.plans.kept() == [other, plan]


def test_a_new_table_starts_from_the_bankroll_and_an_edited_one_from_the_spread(host):
    plan = keep_a_plan(host)
    assert (host.plans.at(PITCH).bankroll, host.plans.at(PITCH).leave) == (10_000, None)
    assert host.plans.at(SHOE.changed({"hit_soft_17": True})).spread == plan.spread


def test_a_plan_is_one_profiles_and_goes_with_it(host, folder):
    keep_a_plan(host)
    owner = host.profiles.current_id
    host.profiles.choose(host.profiles.create("Second", 2).id)
    assert host.plans.kept() == []
    host.profiles.delete(owner)
    host.store.flush()
    with closing(sqlite3.connect(folder / "records.sqlite")) as db:
        assert db.execute("SELECT * FROM plans").fetchall() == []


@pytest.mark.parametrize(
    "change",
    [{"leave": 0}, {"spread": {0: Bet(1000)}}, {"spread": {0: WATCH}}, {"bankroll": 0}, {"risk": 1.0}],
)
def test_a_bad_plan_is_refused_and_the_old_one_stays(host, change):
    plan = keep_a_plan(host)
    with pytest.raises(Refused):
        host.plans.keep(structs.replace(plan, **change))
    assert host.plans.at(SHOE) == plan


def test_a_plan_made_while_the_records_are_locked_is_written_later(launch, folder):
    host = launch()
    host.plans.keep(host.plans.at(PITCH))
    host.store.database.patience = 0
    with closing(sqlite3.connect(folder / "records.sqlite")) as other:
        other.execute("BEGIN EXCLUSIVE")
        plan = keep_a_plan(host)
        host.plans.refresh()
        assert host.plans.at(SHOE) == plan
    host.close()
    assert launch().plans.at(SHOE) == plan


def test_a_damaged_plan_costs_no_other(launch, folder):
    host = launch()
    host.plans.keep(host.plans.at(PITCH))
    plan = keep_a_plan(host)
    host.close()
    with closing(sqlite3.connect(folder / "records.sqlite")) as db, db:
        db.execute("""UPDATE plans SET plan = replace(plan, '"pace":100', '"pace":0')""")
    assert launch().plans.kept() == [plan]


def test_records_that_are_ruined_during_a_run_get_its_plans_back(launch, folder):
    host = launch()
    plan = keep_a_plan(host)
    (folder / "records.sqlite").write_bytes(b"ruined" * 1000)
    host.plans.refresh()
    host.close()
    assert launch().plans.kept() == [plan]


def test_two_running_copies_see_each_others_plans(launch):
    first, second = launch(), launch()
    plan = keep_a_plan(first)
    second.profiles.refresh()
    second.plans.refresh()
    assert second.plans.at(SHOE) == plan


@pytest.mark.parametrize(("decks", "key_count"), [(2, 1), (6, -4)])
def test_a_first_ko_plan_raises_its_bet_within_one_of_the_key_count(decks, key_count):
    rules = structs.replace(TABLES["casino"], decks=decks)
    plan = first_plan("custom", rules, read_system("ko"))
    assert plan.bet_at(key_count - 2).amount == rules.lowest_bet < plan.bet_at(key_count).amount
