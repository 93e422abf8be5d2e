"""What a key types beats where it is. The events are those that SDL sends on each layout."""

import pygame
import pytest
from pygame.event import Event

from game.ui.input.devices import InputDevices


@pytest.mark.parametrize(
    ("scancode", "key", "typed", "name"),
    [
        pytest.param(pygame.KSCAN_6, "6", "-", "-", id="French minus"),
        pytest.param(pygame.KSCAN_6, "6", "6", "6", id="French six"),
        pytest.param(pygame.KSCAN_2, "2", "é", "2", id="French two without Shift"),
        pytest.param(pygame.KSCAN_7, "7", "`", "console", id="French backtick"),
        pytest.param(pygame.KSCAN_GRAVE, "²", "²", "console", id="French key under Esc"),
        pytest.param(pygame.KSCAN_GRAVE, "0", "0", "0", id="Hungarian zero"),
        pytest.param(pygame.KSCAN_3, "3", "+", "+", id="Hungarian plus"),
        pytest.param(pygame.KSCAN_1, "1", "+", "+", id="Czech plus"),
        pytest.param(pygame.KSCAN_2, "۲", "۲", "2", id="Persian two"),
    ],
)
def test_a_key_is_what_it_types(scancode, key, typed, name):
    event = Event(pygame.KEYDOWN, scancode=scancode, key=ord(key), mod=0)
    assert [key.name for key in InputDevices().read(event, typing=False, character=typed)] == [name]


def test_a_french_minus_twice_in_one_frame_lowers_the_bet_twice(window):
    window.run("new classic; bet 50")
    for unicode in "-6":
        pygame.event.post(Event(pygame.KEYDOWN, scancode=pygame.KSCAN_6, key=pygame.K_6, unicode=unicode))
        pygame.event.post(Event(pygame.TEXTINPUT, text="-"))
        pygame.event.post(Event(pygame.KEYUP, scancode=pygame.KSCAN_6, key=pygame.K_6))
    window.tick()
    assert window.widget("deal").label == "Deal $40"


def test_a_key_that_opens_a_field_does_not_type_into_it(window):
    window.run("scene profiles")
    letter = next(widget.key for widget in window.loop.top.widgets if widget.label == "New profile")
    pygame.event.post(Event(pygame.KEYDOWN, scancode=0, key=ord(letter), unicode=letter, mod=0))
    window.type(letter)
    assert window.loop.top.text_entry[0].value == "Player 1"
