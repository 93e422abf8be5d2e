"""A hustle's guests and its pit boss. Those with a pitch are in F or D minor, like the music."""

import numpy as np
from numpy.random import Generator

from tools.sound.foley import Effect, bell, clink, knock, phrase, snap, splinter, swish
from tools.sound.instruments import bass, cymbal, horn, kick, muted_trumpet, vibraphone
from tools.sound.notation import pitch
from tools.sound.studio import Signal, clock, faded, place, silence, sine


def suspicion(variation: int, _: Generator) -> Signal:
    """A muted trumpet creeps up by semitones, as a voice does in "hmm?"."""
    mix = silence(1.0)
    first = pitch(("G4", "C4", "D4")[variation])
    for step, held in enumerate((0.06, 0.06, 0.26)):
        place(mix, muted_trumpet(first + step, held, 0.4 + 0.1 * step), 0.002 + 0.11 * step, pan=0.15)
    place(mix, bass(pitch("Ab2"), 0.3, 0.3), 0.22)
    return mix


def heartbeat(_variation: int, _: Generator) -> Signal:
    """One beat of a heart. The knocks carry it on small speakers."""
    mix = silence(0.6)
    for at, touch, tone in ((0.002, 1, 120), (0.19, 0.7, 145)):
        place(mix, kick(touch) + touch * (0.6 * knock(tone, 0.035) + 0.25 * knock(2 * tone, 0.02)), at)
    return mix


def footsteps(_: int, rng: Generator) -> Signal:
    """Four slow steps on a wooden floor, heel and then toe, each nearer than the last."""
    mix = silence(2.0)
    for step in range(4):
        at, force, pan = 0.002 + 0.44 * step, 0.4 + 0.2 * step, 0.6 - 0.18 * step
        heel = kick(0.5) + knock(rng.uniform(150, 175), 0.03) + 0.5 * knock(rng.uniform(380, 440), 0.014)
        place(mix, force * heel, at, pan=pan)
        place(mix, 0.5 * force * snap(1100, rng), at, pan=pan)
        place(mix, 0.25 * force * snap(700, rng), at + 0.09, pan=pan)
    return mix


def caught(_: int, rng: Generator) -> Signal:
    """A whistle shrills, a hand comes down on a shoulder, and the brass falls on the tritone."""
    mix = silence(2.6)
    time = clock(0.34)
    trill = 1 + 0.7 * sine(34, time)  # The pea in the whistle.
    place(mix, 0.16 * faded(trill * (sine(2350, time) + sine(2490, time)), 0.02, 0.05), 0.002, pan=-0.3)
    for at, chord, held in ((0.4, "Eb3 A3 Eb4 A4", 0.14), (0.66, "D2 D3 Ab3 D4 F4", 1.1)):
        place(mix, kick(1.1) + 0.6 * knock(160, 0.03), at)
        phrase(mix, horn, chord, at=at, gap=0.006, held=held, touch=0.8)
    place(mix, cymbal(0.16, rng), 0.66, pan=0.3)
    return mix


def leave(_: int, rng: Generator) -> Signal:
    """A chair scrapes back, and light steps go off under two falling notes."""
    mix = silence(1.5)
    for at in np.linspace(0.002, 0.2, 12):
        place(mix, 0.3 * knock(230 + 400 * at, 0.009), at)
    place(mix, 0.1 * swish(0.14, 0.03, 300, 1200, rng), 0)
    phrase(mix, vibraphone, "A4 F4", at=0.2, gap=0.22, held=0.3, touch=0.45)
    for step in range(3):
        at, force, pan = 0.5 + 0.24 * step, 0.4 * 0.6**step, -0.3 - 0.25 * step
        place(mix, force * knock(rng.uniform(260, 320), 0.014), at, pan=pan)
        place(mix, 0.6 * force * snap(1400, rng), at, pan=pan)
    return mix


def drink(_: int, rng: Generator) -> Signal:
    """Ice drops in a glass, the pour climbs as it fills, and the glass rings."""
    mix = silence(1.4)
    for at in (0.002, 0.08, 0.13):
        place(mix, 0.6 * clink(rng), at, pan=-0.2)
        place(mix, 0.2 * splinter(rng), at, pan=-0.2)
    time = clock(0.06)
    for bubble in range(9):
        tone = 420 * 1.09**bubble * rng.uniform(0.94, 1.06)
        glug = sine(tone, time * (1 + 5 * time))  # A bubble's note rises as it nears the surface.
        place(mix, 0.3 * faded(glug, 0.004, 0.05), 0.2 + 0.052 * bubble)
    place(mix, 0.4 * bell(pitch("A6"), 0.11), 0.74, pan=0.2)
    return mix


HUSTLE_EFFECTS = {
    "suspicion": Effect(suspicion, 3, level=-23, room=0.7),
    "heartbeat": Effect(heartbeat, 1, level=-21, room=0.25),
    "footsteps": Effect(footsteps, 1, level=-21, room=1.0, ceiling=0.35),
    "caught": Effect(caught, 1, level=-16, room=1.6, ceiling=0.45),
    "leave": Effect(leave, 1, level=-23, room=0.8),
    "drink": Effect(drink, 1, level=-23, room=0.6),
}
