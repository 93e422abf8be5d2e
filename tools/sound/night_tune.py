"""The arcade run's music: an eight-bar blues in D minor, the relative of the stingers' F.

The loop is six choruses, cool and sparse. Each layer is one chorus, which goes round over the loop to
tighten it. So the changes and the bass line are the same in every chorus.
"""

from dataclasses import replace

import numpy as np
from numpy.random import Generator

from tools.sound import instruments
from tools.sound.band import Band, nearest_voicing
from tools.sound.foley import knock, phrase
from tools.sound.instruments import horn, muted_trumpet, piano, vibraphone
from tools.sound.notation import hertz, pitch, read_melody
from tools.sound.studio import Signal, at_level, clock, faded, filtered, in_room, noise, peak, place, silence
from tools.sound.tunes import Section, Tune

# RMS, in dB. Together they are a little louder than the other tunes, and the loop alone a little softer.
LOOP_LEVEL = -34
LAYER_LEVELS = (-38, -37)
SWELL_PEAK = 0.1  # What the loudest music and the effects leave.

_CHANGES = "Dm9 | Dm9 | Gm9 | Gm9 | Bb13 | A7b13 | Dm9 Bb13 | Em7b5 A7b9"
_RIFF = """D5:1 r D5 F5 D5 Ab5 G5 | ~:1 F5 D5 ~:1 r:1 | D5:1 r D5 F5 D5 Bb5 A5 | ~:1 G5 D5 ~:1 r:1 |
    Ab5:1.5 G5 F5 D5 F5 G5 | ~:1 F5 E5 C#5:1 A4:1 |"""
_CHORUSES = (
    (muted_trumpet, _RIFF + "D5 F5 A5 Ab5 ~ G5 F5 D5 | E5:1.5 r:1 A4 Bb4 C#5"),
    (muted_trumpet, _RIFF + "D5 F5 E5 D5 ~:2 | r:4"),
    (
        vibraphone,
        """A5:3 G5 A5 | E5:3 r:1 | Bb5:3 A5 Bb5 | F5:3 r:1 |
        G5:1.5 Ab5 C6:1.5 Bb5 | A5:1.5 F5 C#5:2 | E5:1.5 F5 G5:1.5 F5 | E5:2 r:2""",
    ),
    (
        piano,
        """r:1 A4 C5 D5 F5 E5 D5 | A4:1.5 r:2.5 | r:1 D5 F5 G5 Bb5 A5 G5 | D5:1.5 r:2 E5 |
        F5 Ab5 G5 F5 D5 Bb4 C5 D5 | C#5:1.5 G5 F5:1 r:1 | r E5 F5 A5 G5 F5 D5:1 | r:4""",
    ),
    (
        muted_trumpet,
        """A4:1.5 D5 ~:2 | r:2 r C5 D5 F5 | G5:1.5 D5 ~:2 | r:2 r D5 F5 G5 |
        Ab5:1 Ab5 G5 ~ F5 D5:1 | F5:1 F5 E5 ~ C#5 A4:1 | D5:3 r:1 | r:4""",
    ),
    (
        vibraphone,
        """r:1 D6 A5 ~ F5 E5:1 | r:4 | r:1 D6 Bb5 ~ G5 A5:1 | r:4 |
        r D5 F5 G5 Ab5 C6 Bb5 Ab5 | G5:1.5 F5 C#5:2 | D5:2 r:2 | r:2 r A4 Bb4 C#5""",
    ),
)
NIGHT = Tune(
    tempo=150,  # A beat is a whole number of samples, so the layers never drift from the loop.
    swing=0.6,
    sections=tuple(Section(_CHANGES, melody, lead, walking=False) for lead, melody in _CHORUSES),
)

# The loop's bass takes the first and third beats. The first layer fills the gaps, which makes it walk.
_BASS_IN_TWO = """D2:1 r:1 A2:1 r:1 | D3:1 r:1 A2:1 r:1 | G2:1 r:1 D2:1 r:1 | G2:1 r:1 D3:1 r:1 |
    Bb2:1 r:1 F2:1 r:1 | A2:1 r:1 E2:1 r:1 | D2:1 r:1 Bb2:1 r:1 | E2:1 r:1 A2:1 r:1"""
_BASS_BETWEEN = """r:1 F2:1 r:1 C3 C#3 | r:1 C3:1 r:1 Ab2:1 | r:1 F2:1 r:1 F2 F#2 | r:1 Bb2:1 r:1 C3 A2 |
    r:1 Ab2:1 r:1 G2 Ab2 | r:1 G2:1 r:1 C#2:1 | r:1 F2 A2 r:1 F2:1 | r:1 G2 Bb2 r:1 E2 C#2"""
_STABS = {4: (0, 1.5, 3), 2: (0, 1.5)}  # The beats that the horns hit, by the length of the chord.
_CHORUS_BEATS = 32


def loop(rng: Generator) -> Signal:
    band = Band(NIGHT, rng)
    room = at_level(band.melody(), 0) + at_level(band.comping(), -4) + at_level(band.brushes(), -16)
    bass = _bass(band, "|".join([_BASS_IN_TWO] * len(NIGHT.sections)))
    return _mastered(room, at_level(bass, 0), LOOP_LEVEL, rng)


def layers(rng: Generator) -> list[Signal]:
    """What each level of tension adds to the one below."""
    band = Band(replace(NIGHT, sections=NIGHT.sections[:1]), rng)
    busier = _mastered(
        at_level(_ride(band), -7), at_level(_bass(band, _BASS_BETWEEN), 0), LAYER_LEVELS[0], rng
    )
    drums = at_level(_double_time(band), -2) + at_level(_ticking(band), -7)
    urgent = _mastered(at_level(_stabs(band), 0), drums, LAYER_LEVELS[1], rng)
    return [busier, urgent]


def swell(rng: Generator) -> Signal:
    """Horns and a rolled cymbal rise and fall, on a chord that is at home in both F and D minor."""
    chord = silence(2.2)
    phrase(chord, horn, "F3 C4 F4 A4 D5 G5", gap=0.01, held=2, touch=0.55)
    for side in range(2):
        chord[side] += 0.08 * noise(2.2, 4000, 9000, rng)
    arch = np.interp(clock(2.2), (0, 0.4, 1.1, 2.2), (0, 1, 1, 0)) ** 1.5
    sound = faded(in_room(chord, seconds=1.5, wet=0.6, rng=rng) * arch, 0.01, 0.05)
    rounded = np.tanh(1.5 * sound / peak(sound))  # Fuller, for the same peak.
    return rounded * SWELL_PEAK / peak(rounded)


def _mastered(in_the_room: Signal, dry: Signal, level: float, rng: Generator) -> Signal:
    return at_level(filtered(in_room(in_the_room, seconds=1.5, wet=0.35, rng=rng) + dry, 35, 9000), level)


def _bass(band: Band, line: str) -> Signal:
    part = silence(band.seconds)
    for note in read_melody(line, 0):
        sound = instruments.bass(note.pitch, band.span(note.start, note.beats) - 0.03, band.vary(0.9))
        place(part, sound, band.loosely(note.start))
    return part


def _ride(band: Band) -> Signal:
    """The ride cymbal's swing, with the hi-hat and a stick on the rim on two and four."""
    part, rng = silence(band.seconds), band.rng
    for beat in range(_CHORUS_BEATS):
        place(part, instruments.cymbal(band.vary(0.8), rng), band.loosely(beat), pan=-0.45)
        if beat % 2:
            place(part, instruments.cymbal(band.vary(0.5), rng), band.loosely(beat + 0.5), pan=-0.45)
            place(part, instruments.hi_hat(1, rng), band.time(beat), pan=0.4)
            place(part, 1.2 * knock(520, 0.012) + 0.7 * knock(1480, 0.007), band.time(beat), pan=0.2)
    return part


def _double_time(band: Band) -> Signal:
    """A bass drum on every beat and a snare between, ending in a fill."""
    part, rng = silence(band.seconds), band.rng
    for beat in range(_CHORUS_BEATS):
        place(part, instruments.kick(band.vary(0.7)), band.time(beat))
        strokes = (0.25, 0.5, 0.75) if beat >= _CHORUS_BEATS - 2 else (0.5,)
        for offset in strokes:
            place(part, instruments.snare(band.vary(0.7), rng), band.time(beat + offset), pan=0.15)
        for offset, touch in ((0, 0.7), (0.25, 0.4), (0.5, 0.55), (0.75, 0.4)):
            place(part, instruments.hi_hat(band.vary(touch), rng), band.time(beat + offset), pan=0.45)
    return part


def _ticking(band: Band) -> Signal:
    """A clock: two wood blocks, left and right, in strict time."""
    part = silence(band.seconds)
    for beat in range(_CHORUS_BEATS):
        name, pan = (("D7", -0.6), ("A6", 0.6))[beat % 2]
        place(part, knock(hertz(pitch(name)), 0.022), band.time(beat), pan)
    return part


def _stabs(band: Band) -> Signal:
    part = silence(band.seconds)
    voicing = [pitch("F3")]
    for _, chord in band.chords:
        voicing = nearest_voicing(chord, voicing)
        for offset in _STABS[chord.beats]:
            for chair, note in enumerate(voicing):
                sound = horn(note, 0.11, band.vary(0.85))
                place(part, sound, band.loosely(chord.start + offset), pan=-0.5 + 0.33 * chair)
    return part
