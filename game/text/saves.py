"""Saved games in words."""

from game.engine.money import dollars
from game.i18n import tr
from game.modes.night.content import ROOMS
from game.modes.night.night import NIGHT, Night
from game.modes.night.state import Origin, Stage
from game.storage.names import is_autosave, is_unfinished, kind_in
from game.storage.slot_info import SlotInfo
from game.text.night import tier_name
from game.text.records import who_plays
from game.text.rules import table_title
from game.text.wording import points


def slot_summary(slot: SlotInfo) -> str:
    """Say in one line which game it is, and how it stands."""
    if isinstance(night := slot.run, Night):
        return " · ".join((night_kind(night), night_progress(night), points(night.score)))
    progress = tr("Round {number:,}", number=slot.round) if slot.round else tr("Not yet dealt")
    stage = tr("Game over") if slot.over else progress
    return " · ".join(
        (table_title(slot.table, slot.custom_name), who_plays(slot), stage, dollars(slot.chips))
    )


def slot_purpose(slot: SlotInfo) -> str:
    """Say what the game keeps under one of its own names."""
    if is_unfinished(slot.name):
        return tr("Unfinished night") if slot.kind == NIGHT else tr("Unfinished game")
    if kind_in(slot.name) == NIGHT:
        return tr("Latest night") if is_autosave(slot.name) else tr("The night before it")
    return tr("Latest table game") if is_autosave(slot.name) else tr("The table game before it")


def night_kind(night: Night) -> str:
    return tr("Daily") if night.origin is Origin.DAILY else tier_name(night.code.tier)


def night_progress(night: Night) -> str:
    if night.stage is Stage.WON:
        return tr("Saw the dawn")
    if night.stage is Stage.LOST:
        return tr("Out in room {number}", number=night.number)
    return tr("Room {number} of {rooms}", number=night.number, rooms=ROOMS)
