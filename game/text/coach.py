"""The coach's advice and verdicts in words."""

from game.engine.enums import Action
from game.engine.money import dollars
from game.i18n import tr, tr_plural, translatable
from game.strategy.advice import NEAR_TIE, TIE, Advice, CountCall, Departure, Holds, Lapse, Standard, Twist
from game.strategy.grade import Grade
from game.text.chart import rank_name
from game.text.figures import cents, percent, signed
from game.text.reasons import why
from game.text.terms import action_gerund, action_name, action_verb, cost_name
from game.text.wording import sentences

_PAIR_PLAYS = {
    Action.HIT: translatable("Hit {card},{card}"),
    Action.STAND: translatable("Stand on {card},{card}"),
    Action.DOUBLE: translatable("Double {card},{card}"),
    Action.SPLIT: translatable("Split {card},{card}"),
    Action.SURRENDER: translatable("Surrender {card},{card}"),
}
_DEPARTURES = {
    Departure.TOO_FEW_STAKES: translatable("The chart says {action}, but chips or hands would run short."),
    Departure.EXACT_HAND: translatable("The chart says {action}, but it sees only your total."),
    Departure.FREE_DEALER: translatable("The chart says {action}, but this dealer may draw past 17."),
    Departure.CARDS_LEFT: translatable("The chart says {action}, but the cards left overturn it."),
    Departure.SWAPPED_UP_CARD: translatable("The chart says {action}, but the up card was swapped."),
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
    Departure.SWAPPED_UP_CARD: translatable(
        "Pot aside, the chart says {action}, but the up card was swapped."
    ),
}
_TWISTS = {
    Twist.EARLY_SURRENDER: translatable("If surrender were late, you would {action}."),
    Twist.NO_PEEK: translatable("If the dealer peeked for blackjack, you would {action}."),
    Twist.CHARLIE: translatable("Without the Charlie rule, you would {action}."),
    Twist.PUSH_22: translatable("If a dealer’s 22 were a bust, you would {action}."),
    Twist.TIES: translatable("If ties pushed, you would {action}."),
    Twist.BONUS_21: translatable("Without the bonus for 21, you would {action}."),
    Twist.DOUBLE_AFTER_SPLIT: translatable("With no double after a split, you would {action}."),
}


def reason(advice: Advice) -> str:
    """Give the play, how it compares with the runner-up, and why."""
    if advice.charted is None:
        return _dealing_reason(advice)
    call = advice.call if advice.standard is Standard.INDICES else None
    if advice.tens:
        return _insurance_call(call) if call else _insurance_reason(advice)
    if call:
        return sentences(_comparison(advice), index_reason(call))
    gap = advice.values[advice.play] - advice.values[advice.runner_up]
    # The figures give no reason for a play that they do not bear out.
    if abs(gap) <= TIE or _is_overturned(advice):
        return _comparison(advice)
    return sentences(_comparison(advice), why(advice))


def caveat(advice: Advice) -> str:
    """Say what else a learner should know of this advice. Empty if there is nothing."""
    if advice.charted is None:
        return tr("Any winner costs you one stake; with none, you take the pot.") if advice.pot else ""
    if _is_overturned(advice):
        return _better_just_here(advice)
    if not advice.prospects:
        return _insurance_caveat(advice)
    if advice.play is not advice.charted:
        return _departure(advice, advice.charted)
    if advice.pot:
        return pot_caveat()
    if Action.SPLIT in advice.values.keys() - {advice.play, advice.runner_up}:
        lead = cents(advice.lead(advice.play, Action.SPLIT))
        return tr("Keep the pair together: splitting is {lead} per $1 worse.", lead=lead)
    if advice.twist:
        twist, usual = advice.twist
        return tr(_TWISTS[twist], action=action_verb(usual))
    chance = advice.prospects.late_blackjack
    return late_blackjack_caveat(chance) if chance else ""


def late_blackjack_caveat(chance: float) -> str:
    return tr("The values allow for the dealer’s {chance} chance of blackjack.", chance=percent(chance))


def pot_caveat() -> str:
    return tr("Values are for beating the dealer at 1:1, not for the pot.")


def mistake(lapse: Lapse) -> str:
    """Say what a wrong play has just cost."""
    better, cost = action_verb(lapse.better), cost_name(lapse.cost)
    return tr("Coach: {action} was better, by {cost} on average", action=better, cost=cost)


def past_verdict(score: Grade, standard: Standard) -> str:
    """Judge a decision of a past round."""
    if not score.cost:
        return tr("The best play (advised)") if score.advised else tr("The best play")
    lapse = score.lapses.get(standard)
    if lapse is None:
        return tr("A right play (advised)") if score.advised else tr("A right play")
    best, cost = action_verb(lapse.better), cost_name(lapse.cost)
    if score.advised:
        return tr("Best was to {action}; this cost {cost} (advised)", action=best, cost=cost)
    return tr("Best was to {action}; this cost {cost}", action=best, cost=cost)


def _is_overturned(advice: Advice) -> bool:
    """Whether the figures on show favour another play than the standard's."""
    return advice.visibly_beats(advice.best, advice.play)


def _better_just_here(advice: Advice) -> str:
    best, lead = action_gerund(advice.best), cents(advice.lead(advice.best, advice.play))
    if advice.departure is Departure.EXACT_HAND:
        return tr("With this very hand, {best} is {lead} better. Either is right.", best=best, lead=lead)
    if advice.departure in (None, Departure.CARDS_LEFT):
        return tr("With the cards left, {best} is {lead} better. Either is right.", best=best, lead=lead)
    return tr("Just here, {best} is {lead} better. Either is right.", best=best, lead=lead)


def _comparison(advice: Advice) -> str:
    play, rival = _play_name(advice), action_gerund(advice.runner_up)
    if _is_overturned(advice):
        if advice.play is advice.charted:
            return tr("{play}: that is the chart’s play.", play=play)
        return tr("{play}: that is the play at this count.", play=play)
    gap = abs(advice.values[advice.play] - advice.values[advice.runner_up])
    if gap <= TIE:
        return tr("{play}: {rival} does no better and no worse here.", play=play, rival=rival)
    if gap < NEAR_TIE:
        return tr("{play}: a near-tie with {rival}.", play=play, rival=rival)
    lead = cents(advice.lead(advice.play, advice.runner_up))
    return tr("{play}: {rival} is {lead} per $1 worse.", play=play, rival=rival, lead=lead)


def _play_name(advice: Advice) -> str:
    if advice.situation.holds is not Holds.PAIR:
        return action_name(advice.play)
    return tr(_PAIR_PLAYS[advice.play], card=rank_name(advice.situation.total))


def index_reason(call: CountCall) -> str:
    """Give the index and the count: `Stand from +2; the count is +3.`"""
    index, count = signed(call.index, "d"), signed(call.count, "d")
    play = action_name(call.play)
    if call.system.is_balanced:
        return tr("{play} from {index}; the count is {count}.", play=play, index=index, count=count)
    return tr("{play} from {index}; the running count is {count}.", play=play, index=index, count=count)


def _departure(advice: Advice, charted: Action) -> str:
    if advice.standard is Standard.INDICES:
        return tr("Without a count, the chart says {action}.", action=action_verb(charted))
    assert advice.departure
    messages = _DEPARTURES_AT_A_POT if advice.pot else _DEPARTURES
    return tr(messages[advice.departure], action=action_verb(charted))


def _insurance_call(call: CountCall) -> str:
    if call.action is Action.INSURE:
        return index_reason(call)
    index, count = signed(call.index, "d"), signed(call.count, "d")
    if call.system.is_balanced:
        return tr("Decline: insurance pays from {index}; the count is {count}.", index=index, count=count)
    return tr("Decline: insurance pays from {index}; the running count is {count}.", index=index, count=count)


def _insurance_reason(advice: Advice) -> str:
    assert advice.tens
    tens, unseen = advice.tens.cards, advice.tens.among
    if _is_overturned(advice):
        return tr("Decline: the chart never insures, as it takes a count to know when it pays.")
    if advice.play is not advice.best:
        return tr("Decline: a near-tie with insuring, as about 1 in 3 of the unseen cards is a ten.")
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
    if advice.play is not Action.INSURE or advice.standard is Standard.INDICES:
        return ""
    if advice.tens.endless:
        return tr("The chart never insures, but this deck is rich in tens.")
    return tr("The chart never insures, but the cards left overturn it.")


def _dealing_reason(advice: Advice) -> str:
    if not advice.cost(advice.runner_up):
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
    gap = dollars(max(1, round(advice.cost(advice.runner_up))))
    if not advice.bust_chance:
        if hits:
            return tr("Drawing is {gap} better on average, with no bust risk.", gap=gap)
        return tr("Drawing is {gap} worse on average, with no bust risk.", gap=gap)
    busts = percent(advice.bust_chance)
    if hits:
        return tr("Drawing is {gap} better on average, with a bust risk of {busts}.", gap=gap, busts=busts)
    return tr("Drawing is {gap} worse on average, with a bust risk of {busts}.", gap=gap, busts=busts)
