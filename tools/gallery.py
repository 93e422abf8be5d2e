"""Render every screen in every theme and size, strips of the main motions, and the README's pictures."""

import argparse
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame
from PIL import Image
from pygame import Surface

from game.paths import ROOT
from game.text import languages
from game.text.night_lessons import LESSONS
from game.text.tips import TIPS
from game.ui.draw.theme import load_themes
from tools.driver import Driver
from tools.tours.between_rooms import between_rooms
from tools.tours.hustle_table import hustle_table
from tools.tours.night_table import BUILD, WINNING_DOUBLE, enter_room, night_table
from tools.tours.plan import plan
from tools.tours.rehearsal import rehearsal
from tools.tours.scenarios import TOURS, Tour, first_launch, night_records, records, tables
from tools.tours.study import study

SIZES = ("960x540", "1280x720", "1920x1080", "3840x2160", "1024x768", "2560x1080")
# The screens that the manual shows, by language and tour.
README_SCREENS: dict[str, dict[Tour, tuple[str, ...]]] = {
    "en": {
        records: ("menu",),
        study: ("study",),
        tables: ("crowded",),
        night_table: ("night-swap", "night-scored"),
        between_rooms: ("night-bar-full",),
        night_records: ("new-night-ladder",),
        hustle_table: ("hustle-danger",),
        plan: ("plan",),
        rehearsal: ("rehearsal-hand",),
    },
    "zh": {night_table: ("night-scored",)},
}
# For each strip: the set-up, and the command to watch.
STRIPS = {
    "deal": ("new casino seats=bot:book,Alex,bot:oracle seed=1; stack 10 A 9 K 9 7 Q 8; bet 25", "deal"),
    "split": ("new casino seats=Alex seed=1; stack 8 6 8 10 3; bet 25; deal", "split"),
    "payout": ("new casino seats=Alex,Bo seed=1; stack 10 10 6 Q 8 10 3; bet 50; deal; stand", "stand"),
    "blackjack": ("new classic seats=Alex seed=1; burn 60; blackjack; bet 50", "deal"),
    "all-in": ("new casino seats=Alex seed=1; chips 160; stack 10 K 10 9; bet 160; deal", "stand"),
}
# Likewise, in the fifth room of a night.
NIGHT_STRIPS = {
    "night-points": (f"chips 900; {WINNING_DOUBLE}; bet 50; deal", "double"),
    "night-slip": ("chips 900; stack 9 9 9 9 K; deal; hit; stack 9 9 9 9 K; deal", "hit"),
    "night-cleared": (
        f"chips 900; {WINNING_DOUBLE}; bet 50; deal; double; {WINNING_DOUBLE}; bet 125; deal",
        "double",
    ),
    "night-life-lost": ("chips 15; stack 9 K 9 K; deal", "stand"),
}


@contextmanager
def _driver(size: tuple[int, int], **settings: str) -> Iterator[Driver]:
    with (
        tempfile.TemporaryDirectory() as folder,
        Driver(Path(folder), size, background=False, **settings) as driver,
    ):
        yield driver


def screens(
    tours: Iterable[Tour], size: tuple[int, int], theme: str, language: str
) -> Iterator[tuple[str, Surface]]:
    for tour in tours:
        with _driver(size, theme=theme, language=language) as driver:
            if tour is not first_launch:
                driver.host.profiles.create("Alex", 6)
            for name in tour(driver):
                driver.app.toasts.clear()
                yield name, driver.picture()


def strip(set_up: str, command: str, at_night: bool, language: str) -> Surface:
    """Twelve frames, evenly spread over the motion."""
    with _driver((960, 540), language=language) as driver:
        driver.app.change_settings(tips_seen=(*TIPS, *LESSONS))
        if at_night:
            enter_room(driver, 5, "downtown-bar", BUILD, multiplier=12)
        driver.run(set_up)
        driver.app.toasts.clear()
        driver.start(command)
        frames = list(_film(driver))
    sheet = Surface((640 * 3, 360 * 4))
    for place in range(12):
        frame = pygame.transform.smoothscale(frames[place * (len(frames) - 1) // 11], (640, 360))
        sheet.blit(frame, (640 * (place % 3), 360 * (place // 3)))
    return sheet


def write_animation(path: Path) -> None:
    """One round, played with the keys."""
    with _driver((960, 540)) as driver:
        driver.frame_seconds = 1 / 20
        driver.app.change_settings(tips_seen=tuple(TIPS), coach="always")
        driver.run(
            "new casino seats=bot:counter,Alex,bot:oracle seed=5; stack Ks 8h 10d 6c As 8c 9h Qs 3d 10h Jd 9s"
        )
        driver.app.toasts.clear()
        frames: list[Surface] = []
        for key in ("2", "5", "space", "p", "d", "s"):
            driver.post_key(key)
            frames += _film(driver)
            frames += [frames[-1]] * (6 if key.isdigit() else 22)
    pictures = [Image.frombytes("RGB", frame.size, pygame.image.tobytes(frame, "RGB")) for frame in frames]
    pictures[0].save(path, save_all=True, append_images=pictures[1:], duration=50, loop=0, quality=72)


def _film(driver: Driver) -> Iterator[Surface]:
    while True:
        driver.tick()
        yield driver.picture()
        if driver.loop.at_rest:
            return


def main() -> None:
    themes = list(load_themes()[0])
    parser = argparse.ArgumentParser(prog="python -m tools.gallery", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "build" / "gallery")
    parser.add_argument("--sizes", nargs="*", default=SIZES)
    parser.add_argument("--themes", nargs="*", default=themes, choices=themes)
    parser.add_argument("--language", default=languages.ENGLISH, choices=languages.codes())
    parser.add_argument("--readme", action="store_true", help="remake the pictures in docs/pictures instead")
    options = parser.parse_args()

    if options.readme:
        folder = ROOT / "docs" / "pictures"
        folder.mkdir(exist_ok=True)
        for language, tours in README_SCREENS.items():
            for name, picture in screens(tours, (1600, 900), themes[0], language):
                if any(name in names for names in tours.values()):
                    pygame.image.save(picture, folder / f"{name}-{language}.jpg")
        write_animation(folder / "play.webp")
        return
    options.folder.mkdir(parents=True, exist_ok=True)
    for size in options.sizes:
        width, height = map(int, size.split("x"))
        for theme in options.themes:
            for name, picture in screens(TOURS, (width, height), theme, options.language):
                pygame.image.save(picture, options.folder / f"{name}-{theme}-{size}.jpg")
    for name, (set_up, command) in (STRIPS | NIGHT_STRIPS).items():
        pygame.image.save(
            strip(set_up, command, name in NIGHT_STRIPS, options.language),
            options.folder / f"strip-{name}.jpg",
        )


if __name__ == "__main__":
    main()
