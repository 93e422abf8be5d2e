"""Codes, content files and the computer's players."""

import json
import shutil
from datetime import date
from itertools import pairwise
from statistics import mean

import pytest

from game.engine.errors import Refused
from game.modes.night import rooms
from game.modes.night.codes import Code
from game.modes.night.content import FOLDER, Tier, content, read_content
from game.modes.night.players.player import Player
from game.modes.night.state import Stage
from support.nights import CODE, Evening

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"


@pytest.mark.parametrize(
    "typed",
    [
        str.lower,
        lambda code: code.replace("-", ""),
        lambda code: f" {code.replace('-', ' – ')}\n",
        lambda code: code.replace("0", "O").replace("1", "l"),
    ],
)
def test_case_spaces_dashes_and_lookalikes_do_not_matter(typed):
    assert Code.read(typed(str(CODE))) == CODE


def test_any_one_typo_or_swap_is_caught():
    text = str(Code.numbered(Tier.SHARK, "typos")).replace("-", "")
    typos = {text[:at] + letter + text[at + 1 :] for at in range(len(text)) for letter in ALPHABET}
    swaps = {
        text[:at] + text[then] + text[at] + text[then + 1 :] for at, then in pairwise(range(1, len(text)))
    }
    for wrong in (typos | swaps) - {text}:
        with pytest.raises(Refused):
            Code.read(wrong)


def test_a_code_fixes_the_night_on_every_system():
    """If the content changes what this deals, raise the version in `balance.json` and pin the new night."""
    night = Evening(Code.daily(date(2026, 12, 25)))
    night.deal()
    code = night.mode.code
    dealt = (
        str(code),
        night.view.seats[0].hands[0].cards,
        rooms.offers_after(code, 1, 0, []),
        [door.room for door in rooms.doors_to(code, 2, [])],
    )
    assert dealt == (
        "R-7DNJ-1B1K",
        ("4h", "6c"),
        ["feather-duster", "last-dance", "curtain-up"],
        ["last-orders", "catch-22"],
    )


def test_a_code_from_other_content_is_unranked():
    assert Evening(Code(Tier.REGULAR, content().balance.version + 1, 5)).unranked and not Evening().unranked


def test_good_play_wins_and_slips_lose():
    def cleared(slips):
        return mean(Player(slips).play(Code(Tier.REGULAR, 1, seed)).stage is Stage.WON for seed in range(12))

    assert cleared(0) >= 0.8 and cleared(0.3) == 0
    assert Player().play(CODE) == Player().play(CODE)


BAD_CONTENT = {
    "there twice": ("charms", lambda charms: charms.append(charms[0])),
    "has no emblem": ("charms", lambda charms: charms[0].update(id="unicorn")),
    "unknown field `bonsu`": ("charms", lambda charms: charms[0].update(bonsu=3)),
    "missing required field `when`": ("charms", lambda charms: charms[0]["effects"][1].pop("when")),
    "ranks": ("charms", lambda charms: charms[0]["effects"][1].update(when={"on": "card"})),
    "front-room: there is no rule": (
        "rooms",
        lambda rooms: rooms[0].update(effects=[{"does": "rules", "rules": {"jokers": 2}}]),
    ),
    "too few rooms": ("rooms", lambda rooms: rooms.pop(0)),
    "lacks its targets": ("balance", lambda balance: balance["targets"].pop("shark")),
    "length >= 8": ("balance", lambda balance: balance["limits"].pop()),
}


@pytest.mark.parametrize("cause", BAD_CONTENT)
def test_bad_content_is_refused_with_its_file_and_the_cause(tmp_path, cause):
    name, damage = BAD_CONTENT[cause]
    path = shutil.copytree(FOLDER, tmp_path / "night") / f"{name}.json"
    data = json.loads(path.read_bytes())
    damage(data)
    path.write_text(json.dumps(data), encoding="utf-16")
    with pytest.raises(Refused, match=f"{name}.json cannot be used: .*{cause}"):
        read_content(path.parent)
