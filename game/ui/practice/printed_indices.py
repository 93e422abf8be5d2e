"""The index plays on a printed page: a line for each hand, with its surrender beside its other play."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from pygame import FRect

from game.engine.enums import Action
from game.engine.rules import Rules
from game.i18n import tr, tr_plural
from game.strategy.advice import Holds, Situation
from game.strategy.index_plays import IndexPlay
from game.strategy.systems import System
from game.text.chart import mark_of
from game.text.figures import signed
from game.text.study import index_guide, index_hand, index_rule, involves_surrender
from game.text.systems import by_count, system_name
from game.text.terms import action_name
from game.text.wording import sentences
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.practice.paper import GREY, RULE, paint_mark

_WIDTH = 520  # Of one column at full size.
_GUTTER = 30
_HAND_WIDTH, _PLAY_WIDTH = 150, 185
_HEAD_HEIGHT, _TITLES_HEIGHT = 96, 62
_TIGHTEST, _LOOSEST = 30, 60  # From one line to the next.
_LONGEST_COLUMN = 38  # A list with more lines takes two, in smaller print.
_SMALL = 0.7


class Line(NamedTuple):
    hand: Situation
    play: IndexPlay | None
    surrender: IndexPlay | None


def lines_of(plays: Sequence[IndexPlay]) -> list[Line]:
    """Each hand comes where its most valuable play does. One with several takes further lines."""
    hands: dict[Situation, tuple[list[IndexPlay], list[IndexPlay]]] = defaultdict(lambda: ([], []))
    for play in plays:
        hands[play.hand][involves_surrender(play)].append(play)
    return [Line(hand, *pair) for hand, kinds in hands.items() for pair in zip_longest(*kinds)]


def paint_indices(
    canvas: Canvas, body: FRect, plays: Sequence[IndexPlay], system: System, rules: Rules
) -> float:
    """Paint them down the right of the page, and return their left edge."""
    lines = lines_of(plays)
    across, zoom = (1, 1.0) if len(lines) <= _LONGEST_COLUMN else (2, _SMALL)
    width = across * (_WIDTH * zoom + _GUTTER) - _GUTTER
    area = FRect(body.right - width, body.y, width, body.h)
    heading = tr("{system} index plays", system=system_name(system))
    canvas.text(heading.upper(), (area.x, area.y + 32), text.bold(24, 2.2), width=area.w)
    order = tr("{by_count}, the most valuable first", by_count=by_count(system))
    canvas.text(order, (area.x, area.y + 74), text.sans(23), GREY, width=area.w)

    reading = tr("Make each play from its count up, and the other one below it.")
    guide, style = sentences(reading, index_guide(plays, system, rules)), text.sans(22)
    top = area.y + _HEAD_HEIGHT + _TITLES_HEIGHT * zoom
    room = area.bottom - canvas.paragraph_height(guide, area.w, style) - 56 - top
    down = min(-(-len(lines) // across), int(room // (_TIGHTEST * zoom)))
    pitch = min(_LOOSEST * zoom, room / down)
    for place in range(across):
        left = area.x + place * (_WIDTH * zoom + _GUTTER)
        column = lines[place * down : (place + 1) * down]
        _paint_column(canvas, FRect(left, top, _WIDTH * zoom, pitch), column, zoom)
    y = top + pitch * down + 14
    if left_out := sum(bool(line.play) + bool(line.surrender) for line in lines[across * down :]):
        more = tr_plural("{count} more does not fit.", "{count} more do not fit.", left_out)
        y = canvas.paragraph(more, (area.x, y), area.w, style)
    canvas.paragraph(guide, (area.x, y), area.w, style, GREY)
    return area.x


def _paint_column(canvas: Canvas, first: FRect, lines: Sequence[Line], zoom: float) -> None:
    plays_at = first.x + _HAND_WIDTH * zoom
    surrenders_at = plays_at + _PLAY_WIDTH * zoom
    titles = {plays_at: ""}
    if any(line.surrender for line in lines):
        titles = {plays_at: tr("Playing on"), surrenders_at: action_name(Action.SURRENDER)}
    for x, title in titles.items():
        _paint_titles(canvas, FRect(x, first.y, _PLAY_WIDTH * zoom, 0), title, zoom)
    for place, (hand, play, surrender) in enumerate(lines):
        row = first.move(0, first.h * place)
        canvas.hairline(row.x, row.right, row.y, RULE)
        canvas.text(index_hand(hand), row.midleft, text.serif(27 * zoom), width=(_HAND_WIDTH - 8) * zoom)
        if play and hand.holds is Holds.INSURANCE:
            at, style = (plays_at + 12 * zoom, row.centery), text.bold(24 * zoom)
            canvas.text(index_rule(play), at, style, width=row.right - at[0])
            continue
        for x, each in ((plays_at, play), (surrenders_at, surrender)):
            if each:
                _paint_play(canvas, FRect(x, row.y, _PLAY_WIDTH * zoom, row.h), each, zoom)


def _paint_titles(canvas: Canvas, rect: FRect, title: str, zoom: float) -> None:
    canvas.text(title, (rect.centerx, rect.y - 44 * zoom), text.bold(20 * zoom), align="centre", width=rect.w)
    for x, word in zip(_thirds(rect), (tr("Play"), tr("From"), tr("Else")), strict=True):
        canvas.text(word, (x, rect.y - 17 * zoom), text.sans(19 * zoom), GREY, "centre", 56 * zoom)


def _paint_play(canvas: Canvas, rect: FRect, play: IndexPlay, zoom: float) -> None:
    left, middle, right = _thirds(rect)
    canvas.text(
        signed(play.index, "d"), (middle, rect.centery), text.bold(26 * zoom), None, "centre", 66 * zoom
    )
    for x, action in ((left, play.play), (right, play.otherwise)):
        square = FRect(0, 0, 40 * zoom, min(38 * zoom, rect.h - 4 * zoom))
        square.center = x, rect.centery
        paint_mark(canvas, square, mark_of((action,)))


def _thirds(rect: FRect) -> tuple[float, float, float]:
    return rect.centerx - 0.31 * rect.w, rect.centerx, rect.centerx + 0.31 * rect.w
