"""Playing the hustle that a host has in hand, as the sensible dealer would."""

from game.engine.enums import Action
from game.modes.hustle.moves import SwapHole, TakePerk
from game.modes.hustle.preview import best_draw, preview
from game.modes.hustle.tactics import best_offer, swap_is_worth_it


def play_hustle(host, *, rounds=1000, shifts=1000):
    """Until that many more rounds are settled, that many shifts are cleared in all, or the run is over."""
    session = host.session
    last = session.mode.rounds_played + rounds
    while (
        not (hustle := session.mode).is_over and hustle.rounds_played < last and len(hustle.cleared) < shifts
    ):
        view = host.view
        if hustle.offers:
            session.make(TakePerk(best_offer(hustle)))
        elif not view.in_round:
            session.deal()
        elif Action.REVEAL not in view.legal:
            session.act(best_draw(view, hustle.next_card))
        elif hustle.swaps and swap_is_worth_it(hustle, preview(hustle, view)):
            session.make(SwapHole())
        else:
            session.act(Action.REVEAL)
        session.play_on()
    return session.mode
