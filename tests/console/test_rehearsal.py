"""A rehearsal, through the console."""

import io
import re
import sys

import pytest
from msgspec import structs

from game.console.terminal import TerminalReader
from game.console.text_mode import TextMode
from game.console.transcript import transcribe
from game.engine.enums import Action
from game.engine.rules import TABLES
from game.engine.view import empty_table
from game.modes.drills.sittings import Mark, Part
from game.modes.rehearsal.estimates import decks_left, fair_counts
from game.modes.rehearsal.grading import edge_in
from game.modes.rehearsal.rehearsal import Rehearsal
from game.session.setup import Setup
from game.strategy import solver
from game.strategy.bankroll.bets import WATCH, read_spread
from game.strategy.counting import floored_count, running_count
from game.strategy.model import Pack
from game.strategy.systems import HI_LO
from game.text.history import counts_at_bet
from support.rehearsing import few_indices, keep_plan
from support.talking import talking

pytestmark = pytest.mark.usefixtures(few_indices.__name__)

RICH = "stack " + "2 3 4 5 6 " * 5 + "; burn 25"  # +25 with 5.5 decks left is +4.
# In the order of the deal: a guest, the player, a guest, the dealer, and round again.
SIXTEEN_AGAINST_AN_ACE = "stack 9 9 9 A 9 7 9 7"


def rehearsal(talk):
    return talk.host.playing(Rehearsal)


def finish_round(talk):
    while talk.host.view.legal:
        talk.run(talk.host.session.advice(wait=True).play.value)


def play_to_plan(talk):
    """Play one shoe as a flawless counter would, and give the questions that were asked."""
    asked, plan = [], rehearsal(talk).plan
    while not (rehearsal(talk).shows_report and asked):
        view = talk.host.view
        answers = {"running": running_count(view, plan.system), "true": floored_count(view, plan.system)}
        for question in rehearsal(talk).asking:
            asked.append(question)
            talk.run(f"count {question} {answers.get(question, round(2 * decks_left(view)) / 2)}")
        bet = plan.bet_at(answers["true"])
        talk.run("bet 0; deal" if bet == WATCH else f"bet {bet.hands}x{bet.amount // 100}; deal")
        finish_round(talk)
    return asked


@pytest.mark.parametrize(
    ("system", "questions"), [("hi-lo", {"running", "decks", "true"}), ("ko", {"running"})]
)
def test_a_shoe_played_to_the_plan_has_no_errors_and_is_recorded_once(talk, system, questions):
    talk.run(f"system {system}")
    keep_plan(talk.host, "-1:0,0:10,1:2x50" if system == "hi-lo" else "-22:0,-21:10,-15:3x25")
    talk.run("rehearse casino seed=4")
    assert talk.state["seats"][1]["chips"] == 1_000_000 and not talk.state["ranked"]
    assert set(play_to_plan(talk)) == questions
    report = talk.state["rehearsal"]["report"]
    assert report["errors"] == [] and report["cost_an_hour"] == 0
    assert report["bets"] == {"asked": talk.host.view.round, "right": talk.host.view.round}
    assert report["net"] == talk.state["seats"][1]["chips"] - 1_000_000
    talk.run("save one; load one; deal")
    talk.host.poll()
    [sitting] = talk.host.drills.standing(TABLES["casino"]).result().sittings
    assert sitting.parts[Part.BETS].asked == report["rounds"] and sitting.right == sitting.asked


def test_plays_go_by_the_indices_whatever_the_standard(talk):
    talk.run(f"grade chart; rehearse casino; {RICH}; bet 50; {SIXTEEN_AGAINST_AN_ACE}; deal")
    assert talk.host.session.advice(wait=True).play is Action.INSURE
    talk.run("decline; surrender; leave")
    assert "Round 1, at +24, true +4: Insurance: insure, not decline. The index is +3." in " ".join(
        talk.run("report")
    )
    assert rehearsal(talk).report.marks[Part.PLAYS] == Mark(2, 1)


def test_an_overruled_index_is_the_one_that_counts_and_a_hint_earns_no_mark(talk):
    talk.run(f"new casino; index insurance 6; rehearse casino; {RICH}; {SIXTEEN_AGAINST_AN_ACE}; deal")
    assert talk.run("hint") == ["The coach says: decline. Insure from +6."]
    talk.run("decline")
    assert (rehearsal(talk).sheet.hints, rehearsal(talk).sheet.mark_of(Part.PLAYS)) == (1, Mark(0, 0))


@pytest.mark.parametrize(
    ("seen", "counts"),
    [
        ({}, [0]),
        (
            {5: 11, 8: 24, 9: 24, 7: 24, 2: 23, 10: 23},
            [2, 3],
        ),  # +11 with 3.52 decks: 3.5 gives +3, and 4 gives +2.
        ({5: 12, 8: 24, 9: 24, 7: 24, 2: 23, 10: 23}, [3, 4]),  # +12 with just 3.5, so 3 is fair too.
        ({10: 1}, [-1]),
    ],
)
def test_a_half_deck_either_way_is_fair(seen, counts):
    full = Pack.full(TABLES["casino"]).counts
    unseen = tuple(count - seen.get(value, 0) for value, count in enumerate(full, 1))
    assert list(fair_counts(structs.replace(empty_table(TABLES["casino"]), unseen=unseen), HI_LO)) == counts


def test_a_short_bet_costs_the_missing_stake_times_the_edge(talk):
    keep_plan(talk.host, "0:10,3:2x100")
    talk.run(f"rehearse casino; {RICH}")
    edge = edge_in(talk.host.view)
    talk.run("bet 10; stack 10 10 10 10 10 10 10 10; deal; stand; cashout")
    report = talk.state["rehearsal"]["report"]
    assert 0.01 < edge < 0.025
    assert report["errors"] == [
        {"kind": "bet", "round": 1, "running": 25, "count": 4, "cost": round(19000 * edge)}
    ]
    assert report["cost_an_hour"] == round(19000 * edge * 100)
    assert "You bet $10. The plan bets 2 × $100." in " ".join(talk.run("report"))


@pytest.mark.parametrize(("move", "errors"), [("leave", 0), ("bet 0; deal; cashout", 1)])
def test_a_shoe_is_left_at_the_plans_count(talk, move, errors):
    keep_plan(talk.host, "0:10", leave=-2)
    talk.run("rehearse casino")
    assert "fresh shoe already" in talk.refusal("leave")
    talk.run(f"bet 10; stack {'K ' * 8}; deal; stand; stack {'Q ' * 12}; burn 12; {move}")
    assert len(rehearsal(talk).report.errors) == errors
    assert talk.host.view.cards_left == 312 or errors


def test_nothing_tells_a_total_or_the_count(talk):
    told = []
    talk.host.updates.listeners.append(lambda update: told.extend(transcribe(update, talk.host)))
    talk.host.store.change_settings(coach="always")
    talk.run("rehearse casino; stack 9 9 9 9 7 5 8 6 3 5 4")
    told.clear()
    told += [*talk.run("deal; hint"), *talk.run("hit; count"), *talk.run("stand")]
    assert "Dealer stands" in told
    assert not re.findall(r"(?<![$\d,])(?:1[1-9]|2\d)\b|“|count is", " ".join(told))


def test_it_resumes_at_a_question_with_the_plan_that_it_began_with(tmp_path):
    with talking(tmp_path) as talk:
        keep_plan(talk.host, "0:10,2:2x50")
        talk.run("rehearse casino; bet 2x50")
        while not rehearsal(talk).asking:
            talk.run("deal")
            finish_round(talk)
        before = talk.host.view, rehearsal(talk)
        talk.run("system zen")
    with talking(tmp_path) as talk:
        talk.run("load autosave")
        assert (talk.host.view, rehearsal(talk)) == before
        talk.run(f"count {running_count(talk.host.view)}")
        assert rehearsal(talk).sheet.marks[Part.COUNT] == Mark(1, 1)


def test_a_shoe_that_runs_out_in_a_round_ends_there(talk):
    talk.run("rehearse classic decks=1 penetration=0.85 seed=1; stack 2 2 3 2 2 3; deal; burn 40")
    talk.run(f"burn {talk.host.view.cards_left}")
    while talk.host.view.legal:
        talk.run("hit")
    assert rehearsal(talk).shows_report and not talk.host.view.shuffle_due
    talk.run("deal")
    assert talk.host.session.save.unseen_at_bet == Pack.full(talk.host.view.rules).counts


def test_history_has_the_count_at_the_bet_and_all_of_a_persons_hands(talk):
    keep_plan(talk.host, "0:10,2:2x50")
    talk.run("new endless; deal; cashout")
    talk.run(f"rehearse casino; {RICH}; bet 2x50; stack {'K ' * 9} 9; deal; stand; stand")
    records, profile = talk.host.records, talk.host.profiles.current_id
    shoe, endless = records.history(profile, 0, 5).result()
    assert (shoe.bet, shoe.net, len(shoe.hands), shoe.decisions) == (10_000, 10_000, 2, 2)
    assert counts_at_bet(shoe, HI_LO) == ("+4", "running +25") and counts_at_bet(endless, HI_LO) is None
    talk.run("system ko")
    assert counts_at_bet(shoe, talk.host.counting.system) == ("+5", "")


def test_count_along_starts_one_at_the_table_in_hand_and_count_off_ends_it(talk):
    talk.run("new downtown; stack 9 9 9 9; deal")
    assert "finish this round" in talk.refusal("count along")
    talk.run("stand; count along")
    assert rehearsal(talk).plan.table == "downtown" and "hides the count" in talk.run("count")[0]
    assert talk.run("count off; count off") == ["No rehearsal is in progress"]
    assert talk.state["phase"] == "over"
    talk.run("rematch")
    assert rehearsal(talk) and talk.state["phase"] == "betting"


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("rehearse endless", "unlimited deck"),
        ("rehearse pot", "shared pot"),
        ("rehearse casino dealer", "its own seats"),
        ("bet 3x10", "never bets on 3 hands"),
        ("bet 2x7", "steps of $5"),
        ("bet 2x500", "only $600"),
        ("count decks many", "not a number of decks"),
        ("count true", "count true N"),
        ("report", "when the shoe ends"),
    ],
)
def test_refusals_name_their_cause(talk, command, cause):
    keep_plan(talk.host, "0:10,2:2x50", bankroll=600)
    talk.run("rehearse casino")
    assert cause in talk.refusal(command)


def test_a_one_deck_table_with_no_room_for_guests_cannot_be_sat_out(talk):
    plan = talk.host.plans.at(Setup.at("casino").changed({"decks": "1"}))
    talk.host.plans.keep(plan.with_spread(read_spread("0:10,2:2x50")))
    talk.run("rehearse casino decks=1")
    assert "nobody else is playing" in talk.refusal("bet 0")


@pytest.mark.parametrize("at_terminal", [True, False])
def test_only_a_person_at_the_prompt_is_asked(talk, monkeypatch, capsys, at_terminal):
    host, typos = talk.host, ["plus two"]

    def answer(question):
        if "running count" in question:
            return typos.pop() if typos else str(running_count(host.view))
        if "decks" in question or "true count" in question:
            return f"{decks_left(host.view):.1f}" if "decks" in question else ""
        return "0" if host.view.round < 6 else "quit"

    monkeypatch.setattr(sys, "stdin", io.StringIO())
    reader = TerminalReader()
    reader.interactive = at_terminal
    monkeypatch.setattr("game.console.text_mode.TerminalReader", lambda: reader)
    monkeypatch.setattr("builtins.input", answer)
    TextMode(host).play(["rehearse casino seed=1", *["bet 0", "deal"] * (0 if at_terminal else 6)])
    marks = rehearsal(talk).sheet.marks
    assert host.view.round == 6 and "Discards: [####" in capsys.readouterr().out
    assert [marks.get(Part.COUNT), marks.get(Part.DECKS)] == [Mark(1, 1) if at_terminal else None] * 2


def test_a_pair_on_a_further_hand_is_valued_with_the_chips_behind_the_first(talk):
    keep_plan(talk.host, "0:2x25")
    talk.run("rehearse casino seed=1; bet 2x25; stack 10 8 8 10 6 10 8 8 10 10; deal")
    first = talk.host.session.advice(wait=True)
    talk.run("stand")
    assert talk.host.view.turn == 2 and talk.host.session.advice(wait=True).values == first.values


@pytest.mark.parametrize("is_left", [True, False])
def test_the_report_has_the_final_count_and_the_skipped_questions(talk, is_left):
    talk.run("rehearse casino seed=4")
    while not rehearsal(talk).asking:
        talk.run("deal")
        finish_round(talk)
    talk.run("count 0; bet 5")
    if not is_left:
        talk.run(f"burn {talk.state['cards_left'] - 80}; deal")
        finish_round(talk)
    count = -HI_LO.count(talk.host.view.unseen)
    if is_left:
        talk.run("leave")
    report = talk.state["rehearsal"]["report"]
    assert count and (report["final_count"], report["skipped"]) == (count, 2)
    assert rehearsal(talk).shows_report and "2 questions were skipped." in talk.run("report")


def test_a_plan_cut_deeper_than_its_table_has_the_same_index_plays_everywhere(talk, monkeypatch):
    derived_for, derive = set(), solver.indices_for
    monkeypatch.setattr(
        solver, "indices_for", lambda rules, *rest: derived_for.add(rules.penetration) or derive(rules, *rest)
    )
    talk.run("plan penetration=85%; drill indices; rehearse; indices")
    talk.host.forecasts.plays_of(rehearsal(talk).plan).result()
    assert derived_for == {0.75}


def test_a_change_of_system_says_that_the_rehearsal_keeps_its_own(talk):
    assert "began with: Hi-Lo" in talk.run("rehearse; system ko")[-1]
