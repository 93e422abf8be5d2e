"""Writes every effect and loop, and prints the levels of what the files decode to."""

import argparse
import zlib
from pathlib import Path

import numpy as np
import soundfile
from numpy.random import Generator

from game.paths import SOUNDS
from tools.sound.band import perform
from tools.sound.effects import EFFECTS
from tools.sound.studio import RATE, Signal, decibels, faded, frames, peak, rms
from tools.sound.tunes import TUNES

# The player in game/ui/audio.py counts on these two lengths, and its tests check them.
FADE_SECONDS = 1.5
OVERLAP_SECONDS = 0.12

BLOCK = 8192  # libsndfile crashes when given a long Vorbis file all at once.
COMPRESSION = 0.68  # From 0, the largest files, to 1.


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.sound", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=SOUNDS, help="where to write (sounds/)")
    folder = parser.parse_args().folder

    for name, effect in EFFECTS.items():
        for variation in range(effect.variations):
            stem = f"{name}-{variation + 1}"
            _write(folder / "effects" / f"{stem}.ogg", effect.render(variation, _seeded(stem)))
    for name, tune in TUNES.items():
        loop = perform(tune, _seeded(name))
        _write(folder / "music" / f"{name}.ogg", loop)
        _write(folder / "music" / f"{name}-lead-in.ogg", _lead_in(loop))


def _seeded(name: str) -> Generator:
    """Each sound has its own seed, so that changing one leaves the others as they are."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def _lead_in(loop: Signal) -> Signal:
    """The end of the loop, fading in, and a little of its start for the stream to take over from."""
    clip = np.hstack([loop[:, -frames(FADE_SECONDS) :], loop[:, : frames(OVERLAP_SECONDS)]])
    return faded(clip, FADE_SECONDS, OVERLAP_SECONDS)


def _write(path: Path, sound: Signal) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with soundfile.SoundFile(path, "w", RATE, channels=2, compression_level=COMPRESSION) as file:
        for start in range(0, sound.shape[1], BLOCK):
            file.write(sound[:, start : start + BLOCK].T)
    decoded, _ = soundfile.read(path)
    print(
        f"{path.name:20} {len(decoded) / RATE:6.2f} s {path.stat().st_size / 1000:5.0f} kB"
        f"  peak {decibels(peak(decoded)):5.1f} dB  RMS {decibels(rms(decoded)):5.1f} dB"
    )


if __name__ == "__main__":
    main()
