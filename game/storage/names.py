"""What a profile, a save or a custom table may be called."""

import re
import unicodedata

from game.engine.errors import Refused
from game.i18n import tr, tr_context
from game.modes.mode import TABLE_GAME
from game.session.saved_game import RUNS

MAX_NAME = 20
MAX_SLOT_NAME = 40
BOT_PREFIX = "bot:"
# One of these and a slash say whose autosave is meant. No save's name can hold a slash, so they take none
# from the player. A run's is also the subfolder that holds its autosaves.
KINDS = (*RUNS, TABLE_GAME)
TABLE_PREFIX = f"{TABLE_GAME}/"
UNFINISHED_PREFIX = "unfinished/"  # With a number: that one of the kept games, newest first.
SAVE_WORDS = ("autosave", "previous", "unfinished", *KINDS)  # What its own names are made of.

# Pasted text brings these along unseen: a BOM, a zero-width space, a soft hyphen and direction marks.
_STRAYS = dict.fromkeys(map(ord, "\ufeff\u200b\u00ad\u200e\u200f\u061c"))
# Persian, the Indic scripts and emoji are spelt with these.
_JOINERS = "\u200c\u200d"
# Hangul fillers and the empty Braille cell count as letters and symbols, but draw nothing.
_BLANKS = _JOINERS + "\u115f\u1160\u3164\uffa0\u2800"
_CONTROLS = ("Cc", "Cf", "Cs", "Zl", "Zp")
_NOT_IN_FILE_NAMES = '<>:"/\\|?*'
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|com\d|lpt\d) *(\..*)?")
# Longer than MAX_SLOT_NAME, so it takes no name from the player either.
_UNFINISHED = re.compile(rf"kept-unfinished-({'|'.join(KINDS)})-game-[0-9a-f]{{16}}")
_RESERVED = re.compile(
    rf"(({'|'.join(KINDS)})/)?(autosave|previous)(-\d+)?|settings"
    rf"|{_UNFINISHED.pattern}|{UNFINISHED_PREFIX}\d+"
)


def fold(name: str) -> str:
    """Two names are the same name if they fold alike.

    >>> fold("STRASSE") == fold("Straße")
    True
    """
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())


def profile_name(typed: str) -> str:
    """Trimmed and normalised, or refused with the reason.

    >>> profile_name("  Mary   Ann ")
    'Mary Ann'
    """
    name = _tidy(typed, MAX_NAME)
    if fold(name).startswith(BOT_PREFIX):
        raise Refused(tr("a name cannot start with {prefix!r}", prefix=BOT_PREFIX))
    return name


def table_name(typed: str) -> str:
    """Trimmed and normalised, or refused with the reason."""
    return _tidy(typed, MAX_NAME)


def slot_name(typed: str) -> str:
    """A name that makes one ordinary file on Linux, Windows and macOS.

    >>> slot_name(" Friday night.json")
    'Friday night'
    """
    name = typed.strip()
    if name.lower().endswith(".json"):
        name = name[: -len(".json")]
    name = _tidy(name, MAX_SLOT_NAME)
    if any(letter in _NOT_IN_FILE_NAMES for letter in name):
        signs = " ".join(_NOT_IN_FILE_NAMES)
        raise Refused(tr("a save's name is not a path, and cannot hold any of {signs}", signs=signs))
    if name.startswith(".") or name.endswith("."):
        raise Refused(tr("a save's name cannot start or end with a full stop"))
    if name.lower().endswith(".json"):
        raise Refused(tr("a save's name cannot end in .json twice"))
    if _WINDOWS_DEVICE.fullmatch(fold(name)):
        raise Refused(tr("Windows allows no file called {name}", name=name))
    return name


def fit_for_a_file(name: str) -> str:
    """The name without the signs that could keep it from starting a save's name.

    >>> fit_for_a_file("6:5, no peek?")
    '6 5, no peek'
    """
    return " ".join(re.sub(f"[.{re.escape(_NOT_IN_FILE_NAMES)}]", " ", name).split())


def is_reserved(slot: str) -> bool:
    """Whether the game uses that file name itself."""
    return _RESERVED.fullmatch(fold(slot)) is not None


def shown_slot(slot: str) -> str:
    """A save's name as it is shown, and can be typed. Only the game's own are translated."""
    words = {
        "autosave": tr_context("in a save's name", "autosave"),
        "previous": tr_context("in a save's name", "previous"),
        "unfinished": tr_context("in a save's name", "unfinished"),
        "night": tr_context("in a save's name", "night"),
        "hustle": tr_context("in a save's name", "hustle"),
        "table": tr_context("in a save's name", "table"),
    }
    return re.sub("[a-z]+", lambda word: words.get(word[0], word[0]), slot) if is_reserved(slot) else slot


def is_autosave(slot: str) -> bool:
    return "autosave" in slot and is_reserved(slot)


def prefix_of(kind: str) -> str:
    """What the files of that kind's autosave have before their names."""
    return "" if kind == TABLE_GAME else f"{kind}/"


def kind_in(slot: str) -> str:
    """The run in whose subfolder a save is, or else nothing."""
    return slot.rpartition("/")[0]


def unfinished_slot(game: str, kind: str) -> str:
    """The name under which the unfinished game of that id is kept.

    >>> len(unfinished_slot("0" * 16, TABLE_GAME)) > MAX_SLOT_NAME
    True
    """
    return f"kept-unfinished-{kind}-game-{game}"


def is_unfinished(slot: str) -> bool:
    return _UNFINISHED.fullmatch(slot) is not None


def has_controls(text: str) -> bool:
    return any(unicodedata.category(letter) in _CONTROLS and letter not in _JOINERS for letter in text)


def _tidy(typed: str, limit: int) -> str:
    text = typed.translate(_STRAYS).strip()
    too_long = Refused(tr("a name can have at most {limit} characters", limit=limit))
    # Normalising a long run of accents takes quadratic time.
    if len(text) > 10 * limit:
        raise too_long
    if has_controls(text):
        raise Refused(tr("a name cannot hold control characters"))
    name = unicodedata.normalize("NFC", " ".join(text.split()))
    if not any(unicodedata.category(letter)[0] not in "MZ" and letter not in _BLANKS for letter in name):
        raise Refused(tr("a name cannot be empty"))
    if len(name) > limit:
        raise too_long
    return name
