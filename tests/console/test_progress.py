"""Progress over time, and what to practise next."""

import json
import time

import pytest

from game.modes.drills.next_step import next_step
from game.modes.drills.sittings import Level, Mark, Part, Sitting, Skill
from support.talking import talking

DRILLS = [skill for skill in Skill if skill not in (Skill.MISTAKES, Skill.REHEARSAL)]


def progress(talk):
    return json.loads(talk.run("progress json")[0])


def sat(skill, right=20, seconds=1, level=Level.NORMAL):
    return Sitting(skill, "", 20, right, 20 * seconds, level)


def shoe(**right):
    return Sitting.of_shoe("hi-lo", {part: Mark(10, right.get(part, 10)) for part in Part}, 60)


SOUND = [*map(sat, DRILLS), shoe()]
SOUND_WHEN_HARDER = [sat(skill, level=Level.HARDER) for skill in DRILLS]


def test_a_finished_drill_is_kept_with_its_time_for_that_profile_and_system(tmp_path, monkeypatch):
    now = [0.0]
    monkeypatch.setattr(time, "monotonic", lambda: now[0])
    with talking(tmp_path) as talk:
        talk.run("drill true; answer 0; drill stop; drill true harder")
        drill = talk.host.drills.current
        while drill.question:
            now[0] += 2
            talk.run(f"answer {drill.question.right + (len(drill.answers) < 3)}")
    with talking(tmp_path) as talk:
        [kept] = progress(talk)["sittings"]
        assert abs(kept.pop("ended_at") - time.time()) < 600
        figures = {"asked": 20, "right": 17, "seconds": 40}
        assert kept == {"skill": "true", "system": "hi-lo", "level": "harder", "parts": {}, **figures}
        assert talk.run("progress")[2].split()[-3:] == ["85%", "2.0", "s"]
        assert "85%" in talk.run("progress true")[2]
        talk.run("system zen")
        assert progress(talk)["sittings"] == []
        talk.run("system hi-lo")
        talk.host.profiles.choose(talk.host.profiles.create("Bo", 1).id)
        assert progress(talk)["sittings"] == []


def test_a_shoe_counts_once_and_drill_next_takes_up_its_weakest_part(talk):
    profile = talk.host.profiles.create("Bo", 1).id
    talk.host.profiles.choose(profile)
    for _ in range(2):
        talk.host.drills.record(profile, shoe(bets=5, plays=8), once="game 1")
    assert talk.run("progress rehearsal")[-1].split()[-4:] == ["10/10", "10/10", "5/10", "8/10"]
    assert len(progress(talk)["sittings"]) == 1
    assert progress(talk)["next"] == {"skill": "bet", "level": "normal", "why": "rehearsed"}
    assert talk.run("drill next")[0].startswith("The bet")


@pytest.mark.parametrize(("right", "level"), [(5, Level.NORMAL), (19, Level.HARDER)])
def test_a_weak_shoe_leads_to_the_harder_drill_only_once_the_drill_goes_well(right, level):
    found = next_step([sat(Skill.BET, right), shoe(bets=5)], list(Skill), 1, 0)
    assert (found.skill, found.level) == (Skill.BET, level)


def test_what_the_system_or_the_table_lacks_is_never_suggested(talk):
    talk.run("system ko")
    for skill in DRILLS[:3]:
        talk.host.drills.record(talk.host.profiles.current_id, sat(skill))
    assert progress(talk)["next"]["skill"] == "indices"
    talk.host.store.change_settings(practice_table="endless")
    assert progress(talk)["next"]["skill"] == "strategy"


@pytest.mark.parametrize(
    ("sittings", "chart", "unmended", "step"),
    [
        ([], 0, 0, "strategy normal untried"),
        ([sat(Skill.STRATEGY, 17)], 0, 3, "strategy normal inaccurate"),
        (
            [sat(Skill.STRATEGY, 5), sat(Skill.STRATEGY, 18), sat(Skill.STRATEGY)],
            0,
            0,
            "count normal untried",
        ),
        ([sat(Skill.STRATEGY, level=Level.HARDER)], 0, 3, "mistakes normal unmended"),
        ([sat(Skill.STRATEGY, seconds=9), sat(Skill.MISTAKES)], 0, 3, "count normal untried"),
        (SOUND[:-1], 0, 0, "rehearsal normal untried"),
        ([*SOUND, sat(Skill.TRUE, seconds=12)], 0, 0, "true normal slow"),
        (SOUND, 0.3, 0, "strategy normal chart"),
        (SOUND, 1, 0, "strategy harder untried"),
        ([*SOUND, shoe(decks=6, count=8)], 1, 0, "true harder rehearsed"),
        ([*SOUND, shoe(decks=6, count=8), sat(Skill.TRUE)], 1, 0, "count harder rehearsed"),
        ([*SOUND, *SOUND_WHEN_HARDER], 1, 0, "rehearsal normal rested"),
    ],
)
def test_the_next_step_follows_from_the_record(sittings, chart, unmended, step):
    found = next_step(sittings, list(Skill), chart, unmended)
    assert f"{found.skill} {found.level} {found.why}" == step
