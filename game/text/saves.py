"""Saved games in words."""

from game.engine.money import dollars
from game.i18n import tr
from game.modes.night.content import ROOMS
from game.modes.night.state import Origin, Stage
from game.storage.names import NIGHT_PREFIX, is_autosave, is_unfinished
from game.storage.slot_info import NightInfo, SlotInfo
from game.text.night import tier_name
from game.text.records import who_plays
from game.text.rules import table_title
from game.text.wording import points


def slot_summary(slot: SlotInfo) -> str:
    """Say in one line which game it is, and how it stands."""
    if night := slot.night:
        return " · ".join((night_kind(night), night_progress(night), points(night.score)))
    progress = tr("Round {number:,}", number=slot.round) if slot.round else tr("Not yet dealt")
    stage = tr("Game over") if slot.over else progress
    return " · ".join(
        (table_title(slot.table, slot.custom_name), who_plays(slot), stage, dollars(slot.chips))
    )


def slot_purpose(slot: SlotInfo) -> str:
    """Say what the game keeps under one of its own names."""
    if is_unfinished(slot.name):
        return tr("Unfinished night") if slot.night else tr("Unfinished game")
    if slot.name.startswith(NIGHT_PREFIX):
        return tr("Latest night") if is_autosave(slot.name) else tr("The night before it")
    return tr("Latest table game") if is_autosave(slot.name) else tr("The table game before it")


def night_kind(night: NightInfo) -> str:
    return tr("Daily") if night.origin is Origin.DAILY else tier_name(night.code.tier)


def night_progress(night: NightInfo) -> str:
    if night.stage is Stage.WON:
        return tr("Saw the dawn")
    if night.stage is Stage.LOST:
        return tr("Out in room {number}", number=night.room)
    return tr("Room {number} of {rooms}", number=night.room, rooms=ROOMS)
