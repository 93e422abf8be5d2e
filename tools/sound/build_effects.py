"""The sleeve, reads, the bar's wares and a boss's meddling. Those with a pitch are in F or D minor."""

import numpy as np
from numpy.random import Generator

from tools.sound.foley import Effect, bell, knock, phrase, snap, splinter, swish
from tools.sound.instruments import bass, horn, kick, muted_trumpet, vibraphone
from tools.sound.notation import hertz, pitch
from tools.sound.studio import Signal, clock, decay, faded, place, silence, sine


def swap(variation: int, rng: Generator) -> Signal:
    """One card whisks up the cuff, another slides out the other way, and the cufflink winks."""
    mix = silence(0.85)
    tone = rng.uniform(0.92, 1.08)
    _whisk(mix, 700 * tone, 4200 * tone, rng, at=0, pans=(0.5, -0.5))
    _whisk(mix, 3600 * tone, 1100 * tone, rng, at=0.13, pans=(-0.5, 0.3))
    place(mix, 0.36 * snap(2300 * tone, rng), 0.26, pan=0.2)
    place(mix, 0.5 * knock(200 * tone, 0.014), 0.26, pan=0.2)
    # Each wink slides into its second note from a semitone below, which is what makes it sly.
    winks = ("G#6 A6 D7", "C#6 D6 A6", "E6 F6 C7", "B6 C7 F7")
    _chimes(mix, winks[variation], at=0.27, gap=0.045, ring=0.07, touch=0.22)
    return mix


def read(variation: int, _: Generator) -> Signal:
    """A short note leaps to a long one, as a voice does in "aha", and a bell lights up."""
    mix = silence(1.2)
    low, high, light = (("C5", "A5", "F6 C7"), ("D5", "A5", "D6 A6"), ("F5", "C6", "F6 A6"))[variation]
    for at, name, held in ((0.002, low, 0.06), (0.12, high, 0.24)):
        place(mix, vibraphone(pitch(name), held, 0.7), at)
        place(mix, muted_trumpet(pitch(name), held, 0.6), at, pan=-0.15)
    _chimes(mix, light, at=0.14, gap=0.06, ring=0.14, touch=0.25)
    return mix


def polish(variation: int, rng: Generator) -> Signal:
    """Three brisk rubs of a cloth, each brighter, and the metal rings."""
    mix = silence(1.3)
    for rub in range(3):
        low = 900 * 1.35**rub * rng.uniform(0.95, 1.05)
        place(mix, 0.3 * swish(0.05, 0.016, low, 2.5 * low, rng), 0.11 * rub, pan=0.3 * (-1) ** rub)
    _chimes(mix, ("F6 C7", "G6 D7", "D6 A6")[variation], at=0.36, gap=0.03, ring=0.16, touch=0.5)
    return mix


def strike(_: int, rng: Generator) -> Signal:
    """A pen slashes twice across the card, and a stamp cancels it."""
    mix = silence(0.65)
    for at, pan in ((0, -0.4), (0.12, 0.4)):
        low = rng.uniform(1300, 1800)
        place(mix, 0.4 * np.tanh(swish(0.06, 0.008, low, 3 * low, rng)), at, pan=pan)
    place(mix, kick(0.5) + 0.8 * knock(rng.uniform(140, 170), 0.03), 0.27)
    place(mix, 0.6 * snap(1100, rng), 0.27)
    return mix


def copy(variation: int, rng: Generator) -> Signal:
    """Four cards peel off, one for each suit, all on the same note."""
    mix = silence(0.9)
    name = ("A5", "F5", "D5")[variation]
    for card in range(4):
        at, pan = 0.002 + 0.08 * card, 0.3 * card - 0.45
        place(mix, 0.7 * snap(rng.uniform(1700, 2300), rng), at, pan=pan)
        place(mix, 0.6 * knock(210, 0.014), at, pan=pan)
        place(mix, (0.15 + 0.07 * card) * bell(pitch(name), 0.07), at, pan=pan)
    return mix


def gilt(variation: int, rng: Generator) -> Signal:
    """A soft brush lays the leaf, and a warm chord glitters."""
    mix = silence(1.5)
    place(mix, 0.1 * swish(0.1, 0.06, 2500, 7000, rng), 0)
    chords = ("F4 A4 C5 F5", "Bb4 D5 F5 A5", "C5 F5 G5 C6")
    phrase(mix, vibraphone, chords[variation], at=0.08, gap=0.03, held=0.5, touch=0.6)
    _chimes(mix, "C7 A6 F7 D7 C7", at=0.2, gap=0.06, ring=0.06, touch=0.12)
    return mix


def glass(variation: int, rng: Generator) -> Signal:
    """A fingernail on a crystal goblet. Each partial is a close pair, so the ring wavers."""
    mix = silence(1.4)
    time = clock(1.3)
    tone = hertz(pitch(("D6", "F6", "A6")[variation]))
    for ratio, strength, ring in ((1, 1, 0.26), (2.32, 0.45, 0.15), (4.25, 0.2, 0.07)):
        pair = sine(ratio * tone, time) + 0.5 * sine(ratio * tone + 6, time)
        place(mix, faded(strength * pair * decay(time, ring), 0.001, 0.3), 0.002)
    place(mix, 0.6 * splinter(rng), 0.002)
    return mix


def shatter(_: int, rng: Generator) -> Signal:
    """The whole pane bursts, and its pieces rain down."""
    mix = silence(1.3)
    place(mix, 0.9 * knock(rng.uniform(170, 220), 0.025), 0.002)
    place(mix, 0.7 * np.tanh(swish(0.004, 0.07, 1800, 9000, rng)), 0.002)
    for share in np.linspace(0, 1, 36):
        at = 0.002 + 0.85 * share**2 + rng.uniform(0, 0.03)
        force = 0.5 * (1 - 0.85 * share) * rng.uniform(0.5, 1)
        place(mix, force * splinter(rng), at, pan=rng.uniform(-0.8, 0.8))
    return mix


def meddle(variation: int, rng: Generator) -> Signal:
    """A draught, then low brass sinks a semitone on the tritone. Its overtones suit small speakers."""
    mix = silence(1.5)
    place(mix, 0.12 * swish(0.12, 0.08, 150, 700, rng), 0)
    first, second = (("Eb3 A3", "D3 Ab3"), ("F3 B3", "E3 Bb3"), ("Bb2 E3", "A2 Eb3"))[variation]
    phrase(mix, horn, first, at=0.04, gap=0.01, held=0.18, touch=0.45)
    phrase(mix, horn, second, at=0.28, gap=0.01, held=0.5, touch=0.5)
    place(mix, bass(pitch(second.split()[0]) - 12, 0.6, 0.5), 0.28)
    place(mix, kick(0.35), 0.28)
    return mix


BUILD_EFFECTS = {
    "swap": Effect(swap, 4, level=-22, room=0.5, ceiling=0.3),
    "read": Effect(read, 3, level=-19, room=1.0),
    "polish": Effect(polish, 3, level=-21, room=0.9),
    "strike": Effect(strike, 3, level=-21, room=0.35, ceiling=0.3),
    "copy": Effect(copy, 3, level=-23, room=0.4, ceiling=0.3),
    "gilt": Effect(gilt, 3, level=-20, room=1.1),
    "glass": Effect(glass, 3, level=-22, room=1.0),
    "shatter": Effect(shatter, 3, level=-20, room=0.7, ceiling=0.35),
    "meddle": Effect(meddle, 3, level=-19, room=1.3),
}


def _whisk(
    mix: Signal, start: float, end: float, rng: Generator, *, at: float, pans: tuple[float, float]
) -> None:
    """Silk on card: overlapping breaths of noise that glide from one pitch and side to another."""
    breaths = 6
    centres, sides = np.geomspace(start, end, breaths), np.linspace(*pans, breaths)
    for breath, (centre, pan) in enumerate(zip(centres, sides, strict=True)):
        place(mix, 0.25 * swish(0.035, 0.016, 0.8 * centre, 1.3 * centre, rng), at + 0.016 * breath, pan=pan)


def _chimes(mix: Signal, notes: str, *, at: float, gap: float, ring: float, touch: float) -> None:
    for index, name in enumerate(notes.split()):
        place(mix, touch * bell(pitch(name), ring), at + gap * index, pan=0.25 * (-1) ** index)
