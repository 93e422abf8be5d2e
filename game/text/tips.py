"""First-run tips, for someone who has never played."""

from game.engine.enums import Action, EarlySurrender, HoleCard, Phase, Ties
from game.engine.rules import Rules
from game.engine.view import View
from game.i18n import translatable

# The keys are stored in the settings, as the tips already seen.
TIPS = {
    "bet": translatable(
        "Get closer to 21 than the dealer without going over. Add chips to your bet if you like, then Deal."
    ),
    "play": translatable(
        "Hit takes a card. Stand keeps your total. Go over 21 and you lose. J, Q and K count 10."
    ),
    "soft": translatable(
        "An ace counts 11, or 1 if 11 would bust you. So one more card cannot bust a soft hand."
    ),
    "double": translatable("Double puts down a second stake, and you get exactly one more card."),
    "split": translatable("Split turns a pair into two hands, each with its own stake."),
    "surrender": translatable("Surrender gives up a bad hand, and half your stake comes back."),
    "late-surrender": translatable(
        "Surrender gives up a bad hand for half your stake, or all of it if the dealer then makes blackjack."
    ),
    "insurance": translatable(
        "Insurance is a side bet that the dealer has blackjack. It pays 2 to 1, and seldom wins."
    ),
    "settled": translatable(
        "The higher total wins, and a tie is a push. Press Space when you are ready for the next round."
    ),
    "pot": translatable(
        "All stake the same. Those who beat the dealer share the losers’ stakes and the dealer’s."
    ),
    "best-pot": translatable(
        "All stake the same. The highest hand that beats the dealer takes the whole pot."
    ),
    "deal": translatable(
        "You are the house. The seats play first. You must draw to 17, and only then may choose."
    ),
    "quota": translatable("Win the quota at the top within a shift for a star. Win more for two, or three."),
    "draw": translatable("Below 17 the dealer must draw. Press Hit to take the next card."),
    "free": translatable(
        "From 17 the choice is yours. Stand if you beat the big stakes, or risk another card."
    ),
}


def tip_for(view: View, seen: tuple[str, ...]) -> str | None:
    """Find the key of the first unseen tip that suits a table at rest."""
    return next((name for name in _suitable(view) if name not in seen), None)


def tip_on(action: Action, rules: Rules) -> str:
    can_lose_all = rules.hole_card is HoleCard.NONE and rules.early_surrender is not EarlySurrender.ALL
    return "late-surrender" if action is Action.SURRENDER and can_lose_all else action


def _suitable(view: View) -> list[str]:
    match view.phase:
        case Phase.BETTING:
            pot = "best-pot" if view.rules.best_takes_pot else "pot"
            return [pot] * view.rules.pot + ["deal" if view.human_dealer else "bet"]
        case Phase.INSURANCE:
            return ["insurance"]
        case Phase.PLAYING if view.turn is not None:
            soft = ["soft"] if view.seats[view.turn].hands[view.hand].soft else []
            plays = [tip_on(action, view.rules) for action in view.legal if action in TIPS]
            return ["play", *soft, *plays]
        case Phase.DEALER:
            return ["free" if Action.STAND in view.legal else "draw"]
        case Phase.SETTLED if view.human_dealer:
            return ["quota"]
        case Phase.SETTLED if view.rules.ties is Ties.PUSH and not view.rules.best_takes_pot:
            return ["settled"]
    return []
