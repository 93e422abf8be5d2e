import pytest

from game.engine.errors import Refused
from game.storage.names import is_reserved, profile_name, slot_name


@pytest.mark.parametrize("name", ["李雷", "Дарья", "محمد", "علی\u200cرضا", "👩\u200d🚀", "=1+1", "x" * 20])
def test_a_name_may_be_in_any_script(name):
    assert profile_name(name) == name


def test_a_pasted_name_is_tidied():
    assert profile_name("\ufeff Zoe\u0308\u00a0 Ray\u200f\n") == "Zoë Ray"


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("", "empty"),
        (" \u200b\u200d\u0301", "empty"),
        ("\u3164", "empty"),
        ("x" * 21, "at most 20"),
        pytest.param("e" + "\u0301\u0316" * 500_000, "at most 20", id="a million accents"),
        ("a\0b", "control"),
        ("a\nb", "control"),
        ("a\u202eb", "control"),
        pytest.param("a\ud800", "control", id="a lone surrogate"),
        ("BOT:book", "bot:"),
    ],
)
def test_a_bad_name_is_refused_with_the_reason(name, reason):
    with pytest.raises(Refused, match=reason):
        profile_name(name)


@pytest.mark.parametrize(
    "name",
    [
        "",
        ".",
        "..",
        "../out",
        "a\\b",
        "C:x",
        "a?",
        ".hidden",
        "end.",
        "CON",
        "nul.txt",
        "Com1",
        "LPT²",
        "x" * 41,
    ],
)
def test_a_slot_name_must_be_safe_on_every_system(name):
    with pytest.raises(Refused):
        slot_name(name)


@pytest.mark.parametrize("name", ["console", "v1.2", "存档 1", "autosave of mine"])
def test_ordinary_slot_names_are_free(name):
    assert slot_name(name) == name and not is_reserved(name)


@pytest.mark.parametrize("name", ["autosave", "AUTOSAVE-2", "Previous", "settings.json"])
def test_the_games_own_names_are_reserved(name):
    assert is_reserved(slot_name(name))
