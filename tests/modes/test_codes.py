"""A night's code, and what it fixes."""

from datetime import date, timedelta
from itertools import pairwise

import pytest
from msgspec import structs

from game.engine.errors import Refused
from game.modes.night.codes import Code
from game.modes.night.content import RUNGS, Tier, content
from support.nights import CODE, Evening

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
CLIMBER = Code(Tier.SHARK, 2, 2026, "drifter", 1)


@pytest.mark.parametrize("code", [CODE, CLIMBER], ids=str)
@pytest.mark.parametrize(
    "typed",
    [
        str.lower,
        lambda code: code.replace("-", ""),
        lambda code: f" {code.replace('-', ' – ')}\n",
        lambda code: code.replace("0", "O").replace("1", "l"),
        lambda code: f"Beat 31,000 on {code}, if you can",
    ],
)
def test_case_spaces_dashes_lookalikes_and_other_words_do_not_matter(code, typed):
    assert Code.read(typed(str(code))) == code


def test_a_code_from_the_first_release_still_reads_and_is_unranked():
    code = Code.read("R-7DNJ-1B1K")
    assert (code.tier, code.version, code.character, code.rung) == (Tier.REGULAR, 1, "drifter", 0)
    assert str(code) == "R-7DNJ-1B1K" and Evening(code).unranked and not Evening().unranked


def test_a_code_carries_every_character_and_rung():
    codes = [Code(Tier.SHARK, 2, 7, name, rung) for name in content().characters for rung in range(RUNGS + 1)]
    assert [Code.read(str(code)) for code in codes] == codes
    assert len({code.stream("hand").random() for code in codes}) == len(codes)


@pytest.mark.parametrize(
    ("choices", "reason"),
    [
        ({"rung": 9}, "rungs 1 to 8"),
        ({"tier": Tier.REGULAR}, "only shark"),
        ({"character": "x"}, "no character"),
    ],
)
def test_an_impossible_choice_is_refused(choices, reason):
    with pytest.raises(Refused, match=reason):
        Code(**structs.asdict(CLIMBER) | choices)


@pytest.mark.parametrize("choices", [(), ("countess", 5)])
def test_any_one_typo_or_swap_is_caught(choices):
    for name in range(60):
        text = str(Code.numbered(Tier.SHARK, str(name), *choices)).replace("-", "")
        wrong = {
            text[:at] + text[then] + text[at] + text[then + 1 :] for at, then in pairwise(range(1, len(text)))
        }
        if name < 3:
            wrong |= {text[:at] + letter + text[at + 1 :] for at in range(len(text)) for letter in ALPHABET}
        for typed in wrong - {text}:
            with pytest.raises(Refused):
                Code.read(typed)


def test_the_daily_night_takes_the_characters_in_turn():
    days = [date(2026, 12, 25) + timedelta(days) for days in range(len(content().characters))]
    assert {Code.daily(day).character for day in days} == set(content().characters)


def test_a_code_deals_the_same_cards_on_every_system():
    assert Evening(Code.read("R-7DNJ-1B1K")).begin().cards == ("4h", "6c")


def test_a_code_fixes_the_sleeve_the_offers_and_the_doors():
    def lots(code):
        night = Evening(code)
        sleeve, at_the_bar = night.mode.sleeve, night.clear_room().mode
        return sleeve, at_the_bar.offer_ids, at_the_bar.work, night.go_to(2).mode.door

    assert lots(CODE) == lots(CODE) != lots(structs.replace(CODE, seed=1))
