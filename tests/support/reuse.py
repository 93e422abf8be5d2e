"""The tests open hundreds of windows, which need not each paint the same art and decode the same files.

A test that watches or changes how things are painted is marked `own_sprites`, and one that writes sound
files `own_sounds`.
"""

from functools import cache, lru_cache

from pygame import mixer

from game.text import languages
from game.ui import app
from game.ui.audio import music, player
from game.ui.audio.music import load_sound
from game.ui.audio.player import _peaks
from game.ui.draw.viewport import Viewport


def reuse_sprites(monkeypatch):
    monkeypatch.setattr(app, "Viewport", lambda *arguments: _viewport(languages.spoken(), *arguments))


def reuse_sounds(monkeypatch):
    for module in (player, music):
        monkeypatch.setattr(module, "load_sound", _sound)
    monkeypatch.setattr(player, "_peaks", lambda sound: _peaks_of(sound.get_raw()))


@lru_cache(maxsize=12)
def _viewport(language, *arguments):
    return Viewport(*arguments)


def _sound(path):
    """A sound does not outlive its window's mixer, but its samples do."""
    samples = _samples(path)
    return samples and mixer.Sound(buffer=samples)


@cache
def _samples(path):
    sound = load_sound(path)
    return sound and sound.get_raw()


@cache
def _peaks_of(samples):
    return _peaks(mixer.Sound(buffer=samples))
