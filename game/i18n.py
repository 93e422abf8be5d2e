"""Translation. Every sentence that a person reads passes through here whole, with named placeholders."""

import re
from collections.abc import Iterable
from gettext import NullTranslations

_FIRST_CHINESE = "\u3000"
_CHINESE = f"[{_FIRST_CHINESE}-\u9fff\uff00-\uffef]"
_SPACE_BY_A_VALUE = rf"(?<={_CHINESE}) (?={{)|(?<=}}) (?={_CHINESE})"
_GAP = "\ufdd0"  # Unicode keeps this code for a program's own use.
_NEEDLESS_GAP = rf"(?<={_CHINESE}){_GAP}(?={_CHINESE})"

_catalogue = NullTranslations()


def use(catalogue: NullTranslations) -> None:
    """Speak this catalogue's language from now on."""
    global _catalogue
    _catalogue = catalogue


def tr(message: str, /, **values: object) -> str:
    """Translate a message and fill in its placeholders.

    >>> tr("{name} splits", name="Ann")
    'Ann splits'
    """
    return _fill(_catalogue.gettext(message), values)


def tr_plural(one: str, many: str, count: int, /, **values: object) -> str:
    """Translate a message whose form depends on `{count}`.

    >>> tr_plural("{count:,} round", "{count:,} rounds", 1200)
    '1,200 rounds'
    """
    return _fill(_catalogue.ngettext(one, many, count), {"count": count, **values})


def tr_context(context: str, message: str, /, **values: object) -> str:
    """Translate a message that has another meaning elsewhere, as "Deal" and "Push" do."""
    return _fill(_catalogue.pgettext(context, message), values)


def tr_name(name: str) -> str:
    """Translate a name that the game gave and stored. It has no placeholders, whatever braces it holds."""
    return name and _catalogue.gettext(name)


def listing(items: Iterable[str]) -> str:
    """Join the items of a list with the language's comma."""
    return tr_context("between the items of a list", ", ").join(items)


def translatable(message: str) -> str:
    """Mark a message in a constant, to be given to `tr` when it is shown."""
    return message


def _fill(message: str, values: dict[str, object]) -> str:
    """Chinese has a space beside a figure or a Latin word, but none beside a value that is Chinese too.

    >>> _fill("{name} 赢得 {amount}", {"name": "庄家", "amount": "$5"})
    '庄家赢得 $5'
    """
    if message.isascii() or max(message) < _FIRST_CHINESE:
        return message.format(**values)
    filled = re.sub(_SPACE_BY_A_VALUE, _GAP, message).format(**values)
    return re.sub(_NEEDLESS_GAP, "", filled).replace(_GAP, " ")
