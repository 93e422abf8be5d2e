"""When the coach speaks."""

from game.engine.money import dollars
from game.host import Host
from game.host.updates import Verdict
from game.strategy.advice import Advice
from game.text.wording import name_of


class Coaching:
    def __init__(self, host: Host) -> None:
        self._host = host
        self.advice: Advice | None = None  # On the decision in hand.
        self.mistake: Verdict | None = None
        self._asked = False
        self.mistaken = ""  # Whose mistake it was, where several people play.

    @property
    def on_show(self) -> Advice | None:
        return self.advice or (self.mistake.advice if self.mistake else None)

    @property
    def aside(self) -> str:
        """What the last mistake cost, or a caveat to the advice."""
        if self.mistake:
            cost = dollars(max(1, round(self.mistake.cost)))
            choice, best = self.mistake.action, self.mistake.advice.best
            whom = f" {self.mistaken}" if self.mistaken else ""
            return f"Choosing {choice} over {best} cost{whom} {cost} on average."
        return self.advice.note if self.advice else ""

    def ask(self) -> None:
        self._asked = True

    def obey_settings(self) -> None:
        if self._host.settings.coach == "off":
            self.advice = self.mistake = None

    def look_for_advice(self) -> bool:
        """Whether some has just arrived."""
        mode = self._host.settings.coach
        if self.advice or not (mode == "always" or (mode == "request" and self._asked)):
            return False
        if self._host.advice():
            # The hint is kept in the save, so the decision counts as advised however it is then made.
            self.advice = self._host.hint()
        return self.advice is not None

    def hear(self, verdict: Verdict) -> None:
        wanted = self.advice is not None or self._host.settings.coach in ("always", "mistakes")
        self.mistake = verdict if wanted and verdict.cost > 0 else None
        view = self._host.view
        self.mistaken = name_of(view, verdict.seat) if view and len(view.humans) > 1 else ""

    def move_on(self, *, new_round: bool) -> None:
        """The decision in hand is gone. A mistake stays on show until the next decision or round."""
        self.advice, self._asked = None, False
        if new_round:
            self.mistake = None
