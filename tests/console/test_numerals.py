"""Numbers and codes as an input method, or a friend's message, has them."""

import pytest

from game.engine.errors import Refused
from game.modes.night.codes import Code
from game.modes.night.content import Tier

CODE = Code(Tier.REGULAR, 1, 2026)


@pytest.mark.parametrize("typed", ["ー２", "ｰ2", "－２", "−2", "– 2", "——2", "一2", "-٢"])
def test_any_minus_two_answers_a_drill(talk, typed):
    talk.run(f"drill true seed=2; answer {typed}")
    assert talk.host.drills.require().answers[0].given == -2


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("new classic seed=ー７; deal", "new classic seed=-7; deal"),
        ("new classic seed=1; bet ＄２５; deal", "new classic seed=1; bet 25; deal"),
        ("new classic seed=1; chips １，０００。５０", "new classic seed=1; chips 1000.50"),
        ("new classic seed=1; burn １〇", "new classic seed=1; burn 10"),
        (
            "new casino seed=1 penetration=５０％ blackjack_pays=６：５ max_bet=１，０００",
            "new casino seed=1 penetration=50% blackjack_pays=6:5 max_bet=1000",
        ),
    ],
)
def test_wide_numbers_mean_what_plain_ones_do(talk, typed, plain):
    assert talk.run(f"{typed}; state") == talk.run(f"{plain}; state")


@pytest.mark.parametrize("text", ["试试{}吧", "种子码：{}。", "Try {}, it's good", "1-2345-6789 {}"])
@pytest.mark.parametrize("dash", "-－ー–")
def test_a_code_is_found_in_the_words_round_it(text, dash):
    assert Code.read(text.format(str(CODE).replace("-", dash))) == CODE


def test_a_typo_in_a_pasted_code_is_still_caught():
    with pytest.raises(Refused, match="typo"):
        Code.read(f"试试S{str(CODE)[1:]}吧")
