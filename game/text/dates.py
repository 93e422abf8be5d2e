"""Dates in words. The months are translated here, because `strftime` follows the system's language."""

from datetime import date, datetime

from game.i18n import tr


def show_date(when: date) -> str:
    """The day, with the month in letters.

    >>> show_date(datetime(2026, 3, 7))
    '07 Mar 2026'
    """
    months = [tr("Jan"), tr("Feb"), tr("Mar"), tr("Apr"), tr("May"), tr("Jun")]
    months += [tr("Jul"), tr("Aug"), tr("Sep"), tr("Oct"), tr("Nov"), tr("Dec")]
    return tr("{day:02} {month} {year}", day=when.day, month=months[when.month - 1], year=when.year)


def show_date_and_time(when: datetime) -> str:
    return tr("{date}, {hour:02}:{minute:02}", date=show_date(when), hour=when.hour, minute=when.minute)
