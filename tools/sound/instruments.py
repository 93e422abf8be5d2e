"""One note or stroke of each instrument, in mono. `touch` is how hard it is played, from 0 to 1."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from tools.sound.notation import hertz
from tools.sound.studio import RATE, Signal, clock, decay, faded, noise, sine

Instrument = Callable[[int, float, float], Signal]


def piano(pitch: int, seconds: float, touch: float) -> Signal:
    """An FM electric piano: a tone that mellows as it rings, and the ping of the tine."""
    time = clock(seconds + 0.4)
    note = hertz(pitch)
    depth = (260 / note) ** 0.3  # Low notes growl more and ring longer.
    bark = depth * touch * (1.9 * decay(time, 0.28) + 1.2 * decay(time, 2.5))
    tone = np.sin(2 * np.pi * note * time + bark * sine(note, time))
    chorus = np.sin(2 * np.pi * note * 1.0016 * time + 0.5 * bark * sine(note * 1.0016, time))
    tine = 0.14 * touch * depth * sine(note * 7.02, time) * decay(time, 0.06)
    ring = 0.4 * decay(time, 0.3) + 0.6 * decay(time, 2.2 * depth)
    return touch * _damped((tone + 0.25 * chorus + tine) * ring, seconds, rise=0.004)


def vibraphone(pitch: int, seconds: float, touch: float) -> Signal:
    """Soft mallets on a bar tuned 1 : 4 : 10, with the motor running slowly."""
    time = clock(seconds + 0.4)
    note = hertz(pitch)
    bar = sine(note, time) * decay(time, 1.3) * (1 + 0.2 * sine(4.4, time))
    bar += 0.22 * touch * sine(note * 4, time) * decay(time, 0.22)
    bar += 0.03 * touch * sine(note * 10, time) * decay(time, 0.03)
    return touch * _damped(bar, seconds, rise=0.003)


def bass(pitch: int, seconds: float, touch: float) -> Signal:
    """A plucked double bass. It starts a shade sharp, and its overtones carry it on small speakers."""
    time = clock(seconds + 0.2)
    settling = time + 0.012 * 0.04 * (1 - decay(time, 0.04))
    string = np.zeros_like(time)
    for harmonic, strength in enumerate((1, 0.8, 0.45, 0.26, 0.14, 0.1, 0.07, 0.05, 0.03, 0.02), start=1):
        string += strength * sine(hertz(pitch) * harmonic, settling) * decay(time, 0.9 / harmonic**0.9)
    thump = 0.35 * sine(95, time) * decay(time, 0.03)
    return touch * _damped(string + thump, seconds, rise=0.008)


def horn(pitch: int, seconds: float, touch: float) -> Signal:
    """Open brass: the harder it is blown, the brighter."""
    return _brass(pitch, seconds, touch, lambda partial: 1 / (1 + (partial / (2200 * touch)) ** 2))


def muted_trumpet(pitch: int, seconds: float, touch: float) -> Signal:
    """The mute thins the lowest partials and rings at about 1,700 Hz."""
    return _brass(pitch, seconds, touch, lambda partial: 0.25 + 1 / (1 + ((partial - 1700) / 600) ** 2))


def _brass(pitch: int, seconds: float, touch: float, strength_at: Callable[[float], float]) -> Signal:
    """Lips scoop up to the note, the high partials speak last, and a held note gains vibrato."""
    time = clock(seconds + 0.12)
    note = hertz(pitch)
    bend = 0.006 * np.clip(time / 0.3 - 0.6, 0, 1) * sine(5.4, time) - 0.03 * decay(time, 0.018)
    bent = time + np.cumsum(bend) / RATE
    tone = np.zeros_like(time)
    for harmonic in range(1, min(24, int(7000 / note)) + 1):
        speaking = 1 - decay(time, 0.006 + 0.003 * harmonic)
        tone += strength_at(note * harmonic) / harmonic**0.7 * speaking * sine(note * harmonic, bent)
    return touch * _damped(0.6 * tone * (0.65 + 0.35 * decay(time, 0.15)), seconds, rise=0.006)


def kick(touch: float) -> Signal:
    """A bass drum, whose pitch drops as the skin slackens."""
    time = clock(0.3)
    slackening = time + 1.8 * 0.02 * (1 - decay(time, 0.02))
    return touch * faded(sine(58, slackening) * decay(time, 0.07), 0.001, 0.1)


def snare(touch: float, rng: Generator) -> Signal:
    """A stick on the snare drum."""
    time = clock(0.25)
    wires = np.tanh(noise(0.25, 1400, 7500, rng)) * decay(time, 0.045)
    skin = (0.8 * sine(196, time) + 0.4 * sine(331, time)) * decay(time, 0.025)
    return touch * faded(wires + skin, 0.001, 0.08)


def hi_hat(touch: float, rng: Generator) -> Signal:
    return touch * faded(np.tanh(noise(0.1, 5500, 10000, rng)) * decay(clock(0.1), 0.016), 0.001, 0.03)


def brush_tap(touch: float, rng: Generator) -> Signal:
    time = clock(0.35)
    wires = noise(0.35, 1300, 6000, rng) * (decay(time, 0.03) + 0.25 * decay(time, 0.09))
    skin = 0.9 * sine(185, time) * decay(time, 0.03)
    return touch * faded(wires + skin, 0.005, 0.1)


def brush_sweep(seconds: float, touch: float, rng: Generator) -> Signal:
    """One stir of the brush round the snare drum."""
    swell: Signal = np.sin(np.pi * clock(seconds) / seconds) ** 2
    return touch * swell * noise(seconds, 1100, 5000, rng)


def cymbal(touch: float, rng: Generator) -> Signal:
    """A brush on the ride cymbal: a wash, and a cloud of faint unrelated partials."""
    time = clock(1.2)
    modes = np.random.default_rng(0).uniform(3000, 8500, 40)  # The same cymbal at every stroke.
    metal = np.sum([sine(mode, time + rng.random()) for mode in modes], axis=0) / 8
    wash = noise(1.2, 4500, 9000, rng)
    return touch * faded((metal + wash) * (decay(time, 0.04) + 0.35 * decay(time, 0.35)), 0.003, 0.4)


def _damped(note: Signal, held: float, rise: float) -> Signal:
    """Lets the note die quickly once it has been held this long."""
    time = clock(held + 1)[: len(note)]
    release = time[-1] - held
    return faded(note * decay(np.maximum(0, time - held), release / 4), rise, release / 2)
