"""When the coach speaks."""

from game.engine import events
from game.engine.money import dollars
from game.engine.view import View
from game.i18n import tr
from game.session.session import Session
from game.session.updates import Beat, Replaced, Update, Verdict
from game.storage import settings
from game.strategy.advice import Advice
from game.text.coach import caveat
from game.text.names import name_of
from game.text.terms import action_verb

CoachMode = settings.Coaching


def is_persons_move(update: Update) -> bool:
    """Whether the update shows that a person has just dealt, decided or swapped."""
    match update:
        case Beat(events.Acted(), view):
            return view.turn is None or not view.seats[view.turn].bot
        case Beat(events.TableCleared() | events.RoundStarted() | events.Swapped() | events.HoleSwapped()):
            return True
    return False


def _has_another_call(shown: Advice, now: Advice) -> bool:
    """Whether the decision is the same, but the system or its indices have changed or just been derived."""
    return now.values == shown.values and now.call != shown.call


class Coaching:
    def __init__(self, game: Session) -> None:
        self.advice: Advice | None = None  # On the decision in hand.
        self.mistake: Verdict | None = None
        self.mistake_by = ""  # A name, where several people play.
        self._game = game
        self._asked = False

    @property
    def on_show(self) -> Advice | None:
        return self.advice or (self.mistake.advice if self.mistake else None)

    @property
    def is_awaited(self) -> bool:
        """Whether advice has been asked for, and is still being worked out."""
        return self._asked and self.advice is None

    @property
    def aside(self) -> str:
        """What the last mistake cost, or a caveat to the advice."""
        if not self.mistake or not self.mistake.lapse:
            return caveat(self.advice) if self.advice else ""
        choice, best = action_verb(self.mistake.action), action_verb(self.mistake.lapse.better)
        cost = dollars(max(1, round(self.mistake.lapse.cost)))
        if self.mistake_by:
            return tr(
                "Choosing {choice} over {best} cost {name} {cost} on average.",
                choice=choice,
                best=best,
                name=self.mistake_by,
                cost=cost,
            )
        return tr(
            "Choosing {choice} over {best} cost {cost} on average.", choice=choice, best=best, cost=cost
        )

    def ask(self) -> None:
        self._asked = True

    def clear(self) -> None:
        self.advice, self.mistake, self._asked = None, None, False

    def look_for_advice(self, mode: CoachMode) -> bool:
        """Fetch the advice if it is wanted and ready, and say whether it has just arrived or changed."""
        if self.advice and self.advice.standard is not self._game.standard:
            self.advice = self.advice.by(self._game.standard)
            return True
        if self.advice and (now := self._game.advice()) and _has_another_call(self.advice, now):
            self.advice = now
            return True
        if self.advice or not (mode == "always" or (mode == "request" and self._asked)):
            return False
        if self._game.advice():
            # The hint is kept in the save, so the decision counts as advised however it is then made.
            self.advice = self._game.hint()
        return self.advice is not None

    def hear(self, update: Update, view: View, mode: CoachMode) -> None:
        match update:
            case Verdict(seat, lapse=lapse):
                wanted = self.advice is not None or mode in ("always", "mistakes")
                self.mistake = update if wanted and lapse else None
                self.mistake_by = name_of(view, seat) if len(view.humans) > 1 else ""
            case Beat(events.Acted() | events.Swapped()) if is_persons_move(update):
                # A mistake stays on show until the next decision or round.
                self.advice, self._asked = None, False
            case Replaced() | Beat(events.TableCleared() | events.RoundStarted()):
                self.clear()
