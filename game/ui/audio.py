"""Plays the effects and the music. Whatever is missing, the device or a file, is silence."""

import math
import random
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import pygame
from pygame import mixer

from game.paths import SOUNDS
from game.ui.motion import clamp
from game.ui.silence_stderr import silence_stderr

# The mixer adds sounds up and clips the sum. The music is mastered to fit in what this leaves.
EFFECTS_SHARE = 0.68
RECOVERY_PER_SECOND = 1.5  # How fast the effects regain their level once a crowd of them thins.
FAR_SIDE_CUT = 0.7  # Even the end seat is heard in both ears.

FADE_SECONDS = 1.5  # A lead-in is this much of the end of its loop, and then the overlap.
OVERLAP_MS = 120
LEAD_IN_CHANNEL = 0

OPENING_FRAME = 3  # The window is on screen by then, so the device never delays it.


class Audio:
    """The game's sound. Call `update` once a frame: it opens the device and reads the files."""

    def __init__(self, folder: Path = SOUNDS) -> None:
        self._effects = _Effects(folder / "effects")
        self._music = _Music(folder / "music")
        self._frames = 0
        self._open = False

    def play(self, effect: str, pan: float = 0.0) -> None:
        """Play a variation of the effect, from -1 (left) to 1 (right)."""
        if self._open:
            self._effects.play(effect, clamp(pan, -1, 1))

    def music(self, track: str) -> None:
        """Cross-fade to the track, unless it is the one playing."""
        self._music.wanted = track

    def set_levels(self, music: float, effects: float) -> None:
        """Set both levels, from 0 to 1, for what is sounding now as well."""
        self._music.level = clamp(music, 0, 1)
        self._effects.level = clamp(effects, 0, 1)
        if self._open:
            self._music.balance()
            self._effects.balance()

    def update(self, seconds: float) -> None:
        """Move on by the real time since the last frame."""
        self._frames += 1
        if self._open:
            self._music.update(seconds)
            self._effects.update(seconds)
        elif self._frames == OPENING_FRAME and _open_device():
            self._open = True
            self._effects.find_files()

    def close(self) -> None:
        """Fall silent for good."""
        self._frames = OPENING_FRAME
        if self._open:
            self._open = False
            mixer.quit()


@dataclass(frozen=True)
class _Clip:
    """One variation of an effect."""

    sound: mixer.Sound
    peak: float


@dataclass(frozen=True)
class _Voice:
    """A clip that is sounding."""

    channel: mixer.Channel
    peak: float
    left: float
    right: float


class _Effects:
    """Short sounds held in memory, and turned down together whenever their sum could clip."""

    def __init__(self, folder: Path) -> None:
        self.level = 1.0
        self._folder = folder
        self._unread: list[Path] = []
        self._clips: dict[str, list[_Clip]] = {}
        self._voices: list[_Voice] = []
        self._ducking = 1.0

    def find_files(self) -> None:
        with suppress(OSError):
            self._unread = list(self._folder.glob("*.ogg"))

    def play(self, effect: str, pan: float) -> None:
        clip = self._choose(effect)
        if clip is None or self.level == 0:
            return
        channel = _free_channel()
        cut = FAR_SIDE_CUT * pan
        self._forget_finished()
        self._voices.append(_Voice(channel, clip.peak, left=min(1, 1 - cut), right=min(1, 1 + cut)))
        # Room is made first, since the mixer's thread may run between any two calls.
        self._set_volumes()
        channel.play(clip.sound)

    def update(self, seconds: float) -> None:
        if self._unread:
            self._read(self._unread[-1])  # One file a frame is too little to notice.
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
        for path in [path for path in self._unread if _effect_in(path) == effect]:
            self._read(path)
        clips = self._clips.get(effect)
        if not clips:
            return None
        # The chosen variation goes to the back, where the next choice cannot reach it.
        clips.append(clips.pop(random.randrange(max(1, len(clips) - 1))))
        return clips[-1]

    def _read(self, path: Path) -> None:
        self._unread.remove(path)
        if sound := _load(path):
            self._clips.setdefault(_effect_in(path), []).append(_Clip(sound, _peak(sound)))


class _Music:
    """One loop, streamed from its file.

    The mixer has a single stream, and decoded loops take 10 MB a minute. So while the old
    loop fades out, a short clip of the new one's last beats fades in, and the stream takes over
    from that lead-in on the first beat.
    """

    def __init__(self, folder: Path) -> None:
        self.level = 1.0
        self.wanted: str | None = None
        self._folder = folder
        self._track: str | None = None
        self._fading_for: float | None = None

    def update(self, seconds: float) -> None:
        if self._fading_for is not None:
            self._fading_for += seconds
            if self._fading_for >= FADE_SECONDS:
                self._start_stream(late=self._fading_for - FADE_SECONDS)
            self.balance()
        elif self.wanted != self._track:
            self._start_lead_in()

    def balance(self) -> None:
        # Muting only turns the music down. `music.pause` and `unpause` hold the interpreter's lock while they
        # wait for the mixer's, and the mixer does the reverse when a sound ends: the game would freeze.
        faded = (self._fading_for or 0) / FADE_SECONDS
        mixer.music.set_volume(self.level * math.cos(faded * math.pi / 2))
        mixer.Channel(LEAD_IN_CHANNEL).set_volume(self.level)

    def _start_lead_in(self) -> None:
        self._track = self.wanted
        self._fading_for = 0.0
        self.balance()
        if lead_in := _load(self._folder / f"{self._track}-lead-in.ogg"):
            mixer.Channel(LEAD_IN_CHANNEL).play(lead_in)

    def _start_stream(self, late: float) -> None:
        self._fading_for = None
        mixer.music.stop()
        self.balance()
        with suppress(pygame.error, OSError):
            mixer.music.load(self._folder / f"{self._track}.ogg")
            mixer.music.play(loops=-1, start=min(late, FADE_SECONDS), fade_ms=OVERLAP_MS)


def _open_device() -> bool:
    try:
        # With no changes allowed SDL converts for the device, and samples here are always 16-bit.
        with silence_stderr():
            mixer.init(frequency=44100, size=-16, channels=2, buffer=1024, allowedchanges=0)
    except (pygame.error, NotImplementedError):
        return False
    return True


def _load(path: Path) -> mixer.Sound | None:
    try:
        sound = mixer.Sound(path)
    except (pygame.error, OSError):
        return None
    # A file cut short can load with no samples, and playing that crashes pygame outright.
    return sound if sound.get_length() > 0 else None


def _free_channel() -> mixer.Channel:
    count = mixer.get_num_channels()
    for number in range(LEAD_IN_CHANNEL + 1, count):
        if not mixer.Channel(number).get_busy():
            return mixer.Channel(number)
    mixer.set_num_channels(count + 1)
    return mixer.Channel(count)


def _peak(sound: mixer.Sound) -> float:
    """The largest sample as a share of full scale, rounded up: only high bytes are read, for speed."""
    high_bytes = set(sound.get_raw()[sys.byteorder == "little" :: 2])
    return max(min(byte + 1, 256 - byte) for byte in high_bytes) / 128


def _effect_in(path: Path) -> str:
    """`deal-2.ogg` is a variation of `deal`."""
    return path.stem.rpartition("-")[0]
