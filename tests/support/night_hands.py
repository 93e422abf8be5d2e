"""Stacked hands for a night, each as its cards and its plays, and a room to play them in."""

from support.nights import CODE, OUT_OF_REACH, Evening

# The cards are the player's, the up card, the player's, the hole card and then the draws.
WIN = ("K K K 9", "stand")
LOSS = ("K K 9 K", "stand")
PUSH = ("K K K K", "stand")
BUST = ("K 9 3 9 K", "hit")
SURRENDER = ("K K 6 K", "surrender")
SLIP = ("K K K 9 K", "hit")
WON_SLIP = ("2 K 3 6 K", "stand")
READ = ("K K 6 6 K", "stand")  # Where both of the dealer's cards are up. The book surrenders.
OPEN_ROOM = "glass-house"


def long_room(*charms, code=CODE, **fields):
    """A room that no hand clears, with the nine of clubs up the sleeve."""
    return Evening(code, **{"targets": OUT_OF_REACH, "sleeve": "9c", "charm_ids": list(charms)} | fields)


def does(effect, when=None, **figures):
    """An effect as the content has it. A trigger with no figures may be just its name."""
    trigger = {"when": {"on": when} if isinstance(when, str) else when} if when else {}
    return {"does": effect, **trigger, **figures}


def rules(**changes):
    return does("rules", rules=changes, says="Other rules")
