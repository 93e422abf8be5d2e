"""The coach's advice and verdicts in words."""

from game.engine.enums import Action
from game.engine.money import dollars
from game.i18n import tr, tr_plural, translatable
from game.session.updates import Verdict
from game.strategy.advice import TIE, Advice, Departure, Reason
from game.strategy.grade import Grade
from game.text.figures import cents, percent
from game.text.terms import action_gerund, action_name, action_verb, cost_name, situation_name
from game.text.wording import sentences

_REASONS = {
    Reason.EQUAL: translatable("{best}: with the cards that are left, {rival} does no better and no worse."),
    Reason.HIT_FOR_CHARLIE: translatable(
        "Hit: one more card without a bust wins outright, and that chance is {safe}."
    ),
    Reason.HIT_WHEN_BEATEN: translatable(
        "Hit: the dealer stays on {dealer}, so standing on {total} is sure to lose."
    ),
    Reason.HIT_SOFT: translatable(
        "Hit: your ace can count as 1, so you cannot bust; standing wins {wins} of the time."
    ),
    Reason.HIT_SAFELY: translatable(
        "Hit: no card can bust you, and standing on {total} wins {wins} of the time."
    ),
    Reason.HIT_AT_RISK: translatable(
        "Hit: the risk of a bust is {busts}, but standing wins only {wins} of the time."
    ),
    Reason.STAND_OVER_SPLIT: translatable(
        "Stand: it wins {wins} of the time, and the cards left are poor for another split."
    ),
    Reason.STAND_ON_A_WIN: translatable(
        "Stand: the dealer stays on {dealer}, so your {total} is sure to win."
    ),
    Reason.STAND_ON_A_PUSH: translatable(
        "Stand: the dealer stays on {dealer}, and a sure push is worth more than a hit."
    ),
    Reason.STAND_OVER_SAFE_HIT: translatable(
        "Stand: {total} wins {wins} of the time, and another card does more harm than good."
    ),
    Reason.STAND_FOR_DEALER_BUST: translatable(
        "Stand: waiting for the dealer wins {wins} of the time; a hit has a bust risk of {busts}."
    ),
    Reason.STAND_BEHIND: translatable(
        "Stand: {total} wins only {wins} of the time, but a hit has a bust risk of {busts}."
    ),
    Reason.STAND_AHEAD: translatable(
        "Stand: {total} wins {wins} of the time, and a hit has a bust risk of {busts}."
    ),
    Reason.DOUBLE: translatable(
        "Double: twice the bet on one more card does {gain} per $1 better than {rival}."
    ),
    Reason.SPLIT: translatable("Split: two new hands do {gain} per $1 better than {rival} on this one."),
    Reason.SURRENDER: translatable(
        "Surrender: you lose half the bet, but playing on averages {gain} per $1 worse."
    ),
}
_DEPARTURES = {
    Departure.TOO_FEW_STAKES: translatable("The chart says {action}, but chips or hands would run short."),
    Departure.EXACT_HAND: translatable("The chart says {action}, but it sees only your total."),
    Departure.FREE_DEALER: translatable("The chart says {action}, but this dealer may draw past 17."),
    Departure.CARDS_LEFT: translatable("The chart says {action}, but the cards left overturn it."),
}
_DEPARTURES_AT_A_POT = {
    Departure.TOO_FEW_STAKES: translatable(
        "Pot aside, the chart says {action}, but chips or hands would run short."
    ),
    Departure.EXACT_HAND: translatable("Pot aside, the chart says {action}, but it sees only your total."),
    Departure.FREE_DEALER: translatable(
        "Pot aside, the chart says {action}, but this dealer may draw past 17."
    ),
    Departure.CARDS_LEFT: translatable("Pot aside, the chart says {action}, but the cards left overturn it."),
}


def heading(advice: Advice) -> str:
    """Name the decision: `Hard 16 against 10`."""
    return situation_name(advice.situation)


def reason(advice: Advice) -> str:
    """Give the best play and the reason for it."""
    if advice.reason is Reason.INSURANCE:
        return _insurance_reason(advice)
    if advice.reason is Reason.DEALING:
        return _dealing_reason(advice)
    busts = advice.bust_chance or 0.0
    return tr(
        _REASONS[advice.reason],
        best=action_name(advice.best),
        rival=action_gerund(advice.runner_up),
        gain=cents(advice.gain),
        total=advice.total,
        dealer=advice.situation.dealer,
        wins=percent(advice.win_chance),
        busts=percent(busts),
        safe=percent(1 - busts),
    )


def caveat(advice: Advice) -> str:
    """Say where the advice parts from the chart or leaves something out. Empty if it does neither."""
    if advice.reason is Reason.INSURANCE:
        return _insurance_caveat(advice)
    if advice.reason is Reason.DEALING:
        return tr("Any winner costs you one stake; with none, you take the pot.") if advice.pot else ""
    if advice.off_chart:
        charted, departure = advice.off_chart
        messages = _DEPARTURES_AT_A_POT if advice.pot else _DEPARTURES
        return tr(messages[departure], action=action_verb(charted))
    if advice.pot:
        return pot_caveat()
    return late_blackjack_caveat(advice.late_blackjack) if advice.late_blackjack else ""


def late_blackjack_caveat(chance: float) -> str:
    return tr("The values allow for the dealer’s {chance} chance of blackjack.", chance=percent(chance))


def pot_caveat() -> str:
    return tr("Values are for beating the dealer at 1:1, not for the pot.")


def mistake(verdict: Verdict) -> str:
    """Say what a play that was not the best has just cost."""
    best, cost = action_verb(verdict.advice.best), cost_name(verdict.cost)
    return tr("Coach: {action} was better, by {cost} on average", action=best, cost=cost)


def past_verdict(score: Grade) -> str:
    """Judge a decision of a past round."""
    if not score.cost:
        return tr("The best play (advised)") if score.advised else tr("The best play")
    best, cost = action_verb(score.best), cost_name(score.cost)
    if score.advised:
        return tr("Best was to {action}; this cost {cost} (advised)", action=best, cost=cost)
    return tr("Best was to {action}; this cost {cost}", action=best, cost=cost)


def _insurance_reason(advice: Advice) -> str:
    assert advice.tens
    tens, unseen = advice.tens.cards, advice.tens.among
    if advice.tens.endless and advice.best is Action.INSURE:
        return tr(
            "Insure: {tens} cards in {ranks} are tens, over the 1 in 3 that makes it pay.",
            tens=tens,
            ranks=unseen,
        )
    if advice.tens.endless:
        return tr_plural(
            "Decline: {count} card in {ranks} is a ten, and it takes over 1 in 3 to pay.",
            "Decline: {count} cards in {ranks} are tens, and it takes over 1 in 3 to pay.",
            tens,
            ranks=unseen,
        )
    if advice.best is Action.INSURE:
        return tr(
            "Insure: tens are {tens} of the {unseen} unseen cards, over the 1 in 3 that makes it pay.",
            tens=tens,
            unseen=unseen,
        )
    return tr(
        "Decline: tens are {tens} of the {unseen} unseen cards, and it takes over 1 in 3 to pay.",
        tens=tens,
        unseen=unseen,
    )


def _insurance_caveat(advice: Advice) -> str:
    assert advice.tens
    if advice.best is not Action.INSURE:
        return ""
    if advice.tens.endless:
        return tr("The chart never insures, but this deck is rich in tens.")
    return tr("The chart never insures, but the cards left overturn it.")


def _dealing_reason(advice: Advice) -> str:
    if advice.gain <= TIE:
        return tr("Stand: another card would leave the bank no better and no worse off.")
    return sentences(_what_standing_brings(advice), _what_drawing_changes(advice))


def _what_standing_brings(advice: Advice) -> str:
    hits = advice.best is Action.HIT
    net = round(advice.values[Action.STAND] * advice.stake)
    amount = dollars(abs(net))
    if not net:
        return tr("Hit: standing breaks even.") if hits else tr("Stand: it breaks even now.")
    if hits and net > 0:
        return tr("Hit: standing wins {amount}.", amount=amount)
    if hits:
        return tr("Hit: standing loses {amount}.", amount=amount)
    if net > 0:
        return tr("Stand: it wins {amount} now.", amount=amount)
    return tr("Stand: it loses {amount} now.", amount=amount)


def _what_drawing_changes(advice: Advice) -> str:
    hits = advice.best is Action.HIT
    gap = dollars(max(1, round(advice.gain * advice.stake)))
    if not advice.bust_chance:
        if hits:
            return tr("Drawing is {gap} better on average, with no bust risk.", gap=gap)
        return tr("Drawing is {gap} worse on average, with no bust risk.", gap=gap)
    busts = percent(advice.bust_chance)
    if hits:
        return tr("Drawing is {gap} better on average, with a bust risk of {busts}.", gap=gap, busts=busts)
    return tr("Drawing is {gap} worse on average, with a bust risk of {busts}.", gap=gap, busts=busts)
