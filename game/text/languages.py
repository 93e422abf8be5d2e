"""The languages that have a catalogue, the system's own, and the one being spoken."""

import ctypes
import locale
import os
import plistlib
import re
import sys
from contextlib import suppress
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

from game import i18n
from game.i18n import translatable
from game.paths import ASSETS

FOLDER = ASSETS / "languages"
ENGLISH = "en"

# In gettext's order. The first that is set decides.
_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")

# Translators: your language's name in itself, any other names for it, and last its name in English.
_NAMES = translatable("English, English")
# Translators: the system fonts that suit your language best. The first is suggested to someone with none.
_FONTS = translatable("Noto Sans")

_spoken = ENGLISH


def codes() -> list[str]:
    return [ENGLISH, *sorted(file.stem for file in FOLDER.glob("*.mo"))]


def spoken() -> str:
    return _spoken


def speak(code: str) -> None:
    """Put every sentence from now on in the language with this code."""
    global _spoken
    i18n.use(catalogue(code))
    _spoken = code


@cache
def catalogue(code: str) -> NullTranslations:
    if code == ENGLISH:
        return NullTranslations()
    with (FOLDER / f"{code}.mo").open("rb") as file:
        return GNUTranslations(file)


def own_name(code: str) -> str:
    return listed_in(code, _NAMES)[0]


def english_name(code: str) -> str:
    return listed_in(code, _NAMES)[-1]


def font_families(code: str) -> list[str]:
    return listed_in(code, _FONTS)


def named(typed: str) -> str | None:
    """The code of the language that a locale or a name stands for, if the game has it.

    >>> [named(typed) for typed in ("zh_CN.UTF-8", "ZH-Hans", "Chinese", "中文", "en-GB", "C", "tlh")]
    ['zh', 'zh', 'zh', 'zh', 'en', 'en', None]
    """
    wanted = re.split("[.@]", typed.strip().casefold().replace("-", "_"))[0]
    known = {code.casefold(): code for code in codes()} | {"c": ENGLISH, "posix": ENGLISH}
    if found := known.get(wanted) or known.get(wanted.partition("_")[0]):
        return found
    return next((code for code in codes() if wanted in map(str.casefold, listed_in(code, _NAMES))), None)


def chosen(setting: str = "") -> str:
    """The language that a setting names, or else the first of the system's that the game has."""
    listed = next(filter(None, map(os.environ.get, _VARIABLES)), None)
    locales = listed.split(":") if listed else _desktop_locales()
    return next(filter(None, map(named, [setting, *locales])), ENGLISH)


def _desktop_locales() -> list[str]:
    """Windows and macOS set no variable for a program that is started from an icon."""
    if sys.platform == "win32":
        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), ENGLISH)]
    if sys.platform == "darwin":
        with suppress(OSError, ValueError, KeyError):
            preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            return list(plistlib.loads(preferences.read_bytes())["AppleLanguages"])
    return []


def listed_in(code: str, message: str) -> list[str]:
    """A language's version of a `translatable` list, whichever language is being spoken."""
    return [item.strip() for item in catalogue(code).gettext(message).split(",")]
