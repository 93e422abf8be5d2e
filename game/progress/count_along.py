"""Count along: when to ask a person for the running count, and how they have answered."""

from random import Random

from msgspec import Struct

from game.engine.enums import Phase
from game.session.session import Session
from game.strategy.counting import running_count

FEWEST_ROUNDS, MOST_ROUNDS = 3, 5  # From one question to the next.


class Check(Struct, frozen=True):
    """One answer, and the record with it."""

    said: int
    count: int
    right: int
    asked: int


class CountAlong:
    """The record lasts while a game stays in hand."""

    def __init__(self) -> None:
        self._session: Session | None = None
        self._next_round: int | None = None  # None while nobody is counting along.
        self._right = self._asked = 0

    def take_up(self, session: Session) -> int | None:
        """Follow the game and the setting. Someone who joins a shoe under way is given its count, once."""
        self._follow(session)
        if not session.hides_count:
            self._next_round = None
        elif self._next_round is None:
            self.put_off(session)
            if session.view.cards_left != session.view.rules.decks * len(session.view.rules.deck):
                return running_count(session.view)
        return None

    def is_due(self, session: Session) -> bool:
        """Whether to ask now, while a settled round's cards are still on show and the shoe goes on."""
        if session is not self._session or self._next_round is None or not session.hides_count:
            return False
        view = session.view
        return view.phase is Phase.SETTLED and not view.cut_card_out and view.round >= self._next_round

    def check(self, session: Session, said: int) -> Check:
        count = running_count(session.view)
        self.put_off(session)
        self._asked += 1
        self._right += said == count
        return Check(said, count, self._right, self._asked)

    def put_off(self, session: Session) -> None:
        """Ask again in a few rounds. How many varies, so that the question cannot be foreseen."""
        self._follow(session)
        played = session.view.round
        gap = Random(f"count {session.save.id} {played}").randint(FEWEST_ROUNDS, MOST_ROUNDS)
        self._next_round = played + gap

    def _follow(self, session: Session) -> None:
        if session is not self._session:
            self._session, self._next_round, self._right, self._asked = session, None, 0, 0
