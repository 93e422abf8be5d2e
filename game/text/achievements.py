"""The achievements in words."""

from game.i18n import tr, translatable
from game.progress.achievements import Achievement

# Each one's title, and what earns it.
_WORDS = {
    Achievement.NATURAL: (translatable("A Natural"), translatable("Be dealt a blackjack")),
    Achievement.FIVE_CARD_21: (
        translatable("The Long Way Round"),
        translatable("Make 21 with five cards or more"),
    ),
    Achievement.THREE_SEVENS: (translatable("Three Sevens"), translatable("Make 21 with three sevens")),
    Achievement.DOUBLE: (translatable("Double or Nothing"), translatable("Win a hand after doubling")),
    Achievement.SPLIT: (translatable("Divide and Conquer"), translatable("Split, and win every hand")),
    Achievement.ALL_IN: (
        translatable("All In"),
        translatable("Stake your last chip, $100 or more in all, and win"),
    ),
    Achievement.WHOLE_POT: (
        translatable("Winner Takes All"),
        translatable("Be the only winner of a pot among three seats or more"),
    ),
    Achievement.STREAK_5: (translatable("On a Roll"), translatable("Win five rounds running")),
    Achievement.STREAK_10: (translatable("Untouchable"), translatable("Win ten rounds running")),
    Achievement.HIGH_ROLLER: (
        translatable("High Roller"),
        translatable("Turn your starting chips into five times as many"),
    ),
    Achievement.MARATHON: (translatable("Last to Leave"), translatable("Play a hundred rounds of one game")),
    Achievement.FIFTY_BEST: (
        translatable("By the Numbers"),
        translatable("Make fifty best plays running in one game, unaided"),
    ),
    Achievement.GOOD_SHIFT: (
        translatable("The House Wins"),
        translatable("Finish a shift as dealer in profit"),
    ),
    Achievement.CLEAN_SWEEP: (
        translatable("Clean Sweep"),
        translatable("As dealer, beat every hand of three seats or more"),
    ),
    Achievement.NERVE: (
        translatable("Nerves of Steel"),
        translatable("As dealer, draw by choice to exactly 21"),
    ),
    Achievement.ORACLE: (
        translatable("Oracle Breaker"),
        translatable("As dealer, leave the oracle unable to bet"),
    ),
}


def achievement_title(achievement: Achievement) -> str:
    return tr(_WORDS[achievement][0])


def achievement_feat(achievement: Achievement) -> str:
    return tr(_WORDS[achievement][1])
