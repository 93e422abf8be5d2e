"""What a first hustle teaches, one thing at a time, just when it matters."""

from collections.abc import Container

from game.engine.cards import VALUE
from game.engine.enums import Action
from game.engine.view import View
from game.i18n import tr, translatable
from game.modes.hustle.guests import WARY
from game.modes.hustle.preview import preview
from game.modes.hustle.state import BossPlace, HustleState, Stage

WORTH_A_SWAP = 4  # Lowest bets.

# The keys are stored in the settings, with those of the tips.
LESSONS = {
    "hustle-goal": translatable(
        "You deal, and what the guests lose is your takings. Meet the quota in ten rounds, or lose a life."
    ),
    "hustle-boss": translatable(
        "This swap would take a guest to 100 and bring the pit boss. That costs a life and the shift."
    ),
    "hustle-choice": translatable(
        "Only you can see your hole card, the one face down. Reveal it, or swap it with the card up your "
        "sleeve. Each choice shows what you would win, on average."
    ),
    "hustle-glimpse": translatable(
        "The house lost the last round. While they stack their chips, you can see your first draw."
    ),
    "hustle-take": translatable(
        "This swap is worth real money. But the more it costs a guest, the more they suspect, "
        "and you are left with the card that you gave up."
    ),
    "hustle-gift": translatable(
        "This swap is a gift: it gives money away. Whoever then wins forgets all suspicion."
    ),
    "hustle-put-by": translatable(
        "A swap puts your hole card up your sleeve. An ace is by far the best card to have there, "
        "and a ten is next. It can be worth losing a small round to keep one."
    ),
    "hustle-wait": translatable("This swap gains little. You have only a few, so wait for bigger bets."),
    "hustle-draw": translatable(
        "From 17 up you may hit or stand as you like, even to lose a small round on purpose."
    ),
    "hustle-wary": translatable("A guest on 60 suspicion or more bets half as much. Let them win one."),
    "hustle-calm": translatable(
        "Each win lowers a guest’s suspicion. Winners are less sharp too, and many bet more: "
        "let them win small, and take them big."
    ),
    "hustle-stays": translatable("A guest who stays on takes their suspicion into the next shift."),
}


def lesson(hustle: HustleState, view: View, seen: Container[str]) -> tuple[str, str] | None:
    """The key and the words of the first lesson that suits this moment, and is not among those `seen`."""
    if hustle.stage is not Stage.TABLE:
        return None
    choice = preview(hustle, view) if hustle.swaps else None
    big = WORTH_A_SWAP * view.rules.lowest_bet
    holds_junk = VALUE[hustle.sleeve] not in (1, 10)
    suits = {
        "hustle-goal": not view.in_round,
        "hustle-boss": choice and choice.callers,
        "hustle-choice": choice,
        "hustle-glimpse": choice and hustle.next_card and hustle.attempt.table_won,
        "hustle-take": choice and choice.gain >= big,
        "hustle-gift": choice and choice.is_gift and hustle.boss_place is not BossPlace.AWAY,
        "hustle-put-by": choice and holds_junk and hustle.hole and VALUE[hustle.hole] in (1, 10),
        "hustle-wait": choice and 0 < choice.gain < big and hustle.rounds_left > hustle.swaps,
        "hustle-draw": view.turn is None and Action.STAND in view.legal,
        "hustle-wary": not view.in_round and hustle.highest_suspicion >= WARY,
        "hustle-calm": not view.in_round and hustle.highest_suspicion,
        "hustle-stays": not view.in_round and hustle.rounds_left <= 3 and hustle.plan.staying,
    }
    key = next((key for key in LESSONS if suits[key] and key not in seen), None)
    return (key, tr(LESSONS[key])) if key else None
