"""The sleeve at the night's table: swapping by every device, what is said first, and what is shown after."""

import pygame
import pytest
from pygame.event import Event

from game.modes.night.content import Mark
from game.ui.felt.layout import Side
from game.ui.night.deck import DECK_KEY
from game.ui.night.sleeve import swaps
from game.ui.table import action_bar
from support.seeing import see
from tools.tours.night_table import BOOK_IS_WRONG, enter_room

SIXTEEN = "stack 10h 9d 6h 8c"


def sit(window, deal=SIXTEEN, charms=(), room="front-room", sleeve="3s", **fields):
    enter_room(window, 7, room, charms, sleeve=sleeve, **fields)
    window.run(f"{deal}; deal")


def night(window):
    return window.host.session.mode


def hand(window):
    return " ".join(window.view.seats[0].hands[window.view.hand].cards)


def shown(window):
    """The cards that are drawn: the dealer's, the player's and last the sleeve's."""
    return [drawn.card for drawn in see(window).cards]


def point_at(window, name):
    at = window.app.viewport.to_pixels(*window.widget(name).rect.center)
    pygame.event.post(Event(pygame.MOUSEMOTION, pos=at))
    window.settle()


def use_pad(window):
    for button in ("DPAD_UP", "DPAD_RIGHT", "A"):
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            pygame.event.post(Event(kind, button=getattr(pygame, f"CONTROLLER_BUTTON_{button}")))
        window.settle()


@pytest.fixture
def sounds(window, monkeypatch):
    heard = []
    monkeypatch.setattr(window.app.audio, "play", lambda effect, *_: heard.append(effect))
    return heard


@pytest.mark.parametrize(
    ("swap", "settings"),
    [
        (lambda window: window.press("e"), {}),
        (lambda window: window.click("swap-2"), {"speed": "instant"}),
        (use_pad, {"reduced_motion": True}),
    ],
)
def test_each_device_swaps_and_undo_takes_it_back(window, sounds, swap, settings):
    window.app.change_settings(**settings)
    sit(window)
    swap(window)
    assert hand(window) == "10h 3s"
    assert shown(window)[2:] == ["10h", "3s", "6h"]
    assert see(window).says("2 swaps") and sounds.count("swap") == 1
    window.run("undo")
    assert shown(window)[2:] == ["10h", "6h", "3s"]
    assert see(window).says("3 swaps")


def test_no_swap_key_has_another_use_at_the_table():
    taken = {*action_bar.KEYS.values(), *"abclmx", DECK_KEY}
    assert all(key.isalpha() and key not in taken for key in swaps.KEYS)


def test_the_sleeve_changes_as_the_cards_cross_and_not_after_the_round(window):
    sit(window, sleeve="As")
    window.post_key("e")
    window.wait(0.5)
    assert window.table.busy and not window.view.in_round
    assert shown(window)[-1] == "6h" and see(window).says("2 swaps")
    while window.table.busy:
        window.tick()
        assert (window.table.sleeve.piece.card, window.table.sleeve.swaps) == ("6h", 2)


def test_pointing_previews_the_total_the_charms_and_the_next_sleeve(window):
    sit(window, charms=["sweethearts", "champagne"], sleeve="As")
    point_at(window, "swap-2")
    sight = see(window)
    assert sight.says("A swap makes 21 Sets off Champagne Loses Sweethearts goes up your sleeve")
    point_at(window, "stand")
    assert not see(window).says("A swap makes")


def test_a_card_that_lands_under_the_pointer_is_previewed(window):
    sit(window)
    at = window.app.viewport.to_pixels(*window.widget("swap-1").rect.center)
    window.run(f"stand; {SIXTEEN}")
    window.start("deal")
    pygame.event.post(Event(pygame.MOUSEMOTION, pos=at))
    window.settle()
    assert see(window).says("A swap makes 9")


def test_a_swap_that_would_bust_says_so(window):
    sit(window, "stack 10h 9d 2h 8c 7c", sleeve="Ks")
    window.press("h")
    point_at(window, "swap-2")
    assert see(window).says("This swap busts you Bust: 27")


def test_enter_plays_while_the_pointer_rests_on_a_card(window):
    sit(window, "stack 10h 9d 9h 8c")
    point_at(window, "swap-1")
    window.press("enter")
    assert not window.view.in_round and night(window).swap_count == 0


def test_clicks_that_are_meant_to_skip_never_swap(window):
    sit(window)
    at = window.widget("swap-1").rect.center
    window.run(f"stand; {SIXTEEN}")
    window.start("deal")
    for _ in range(12):
        window.post_click(at)
        window.wait(0.2)
    assert window.view.legal and night(window).swap_count == 0


@pytest.mark.parametrize(("speed", "device"), [("normal", "key"), ("normal", "mouse"), ("instant", "mouse")])
def test_a_double_press_does_not_swap_back(window, speed, device):
    window.app.change_settings(speed=speed)
    sit(window)
    at = window.widget("swap-2").rect.center
    for _ in range(2):
        window.post_key("e") if device == "key" else window.post_click(at)
        window.wait(0.2 if device == "key" else 0.4)
    window.settle()
    assert (hand(window), night(window).swap_count) == ("10h 3s", 1)


def test_a_play_pressed_while_the_cards_cross_is_not_lost(window):
    sit(window, sleeve="Ks")
    window.post_key("e")
    window.tick()
    window.press("s")
    assert not window.view.in_round and window.view.seats[0].net > 0


def test_with_no_swaps_left_the_cards_lose_their_tags_and_say_why(window):
    sit(window)
    window.press("e", "e", "e")
    assert see(window).says("No swaps") and "E" not in see(window).words
    window.app.toasts.clear()
    window.press("e")
    assert "no swaps are left" in window.app.toasts.showing.words


def test_the_dealers_card_is_swapped_only_with_a_charm_that_reaches_it(window):
    for charms, up_card in (([], "9d"), (["sticky-fingers"], "3s")):
        sit(window, charms=charms)
        window.press("v")
        assert shown(window)[0] == window.view.dealer.cards[0] == up_card


def test_a_swap_ends_the_advice_on_the_old_hand(window):
    sit(window)
    window.press("c", "e")
    assert not see(window).says("Return per $1 bet")
    assert window.widget("hint")


def test_a_boss_the_game_master_and_a_lost_life_each_change_the_card_on_show(window):
    sit(window, room="marlowes-office")
    window.press("s")
    assert shown(window)[-1] == "2s"
    window.run("sleeve Qd")
    assert shown(window)[-1] == "Qd"
    window.run(f"chips 25; {SIXTEEN}; bet 25; deal")
    window.press("w", "s")
    assert night(window).attempt.number == 2
    assert shown(window)[-1] == "3s" and see(window).says("3 swaps")


def test_the_bet_is_told_how_strong_the_sleeve_is(window):
    enter_room(window, 2, "front-room")
    for card, word in (("As", "Very strong"), ("Ks", "Strong"), ("4s", "Fair")):
        window.run(f"sleeve {card}")
        assert word in see(window).words


@pytest.mark.parametrize(
    ("room", "mark", "play"),
    [("front-room", Mark.GLASS, "h"), ("viviennes-parlour", Mark.GILT, "s")],
)
def test_a_mark_is_drawn_until_it_is_shattered_or_washed_off(window, sounds, room, mark, play):
    def sleeves_card():
        x, y, *_ = window.table.sleeve.piece.end
        viewport = window.app.viewport
        patch = pygame.Rect(viewport.to_pixels(x - 20, y - 30), (viewport.px(20), viewport.px(60)))
        return pygame.image.tobytes(window.picture().subsurface(patch), "RGB")

    sit(window, room=room, sleeve="6s")
    plain = sleeves_card()
    sit(window, f"{SIXTEEN} Kd", room=room, sleeve="6s", marks={"6": mark})
    assert sleeves_card() != plain
    window.press(play)
    assert sleeves_card() == plain
    assert ("shatter" in sounds) == (mark is Mark.GLASS)


def test_the_book_is_marked_wrong_and_a_read_has_its_moment(window, sounds):
    sit(window, BOOK_IS_WRONG, room="glass-house")
    assert see(window).says("The book is wrong here")
    window.press("s")
    assert sounds.count("read") == 1
    sit(window)
    assert not see(window).says("The book is wrong here")


def test_a_licensed_play_says_so_without_turning_gold(window):
    sit(window, charms=["iron-nerve"])
    stand = window.widget("stand")
    assert "Iron Nerve" in stand.detail and not stand.advised
    assert not window.widget("hit").detail


def test_the_deck_opens_even_while_cards_are_moving(window):
    sit(window)
    window.click("deck")
    assert window.scene == "DeckScene"
    window.press("escape")
    window.start("stand")
    window.press(DECK_KEY)
    assert window.scene == "DeckScene"


@pytest.mark.parametrize("size", [(960, 540), (800, 600), (1280, 540), (641, 900)])
def test_the_sleeve_keeps_clear_of_four_hands_and_the_panels(window, size):
    window.resize(size)
    sit(window, "stack 8 6 8 K 8 8 2 2 A A 2", sleeve="As")
    window.run("split; split; split; hit; hit; hit")
    layout, sight = window.table.table_view.layout, see(window)
    *others, card = [drawn.rect for drawn in sight.cards]
    sleeve = layout.cuff.union(card)
    assert len(window.view.seats[0].hands) == 4
    assert sleeve.collidelist([*others, *sight.panels, layout.action_bar, layout.corner(Side.RIGHT, 300)]) < 0
    for number in range(1, len(hand(window).split()) + 1):
        point_at(window, f"swap-{number}")
        assert window.table.choice.pointed.move.number == number
