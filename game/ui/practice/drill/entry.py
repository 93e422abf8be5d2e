"""Typing a count or a bet. It is given as soon as no further key could make another answer of it."""

from game.modes.drills.questions import BetQuestion, Given, NumberQuestion
from game.strategy.bankroll.bets import Bet, bet_name, read_bet

_SIGNS = ("-", "+")


def spelling(answer: Given) -> str:
    """The keys that give an answer."""
    if isinstance(answer, Bet):
        return "".join(key for key in bet_name(answer).replace("×", "x") if key not in "$, ")
    return str(answer)


class Entry:
    def __init__(self, question: NumberQuestion) -> None:
        self.text = ""
        self._is_bet = isinstance(question, BetQuestion)
        self._spellings = [spelling(choice) for choice in question.choices]

    @property
    def answer(self) -> Given | None:
        """What the keys so far would give."""
        if self._is_bet:
            return read_bet(self.text)
        return int(self.text) if self.text.lstrip("-") else None

    @property
    def is_complete(self) -> bool:
        longer = (each for each in self._spellings if each.startswith(self.text) and each != self.text)
        return self.answer is not None and not any(longer)

    def take(self, key: str) -> bool:
        """Add a key or rub one out, and say whether it was of any use."""
        if key == "backspace":
            self.text = self.text[:-1]
        elif self._is_bet:
            if not (key.isdecimal() or key in ("x", ".")):
                return False
            # A slip of the finger is no bet, and must not end up as one.
            if any(each.startswith(self.text + key) for each in self._spellings):
                self.text += key
        elif key in _SIGNS:
            self.text = key.strip("+") + self.text.lstrip("-")
        elif key.isdecimal():
            self.text += key
        else:
            return False
        return True
