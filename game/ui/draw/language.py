"""A language can be shown only where some font has its letters."""

from game.i18n import tr
from game.text import languages
from game.ui.draw import fonts


def keep_to_what_can_be_shown() -> str | None:
    """Go back to English if the language being spoken would be drawn as boxes, and give the reason."""
    code = languages.spoken()
    if fonts.can_draw(languages.own_name(code), code):
        return None
    languages.speak(languages.ENGLISH)
    return tr(
        "No font on this computer can show {language}, so English is used. Install one such as {font}.",
        language=languages.english_name(code),
        font=languages.font_families(code)[0],
    )
