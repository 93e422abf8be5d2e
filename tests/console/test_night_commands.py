"""A night through the console: its commands, its JSON, the game master, and saves from other content."""

import json
from concurrent.futures import Future
from random import Random

import pytest
from msgspec import structs

from game.modes.night import bar, news
from game.modes.night.codes import Code
from game.modes.night.content import Tier, content
from game.modes.night.moves import Stop
from game.modes.night.night import Night
from game.modes.runs.codes import Origin
from game.progress.achievements import GOALS
from game.progress.unlocks import Unlocks
from game.session.saved_game import LAST_STEP
from game.storage import saves
from game.text.narration import narrate
from game.text.night import boss_line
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
        ("night R-123", "eight or ten letters or digits"),
        ("night as=conjurer", "did you mean conjuror?"),
        ("night as=", "there is no character"),
        ("night as=conjuror", "The Conjuror is locked. Make "),
        ("night Shark  AS = The Countess", "The Countess is locked. Hold $"),
        ("night rung 1", "rung 1 is locked. Win at Shark as The Drifter"),
        ("night shark rung=9", "rungs 1 to 8"),
        ("night shark rung=top", "rungs 1 to 8"),
        ("night shark rung=1 rung=2", "given twice"),
        ("night shark rnug=1", "did you mean rung?"),
        ("night regular rung=1", "only shark has a ladder"),
        ("night daily as=drifter", "its own character"),
        ("leaderboard shark as=drifter", "same board"),
        ("swap 1", "no hand is in play"),
        ("encore", "not won yet"),
        ("charm horshoe", "did you mean horseshoe?"),
        ("sleeve 11", "not a card"),
        ("sleeve A K", "one card"),
        (f"night {str(CODE).replace('T', 'R', 1)}", "typo"),
        *(
            (move, "not cleared yet")
            for move in ("take 1", "pass", "sell 1", "buy life", "door 1", "polish 1", "work 1")
        ),
    ],
)
def test_a_refusal_leaves_the_night_alone(night, command, reason):
    before = night.state
    assert reason in night.refusal(command)
    assert night.state == before


@pytest.mark.parametrize(
    "command",
    [
        "take 1",
        "pass",
        "sell 1",
        "buy life",
        "door",
        "result",
        "swap 1",
        "polish 1",
        "work 1",
        "encore",
        "deck",
    ],
)
def test_a_nights_command_needs_a_night(talk, command):
    assert "start one with night" in talk.refusal(command)
    talk.run("new")
    assert "start one with night" in talk.refusal(command)
    assert "night" not in talk.state


def test_the_state(night):
    assert night.state["night"]["last"] is None
    night.run("sleeve As; bet 20; stack K 9 K 8; deal; stand")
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
        "character": "drifter",
        "rung": 0,
        "sleeve": "As",
        "swaps": 3,
        "ceiling": 10,
        "book_is_wrong": False,
        "levels": {},
        "marks": {},
        "work": [],
        "last": {
            "sound": True,
            "read": False,
            "bonus": 10,
            "won": 20,
            "multiplier": 1,
            "factor": 1,
            "points": 30,
        },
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
    _, _, marks, score, code = night.run("result")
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
    night.run("sleeve Qh; stack K 6 K 10 K; deal; swap 1; hint; hit; chips 0")
    reach(night, "charms")
    night.run("chips 5000; buy hint; work 1; take 1")
    reach(night, "charms", 2)
    night.run("polish 1; sell 1; pass; chips 0")
    reach(night, "won", 8)
    night.run("encore; undo")
    night.host.require_session().make(Stop())
    heard = [update for update in night.updates if isinstance(update, news.NightNews)]
    by_luck = {news.ReadMade, news.Shattered, news.BossActed}
    assert {type(item) for item in heard} | by_luck == set(news.NightNews.__subclasses__())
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


# The sleeve and the build


@pytest.fixture
def sixteen(night):
    night.run("sleeve 4h; stack Ks 9h 6d 8c; deal")
    return night


@pytest.mark.parametrize("typed", ["2", "card 2", "２", "6d", "6♦", "SIX", "the six", "方块6"])
def test_a_swap_takes_a_place_or_a_card(sixteen, typed):
    sixteen.run(f"swap {typed}")
    state = sixteen.state
    assert state["seats"][0]["hands"][0]["cards"] == ["Ks", "4h"] and "swap" not in state["legal"]
    assert (state["night"]["sleeve"], state["night"]["swaps"]) == ("6d", 2)


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("swap", "swap 1 (K♠) or swap 2 (6♦)"),
        ("swap 0", "no card 0"),
        ("swap 6", "a number is a place"),
        ("swap 6h", "no 6♥"),
        ("swap K 6", "does not name one card"),
        ("swap it", "does not name one card"),
        ("swap dealer", "none of your charms"),
        ("charm horseshoe", "a round is in play"),
        ("sleeve A", "a round is in play"),
    ],
)
def test_a_bad_swap_changes_nothing(sixteen, command, reason):
    before = sixteen.state
    assert reason in sixteen.refusal(command)
    assert sixteen.state == before


def test_a_rank_must_name_one_card_and_swaps_run_out(night):
    night.run("sleeve 2h; stack Ks 9h Kd 8c; deal")
    assert "more than one K" in night.refusal("swap K")
    assert night.console.complete("swap ") == ["swap 1", "swap 2"]
    night.run("swap Kd; swap 2; swap 2")
    assert "no swaps are left" in night.refusal("swap 1")


def test_a_charm_reaches_the_dealers_card(night):
    [hook] = [id for id, charm in content().charms.items() if charm.effects[0].reaches_the_dealer()]
    night.run(f"charm {hook}; sleeve 6h; stack Ks 9h 6d 8c; deal; swap the dealer's card")
    assert (night.state["dealer"]["cards"], night.state["night"]["sleeve"]) == (["6h", "??"], "9h")


def test_a_hint_after_a_swap_is_for_the_new_hand(sixteen):
    assert sixteen.run("hint")[0].startswith("Hard 16 against 9")
    assert sixteen.run("swap 1; hint")[0] == "Hard 10 against 9: double"
    assert sixteen.state["night"]["hints"] == 1


def test_the_mark_and_the_read_are_in_the_state(talk):
    for tier, is_marked in ((Tier.TOURIST, True), (Tier.SHARK, False)):
        talk.run(f"night {Code.numbered(tier, 'reads')}; charm second-sight; stack 6s 8h Js 2h; deal")
        assert talk.state["night"]["book_is_wrong"] is is_marked
        talk.run("surrender")
        assert talk.state["night"]["last"]["read"] and not talk.state["night"]["book_is_wrong"]


def test_polish_and_deck_work(night):
    reach(night, "charms")
    night.run("charm Sweethearts; chips 25")
    assert "cannot polish it" in night.refusal("polish 1") and "cannot buy" in night.refusal("work 1")
    night.run("chips 5000")
    assert night.state["night"]["levels"] == {"sweethearts": 1}
    night.run("polish sweet; polish 1")
    assert night.state["night"]["levels"] == {"sweethearts": 3}
    assert "fully polished" in night.refusal("polish 1") and "no deck work 4" in night.refusal("work 4")

    offers, chips = night.state["night"]["work"], night.state["seats"][0]["chips"]
    night.run(f"work 2; work {offers[0]['kind'].upper()}; work {offers[2]['kind']} {offers[2]['rank']}")
    assert night.state["seats"][0]["chips"] == chips - sum(work["price"] for work in offers)
    marks = {work["rank"]: work["kind"] for work in offers if work["kind"] in ("gilt", "glass")}
    assert (night.state["night"]["marks"], night.state["night"]["work"]) == (marks, [])

    _, ranks, counts, *marked = night.run("deck")
    deck = dict(zip(ranks.split(), counts.split(), strict=True))
    for work in offers:
        assert deck[work["rank"]] == {"strike": "-", "copy": "8"}.get(work["kind"], "4")
    assert all(f"{mark.title()} {rank}" in "".join(marked) for rank, mark in marks.items())


def test_cashout_at_dawn_closes_a_won_night_for_good(night):
    reach(night, "won", 8)
    at_dawn = night.state
    night.run("cashout")
    assert night.state == at_dawn and "You stop at dawn, a winner" in "\n".join(night.narration)
    assert "the night is over" in night.refusal("encore")
    assert "over" in night.refusal("cashout")


def test_after_hours_a_fall_ends_at_won_again(night):
    reach(night, "won", 8)
    at_dawn = night.state["night"]["score"]
    night.run("encore")
    assert night.state["night"]["stage"] == "charms"
    night.run("pass; door 1; chips 0")
    assert [night.state["night"][key] for key in ("stage", "room", "score")] == ["won", 9, at_dawn]
    assert "the night is over" in night.refusal("encore")
    told = "\n".join(night.narration)
    assert "Room 9, after hours" in told and "ends after hours in room 9" in told and told.count("Dawn") == 1


def test_a_night_saves_at_every_step(night):
    reach(night, "charms")
    steps = "charm sweethearts; polish 1; work 1; pass; door 1; sleeve 2c; stack K 9 K 8; deal; swap 1"
    for command in steps.split("; "):
        night.run(command)
        saved = saves.read(night.host.store.folder / "night" / "autosave.json")
        assert (saved.mode, saved.state) == (night.host.session.mode, night.host.session.save.state)


def test_what_is_unlocked_can_be_chosen(talk, monkeypatch):
    everything = Future()
    everything.set_result(Unlocks(dict(GOALS), {"countess": 3}))
    monkeypatch.setattr(talk.host.records, "unlocks", lambda profile: everything)
    for typed in ("shark as=countess rung=3", "RUNG 3 as The Countess", "as=countess shark rung = 3"):
        talk.run(f"night {typed}")
        assert [talk.state["night"][key] for key in ("tier", "character", "rung")] == ["shark", "countess", 3]
    assert "Win on rung 3" in talk.refusal("night as=countess rung=4")
    assert talk.console.complete("night shark as=c") == ["night shark as=conjuror", "night shark as=countess"]


def test_a_code_plays_what_is_locked_and_each_rung_has_a_board(talk):
    talk.run(f"night {Code.numbered(Tier.SHARK, 'locked', 'acrobat', 3)}")
    assert [talk.state["night"][key] for key in ("character", "rung")] == ["acrobat", 3]
    rows = json.loads(talk.run("leaderboard shark rung=3 json")[0])
    assert {Code.read(row["code"]).rung for row in rows} == {3}


# The game master


@pytest.mark.parametrize(
    "command",
    ["stack A", "peek", "shuffle", "burn 1", "blackjack", "chips 50", "charm horseshoe", "sleeve A"],
)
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
    assert night.run("chips 0") == ["Player now has $200"]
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
    at_the_bar = ("charm sweethearts", "polish 1", "work 1", "buy redraw", "take 1", "door 2")
    at_the_table = ("sleeve 2c", "stack K 9 K 8", "deal", "swap 1", "stand", "chips 0", "chips 0")
    for command in (*at_the_bar, *at_the_table):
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


def load_with(talk, folder, **fields):
    talk.run("save edited")
    save = json.loads((folder / "edited.json").read_bytes())
    save["mode"] |= fields
    (folder / "edited.json").write_text(json.dumps(save), encoding="utf-8")
    talk.run("load edited")


def test_no_strike_leaves_too_few_values(night, tmp_path):
    reach(night, "charms")
    strikes = [{"kind": "strike", "rank": rank, "price": 100} for rank in "789A"]
    load_with(night, tmp_path, struck=["4"], work=strikes)
    night.run("work 1")
    errors = [night.console.run("work 1").error for _ in range(3)]
    assert "must keep 6 of the ten values" in errors[-1]
    night.run("pass; door 1; deal")


def test_a_reward_too_large_to_pay_does_not_stop_the_room(night, tmp_path):
    load_with(night, tmp_path, door={"room": night.host.playing(Night).room.id, "reward": 10**15})
    reach(night, "charms")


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


def test_a_new_night_says_where_the_unfinished_one_went(talk):
    assert talk.run("night daily") == []
    talk.run("deal")
    left = talk.state
    assert "load night/previous" in talk.run("night shark")[0]
    talk.run("load night/previous")
    assert talk.state == left
