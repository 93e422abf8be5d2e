"""Plays the effects and the music. Whatever is missing, the device or a file, is silence."""

import random
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import pygame
from msgspec import Struct
from pygame import mixer

from game.paths import SOUNDS
from game.ui.audio.music import BUFFER, FIRST_FREE_CHANNEL, RATE, Music, load_sound
from game.ui.draw.motion import clamp
from game.ui.platform.silence_stderr import silence_stderr

# The mixer adds sounds up and clips the sum. The music is mastered to fit in what this leaves.
EFFECTS_SHARE = 0.68
RECOVERY_PER_SECOND = 1.5  # How fast the effects regain their level once a crowd of them thins.
FAR_SIDE_CUT = 0.7  # Even the end seat is heard in both ears.

SLICE_SECONDS = 0.05  # How finely an effect's dying away is followed.

# These are long and seldom heard, so they are read each time instead of being held in memory.
RARE_EFFECTS = {"achievement", "room", "boss", "cleared", "life", "charm", "till", "dawn", "closing"}
# These sound while cards move, when there is no time to spare for reading them.
TABLE_EFFECTS = ("chips", "deal", "flip", "button", "win", "loss", "bust", "swap", "suspicion", "footsteps")
TOP_NOTE = 11


class Audio:
    """The game's sound. Call `update` once a frame: the first call opens the device."""

    def __init__(self, folder: Path = SOUNDS) -> None:
        self._effects = _Effects(folder / "effects")
        self._music = Music(folder / "music")
        self._may_open = True  # The device is tried only once.
        self._open = False

    def play(self, effect: str, pan: float = 0.0) -> None:
        """Play a variation of the effect, from -1 (left) to 1 (right)."""
        if self._open:
            self._effects.play(effect, clamp(pan, -1, 1))

    def read_ahead(self) -> None:
        """Read one more of a table's effects, if any is still unread."""
        self._effects.read_one_of(TABLE_EFFECTS)

    def note(self, step: int, pan: float = 0.0) -> None:
        """Ring one note of a rising scale, from step 0 to `TOP_NOTE`."""
        self.play(f"note{clamp(step, 0, TOP_NOTE):.0f}", pan)

    def music(self, track: str) -> None:
        """Cross-fade to the track, unless it is the one playing."""
        self._music.wanted = track

    def set_tension(self, level: int) -> None:
        """Tighten the music, from 0 (cool) to 2 (urgent). Only a track with layers changes."""
        self._music.tension = level

    def swell(self) -> None:
        """Raise the music for a couple of seconds, unless it is swelling already."""
        if self._open:
            self._music.swell()

    def set_levels(self, music: float, effects: float) -> None:
        """Set both levels, from 0 to 1, for what is sounding now as well."""
        self._music.level = clamp(music, 0, 1)
        self._effects.level = clamp(effects, 0, 1)
        if self._open:
            self._music.balance()
            self._effects.balance()

    def update(self, seconds: float) -> None:
        """Move on by the real time since the last frame."""
        if self._open:
            self._music.update(seconds)
            self._effects.update(seconds)
        elif self._may_open and _open_device():
            self._open = True
            self._effects.find_files()
        self._may_open = False

    def close(self) -> None:
        """Fall silent for good."""
        self._may_open = False
        if self._open:
            self._open = False
            mixer.quit()


class _Clip(Struct, frozen=True):
    """One variation of an effect."""

    sound: mixer.Sound
    peaks: list[float]  # The largest sample from each slice to the end.


class _Voice(Struct):
    """A clip that is sounding."""

    channel: mixer.Channel
    clip: _Clip
    left: float
    right: float
    age: float = 0.0

    @property
    def peak(self) -> float:
        """The largest sample still to come, with a slice to spare in case the mixer is behind."""
        return self.clip.peaks[int(clamp(self.age / SLICE_SECONDS - 1, 0, len(self.clip.peaks) - 1))]


class _Effects:
    """Short sounds, turned down together whenever their sum could clip."""

    def __init__(self, folder: Path) -> None:
        self.level = 1.0
        self._folder = folder
        self._variations: dict[str, list[Path]] = {}
        self._clips: dict[Path, _Clip | None] = {}
        self._voices: list[_Voice] = []
        self._ducking = 1.0

    def find_files(self) -> None:
        with suppress(OSError):
            for path in self._folder.glob("*.ogg"):
                effect = path.stem.rpartition("-")[0]  # `deal-2.ogg` is a variation of `deal`.
                self._variations.setdefault(effect, []).append(path)

    def read_one_of(self, effects: Iterable[str]) -> None:
        paths = (path for effect in effects for path in self._variations.get(effect, ()))
        if unread := next((path for path in paths if path not in self._clips), None):
            self._clips[unread] = _load_clip(unread)

    def play(self, effect: str, pan: float) -> None:
        clip = self._choose(effect)
        if clip is None or self.level == 0:
            return
        channel = _free_channel()
        cut = FAR_SIDE_CUT * pan
        self._forget_finished()
        self._voices.append(_Voice(channel, clip, left=min(1, 1 - cut), right=min(1, 1 + cut)))
        # Room is made first, since the mixer's thread may run between any two calls.
        self._set_volumes()
        channel.play(clip.sound)
        self._set_volumes()  # pygame's manual says that playing resets a channel's volume.

    def update(self, seconds: float) -> None:
        for voice in self._voices:
            voice.age += min(seconds, SLICE_SECONDS)  # A long frame may have passed before it began.
        if self._ducking < 1:
            self._ducking = min(1, self._ducking + RECOVERY_PER_SECOND * seconds)
            self.balance()

    def balance(self) -> None:
        self._forget_finished()
        self._set_volumes()

    def _forget_finished(self) -> None:
        self._voices = [voice for voice in self._voices if voice.channel.get_busy()]

    def _set_volumes(self) -> None:
        worst_sum = self.level * sum(voice.peak for voice in self._voices)
        if worst_sum > EFFECTS_SHARE:
            self._ducking = min(self._ducking, EFFECTS_SHARE / worst_sum)
        gain = self.level * self._ducking
        for voice in self._voices:
            voice.channel.set_volume(gain * voice.left, gain * voice.right)

    def _choose(self, effect: str) -> _Clip | None:
        paths = self._variations.get(effect)
        if not paths:
            return None
        # The chosen variation goes to the back, where the next choice cannot reach it.
        path = paths.pop(random.randrange(max(1, len(paths) - 1)))
        paths.append(path)
        if effect in RARE_EFFECTS:
            return _load_clip(path)
        if path not in self._clips:
            self._clips[path] = _load_clip(path)
        return self._clips[path]


def _open_device() -> bool:
    try:
        # With no changes allowed SDL converts for the device, and samples here are always 16-bit.
        with silence_stderr():
            mixer.init(frequency=RATE, size=-16, channels=2, buffer=BUFFER, allowedchanges=0)
    except (pygame.error, NotImplementedError):
        return False
    return True


def _load_clip(path: Path) -> _Clip | None:
    sound = load_sound(path)
    return _Clip(sound, _peaks(sound)) if sound else None


def _free_channel() -> mixer.Channel:
    count = mixer.get_num_channels()
    for number in range(FIRST_FREE_CHANNEL, count):
        if not mixer.Channel(number).get_busy():
            return mixer.Channel(number)
    mixer.set_num_channels(count + 1)
    return mixer.Channel(count)


def _peaks(sound: mixer.Sound) -> list[float]:
    """The largest sample from each slice to the end, as a share of full scale.

    Only high bytes are read, for speed, so each is rounded up.
    """
    high_bytes = sound.get_raw()[sys.byteorder == "little" :: 2]
    sizes = high_bytes.translate(bytes(min(byte + 1, 256 - byte) for byte in range(256)))
    length = 2 * round(SLICE_SECONDS * RATE)
    peaks, size = [], 1
    for start in reversed(range(0, len(sizes), length)):
        # Deleting all that is no larger than the peak so far leaves little to search.
        size = max(sizes[start : start + length].translate(None, bytes(range(size + 1))), default=size)
        peaks.append(size / 128)
    return peaks[::-1]
