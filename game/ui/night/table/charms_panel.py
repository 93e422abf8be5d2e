"""The build at a glance: charms, marks and handicaps. Each jumps as it fires."""

import pygame
from pygame import FRect, Surface

from game.engine.cards import RANKS
from game.i18n import tr
from game.modes.night import hands
from game.modes.night.charms.charm import TOP_LEVEL, Charm
from game.modes.night.content import Mark
from game.modes.night.state import NightState
from game.text import night_terms
from game.text.night import mark_name
from game.text.night_table import charm_trouble, handicaps_line, is_spent
from game.ui.draw import text
from game.ui.draw.art import emblems
from game.ui.draw.canvas import Canvas
from game.ui.draw.motion import hump
from game.ui.draw.theme import BAD, GOOD, mix
from game.ui.draw.viewport import Viewport, cached
from game.ui.felt.effects import shake
from game.ui.felt.layout import Layout
from game.ui.night.table import places
from game.ui.night.table.scoreboard import Scoreboard
from game.ui.widgets.base import Widget
from game.ui.widgets.explanation import Term

EMBLEM = 54
SMALL_EMBLEM = 28
SLEEP_COLOUR = "#b9c8ff"


def paint(canvas: Canvas, layout: Layout, night: NightState) -> None:
    """Paint the panel and its words. There is none until there is something to put in it."""
    rows = places.build_rows(layout, night)
    if not rows:
        return
    rect = places.build(layout, night)
    canvas.plaque(rect)
    heading = tr("Charms {held} of {slots}", held=len(night.charms), slots=night.build.slots)
    canvas.heading(heading, (rect.x + 20, rect.y + 26))
    for charm in night.charms:
        _paint_charm(canvas, rows[charm.id], night, charm)
    if night.charms and len(rows) > len(night.charms):
        canvas.hairline(rect.x + 20, rect.right - 20, rows[night.charms[-1].id].bottom + 2)
    for mark in Mark:
        if row := rows.get(mark):
            _paint_mark(canvas, row, night, mark)
    if row := rows.get(night.code.character):
        at, muted = (row.x + 44, row.centery), canvas.theme.muted
        canvas.text(handicaps_line(night), at, text.sans(15), muted, width=row.w - 52)


def paint_emblems(canvas: Canvas, layout: Layout, board: Scoreboard, now: float) -> None:
    """Paint the emblems. Those that scored in the hand on the table keep their rays."""
    viewport, night = canvas.viewport, board.night
    fired = {line.charm for line in board.lines[: len(board.arrivals)]}
    for id, row in places.build_rows(layout, night).items():
        (x, y), jump = places.emblem(row), hump(board.jumps[id].share(now))
        emblem = _emblem(viewport, night, id)
        if id in fired or jump > 0.01:
            rays = emblems.sunburst(viewport, 1.35 * row.h, canvas.theme.gold, 1)
            canvas.put(rays, (x, y), alpha=0.7 + jump)
        if jump > 0.01:
            emblem = pygame.transform.rotozoom(emblem, 12 * jump, 1 + 0.35 * jump)
        if board.blow and board.blow.on == id:
            x += shake(board.blow.lands, now)
        canvas.put(emblem, (x - 8 * jump, y - 12 * jump))
        if id in night.attempt.meddling.asleep:
            _paint_snore(canvas, x + 8, y - 8, 4)
            _paint_snore(canvas, x + 21, y - 20, 6)


def terms(layout: Layout, night: NightState) -> list[Widget]:
    words = {charm.id: (tr(charm.name), night_terms.of_charm(night, charm)) for charm in night.charms}
    words |= {mark: (mark_name(mark), night_terms.of_mark(night, mark)) for mark in set(night.marks.values())}
    words[night.code.character] = tr(night.build.character.name), night_terms.of_handicaps(night)
    return [
        Term(f"held-{id}", row, label=words[id][0], explanation=words[id][1])
        for id, row in places.build_rows(layout, night).items()
    ]


def _paint_charm(canvas: Canvas, row: FRect, night: NightState, charm: Charm) -> None:
    theme, style, trouble = canvas.theme, text.sans(15), charm_trouble(night, charm)
    left, right = row.x + 74, row.right - 8
    lines = text.wrap(canvas.viewport, trouble or charm.describe(), style, right - left)
    if len(lines) > 2 and not trouble:
        # What it scores matters most at the table: the felt has the rules, and the buttons the licences.
        lines = text.wrap(canvas.viewport, charm.describe_scoring_first(), style, right - left)
    if len(lines) > 2:
        lines = [lines[0], lines[1] + "…"]  # Its explanation has the rest.
    y = row.centery - 9 * len(lines)
    for place, line in enumerate(lines):
        at = left, y + 20 + 18 * place
        canvas.text(line, at, style, BAD if trouble else theme.muted, width=right - left + 6)
    if growth := night.describe_growth(charm):
        right -= canvas.text(growth, (right, y), text.serif(19), GOOD, "right", 72).w + 6
    pips = 12 * TOP_LEVEL if charm.level > 1 else 0
    colour = theme.muted if _is_idle(night, charm) else None
    name = canvas.text(tr(charm.name), (left, y), text.serif(19), colour, width=right - left - pips)
    scoring_level = charm.level - night.attempt.meddling.dulled.count(charm.id)
    for level in range(1, TOP_LEVEL + 1) if pips else ():
        unearned = mix(theme.panel[0], theme.muted, 0.3)
        colour = theme.gold if level <= scoring_level else BAD if level <= charm.level else unearned
        canvas.icon("star", 12, colour, (name.right + 12 * level - 2, y))


def _paint_mark(canvas: Canvas, row: FRect, night: NightState, mark: Mark) -> None:
    ranks = sorted((rank for rank, live in hands.live_marks(night).items() if live is mark), key=RANKS.index)
    words = " ".join(ranks) or tr("Washed off")
    canvas.text(words, (row.x + 44, row.centery), text.serif(18), None if ranks else BAD, width=row.w - 48)


def _paint_snore(canvas: Canvas, x: float, y: float, reach: float) -> None:
    zed = [(x + reach * across, y + reach * down) for down in (-1, 1) for across in (-1, 1)]
    canvas.stroke(zed, SLEEP_COLOUR, 2.4)


def _is_idle(night: NightState, charm: Charm) -> bool:
    return charm.id in night.attempt.meddling.asleep or (is_spent(night, charm) and len(charm.effects) == 1)


def _emblem(viewport: Viewport, night: NightState, id: str) -> Surface:
    if id == night.code.character:
        return emblems.portrait(viewport, id, SMALL_EMBLEM)
    if id in list(Mark):
        return emblems.work(viewport, id, SMALL_EMBLEM)
    is_idle = any(charm.id == id and _is_idle(night, charm) for charm in night.charms)
    return _greyed(viewport, id) if is_idle else emblems.charm(viewport, id, EMBLEM)


@cached
def _greyed(viewport: Viewport, charm: str) -> Surface:
    emblem = pygame.transform.grayscale(emblems.charm(viewport, charm, EMBLEM))
    emblem.fill((120, 120, 120), special_flags=pygame.BLEND_RGB_MULT)
    return emblem
