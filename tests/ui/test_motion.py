"""The screen ends up equal to the engine's view, however time passes."""

import json

import pygame
import pytest

from game.engine.money import dollars
from support.seeing import see
from tools.driver import Driver

ROUND = "new casino seats=bot:book,Ann seed=1; stack 10 8 6 9 8 10 3 10 9 K; bet 10"
KEYS = ("space", "p", "d", "s")


def pixels(driver):
    driver.frame_seconds = 0.1
    driver.wait(7)
    return pygame.image.tobytes(driver.picture(), "RGB")


def final_picture(folder, rate=30, skipping=False, speed="fast"):
    with Driver(folder, (640, 360), speed=speed) as driver:
        driver.run(ROUND)
        driver.frame_seconds = 1 / rate
        for key in KEYS:
            driver.post_key(key)
            driver.tick()
            driver.skip() if skipping else driver.settle()
        assert driver.view.phase == "settled"
        return pixels(driver)


def test_the_end_is_the_same_at_any_frame_rate_and_when_skipped(tmp_path):
    ways = [
        {"rate": 60},
        {"rate": 144},
        {"skipping": True},
        {"speed": "instant"},
        {"speed": "slow", "rate": 10},
    ]
    usual = final_picture(tmp_path / "usual")
    for number, way in enumerate(ways):
        assert final_picture(tmp_path / str(number), **way) == usual, way


def test_at_rest_the_screen_equals_the_view(window):
    window.run(ROUND)
    for key in KEYS:
        window.press(key)
        view, sight = window.view, see(window)
        hands = [hand for seat in view.seats for hand in seat.hands]
        assert [drawn.card for drawn in sight.cards] == [
            card for hand in (view.dealer, *hands) for card in hand.cards
        ]
        assert {str(hand.total) for hand in hands} <= set(sight.words)
        assert {dollars(seat.chips) for seat in view.seats} | {str(view.cards_left)} <= set(sight.words)
    assert {"WIN +$20", "WIN +$10"} <= set(sight.words)


def test_a_total_changes_only_when_the_card_lands(window):
    window.run("new; stack 10 9 2 8 5; deal")
    window.post_key("h")
    window.tick()
    assert len(see(window).cards) == 5
    assert "12" in see(window).words
    window.settle()
    assert "17" in see(window).words


def test_hidden_cards_change_no_pixel(tmp_path):
    with Driver(tmp_path, (640, 360)) as driver:
        driver.run("new casino seed=1; stack 10 9 6 8; deal; save one")
    save = json.loads((tmp_path / "one.json").read_text(encoding="utf-8"))
    dealer, shoe = save["state"]["dealer"]["cards"], save["state"]["shoe"]["cards"]
    other = next(place for place, card in enumerate(shoe) if card[0] == "3")
    dealer[1], shoe[other] = shoe[other], dealer[1]
    shoe.reverse()
    (tmp_path / "two.json").write_text(json.dumps(save), encoding="utf-8")

    pictures = []
    for name in ("one", "two"):
        with Driver(tmp_path, (640, 360), coach="always", count_panel=True) as driver:
            driver.run(f"load {name}")
            pictures.append(pixels(driver))
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize("size", [(960, 540), (800, 600), (1280, 540)])
def test_resizing_in_the_middle_of_a_deal(window, size):
    window.run(ROUND)
    window.post_key("space")
    window.wait(0.9)
    window.resize(size)
    window.settle()
    assert window.app.viewport.size == window.host.settings.window_size == size
    assert len(see(window).cards) == 6
    window.click("split")
    assert len(window.view.seats[1].hands) == 2


def test_an_idle_table_draws_nothing(window):
    window.run(ROUND)
    window.press("space")
    window.wait(8)
    assert not any(window.tick() for _ in range(20))


@pytest.mark.parametrize("reduced", [False, True])
def test_reduced_motion_has_no_sparks_or_shakes(window, reduced):
    window.app.change_settings(reduced_motion=reduced)
    window.run("new seats=Ann,Bo; stack A 10 9 K 6 8 K")
    seen = set()
    for command in ("deal", "hit"):
        window.start(command)
        while window.tick() and window.table.busy:
            seen |= {type(effect).__name__ for effect in window.table.table_view.tabletop.effects}
    assert ("Burst" in seen, bool(window.table.table_view.tabletop.shakes)) == (not reduced, not reduced)


def test_sounds_follow_the_cards_and_pan_to_their_seat(window, monkeypatch):
    heard = []
    monkeypatch.setattr(window.app.audio, "play", lambda effect, pan=0.0: heard.append((effect, pan)))
    window.run("new seats=Ann,Bo; stack A 10 9 K 6 8 K")
    heard.clear()
    window.start("deal")
    window.settle()
    pans = [pan for effect, pan in heard if effect == "deal"]
    assert [(pan > 0) - (pan < 0) for pan in pans] == [-1, 1, 0, -1, 1, 0]
    window.press("h")
    assert [effect for effect, _ in heard if effect in ("blackjack", "bust", "win")] == [
        "blackjack",
        "bust",
        "win",
    ]


def test_no_frame_keeps_a_trace_of_the_one_before(window):
    window.run(ROUND)
    for key in ("space", "f1", "f1", "p", "d", "s", "escape", "escape", "space"):
        window.post_key(key)
        window.tick()
        while not window.loop.at_rest:
            window.wait(0.3)
            see(window)  # It compares the frame with one painted from nothing.
        window.wait(0.5)
    assert window.view.round == 2


@pytest.mark.parametrize("kind", [pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED, pygame.WINDOWSIZECHANGED])
def test_a_window_that_lost_its_pixels_is_painted_whole(window, kind):
    window.run("new")
    window.wait(4)
    before = pixels(window)
    window.app.display.surface.fill("black")
    pygame.event.post(pygame.Event(kind))
    window.tick()
    assert pygame.image.tobytes(window.app.display.surface, "RGB") == before


def test_a_maximised_size_is_not_the_normal_one(window):
    def change(kind, size):
        pygame.event.post(pygame.Event(kind))
        window.resize(size)
        window.settle()
        return window.host.settings.maximised, window.host.settings.window_size

    assert change(pygame.WINDOWRESIZED, (700, 400)) == (False, (700, 400))
    assert change(pygame.WINDOWMAXIMIZED, (900, 500)) == (True, (700, 400))
    # Back from the task bar, and still as large.
    assert change(pygame.WINDOWRESTORED, (900, 500)) == (True, (700, 400))
    assert change(pygame.WINDOWRESTORED, (700, 400)) == (False, (700, 400))
