"""The achievements in words."""

from game.engine.names import shown_name
from game.i18n import tr, tr_context, translatable
from game.progress.achievements import GOALS, Achievement, CardBack, Earned, character_for, reward_for

_TITLES = {
    Achievement.NIGHT_BOSS: translatable("Past the Rope"),
    Achievement.NIGHT_TOURIST: translatable("First Light"),
    Achievement.NIGHT_REGULAR: translatable("The Usual Table"),
    Achievement.NIGHT_SHARK: translatable("Deep Water"),
    Achievement.NIGHT_FLAWLESS: translatable("Not a Hair Astray"),
    Achievement.NIGHT_MULTIPLIER: translatable("White Heat"),
    Achievement.NIGHT_BIG_HAND: translatable("Showstopper"),
    Achievement.NIGHT_PAR: translatable("Better Than Par"),
    Achievement.NIGHT_DAILY: translatable("Night Owl"),
    Achievement.NIGHT_COLLECTOR: translatable("Magpie"),
    Achievement.NIGHT_SWAPS: translatable("Quicker Than the Eye"),
    Achievement.NIGHT_READS: translatable("Between the Lines"),
    Achievement.NIGHT_RICH: translatable("Old Money"),
    Achievement.NIGHT_MARKS: translatable("Made to Measure"),
    Achievement.NIGHT_ENCORE: translatable("One for the Road"),
    Achievement.NIGHT_LADDER: translatable("Top of the Ladder"),
    Achievement.HUSTLE_SHIFT: translatable("On the Take"),
    Achievement.HUSTLE_WIN: translatable("Clean Getaway"),
    Achievement.HUSTLE_FLAWLESS: translatable("Silk Gloves"),
    Achievement.HUSTLE_PAR: translatable("Sharper Than Par"),
    Achievement.HUSTLE_STING: translatable("The Sting"),
    Achievement.HUSTLE_WHISKER: translatable("By a Whisker"),
    Achievement.HUSTLE_GIFTS: translatable("The Long Con"),
    Achievement.HUSTLE_FORTUNE: translatable("Early Retirement"),
    Achievement.NATURAL: translatable("A Natural"),
    Achievement.FIVE_CARD_21: translatable("The Long Way Round"),
    Achievement.THREE_SEVENS: translatable("Three Sevens"),
    Achievement.DOUBLE: translatable("Double or Nothing"),
    Achievement.SPLIT: translatable("Divide and Conquer"),
    Achievement.ALL_IN: translatable("All In"),
    Achievement.WHOLE_POT: translatable("Winner Takes All"),
    Achievement.STREAK_5: translatable("On a Roll"),
    Achievement.STREAK_10: translatable("Untouchable"),
    Achievement.HIGH_ROLLER: translatable("High Roller"),
    Achievement.MARATHON: translatable("Last to Leave"),
    Achievement.FIFTY_BEST: translatable("By the Numbers"),
    Achievement.GOOD_SHIFT: translatable("The House Wins"),
    Achievement.CLEAN_SWEEP: translatable("Clean Sweep"),
    Achievement.NERVE: translatable("Nerves of Steel"),
    Achievement.ORACLE: translatable("Oracle Breaker"),
}
_FEATS = {
    Achievement.NIGHT_BOSS: translatable("Beat the first boss of a night"),
    Achievement.NIGHT_TOURIST: translatable("Win a night as a tourist"),
    Achievement.NIGHT_REGULAR: translatable("Win a night as a regular"),
    Achievement.NIGHT_SHARK: translatable("Win a night as a shark"),
    Achievement.NIGHT_FLAWLESS: translatable("Win a night without one slip"),
    Achievement.NIGHT_MULTIPLIER: translatable("Lift a night’s ceiling, and take the multiplier to ×{goal}"),
    Achievement.NIGHT_BIG_HAND: translatable("Score {goal:,} points with one hand"),
    Achievement.NIGHT_PAR: translatable("End a night with more points than par"),
    Achievement.NIGHT_DAILY: translatable("Play the daily night {goal} days running"),
    Achievement.NIGHT_COLLECTOR: translatable("Meet {goal} different charms"),
    Achievement.NIGHT_SWAPS: translatable("Make {goal} swaps in one night"),
    Achievement.NIGHT_READS: translatable("Make {goal} reads in one night"),
    Achievement.NIGHT_RICH: translatable("Hold ${goal:,} in chips in a night"),
    Achievement.NIGHT_MARKS: translatable("Buy {goal} pieces of deck work in one night"),
    Achievement.NIGHT_ENCORE: translatable("Clear a room after hours"),
    Achievement.NIGHT_LADDER: translatable("Win a night on rung {goal} of the ladder"),
    Achievement.HUSTLE_SHIFT: translatable("Meet the first quota of a hustle"),
    Achievement.HUSTLE_WIN: translatable("Meet all five quotas of a hustle"),
    Achievement.HUSTLE_FLAWLESS: translatable("Win a hustle without losing a life"),
    Achievement.HUSTLE_PAR: translatable("Win a hustle with a higher score than par"),
    Achievement.HUSTLE_STING: translatable("Take ${goal:,} in one round of a hustle"),
    Achievement.HUSTLE_WHISKER: translatable("Meet a quota with a guest on {goal} suspicion or more"),
    Achievement.HUSTLE_GIFTS: translatable("Win a hustle in which {goal} of your swaps favoured the guests"),
    Achievement.HUSTLE_FORTUNE: translatable("Score ${goal:,} in one hustle"),
    Achievement.NATURAL: translatable("Be dealt a blackjack"),
    Achievement.FIVE_CARD_21: translatable("Make 21 with five cards or more"),
    Achievement.THREE_SEVENS: translatable("Make 21 with three sevens"),
    Achievement.DOUBLE: translatable("Win a hand after doubling"),
    Achievement.SPLIT: translatable("Split, and win every hand"),
    Achievement.ALL_IN: translatable("Stake your last chip, $100 or more in all, and win"),
    Achievement.WHOLE_POT: translatable("Be the only winner of a pot among three seats or more"),
    Achievement.STREAK_5: translatable("Win five rounds running"),
    Achievement.STREAK_10: translatable("Win ten rounds running"),
    Achievement.HIGH_ROLLER: translatable("Build your chips up to ${goal:,} in a table game"),
    Achievement.MARATHON: translatable("Play a hundred rounds of one table game"),
    Achievement.FIFTY_BEST: translatable("Make fifty best plays running in one game, unaided"),
    Achievement.GOOD_SHIFT: translatable("Finish a shift as dealer in profit"),
    Achievement.CLEAN_SWEEP: translatable("As dealer, beat every hand of three seats or more"),
    Achievement.NERVE: translatable("As dealer, draw by choice to exactly 21"),
    Achievement.ORACLE: translatable("As dealer, leave the oracle unable to bet"),
}
_PLAIN_COUNT = translatable("{count:,} of {goal:,}")
_ROOMS = translatable("{count} of {goal} rooms")
_DOLLARS = translatable("${count:,} of ${goal:,}")
_ROUNDS = translatable("{count} of {goal} rounds")
_SEATS = translatable("{count} of {goal} seats")
_SHIFTS = translatable("{count} of {goal} shifts")
_OF_PAR = translatable("{count}% of par")
_COUNTS = {
    Achievement.NIGHT_BOSS: _ROOMS,
    Achievement.NIGHT_TOURIST: _ROOMS,
    Achievement.NIGHT_REGULAR: _ROOMS,
    Achievement.NIGHT_SHARK: _ROOMS,
    Achievement.NIGHT_FLAWLESS: _ROOMS,
    Achievement.NIGHT_MULTIPLIER: translatable("×{count} of ×{goal}"),
    Achievement.NIGHT_PAR: _OF_PAR,
    Achievement.NIGHT_DAILY: translatable("{count} of {goal} days"),
    Achievement.NIGHT_RICH: _DOLLARS,
    Achievement.NIGHT_LADDER: translatable("{count} of {goal} rungs"),
    Achievement.HUSTLE_WIN: _SHIFTS,
    Achievement.HUSTLE_FLAWLESS: _SHIFTS,
    Achievement.HUSTLE_PAR: _OF_PAR,
    Achievement.HUSTLE_STING: _DOLLARS,
    Achievement.HUSTLE_GIFTS: translatable("{count} of {goal} swaps"),
    Achievement.HUSTLE_FORTUNE: _DOLLARS,
    Achievement.FIVE_CARD_21: translatable("{count} of {goal} cards"),
    Achievement.ALL_IN: _DOLLARS,
    Achievement.WHOLE_POT: _SEATS,
    Achievement.HIGH_ROLLER: _DOLLARS,
    Achievement.MARATHON: _ROUNDS,
    Achievement.GOOD_SHIFT: _ROUNDS,
    Achievement.CLEAN_SWEEP: _SEATS,
}


def achievement_title(achievement: Achievement) -> str:
    return tr(_TITLES[achievement])


def achievement_feat(achievement: Achievement) -> str:
    return tr(_FEATS[achievement], goal=GOALS[achievement])


def achievement_news(earned: Earned) -> str:
    """Announce an achievement, with what it was for or else what it unlocks."""
    title, back = achievement_title(earned.achievement), reward_for(earned.achievement)
    text = achievement_feat(earned.achievement)
    if back:
        text = tr("The {back} card back is unlocked in Settings", back=card_back_name(back))
    if character := character_for(earned.achievement):
        text = tr("{character} is unlocked for your next night", character=tr(character.name))
    return tr("{name} earns “{title}” · {text}", name=shown_name(earned.name), title=title, text=text)


def achievement_count(achievement: Achievement, count: int) -> str:
    """Say how far a count has come towards the achievement's goal.

    >>> achievement_count(Achievement.HIGH_ROLLER, 240)
    '$240 of $1,000'
    """
    message = _COUNTS.get(achievement, _PLAIN_COUNT)
    return tr(message, count=count, goal=GOALS[achievement])


def card_back_name(back: CardBack) -> str:
    return {
        CardBack.HOUSE: tr_context("card back", "House"),
        CardBack.DAWN: tr_context("card back", "Dawn"),
        CardBack.PEACOCK: tr_context("card back", "Peacock"),
        CardBack.ONYX: tr_context("card back", "Onyx"),
        CardBack.SHARK: tr_context("card back", "Shark"),
    }[back]
