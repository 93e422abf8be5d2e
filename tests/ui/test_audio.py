"""What the player would hear, as recorded by SDL's disk audio driver.

Time here is counted in sound recorded, never on the clock, so a busy machine only makes it slower.
"""

import math
import shutil
import time
import wave
from itertools import pairwise

import numpy as np
import pytest
from pygame import mixer

from game.paths import SOUNDS
from game.ui.audio.music import FADE_SECONDS, LAYER_FADE_SECONDS, LAYER_PIECES, OVERLAP_MS, SWELL_SECONDS
from game.ui.audio.player import EFFECTS_SHARE, TOP_NOTE, Audio
from support.recording import recording_to

pytestmark = pytest.mark.own_sounds

RATE = 44100
FULL_SCALE = 32768
LAYER_TONES = (15000, 17000)
TRACKS = ["menu", "table", "night"]
EFFECTS = ["deal", "flip", "shuffle", "chips", "button", "refusal"]
EFFECTS += ["win", "blackjack", "push", "loss", "bust", "achievement"]
NIGHT_EFFECTS = ["multiplier", "heat", "crack", "fill", "room", "boss", "cleared", "life", "charm", "till"]
NIGHT_EFFECTS += ["drumroll", "shower", "big-win", "jackpot", "dawn", "encore", "closing"]
NIGHT_EFFECTS += ["swap", "read", "polish", "strike", "copy", "gilt", "glass", "shatter", "meddle"]
HUSTLE_EFFECTS = ["suspicion", "heartbeat", "footsteps", "caught", "leave", "drink"]


class Recorder:
    def __init__(self, path):
        self.path = path
        self.audio = None

    def start(self, folder=SOUNDS):
        self.audio = Audio(folder)
        self.audio.update(0)
        return self.audio

    def cut_to(self, track):
        self.audio.music(track)
        self.audio.update(0)
        self.audio.update(FADE_SECONDS)

    def mark(self):
        """How many frames have been recorded."""
        return self.path.stat().st_size // 4

    def wait(self, seconds):
        goal, deadline = self.mark() + seconds * RATE, time.monotonic() + 60
        while self.mark() < goal:
            assert time.monotonic() < deadline, "the mixer has stopped"
            time.sleep(0.001)

    def heard(self, seconds, since=0):
        """Waits this long, then gives everything since the mark."""
        self.wait(seconds)
        return np.fromfile(self.path, np.int16, count=2 * self.mark()).reshape(-1, 2)[since:] / FULL_SCALE

    def next(self, seconds):
        """What is heard from now on, once the buffers already mixed have passed."""
        self.wait(0.2)
        return self.heard(seconds, since=self.mark())


@pytest.fixture
def recorder(tmp_path_factory, monkeypatch):
    # On the disk, since a recording can outgrow a container's shared memory.
    recorder = Recorder(tmp_path_factory.mktemp("sound") / "heard.raw")
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    mixer.quit()
    with recording_to(recorder.path) as settings:
        for name, value in settings.items():
            monkeypatch.setenv(name, value)
        yield recorder
        mixer.quit()


@pytest.fixture
def folder(tmp_path):
    """An empty sounds folder."""
    folder = tmp_path / "my sounds 声音"
    (folder / "effects").mkdir(parents=True)
    (folder / "music").mkdir()
    return folder


def write_tone(path, hertz, seconds=1, level=0.99):
    """A WAV file, which the mixer knows by its contents whatever its name."""
    samples = level * FULL_SCALE * np.cos(2 * np.pi * hertz * np.arange(seconds * RATE) / RATE)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(samples.astype("<i2").tobytes())


def seconds_of(hertz, sound):
    """How much of a tone is in the sound, as seconds of it at full scale."""
    return 2 * abs(sound[:, 0] @ np.exp(2j * np.pi * hertz * np.arange(len(sound)) / RATE)) / RATE


def decode(path):
    return np.frombuffer(mixer.Sound(path).get_raw(), np.int16).reshape(-1, 2) / FULL_SCALE


def contains(sound, excerpt):
    return excerpt.tobytes() in sound.tobytes()


def rms(sound):
    return np.sqrt(np.mean(sound**2))


def loudest(sound):
    """The level of the loudest tenth of a second."""
    return max(rms(sound[start : start + RATE // 10]) for start in range(0, len(sound), RATE // 100))


def layer(tension):
    pieces = sorted((SOUNDS / "music").glob(f"night-layer{tension}-*.ogg"))
    return np.vstack([decode(piece) for piece in pieces])


def write_layered_track(folder):
    """A short track whose two layers are tones, above anything in the music."""
    shutil.copy(SOUNDS / "music" / "night-lead-in.ogg", folder / "music" / "night.ogg")
    for tension, hertz in enumerate(LAYER_TONES, start=1):
        for piece in range(LAYER_PIECES):
            write_tone(folder / "music" / f"night-layer{tension}-{piece + 1}.ogg", hertz, 0.1, level=0.1)


def levels_heard(recorder, tones=LAYER_TONES):
    """How loud each tone is, where 1 is a tenth of full scale."""
    heard = recorder.next(0.2)[: RATE // 10]
    return pytest.approx([100 * seconds_of(hertz, heard) for hertz in tones], abs=0.03)


def use_everything(audio):
    audio.set_tension(2)
    for track in TRACKS:
        audio.music(track)
        for step, effect in enumerate([*EFFECTS, "boss"]):
            audio.play(effect, pan=0.5)
            audio.note(step)
            audio.swell()
            audio.set_levels(1, 1)
            audio.update(0.25)


def test_the_device_waits_for_the_first_frame(recorder):
    audio = Audio()
    audio.set_levels(1, 1)
    audio.music("menu")
    audio.play("button")
    assert mixer.get_init() is None
    audio.update(0)
    audio.update(0)
    assert rms(recorder.heard(FADE_SECONDS)) > 0.002


@pytest.mark.parametrize("track", TRACKS)
def test_each_loop_is_long_quiet_and_seamless(recorder, track):
    recorder.start()
    loop = decode(SOUNDS / "music" / f"{track}.ogg")
    assert len(loop) >= 60 * RATE
    assert 0.015 < rms(loop) < 0.03
    assert math.sqrt(2) * abs(loop).max() < 1 - EFFECTS_SHARE  # Two loops add up mid-fade.
    steps = abs(np.diff(np.vstack([loop[-200:], loop[:200]]), axis=0))
    assert steps[199].max() < np.percentile(steps, 99)

    lead_in = decode(SOUNDS / "music" / f"{track}-lead-in.ogg")
    handover = round(FADE_SECONDS * RATE)
    assert len(lead_in) == handover + OVERLAP_MS * RATE // 1000
    assert rms(lead_in[handover - 2000 : handover] - loop[-2000:]) < 0.3 * rms(loop[-2000:])


def test_the_music_goes_round_without_a_gap(recorder, folder):
    shutil.copy(SOUNDS / "music" / "menu-lead-in.ogg", folder / "music" / "short.ogg")
    recorder.start(folder)
    recorder.cut_to("short")
    loop = decode(folder / "music" / "short.ogg")
    assert contains(recorder.heard(6), np.vstack([loop, loop]))


def test_the_music_ends_up_on_the_track_last_asked_for(recorder):
    audio = recorder.start()
    opening = decode(SOUNDS / "music" / "menu.ogg")[2 * RATE : 3 * RATE]
    audio.music("table")
    audio.update(0)
    audio.music("menu")
    for seconds in (FADE_SECONDS, 0, FADE_SECONDS):
        audio.update(seconds)
    recorder.wait(1)
    recorder.cut_to("menu")  # Asking again does not start it again.
    assert recorder.heard(4).tobytes().count(opening.tobytes()) == 1
    assert mixer.music.get_volume() == 1


def test_the_old_track_fades_out_under_the_new_one(recorder, folder):
    shutil.copy(SOUNDS / "music" / "menu.ogg", folder / "music")
    write_tone(folder / "music" / "table-lead-in.ogg", 15000, seconds=30, level=0.01)
    audio = recorder.start(folder)
    recorder.cut_to("menu")
    audio.music("table")
    audio.update(0)
    audio.update(FADE_SECONDS / 2)
    both = recorder.next(1)
    assert seconds_of(15000, both) > 0.009
    assert rms(both) > 0.01
    assert mixer.music.get_volume() == pytest.approx(math.sqrt(0.5), abs=0.01)


@pytest.mark.parametrize("effect", EFFECTS)
def test_every_effect_has_variations_and_is_heard_over_the_music(recorder, effect):
    recorder.start().play(effect)
    heard = recorder.heard(1.5)
    variations = [decode(path) for path in (SOUNDS / "effects").glob(f"{effect}-*.ogg")]
    assert len({variation.tobytes() for variation in variations}) >= 3
    assert any(contains(heard, variation[:RATE]) for variation in variations)
    assert loudest(heard) > (0.026 if effect == "button" else 0.045)
    assert all(abs(variation[-50:]).max() < 0.001 for variation in variations)  # No click at the end.


@pytest.mark.parametrize("effect", NIGHT_EFFECTS + HUSTLE_EFFECTS)
def test_every_effect_of_a_run_is_heard_over_the_music(recorder, effect):
    recorder.start().play(effect)
    heard = recorder.heard(1.2)
    variations = [decode(path) for path in (SOUNDS / "effects").glob(f"{effect}-*.ogg")]
    assert any(contains(heard, variation[:RATE]) for variation in variations)
    assert loudest(heard) > 0.05
    assert all(abs(variation[-50:]).max() < 0.001 for variation in variations)


def test_wins_grow_in_steps(recorder):
    recorder.start()
    wins = [decode(SOUNDS / "effects" / f"{name}-1.ogg") for name in ("win", "big-win", "jackpot")]
    for smaller, larger in pairwise(wins):
        assert loudest(larger) > loudest(smaller)
        assert len(larger) > len(smaller)


def test_notes_climb_and_stop_at_the_ends_of_the_scale(recorder):
    audio = recorder.start()
    pitches = []
    for step in range(-1, TOP_NOTE + 2):
        mark = recorder.mark()
        audio.note(step)
        spectrum = abs(np.fft.rfft(heard := recorder.heard(0.6, since=mark)[:, 0]))
        pitches.append(round(69 + 12 * math.log2(spectrum.argmax() * RATE / len(heard) / 440)))
    assert pitches == [62, 62, 65, 67, 69, 72, 74, 77, 79, 81, 84, 86, 89, 89]  # D minor pentatonic.


def test_the_layers_fit_the_night_and_leave_room_for_a_swell(recorder):
    recorder.start()
    mix = decode(SOUNDS / "music" / "night.ogg")
    for bars in map(layer, (1, 2)):
        choruses, left_over = divmod(len(mix), len(bars))
        assert left_over == 0
        below, mix = rms(mix), mix + np.tile(bars, (choruses, 1))
        assert 1.1 * below < rms(mix) < 0.032
    assert math.sqrt(2) * abs(mix).max() < 1 - EFFECTS_SHARE
    assert abs(mix).max() + abs(decode(SOUNDS / "music" / "swell.ogg")).max() < 1 - EFFECTS_SHARE


@pytest.mark.parametrize("interrupted", [False, True])
def test_the_layers_keep_time_with_the_stream_to_the_sample(recorder, monkeypatch, interrupted):
    play, delays = mixer.music.play, [0.1] * interrupted

    def play_slowly(**options):
        play(**options)
        if delays:
            recorder.wait(delays.pop())

    monkeypatch.setattr(mixer.music, "play", play_slowly)
    audio = recorder.start()
    recorder.cut_to("night")
    audio.set_tension(2)
    audio.update(LAYER_FADE_SECONDS)
    heard = recorder.heard(6)
    bars = slice(5 * RATE, 6 * RATE - RATE // 2)
    assert contains(heard, decode(SOUNDS / "music" / "night.ogg")[bars] + layer(1)[bars] + layer(2)[bars])


def test_tension_fades_layers_in_and_out_and_they_leave_with_their_track(recorder, folder):
    write_layered_track(folder)
    audio = recorder.start(folder)
    recorder.cut_to("night")
    rising = [(0, 1, [0, 0]), (1, 0.5, [0.5, 0]), (1, 1, [1, 0]), (7, 1, [1, 1])]
    for tension, fades, levels in [*rising, (-1, 0.5, [0.5, 0.5]), (2, 1, [1, 1])]:
        audio.set_tension(tension)
        audio.update(fades * LAYER_FADE_SECONDS)
        assert levels_heard(recorder) == levels
    audio.set_levels(0.5, 1)
    assert levels_heard(recorder) == [0.5, 0.5]
    recorder.cut_to("menu")
    audio.update(LAYER_FADE_SECONDS)
    assert not recorder.next(0.2).any()


def test_a_layer_with_a_piece_missing_is_left_out(recorder, folder):
    write_layered_track(folder)
    (folder / "music" / "night-layer1-3.ogg").unlink()
    audio = recorder.start(folder)
    recorder.cut_to("night")
    audio.set_tension(2)
    audio.update(LAYER_FADE_SECONDS)
    assert levels_heard(recorder) == [0, 1]


@pytest.mark.parametrize(("level", "raised"), [(0, 0), (0.5, 0.85), (1, 1)])
def test_a_swell_raises_the_music_adds_horns_and_passes(recorder, folder, level, raised):
    shutil.copy(SOUNDS / "music" / "table.ogg", folder / "music")
    write_tone(folder / "music" / "swell.ogg", 15000, seconds=60, level=0.1)
    audio = recorder.start(folder)
    audio.set_levels(level, 1)
    recorder.cut_to("table")
    audio.swell()
    audio.update(SWELL_SECONDS / 2)
    assert mixer.music.get_volume() == pytest.approx(raised, abs=0.01)
    assert levels_heard(recorder, tones=[15000]) == [level]
    audio.swell()  # Asking again does not start it again.
    audio.update(SWELL_SECONDS / 2)
    assert mixer.music.get_volume() == level


def test_an_effect_that_has_died_down_leaves_room_for_the_next(recorder, folder):
    envelope = np.where(np.arange(60 * RATE) < RATE / 10, 0.6, 0.01)
    write_tone(folder / "effects" / "win-1.ogg", 500, seconds=60, level=envelope)
    write_tone(folder / "effects" / "deal-1.ogg", 1000, seconds=0.2, level=0.6)
    audio = recorder.start(folder)
    audio.play("win")
    recorder.wait(0.3)
    for _ in range(15):
        audio.update(0.02)
    mark = recorder.mark()
    audio.play("deal")
    assert abs(recorder.heard(0.4, since=mark)).max() > 0.59


def test_no_variation_plays_twice_running(recorder, folder):
    for number, hertz in enumerate((1000, 2000)):
        write_tone(folder / "effects" / f"deal-{number}.ogg", hertz, seconds=0.1, level=0.5)
    audio = recorder.start(folder)
    order = []
    for _ in range(8):
        mark = recorder.mark()
        audio.play("deal")
        heard = recorder.heard(0.3, since=mark)
        order.append(seconds_of(1000, heard) > seconds_of(2000, heard))
    assert order in ([True, False] * 4, [False, True] * 4)


@pytest.mark.parametrize(("pan", "left_over_right"), [(-1, 10 / 3), (0, 1), (0.5, 0.65), (1, 0.3), (9, 0.3)])
def test_effects_are_panned(recorder, folder, pan, left_over_right):
    write_tone(folder / "effects" / "deal-1.ogg", 1000, seconds=0.2, level=0.5)
    recorder.start(folder).play("deal", pan)
    left, right = abs(recorder.heard(0.4)).max(axis=0)
    assert left / right == pytest.approx(left_over_right, rel=0.03)


def test_a_crowd_of_effects_is_all_heard_and_then_the_level_recovers(recorder, folder):
    tones = range(500, 4500, 100)
    for hertz in tones:
        write_tone(folder / "effects" / f"tone{hertz}-1.ogg", hertz, seconds=2)
    audio = recorder.start(folder)
    for hertz in tones:
        audio.play(f"tone{hertz}")
    heard = recorder.heard(2.3)
    assert abs(heard).max() <= EFFECTS_SHARE
    assert min(seconds_of(hertz, heard) for hertz in tones) > 0.02

    audio.update(1)
    audio.play("tone500")
    assert abs(recorder.heard(0.5, since=len(heard))).max() > 0.6


def test_everything_at_once_does_not_clip(recorder):
    audio = recorder.start()
    audio.set_levels(1, 1)
    recorder.cut_to("night")
    audio.set_tension(2)
    audio.update(LAYER_FADE_SECONDS)
    audio.swell()
    audio.music("table")
    for step, effect in enumerate(EFFECTS + NIGHT_EFFECTS):
        for _ in range(10):
            audio.play(effect)
            audio.note(step)
        audio.update(0.1)
        recorder.wait(0.05)
    assert 0.15 < abs(recorder.heard(1)).max() < 0.98


def test_muted_from_the_start_is_silent(recorder):
    audio = recorder.start()
    audio.set_levels(0, 0)
    recorder.cut_to("menu")
    audio.play("blackjack")
    assert not recorder.heard(1).any()


def test_muting_is_immediate_and_each_level_is_its_own(recorder):
    audio = recorder.start()
    recorder.cut_to("table")
    audio.play("blackjack", pan=0.5)
    audio.set_levels(0, 0)
    assert not recorder.next(3).any()

    audio.set_levels(0.5, 0)
    assert 0.004 < rms(recorder.next(2)) < 0.02

    audio.set_levels(0, 0.5)
    assert not recorder.next(0.2).any()
    mark = recorder.mark()
    audio.play("win")
    assert loudest(recorder.heard(1, since=mark)) == pytest.approx(0.063, rel=0.1)


def test_no_device_is_silence(recorder, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    audio = recorder.start()
    use_everything(audio)
    assert mixer.get_init() is None
    audio.close()


@pytest.mark.parametrize("damage", ["no folder", "empty", "rubbish", "cut short", "headers only", "a folder"])
def test_missing_and_damaged_files_are_silence(recorder, folder, damage):
    for source in SOUNDS.glob("*/*.ogg"):
        path = folder / source.relative_to(SOUNDS)
        whole = source.read_bytes()
        contents = {
            "empty": b"",
            "rubbish": b"not a sound" * 99,
            "cut short": whole[:2000],
            "headers only": b"OggS".join(whole.split(b"OggS")[:3]),  # Opens, but has no samples.
        }
        if damage == "a folder":
            path.mkdir()
        elif damage in contents:
            path.write_bytes(contents[damage])
    use_everything(recorder.start(folder / "absent" if damage == "no folder" else folder))
    assert not recorder.heard(0.5).any()


def test_closing_is_final(recorder):
    audio = recorder.start()
    use_everything(audio)
    audio.close()
    use_everything(audio)
    audio.close()
    assert mixer.get_init() is None


def test_the_calls_that_can_deadlock_the_mixer_are_never_made(recorder, monkeypatch):
    made = []
    for name in ("pause", "unpause", "get_volume"):
        monkeypatch.setattr(mixer.music, name, lambda name=name: made.append(name))
    audio = recorder.start()
    for track, level in (("menu", 0), ("table", 1)):
        recorder.cut_to(track)
        audio.set_levels(level, level)
    assert made == []


def test_a_volume_is_set_after_each_play_since_the_manual_says_that_playing_resets_it(recorder, monkeypatch):
    is_set = {}

    class WatchedChannel(mixer.Channel):
        def play(self, *arguments, **options):
            super().play(*arguments, **options)
            is_set[self.id] = False

        def set_volume(self, *volumes):
            super().set_volume(*volumes)
            is_set[self.id] = True

    monkeypatch.setattr(mixer, "Channel", WatchedChannel)
    audio = recorder.start()
    for start in (lambda: recorder.cut_to("night"), audio.swell, lambda: audio.play("win")):
        is_set.clear()
        start()
        assert set(is_set.values()) == {True}


def test_an_effect_that_was_read_ahead_needs_no_file(recorder, folder):
    path = folder / "effects" / "deal-1.ogg"
    write_tone(path, 1000, seconds=0.3, level=0.5)
    audio = recorder.start(folder)
    audio.read_ahead()
    path.unlink()
    audio.play("deal")
    assert seconds_of(1000, recorder.heard(0.5)) > 0.01
