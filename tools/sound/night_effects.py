"""The arcade run's effects, and the big wins. Those with a pitch are in F or D minor, like the music."""

from functools import partial

import numpy as np
from numpy.random import Generator

from tools.sound.foley import Effect, bell, clink, knock, phrase, snap, splinter, swish
from tools.sound.instruments import bass, cymbal, horn, kick, muted_trumpet, piano, snare, vibraphone
from tools.sound.notation import hertz, pitch
from tools.sound.studio import Signal, place, silence

SCALE = (
    "D4",
    "F4",
    "G4",
    "A4",
    "C5",
    "D5",
    "F5",
    "G5",
    "A5",
    "C6",
    "D6",
    "F6",
)  # D minor pentatonic.


def note(name: str, _variation: int, _: Generator) -> Signal:
    """One step of the count. It dies quickly, so that the next one is heard clearly."""
    mix = silence(0.45)
    place(mix, bell(pitch(name), 0.075), 0.001)
    return mix


def multiplier(variation: int, rng: Generator) -> Signal:
    """A heavy stamp comes down, with a bark of brass."""
    mix = silence(0.5)
    place(mix, kick(1) + 0.6 * knock(rng.uniform(170, 200), 0.035), 0.002)
    place(mix, 0.5 * snap(rng.uniform(1500, 2100), rng), 0.002)
    phrase(mix, horn, ("D4 A4 D5", "A3 D4 A4", "D4 F4 D5")[variation], gap=0.002, held=0.07, touch=0.7)
    return mix


def heat(_: int, rng: Generator) -> Signal:
    """Gas catches: a roar that climbs in pitch, and then crackles."""
    mix = silence(1.0)
    for band in range(5):
        low = 110 * 2**band * rng.uniform(0.9, 1.1)
        roar = swish(0.1 + 0.035 * band, 0.11, low, 2.5 * low, rng)
        place(mix, 0.78**band * np.tanh(roar), 0, pan=0.15 * band - 0.3)
    for at in rng.uniform(0.2, 0.75, 12):
        place(mix, 0.35 * (0.9 - at) * snap(rng.uniform(2500, 4500), rng), at, pan=rng.uniform(-0.6, 0.6))
    return mix


def crack(_: int, rng: Generator) -> Signal:
    """A pane is struck, the split runs across it, and a few splinters fall."""
    mix = silence(0.7)
    place(mix, 0.6 * knock(310, 0.015), 0.002)
    for index, at in enumerate(np.cumsum([0.002, *rng.uniform(0.012, 0.035, 5)])):
        place(mix, 0.8**index * snap(rng.uniform(3200, 5200), rng), at, pan=0.12 * index - 0.3)
        place(mix, 0.35 * 0.8**index * splinter(rng), at, pan=0.12 * index - 0.3)
    for at in rng.uniform(0.18, 0.42, 5):
        place(mix, 0.3 * (0.6 - at) * splinter(rng), at, pan=rng.uniform(-0.6, 0.6))
    return mix


def fill(variation: int, _: Generator) -> Signal:
    """Ticks run up an octave and more, from left to right like the bar."""
    mix = silence(0.55)
    ticks = 8 + variation
    for tick in range(ticks):
        share = tick / (ticks - 1)
        tone = hertz(pitch("D5") + 19 * share)
        sound = (0.6 + 0.4 * share) * (knock(tone, 0.011) + 0.3 * knock(2.7 * tone, 0.005))
        place(mix, sound, 0.002 + 0.036 * tick, pan=0.6 * share - 0.3)
    return mix


def room(variation: int, rng: Generator) -> Signal:
    """A latch turns, the door swings, and the room beyond opens as a chord."""
    mix = silence(2.0)
    for at, tone in ((0.002, 420), (0.09, 300)):
        place(mix, 0.7 * knock(tone, 0.014) + 0.7 * knock(tone / 3, 0.03), at, pan=-0.3)
        place(mix, 0.5 * clink(rng), at, pan=-0.3)
    place(mix, 0.14 * swish(0.3, 0.12, 200, 1300, rng), 0.1)
    chords = ("D4 A4 C5 E5 A5", "F4 A4 D5 G5 C6", "G4 A4 D5 F5 A5")
    phrase(mix, vibraphone, chords[variation], at=0.36, gap=0.055, held=0.8, touch=0.45)
    place(mix, bass(pitch("D2"), 0.9, 0.45), 0.36)
    return mix


def boss(_: int, rng: Generator) -> Signal:
    """Three heavy steps. Low brass climbs a semitone, then falls on the tritone under a tolling bell."""
    mix = silence(3.2)
    for at, chord, held in ((0.002, "D2 D3 A3", 0.3), (0.45, "Eb2 Eb3 Bb3", 0.3), (0.9, "D2 D3 Ab3 F4", 1.4)):
        place(mix, kick(1.2), at)
        phrase(mix, horn, chord, at=at, gap=0.012, held=held, touch=0.6)
    place(mix, 0.5 * bell(pitch("D4"), 0.35), 0.9, pan=0.3)
    place(mix, cymbal(0.12, rng), 0.9, pan=-0.3)
    return mix


def cleared(variation: int, rng: Generator) -> Signal:
    """A bugle call, answered by the band."""
    mix = silence(2.2)
    phrase(mix, horn, ("C5 C5 C5", "F4 A4 C5")[variation], gap=0.11, held=0.06, touch=0.9)
    _hit(mix, "F2", "F4 A4 C5 F5", rng, at=0.33, held=0.8)
    phrase(mix, vibraphone, "A5 C6 F6", at=0.5, gap=0.08, held=0.7, touch=0.4)
    return mix


def life(variation: int, _: Generator) -> Signal:
    """Two heartbeats, the second fainter, under a falling line."""
    mix = silence(2.0)
    for at, touch in ((0.002, 1), (0.17, 0.7), (0.75, 0.6), (0.94, 0.35)):
        place(mix, kick(touch) + 0.4 * touch * knock(130, 0.03), at)
    phrase(mix, vibraphone, ("A5 F5 E5", "F5 E5 C#5")[variation], gap=0.25, held=0.3, touch=0.55)
    phrase(mix, piano, "D3 A3 F4 D5", at=0.75, gap=0.02, held=0.6, touch=0.45)
    return mix


def charm(variation: int, _: Generator) -> Signal:
    """Small chimes brush together."""
    mix = silence(1.1)
    for index, name in enumerate(("A5 D6 F6 A6", "C6 F6 G6 C7", "G5 C6 D6 A6")[variation].split()):
        place(mix, bell(pitch(name), 0.16), 0.002 + 0.055 * index, pan=0.25 * index - 0.4)
    return mix


def till(variation: int, rng: Generator) -> Signal:
    """The key clacks, the bell rings, and the drawer rolls out with its coins."""
    mix = silence(0.9)
    for at in (0.002, 0.05):
        place(mix, 0.7 * knock(rng.uniform(220, 300), 0.015), at)
        place(mix, 0.6 * snap(1700, rng), at)
    for detune in (0, 0.12):
        place(mix, 0.5 * bell(pitch(("D7", "C7")[variation]) + detune, 0.14), 0.11, pan=0.2)
    place(mix, 0.12 * swish(0.12, 0.02, 300, 1800, rng), 0.13)
    for at in rng.uniform(0.26, 0.4, 4):
        place(mix, 0.3 * clink(rng), at, pan=-0.3)
    return mix


def drumroll(_: int, rng: Generator) -> Signal:
    """A snare roll that grows for 0.9 s and has no last stroke: the card supplies that."""
    mix = silence(1.15)
    for stroke, at in enumerate(np.linspace(0.004, 0.87, 27)):
        touch = (0.3 + 0.7 * at**1.5) * rng.uniform(0.85, 1.1)
        place(mix, snare(touch, rng), at + rng.uniform(-0.002, 0.002), pan=0.2 if stroke % 2 else -0.2)
    return mix


def shower(_: int, rng: Generator) -> Signal:
    """Chips pour on to the felt and thin out."""
    mix = silence(1.35)
    for chip, share in enumerate(np.linspace(0, 1, 56)):
        at = 0.6 * share + 0.55 * share**3 + rng.uniform(0, 0.02)
        force = (1 - 0.6 * share) * rng.uniform(0.6, 1)
        place(mix, force * clink(rng), at, pan=rng.uniform(-0.8, 0.8))
        if chip % 5 == 0:
            place(mix, 0.35 * force * knock(rng.uniform(220, 320), 0.014), at)
    return mix


def big_win(variation: int, rng: Generator) -> Signal:
    """The win's rising notes, with horns to land on."""
    mix = silence(2.1)
    phrase(mix, vibraphone, ("F4 A4 C5 F5 A5", "A4 C5 D5 F5 G5")[variation], gap=0.055, held=0.2, touch=0.7)
    _hit(mix, "C2", "G4 Bb4 E5", rng, at=0.28, held=0.09)
    _hit(mix, "F2", "F4 A4 D5 F5", rng, at=0.46, held=0.8)
    phrase(mix, vibraphone, "C6 F6 A6 F6", at=0.6, gap=0.09, held=0.5, touch=0.4)
    return mix


def jackpot(_: int, rng: Generator) -> Signal:
    """The band climbs by whole tones to the home chord, and bells ring on over it."""
    mix = silence(3.2)
    phrase(mix, vibraphone, "F4 A4 C5 F5 A5 C6", gap=0.045, held=0.15, touch=0.7)
    _hit(mix, "Db2", "F4 Ab4 Db5 F5", rng, at=0.28, held=0.16)
    _hit(mix, "Eb2", "G4 Bb4 Eb5 G5", rng, at=0.56, held=0.16)
    _hit(mix, "F2", "F3 C4 A4 C5 F5 A5", rng, at=0.84, held=1.5)
    for index, name in enumerate(["F6", "A6", "C7", "A6"] * 4):
        place(mix, 0.8 * 0.9**index * bell(pitch(name), 0.12), 0.95 + 0.085 * index, pan=0.5 * (-1) ** index)
    return mix


def dawn(_: int, rng: Generator) -> Signal:
    """The night's riff, out of the mute and in the major, climbs to a long bright chord."""
    mix = silence(4.8)
    for at, root, chord in ((0.002, "Bb1", "Bb3 D4 F4 A4"), (0.8, "C2", "Bb3 D4 G4 C5")):
        place(mix, bass(pitch(root), 0.75, 0.7), at)
        phrase(mix, piano, chord, at=at, gap=0.015, held=0.7, touch=0.5)
    riff = ((0.002, "D5", 0.3), (0.4, "D5", 0.12), (0.6, "F5", 0.14), (0.8, "D5", 0.14), (1, "G5", 0.5))
    for at, name, held in riff:
        place(mix, horn(pitch(name), held, 1), at, pan=0.1)
    for at in np.linspace(1, 1.55, 16):
        place(mix, snare(0.6 * (at - 0.9), rng), at)
    _hit(mix, "F2", "F3 C4 G4 C5 F5 A5", rng, at=1.6, held=2)
    phrase(mix, vibraphone, "F5 G5 A5 C6 D6 F6 G6 A6 C7", at=1.8, gap=0.1, held=1.5, touch=0.3)
    place(mix, 0.5 * bell(pitch("F6"), 0.25), 3.2)
    return mix


def encore(variation: int, rng: Generator) -> Signal:
    """The drummer counts the band back in, and it climbs to a chord that asks for more."""
    mix = silence(2.8)
    for at in (0.002, 0.15, 0.3):
        place(mix, 0.5 * knock(1150, 0.012), at, pan=-0.2)
        place(mix, snare(0.25, rng), at, pan=-0.2)
    phrase(mix, horn, ("A4 C5 D5", "F4 G4 A4")[variation], at=0.45, gap=0.1, held=0.07, touch=0.9)
    _hit(mix, "Bb1", "Ab4 D5 F5", rng, at=0.75, held=0.12)
    _hit(mix, "C2", "E4 Bb4 D5 A5", rng, at=1.05, held=0.9)
    phrase(mix, vibraphone, "G5 Bb5 D6 E6", at=1.2, gap=0.08, held=0.6, touch=0.35)
    return mix


def closing(_variation: int, _: Generator) -> Signal:
    """The trumpet's last few notes as the lights go down. They settle in the major."""
    mix = silence(4.0)
    for at, root, chord, held in ((0.002, "G2", "Bb3 D4 F4", 1.1), (1.25, "F2", "A3 C4 E4 G4", 1.9)):
        place(mix, bass(pitch(root), held, 0.4), at)
        phrase(mix, piano, chord, at=at, gap=0.04, held=held, touch=0.4)
    for at, name, held in ((0.05, "F5", 0.4), (0.5, "D5", 0.3), (0.85, "Bb4", 0.35), (1.3, "A4", 1.2)):
        place(mix, muted_trumpet(pitch(name), held, 0.6), at, pan=0.15)
    phrase(mix, vibraphone, "C5 G5", at=2, gap=0.3, held=1, touch=0.25)
    return mix


NIGHT_EFFECTS = {
    "multiplier": Effect(multiplier, 3, level=-18, room=0.4, ceiling=0.3),
    "heat": Effect(heat, 2, level=-22, room=0.5),
    "crack": Effect(crack, 3, level=-23, room=0.5, ceiling=0.3),
    "fill": Effect(fill, 3, level=-25, room=0.25),
    "room": Effect(room, 3, level=-20, room=1.4),
    "boss": Effect(boss, 1, level=-16, room=2.0),
    "cleared": Effect(cleared, 2, level=-16, room=1.4, ceiling=0.45),
    "life": Effect(life, 2, level=-19, room=1.3),
    "charm": Effect(charm, 3, level=-20, room=1.0),
    "till": Effect(till, 2, level=-22, room=0.5),
    "drumroll": Effect(drumroll, 2, level=-22, room=0.4, ceiling=0.25),
    "shower": Effect(shower, 2, level=-25, room=0.3, ceiling=0.2),
    "big-win": Effect(big_win, 2, level=-15.5, room=1.4, ceiling=0.42),
    "jackpot": Effect(jackpot, 1, level=-14.5, room=1.8, ceiling=0.45),
    "dawn": Effect(dawn, 1, level=-15, room=2.2),
    "encore": Effect(encore, 2, level=-16, room=1.5, ceiling=0.42),
    "closing": Effect(closing, 1, level=-21, room=2.0),
} | {f"note{step}": Effect(partial(note, name), 1, level=-22, room=0.35) for step, name in enumerate(SCALE)}


def _hit(mix: Signal, root: str, chord: str, rng: Generator, *, at: float, held: float) -> None:
    """The whole band on one chord."""
    phrase(mix, horn, chord, at=at, gap=0.007, held=held, touch=0.8)
    place(mix, bass(pitch(root), held, 0.6), at)
    place(mix, kick(0.5), at)
    place(mix, cymbal(0.14, rng), at, pan=0.3)
