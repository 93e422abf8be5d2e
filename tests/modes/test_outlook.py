"""What an offer or a door is said to mean for the player."""

import pytest

from game.modes.night import outlook
from game.modes.night.content import WorkKind, content
from game.modes.night.moves import Pass
from game.modes.night.state import Work
from support.night_hands import long_room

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
        ("monocle", "umbrella", False, False),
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
    assert outlook.is_cancelled(ROOMS[room], long_room(charm).mode.build) == cancelled


def test_only_offers_and_work_that_change_the_odds_have_an_outlook():
    strike, gilt = Work(WorkKind.STRIKE, "5", 500), Work(WorkKind.GILT, "7", 500)
    night = long_room(offer_ids=["monocle", "second-sight"], work=[strike, gilt]).mode
    [(id, sight)], [(work, struck)] = outlook.of_offers(night).items(), outlook.of_work(night).items()
    assert (id, work, night.struck) == ("second-sight", strike, [])
    assert sight.edge > struck.edge > 0 and sight.reads > struck.reads > 0


def test_each_door_has_an_outlook_and_a_plain_room_has_no_reads():
    night = long_room().clear_room()
    night.make(Pass())
    assert list(outlook.of_doors(night.mode)) == [door.room for door in night.mode.doors]
    assert outlook.of_room(ROOMS["front-room"], night.mode.build).reads == 0
