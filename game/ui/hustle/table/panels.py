"""The dealer's side of the table: the shift and its takings, the perks, the next card and the entrance."""

from pygame import FRect

from game.engine.cards import Card
from game.engine.money import DOLLAR, dollars
from game.i18n import tr, tr_context
from game.modes.hustle.shifts import ROUNDS
from game.modes.hustle.state import HustleState
from game.text import hustle_table, hustle_terms
from game.text.hustle_boss import boss_name
from game.ui.draw import text
from game.ui.draw.art import emblems, shapes, titles
from game.ui.draw.canvas import Canvas
from game.ui.draw.motion import clamp, ease_out, hump
from game.ui.draw.theme import BAD, GOOD, mix
from game.ui.felt.layout import Layout
from game.ui.hustle.held_perks import SLOTS
from game.ui.hustle.table import places
from game.ui.runs import cuff
from game.ui.widgets.base import Widget
from game.ui.widgets.explanation import Term
from game.ui.widgets.meter import paint_meter

FEW_ROUNDS = 3


def paint_shift(canvas: Canvas, layout: Layout, hustle: HustleState, in_round: bool) -> None:
    """Paint the panel and the rounds that are left. The takings move, and are painted over it."""
    theme, rect = canvas.theme, places.shift(layout)
    inside, left = rect.inflate(-36, 0), hustle.rounds_left
    canvas.plaque(rect)
    canvas.heading(tr("Takings"), (inside.x, rect.y + 25))
    canvas.text(
        hustle_table.shift_number(hustle), (inside.right, rect.y + 25), text.sans(15), theme.muted, "right"
    )
    quota = tr_context("quota", "of {target}", target=dollars(hustle.quota))
    canvas.text(quota, (inside.right, rect.y + 65), text.serif(20), theme.muted, "right", 96)

    is_tight = left <= FEW_ROUNDS and hustle.takings < hustle.quota
    style, ink = (text.bold(16), BAD) if is_tight else (text.sans(16), theme.text)
    canvas.text(hustle_table.rounds_left(left), (inside.x, rect.y + 124), style, ink, width=108)
    for number in range(ROUNDS):
        is_in_play = in_round and number == left - 1
        colour = ink if number < left else mix(theme.panel[0], theme.muted, 0.22)
        pip = FRect(inside.right - 127 + 130 / ROUNDS * number, rect.y + 115 - 4 * is_in_play, 10, 18)
        canvas.fill(pip, theme.brass[1] if is_in_play else colour, 2)


def paint_takings(canvas: Canvas, layout: Layout, hustle: HustleState, cents: float) -> None:
    theme, inside = canvas.theme, places.shift(layout).inflate(-36, 0)
    shown = hustle.takings if cents == hustle.takings else round(cents / DOLLAR) * DOLLAR
    is_met = shown >= hustle.quota
    ink = GOOD if is_met else BAD if shown < 0 else None
    canvas.text(dollars(shown), (inside.x, inside.y + 60), text.serif(40), ink, width=138)
    track = FRect(inside.x, inside.y + 87, inside.w, 16)
    canvas.fill(track.inflate(2, 2), theme.rule, 9)
    ground = mix(theme.panel[1], "#000000", 0.6)
    paint_meter(canvas, track, clamp(cents / hustle.quota), GOOD if is_met else None, ground)


def paint_perks(canvas: Canvas, layout: Layout, hustle: HustleState) -> None:
    """There is no panel until there is something to put in it."""
    if not hustle.perks:
        return
    rect = places.perks(layout)
    canvas.plaque(rect)
    canvas.heading(tr("Perks"), (rect.x + 18, rect.y + 23))
    held = [emblems.perk(canvas.viewport, perk.id, places.PERK) for perk in hustle.perks]
    to_come = [emblems.socket(canvas.viewport, places.PERK)] * (SLOTS - len(held))
    for number, emblem in enumerate(held + to_come):
        canvas.put(emblem, places.perk(layout, number).center)


def paint_next_card(canvas: Canvas, layout: Layout, card: Card) -> None:
    rect = places.next_card(layout)
    at = rect.centerx, rect.y + 62
    canvas.put(shapes.glow(canvas.viewport, 86, 120, cuff.LILAC), at, alpha=0.7)
    canvas.card(card, cuff.CARD_HEIGHT, -4, at)
    canvas.pill(round(rect.w), 26, False, (rect.centerx, rect.bottom - 13))
    canvas.text(
        tr("Your first draw"),
        (rect.centerx, rect.bottom - 13),
        text.bold(15),
        cuff.LILAC,
        "centre",
        rect.w - 16,
    )


def paint_entrance(canvas: Canvas, layout: Layout, hustle: HustleState, share: float) -> None:
    """Paint the shift's card on the empty felt. Its lines arrive one after another."""
    theme, rect = canvas.theme, FRect(0, 0, 640, 210).move_to(center=layout.banner)
    rect.y += 76 + 50 * (1 - ease_out(clamp(2.5 * share)))
    x, width = rect.centerx, rect.w - 60
    first, second, third = (clamp(4 * share - order) for order in range(3))
    canvas.glow(rect, 0.35 * first + 0.65 * hump(share))
    canvas.plaque(rect, "lit", first)
    title = titles.gilded(canvas.viewport, hustle_table.shift_number(hustle), 54)
    canvas.put(title, (x, rect.y + 56), alpha=first)
    canvas.put(titles.divider(canvas.viewport, 380), (x, rect.y + 102), alpha=second)
    goal, terms = hustle_table.entrance(hustle)
    canvas.text(goal, (x, rect.y + 136), text.serif(30), theme.gold, "centre", width, second)
    canvas.text(terms, (x, rect.y + 174), text.sans(17), theme.muted, "centre", width, third)


def terms(layout: Layout, hustle: HustleState, shows_next_card: bool) -> list[Widget]:
    parts = [
        ("takings", places.shift(layout), tr("Takings"), hustle_terms.of_takings(hustle)),
        ("pit-boss", places.boss(layout), boss_name(), hustle_terms.of_pit_boss()),
        ("sleeve", cuff.with_card(layout), tr("Sleeve"), hustle_terms.of_sleeve()),
    ]
    if shows_next_card:
        parts.append(
            ("next-card", places.next_card(layout), tr("Your first draw"), hustle_terms.of_next_card())
        )
    for number, perk in enumerate(hustle.perks):
        parts.append((f"held-{perk.id}", places.perk(layout, number), tr(perk.name), perk.describe()))
    return [Term(id, rect, label=label, explanation=words) for id, rect, label, words in parts]
