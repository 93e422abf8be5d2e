"""What effects are made of, and how one is finished."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from tools.sound.instruments import Instrument
from tools.sound.notation import hertz, pitch
from tools.sound.studio import (
    RATE,
    Signal,
    clock,
    decay,
    faded,
    filtered,
    frames,
    in_room,
    noise,
    peak,
    place,
    rms,
    silence,
    sine,
)


@dataclass(frozen=True)
class Effect:
    make: Callable[[int, Generator], Signal]
    variations: int
    level: float  # RMS of the loudest tenth of a second, in dB. This balances the effects.
    room: float  # Seconds of reverb.
    ceiling: float | None = None  # Peaks are rounded off near this, to leave room for other effects.

    def render(self, variation: int, rng: Generator) -> Signal:
        # The padding takes the tail that would otherwise wrap round to the start.
        dry = self.make(variation, rng)
        padded = np.hstack([dry, silence(self.room)])
        sound = filtered(in_room(padded, self.room, wet=0.25, rng=rng), 50, 10000)[:, : dry.shape[1]]
        # The player keeps room in the mix for an effect until it ends, so it ends when it is inaudible.
        end = np.flatnonzero(np.abs(sound).max(axis=0) > peak(sound) / 1000)[-1]
        sound = faded(sound[:, :end], rise=0.001, fall=end / RATE / 4)
        if self.ceiling:
            sound = self.ceiling * np.tanh(self._levelled(sound) / self.ceiling)
        return self._levelled(sound)

    def _levelled(self, sound: Signal) -> Signal:
        starts = range(0, sound.shape[1], frames(0.01))
        loudest = max(rms(sound[:, start : start + frames(0.1)]) for start in starts)
        levelled: Signal = sound * 10 ** (self.level / 20) / loudest
        return levelled


def phrase(
    mix: Signal, instrument: Instrument, notes: str, *, gap: float, held: float, touch: float, at: float = 0
) -> None:
    """Plays the notes one after another, low ones to the left. A tiny gap makes a chord."""
    for index, note in enumerate(map(pitch, notes.split())):
        place(mix, instrument(note, held, touch), at + index * gap, pan=(note - pitch("A4")) / 60)


def swish(rise: float, fall: float, low: float, high: float, rng: Generator) -> Signal:
    """A swell of noise: card sliding on cloth or on card."""
    seconds = rise + 6 * fall
    time = clock(seconds)
    swell = np.where(time < rise, (time / rise) ** 1.5, decay(time - rise, fall))
    return faded(swell * noise(seconds, low, high, rng), 0.002, fall)


def snap(centre: float, rng: Generator) -> Signal:
    """The edge of a card striking something."""
    burst = np.tanh(noise(0.05, centre / 2, centre * 2, rng))  # Without spikes, which waste headroom.
    return faded(1.4 * burst * decay(clock(0.05), 0.007), 0.0006, 0.01)


def knock(note: float, ring: float) -> Signal:
    time = clock(0.3)
    return faded(sine(note, time) * decay(time, ring), 0.001, 0.1)


def clink(rng: Generator) -> Signal:
    """Three damped inharmonic partials, and the click that sets them off."""
    time = clock(0.08)
    note = rng.uniform(1900, 2500)
    sound = 0.25 * noise(0.08, 1200, 6000, rng) * decay(time, 0.0025)
    for ratio, strength, ring in ((1, 1, 0.009), (1.59, 0.6, 0.007), (2.43, 0.35, 0.004)):
        sound += strength * sine(note * ratio, time) * decay(time, ring)
    return faded(sound, 0.0003, 0.02)


def bell(midi: float, ring: float) -> Signal:
    """A hard mallet on a metal bar. The overtones die first."""
    time = clock(5.5 * ring)
    partials = ((1, 1), (2, 0.3), (4, 0.35), (5.4, 0.1))
    bar = np.zeros_like(time)
    for ratio, strength in partials:
        bar += strength * sine(ratio * hertz(midi), time) * decay(time, ring / ratio**0.7)
    return faded(bar, 0.001, ring)


def splinter(rng: Generator) -> Signal:
    """A splinter rings at a few high, unrelated pitches."""
    time = clock(0.2)
    ringing = np.sum([sine(tone, time) for tone in rng.uniform(2800, 8000, 4)], axis=0)
    grit = noise(0.2, 4000, 9000, rng) * decay(time, 0.004)
    return faded(0.5 * (ringing * decay(time, 0.035) + grit), 0.0004, 0.05)
