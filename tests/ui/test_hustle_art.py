"""The pictures of a hustle's guests, perks and pit boss."""

import pygame

from game.modes.hustle.guests import CAST, Mood
from game.modes.hustle.perks import PERKS
from game.paths import ASSETS
from game.ui.draw.art import emblems, guests

SIZE = 70


def pixels(picture):
    return pygame.image.tobytes(picture, "RGBA")


def features(face):
    """The eyes and mouth, without the frame."""
    return pixels(face.subsurface(face.get_rect().scale_by(0.4)))


def test_every_guest_has_a_face_of_their_own_in_every_mood(window):
    moods = [mood for mood in Mood if mood is not Mood.GONE]
    faces = {features(guests.face(window.app.viewport, id, mood, SIZE)) for id in CAST for mood in moods}
    assert len(faces) == len(CAST) * len(moods)


def test_whoever_has_gone_leaves_the_same_chair(window):
    assert len({pixels(guests.face(window.app.viewport, id, Mood.GONE, SIZE)) for id in CAST}) == 1


def test_every_perk_has_an_emblem_of_its_own(window):
    assert {path.stem for path in (ASSETS / "art" / "perks").glob("*.svg")} == set(PERKS)
    assert len({pixels(emblems.perk(window.app.viewport, id, SIZE)) for id in PERKS}) == len(PERKS)


def test_the_pit_boss_stands_as_tall_as_asked(window):
    viewport = window.app.viewport
    assert guests.pit_boss_figure(viewport, 300).get_bounding_rect().h > 290 * viewport.scale
