"""The characters and rungs that a profile may choose for a night. A code plays whatever is locked.

`Records.unlocks` reads them, and `game.text.unlocks` words a refusal.
"""

from msgspec import Struct

from game.engine.errors import Refused
from game.i18n import tr
from game.modes.night.content import Character, content
from game.progress.achievements import GOALS, Achievement


class Unlocks(Struct, frozen=True):
    """With no arguments, those of a newcomer."""

    counts: dict[Achievement, int] = {}  # Towards each goal.
    rungs: dict[str, int] = {}  # The highest that is open, by character.

    def lacks(self, character: str) -> Achievement | None:
        """The achievement that would unlock a character, or None if they are open."""
        key = content().characters[character].unlocked_by
        if key and key not in GOALS:
            raise Refused(tr("{id} is unlocked by {key}, which is no achievement", id=character, key=key))
        return Achievement(key) if key and self.share_of(Achievement(key)) < 1 else None

    def top_rung(self, character: str) -> int:
        """0 until they have won at shark."""
        return self.rungs.get(character, 0)

    def share_of(self, achievement: Achievement) -> float:
        return self.counts.get(achievement, 0) / GOALS[achievement]

    @property
    def nearest(self) -> Character | None:
        """The locked character whose feat has come furthest."""
        shares = {id: self.share_of(feat) for id in content().characters if (feat := self.lacks(id))}
        return content().characters[max(shares, key=shares.__getitem__)] if shares else None
