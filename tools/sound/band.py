"""Plays a tune as a loop: the melody as written, with chords, bass and brushes worked out from it."""

from collections.abc import Iterator
from itertools import pairwise, product

import numpy as np
from numpy.random import Generator

from tools.sound import instruments
from tools.sound.notation import BEATS_IN_BAR, Chord, pitch, read_changes, read_melody
from tools.sound.studio import Signal, at_level, clock, filtered, in_room, place, silence, sine
from tools.sound.tunes import Section, Tune

LEVEL = -32  # RMS, in dB. Two loops at this level, cross-fading, fit in what the effects leave.

BASS_RANGE = range(pitch("G1"), pitch("E3"))
BASS_ROOTS = range(pitch("A1"), pitch("C#3"))
VOICING_BOTTOMS = range(pitch("D3"), pitch("B3"))

# Where the chords fall, as (beat, beats held), by the length of the chord. Some come a quaver early.
COMPING: dict[int, list[list[tuple[float, float]]]] = {
    4: [[(0, 1.2), (1.5, 2)], [(0, 2.2), (2.5, 0.8)], [(-0.5, 2.5)], [(0, 3.3)], [(0.5, 1), (2, 1.3)]],
    2: [[(0, 1.4)], [(-0.5, 1.7)]],
}


def perform(tune: Tune, rng: Generator) -> Signal:
    return Band(tune, rng).mix()


class Band:
    """The players of one tune. Each part is as long as the loop."""

    def __init__(self, tune: Tune, rng: Generator) -> None:
        self.tune = tune
        self.rng = rng
        self.chords: list[tuple[Section, Chord]] = []
        self.openings: list[tuple[Section, int]] = []
        beat = 0
        for section in tune.sections:
            chords = read_changes(section.changes, beat)
            self.openings.append((section, beat))
            self.chords += [(section, chord) for chord in chords]
            beat += sum(chord.beats for chord in chords)
        self.seconds = self.time(beat)

    def mix(self) -> Signal:
        keys = at_level(self.melody(), -1.5) + at_level(self.comping(), -2)
        mix = in_room(keys + at_level(self.brushes(), -16), seconds=2.2, wet=0.42, rng=self.rng)
        mix += at_level(self._bass(), 0)  # Dry, since reverb would blur it.
        return at_level(filtered(mix, 35, 9000), LEVEL)

    def melody(self) -> Signal:
        part = silence(self.seconds)
        for section, opening in self.openings:
            for note in read_melody(section.melody, opening):
                # Long and high notes are leant on, and the player sits just behind the beat.
                touch = 0.56 + 0.06 * min(note.beats, 2) + 0.006 * (note.pitch - 72)
                sound = section.lead(note.pitch, self.span(note.start, note.beats), self.vary(touch))
                place(part, sound, self.loosely(note.start) + 0.012, pan=0.15)
        return part

    def comping(self) -> Signal:
        part = silence(self.seconds)
        voicing = [pitch("F3")]
        for section, chord in self.chords:
            voicing = nearest_voicing(chord, voicing)
            rhythms = COMPING[chord.beats]
            rhythm = rhythms[self.rng.integers(len(rhythms))]
            roll = 0.006
            if not section.walking:
                rhythm, roll = [(0, chord.beats - 0.2)], 0.025
            for offset, beats in rhythm:
                beat = chord.start + offset
                start, touch = self.loosely(beat), self.vary(0.5)
                for finger, note in enumerate(voicing):
                    sound = instruments.piano(note, self.span(beat, beats), self.vary(touch))
                    place(part, sound, start + finger * roll, pan=-0.35 + 0.1 * finger)
        # The amplifier's tremolo sways from side to side, twice a beat, so it joins up round the loop.
        sway = 0.2 * sine(self.tune.tempo / 30, clock(self.seconds))
        part *= np.array([1 + sway, 1 - sway])
        return part

    def _bass(self) -> Signal:
        part = silence(self.seconds)
        for note, beat, beats, touch in self._bass_line():
            sound = instruments.bass(note, self.span(beat, beats) - 0.03, self.vary(touch))
            place(part, sound, self.loosely(beat))
        return part

    def _bass_line(self) -> Iterator[tuple[int, float, float, float]]:
        """Each note's pitch, beat, length and touch."""
        roots = [pitch("F2")]
        for _, chord in self.chords:
            choices = [note for note in BASS_ROOTS if note % 12 == chord.root]
            roots.append(min(choices, key=lambda note: abs(note - roots[-1]) + self.rng.uniform(0, 5)))
        journeys = pairwise([*roots[1:], roots[1]])
        for (section, chord), (root, goal) in zip(self.chords, journeys, strict=True):
            beats = 1 if section.walking else 2
            for step, note in enumerate(_walk(chord, root, goal, chord.beats // beats, self.rng)):
                beat = chord.start + step * beats
                if step == chord.beats // beats - 1 and self.rng.random() < 0.2:  # A skip into the change.
                    yield note, beat, beats - 0.5, 0.85
                    yield note, beat + beats - 0.5, 0.4, 0.45
                else:
                    yield note, beat, beats, 0.85 if step else 0.95

    def brushes(self) -> Signal:
        part = silence(self.seconds)
        rng = self.rng
        for section, chord in self.chords:
            for beat in range(chord.start, chord.start + chord.beats):
                backbeat = beat % 2 == 1
                sweep = instruments.brush_sweep(self.time(1) * 1.3, self.vary(0.2), rng)
                place(part, sweep, self.time(beat - 0.5), pan=0.4 if backbeat else -0.2)
                strokes: list[tuple[float, float]] = [(0, 1), (0.5, 0.45)] if backbeat else [(0, 0.5)]
                if beat % (8 * BEATS_IN_BAR) == 8 * BEATS_IN_BAR - 2:  # A lift into the next section.
                    strokes.append((0.5, 0.7))
                for offset, touch in strokes:
                    at = self.loosely(beat + offset)
                    place(part, instruments.brush_tap(self.vary(touch), rng), at, pan=0.25)
                    if section.ride:
                        place(part, instruments.cymbal(self.vary(0.2 + 0.15 * touch), rng), at, pan=-0.5)
        return part

    def time(self, beat: float) -> float:
        """Seconds from the start, with swing."""
        whole, part = divmod(beat, 1)
        return (whole + float(np.interp(part, (0, 0.5, 1), (0, self.tune.swing, 1)))) * 60 / self.tune.tempo

    def span(self, beat: float, beats: float) -> float:
        return self.time(beat + beats) - self.time(beat)

    def loosely(self, beat: float) -> float:
        return self.time(beat) + self.rng.normal(0, 0.005)

    def vary(self, touch: float) -> float:
        return touch * self.rng.uniform(0.92, 1.08)


def nearest_voicing(chord: Chord, previous: list[int]) -> list[int]:
    """The voicing that moves the hand least."""
    choices = [
        [root + interval for interval in shape]
        for shape in chord.quality.voicings
        for root in range(chord.root, pitch("C4"), 12)
        if root + shape[0] in VOICING_BOTTOMS
    ]
    return min(choices, key=lambda notes: abs(notes[0] - previous[0]))


def _walk(chord: Chord, root: int, goal: int, count: int, rng: Generator) -> list[int]:
    """This many notes from the chord's root, through its own tones, to one that leads to the goal."""
    if count == 1:
        return [root]
    tones = [note for note in BASS_RANGE if (note - root) % 12 in chord.quality.bass_steps]
    # A note outside the chord passes well in a walk, but would sour if held for half the bar.
    leading = [note for note in tones if abs(note - goal) in (1, 2, 5, 7)]
    if count == chord.beats or not leading:
        leading += [goal - 1, goal + 1]

    def awkwardness(line: tuple[int, ...]) -> float:
        steps = [abs(after - before) for before, after in pairwise((root, *line, goal))]
        repeats = len(line) + 2 - len({root, *line, goal})
        return sum(step**2 for step in steps) + 30 * repeats + rng.uniform(0, 14)

    return [root, *min(product(*[tones] * (count - 2), leading), key=awkwardness)]
