"""The advice on a night's slip, worked out again, since a save does not keep it."""

from collections.abc import Sequence

from game.engine.enums import DEALER
from game.engine.errors import Refused
from game.engine.view import View
from game.modes.night.judge import Slip
from game.session.round_log import Step
from game.strategy import solver
from game.strategy.advice import Advice, Standard
from game.strategy.model import cards_shown


def advice_on(slip: Slip, steps: Sequence[Step], view: View) -> Advice | None:
    """For a slip in the round on the table. None if its cards, dealt afresh, would pose another choice."""
    places = [
        place
        for place, step in enumerate(steps)
        if step.action is slip.action and step.grade and step.grade.situation == slip.situation
    ]
    if not places:
        return None
    step, *later = steps[places[-1] :]
    ups = (each.swap[0] for each in later if each.swap and each.seat is DEALER)
    dealer = (next(ups, view.dealer.cards[0]), *view.dealer.cards[1 : cards_shown(view.rules)])
    try:
        advice = solver.advise_hand(view.rules, step.cards, dealer, Standard.EXACT)
    except Refused:
        return None
    # A split or a short purse may have barred a play that is open here.
    return advice if advice.best is slip.best and slip.action in advice.values else None
