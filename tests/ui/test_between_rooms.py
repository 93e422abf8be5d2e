"""The bar, the doors and the ending of a night, as a player meets them."""

from itertools import combinations

import pygame
import pytest
from pygame.event import Event

from game.engine.money import dollars
from game.modes.night import bar, outlook, rooms
from game.modes.night.charms.charm import TOP_LEVEL
from game.modes.night.codes import Code
from game.modes.night.content import ROOMS, Mark, Tier, Ware, WorkKind, content
from game.modes.night.night import Night
from game.modes.night.state import MOST_LIVES, Door, Stage, Work
from game.modes.runs.codes import Origin
from game.progress.night_ranks import par_night
from game.progress.unlocks import Unlocks
from game.text.figures import short_points, signed
from game.text.night import mark_text, reads_line, shared_result
from game.ui.draw.theme import load_themes
from game.ui.night.felts import felt_of
from game.ui.runs.stage import STILL_SECONDS
from support.seeing import see
from tools.tours.between_rooms import BUILD, CODE, arrange, clear_room, night_of, reach_dawn
from tools.tours.night_table import enter_room

CHARMS = content().charms
WORK = Work(WorkKind.STRIKE, "5", 2500), Work(WorkKind.COPY, "A", 3000), Work(WorkKind.GLASS, "Q", 3500)


def reach_bar(window, code=CODE):
    window.host.start_run(Night.tonight(code, Origin.FRESH))
    clear_room(window)
    window.app.time += STILL_SECONDS
    window.tick()
    return window


def ids(window):
    return [widget.id for widget in window.loop.top.widgets]


def press_pad(window, *buttons):
    for button in buttons:
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            pygame.event.post(Event(kind, button=getattr(pygame, f"CONTROLLER_BUTTON_{button}")))
        window.settle()
        window.app.time += STILL_SECONDS


@pytest.fixture
def at_bar(window):
    """The first bar of a first night, which keeps its shop out of the way."""
    window.app.change_settings(speed="instant")
    window.host.profiles.create("Alex", 6)
    return reach_bar(window)


@pytest.fixture
def at_shop(at_bar):
    """The first bar of a second night, with chips to spare."""
    at_bar.run("cashout")
    reach_bar(at_bar, Code.numbered(Tier.TOURIST, "second"))
    at_bar.run("chips 5000")
    arrange(at_bar, charm_ids=BUILD[:2], offer_ids=["rocket", "monocle", "umbrella"], work=list(WORK))
    return at_bar


@pytest.fixture
def at_dawn(at_bar):
    reach_dawn(at_bar)
    return at_bar


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_digit_takes_a_charm_and_opens_a_door(at_bar, reduced_motion):
    at_bar.app.change_settings(speed="normal", reduced_motion=reduced_motion)
    offer = night_of(at_bar).offer_ids[1]
    at_bar.press("2")
    assert (at_bar.scene, night_of(at_bar).charm_ids) == ("DoorsScene", [offer])
    door = night_of(at_bar).doors[1]
    at_bar.press("2")
    assert (at_bar.scene, night_of(at_bar).door) == ("NightTableScene", door)


@pytest.mark.parametrize(("speed", "key", "gap"), [("normal", "space", 0.3), ("instant", "enter", 0.6)])
def test_a_hammered_key_chooses_nothing(at_bar, speed, key, gap):
    at_bar.app.change_settings(speed=speed)
    at_bar.start("pass")
    for _ in range(8):
        at_bar.post_key(key)
        at_bar.wait(gap)
    assert at_bar.scene == "DoorsScene"
    at_bar.wait(STILL_SECONDS)
    at_bar.press(key)
    assert night_of(at_bar).stage is Stage.TABLE


def test_a_press_during_the_deal_only_skips_it(at_bar):
    at_bar.app.change_settings(speed="normal")
    at_bar.start("buy redraw")
    at_bar.press("1")
    assert (at_bar.scene, night_of(at_bar).charm_ids) == ("BarScene", [])


def test_a_gamepad_takes_a_charm(at_bar):
    offer = night_of(at_bar).offer_ids[1]
    press_pad(at_bar, "DPAD_RIGHT", "A")
    assert night_of(at_bar).charm_ids == [offer]


def test_a_gamepad_polishes(at_shop):
    press_pad(at_shop, "DPAD_LEFT", "DPAD_UP", "DPAD_UP", "A", "DPAD_RIGHT", "A")
    assert night_of(at_shop).levels == {BUILD[1]: 2}


def test_offers_and_work_show_their_edge_their_reads_and_a_partner(at_shop):
    arrange(at_shop, charm_ids=["seventh-heaven"], offer_ids=["lucky-dice", "twin-masks", "scissors"])
    night, sight = night_of(at_shop), see(at_shop)
    outlooks = [*outlook.of_offers(night).values(), *outlook.of_work(night).values()]
    assert len(outlooks) == 4
    for edge, reads in outlooks:
        change = f"{'up' if edge > 0 else 'down'} {abs(edge):.2%}" if round(edge, 4) else "unchanged"
        assert sight.says(f"Edge {change} {reads_line(reads)}")
    assert sight.says("Combines with Seventh Heaven")


@pytest.mark.parametrize("code", [CODE, Code.numbered(Tier.SHARK, "four slots", "jeweller")])
def test_the_wordiest_charms_fit_their_cards(at_shop, code):
    reach_bar(at_shop, code)
    wordiest = sorted(CHARMS, key=lambda id: -len(CHARMS[id].describe()) - 50 * bool(CHARMS[id].rules))
    arrange(
        at_shop,
        charm_ids=["four-leaf-clover", "thimble"],
        offer_ids=[id for id in wordiest if id != "four-leaf-clover"][:3],
    )
    writings = see(at_shop).writings
    assert not any(writing.cut_short for writing in writings)
    assert not any(a.rect.inflate(-1, -2).colliderect(b.rect) for a, b in combinations(writings, 2))


def test_a_first_night_meets_the_shop_after_room_2_and_no_par(at_bar):
    assert {"work_1", "life", "par"}.isdisjoint(ids(at_bar))
    at_bar.run("take 1; door 1")
    clear_room(at_bar)
    sight = see(at_bar)
    assert sight.says("New: chips can make your build stronger") and not sight.says(" par ")


def test_a_later_night_has_the_shop_and_par_at_once(at_shop):
    sight = see(at_shop)
    assert sight.says("Shop first") and sight.says("par over the whole night") and not sight.says("New: ")


def test_the_bar_sells_its_wares_and_says_why_not(at_bar):
    at_bar.run("chips 5000")
    before = night_of(at_bar)
    at_bar.press("s", "v", "c", "r")
    night = night_of(at_bar)
    assert (night.lives, night.hints) == (before.lives + 1, before.hints + 1)
    assert at_bar.view.seats[0].chips == 500_000 - sum(bar.price(before, ware) for ware in Ware)
    assert all(see(at_bar).says(charm.name) for charm in night.offers)
    at_bar.run("chips 5")
    assert see(at_bar).says("Not enough chips")


def test_enter_on_a_ware_that_has_sold_out_takes_no_charm(at_shop):
    at_shop.click("life")
    at_shop.press("enter", "enter", "enter")
    assert (at_shop.scene, night_of(at_shop).lives) == ("BarScene", MOST_LIVES)
    at_shop.press("up", "enter")
    assert at_shop.scene == "DoorsScene"


@pytest.mark.parametrize("key", ["2", "p"])
def test_leaving_an_overlooked_shop_is_asked_about_once(at_shop, key):
    at_shop.press(key)
    assert at_shop.scene == "LeaveScene"
    at_shop.press("enter")
    assert night_of(at_shop).stage is Stage.CHARMS
    at_shop.press(key)
    assert at_shop.scene == "DoorsScene"


def test_nobody_is_asked_who_has_nothing_to_spend(at_shop):
    at_shop.run(f"chips {night_of(at_shop).least_chips // 100}")
    at_shop.press("2")
    assert at_shop.scene == "DoorsScene"


@pytest.mark.parametrize("speed", ["instant", "normal"])
def test_bought_work_keeps_its_row_and_its_key(at_shop, speed):
    at_shop.app.change_settings(speed=speed)
    at_shop.press("4", "4", "6")
    night = night_of(at_shop)
    assert (night.struck, night.copied, night.marks) == (["5"], [], {"Q": Mark.GLASS})
    at_shop.press("5", "k")
    assert at_shop.scene == "DeckScene"
    assert all(map(see(at_shop).says, ("52 cards", "2 sets", "Struck", mark_text(Mark.GLASS, ["Q"]))))
    at_shop.press("k", "1")
    assert at_shop.scene == "DoorsScene"


def test_polish_shows_the_next_level_and_stops_at_the_top(at_shop):
    for level in range(2, TOP_LEVEL + 1):
        at_shop.click("slot_2")
        assert all(map(see(at_shop).says, content().charm(BUILD[1], level).sentences()))
        at_shop.click("polish")
        assert night_of(at_shop).levels == {BUILD[1]: level}
    at_shop.click("slot_2")
    assert see(at_shop).says("It is fully polished")


def test_a_sale_is_asked_about_first(at_shop):
    at_shop.app.change_settings(speed="normal")
    at_shop.click("slot_1")
    at_shop.press("enter")
    assert night_of(at_shop).charm_ids == BUILD[:2]
    at_shop.click("slot_1", "sell")
    assert (at_shop.scene, night_of(at_shop).charm_ids) == ("BarScene", BUILD[1:2])


def test_nothing_is_sold_for_a_charm_that_would_leave_too_few_values(at_shop):
    arrange(at_shop, charm_ids=BUILD, offer_ids=["scissors"], struck=["4", "8", "9"])
    at_shop.press("1", "1")
    assert (at_shop.scene, night_of(at_shop).charm_ids) == ("MakeRoomScene", BUILD)
    assert see(at_shop).says("The deck must keep")


def test_full_slots_swap_a_charm_but_not_on_a_double_press(at_bar):
    arrange(at_bar, charm_ids=BUILD, offer_ids=["rocket", "monocle", "umbrella"])
    for _ in range(2):
        at_bar.post_key("2")
        at_bar.wait(0.3)
    assert (at_bar.scene, night_of(at_bar).charm_ids) == ("MakeRoomScene", BUILD)
    at_bar.wait(0.5)
    at_bar.press("1")
    assert (at_bar.scene, night_of(at_bar).charm_ids) == ("DoorsScene", [*BUILD[1:], "monocle"])


@pytest.mark.parametrize(
    ("room", "charm", "words"),
    [
        ("tourist-trap", "royal-favour", "Your Royal Favour cancels the twist"),
        ("viviennes-parlour", "horseshoe", "Vivienne overrides your Horseshoe"),
    ],
)
def test_a_door_gives_its_edge_with_the_charms_held(at_bar, room, charm, words):
    at_bar.run("pass")
    arrange(at_bar, charm_ids=[charm], doors=[Door(room, 1000)])
    sight = see(at_bar)
    assert sight.says(words)
    assert sight.says(signed(rooms.edge_in(content().rooms[room], night_of(at_bar).build), ".2%"))


def test_a_door_says_which_is_harder_and_what_it_would_pay_this_build(at_bar):
    at_bar.run("pass")
    arrange(at_bar, charm_ids=["gold-bar"], doors=[Door("chapel", 1000), Door("cloakroom", 4000)])
    assert see(at_bar).says("EASIER The Chapel")
    assert see(at_bar).says("HARDER: FEWER SWAPS The Cloakroom 1 swap fewer in this room")
    reward = outlook.reward_behind(night_of(at_bar), Door("chapel", 1000))
    assert see(at_bar).says(f"{dollars(reward, signed=True)} Reward")
    at_bar.run("door 1")
    clear_room(at_bar)
    assert night_of(at_bar).cleared[-1].reward == reward > 1000


def test_a_boss_s_door_says_what_they_do_and_shows_no_empty_reward(at_bar):
    at_bar.run("pass")
    arrange(at_bar, doors=[Door("junos-penthouse", 0)])
    sight = see(at_bar)
    assert sight.says(content().rooms["junos-penthouse"].boss.acts.describe()) and not sight.says("Reward")


def test_each_stage_survives_undo_load_and_pause(at_bar):
    at_bar.run("save bar; take 1; save doors; undo")
    assert at_bar.scene == "BarScene"
    for slot, scene in (("doors", "DoorsScene"), ("bar", "BarScene")):
        at_bar.run(f"load {slot}")
        at_bar.press("escape")
        assert at_bar.scene == "PauseScene"
        at_bar.press("escape")
        assert at_bar.scene == scene
    at_bar.run("cashout")
    assert see(at_bar).says("You walked out after clearing 1 of 8 rooms")
    at_bar.run("undo")
    assert at_bar.scene == "BarScene"


@pytest.mark.parametrize("line", ["buy hint", "pass", "cashout"])
def test_nothing_is_drawn_while_idle(at_bar, line):
    at_bar.app.change_settings(speed="normal")
    at_bar.run(line)
    at_bar.wait(2)
    at_bar.app.toasts.clear()
    assert not any(at_bar.tick() for _ in range(20))


def test_a_busy_clipboard_is_reported_and_the_game_goes_on(at_dawn, monkeypatch):
    def busy(*text):
        raise pygame.error("Couldn't open clipboard")

    monkeypatch.setattr(pygame.scrap, "put_text", busy)
    monkeypatch.setattr(pygame.scrap, "get_text", busy)
    at_dawn.press("s", "c")
    assert see(at_dawn).says("nothing was copied") and not see(at_dawn).says("is on the clipboard")
    at_dawn.press("f1")
    at_dawn.post_key("v", pygame.KMOD_LCTRL)
    at_dawn.settle()
    assert see(at_dawn).says("clipboard could not be read")


def test_dawn_shows_a_new_best_and_leads_to_the_next_tier(at_dawn):
    night, sight = night_of(at_dawn), see(at_dawn)
    assert sight.says("New best!")
    par = par_night(at_dawn.host.odds, CODE).result()
    assert sight.says(short_points(sum(room.banked for room in par.cleared[:ROOMS]))) or not par.is_won
    at_dawn.press("s", "c")
    assert pygame.scrap.get_text() == shared_result(night)
    at_dawn.press("u")
    assert (at_dawn.scene, night_of(at_dawn).code.tier) == ("NightTableScene", Tier.REGULAR)


def test_stopping_at_dawn_closes_the_night_for_good(at_dawn):
    host, score = at_dawn.host, night_of(at_dawn).score
    at_dawn.press("s", "e")
    assert at_dawn.scene == "EndingScene" and "encore" not in ids(at_dawn)
    assert not host.session.unranked and not host.session.save.mode.may_encore
    assert host.records.night_standing(host.profiles.current_id).result().best.score == score
    at_dawn.press("x")
    assert "continue_night" not in ids(at_dawn)


def test_an_unranked_night_is_a_first_night_too(at_bar):
    at_bar.run("chips 500; cashout")
    assert at_bar.scene == "EndingScene" and at_bar.host.session.unranked
    assert "work_1" in ids(reach_bar(at_bar, Code.numbered(Tier.TOURIST, "second")))
    assert not at_bar.host.records.has_finished_a_night(at_bar.host.profiles.create("Bo", 2).id).result()


def test_a_first_night_explains_the_words_of_its_offers_and_first_doors(at_bar):
    def explanation(id):
        return next(widget.explanation for widget in at_bar.loop.top.widgets if widget.id == id)

    arrange(at_bar, offer_ids=["rocket", "reading-lamp", "monocle"])
    assert "The ceiling is" in explanation("offer_1") and not explanation("offer_3")
    assert "A read is" in explanation("offer_2") and "A factor" in explanation("offer_2")
    at_bar.run("take 1")
    assert "Your edge is" in explanation("door_1")


def test_dawn_leads_on_after_hours_and_the_night_stays_won(at_dawn):
    at_dawn.app.change_settings(speed="normal")
    at_dawn.press("e")
    assert at_dawn.scene == "BarScene" and see(at_dawn).says("After hours there is no second try")
    at_dawn.run("pass; door 1; cashout")
    assert see(at_dawn).says("The night is won, and after hours you reached room 9")
    assert "encore" not in ids(at_dawn)
    assert "After hours, to room 9: ×" in shared_result(night_of(at_dawn))


def test_a_win_at_shark_leads_up_the_ladder(at_bar):
    reach_dawn(reach_bar(at_bar, Code.numbered(Tier.SHARK, "ladder")))
    assert see(at_bar).says("Rung 1 is now open")
    at_bar.press("s", "u")
    assert night_of(at_bar).code.rung == 1
    assert "The Drifter, rung 1" in shared_result(night_of(at_bar))


@pytest.mark.parametrize(("is_open", "character"), [(True, "conjuror"), (False, "drifter")])
def test_another_night_keeps_a_character_who_is_open(at_bar, monkeypatch, is_open, character):
    if is_open:
        monkeypatch.setattr(Unlocks, "lacks", lambda unlocks, character: None)
    reach_bar(at_bar, Code.numbered(Tier.TOURIST, "lent", "conjuror"))
    at_bar.run("cashout")
    at_bar.press("n")
    assert night_of(at_bar).code.character == character


@pytest.mark.parametrize(("key", "same"), [("n", False), ("r", True)])
def test_one_key_starts_another_night(at_bar, key, same):
    at_bar.run("cashout")
    assert "harder" not in [widget.id for widget in at_bar.loop.top.widgets]
    at_bar.press(key)
    night = night_of(at_bar)
    assert (night.stage, night.code.tier, night.code == CODE) == (Stage.TABLE, CODE.tier, same)


def test_no_room_lightens_the_contrast_theme():
    theme = load_themes()[0]["contrast"]
    for room in content().rooms.values():
        assert max(pygame.Color(felt_of(room, theme)[0])[:3]) < 64


def test_a_rooms_entrance_promises_what_its_door_will_pay_this_build(window):
    enter_room(window, 3, "downtown-bar", ["gold-bar"])
    entrance, door = see(window), night_of(window).door
    clear_room(window)
    paid = night_of(window).cleared[-1].reward
    assert paid > door.reward
    assert entrance.says(f"Clearing it pays {dollars(paid)}")
