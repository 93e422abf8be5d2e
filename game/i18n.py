"""Translation. Every sentence that a person reads passes through here whole, with named placeholders."""

from gettext import NullTranslations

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
    return _catalogue.gettext(message).format(**values)


def tr_plural(one: str, many: str, count: int, /, **values: object) -> str:
    """Translate a message whose form depends on `{count}`.

    >>> tr_plural("{count:,} round", "{count:,} rounds", 1200)
    '1,200 rounds'
    """
    return _catalogue.ngettext(one, many, count).format(count=count, **values)


def tr_context(context: str, message: str, /, **values: object) -> str:
    """Translate a message that has another meaning elsewhere, as "Deal" and "Push" do."""
    return _catalogue.pgettext(context, message).format(**values)


def translatable(message: str) -> str:
    """Mark a message in a constant, to be given to `tr` when it is shown."""
    return message
