"""Mixing, filters and reverb. A signal is mono, or has a row each for left and right.

Everything here treats a signal as a circle: what runs past the end comes back at the start. That
makes a loop seamless, and an effect only has to leave itself enough silence.
"""

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Signal = NDArray[np.float64]

RATE = 44100


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    """The time of each sample."""
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def silence(seconds: float) -> Signal:
    return np.zeros((2, frames(seconds)))


def sine(hertz: float, time: Signal) -> Signal:
    return np.sin(2 * np.pi * hertz * time)


def decay(time: Signal, seconds: float) -> Signal:
    """Falls to about a third in each span of this many seconds."""
    return np.exp(-time / seconds)


def faded(signal: Signal, rise: float, fall: float) -> Signal:
    """The signal with quarter-sine ends, so that it neither starts nor stops with a click."""
    time = np.arange(signal.shape[-1]) / RATE
    ramps = np.minimum(1, np.minimum(time / rise, time[::-1] / fall))
    shaped: Signal = signal * np.sin(ramps * np.pi / 2)
    return shaped


def filtered(signal: Signal, low: float, high: float) -> Signal:
    """Keeps the band between two frequencies, falling 12 dB an octave on either side."""
    length = signal.shape[-1]
    hertz = np.fft.rfftfreq(length, 1 / RATE)
    response = hertz**2 / np.sqrt((hertz**4 + low**4) * (1 + (hertz / high) ** 4))
    return np.fft.irfft(np.fft.rfft(signal) * response, length)


def noise(seconds: float, low: float, high: float, rng: Generator) -> Signal:
    """A band of noise of unit power, filtered twice to take the hiss off."""
    band = filtered(filtered(rng.standard_normal(frames(seconds)), low, high), low, high)
    return band / rms(band)


def place(mix: Signal, sound: Signal, at: float, pan: float = 0.0) -> None:
    """Adds a mono sound to a stereo mix, this many seconds in."""
    angle = (pan + 1) * np.pi / 4
    positions = (frames(at) + np.arange(len(sound))) % mix.shape[-1]
    mix[0, positions] += sound * np.cos(angle)
    mix[1, positions] += sound * np.sin(angle)


def in_room(mix: Signal, seconds: float, wet: float, rng: Generator) -> Signal:
    """Adds a reverb that falls 60 dB in this many seconds. Its treble dies first, as among curtains."""
    time = clock(seconds)
    length = mix.shape[-1]
    middle = np.fft.rfft(mix.mean(axis=0))
    sides = []
    for _ in range(2):
        body = noise(seconds, 180, 1800, rng) * decay(time, seconds / 6.9)
        air = noise(seconds, 1800, 6000, rng) * decay(time, seconds / 14)
        echo = faded(body + 0.8 * air, 0.03, 0.05)
        # Scaled by its gain where the notes are, which is about six times its gain for white noise.
        echo /= np.sqrt(6 * np.sum(echo**2))
        sides.append(np.fft.irfft(middle * np.fft.rfft(echo, length), length))
    return mix + wet * np.array(sides)


def peak(signal: Signal) -> float:
    return float(np.abs(signal).max())


def rms(signal: Signal) -> float:
    return float(np.sqrt(np.mean(signal**2)))


def decibels(level: float) -> float:
    return float(20 * np.log10(level))


def at_level(signal: Signal, dbfs: float) -> Signal:
    """The signal scaled to this RMS level."""
    scaled: Signal = signal * 10 ** (dbfs / 20) / rms(signal)
    return scaled
