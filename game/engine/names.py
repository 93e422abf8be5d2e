"""The names that the game gives are stored in English, and shown in the language being spoken."""

from game.i18n import tr_name, translatable

DEFAULT_NAME = translatable("Player")


def shown_name(name: str, bot: str | None = None) -> str:
    """What a person, or a bot of that kind, is called on screen. A name that was typed stays as it is."""
    return tr_name(name) if bot or name == DEFAULT_NAME else name


def spot_name(name: str, spot: int) -> str:
    """Tell a person's further spots from their first."""
    return name if spot == 1 else f"{name} #{spot}"
