"""Plays one loop of music at a time, with the layers that tighten it and the swell that lifts it."""

import math
from contextlib import suppress
from pathlib import Path

import pygame
from pygame import mixer

from game.ui.draw.motion import clamp, hump

RATE = 44100
BUFFER = 1024  # The frames that the mixer's thread mixes at a time.

LEAD_IN_CHANNEL = 0
SWELL_CHANNEL = 1
LAYER_CHANNELS = (2, 3)  # For tensions 1 and 2.
FIRST_FREE_CHANNEL = 4

FADE_SECONDS = 1.5  # A lead-in is this much of the end of its loop, and then the overlap.
OVERLAP_MS = 120

LAYER_PIECES = 4  # Decoding a whole layer at once would hold up a frame.
LAYER_FADE_SECONDS = 0.8
START_TRIES = 20

SWELL_SECONDS = 2.2
SWELL_GAIN = 0.7


class Music:
    """One loop, streamed from its file.

    The mixer has a single stream, and decoded loops take 10 MB a minute. So while the old
    loop fades out, a short clip of the new one's last beats fades in, and the stream takes over
    from that lead-in on the first beat.
    """

    def __init__(self, folder: Path) -> None:
        self.level = 1.0
        self.tension = 0
        self.wanted: str | None = None
        self._folder = folder
        self._track: str | None = None
        self._fading_for: float | None = None
        self._layers: list[_Layer] = []
        self._coming_layers: list[_Layer] = []
        self._swell_left = 0.0

    def swell(self) -> None:
        """Raise the loop as far as the mixer allows, and add horns, which are heard at any level."""
        if self._track and not self._swell_left and (horns := load_sound(self._folder / "swell.ogg")):
            self._swell_left = SWELL_SECONDS
            mixer.Channel(SWELL_CHANNEL).play(horns)
            self.balance()

    def update(self, seconds: float) -> None:
        changing = self._swell_left > 0 or self._fading_for is not None
        self._swell_left = max(0, self._swell_left - seconds)
        for tension, layer in enumerate(self._layers, start=1):
            changing |= layer.fade_towards(1 if self.tension >= tension else 0, seconds)
        if self._fading_for is not None:
            self._fade(self._fading_for + seconds)
        elif self.wanted != self._track:
            self._start_lead_in()
        if changing:
            self.balance()

    def balance(self) -> None:
        # Muting only turns the music down. `music.pause` and `unpause` hold the interpreter's lock while they
        # wait for the mixer's, and the mixer does the reverse when a sound ends: the game would freeze.
        fade = math.cos((self._fading_for or 0) / FADE_SECONDS * math.pi / 2)
        lift = 1 + SWELL_GAIN * hump(self._swell_left / SWELL_SECONDS)
        volume = min(1, self.level * lift) * fade
        mixer.music.set_volume(volume)
        for layer in self._layers:
            layer.channel.set_volume(volume * layer.gain)
        mixer.Channel(SWELL_CHANNEL).set_volume(self.level * fade)
        mixer.Channel(LEAD_IN_CHANNEL).set_volume(self.level)

    def _start_lead_in(self) -> None:
        self._track = self.wanted
        self._fading_for = 0.0
        self._coming_layers = [
            _Layer(self._folder, f"{self._track}-layer{tension}", mixer.Channel(number))
            for tension, number in enumerate(LAYER_CHANNELS, start=1)
        ]
        self.balance()
        if lead_in := load_sound(self._folder / f"{self._track}-lead-in.ogg"):
            mixer.Channel(LEAD_IN_CHANNEL).play(lead_in)
            self.balance()  # pygame's manual says that playing resets a channel's volume.

    def _fade(self, elapsed: float) -> None:
        self._fading_for = elapsed
        if elapsed >= FADE_SECONDS:
            self._start_stream(late=elapsed - FADE_SECONDS)
        elif unread := [layer for layer in self._coming_layers if layer.unread]:
            unread[0].read_piece()

    def _start_stream(self, late: float) -> None:
        self._fading_for = None
        mixer.music.stop()
        for number in (SWELL_CHANNEL, *LAYER_CHANNELS):
            mixer.Channel(number).stop()
        for layer in self._coming_layers:
            while layer.unread:
                layer.read_piece()
        self._layers, self._coming_layers = self._coming_layers, []
        self.balance()
        with suppress(pygame.error, OSError):
            mixer.music.load(self._folder / f"{self._track}.ogg")
            if any(layer.sound for layer in self._layers):
                self._start_in_step()
            else:
                mixer.music.play(loops=-1, start=min(late, FADE_SECONDS), fade_ms=OVERLAP_MS)
        self.balance()

    def _start_in_step(self) -> None:
        """Start the stream and its layers on the same sample, after which they cannot drift apart."""
        for _ in range(START_TRIES):
            mixer.music.play(loops=-1, fade_ms=OVERLAP_MS)
            for layer in self._layers:
                if layer.sound:
                    layer.channel.play(layer.sound, loops=-1)
            # If the mixer's thread ran between those calls, the stream is a buffer ahead.
            if mixer.music.get_pos() < 1000 * BUFFER // RATE:
                return


class _Layer:
    """A few bars held in memory. They always go round with the stream, and only their gain changes."""

    def __init__(self, folder: Path, name: str, channel: mixer.Channel) -> None:
        self.channel = channel
        self.gain = 0.0
        self.sound: mixer.Sound | None = None
        self.unread = [folder / f"{name}-{piece + 1}.ogg" for piece in range(LAYER_PIECES)]
        self._samples = bytearray()

    def read_piece(self) -> None:
        """Read the next file. A layer that lacks one would be out of step, so it has no sound."""
        if piece := load_sound(self.unread.pop(0)):
            self._samples += piece.get_raw()
            if self.unread:
                return
            self.sound = mixer.Sound(buffer=self._samples)
        self.unread.clear()
        self._samples.clear()

    def fade_towards(self, goal: float, seconds: float) -> bool:
        """Move the gain on, and return whether it had anywhere to go."""
        moving = self.gain != goal
        step = seconds / LAYER_FADE_SECONDS
        self.gain = clamp(goal, self.gain - step, self.gain + step)
        return moving


def load_sound(path: Path) -> mixer.Sound | None:
    """Decode a file, or give None if it is missing or damaged."""
    try:
        sound = mixer.Sound(path)
    except (pygame.error, OSError):
        return None
    # A file cut short can load with no samples, and playing that crashes pygame outright.
    return sound if sound.get_length() > 0 else None
