"""The drills with any counting system, at the harder level, and on the bet."""

import json
import shutil
from pathlib import Path
from random import Random

import pytest
from msgspec import structs

from game.engine.cards import VALUE
from game.engine.rules import TABLES
from game.modes.drills import counts
from game.modes.drills.plan import Focus
from game.session.setup import Setup
from game.strategy.bankroll.bets import read_spread
from game.strategy.index_plays import IndexChoice
from game.strategy.systems import read_system
from support.talking import talking

DATA = Path(__file__).parent.parent / "data"
TAGS = {
    "hi-lo": (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1),
    "ko": (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1),
    "zen": (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2),
    "5,5,5,5,5,5,5,5,5,5": (5,) * 10,
}


def shown(talk):
    return json.loads(talk.run("drill json")[0])


def answer_all(talk, answer):
    """Answer from the JSON alone, and return the questions."""
    asked = []
    while question := shown(talk)["question"]:
        asked.append(question)
        talk.run(f"answer {answer(question)}")
    return asked


def finish(talk):
    drill, asked = talk.host.drills.current, []
    while drill.question:
        asked.append(drill.question)
        talk.host.drills.answer(drill.question.right)
    return asked


def count(cards, system):
    return sum(TAGS[system][VALUE[card] - 1] for card in cards)


def bests(talk):
    return talk.host.drills.standing(TABLES["casino"]).result().bests


def keep_plan(talk, spread, leave=None):
    plan = talk.host.plans.at(Setup.at("casino")).with_spread(read_spread(spread))
    talk.host.plans.keep(structs.replace(plan, leave=leave))


@pytest.mark.parametrize("focus", ["hands", "deck"])
@pytest.mark.parametrize("system", TAGS)
def test_cards_are_counted_by_the_profiles_system(talk, system, focus):
    talk.run(f"system {system}; drill count {focus} seed=1")
    asked = answer_all(talk, lambda question: count(question["cards"], system))
    assert shown(talk)["right"] == len(asked) and all(question["cards"] for question in asked)


@pytest.mark.parametrize(("system", "start"), [("hi-lo", 0), ("ko", -20), ("zen", 0)])
def test_the_harder_count_runs_through_one_whole_shoe_even_after_a_miss(talk, system, start):
    talk.run(f"system {system}; drill count harder seed=1")
    seen = []

    def answer(question):
        seen.extend(question["cards"])
        return start + count(seen, system) + (question["dealt"] == 0)

    answer_all(talk, answer)
    assert shown(talk)["right"] == 19 and len(seen) == 234
    assert max(map(seen.count, seen)) <= 6


def test_a_small_shoe_is_shuffled_and_its_count_starts_again(talk):
    lines = talk.run("system ko; drill count downtown harder seed=1")
    assert "the count starts from −4" in " ".join(lines)
    fresh = [question for question in answer_all(talk, lambda _: 0) if question["dealt"] == 0]
    assert [question["before"] for question in fresh] == [-4] * 3


@pytest.mark.parametrize("tags", ["hi-lo", "ko", "omega-2", "5,5,5,5,5,5,5,5,5,5", "-5,5,5,5,5,5,0,0,0,-5"])
def test_the_right_count_always_has_a_button(tags):
    system, rules, random = read_system(tags), TABLES["casino"], Random(1)
    shoes = counts.through_shoes(rules, system, Focus.HANDS, random)
    for number in range(40):
        alone = counts.count_question(rules, system, Focus.HANDS, number, random)
        true = [counts.true_question(rules, system, random)] if system.is_balanced else []
        for question in (alone, next(shoes), counts.countdown(rules, system, random), *true):
            assert question.right in question.choices and len(question.choices) <= 25


def test_larger_tags_ask_for_larger_true_counts_and_an_unbalanced_system_for_none(talk):
    talk.run("system zen; drill true seed=2")
    asked = answer_all(talk, lambda question: question["running"] * 52 // question["cards_left"])
    assert shown(talk)["right"] == 20
    assert max(question["running"] * 52 // question["cards_left"] for question in asked) > 9
    talk.run("system ko")
    assert "needs no true count" in talk.refusal("drill true")


def test_the_harder_tray_is_a_picture_with_no_figure(talk):
    *_, words, tray = talk.run("drill true harder seed=1")
    assert "in the tray" not in words
    assert tray.count("#") == round(48 * (1 - shown(talk)["question"]["cards_left"] / 312))


def test_the_index_drill_asks_only_the_chosen_plays_at_the_students_own_index(talk):
    talk.run("system ko")
    counting, rules = talk.host.counting, TABLES["classic"]
    first, second, *_ = counting.derived(rules).result()
    counting.set_choice(rules, IndexChoice(2).with_index(first, 40))
    assert "at a running count of" in " ".join(talk.run("drill indices classic seed=1"))
    asked = {(each.situation, each.why.index) for each in finish(talk)}
    assert asked == {(first.hand, 40), (second.hand, second.index)}
    talk.run("drill indices classic harder seed=1")
    assert all(len(each.hand) > 2 for each in finish(talk))
    assert talk.host.drills.standing(rules).result().indices_known == {first.hand, second.hand}
    talk.run("system hi-lo")
    assert not talk.host.drills.standing(rules).result().indices_known


def test_harder_hands_have_three_cards_or_more_and_do_not_count_as_knowing_the_chart(talk):
    talk.run("drill strategy endless harder seed=1")
    asked = finish(talk)
    assert {len(each.hand) for each in asked} == {3, 4, 5}
    for each in asked:
        hand = each.view.seats[0].hands[0]
        if not hand.soft and hand.total >= 13:
            stands = hand.total >= 17 or 2 <= each.situation.up <= 6
            assert each.right == ("stand" if stands else "hit")
    assert talk.host.drills.standing(TABLES["endless"]).result().cells_known == 0


def test_a_harder_mistake_is_dealt_longer_unless_it_needs_two_cards(talk):
    talk.run("new endless; stack 10 10 2 8; deal; stand; stack 6 6 5 10; deal; stand; drill mistakes harder")
    asked = {(each.situation.total, each.right, len(each.hand) > 2) for each in finish(talk)}
    assert asked == {(12, "hit", True), (11, "double", False)}


@pytest.mark.parametrize("system", ["hi-lo", "ko"])
def test_the_bet_is_the_plans_with_its_hands_its_sitting_out_and_its_leaving(talk, system):
    shift = -20 if system == "ko" else 0
    talk.run(f"system {system}")
    keep_plan(talk, f"{shift - 1}:0,{shift}:25,{shift + 2}:50,{shift + 4}:2x150", leave=shift - 3)
    talk.run("drill bet seed=1")
    given = []

    def answer(question):
        at = question["running"] * 52 // question.get("cards_left", 52) - shift
        steps = ((4, "2 X $150"), (2, "50"), (0, "$25"), (-2, "sit out"), (-99, "Leave"))
        given.append(next(bet for start, bet in steps if at >= start))
        return given[-1]

    asked = answer_all(talk, answer)
    assert shown(talk)["right"] == 20 and len(set(given)) == 5
    assert ("cards_left" in asked[0]) == (system == "hi-lo")


def test_a_wrong_bet_is_explained_and_a_non_bet_is_not_counted(talk):
    keep_plan(talk, "0:25,2:50")
    assert "+2 or more" in " ".join(talk.run("drill bet seed=1"))
    assert "not a bet" in talk.refusal("answer hit")
    assert "your plan says" in " ".join(talk.run("answer 2x25"))
    assert (shown(talk)["asked"], shown(talk)["right"]) == (1, 0)
    assert "+2 or more" not in " ".join(talk.run("drill bet harder"))
    for line in ("bet 25", "$50", "leave", "sit out"):
        talk.console.run(line, by_hand=True)
    assert shown(talk)["asked"] == 4
    keep_plan(talk, "0:25")
    assert "one bet for every count" in talk.refusal("drill bet")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("drill bet endless", "unlimited deck"),
        ("drill bet push_carries=yes", "not yours to choose"),
        ("drill strategy pairs harder", "three cards or more"),
        ("drill countdown harder", "no harder level"),
        ("drill count hard", "did you mean harder"),
        ("drill true harder normal", "twice"),
    ],
)
def test_a_drill_that_cannot_be_asked_says_why(talk, line, cause):
    assert cause in talk.refusal(line)


def test_each_level_and_system_has_its_own_best(talk):
    for line in ("drill true", "drill true harder", "system zen; drill true", "drill bet harder"):
        talk.run(line)
        finish(talk)
    assert set(bests(talk)) == {
        *("true all untimed", "true all untimed harder"),
        *("true all untimed zen", "bet all untimed harder zen"),
    }


def test_the_last_releases_progress_opens_whole_as_hi_los(tmp_path):
    with talking(shutil.copytree(DATA / "release-2-drills", tmp_path / "old")) as talk:
        counted = {"count ones printed untimed": 20, "countdown printed": 0, "true all untimed": 20}
        classic = talk.host.drills.standing(TABLES["classic"]).result()
        assert bests(talk) == counted and (classic.cells_known, len(classic.indices_known)) == (20, 20)
        for system, best in (("hi-lo", 20), ("zen", None)):
            talk.run(f"system {system}; drill true")
            assert talk.host.drills.current.best_before == best
        classic = talk.host.drills.standing(TABLES["classic"]).result()
        assert (classic.cells_known, classic.indices_known) == (20, set())


def test_the_bet_is_drilled_at_the_plans_table_unless_another_is_named(talk):
    for command, table in (
        ("drill bet", "downtown"),
        ("drill bet casino", "casino"),
        ("drill true", "casino"),
    ):
        talk.run(f"plan table=downtown; {command}")
        assert talk.host.drills.current.plan.table == table
