"""Saved games in words."""

from game.engine.money import dollars
from game.i18n import tr
from game.modes.hustle.hustle import HUSTLE, Hustle
from game.modes.night.content import ROOMS
from game.modes.night.night import NIGHT, Night
from game.modes.night.state import Stage
from game.modes.runs.codes import Origin
from game.storage.names import is_autosave, is_unfinished, kind_in
from game.storage.slot_info import SlotInfo
from game.text.figures import short_points
from game.text.hustle import hustle_progress, hustle_title
from game.text.records import level_name, who_plays
from game.text.rules import table_title
from game.text.wording import points


def slot_summary(slot: SlotInfo) -> str:
    """Say in one line which game it is, and how it stands."""
    if isinstance(night := slot.run, Night):
        return " · ".join((night_kind(night), night_progress(night), points_in_short(night.score)))
    if isinstance(hustle := slot.run, Hustle):
        return " · ".join((hustle_title(hustle), hustle_progress(hustle), dollars(hustle.score)))
    progress = tr("Round {number:,}", number=slot.round) if slot.round else tr("Not yet dealt")
    stage = tr("Game over") if slot.over else progress
    who = tr("Rehearsal") if slot.is_rehearsal else who_plays(slot)
    return " · ".join((table_title(slot.table, slot.custom_name), who, stage, dollars(slot.chips)))


def slot_purpose(slot: SlotInfo) -> str:
    """Say what the game keeps under one of its own names."""
    if is_unfinished(slot.name) and slot.over:
        return tr("Won night")
    if is_unfinished(slot.name) and slot.kind == HUSTLE:
        return tr("Unfinished hustle")
    if is_unfinished(slot.name):
        return tr("Unfinished night") if slot.kind == NIGHT else tr("Unfinished game")
    if kind_in(slot.name) == HUSTLE:
        return tr("Latest hustle") if is_autosave(slot.name) else tr("The hustle before it")
    if kind_in(slot.name) == NIGHT:
        return tr("Latest night") if is_autosave(slot.name) else tr("The night before it")
    return tr("Latest table game") if is_autosave(slot.name) else tr("The table game before it")


def points_in_short(score: int) -> str:
    return points(score) if score < 10**6 else tr("{score} points", score=short_points(score))


def night_kind(night: Night) -> str:
    return tr("Daily") if night.origin is Origin.DAILY else level_name(night.code)


def night_progress(night: Night) -> str:
    if night.may_encore:
        return tr("Won, and can go on")
    if night.is_won and not night.is_over:
        return (
            tr("After hours, room {number}", number=night.number)
            if night.number > ROOMS
            else tr("After hours")
        )
    if night.number > ROOMS:
        return tr("Won, and on to room {number}", number=night.number)
    if night.is_won:
        return tr("Saw the dawn")
    if night.stage is Stage.LOST:
        return tr("Out in room {number}", number=night.number)
    return tr("Room {number} of {rooms}", number=night.number, rooms=ROOMS)
