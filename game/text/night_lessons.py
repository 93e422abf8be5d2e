"""What a first night teaches, a line at a time, to someone who has never played blackjack."""

from collections.abc import Iterator

from game.engine.enums import Action
from game.engine.view import View
from game.i18n import translatable
from game.modes.night.state import NightState
from game.text.tips import TIPS

# The keys are stored in the settings, with those of the tips. A play is taught only once between the two.
LESSONS = {
    "soft": TIPS["soft"],
    "double": translatable(
        "Double puts down a second stake for exactly one more card. It pays when you are likely to win."
    ),
    "split": translatable(
        "Split turns a pair into two hands, each with its own stake. Only some pairs are worth it."
    ),
    "surrender": translatable("Surrender gives up the hand for half your stake. Keep it for the very worst."),
    "night-goal": translatable(
        "Get closer to 21 than the dealer, without going over. Press Space to deal your first hand."
    ),
    "night-play": translatable(
        "Cards count their number; J, Q and K count 10, an ace 1 or 11. "
        "Hit takes a card. Stand keeps your total. Over 21, you lose."
    ),
    "night-sound": translatable(
        "A hand is sound if each choice you made was a good one. It scores 10, plus any dollars you won."
    ),
    "night-loss": translatable("You lost the bet, but you played well. A sound hand scores, win or lose."),
    "night-slip": translatable(
        "A slip is a choice that loses money in the long run. That hand gets no bonus, "
        "and your multiplier is halved."
    ),
    "night-multiplier": translatable(
        "Each sound hand adds 1 to your multiplier, and it stays with you from room to room."
    ),
    "night-target": translatable(
        "Fill the bar before your hands run out. If hands or chips run out first, you lose a life."
    ),
    "night-bets": translatable(
        "Dollars won are points too, so bigger bets score faster. Press + or − to change your bet."
    ),
    "night-hints": translatable(
        "Not sure? Press C for a hint: it shows the best play. You have only a few for the whole night."
    ),
    "night-weak-dealer": translatable(
        "A rule of thumb: a dealer showing 2 to 6 often busts, so stand on 13 or more and let it happen."
    ),
    "night-strong-dealer": translatable(
        "A rule of thumb: against a 7 or higher, or an ace, keep hitting until you have 17."
    ),
    "night-par": translatable("Par is what a perfect player scored in this room, on the same code."),
}


def lesson_for(view: View, night: NightState, seen: tuple[str, ...]) -> str | None:
    """Find the key of the first unseen lesson that suits a table at rest."""
    suitable = _at_a_decision(view, night) if view.in_round else _between_hands(view, night)
    return next((name for name in suitable if name not in seen), None)


def _at_a_decision(view: View, night: NightState) -> Iterator[str]:
    hand = view.seats[0].hands[view.hand]
    yield "night-play"
    if night.slip:
        yield "night-slip"
    if Action.SPLIT in view.legal:
        yield "split"
    if hand.soft:
        yield "soft"
    if Action.DOUBLE in view.legal and hand.total in (10, 11):
        yield "double"
    if rule := _rule_of_thumb(view, night):
        yield rule
    if night.hints:
        yield "night-hints"
    if Action.DOUBLE in view.legal:
        yield "double"
    if Action.SURRENDER in view.legal:
        yield "surrender"


def _rule_of_thumb(view: View, night: NightState) -> str | None:
    """Both rules have exceptions, so each is shown only beside a hand where following it is no slip."""
    hand = view.seats[0].hands[view.hand]
    if night.number > 1 or hand.soft or Action.SPLIT in view.legal:
        return None
    if view.dealer.total <= 6:
        return "night-weak-dealer" if hand.total >= 13 else None
    return "night-strong-dealer" if hand.total <= 8 or 12 <= hand.total <= 14 else None


def _between_hands(view: View, night: NightState) -> Iterator[str]:
    if night.last is None:
        yield "night-goal"
        return
    if view.dealer.cards:
        yield "night-sound" if night.last.sound else "night-slip"
        if night.last.sound and view.own_net < 0:
            yield "night-loss"
    if view.seats[0].limits[0] < view.seats[0].limits[1]:
        yield "night-bets"
    yield from ("night-multiplier", "night-target", "night-par")
    yield from ("night-strong-dealer", "night-weak-dealer")
