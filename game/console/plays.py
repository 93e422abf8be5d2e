"""What people say at a table, and the play that each phrase means."""

from collections.abc import Container, Sequence

from game.console.parsing import cite, fold
from game.console.vocabulary import meanings, translations
from game.engine.enums import Action, Phase
from game.engine.errors import Refused, list_choices
from game.engine.view import View
from game.i18n import tr
from game.text import languages

# Each play's other words in English, as `_plain` writes them.
PLAY_WORDS = {
    Action.HIT: (
        *("h", "hit me", "hit it", "hit again", "twist", "draw", "card", "take a card"),
        *("another", "another card", "one more"),
    ),
    Action.STAND: ("s", "stay", "stick", "stand pat", "hold", "no more", "enough", "im good"),
    Action.DOUBLE: ("d", "dd", "dbl", "double down", "doubledown", "double it"),
    Action.SPLIT: ("p", "sp", "split them", "split em", "split it"),
    Action.SURRENDER: ("r", "late surrender"),
    Action.INSURE: (
        *("y", "yes", "yeah", "yep", "ins", "insurance", "take insurance", "buy insurance"),
        *("even money", "take even money"),
    ),
    Action.DECLINE: ("n", "no", "nope", "no thanks", "no insurance", "decline insurance"),
}
PLAYS = {word: action for action, words in PLAY_WORDS.items() for word in (action.value, *words)}

# These may mean either of two plays, or something else altogether, so they make none.
_UNCLEAR = (
    *("dh", "ds", "ph", "rh", "rs", "rp", "pass", "check", "call", "stop", "done", "fold", "give up"),
    *("ok", "okay", "go", "more", "next", "take", "buy", "raise", "double up"),
)
_EVEN_MONEY = ("even money", "take even money")
_MANNERS = ("please", "pls")
_MARKS = str.maketrans("-_,.!。、", "       ", "'’")


def read_play(words: Sequence[str], view: View | None, commands: Container[str] = ()) -> Action | None:
    """Read a line as a play, if it is one. What is unclear in a human's turn is refused with the choices."""
    phrase, action = _plain(words), play_named(words, commands)
    if view is None or not view.human_to_act or phrase == action:
        return action
    typed, choices = cite(" ".join(words)), list_choices(view.legal)
    answers_no_offer = action in (Action.INSURE, Action.DECLINE) and view.phase is not Phase.INSURANCE
    if phrase in _UNCLEAR or answers_no_offer:
        raise Refused(tr("{words} is not a clear play here; choose {plays}", words=typed, plays=choices))
    if phrase in _EVEN_MONEY and not view.offers_even_money:
        raise Refused(tr("even money needs a blackjack that pays 3 to 2; choose {plays}", plays=choices))
    return action


def play_named(words: Sequence[str], commands: Container[str] = ()) -> Action | None:
    """The play that the words mean in any of the game's languages, whichever is being spoken."""
    phrase = _plain(words)
    # The catalogues are slow to read, and a line that starts with a command is English.
    if phrase in PLAYS or phrase.partition(" ")[0] in commands:
        return PLAYS.get(phrase)
    play = meanings(Action).get(phrase)
    return Action(play) if play else None


def other_words(action: Action) -> list[str]:
    """What can be typed for a play besides its command, in the language being spoken and in English."""
    return [*translations(action, languages.spoken()), *PLAY_WORDS[action]]


def _plain(words: Sequence[str]) -> str:
    """Drop letter case, punctuation and manners.

    >>> _plain(["Double-down,", "please!"])
    'double down'
    """
    return " ".join(word for word in fold(" ".join(words)).translate(_MARKS).split() if word not in _MANNERS)
