"""What the bots say of their decisions. Every figure is the true one, and is there for anyone to see."""

from game.engine.cards import VALUE, describe_total
from game.engine.enums import Action, Phase
from game.engine.view import View
from game.strategy.advice import TIE
from game.strategy.chart import one_card_to_go
from game.strategy.counting import running_count, true_count
from game.strategy.model import TEN, Pack
from game.strategy.odds import best_of
from game.strategy.phrases import DOING, a_card, cents, percent, signed, value_name
from game.strategy.position import SeatOdds, hand_in_play, holding_of


def rookie(view: View, action: Action) -> str:
    if action is Action.DECLINE:
        return _one_of(view, "Insurance? I never did understand it.", "No side bets for me, thanks.")
    total = hand_in_play(view).total
    if action is Action.HIT:
        return _one_of(
            view,
            f"Only {total}? Another, please.",
            f"{total} is under 17, so I draw. That’s my whole system.",
            f"The dealer would draw on {total}, so I will too.",
        )
    return _one_of(
        view, f"{total} will do nicely.", f"I’m not pushing my luck on {total}.", f"{total}! I’ll stop there."
    )


def book(view: View, action: Action) -> str:
    if action is Action.DECLINE:
        return "The book says never to insure."
    case = _case(view)
    return _one_of(
        view,
        f"With {case}, the chart says {action}.",
        f"I have {case}. By the book, I {action}.",
        f"One must always {action} with {case}.",
    )


def counter(view: View, action: Action, insures_from: int) -> str:
    if view.unseen is None:
        play = "No insurance." if action is Action.DECLINE else f"With {_case(view)}, I {action}."
        return f"Nothing to count here. {play}"
    # Cut short rather than rounded, so that the figure agrees with the threshold.
    count = signed(int(true_count(view) * 10) / 10, ".1f")
    if view.phase is Phase.INSURANCE:
        verdict = "Count me in" if action is Action.INSURE else "Not this time"
        return f"The true count is {count}, and I insure from +{insures_from}. {verdict}."
    return _one_of(
        view,
        f"True count {count}. With {_case(view)}, I {action}.",
        f"Running count {signed(running_count(view), '.0f')}. With {_case(view)}, I {action}.",
    )


def oracle_on_insurance(view: View, action: Action) -> str:
    pack = Pack.of(view.unseen)
    verdict = "Over a third, so I insure" if action is Action.INSURE else "I need over a third to insure"
    if pack.endless:
        return f"Only 4 cards in 13 are tens. {verdict}."
    return f"Tens are {pack.counts[TEN - 1]} of the {pack.size} unseen cards. {verdict}."


def oracle(view: View, action: Action, odds: SeatOdds) -> str:
    hand = hand_in_play(view)
    if action in (Action.HIT, Action.STAND) and Action.HIT in view.legal:
        standing = f"Standing on {hand.total} wins {percent(odds.wins)}"
        if action is Action.STAND:
            return f"{_danger(view, odds)}. {standing}." if odds.busts else f"{standing}. I’ll keep it."
        if view.rules.charlie and one_card_to_go(view.rules, hand):
            return f"One more card makes a Charlie. {_danger(view, odds)}."
        return f"{_danger(view, odds)}. {standing}, so I hit."
    others = {other: value for other, value in odds.values.items() if other is not action}
    rival = best_of(others)
    gain = odds.values[action] - others[rival]
    if gain <= TIE:
        return f"{DOING[rival].capitalize()} is worth just the same. I {action}."
    return f"With {_case(view)}, {DOING[action]} beats {DOING[rival]} by {cents(gain)} per $1."


def _danger(view: View, odds: SeatOdds) -> str:
    if not odds.busts:
        return "No card can bust me"
    pack = Pack.of(view.unseen)
    if pack.size == 1:
        return f"A fresh shoe busts me {percent(odds.busts)} of the time"
    busting = sum(pack.counts[21 - holding_of(hand_in_play(view).cards).hard :])
    if pack.endless:
        return f"{busting // 4} cards in 13 bust me"
    few = "Only " if odds.busts < 1 / 3 else ""
    return f"{few}{busting} of the {pack.size} unseen cards {'busts' if busting == 1 else 'bust'} me"


def _case(view: View) -> str:
    """The hand and the up card, as in "soft 18 against a 9"."""
    hand = hand_in_play(view)
    if Action.SPLIT in view.legal:
        held = f"two {value_name(VALUE[hand.cards[0]])}s"
    else:
        held = describe_total(hand.total, hand.soft)
        if one_card_to_go(view.rules, hand):
            held = f"a {len(hand.cards)}-card {held}"
    return f"{held} against {a_card(VALUE[view.dealer.cards[0]])}"


def _one_of(view: View, *lines: str) -> str:
    """Variety without chance, so that a game that is loaded again says the same."""
    return lines[(view.round + (view.turn or 0) + len(hand_in_play(view).cards)) % len(lines)]
