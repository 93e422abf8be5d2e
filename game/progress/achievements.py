"""The achievements: their goals, and the card backs and characters that some of them unlock."""

from enum import StrEnum, auto

from game.modes.hustle.shifts import SHIFTS
from game.modes.mode import News
from game.modes.night.content import BOSS_ROOMS, ROOMS, RUNGS, Character, content
from game.modes.shift import SHIFT_ROUNDS


class Achievement(StrEnum):
    """The values are stored in the records and name the emblems, so they never change."""

    NIGHT_BOSS = "night-boss"
    NIGHT_TOURIST = "night-tourist"
    NIGHT_REGULAR = "night-regular"
    NIGHT_SHARK = "night-shark"
    NIGHT_FLAWLESS = "night-flawless"
    NIGHT_MULTIPLIER = "night-multiplier"
    NIGHT_BIG_HAND = "night-big-hand"
    NIGHT_PAR = "night-par"
    NIGHT_DAILY = "night-daily"
    NIGHT_COLLECTOR = "night-collector"
    NIGHT_SWAPS = "night-swaps"
    NIGHT_READS = "night-reads"
    NIGHT_RICH = "night-rich"
    NIGHT_MARKS = "night-marks"
    NIGHT_ENCORE = "night-encore"
    NIGHT_LADDER = "night-ladder"
    HUSTLE_SHIFT = "hustle-shift"
    HUSTLE_WIN = "hustle-win"
    HUSTLE_FLAWLESS = "hustle-flawless"
    HUSTLE_PAR = "hustle-par"
    HUSTLE_STING = "hustle-sting"
    HUSTLE_WHISKER = "hustle-whisker"
    HUSTLE_GIFTS = "hustle-gifts"
    HUSTLE_FORTUNE = "hustle-fortune"
    NATURAL = "natural"
    FIVE_CARD_21 = "five-card-21"
    THREE_SEVENS = "three-sevens"
    DOUBLE = "double"
    SPLIT = "split"
    ALL_IN = "all-in"
    WHOLE_POT = "whole-pot"
    STREAK_5 = "streak-5"
    STREAK_10 = "streak-10"
    HIGH_ROLLER = "high-roller"
    MARATHON = "marathon"
    FIFTY_BEST = "fifty-best"
    GOOD_SHIFT = "good-shift"
    CLEAN_SWEEP = "clean-sweep"
    NERVE = "nerve"
    ORACLE = "oracle"


# The count that earns each. `feats` says what is counted.
GOALS = {
    Achievement.NIGHT_BOSS: BOSS_ROOMS[0],
    Achievement.NIGHT_TOURIST: ROOMS,
    Achievement.NIGHT_REGULAR: ROOMS,
    Achievement.NIGHT_SHARK: ROOMS,
    Achievement.NIGHT_FLAWLESS: ROOMS,
    Achievement.NIGHT_MULTIPLIER: 20,
    Achievement.NIGHT_BIG_HAND: 250_000,
    Achievement.NIGHT_PAR: 100,
    Achievement.NIGHT_DAILY: 7,
    Achievement.NIGHT_COLLECTOR: 70,
    Achievement.NIGHT_SWAPS: 20,
    Achievement.NIGHT_READS: 6,
    Achievement.NIGHT_RICH: 4000,
    Achievement.NIGHT_MARKS: 9,
    Achievement.NIGHT_ENCORE: 1,
    Achievement.NIGHT_LADDER: RUNGS,
    Achievement.HUSTLE_SHIFT: 1,
    Achievement.HUSTLE_WIN: SHIFTS,
    Achievement.HUSTLE_FLAWLESS: SHIFTS,
    Achievement.HUSTLE_PAR: 100,
    Achievement.HUSTLE_STING: 1500,
    Achievement.HUSTLE_WHISKER: 95,
    Achievement.HUSTLE_GIFTS: 3,
    Achievement.HUSTLE_FORTUNE: 9000,
    Achievement.NATURAL: 1,
    Achievement.FIVE_CARD_21: 5,
    Achievement.THREE_SEVENS: 3,
    Achievement.DOUBLE: 1,
    Achievement.SPLIT: 2,
    Achievement.ALL_IN: 100,
    Achievement.WHOLE_POT: 3,
    Achievement.STREAK_5: 5,
    Achievement.STREAK_10: 10,
    Achievement.HIGH_ROLLER: 1000,
    Achievement.MARATHON: 100,
    Achievement.FIFTY_BEST: 50,
    Achievement.GOOD_SHIFT: SHIFT_ROUNDS,
    Achievement.CLEAN_SWEEP: 3,
    Achievement.NERVE: 1,
    Achievement.ORACLE: 1,
}


class CardBack(StrEnum):
    """The values are stored in the settings."""

    HOUSE = auto()
    DAWN = auto()
    PEACOCK = auto()
    ONYX = auto()
    SHARK = auto()


UNLOCKED_BY = {
    CardBack.DAWN: Achievement.NIGHT_TOURIST,
    CardBack.PEACOCK: Achievement.NIGHT_COLLECTOR,
    CardBack.ONYX: Achievement.HIGH_ROLLER,
    CardBack.SHARK: Achievement.NIGHT_SHARK,
}


class Earned(News, frozen=True):
    name: str
    achievement: Achievement


def reward_for(achievement: Achievement) -> CardBack | None:
    return next((back for back, price in UNLOCKED_BY.items() if price is achievement), None)


def character_for(achievement: Achievement) -> Character | None:
    if not achievement.startswith("night-"):
        return None  # So a table game never depends on the night's content.
    return next((each for each in content().characters.values() if each.unlocked_by == achievement), None)
