"""One change to a game, made on a copy. If the change fails, the copy is dropped and nothing is lost."""

from game.engine import events
from game.engine.enums import DEALER, Action, HoleCard, Phase, Place
from game.engine.events import Event
from game.engine.view import View
from game.modes.mode import ModeGame, News
from game.modes.tally import add_round, fresh_tallies
from game.session.round_log import Step
from game.session.saved_game import SavedGame
from game.session.updates import Beat, Update
from game.strategy.grade import Grade


class Draft:
    """It hears the engine, and keeps the round's log and the tallies in step with it."""

    def __init__(self, packed: bytes) -> None:
        self.save = SavedGame.unpack(packed)
        self.save.just_settled = False
        self.game = ModeGame(self.save.state, self.save.mode, self._hear)
        self.updates: list[Update] = []
        self._ended = False

    def act(self, view: View, action: Action, grade: Grade | None = None) -> None:
        """Take the decision that is open in `view`. Only a person's real choice has a grade."""
        save = self.save
        place: Place = DEALER if view.turn is None else view.turn
        save.steps.append(Step("act", place, view.hand, view.hand_of(place, view.hand).cards, action, grade))
        save.hinted = False
        if grade:
            save.totals[place].add_decision(grade)
            self.game.decide(action, grade)
        else:
            self.game.act(action)

    def finish(self) -> None:
        self.game.come_to_rest()
        # The mode may have revived the game, so its end is told last, and only if it stands.
        if self._ended and self.save.state.phase is Phase.OVER:
            self.updates.append(Beat(events.GameOver(), self.game.view()))

    def _hear(self, event: Event | News) -> None:
        if isinstance(event, News):
            self.updates.append(event)
            return
        if isinstance(event, events.GameOver):
            self._ended = True
            return
        save, view = self.save, self.game.view()
        self.updates.append(Beat(event, view))
        match event:
            case events.RoundStarted():
                save.steps, save.hinted, save.unseen_at_bet = [], False, view.unseen
            case events.CardDealt(place, hand):
                cards = view.hand_of(place, hand).cards
                if view.phase is Phase.DEALER or any(step.kind != "deal" for step in save.steps):
                    save.steps.append(Step("draw", place, hand, cards))
                elif len(cards) == 2 or (place is DEALER and view.rules.hole_card is HoleCard.NONE):
                    save.steps.append(Step("deal", place, hand, cards))
            case events.Swapped(place, hand, _, card, given_up):
                cards = view.hand_of(place, hand).cards
                save.steps.append(Step("swap", place, hand, cards, swap=(given_up, card)))
                save.hinted = False
            case events.HoleSwapped(card, given_up):
                save.steps.append(Step("swap", DEALER, 0, view.dealer.cards, swap=(given_up, card)))
                save.hinted = False
            case events.Reseated():
                save.totals.seats = fresh_tallies(view).seats
                save.profiles.seats = [None] * len(view.seats)
                # The dealer's steps stay, since they show that the game has been dealt.
                save.steps = [step for step in save.steps if step.seat is DEALER]
            case events.HoleRevealed():
                save.steps.append(Step("reveal", DEALER, 0, view.dealer.cards))
            case events.RoundSettled():
                save.just_settled = True
                add_round(save.totals, view)
