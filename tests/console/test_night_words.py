"""What the terminal says of a night's decisions, its bar, its doors and its end."""

import pytest

from game.console.night_reports import expand, news_lines, question, stage_lines
from game.modes.night import news
from game.modes.night.charms.charm import TOP_LEVEL
from game.modes.night.codes import Code
from game.modes.night.content import Tier, content
from game.modes.night.moves import Enter, Pass
from game.modes.night.state import Door, Stage
from game.progress.night_ranks import par_night
from support.nights import Evening


def shown(game, talk):
    return stage_lines(game.mode, game.view, talk.host)


def test_a_decision_shows_what_each_swap_would_make(talk):
    game = Evening(sleeve="4h", charm_ids=["sweethearts", "iron-nerve"]).begin("Kh 9c 6d 8c")
    assert shown(game, talk) == [
        "  Iron Nerve makes standing sound",
        "  Up your sleeve: 4♥ · 3 swaps left",
        "    swap 1  K♥  makes 10 · loses Iron Nerve",
        "    swap 2  6♦  makes 14 · sets off Sweethearts",
    ]


def test_a_swap_that_busts_says_so_and_none_is_offered_once_they_are_spent(talk):
    game = Evening(sleeve="Kh").begin("2h 9c 6d 8c 9s", "hit")
    assert "    swap 1  2♥  busts with 25" in shown(game, talk)
    assert shown(Evening(sleeve="2h").begin("Kh 9c 6d 8c", "swap1 swap1 swap1"), talk) == []


@pytest.mark.parametrize(("tier", "is_marked"), [(Tier.REGULAR, True), (Tier.SHARK, False)])
def test_the_book_is_marked_wrong_below_shark(talk, tier, is_marked):
    game = Evening(Code.numbered(tier, "reads"), struck=["5", "10"]).begin("6s 8h Js 2h")
    assert ("The book is wrong here" in shown(game, talk)[0]) is is_marked


def test_the_bar_and_the_doors_show_every_choice_within_a_terminal(talk):
    longest = sorted(content().charms.values(), key=lambda charm: -len(charm.describe()))
    held = [charm.id for charm in longest[:3]]
    game = Evening(charm_ids=held, levels={held[0]: TOP_LEVEL}).clear_room()
    lines = shown(game, talk)
    game.make(Pass())
    lines += shown(game, talk)
    text = "\n".join(lines)
    for words in ("Boss of room 4", "polish 2", "work 3", "buy life", "take 3", "door 2", "Easier", "Harder"):
        assert words in text
    assert "polish 1" not in text and max(map(len, lines)) < 80


def test_par_names_its_room_if_it_took_the_other_door(talk):
    par = par_night(talk.host.odds, Evening().mode.code).result()
    doors = set()
    for number in (1, 2):
        game = Evening().clear_room()
        game.make(Pass())
        game.make(Enter(number))
        text = "\n".join(news_lines(game.clear_room().heard(news.RoomCleared)[-1], talk.host))
        doors.add(same := game.mode.door.room == par.cleared[1].room)
        assert ("it took" in text) is not same
        assert f"banked {par.cleared[1].banked:,}" in text and "The whole night" in text
    assert doors == {True, False}


@pytest.mark.parametrize(
    ("room", "reason", "twist"),
    [
        ("last-orders", "fewer hands", "fewer in this room"),
        ("cloakroom", "fewer swaps", "fewer in this room"),
        ("counting-house", "a fixed bet", "One fixed bet"),
        ("tourist-trap", "a worse edge", "Blackjack pays only"),
    ],
)
def test_a_harder_door_gives_its_reason_and_a_twist_for_that_room_alone(talk, room, reason, twist):
    game = Evening().clear_room()
    game.make(Pass())
    game.mode.doors = [Door("chapel", 1000), Door(room, 4000)]
    text = "\n".join(shown(game, talk))
    assert f"Harder: {reason}" in text and twist in text and " a room" not in text


def test_enter_goes_on_after_hours_only_at_dawn():
    game = Evening().go_to(8).clear_room()
    assert expand("", game.mode, game.view) == "encore"
    assert "cashout stops here" in question(game.mode, game.view)
    game.go_to(9).cash_out()
    assert expand("", game.mode, game.view) == "night regular"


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
