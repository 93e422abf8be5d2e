"""The Hustle through the console: its commands, its JSON, its saves and its text mode."""

import json
import re
import shutil

import pytest

from game.console import prompt
from game.console.text_mode import TextMode
from game.modes.hustle.codes import HustleCode
from game.modes.hustle.hustle import Hustle
from game.modes.night.codes import Code
from game.modes.night.content import Tier
from game.text import history
from game.text.hustle_lessons import LESSONS
from support.talking import ROOT, run_program, talking
from tools.fuzz.hustle import bring_to_the_last_round

CODE = HustleCode.numbered("console")
SIXTEEN_AGAINST_NINETEENS = "stack K K K Kd 9 9 9 6s; deal"


@pytest.fixture
def talk(talk):
    talk.run(f"hustle {CODE}")
    return talk


def test_the_state_shows_the_dealer_what_the_table_cannot_see(talk):
    assert (talk.state["hustle"]["hole"], talk.state["legal"]) == (None, [])
    talk.run(SIXTEEN_AGAINST_NINETEENS)
    state = talk.state
    assert (state["legal"], state["dealer"]["cards"]) == (["reveal", "swap"], ["Kd", "??"])
    expected = {"code": str(CODE), "stage": "table", "shift": 1, "takings": 0, "score": 0, "rounds_left": 10}
    expected |= {"lives": 2, "sleeve": "As", "hole": "6s", "swaps": 4, "suspicion": [0, 0, 0], "offers": []}
    assert expected.items() <= state["hustle"].items()
    assert "expect" in talk.run("hint")[0]
    promised = state["hustle"]["preview"]
    talk.run("swap")
    after = talk.state["hustle"]
    assert (after["sleeve"], after["hole"], after["swaps"]) == ("6s", None, 3)
    assert (after["takings"], after["suspicion"]) == (promised["swap"], promised["rises"])


def test_a_swap_is_saved_undone_and_told_in_the_history(talk):
    talk.run("sleeve 4h; " + SIXTEEN_AGAINST_NINETEENS)
    before = talk.state
    talk.run("swap; save swapped")
    swapped = talk.state
    talk.run("undo")
    assert talk.state == before
    talk.run("load swapped")
    assert talk.state == swapped and swapped["dealer"]["cards"] == ["Kd", "4h"]
    talk.run("next 7; hit")
    [past, *_] = talk.host.records.history(talk.host.profiles.current.id).result()
    assert "Dealer palms a six and slips in a four" in [row.text for row in history.tell(past)]


def test_a_perk_is_taken_by_number_or_name_and_the_next_table_is_saved(talk):
    bring_to_the_last_round(talk.host)
    talk.run(SIXTEEN_AGAINST_NINETEENS + "; swap")
    offers = talk.state["hustle"]["offers"]
    assert talk.refusal("take 3") == "there is no offer 3"
    assert talk.refusal("deal") == talk.refusal("reveal") == talk.refusal("swap") == "first take a perk"
    talk.run(f"take {offers[1]}; load hustle/autosave")
    state = talk.state
    assert (state["hustle"]["perks"], len(state["hustle"]["suspicion"]), len(state["seats"])) == (
        [offers[1]],
        4,
        4,
    )


@pytest.mark.parametrize(
    ("before", "command", "reason"),
    [
        ("state", "swap", "no hand is in play"),
        ("state", "reveal", "no hand is in play"),
        ("state", "take 1", "the shift is not over yet"),
        ("state", "rematch", "a hustle has no rematch"),
        ("state", "hustle H-0000-0001", "typo"),
        ("state", "hustle tomorrow", "a hustle's code is H"),
        ("state", f"hustle {Code(Tier.SHARK, 1, 7)}", "that is a night's code"),
        ("state", f"night {CODE}", "that is a hustle's code"),
        (SIXTEEN_AGAINST_NINETEENS, "hit", "still face down"),
        (SIXTEEN_AGAINST_NINETEENS, "swap 1", "type swap alone"),
        (SIXTEEN_AGAINST_NINETEENS + "; reveal", "swap", "already face up"),
        ("cashout", "deal", "the hustle is over"),
        ("new dealer", "reveal", "that belongs to a hustle"),
    ],
)
def test_a_bad_move_or_code_says_why_and_changes_nothing(talk, before, command, reason):
    talk.run(before)
    state = talk.state
    assert reason in talk.refusal(command) and talk.state == state


def test_a_pasted_result_plays_its_code_and_the_daily_goes_on(talk):
    talk.run("hustle " + " ".join(talk.run("result")).lower())
    assert talk.state["hustle"]["code"] == str(CODE)
    talk.run("hustle daily; deal")
    daily = talk.state
    talk.run("new; hustle DAILY")
    assert talk.state["hustle"] == daily["hustle"]


def test_a_guest_makes_way_for_a_dealer_of_the_same_name(talk):
    name = talk.state["seats"][0]["name"]
    profiles = talk.host.profiles
    profiles.edit(profiles.current.id, name, 1)
    talk.run(f"hustle {CODE}; deal; load autosave")
    assert talk.state["seats"][0]["name"] == f"{name} II"


@pytest.mark.parametrize(
    "change",
    [
        {"hole": "2c"},
        {"lives": 3},
        {"stage": "perks"},
        {"shift": 2},
        {"perk_ids": ["shiner"]},
        {"offer_ids": ["nothing"]},
        {"guests": []},
        {"swap_count": 9},
        {"next_card": "2c"},
        {"boss_approaches": 1000},
        {"said": [["tex", "won_big"]] * 1000},
    ],
)
def test_an_impossible_save_is_refused(talk, change):
    talk.run(SIXTEEN_AGAINST_NINETEENS + "; save edited")
    file = talk.host.store.folder / "edited.json"
    save = json.loads(file.read_bytes())
    save["mode"] |= change
    file.write_text(json.dumps(save))
    assert "its hustle" in talk.refusal("load edited")


def test_a_second_copy_sees_none_of_the_cards_to_come(talk):
    talk.run("deal")
    with talking(talk.host.store.folder) as second:
        second.run("load autosave; save copy; load copy")
        first, copy = talk.host.session.save, second.host.session.save
        assert copy.unranked and not first.unranked
        assert copy.mode.code != CODE and copy.mode.hole == copy.state.dealer.cards[1]
        assert copy.state.shoe.upcoming(9) != first.state.shoe.upcoming(9)


def test_the_sample_save_opens_at_its_choice(talk):
    shutil.copy(ROOT / "tests/data/hustle-3.json", talk.host.store.folder / "sample.json")
    talk.run("load sample")
    assert (talk.state["hustle"]["shift"], talk.state["legal"]) == (2, ["reveal", "swap"])


def test_enter_and_a_few_keys_play_a_whole_run_which_teaches_each_lesson_once(talk, monkeypatch, capsys):
    def answer(question):
        hustle = talk.host.playing(Hustle)
        if hustle.is_over:
            raise EOFError
        return "1" if hustle.offers else "w" if hustle.hole and hustle.swaps else ""

    monkeypatch.setattr("builtins.input", answer)
    monkeypatch.setattr(prompt, "enable_editing", lambda console: None)
    monkeypatch.setattr(
        "game.console.text_mode.TerminalReader", lambda: type("Typed", (), {"interactive": True})
    )
    assert TextMode(talk.host).play([]) == 0
    printed = capsys.readouterr()
    assert not printed.err and str(CODE) in printed.out and "Mr Graves" in printed.out
    assert 4 <= printed.out.count("\nTip ") == len(LESSONS.keys() & talk.host.settings.tips_seen)


def test_the_terminal_shows_the_hands_that_the_dealers_blackjack_beat(tmp_path):
    script = f"hustle {CODE}\nstack K 5 K As 9 9 8 Kd\ndeal\n"
    _, output, _ = run_program("--saves", tmp_path, "text", input=script.encode())
    assert re.findall(r"\$\d+ +\S+ \S+ +(\d+)$", output, re.MULTILINE) == ["19", "14", "18"]


def test_simulate():
    status, output, _ = run_program(
        "simulate", "--hustle", 2, "--swaps", "greedy", "--seed", 1, "--jobs", 1, "--json"
    )
    figures = json.loads(output)
    assert (status, list(figures), figures["runs"]) == (0, ["runs", "cleared", "score", "choices"], 2)
    assert 0.2 < figures["choices"] < 0.9
    assert "cannot go with --hustle" in run_program("simulate", "--hustle", 2, "--night", "shark")[2]
