"""The game master's powers over a session. Each leaves the game unranked."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from game.engine import game_master
from game.engine.cards import Card
from game.engine.enums import Place
from game.engine.errors import CardsLacking
from game.i18n import tr
from game.modes.mode import ModeGame, Move
from game.session.draft import Draft
from game.session.saved_game import Unranked
from game.session.session import Session
from game.session.updates import Notice, Replaced


class GameMaster:
    def __init__(self, session: Session) -> None:
        self._session = session

    def stack(self, cards: Sequence[str]) -> None:
        """A refusal that could give the hole card away unranks the game too."""
        try:
            with self._change() as game:
                game_master.stack(game, cards)
        except CardsLacking:
            if self._session.save.state.dealer.hidden_card and not self._session.unranked:
                with self._session.change() as draft:
                    self._unrank(draft)
                    draft.updates.append(Replaced(draft.game.view(), "master"))
            raise

    def promise_blackjack(self, place: Place) -> None:
        with self._change() as game:
            game_master.promise_blackjack(game, place)

    def peek(self, count: int) -> tuple[Card | None, list[Card]]:
        """The hole card while it is hidden, and the next cards."""
        with self._session.change() as draft:
            draft.game.admit_game_master(looks_ahead=True)
            self._unrank(draft)
            return game_master.peek(draft.game, count)

    def set_chips(self, amount: int, places: Sequence[Place]) -> None:
        with self._change() as game:
            game_master.set_chips(game, amount, places)

    def shuffle(self) -> None:
        with self._change() as game:
            game_master.shuffle(game)

    def burn(self, count: int) -> list[Card]:
        with self._change(looks_ahead=True) as game:
            return game_master.burn(game, count)

    def make(self, move: Move) -> None:
        """One of the moves that a mode keeps for the game master."""
        with self._change() as game:
            move.make(game)

    def undo(self) -> None:
        names = self._session.save.state.names
        with self._session.go_back() as draft:
            self._unrank(draft)
            draft.save.state.rename(names)
            draft.updates.append(Replaced(draft.game.view(), "undo"))

    @contextmanager
    def _change(self, *, looks_ahead: bool = False) -> Iterator[ModeGame]:
        with self._session.change(undoable=True) as draft:
            draft.game.admit_game_master(looks_ahead=looks_ahead)
            yield draft.game
            self._unrank(draft)
            draft.updates.append(Replaced(draft.game.view(), "master"))

    def _unrank(self, draft: Draft) -> None:
        already = self._session.unranked
        draft.save.unranked = already or Unranked.GAME_MASTER
        if not already:
            draft.updates.append(Notice(tr("this game is now unranked: a game-master command was used")))
