"""What is locked for a night, and the way to unlock it, in words."""

from game.engine.errors import Refused
from game.i18n import tr
from game.modes.night.codes import Code
from game.modes.night.content import content
from game.progress.unlocks import Unlocks
from game.text.achievements import achievement_count, achievement_feat


def require_open(unlocks: Unlocks, code: Code) -> None:
    """Refuse a fresh code whose character or rung is locked."""
    if reason := why_locked(unlocks, code.character, code.rung):
        raise Refused(reason)


def why_locked(unlocks: Unlocks, character: str, rung: int = 0) -> str | None:
    if way := way_to_unlock(unlocks, character):
        return tr("{character} is locked. {way}", character=character_name(character), way=way)
    if rung > unlocks.top_rung(character):
        return tr("rung {rung} is locked. {way}", rung=rung, way=way_up(unlocks, character))
    return None


def way_to_unlock(unlocks: Unlocks, character: str) -> str | None:
    """Give a locked character's feat, and how near it is."""
    feat = unlocks.lacks(character)
    if feat is None:
        return None
    count = achievement_count(feat, unlocks.counts.get(feat, 0))
    return tr("{feat} (your best: {count})", feat=achievement_feat(feat), count=count)


def way_up(unlocks: Unlocks, character: str) -> str:
    """Say what opens a character's next rung."""
    name, top = character_name(character), unlocks.top_rung(character)
    if top:
        return tr("Win on rung {rung} as {character} to open the next", rung=top, character=name)
    return tr("Win at Shark as {character} to open rung 1", character=name)


def character_name(character: str) -> str:
    return tr(content().characters[character].name)
