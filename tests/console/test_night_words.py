"""What the terminal says of a night's doors and of its end."""

import pytest

from game.console.night_reports import stage_lines
from game.modes.night.state import Door, Stage
from support.nights import Evening


@pytest.mark.parametrize(
    ("room", "charm", "words"),
    [
        ("tourist-trap", "royal-favour", "cancels the twist"),
        ("glass-house", "horseshoe", "softens the twist"),
        ("viviennes-parlour", "horseshoe", "overrides your Horseshoe"),
    ],
)
def test_a_door_says_whether_a_charm_or_the_room_wins(talk, room, charm, words):
    game = Evening(stage=Stage.DOOR, doors=[Door(room, 0)], charm_ids=[charm])
    assert words in "\n".join(stage_lines(game.mode, game.view, talk.host))


@pytest.mark.parametrize("before", ["bet 5", "stack 10 10 6 9; deal"])
def test_a_night_that_is_given_up_is_not_cashed_out(talk, before):
    talk.run(f"night; {before}; cashout; load autosave")
    assert "Game over" in talk.narration and "Game over: cashed out" not in talk.narration
    talk.run("new; cashout")
    assert "Game over: cashed out" in talk.narration
