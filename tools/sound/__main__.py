"""Writes every effect and loop, and prints the levels of what the files decode to."""

import argparse
import zlib
from pathlib import Path

import numpy as np
import soundfile
from numpy.random import Generator

from game.paths import SOUNDS
from tools.sound import night_tune
from tools.sound.band import perform
from tools.sound.build_effects import BUILD_EFFECTS
from tools.sound.effects import EFFECTS
from tools.sound.foley import Effect
from tools.sound.hustle_effects import HUSTLE_EFFECTS
from tools.sound.night_effects import NIGHT_EFFECTS
from tools.sound.studio import RATE, Signal, decibels, faded, frames, peak, rms
from tools.sound.tunes import TUNES

# The player in game/ui/audio/music.py counts on these figures, and its tests check them.
FADE_SECONDS = 1.5
OVERLAP_SECONDS = 0.12
LAYER_PIECES = 4

BLOCK = 8192  # libsndfile crashes when given a long Vorbis file all at once.
COMPRESSION = 0.68  # From 0, the largest files, to 1.


def main() -> None:
    effects = EFFECTS | NIGHT_EFFECTS | BUILD_EFFECTS | HUSTLE_EFFECTS
    names = [*effects, *TUNES, "night", "swell"]
    parser = argparse.ArgumentParser(prog="python -m tools.sound", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=SOUNDS, help="where to write (sounds/)")
    parser.add_argument("--only", nargs="+", choices=names, default=names, metavar="NAME", help="just these")
    arguments = parser.parse_args()
    music = arguments.folder / "music"

    for name in arguments.only:
        if name in effects:
            _write_effect(arguments.folder / "effects", name, effects[name])
        elif name in TUNES:
            _write_loop(music, name, perform(TUNES[name], _seeded(name)))
        elif name == "night":
            _write_loop(music, name, night_tune.loop(_seeded(name)))
            _write_layers(music, name, night_tune.layers(_seeded("night-layers")))
        else:
            _write(music / "swell.ogg", night_tune.swell(_seeded(name)))


def _write_effect(folder: Path, name: str, effect: Effect) -> None:
    for variation in range(effect.variations):
        stem = f"{name}-{variation + 1}"
        _write(folder / f"{stem}.ogg", effect.render(variation, _seeded(stem)))


def _write_loop(folder: Path, name: str, loop: Signal) -> None:
    _write(folder / f"{name}.ogg", loop)
    _write(folder / f"{name}-lead-in.ogg", _lead_in(loop))


def _write_layers(folder: Path, name: str, layers: list[Signal]) -> None:
    for tension, layer in enumerate(layers, start=1):
        for number, piece in enumerate(np.hsplit(layer, LAYER_PIECES), start=1):
            _write(folder / f"{name}-layer{tension}-{number}.ogg", piece)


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
        f"{path.name:22} {len(decoded) / RATE:6.2f} s {path.stat().st_size / 1000:5.0f} kB"
        f"  peak {decibels(peak(decoded)):5.1f} dB  RMS {decibels(rms(decoded)):5.1f} dB"
    )


if __name__ == "__main__":
    main()
