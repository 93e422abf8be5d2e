"""The Hi-Lo count: 2 to 6 add one as they are seen, and tens and aces take one away."""

from game.engine.cards import DECK
from game.engine.view import View

_TAGS = (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)


def running_count(view: View) -> int:
    """Of the cards seen since the shuffle; always 0 with an unlimited deck."""
    if view.unseen is None:
        return 0
    # A full shoe counts to nothing, so the cards seen count the opposite of those unseen.
    return -sum(tag * count for tag, count in zip(_TAGS, view.unseen, strict=True))


def true_count(view: View) -> float:
    """The running count for each deck still unseen."""
    unseen = sum(view.unseen or ())
    return running_count(view) * len(DECK) / unseen if unseen else 0.0
