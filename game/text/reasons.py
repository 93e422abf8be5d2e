"""Why one way to play a hand beats the next best. Each sentence is said only where the figures prove it."""

from game.engine.enums import Action, Result
from game.i18n import tr
from game.strategy.advice import Advice, Departure, Prospects, Twist
from game.text.figures import percent
from game.text.wording import sentences

# A poor hand that wins more often than this faces a weak dealer.
_OFTEN = 1 / 3
# Nobody is tempted by a surrender that is this far behind, so the question left is whether to draw.
_REMOTE = 0.2
# What a surrender costs, unless it is late and a blackjack may yet come.
_HALF = 0.5


def why(advice: Advice) -> str:
    """Say what sets the advised play above the runner-up."""
    hand, play, rival = advice.prospects, advice.play, advice.runner_up
    assert hand
    if advice.twist == (Twist.NO_PEEK, rival) and rival in (Action.DOUBLE, Action.SPLIT):
        return tr("A blackjack, {chance} likely, would take both bets.", chance=percent(hand.late_blackjack))
    if play is Action.HIT and hand.to_charlie == 1:
        safe = percent(1 - (advice.bust_chance or 0.0))
        return tr("Any safe card wins outright, and {safe} are safe.", safe=safe)
    if play is Action.HIT and hand.to_charlie == 2 and advice.departure is Departure.EXACT_HAND:
        return tr("Two more cards without a bust win outright.")
    if play is Action.SPLIT:
        return _why_split(advice, hand)
    if play is Action.DOUBLE:
        return _why_double(advice, hand)
    if play is Action.SURRENDER:
        return _why_surrender(advice, hand)
    return _why_stand(advice, hand) if play is Action.STAND else _why_hit(advice, hand)


def _why_hit(advice: Advice, hand: Prospects) -> str:
    value, rival = advice.values[Action.HIT], advice.runner_up
    if rival is Action.SPLIT:
        return _why_not_split(advice)
    if rival is Action.DOUBLE:
        if value <= 0:
            return tr("The dealer is the favourite, so do not raise the bet.")
        return tr("You may need a second card; a double gets only one.")
    if _is_surrender_tempting(advice) and value <= -_HALF:
        return tr("A blackjack would take a surrendered bet too.")
    if _is_surrender_tempting(advice):
        return tr("Played on, the hand loses less than half the bet.")
    if hand.sure_result is Result.LOSE:
        return _sure_loss(advice, hand)
    if hand.sure_result is Result.PUSH:
        return tr("Standing only pushes, and a card is likelier to help.")
    if not advice.bust_chance:
        return sentences(_standing(hand), tr("A hit cannot bust."))
    risk = tr("Hit, though {busts} of cards bust.", busts=percent(advice.bust_chance))
    return sentences(_standing(hand), risk)


def _why_stand(advice: Advice, hand: Prospects) -> str:
    rival, dealer = advice.runner_up, advice.situation.dealer
    if hand.sure_result is Result.WIN and rival is Action.SPLIT:
        return tr("One sure win is worth more than two open hands.")
    if hand.sure_result is Result.WIN:
        return tr(
            "The dealer stays on {dealer}, so your {total} is sure to win.", dealer=dealer, total=hand.total
        )
    if hand.sure_result is Result.PUSH:
        return tr("The dealer stays on {dealer}, so you are sure of a push.", dealer=dealer)
    if rival is Action.SPLIT:
        if advice.values[Action.STAND] <= 0:
            return _why_not_split(advice)
        return sentences(_standing(hand), tr("Keep them."))
    if _is_surrender_tempting(advice):
        return sentences(_standing(hand), tr("Play it out."))
    if not advice.bust_chance:
        return sentences(_standing(hand), tr("Leave it be."))
    busts = percent(advice.bust_chance)
    if hand.total < 17 and hand.wins > _OFTEN:
        wins = percent(hand.wins)
        return tr("Let the dealer bust: you win {wins}, and a hit busts {busts}.", wins=wins, busts=busts)
    return sentences(_standing(hand), tr("A hit busts {busts}.", busts=busts))


def _why_double(advice: Advice, hand: Prospects) -> str:
    if advice.runner_up is Action.SPLIT:
        return tr("One card on {total} earns more than two new hands.", total=hand.total)
    if advice.runner_up is Action.STAND and advice.values[Action.STAND] > 0:
        return tr("One card keeps you the favourite, for twice the bet.")
    if hand.wins > _OFTEN and hand.total not in (10, 11):
        return tr("The dealer often busts, so raise the bet and take one card.")
    return tr("One card makes you the favourite, so raise the bet.")


def _why_split(advice: Advice, hand: Prospects) -> str:
    split = advice.values[Action.SPLIT]
    whole = max(value for action, value in advice.values.items() if action is not Action.SPLIT)
    if -_HALF < split < 0 and advice.runner_up is Action.SURRENDER:
        return tr("The two hands lose under half a bet in all.")
    if split < 0:
        return tr("Both lose, but two new hands lose less than one {total}.", total=hand.total)
    if advice.situation.total == 1:
        return tr("Each ace starts a strong hand; together they are only 12.")
    if whole < 0:
        return tr("It turns a losing {total} into two hands that come out ahead.", total=hand.total)
    if hand.total < 17:
        return tr("Here two new hands win more than one {total}.", total=hand.total)
    return tr("Your {total} is ahead, but two new hands win more in all.", total=hand.total)


def _why_not_split(advice: Advice) -> str:
    if advice.values[advice.play] < 0:
        return tr("Two hands would lose more than this one.")
    return tr("These cards earn more together than apart.")


def _why_surrender(advice: Advice, hand: Prospects) -> str:
    if advice.runner_up is Action.SPLIT:
        return tr("Two hands would lose over half a bet in all.")
    if advice.runner_up is Action.STAND:
        is_half_safe = advice.values[Action.SURRENDER] == -_HALF
        return sentences(_standing(hand), tr("Surrender saves half.") if is_half_safe else tr("Give it up."))
    return tr("Played on, the hand loses more than half the bet.")


def _sure_loss(advice: Advice, hand: Prospects) -> str:
    dealer = advice.situation.dealer
    if dealer == hand.total:
        return tr("The dealer stays on {dealer} and wins ties.", dealer=dealer)
    return tr("The dealer stays on {dealer}, so {total} is sure to lose.", dealer=dealer, total=hand.total)


def _is_surrender_tempting(advice: Advice) -> bool:
    return advice.runner_up is Action.SURRENDER and advice.lead(advice.play, Action.SURRENDER) < _REMOTE


def _standing(hand: Prospects) -> str:
    """It names the play, as these chances would otherwise be taken for those of the hit that is advised."""
    wins = percent(hand.wins)
    if hand.pushes < 0.01:
        return tr("Standing wins {wins}.", wins=wins)
    return tr("Standing wins {wins}, pushes {pushes}.", wins=wins, pushes=percent(hand.pushes))
