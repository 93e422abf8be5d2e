"""What the bots say of their decisions."""

from game.engine.enums import Action
from game.i18n import tr, tr_plural
from game.strategy.advice import TIE, Holds
from game.strategy.remarks import (
    ByChart,
    ByCount,
    ByHabit,
    ByRisk,
    ByTens,
    ByValue,
    Choice,
    Rationale,
)
from game.text.figures import cents, percent, signed
from game.text.names import up_card_name
from game.text.terms import action_gerund, action_verb, short_total, total_name
from game.text.wording import capitalise, sentences


def remark(rationale: Rationale) -> str:
    """Put a bot's reason into its own words."""
    match rationale:
        case ByHabit(choice):
            return _by_habit(choice)
        case ByChart(choice):
            return _by_chart(choice)
        case ByCount():
            return _by_count(rationale)
        case ByTens():
            return _by_tens(rationale)
        case ByRisk():
            return _by_risk(rationale)
        case ByValue():
            return _by_value(rationale)


def _by_habit(choice: Choice) -> str:
    if choice.action is Action.DECLINE:
        excuses = tr("Insurance? I never did understand it."), tr("No side bets for me, thanks.")
        return _one_of(choice, *excuses)
    if choice.action is Action.HIT:
        return _one_of(
            choice,
            tr("Only {total}? Another, please.", total=choice.total),
            tr("{total} is under 17, so I draw. That’s my whole system.", total=choice.total),
            tr("The dealer would draw on {total}, so I will too.", total=choice.total),
        )
    return _one_of(
        choice,
        tr("{total} will do nicely.", total=choice.total),
        tr("I’m not pushing my luck on {total}.", total=choice.total),
        tr("{total}! I’ll stop there.", total=choice.total),
    )


def _by_chart(choice: Choice) -> str:
    if choice.action is Action.DECLINE:
        return tr("The book says never to insure.")
    hand, up, action = _describe(choice)
    return _one_of(
        choice,
        tr("With {hand} against {up}, the chart says {action}.", hand=hand, up=up, action=action),
        tr("I have {hand} against {up}. By the book, I {action}.", hand=hand, up=up, action=action),
        tr("One must always {action} with {hand} against {up}.", action=action, hand=hand, up=up),
    )


def _by_count(why: ByCount) -> str:
    choice = why.choice
    hand, up, action = _describe(choice)
    play = tr("With {hand} against {up}, I {action}.", hand=hand, up=up, action=action)
    if why.true_count is None:
        declines = choice.action is Action.DECLINE
        return sentences(tr("Nothing to count here."), tr("No insurance.") if declines else play)
    # Cut short rather than rounded, so that the figure agrees with the threshold.
    count = signed(int(why.true_count * 10) / 10, ".1f")
    if choice.situation.holds is Holds.INSURANCE:
        least = signed(why.insures_from, ".0f")
        return sentences(
            tr("My Hi-Lo true count is {count}, and I insure from {least}.", count=count, least=least),
            tr("Count me in.") if choice.action is Action.INSURE else tr("Not this time."),
        )
    running = signed(why.running_count, ".0f")
    counts = tr("Hi-Lo true count {count}.", count=count), tr("Hi-Lo running count {count}.", count=running)
    return sentences(_one_of(choice, *counts), play)


def _by_tens(why: ByTens) -> str:
    cards, among = why.tens.cards, why.tens.among
    insures = why.choice.action is Action.INSURE
    if why.tens.endless:
        tens = tr_plural(
            "{count} card in {ranks} is a ten.", "{count} cards in {ranks} are tens.", cards, ranks=among
        )
    else:
        tens = tr("Tens are {tens} of the {unseen} unseen cards.", tens=cards, unseen=among)
    verdict = tr("Over a third, so I insure.") if insures else tr("I need over a third to insure.")
    return sentences(tens, verdict)


def _by_risk(why: ByRisk) -> str:
    total, chance, danger = why.choice.total, percent(why.win_chance), _danger(why)
    if why.choice.action is Action.STAND:
        standing = tr("Standing on {total} wins {chance}.", total=total, chance=chance)
        return sentences(danger, standing) if why.bust_chance else sentences(standing, tr("I’ll keep it."))
    if why.makes_charlie:
        return sentences(tr("One more card makes a Charlie."), danger)
    return sentences(danger, tr("Standing on {total} wins {chance}, so I hit.", total=total, chance=chance))


def _danger(why: ByRisk) -> str:
    if not why.bust_chance:
        return tr("No card can bust me.")
    if why.busting is None:
        return tr("A fresh shoe busts me {chance} of the time.", chance=percent(why.bust_chance))
    cards, unseen = why.busting.cards, why.busting.among
    if why.busting.endless:
        return tr_plural(
            "{count} card in {ranks} busts me.", "{count} cards in {ranks} bust me.", cards, ranks=unseen
        )
    if why.bust_chance < 1 / 3:
        return tr_plural(
            "Only {count} of the {unseen} unseen cards busts me.",
            "Only {count} of the {unseen} unseen cards bust me.",
            cards,
            unseen=unseen,
        )
    return tr_plural(
        "{count} of the {unseen} unseen cards busts me.",
        "{count} of the {unseen} unseen cards bust me.",
        cards,
        unseen=unseen,
    )


def _by_value(why: ByValue) -> str:
    hand, up, action = _describe(why.choice)
    best, rival, gain = action_gerund(why.choice.action), action_gerund(why.runner_up), cents(why.gain)
    if why.gain <= TIE:
        return capitalise(tr("{rival} is worth just the same. I {action}.", rival=rival, action=action))
    plays = {"best": best, "rival": rival, "gain": gain}
    return tr("With {hand} against {up}, {best} beats {rival} by {gain} per $1.", hand=hand, up=up, **plays)


def _describe(choice: Choice) -> tuple[str, str, str]:
    """Name the hand, what the dealer shows and the action, for a sentence's placeholders."""
    situation = choice.situation
    hand = short_total(choice.total, situation.holds is Holds.SOFT)
    if situation.holds is Holds.PAIR:
        hand = tr("two aces") if situation.total == 1 else tr("two {value}s", value=situation.total)
    elif choice.one_card_to_go:
        hand = tr("a {cards}-card {total}", cards=choice.cards, total=hand)
    if situation.dealer:
        return hand, total_name(situation.dealer, situation.dealer_soft), action_verb(choice.action)
    return hand, up_card_name(situation.up), action_verb(choice.action)


def _one_of(choice: Choice, *wordings: str) -> str:
    return wordings[choice.variety % len(wordings)]
