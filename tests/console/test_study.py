"""The `edge`, `chart` and `indices` subcommands, and the console's commands for study."""

import csv
import json

import pygame
import pytest

from game import cli
from game.console.parsing import split_words
from game.engine.rules import TABLES
from game.strategy import solver_parts
from support.plain_odds import REFERENCE
from support.talking import talking

OPEN_ENDLESS = "--table exposure --rule decks=0"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs the program in this process, and returns its status, output and errors."""
    monkeypatch.setattr(cli, "_stop_on_signals", lambda: None)
    monkeypatch.chdir(tmp_path)

    def run(arguments):
        status = cli.main([*split_words(arguments), "--saves", "saves"])
        return status, *capsys.readouterr()

    return run


def test_the_edge(run):
    assert json.loads(run("edge --table endless --json")[1]) == {"edge": pytest.approx(-0.0057, abs=5e-6)}
    assert "House edge 0.570%" in run("edge --table endless")[1]
    assert "Player’s edge" in run("edge --table endless --rule blackjack_pays=2:1")[1]


def test_a_kept_table_goes_by_its_name(run, tmp_path):
    with talking(tmp_path / "saves") as talk:
        talk.host.store.keep_table("Friday night", TABLES["endless"].changed({"ties": "win"})).result()
    assert run("edge --table 'friday night'")[1].startswith("Friday night\n")
    assert run("edge --table 'Friday night' --rule ties=push --json") == run("edge --table endless --json")


def test_the_casino_chart_is_the_published_one_as_json_and_csv(run, tmp_path):
    chart = json.loads(run("chart --table casino --json --csv chart.csv")[1])
    assert chart["up_cards"] == [2, 3, 4, 5, 6, 7, 8, 9, 10, 1]
    for part in ("hard", "soft", "pairs"):
        assert {row: " ".join(codes) for row, codes in chart[part].items()} == REFERENCE[part]
    heads, *rows = csv.reader((tmp_path / "chart.csv").read_text().splitlines())
    assert (heads[:3], heads[-1], rows[-1][:2]) == (["kind", "hand", "2"], "A", ["pairs", "A,A"])
    assert [row[2:] for row in rows] == [
        row for part in ("hard", "soft", "pairs") for row in chart[part].values()
    ]


def test_a_pair_that_is_surrendered_is_otherwise_split(run):
    table = "--table casino --rule decks=0 --rule hit_soft_17=yes"
    chart = json.loads(run(f"chart {table} --json")[1])
    assert chart["pairs"]["8"][-1] == "Up" and chart["codes"]["Up"] == "surrender, else split"


def test_a_chart_with_an_open_hole_card_and_a_cap(run):
    table = f"{OPEN_ENDLESS} --rule max_cards=5 --rule charlie=yes"
    chart = json.loads(run(f"chart {table} --json")[1])
    assert chart["dealer_totals"][16:18] == ["20", "A,A"] and len(chart["hard"]["16"]) == 26
    assert chart["last_soft"]["20"][:13] == ["H"] * 13
    lines = run(f"chart {table}")[1].splitlines()
    assert lines.count("Soft, with 4 cards") == 2 and max(map(len, lines)) <= 80


def test_a_deck_with_no_aces_has_no_soft_totals(run):
    assert "Soft totals" in run("chart --table endless")[1]
    assert "Soft" not in run("chart --table endless --rule without=A")[1]


def test_the_picture_is_a_light_upright_page(run, tmp_path):
    assert run(f"chart {OPEN_ENDLESS} --png page.png") == (0, "The chart is in page.png\n", "")
    page = pygame.image.load(tmp_path / "page.png")
    assert page.height > page.width and page.get_at((0, 0)) == pygame.Color("white")
    assert 180 < min(pygame.transform.average_color(page)[:3]) < 245


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("edge --table vegas", "there is no table 'vegas'"),
        ("indices --rule decks=9", "decks"),
        ("indices --system red-7", "no counting system"),
        ("chart --system 0,0,0,0,0,0,0,0,0,0 --json", "all 0"),
        ("chart --system -1,1,1", "ten tags"),
        ("chart --table endless --csv .", "cannot write"),
        ("chart --csv same --png same", "a file each"),
    ],
)
def test_refusals_name_the_cause(run, arguments, cause):
    status, output, errors = run(arguments)
    assert (status, output) == (1, "") and errors.startswith("error: ") and cause in errors


def test_the_systems_are_listed_with_their_correlations(run):
    listed = json.loads(run("systems --table casino --json")[1])
    assert [each["name"] for each in listed] == ["hi-lo", "ko", "hi-opt-2", "omega-2", "zen"]
    assert listed[4] == {
        "name": "zen",
        "tags": [-1, 1, 1, 2, 2, 2, 1, 0, 0, -2],
        "betting": 0.96,
        "insurance": 0.85,
    }
    assert "omega-2" in run("systems")[1] and "nothing to count" in run("systems --table endless")[1]


def test_indices_and_the_chart_take_a_system(run):
    table = "--rule max_cards=4 --rule decks=6"
    by_name, by_tags = (
        run(f"indices {table} --system {ko} --json") for ko in ("KO", "-1,1,1,1,1,1,1,0,0,-1")
    )
    assert by_name == by_tags and min(play["index"] for play in json.loads(by_name[1])) < -15
    assert "from −20" in " ".join(run(f"chart {table} --system ko")[1].split())
    assert "too little" in run("indices --system 1,1,1,1,1,1,1,1,1,1")[1]


def test_indices_are_remembered_only_in_a_folder_that_exists(run, tmp_path, monkeypatch):
    call = "indices --rule insurance=yes --json"
    plays = json.loads(run(call)[1])
    assert {"hand": "16", "up": "10", "play": "stand", "otherwise": "hit", "index": 0} in plays
    assert (plays[0]["hand"], plays[0]["up"]) == ("insurance", "A")
    assert not (tmp_path / "saves").exists()
    (tmp_path / "saves").mkdir()
    run(call)
    monkeypatch.delattr(solver_parts, "indices_for")
    assert json.loads(run(call)[1]) == plays


def test_an_unlimited_deck_has_no_indices(run):
    assert run("indices --table endless --json")[1] == "[]\n"


def test_the_count(talk):
    shown = talk.run("new; stack 2 3 4 K; deal; count")
    assert shown == ["Running count +3, true count +1, with 101 cards unseen"]
    assert talk.run("count +3") == ["Right: the running count is +3. 1 of 1 right so far."]
    assert talk.run("count −2") == ["The running count is +3, not −2. 1 of 2 right so far."]
    assert "not a running count" in talk.refusal("count 1.5")
    assert "nothing to count" in talk.run("new endless; count")[0]


def test_the_count_is_the_fresh_shoes_once_the_cut_card_is_out(talk):
    assert "52 cards unseen" in talk.run("new classic seed=1; burn 52; count")[0]
    assert talk.run("burn 1; count") == [
        "The cut card is out: the next round comes from a fresh shoe",
        "Running count 0, true count 0, with 104 cards unseen",
    ]
    assert (talk.host.view.shuffle_due, talk.host.view.cards_left) == (True, 51)


def test_a_nights_chart_is_closed_while_a_hand_is_open(talk):
    assert "Hard totals" in talk.run("night; chart")
    talk.run("stack 10 9 6 8; deal")
    assert "closed" in talk.refusal("chart")


def test_stats_and_mistakes_follow_the_standard(talk):
    assert json.loads(talk.run("stats json")[0])["rounds"] == 0
    talk.run("new endless")
    while not (figures := json.loads(talk.run("stats json")[0]))["mistakes"]:
        talk.run("new endless; deal")
        while talk.host.view.legal:
            talk.run("hit")
    assert figures["standard"] == "chart" and figures["decisions"] >= figures["mistakes"]
    assert " hit " in talk.run("mistakes")[2]
    assert talk.run("grade exact") == talk.run("grade") == ["Graded by exact play"]
    assert talk.run("stats")[-1] == "  Graded by exact play"
    assert "no standard" in talk.refusal("grade best")
