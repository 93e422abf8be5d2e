"""Nights that the second release saved, before there was a sleeve, a ceiling or banking."""

import json
import shutil
from pathlib import Path
from random import Random

import pytest

from game.modes.night.night import Night
from game.session.saved_game import Unranked
from support.talking import talking
from tools.fuzz.commands import next_move, winning_moves
from tools.fuzz.console import show_stage_safely

SAMPLES = Path(__file__).parent.parent / "data" / "release-2-nights"
STATES = json.loads((SAMPLES / "states.json").read_bytes())  # What that release's `state` showed of each.
UNFINISHED = ("hand", "bar", "door")


@pytest.fixture
def talk(tmp_path):
    for name in STATES:
        shutil.copy(SAMPLES / f"{name}.json", tmp_path)
    with talking(tmp_path) as talk:
        yield talk


def like(found, wanted):
    """What was found, less any keys that are new."""
    if isinstance(wanted, dict):
        return {key: like(found[key], wanted[key]) for key in wanted}
    if isinstance(wanted, list):
        return [like(*pair) for pair in zip(found, wanted, strict=True)]
    return found


@pytest.mark.parametrize("name", STATES)
def test_it_opens_as_it_was_and_saves_again(talk, tmp_path, name):
    talk.run(f"load {name}")
    opened = talk.state
    assert like(opened, STATES[name]) == STATES[name]
    show_stage_safely(talk.host)
    talk.run("save again; new; load again")
    assert talk.state == opened
    assert (tmp_path / f"{name}.json").read_bytes() == (SAMPLES / f"{name}.json").read_bytes()


@pytest.mark.parametrize("name", UNFINISHED)
def test_it_plays_on_to_an_end_unranked(talk, name):
    talk.run(f"load {name}")
    assert talk.host.session.unranked is Unranked.OTHER_VERSION
    random = Random(1)
    while not talk.host.playing(Night).is_over:
        talk.run(next_move(talk.host, random))
        show_stage_safely(talk.host)
    assert not talk.state["ranked"] and talk.host.playing(Night).swap_count
    assert talk.state["night"]["score"] >= STATES[name]["night"]["score"]


@pytest.mark.parametrize("name", UNFINISHED)
def test_it_keeps_its_old_targets_and_banks_by_the_new_rules(talk, name):
    talk.run(f"load {name}")
    for line in winning_moves(talk.host, Random(1)):
        talk.run(line)
    night = talk.host.playing(Night)
    assert night.is_won and night.targets[-1] == 40_000
    assert night.cleared[-1].banked > night.cleared[-1].points
    talk.run("encore")
    assert talk.state["night"]["stage"] == "charms"


def test_one_that_was_won_stays_ended(talk):
    talk.run("load won")
    for command in ("encore", "deal", "pass", "charm horseshoe"):
        assert "over" in talk.refusal(command)
    assert talk.state["night"]["stage"] == "won"
