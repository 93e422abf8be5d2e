"""The bar, the deck and the doors."""

from itertools import combinations

import pytest
from msgspec import structs

from game.engine.cards import VALUE
from game.engine.errors import Refused
from game.modes.night import bar, rooms
from game.modes.night.content import ROOMS, Tier, Ware, WorkKind, content
from game.modes.night.moves import Buy, BuyWork, Enter, Pass, Polish, Sell, Take
from game.modes.night.state import Stage, Work, room_behind
from game.storage import saves
from support.night_hands import long_room
from support.nights import CODE

CHARMS = content().charms
CODES = [structs.replace(CODE, seed=seed) for seed in range(40)]
RICH = 10**5


def meets_marlowe(code):
    """The boss who takes the aces out."""
    return any(room.ranks_in("without") for room in rooms.boss_rooms(code).values())


WITH_MARLOWE = next(filter(meets_marlowe, CODES))
WITHOUT_MARLOWE = next(code for code in CODES if not meets_marlowe(code))


def at_the_bar(*charms, offers=None, work=None, **fields):
    night = long_room(*charms, **fields).clear_room()
    night.master.set_chips(RICH * 100, [0])
    with night.change() as draft:
        mode = draft.save.mode
        mode.offer_ids, mode.work = offers or mode.offer_ids, work or mode.work
    return night


def in_store(*charms, **fields):
    return set(bar.charms_in_store(long_room(*charms, **{"code": WITHOUT_MARLOWE} | fields).mode))


# Charms


def test_a_charm_is_free_and_its_rules_apply_in_the_next_room():
    night = at_the_bar(offers=["monocle", "lucky-dice"])
    night.make(Take(2))
    assert (night.mode.charm_ids, night.mode.stage, night.chips) == (["lucky-dice"], Stage.DOOR, RICH)
    night.make(Enter(2))
    assert "7" in night.view.rules.extra


def test_a_lower_ceiling_brings_the_multiplier_down_at_once():
    night = at_the_bar(offers=["lead-crown"], multiplier=10)
    night.make(Take(1))
    assert night.mode.multiplier == night.mode.ceiling < 10


def test_a_sixth_charm_needs_a_sale():
    night = at_the_bar("monocle", "umbrella", "thimble", "rocket", "ladder", levels={"umbrella": 2})
    with pytest.raises(Refused, match="sell a charm"):
        night.make(Take(1))
    night.make(Sell(2))
    night.make(Take(1))
    assert night.chips == RICH + 2 * content().balance.sale_price
    assert "umbrella" not in [*night.mode.charm_ids, *night.mode.levels]


def test_no_offer_comes_again_after_a_redraw_or_a_sale():
    held = ["handcuffs", "lucky-dice", "monocle"]
    night = at_the_bar(*held)
    seen = [*held, *night.mode.offer_ids]
    while not bar.why_not_buy(night.mode, Ware.REDRAW, RICH * 100):
        if night.mode.charms:
            night.make(Sell(1))
        night.make(Buy(Ware.REDRAW))
        assert len(night.mode.offers) == 3
        seen += night.mode.offer_ids
    assert len(set(seen)) == len(seen) > 60
    with pytest.raises(Refused, match="seen them all"):
        night.make(Buy(Ware.REDRAW))


@pytest.mark.parametrize(
    ("build", "useless"),
    [
        ({"charm_ids": ["handcuffs"]}, "deep-pockets kid-gloves sticky-fingers boomerang vintage-port"),
        ({"charm_ids": ["kings-ransom"]}, "royal-favour"),
        ({"charm_ids": ["four-leaf-clover"]}, "five-card-trick"),
        ({"struck": ["7"]}, "lucky-dice seventh-heaven one-armed-bandit"),
        ({"struck": ["A"]}, "monocle royal-favour kings-ransom ace-up-the-sleeve"),
        ({"struck": ["10", "J", "Q", "K"]}, "courtier wishbone royal-favour kings-ransom"),
        ({"struck": ["2", "3", "4", "5"]}, "thimble pawn-ticket feather-duster"),
        ({"struck": ["3", "6", "9", "Q"]}, "spiral-stair"),
        ({"copied": ["7"] * 4}, "lucky-dice"),
        (
            {"code": structs.replace(CODE, character="acrobat")},
            "skeleton-key two-step white-flag boxing-gloves",
        ),
    ],
)
def test_a_charm_that_could_do_nothing_is_not_offered(build, useless):
    assert in_store() >= set(useless.split()) and in_store(**build).isdisjoint(useless.split())


@pytest.mark.parametrize(
    ("build", "useful"),
    [
        ({"marks": {"7": "gilt"}}, "jewel-box music-box cufflink"),
        ({"charm_ids": ["monocle"]}, "music-box cufflink chandelier"),
        ({"struck": ["2"]}, "paper-knife"),
    ],
)
def test_some_charms_are_offered_only_once_they_have_something_to_work_on(build, useful):
    assert in_store().isdisjoint(useful.split()) and in_store(**build) >= set(useful.split())


def test_offers_lean_towards_what_is_held():
    def places(held):
        stores = [bar.charms_in_store(long_room(held, code=code).mode) for code in CODES[:12]]
        return sum(store.index(id) for store in stores for id in ("red-rose", "black-cat", "buttonhole"))

    assert places("sweethearts") < 0.8 * places("signet-ring")


def test_a_tourist_is_offered_the_charms_that_forgive():
    for code in CODES[:3]:
        night = long_room(code=structs.replace(code, tier=Tier.TOURIST))
        for number, charm in enumerate(content().balance.sure_offers[Tier.TOURIST], 1):
            assert charm in night.go_to(number).clear_room().mode.offer_ids


# Wares


def test_the_bar_sells_and_leaves_enough_to_play():
    night = at_the_bar()
    for ware in Ware:
        night.make(Buy(ware))
    prices = content().balance.prices[CODE.tier]
    assert (night.mode.lives, night.mode.hints, night.chips) == (3, 4, RICH - sum(prices.values()))
    assert bar.price(night.mode, Ware.LIFE) == prices[Ware.LIFE] * 3 // 2 * 100
    night.master.set_chips(night.mode.least_chips + prices[Ware.HINT] * 200 - 100, [0])
    night.make(Buy(Ware.HINT))
    with pytest.raises(Refused, match=r"keep \$\d+ to play"):
        night.make(Buy(Ware.HINT))


def test_polish_raises_a_charm_to_level_three_and_no_further():
    night = at_the_bar("monocle", "umbrella")
    for level in (2, 3):
        chips, price = night.chips, bar.polish_price(night.mode, night.mode.charms[1])
        night.make(Polish(2))
        assert night.mode.charms == [CHARMS["monocle"], content().charm("umbrella", level)]
        assert (chips - night.chips) * 100 == price > 0
    with pytest.raises(Refused, match="fully polished"):
        night.make(Polish(2))


def test_prices_rise_with_the_limits():
    early, late = (long_room("monocle").go_to(number).clear_room().mode for number in (1, ROOMS - 1))
    assert bar.polish_price(early, early.charms[0]) < bar.polish_price(late, late.charms[0])
    assert max(work.price for work in early.work) < min(work.price for work in late.work)


@pytest.mark.parametrize("move", [Take, Sell, Polish, BuyWork, Enter])
@pytest.mark.parametrize("number", [0, 4, -1])
def test_a_refused_move_changes_nothing(move, number):
    night = at_the_bar("monocle")
    if move is Enter:
        night.make(Pass())
    before = night.save
    with pytest.raises(Refused, match=f"no .*{number}"):
        night.make(move(number))
    assert night.save is before


# The deck


def test_each_kind_of_deck_work_is_bought_once_and_lasts():
    night = at_the_bar(work=[Work(kind, rank, 500) for kind, rank in zip(WorkKind, "2789", strict=True)])
    for _ in WorkKind:
        night.make(BuyWork(1))
    assert (night.mode.work, night.chips) == ([], RICH - 20)
    rules = night.go_to(2).mode.build.plain_terms.rules
    assert (rules.without, rules.extra, night.mode.marks) == (("2",), ("7",), {"8": "gilt", "9": "glass"})
    assert "2" in night.view.rules.without


def test_deck_work_on_offer_can_all_be_bought_and_always_does_something():
    for code in CODES:
        marks = {"7": "gilt", "Q": "glass"}
        mode = long_room("scissors", code=code, copied=["7"] * 4, struck=["2", "3"], marks=marks).mode
        offers = bar.work_on_offer(mode)
        assert len({work.rank for work in offers}) == len({work.kind for work in offers}) == len(offers) == 3
        for work in offers:
            barred = {WorkKind.COPY: "7", WorkKind.STRIKE: "A 4 7 8 9"}.get(work.kind, "7 Q")
            assert work.rank not in f"2 3 5 6 {barred}".split()


def deck_in(room, *charms, **fields):
    rules = long_room(*charms, room=room, **fields).view.rules
    return " ".join(rules.without), " ".join(rules.extra)


def test_changes_to_the_deck_add_up_to_four_extra_sets():
    assert deck_in("spanish-room", "scissors", "lucky-dice", copied=["7", "A"]) == ("5 6 10", "A 7 7")
    assert deck_in("boiler-room", "lucky-dice", copied=["5", "7"] * 4) == ("", "5 5 5 5 6 7 7 7 7")


def test_striking_beats_copying_and_a_boss_beats_both():
    assert deck_in("boiler-room", "lucky-dice", struck=["5", "7"], copied=["7"]) == ("5 7", "6")
    assert deck_in("marlowes-office", "ace-up-the-sleeve", copied=["A"]) == ("A", "")
    assert deck_in("silass-vault", "feather-duster", struck=["4"]) == ("4", "2 3")


@pytest.mark.parametrize("room", content().rooms.values(), ids=content().rooms)
def test_no_rank_that_a_charm_takes_out_comes_back_but_for_a_boss(room):
    for held in combinations([charm for charm in CHARMS.values() if charm.family == "deck"], 2):
        without = {rank for piece in (room, *held) for rank in piece.ranks_in("without")}
        without -= set(room.ranks_in("extra") if room.boss else ())
        extra = [rank for piece in (room, *held) for rank in piece.ranks_in("extra") if rank not in without]
        rules = long_room(*(charm.id for charm in held), room=room.id).view.rules
        assert (set(rules.without), sorted(rules.extra)) == (without, sorted(extra))


def test_no_charm_leaves_fewer_than_six_values_even_against_a_boss_to_come():
    assert "scissors" in in_store(struck=["2", "3"]) - in_store(struck=["2", "3", "4"])
    assert "scissors" in in_store(struck=["2"], code=WITH_MARLOWE) - in_store(
        struck=["2", "3"], code=WITH_MARLOWE
    )
    night = at_the_bar(
        offers=["scissors"], work=[Work(WorkKind.STRIKE, "4", 500)], struck=["2", "3"], code=WITHOUT_MARLOWE
    )
    night.make(BuyWork(1))
    with pytest.raises(Refused, match="must keep 6"):
        night.make(Take(1))


def test_no_door_leaves_fewer_than_six_values():
    build, shut = long_room(struck=["2", "3", "4", "5", "J", "Q", "K"]).mode.build, 0
    for code in CODES[:6]:
        for number in (2, 3, 5, 6, 7):
            doors = rooms.doors_to(code, number, build)
            shut += 2 - len(doors)
            assert {
                len({VALUE[card] for card in build.terms(room_behind(door), number).rules.deck})
                for door in doors
            } == {6}
    assert shut


def test_a_deck_that_an_earlier_release_let_grow_too_thin_still_opens_and_takes_charms(tmp_path):
    night = at_the_bar("scissors", "feather-duster", code=WITH_MARLOWE, offers=["monocle"])
    night.make(Take(1))
    (tmp_path / "save.json").write_bytes(saves.encode(night.save))
    assert saves.read(tmp_path / "save.json").mode == night.mode


def test_a_night_that_leaves_its_code_meets_no_boss_who_would_thin_the_deck_too_far():
    mode = long_room("scissors", "feather-duster", code=WITHOUT_MARLOWE).mode
    for _ in range(10):
        mode.leave_code()
        assert not meets_marlowe(mode.code)


# Doors


@pytest.mark.parametrize("code", CODES[:8], ids=str)
def test_the_harder_door_pays_more_and_no_room_is_offered_twice(code):
    build, seen = long_room().mode.build, []
    for number in (2, 3, 5, 6, 7):
        doors = rooms.doors_to(code, number, build)
        easier, harder = sorted(doors, key=lambda door: rooms.hardship(room_behind(door), build))
        assert harder.reward > easier.reward
        seen += [easier.room, harder.room]
    assert len(set(seen)) == 10


def test_a_night_sells_only_so_many_lives():
    sold = content().balance.lives_sold[CODE.tier]
    night = at_the_bar(lives_bought=sold - 1)
    night.make(Buy(Ware.LIFE))
    with pytest.raises(Refused, match="sold out"):
        night.make(Buy(Ware.LIFE))
