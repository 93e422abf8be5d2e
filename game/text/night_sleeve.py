"""Words for the sleeve at the table: what a swap would do, and how strong it makes a hand."""

from bisect import bisect_right

from game.i18n import tr, tr_context
from game.modes.night.preview import Preview
from game.modes.night.scoring import MARKED_READ
from game.text import lettering
from game.text.night import firing_name

EDGES = (-0.03, 0.05, 0.25, 0.38, 0.5)  # At which each word above the first begins.
WORTH_A_RAISE = 4


def strength(edge: float) -> tuple[int, str]:
    """Give a hand's level, from 0, and its word."""
    words = (
        tr_context("next hand", "Poor"),
        tr_context("next hand", "Even"),
        tr_context("next hand", "Fair"),
        tr_context("next hand", "Good"),
        tr_context("next hand", "Strong"),
        tr_context("next hand", "Very strong"),
    )
    level = bisect_right(EDGES, edge)
    return level, words[level]


def new_total(preview: Preview, dealers: bool) -> tuple[str, str]:
    """Give a caption, and the total to go under it."""
    total = lettering.total(preview.total, preview.soft)
    if dealers:
        return tr("The dealer would show"), total
    if preview.total > 21:
        return tr("This swap busts you"), tr("Bust: {total}", total=total)
    return tr("A swap makes"), total


def changes(preview: Preview) -> tuple[str, str]:
    """Name what a swap would set off, and what it would lose. Either may be empty."""
    gained, lost = (" · ".join(map(firing_name, ids)) for ids in (preview.sets_off, preview.loses))
    return gained and tr("Sets off {charms}", charms=gained), lost and tr("Loses {charms}", charms=lost)


def read_offer() -> str:
    return tr("Find the better play, and the hand scores ×{factor}", factor=f"{MARKED_READ:g}")


def licence(charm: str, stake: str) -> str:
    """Word a play's second line. One that has a stake to state has no room for the charm's name."""
    if stake:
        return tr("{stake} · sound", stake=stake)
    return tr("Sound: {charm}", charm=firing_name(charm))
