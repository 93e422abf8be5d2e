"""The charms, characters and rungs that the game comes with. No test here pins a figure that may be tuned."""

import re

import pytest
from msgspec import structs

from game.engine.enums import Action, HoleCard, Ties
from game.modes.night.charms.charm import TOP_LEVEL, Rarity
from game.modes.night.codes import Code
from game.modes.night.content import RUNGS, Tier, content
from game.modes.night.moves import Swap
from support.night_hands import WIN, long_room
from support.nights import CODE, Evening

CHARMS = content().charms
LEVELS = range(1, TOP_LEVEL + 1)
# For each play that a trigger can pay for, hands in which the book calls it a slip.
OFF_THE_BOOK = {
    Action.HIT: "K 6 7 K 4",
    Action.STAND: "K 7 6 K",
    Action.DOUBLE: "2 K 3 9 9",
    Action.SPLIT: "K 7 K K 9 9",
    Action.SURRENDER: "K 6 K K",
}


def test_there_is_enough_content():
    assert len(CHARMS) >= 70 and {charm.rarity for charm in CHARMS.values()} == set(Rarity)
    assert len({type(room.boss.acts) for room in content().rooms.values() if room.boss}) >= 8
    assert len(content().characters) >= 6


@pytest.mark.parametrize("id", CHARMS)
def test_polish_changes_what_a_charm_does_and_says(id):
    levels = [content().charm(id, level) for level in LEVELS]
    assert len({charm.describe() for charm in levels}) == TOP_LEVEL
    assert all(charm.rules == levels[0].rules for charm in levels)


def test_each_figure_of_a_charm_is_in_its_text():
    for charm in (content().charm(id, level) for id in CHARMS for level in LEVELS):
        said = {float(figure.replace(",", "")) for figure in re.findall(r"\d+(?:[,.]\d+)*", charm.describe())}
        said |= {figure / 100 for figure in said} | {1} | ({2} if "twice" in charm.describe() else set())
        for effect in charm.effects:
            if not type(effect).__name__.startswith("License"):
                fields = [*structs.astuple(effect), *structs.astuple(effect.trigger() or effect)]
                assert {abs(each) for each in fields if isinstance(each, int | float)} <= said, charm


def plays_paid_for(charm):
    return {play for effect in charm.effects if effect.trigger() for play in effect.trigger().pays_for}


@pytest.mark.parametrize(
    ("id", "level", "play"),
    [
        (id, level, play)
        for id in CHARMS
        for level in LEVELS
        for play in plays_paid_for(content().charm(id, level))
    ],
)
def test_a_charm_that_pays_for_a_play_licenses_it_and_says_so(id, level, play):
    assert long_room().begin(OFF_THE_BOOK[play], play).mode.slip
    night = long_room(id, levels={id: level} if level > 1 else {})
    assert not night.begin(OFF_THE_BOOK[play], play).mode.slip
    assert night.mode.charms[0].describe().endswith(" is sound")


def rules_in(room, *charms, **fields):
    return long_room(*charms, room=room, **fields).view.rules


def test_a_charm_overrides_a_room_but_not_a_boss():
    assert rules_in("glass-house", "horseshoe").ties is Ties.WIN
    assert rules_in("salon-prive", "second-sight").hole_card is HoleCard.OPEN
    assert rules_in("viviennes-parlour", "horseshoe").ties is Ties.LOSE


def test_the_order_of_taking_does_not_choose_between_two_rules():
    charms = ["royal-favour", "kings-ransom"]
    assert {rules_in(None, *order).blackjack_pays for order in (charms, charms[::-1])} == {"3:1"}


def test_the_horseshoe_wins_ties_but_not_between_blackjacks():
    night = long_room("horseshoe")
    assert [night.hand(cards).won for cards in ("K K K K", "A A K K")] == [5, 0]


@pytest.mark.parametrize("character", content().characters.values(), ids=content().characters)
def test_a_character_starts_with_a_gift_and_a_drawback(character):
    night = Evening(structs.replace(CODE, character=character.id)).mode
    gifts = (night.charm_ids, night.struck, night.marks)
    assert gifts == (list(character.charms), list(character.struck), character.marks)
    is_first = character.id == "drifter"
    assert {bool(each) for each in (any(gifts), character.describe(), character.unlocked_by)} == {
        not is_first
    }
    plain = Evening(**dict(zip(("charm_ids", "struck", "marks"), gifts, strict=True)))
    night = long_room(code=night.code, charm_ids=night.charm_ids)
    differs = night.mode.terms != plain.mode.terms or night.hand(*WIN).points < plain.hand(*WIN).points
    assert differs != is_first


def test_a_characters_drawback_can_be_a_factor():
    night = long_room(code=structs.replace(CODE, character="conjuror"))
    assert night.hand(*WIN).factor < 1
    night.begin("K K 6 8").make(Swap(2))
    night.act(Action.STAND)
    assert night.mode.last.factor == 1


def test_each_rung_adds_one_handicap_to_the_last():
    def terms(rung):
        night = Evening(Code(Tier.SHARK, CODE.version, 1, rung=rung)).clear_room().mode
        dearer = sum(effect.price_percent() for effect in night.build.effects)
        return night.rules, night.terms.hands, night.terms.swaps, night.ceiling, night.target, dearer

    ladder = [terms(rung) for rung in range(RUNGS + 1)]
    for rung in range(RUNGS):
        assert sum(old != new for old, new in zip(ladder[rung], ladder[rung + 1], strict=True)) == 1
    assert len(set(ladder)) == RUNGS + 1
