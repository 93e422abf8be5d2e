"""The table's noises and the stingers. Each function makes one numbered variation of its effect."""

import numpy as np
from numpy.random import Generator

from tools.sound.foley import Effect, clink, knock, phrase, snap, swish
from tools.sound.instruments import bass, brush_tap, cymbal, piano, vibraphone
from tools.sound.notation import hertz, pitch
from tools.sound.studio import (
    Signal,
    place,
    silence,
)


def deal(_: int, rng: Generator) -> Signal:
    """A card skims the felt and settles."""
    mix = silence(0.4)
    tone, landing = rng.uniform(0.85, 1.15), rng.uniform(0.035, 0.05)
    place(mix, 0.55 * swish(landing, 0.03, 900 * tone, 4200 * tone, rng), 0)
    place(mix, snap(1500 * tone, rng), landing)
    place(mix, 1.3 * knock(170 * tone, 0.018), landing)
    return mix


def flip(_: int, rng: Generator) -> Signal:
    """A corner flicks off the thumb, and the card turns and slaps down."""
    mix = silence(0.45)
    tone, landing = rng.uniform(0.88, 1.12), rng.uniform(0.08, 0.1)
    place(mix, 0.6 * snap(2800 * tone, rng), 0.002)
    place(mix, 0.35 * swish(0.06, 0.02, 600 * tone, 2800 * tone, rng), 0.005)
    place(mix, snap(1900 * tone, rng), landing)
    place(mix, 1.2 * knock(210 * tone, 0.016), landing)
    return mix


def shuffle(_: int, rng: Generator) -> Signal:
    """Two halves riffle together, gathering speed, then are pushed home and tapped square."""
    mix = silence(1.6)
    at = 0.004
    for card in range(44):
        progress = card / 44
        force = (0.3 + 0.5 * np.sin(np.pi * progress)) * rng.uniform(0.6, 1)
        flick = force * snap(rng.uniform(1400, 2000) + 700 * progress, rng)
        place(mix, flick, at, pan=(1 - progress) * (0.5 if card % 2 else -0.5))
        at += (0.024 - 0.014 * progress) * rng.uniform(0.75, 1.25)
    place(mix, 0.3 * swish(0.16, 0.04, 700, 3200, rng), at)
    for delay, force in ((0.3, 1.0), (0.43, 0.7)):
        place(mix, force * 1.3 * knock(rng.uniform(180, 210), 0.018), at + delay)
        place(mix, force * 0.6 * snap(1100, rng), at + delay)
    return mix


def chips(variation: int, rng: Generator) -> Signal:
    """A few clay chips drop on a stack, each sooner and softer than the last."""
    mix = silence(0.5)
    place(mix, 0.5 * knock(rng.uniform(240, 300), 0.014), 0.002)
    at, gap = 0.002, rng.uniform(0.05, 0.065)
    for chip in range(3 + variation % 3):
        place(mix, 0.8**chip * clink(rng), at, pan=rng.uniform(-0.2, 0.2))
        at += gap * 0.78**chip * rng.uniform(0.85, 1.15)
    return mix


def button(variation: int, rng: Generator) -> Signal:
    """A soft wooden tick. It is heard so often that its variations barely differ."""
    mix = silence(0.25)
    note = hertz(pitch("F5") + 0.3 * (variation - 1))
    place(mix, knock(note, 0.014) + 0.25 * knock(note * 2.7, 0.006) + 0.4 * knock(note / 2, 0.012), 0.002)
    place(mix, 0.08 * snap(2200, rng), 0.002)
    return mix


def refusal(variation: int, _: Generator) -> Signal:
    """Two muffled notes, like a shake of the head."""
    mix = silence(0.75)
    phrase(mix, piano, ("D4 A3", "C4 G3", "C4 A3")[variation], gap=0.11, held=0.04, touch=0.7)
    return mix


def win(variation: int, _: Generator) -> Signal:
    """Three notes up, over a warm chord."""
    mix = silence(1.8)
    phrase(mix, vibraphone, ("A4 C5 F5", "C5 F5 A5", "C5 D5 F5")[variation], gap=0.085, held=0.6, touch=0.8)
    phrase(mix, piano, "F3 C4 G4 A4", at=0.15, gap=0.01, held=0.55, touch=0.4)
    return mix


def blackjack(variation: int, rng: Generator) -> Signal:
    """A run up two octaves, landing with the whole band on a sixth chord."""
    mix = silence(2.8)
    runs = ("F4 A4 C5 D5 F5 A5", "A4 C5 D5 F5 G5 A5", "C4 F4 A4 C5 F5 G5")
    phrase(mix, vibraphone, runs[variation], gap=0.06, held=0.25, touch=0.7)
    phrase(mix, vibraphone, "F5 A5 C6", at=0.38, gap=0.012, held=1.3, touch=0.6)
    phrase(mix, piano, "A3 D4 G4 C5", at=0.38, gap=0.008, held=1.2, touch=0.6)
    phrase(mix, vibraphone, "D6 F6 C6 F6", at=0.62, gap=0.11, held=0.5, touch=0.2)
    place(mix, bass(pitch("F2"), 1.1, 0.6), 0.38)
    place(mix, cymbal(0.1, rng), 0.38, pan=0.3)
    return mix


def push(variation: int, _: Generator) -> Signal:
    """The same open fourth twice: neither up nor down."""
    mix = silence(1.4)
    fourth = ("G4 C5", "D4 G4", "A4 D5")[variation]
    phrase(mix, piano, fourth, gap=0.008, held=0.07, touch=0.55)
    phrase(mix, piano, fourth, at=0.18, gap=0.008, held=0.35, touch=0.5)
    return mix


def loss(variation: int, _: Generator) -> Signal:
    """A sigh down into D minor. Half of all hands end with it, so it must not scold."""
    mix = silence(1.6)
    phrase(mix, piano, ("A4 F4", "G4 F4", "F4 D4")[variation], gap=0.19, held=0.3, touch=0.55)
    phrase(mix, piano, "D3 A3", at=0.19, gap=0.015, held=0.5, touch=0.4)
    return mix


def bust(variation: int, rng: Generator) -> Signal:
    """A thud, and a tumble down through the blue note."""
    mix = silence(1.5)
    place(mix, 0.7 * knock(85, 0.07), 0.002)
    place(mix, brush_tap(0.14, rng), 0.002)
    tumbles = ("A4 Ab4 G4 D4", "Ab4 G4 F4 D4", "D4 C4 Ab3 F3")
    phrase(mix, piano, tumbles[variation], gap=0.08, held=0.06, touch=0.7)
    phrase(mix, piano, "D3 A3", at=0.24, gap=0.008, held=0.35, touch=0.5)
    place(mix, bass(pitch("D2"), 0.4, 0.45), 0.24)
    return mix


def achievement(variation: int, rng: Generator) -> Signal:
    """A small fanfare: a suspended dominant that opens out into the home chord."""
    mix = silence(2.8)
    calls = ("G5 C6 G5 D6", "D5 G5 C6 D6", "C6 G5 C6 D6")
    phrase(mix, piano, "C3 Bb3 D4 F4", gap=0.01, held=0.36, touch=0.5)
    phrase(mix, vibraphone, calls[variation], gap=0.11, held=0.14, touch=0.6)
    phrase(mix, piano, "F3 A3 C4 G4", at=0.48, gap=0.015, held=1.2, touch=0.5)
    phrase(mix, vibraphone, "A5 C6 F6", at=0.48, gap=0.045, held=1.2, touch=0.5)
    place(mix, cymbal(0.06, rng), 0.48, pan=-0.3)
    return mix


EFFECTS = {
    "deal": Effect(deal, 5, level=-25, room=0.25),
    "flip": Effect(flip, 4, level=-26, room=0.25),
    "shuffle": Effect(shuffle, 3, level=-25, room=0.25),
    "chips": Effect(chips, 5, level=-26, room=0.25),
    "button": Effect(button, 3, level=-31, room=0.15),
    "refusal": Effect(refusal, 3, level=-23, room=0.3),
    "win": Effect(win, 3, level=-18, room=1.3),
    "blackjack": Effect(blackjack, 3, level=-16, room=1.7),
    "push": Effect(push, 3, level=-22, room=1.1),
    "loss": Effect(loss, 3, level=-22, room=1.2),
    "bust": Effect(bust, 3, level=-19, room=1.0),
    "achievement": Effect(achievement, 3, level=-18, room=1.7),
}
