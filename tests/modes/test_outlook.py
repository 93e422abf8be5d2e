"""What an offer or a door is said to mean for the player."""

import pytest

from game.modes.night import outlook
from game.modes.night.content import content

CHARMS, ROOMS = content().charms, content().rooms


@pytest.mark.parametrize(
    ("first", "second", "combine", "clash"),
    [
        ("lucky-dice", "seventh-heaven", True, False),
        ("four-leaf-clover", "string-of-pearls", True, False),
        ("champagne", "rocket", True, False),
        ("horseshoe", "hot-streak", True, False),
        ("feather-duster", "thimble", False, True),
        ("kings-ransom", "royal-favour", True, True),
        ("monocle", "thimble", False, False),
        ("signet-ring", "golden-goose", False, False),
        ("nightcap", "piggy-bank", False, False),
    ],
)
def test_charms_combine_or_clash_whichever_is_held(first, second, combine, clash):
    for offer, held in ((first, second), (second, first)):
        assert bool(outlook.partners(CHARMS[offer], [CHARMS[held]])) == combine
        assert bool(outlook.clashes(CHARMS[offer], [CHARMS[held]])) == clash


@pytest.mark.parametrize(
    ("room", "charm", "at_odds", "cancelled"),
    [
        ("tourist-trap", "royal-favour", True, True),
        ("boiler-room", "scissors", True, True),
        ("glass-house", "horseshoe", True, False),
        ("viviennes-parlour", "horseshoe", True, False),
        ("marlowes-office", "ace-up-the-sleeve", True, False),
        ("last-orders", "horseshoe", False, False),
    ],
)
def test_a_charm_against_a_twist(room, charm, at_odds, cancelled):
    assert bool(outlook.at_odds_with(ROOMS[room], [CHARMS[charm]])) == at_odds
    assert outlook.is_cancelled(ROOMS[room], [CHARMS[charm]]) == cancelled
