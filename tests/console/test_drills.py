"""The drills, through the console."""

import json
import time
from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from game.console import prompt
from game.console.text_mode import TextMode
from game.engine.cards import VALUE
from game.engine.rules import TABLES
from game.modes.drills.drill import Drill
from game.modes.drills.memory import KNOWN, Memory, draw
from game.modes.drills.plan import DrillPlan, Kind
from game.modes.drills.questions import TrueQuestion
from game.strategy.advice import Holds, Situation
from support.talking import talking

HI_LO = {1: -1, 2: 1, 3: 1, 4: 1, 5: 1, 6: 1, 7: 0, 8: 0, 9: 0, 10: -1}
STAND_ON_TWELVE = "new endless; stack 10 10 2 8; deal; stand"


def shown(talk):
    return json.loads(talk.run("drill json")[0])


def question(talk):
    return talk.host.drills.current.question


def miss(talk):
    asked = question(talk)
    return talk.run(f"answer {next(play for play in asked.view.legal if not asked.accepts(play))}")


def finish(talk):
    """Answer the rest rightly, and return those questions."""
    asked = []
    while question(talk):
        asked.append(question(talk))
        talk.run(f"answer {asked[-1].right}")
    return asked


def values(cards):
    return sorted(VALUE[card] for card in cards)


@pytest.fixture
def clock(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(time, "monotonic", lambda: now[0])
    return now


def test_twenty_questions_leave_the_game_in_hand_alone(talk):
    talk.run("new casino; stack 9 7 5 K; deal")
    before = talk.state
    talk.run("drill strategy endless")
    first = shown(talk)
    assert (first["kind"], first["asked"], first["right"]) == ("strategy", 0, 0)
    assert set(first["question"]) == {"hand", "up", "legal"}
    miss(talk)
    finish(talk)
    assert shown(talk) == {"kind": "strategy", "asked": 20, "right": 19, "question": None}
    assert "over" in talk.refusal("answer hit")
    assert talk.state == before


def test_pairs_are_judged_as_the_published_chart_has_them(talk):
    splits = {1: range(1, 11), 2: range(2, 8), 3: range(2, 8), 4: (5, 6), 6: range(2, 7), 7: range(2, 8)}
    splits |= {8: range(1, 11), 9: (2, 3, 4, 5, 6, 8, 9)}
    talk.run("drill strategy pairs seed=3")
    while asked := shown(talk)["question"]:
        low, high = values(asked["hand"])
        should_split = VALUE[asked["up"]] in splits.get(low, ())
        assert low == high
        assert talk.run("answer split")[0].startswith("Right") == should_split


def test_a_seed_fixes_the_questions_whatever_has_been_learnt(talk):
    talk.run("drill strategy endless seed=5")
    first = finish(talk)
    talk.run("drill strategy endless seed=5")
    assert finish(talk) == first
    assert talk.host.drills.standing(TABLES["endless"]).result().bests == {}


def test_a_miss_is_explained_against_the_play_given_and_comes_back_soon(talk):
    talk.run(f"{STAND_ON_TWELVE}; drill mistakes")
    assert "Wrong: the answer is Hit.   Hit: standing is" in " ".join(talk.run("answer stand"))
    talk.run("drill strategy soft seed=1")
    missed = question(talk)
    assert missed.right != "surrender" and "surrendering is" in talk.run("answer surrender")[1]
    assert finish(talk)[2] == missed


def test_missed_cells_are_favoured_next_time_for_that_profile_and_those_rules(tmp_path):
    with talking(tmp_path) as talk:
        talk.run("drill strategy endless")
        missed = question(talk).situation
        miss(talk)
    with talking(tmp_path) as talk:
        talk.run("drill strategy endless")
        times = 0
        for _ in range(3):
            drill = talk.host.drills.prepare(DrillPlan(Kind.STRATEGY, rules=TABLES["endless"])).result()
            while drill.question:
                times += drill.question.situation == missed
                drill.answer(drill.question.right)
        assert times
        finish(talk)
        standing = talk.host.drills.standing
        assert standing(TABLES["endless"]).result().cells_known == 20
        assert standing(TABLES["casino"]).result().cells_known == 0
        talk.host.profiles.choose(talk.host.profiles.create("Bo", 1).id)
        assert standing(TABLES["endless"]).result().cells_known == 0


def test_spacing_puts_the_missed_before_the_slow_before_the_new_before_the_known():
    missed, slow, known = (Memory().after(*answer, 0) for answer in ((False, 1), (True, 9), (True, 1)))
    assert missed.need(0) > slow.need(0) > 1 > known.need(0)
    assert slow.strength < KNOWN <= known.strength
    assert known.need(30 * 86_400) > 1
    random = Random(1)
    firsts = Counter(draw({"missed": 9, "new": 1}, 1, random)[0] for _ in range(500))
    assert 420 < firsts["missed"] < 480


@pytest.mark.parametrize("focus", ["ones", "twos", "hands", "deck"])
def test_the_count_is_of_just_the_cards_shown(talk, focus):
    talk.run(f"drill count {focus} seed=2")
    while asked := shown(talk)["question"]:
        talk.run(f"answer {sum(HI_LO[VALUE[card]] for card in asked['cards'])}")
    assert shown(talk)["right"] == shown(talk)["asked"] == (1 if focus == "deck" else 20)


def test_the_true_count_is_rounded_down(talk):
    talk.run("drill true seed=2")
    while asked := shown(talk)["question"]:
        talk.run(f"answer {asked['running'] * 52 // asked['cards_left']}")
    assert shown(talk)["right"] == 20


def test_index_questions_fall_on_both_sides_of_their_index(talk):
    talk.run("drill indices classic seed=1")
    assert "count" in shown(talk)["question"]
    asked = finish(talk)
    assert {each.why.count >= each.why.index for each in asked} == {True, False}
    assert all(each.right is each.why.action and abs(each.why.count - each.why.index) <= 3 for each in asked)


def test_mistakes_are_asked_under_the_rules_that_they_had(talk):
    assert "no mistakes" in talk.refusal("drill mistakes")
    talk.run(f"{STAND_ON_TWELVE}; new endless hit_soft_17=yes; stack 10 6 9 8; deal; hit; drill mistakes")
    asked = {(each.situation, each.view.rules.hit_soft_17) for each in finish(talk)}
    assert asked == {(Situation(Holds.HARD, 12, 10), False), (Situation(Holds.HARD, 19, 6), True)}
    standing = talk.host.drills.standing(TABLES["casino"]).result()
    assert standing.mistakes == standing.mistakes_mended == 2
    talk.run("drill mistakes endless")
    assert {each.situation.total for each in finish(talk)} == {12}
    assert "at that table" in talk.refusal("drill mistakes european")


def test_a_lone_mistake_can_be_mixed_with_its_neighbours(talk):
    talk.run(f"{STAND_ON_TWELVE}; drill mistakes mixed seed=1")
    asked = [each.situation for each in finish(talk)]
    assert asked[0] == Situation(Holds.HARD, 12, 10)
    assert 5 <= asked.count(asked[0]) <= 12 and len(set(asked)) > 4


def test_a_missed_index_play_comes_back_with_a_count(talk):
    talk.run("grade indices; new classic; stack 2 3 4 5 6 2 3 4 5 6 2 3 4 5 6; burn 15")
    talk.run("stack 10 K 6 9 K; deal; hit; drill mistakes")
    asked = shown(talk)["question"]
    assert values(asked["hand"]) == [6, 10] and asked["count"] > 0 and question(talk).right == "stand"


def test_a_race_starts_with_its_first_answer_and_keeps_a_best(talk, clock):
    for answers, verdict in ((3, "A new personal best!"), (2, "Your best: 60 points")):
        talk.run("drill true timed")
        clock[0] += 500
        for _ in range(answers):
            talk.run(f"answer {question(talk).right}")
        clock[0] += 61
        lines = talk.run("answer 0")
        assert (lines[0], lines[-1], shown(talk)["asked"]) == ("Time is up.", verdict, answers)


def test_a_countdown_keeps_the_least_time_with_the_right_count(talk, clock):
    for seconds, error in ((40, 0), (30, 0), (35, 0), (10, 1)):
        talk.run("drill count deck")
        clock[0] += seconds
        talk.run(f"answer {question(talk).right + error}")
    assert talk.host.drills.standing(TABLES["casino"]).result().bests == {"countdown printed": 30}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("answer banana", "not a play"),
        ("answer 3", "not a play"),
        ("answer insure", "cannot insure"),
        ("drill stratgy", "did you mean strategy"),
        ("drill count endless", "unlimited deck"),
        ("drill strategy classic pairs", "no split"),
        ("drill true without=10", "do not count to zero"),
        ("drill strategy decks=many", "decks"),
        ("drill count soft", "no table or option"),
        ("drill count casino classic", "twice"),
    ],
)
def test_a_refusal_names_its_cause_and_leaves_the_drill_as_it_was(talk, line, cause):
    talk.run("drill strategy endless")
    before = shown(talk)
    assert cause in talk.refusal(line)
    assert shown(talk) == before


def test_tables_and_rules_are_written_as_for_new(talk):
    rules = TABLES["downtown"].changed({"decks": "1"})
    talk.host.store.keep_table("My local", rules).result()
    talk.run("drill count my local twos")
    assert (talk.host.drills.current.plan.rules, talk.host.drills.current.plan.table_name) == (
        rules,
        "My local",
    )
    talk.run("drill true 8 decks, no das")
    assert talk.host.drills.current.plan.rules == TABLES["casino"].changed(
        {"decks": "8", "double_after_split": "no"}
    )


def test_at_the_prompt_no_answer_reaches_the_game_until_the_drill_is_left(talk, monkeypatch):
    talk.run("new endless; stack 9 7 5 K 2; deal")
    typed = [
        "drill strategy endless",
        "h",
        "stay",
        "stop",
        "drill count deck",
        "-2",
        "h",
        "25",
        "again",
        "0",
        "",
    ]
    lines, prompts, hands = iter([*typed, "h"]), [], []

    def read(words):
        prompts.append(words)
        hands.append(len(talk.state["seats"][0]["hands"][0]["cards"]))
        return next(lines, None)

    monkeypatch.setattr(prompt, "_read", read)
    monkeypatch.setattr(prompt, "enable_editing", lambda console: None)
    TextMode(talk.host)._converse()
    assert hands == [2] * (len(typed) + 1) + [3]
    assert prompts[1].endswith("or stop") and prompts[6].startswith("(a)gain") and "number" in prompts[9]


def test_a_seed_that_deals_one_question_twice_running_asks_another_between(talk):
    talk.run("drill true downtown seed=9")
    asked = finish(talk)
    assert len(set(asked)) < len(asked) == 20
    assert all(first != second for first, second in pairwise(asked))


@pytest.mark.parametrize("seed", range(20))
def test_no_question_comes_twice_running_whatever_is_missed(seed):
    random = Random(seed)
    pool = [TrueQuestion(running, 52, 52) for running in range(random.randint(2, 4))]
    drill = Drill(DrillPlan(Kind.TRUE), [*pool, *random.choices(pool, k=16)])
    while drill.question:
        drill.answer(drill.question.right + (random.random() < 0.4))
    assert all(first.question != second.question for first, second in pairwise(drill.answers))
