"""A night through the console: its commands, its JSON, the game master, and saves from other content."""

import json
from random import Random

import pytest
from msgspec import structs

from game.modes.night import bar, news
from game.modes.night.codes import Code
from game.modes.night.content import Tier, content
from game.modes.night.night import Night
from game.modes.night.state import Origin
from game.session.saved_game import LAST_STEP
from game.text.narration import narrate
from game.text.night import boss_line
from game.text.night_lessons import LESSONS, lesson_for
from support.nights import TODAY
from tools.fuzz.commands import winning_moves
from tools.fuzz.console import show_stage_safely

CODE = Code.numbered(Tier.TOURIST, "console")
SLIP = "stack K 6 K 10 K; deal; hit"


def reach(talk, stage, room=1):
    for line in winning_moves(talk.host, Random(1)):
        if (talk.host.playing(Night).stage, talk.host.playing(Night).number) == (stage, room):
            return
        talk.run(line)
        show_stage_safely(talk.host)
    assert talk.host.playing(Night).stage == stage


@pytest.fixture
def night(talk):
    talk.run(f"night {CODE}")
    return talk


def opening_cards(talk):
    state = talk.state
    first, second = state["seats"][0]["hands"][0]["cards"]
    return [first, state["dealer"]["cards"][0], second]


def foreseen(talk, count):
    cards = talk.run(f"peek {count}")[0].removeprefix("Next: ")
    return cards.translate(str.maketrans("♠♥♦♣", "shdc")).split()


def finish_hand(talk):
    while talk.state["legal"]:
        talk.run("stand")


@pytest.mark.parametrize(
    ("typed", "tier", "origin"),
    [
        ("", "tourist", Origin.FRESH),
        ("SHARK", "shark", Origin.FRESH),
        ("daily", "regular", Origin.DAILY),
        (str(Code.daily(TODAY)).lower(), "regular", Origin.DAILY),
        (" ".join(str(CODE).lower()), "tourist", Origin.TYPED),
    ],
)
def test_starting(talk, typed, tier, origin):
    talk.run(f"night {typed}")
    assert (talk.state["night"]["tier"], talk.host.playing(Night).origin, talk.state["ranked"]) == (
        tier,
        origin,
        True,
    )


def test_a_code_fixes_the_very_first_hand(talk):
    dealt = []
    for before in ("state", "state", "bet 10"):
        talk.run(f"night {CODE}; {before}; deal")
        dealt.append(opening_cards(talk))
    assert dealt[0] == dealt[1] == dealt[2]


def test_a_code_from_another_version_says_so(talk):
    [line] = talk.run(f"night {structs.replace(CODE, version=0)}")
    assert "another version" in line and not talk.state["ranked"]


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("night turist", "did you mean tourist?"),
        ("night xyzzy", "not a tier, daily or a code"),
        ("night R-123", "eight letters or digits"),
        (f"night {str(CODE).replace('T', 'R', 1)}", "typo"),
        *((move, "not cleared yet") for move in ("take 1", "pass", "sell 1", "buy life", "door 1")),
    ],
)
def test_a_refusal_leaves_the_night_alone(night, command, reason):
    before = night.state
    assert reason in night.refusal(command)
    assert night.state == before


@pytest.mark.parametrize("command", ["take 1", "pass", "sell 1", "buy life", "door", "result"])
def test_a_nights_command_needs_a_night(talk, command):
    assert "start one with night" in talk.refusal(command)
    talk.run("new")
    assert "start one with night" in talk.refusal(command)
    assert "night" not in talk.state


def test_the_state(night):
    assert night.state["night"]["last"] is None
    night.run("bet 20; stack K 9 K 8; deal; stand")
    assert night.state["night"] == {
        "code": str(CODE),
        "tier": "tourist",
        "stage": "table",
        "room": 1,
        "target": content().balance.targets[Tier.TOURIST][0],
        "points": 30,
        "score": 30,
        "hands_left": 11,
        "multiplier": 2,
        "lives": 2,
        "hints": 3,
        "charms": [],
        "offers": [],
        "doors": [],
        "last": {"sound": True, "bonus": 10, "won": 20, "multiplier": 1, "factor": 1, "points": 30},
    }


def test_the_bar_and_the_doors_take_numbers_and_names(night):
    reach(night, "charms")
    for command, reason in [
        ("take 4", "no offer 4"),
        ("take zzz", "; 3 "),
        ("buy lif", "did you mean life?"),
    ]:
        assert reason in night.refusal(command)
    night.run("buy LIFE; buy hint; buy redraw")
    offers = night.state["night"]["offers"]
    assert night.console.complete("take ") == [f"take {offer}" for offer in sorted(offers)]
    night.run(f"take {content().charms[offers[1]].name.upper()}")
    assert [night.state["night"][key] for key in ("charms", "lives", "hints")] == [[offers[1]], 3, 4]

    assert "door 1 or door 2" in night.refusal("door")
    second = night.state["night"]["doors"][1]
    night.run(f"door {content().rooms[second].name.removeprefix('The ')}")
    assert night.host.playing(Night).room.id == second

    reach(night, "charms", 2)
    chips = night.state["seats"][0]["chips"]
    night.run(f"sell {offers[1]}; pass")
    gain = bar.sale_price(content().charms[offers[1]]) + bar.pass_pay()
    assert (night.state["night"]["charms"], night.state["seats"][0]["chips"]) == ([], chips + gain)
    reach(night, "door", 3)
    night.run("door")
    assert night.host.playing(Night).room.boss


def test_the_result_marks_each_room(night):
    reach(night, "table", 2)
    night.run(SLIP)
    reach(night, "table", 3)
    night.run("chips 0")
    reach(night, "table", 4)
    night.run("cashout")
    _, marks, score, code = night.run("result")
    assert (marks, code) == ("★ ● ○ × · · · ·", f"Code {CODE}")
    assert score.startswith(f"{night.state['night']['score']:,} points, ")
    assert f"{night.host.playing(Night).accuracy:.0%} sound play" in score


def test_the_boards_show_nights_beside_the_bots(night):
    night.run("deal")
    finish_hand(night)
    night.run("cashout")
    rows = json.loads(night.run(f"leaderboard {CODE} json")[0])
    [mine] = [row for row in rows if not row["bot"]]
    assert (mine["score"], mine["code"], len(rows)) == (night.state["night"]["score"], str(CODE), 5)
    lines = night.run("leaderboard tourist")
    assert len(lines) == 5 and all("(bot)" in line for line in lines[1:])
    assert night.run("leaderboard json") == ["[]"]
    assert night.console.complete("leaderboard j") == ["leaderboard json"]


def test_every_piece_of_news_is_told_and_nothing_false(night):
    night.run("stack K 6 K 10 K; deal; hint; hit; chips 0")
    reach(night, "charms")
    night.run("buy hint; take 1")
    reach(night, "charms", 2)
    night.run("sell 1; pass")
    reach(night, "won", 8)
    heard = [update for update in night.updates if isinstance(update, news.NightNews)]
    assert {type(item) for item in heard} == set(news.NightNews.__subclasses__())
    assert all(map(narrate, heard))
    told = "\n".join(night.narration)
    assert "With two 10s against the dealer’s 6, stand: hitting gives up $" in told
    assert not any(words in told for words in ("shuffle", "Game over: out of chips", "Night table"))


def test_a_boss_answers_the_play(night):
    reach(night, "door", 3)
    night.updates.clear()
    night.run(f"door; {SLIP}; {SLIP}; stack K 9 K Q; deal; stand; stack K 9 K Q; deal; stand")
    boss = night.host.playing(Night).room.boss
    said = [boss_line(item.night, item) for item in night.updates if isinstance(item, news.NightNews)]
    assert list(filter(None, said)) == [boss.greeting, *boss.on_slip[:2], boss.on_sound[1]]


@pytest.mark.parametrize(
    ("charm", "words"),
    [
        ("sweethearts", "About 1 hand in 4"),
        ("hot-streak", "About 4 hands in 10"),
        ("string-of-pearls", "About 7 times in 10 hands"),
        ("ladder", "About 1 hand in 8"),
        ("horseshoe", ""),
    ],
)
def test_how_often_a_charm_fires(charm, words):
    assert content().charms[charm].frequency() == words


# The game master


@pytest.mark.parametrize("command", ["stack A", "peek", "shuffle", "burn 1", "blackjack", "chips 50"])
def test_the_game_master_unranks_a_night_but_cannot_touch_a_finished_one(night, command):
    night.run(command)
    assert not night.state["ranked"]
    night.run(f"night {CODE}; cashout")
    assert "the night is over" in night.refusal(command)


def test_peek_foresees_each_hand(night):
    for step in ("bet 5", "bet 5", "chips 0", "shuffle", "stack 5 6"):
        night.run(step)
        cards = foreseen(night, 3)
        night.run("deal")
        assert opening_cards(night) == cards
        finish_hand(night)


def test_burn_and_shuffle_change_one_hand_alone(night):
    def two_hands(command):
        night.run(f"night {CODE}; {command}; deal")
        first = opening_cards(night)
        finish_hand(night)
        night.run("deal")
        return first, opening_cards(night)

    cards = foreseen(night, 5)
    plain, burnt, shuffled = map(two_hands, ("state", "burn 2", "shuffle"))
    assert (plain[0], burnt[0]) == (cards[:3], cards[2:])
    assert shuffled[0] != plain[0]
    assert plain[1] == burnt[1] == shuffled[1]


def test_between_rooms_a_stack_waits_and_the_cards_cannot_be_seen(night):
    reach(night, "charms")
    assert "first take a charm" in night.refusal("peek") and "first take a charm" in night.refusal("burn 1")
    night.run("stack Kh 9h Qh; pass; door 1; deal")
    assert opening_cards(night) == ["Kh", "9h", "Qh"]


def test_no_chips_cost_a_life_only_at_the_table(night):
    assert night.run("chips 0") == ["Player now has $20"]
    reach(night, "charms")
    night.run("chips 0; pass; door 1")
    assert night.state["night"]["lives"] == 1
    night.run("chips 0")
    assert "the night is over" in night.refusal("chips 500")


def test_the_most_chips_do_not_stop_a_room_from_paying(night):
    night.run("chips 1,000,000,000; bet 25")
    while night.state["night"]["stage"] == "table":
        night.run("blackjack; deal")
    night.run("pass")
    assert night.state["seats"][0]["chips"] > 10**11


def test_undo_goes_back_through_every_stage(night):
    reach(night, "charms")
    states = []
    for command in ("buy redraw", "take 1", "door 2", "chips 0", "chips 0"):
        states.append(night.state)
        night.run(command)
    assert night.state["night"]["stage"] == "lost"
    for state in reversed(states):
        night.run("undo")
        assert night.state == state


# Saves


@pytest.mark.parametrize("stage", ["table", "charms", "door"])
def test_a_night_saved_with_other_content_opens_and_can_be_finished(night, tmp_path, stage):
    reach(night, "charms")
    night.run("take 1")
    reach(night, stage, 2)
    if stage == "table":
        night.run("stack K 9 K 8; deal")
    night.run("save other")
    file = tmp_path / "other.json"
    text, mode = file.read_text(encoding="utf-8"), night.host.playing(Night)
    for id in (*mode.met, mode.door.room, *(door.room for door in mode.doors), mode.cleared[0].room):
        text = text.replace(f'"{id}"', f'"gone-{id}"')
    save = json.loads(text)
    save["mode"]["code"]["version"] = 0
    save["mode"]["attempt"] |= {"hands": 20, "points": 10**6}
    save["state"]["rules"]["max_bet"] = 995
    file.write_text(json.dumps(save), encoding="utf-8")
    night.run("load other")
    show_stage_safely(night.host)
    assert night.state["night"]["charms"] == []
    reach(night, "won", 8)


@pytest.mark.parametrize(("field", "limit"), [("multiplier", 10**6), ("hands_played", 10**15)])
def test_a_save_whose_figure_could_not_grow_is_refused(night, tmp_path, field, limit):
    night.run("save full")
    save = json.loads((tmp_path / "full.json").read_bytes())
    save["mode"][field] = limit
    (tmp_path / "full.json").write_text(json.dumps(save), encoding="utf-8")
    assert "could not reach" in night.refusal("load full")


def test_a_save_at_its_last_step_plays_on(night, tmp_path):
    night.run("save full")
    save = json.loads((tmp_path / "full.json").read_bytes()) | {"step": LAST_STEP}
    (tmp_path / "full.json").write_text(json.dumps(save), encoding="utf-8")
    night.run("load full; stack K 9 K 8; deal; stand")
    assert night.state["night"]["score"] == 15


def test_the_bar_takes_ordinary_words(night):
    reach(night, "charms")
    night.run("chips 1000; buy a life; buy Hints; buy an extra life; buy a reroll")
    assert (night.host.playing(Night).lives, night.host.playing(Night).hints) == (4, 4)
    assert "buy redraw" in night.refusal("redraw")
    wanted = night.state["night"]["offers"][1]
    night.run("take charm 2")
    assert night.state["night"]["charms"] == [wanted]


@pytest.mark.parametrize("up", ["2", "6", "7", "9", "10", "A"])
def test_following_a_rule_of_thumb_beside_a_hand_is_no_slip(night, up):
    plays = {"night-strong-dealer": "hit", "night-weak-dealer": "stand"}
    seen, followed = tuple(set(LESSONS) - set(plays)), 0
    for first, second in [*(("2", rank) for rank in "3678"), *(("10", rank) for rank in "234567")]:
        night.run(f"stack {first} {up} {second} 7 2; deal")
        if lesson := lesson_for(night.host.view, night.host.playing(Night), seen):
            night.run(plays[lesson])
            assert night.host.playing(Night).slip is None
            night.run("undo")
            followed += 1
        night.run("undo; undo")
    assert followed


def test_a_new_night_says_where_the_unfinished_one_went(talk):
    assert talk.run("night daily") == []
    talk.run("deal")
    left = talk.state
    assert "load night/previous" in talk.run("night shark")[0]
    talk.run("load night/previous")
    assert talk.state == left
