"""The moves of a hustle, other than the engine's reveal, hit and stand."""

from game.engine.errors import Refused
from game.i18n import tr
from game.modes.hustle import news
from game.modes.hustle.hustle import Hustle
from game.modes.hustle.preview import best_draw, preview
from game.modes.hustle.state import Stage
from game.modes.mode import Mode, ModeGame, Move


def hustle_in(mode: Mode | None) -> Hustle:
    if not isinstance(mode, Hustle):
        raise Refused(tr("that belongs to a hustle; start one with hustle"))
    return mode


class SwapHole(Move, frozen=True):
    """Turn the hole card over, swapped. If that brings the pit boss, the round plays itself out."""

    def make(self, game: ModeGame) -> None:
        hustle, view = hustle_in(game.mode), game.view()
        hustle.require_stage(Stage.TABLE)
        if reason := hustle.why_not_swap(view):
            raise Refused(tr("cannot swap: {reason}", reason=reason))
        seen, card = preview(hustle, view), hustle.sleeve
        assert seen and hustle.hole
        hustle.sleeve, hustle.hole = hustle.hole, None
        hustle.count_swap(seen.gain, seen.rises)
        game.announce(news.SwapMade(hustle.copy(), seen))
        game.swap_hole_card(card)
        while seen.callers and (view := game.view()).legal:
            game.act(best_draw(view))


class TakePerk(Move, frozen=True):
    number: int  # Of the offer, from 1.

    def make(self, game: ModeGame) -> None:
        hustle = hustle_in(game.mode)
        hustle.require_stage(Stage.PERKS)
        if not 1 <= self.number <= len(hustle.offers):
            raise Refused(tr("there is no offer {number}", number=self.number))
        perk = hustle.offers[self.number - 1]
        hustle.take(perk)
        game.announce(news.PerkTaken(hustle.copy(), perk.id))
        hustle.start_next_shift(game)
