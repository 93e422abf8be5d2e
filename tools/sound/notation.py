"""Reads the scores. Bars have four beats and are separated by `|`. Pitches are MIDI numbers.

A melody is `NOTE:BEATS` words, where `r` is a rest, `~` ties on to the note before, and a word with
no length is a quaver. Changes are chord symbols, which share their bar equally.
"""

import re
from dataclasses import dataclass, replace

BEATS_IN_BAR = 4

_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}


@dataclass(frozen=True)
class Quality:
    """A kind of chord, in semitones above its root."""

    voicings: tuple[tuple[int, ...], ...]  # Rootless: one built on the third, one on the seventh or sixth.
    bass_steps: tuple[int, ...]  # Where the bass may walk, the root apart.


_QUALITIES = {
    "maj9": Quality(((4, 7, 11, 14), (11, 14, 16, 19)), (2, 4, 7, 9)),
    "69": Quality(((4, 7, 9, 14), (9, 14, 16, 19)), (2, 4, 7, 9)),
    "m9": Quality(((3, 7, 10, 14), (10, 14, 15, 19)), (2, 3, 7, 10)),
    "m7": Quality(((3, 7, 10, 12), (10, 12, 15, 19)), (3, 5, 7, 10)),
    "m7b5": Quality(((3, 6, 10, 12), (10, 12, 15, 18)), (3, 6, 10)),
    "9": Quality(((4, 7, 10, 14), (10, 14, 16, 19)), (2, 4, 7, 10)),
    "13": Quality(((4, 9, 10, 14), (10, 14, 16, 21)), (2, 4, 7, 10)),
    "7b9": Quality(((4, 7, 10, 13), (10, 13, 16, 19)), (4, 7, 10)),
    "7b13": Quality(((4, 8, 10, 13), (10, 13, 16, 20)), (4, 10)),
}


@dataclass(frozen=True)
class Note:
    pitch: int
    start: float
    beats: float


@dataclass(frozen=True)
class Chord:
    root: int  # 0 for C, up to 11.
    quality: Quality
    start: int
    beats: int


def pitch(name: str) -> int:
    """`A4` is 69."""
    semitone, octave = _split(name)
    return semitone + 12 * (int(octave) + 1)


def hertz(midi: float) -> float:
    return float(440 * 2 ** ((midi - 69) / 12))


def read_melody(text: str, start: float) -> list[Note]:
    notes: list[Note] = []
    for bar in text.split("|"):
        bar_line = start + BEATS_IN_BAR
        for word in bar.split():
            name, _, length = word.partition(":")
            beats = float(length or 0.5)
            if name == "~":
                notes[-1] = replace(notes[-1], beats=notes[-1].beats + beats)
            elif name != "r":
                notes.append(Note(pitch(name), start, beats))
            start += beats
        if start != bar_line:
            raise ValueError(f"the bar '{bar.strip()}' does not have {BEATS_IN_BAR} beats")
    return notes


def read_changes(text: str, start: int) -> list[Chord]:
    chords = []
    for bar in text.split("|"):
        symbols = bar.split()
        beats = BEATS_IN_BAR // len(symbols)
        for symbol in symbols:
            root, quality = _split(symbol)
            chords.append(Chord(root % 12, _QUALITIES[quality], start, beats))
            start += beats
    return chords


def _split(name: str) -> tuple[int, str]:
    """The semitones above C of the note that the name starts with, and the rest of the name."""
    match = re.fullmatch(r"([A-G])([#b]?)(.+)", name)
    if not match:
        raise ValueError(f"'{name}' is not a note or a chord")
    letter, accidental, rest = match.groups()
    return _LETTERS[letter] + _ACCIDENTALS[accidental], rest
