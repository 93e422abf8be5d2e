"""The shop's side of the bar: the shelf of held charms, and the deck work on offer."""

from dataclasses import dataclass

from pygame import FRect

from game.engine.money import dollars
from game.i18n import tr
from game.modes.night import bar
from game.modes.night.charms.charm import TOP_LEVEL, Charm
from game.modes.night.content import WorkKind
from game.modes.night.outlook import Outlook
from game.modes.night.state import NightState, Work
from game.text.night import reads_line, work_text
from game.text.night_bar import edge_change, work_title
from game.text.wording import capitalise
from game.ui.draw import text
from game.ui.draw.art import cards, emblems, shapes
from game.ui.draw.art.marks import marked_card
from game.ui.draw.canvas import Canvas, Point
from game.ui.draw.motion import Span, clamp, ease_out, hump
from game.ui.draw.theme import BAD, GOOD
from game.ui.night import deck, parts
from game.ui.night.stage import NightStageScene
from game.ui.widgets.buttons import Pressable, side_by_side

SHOP = FRect(40, 176, 620, 692)
SHELF = FRect(SHOP.x + 20, 294, SHOP.w - 40, 138)
WORK_ROW = FRect(SHOP.x + 20, 484, SHOP.w - 40, 92)
COUNTER = side_by_side(FRect(SHOP.x + 20, 792, SHOP.w - 40, 58), [1, 1], 8)
DECK_BUTTON = FRect(SHOP.right - 158, 444, 130, 36)
SLOT_EMBLEM = 82
WORK_CARD = 74


def paint_frame(canvas: Canvas, night: NightState, chips: int, *, is_new: bool) -> None:
    """Paint all but the controls. A shop that `is_new` to the player is lit, and says what it is for."""
    theme, left, right = canvas.theme, SHOP.x + 24, SHOP.right - 24
    canvas.glow(SHOP, 0.8 * is_new)
    canvas.plaque(SHOP, "lit" if is_new else "panel")
    parts.paint_step(canvas, 1, tr("Shop first"), (left, SHOP.y + (32 if is_new else 42)), 300)
    if is_new:
        words = tr("New: chips can make your build stronger")
        canvas.text(words, (left, SHOP.y + 62), text.sans(16), theme.gold, width=360)
    canvas.text(dollars(chips), (right, SHOP.y + 32), text.serif(32), theme.gold, "right", 200)
    keep = tr("{amount} must stay for bets", amount=dollars(night.least_chips))
    canvas.text(keep, (right, SHOP.y + 62), text.sans(15), theme.muted, "right", 200)

    for y, heading in ((SHELF.y - 18, tr("Your charms")), (DECK_BUTTON.centery, tr("Deck work"))):
        canvas.hairline(left, right, y - 21)
        canvas.heading(heading, (left, y))
    if night.charms:
        words = tr("Choose one to polish or sell")
        canvas.text(words, (right, SHELF.y - 18), text.sans(15), theme.muted, "right", 320)
    for slot in range(len(night.charms), night.build.slots):
        canvas.put(emblems.socket(canvas.viewport, SLOT_EMBLEM), slot_emblem_place(slot_place(night, slot)))


def slot_place(night: NightState, slot: int) -> FRect:
    places = parts.slot_places(night, SHELF)
    return places[min(slot, len(places) - 1)]


def work_place(place: int) -> FRect:
    return WORK_ROW.move(0, (WORK_ROW.h + 8) * place)


@dataclass(eq=False, kw_only=True)
class Slot(Pressable):
    """A held charm, over its level and the price of the next."""

    scene: NightStageScene
    charm: Charm
    shines: Span  # Its latest polish.

    def paint(self, canvas: Canvas, focus: float, pressed: bool) -> None:
        theme, viewport, night, charm = canvas.theme, canvas.viewport, self.scene.night, self.charm
        x, y = slot_emblem_place(self.rect)
        at, shine = (x, y + 2 * pressed - 3 * focus), self.shines.share(self.scene.now)
        if focus:
            canvas.put(shapes.glow(viewport, SLOT_EMBLEM - 20, SLOT_EMBLEM - 20, theme.gold), at, alpha=focus)
            canvas.pill(SLOT_EMBLEM + 6, SLOT_EMBLEM + 6, True, at)
        emblem = emblems.charm(viewport, charm.id, SLOT_EMBLEM)
        if 0 < shine < 1:
            canvas.put(emblems.sunburst(viewport, 220, theme.gold, 1), at, alpha=hump(shine))
            if not self.scene.is_calm:
                rub = 12 * hump(shine) * hump(6 * shine)
                emblem = cards.moving(emblem, 1 + 0.3 * hump(shine), rub, 1)
        canvas.put(emblem, at)
        parts.paint_level(canvas, charm.level - (shine < 0.5), (x, self.rect.y + 101))
        if charm.level == TOP_LEVEL:
            words, colour = tr("Fully polished"), theme.muted
        else:
            words = tr("Polish {price}", price=dollars(bar.polish_price(night, charm)))
            colour = theme.muted if bar.why_not_polish(night, charm, self.scene.chips) else theme.gold
        canvas.text(words, (x, self.rect.y + 123), text.sans(16), colour, "centre", self.rect.w - 6)


def slot_emblem_place(slot: FRect) -> Point:
    return slot.centerx, slot.y + 46


@dataclass(eq=False, kw_only=True)
class WorkRow(Pressable):
    """A piece of deck work, beside a card of its rank, on which it is seen to be done."""

    scene: NightStageScene
    work: Work
    outlook: Outlook | None  # For work that changes which cards come, once it is worked out.
    done: Span | None

    def paint(self, canvas: Canvas, focus: float, pressed: bool) -> None:
        theme, rect, work = canvas.theme, self.rect.move(0, 2 * pressed), self.work
        if focus:
            canvas.glow(rect, 0.7 * focus)
            canvas.plaque(rect, "lit")
        self._paint_card(canvas, work_card_place(rect))
        canvas.put(emblems.work(canvas.viewport, work.kind.value, 38), (rect.x + 82, rect.bottom - 27))

        lines = 3 if self.outlook and not self.done else 2
        x, y, right = rect.x + 114, rect.centery - 12 * (lines - 1), rect.right - 16
        ink = theme.muted if self.barred else theme.text
        canvas.text(work_title(work), (x, y - 2), text.serif(22), ink, width=190)
        canvas.text(work_text(work), (x, y + 24), text.sans(16), theme.muted, width=right - x)
        if self.done:
            taken = canvas.text(self.barred or "", (right, y - 2), text.bold(17), GOOD, "right", 160)
            canvas.icon("tick", 17, GOOD, (taken.x - 15, y - 2))
            return
        if self.outlook:
            words, edge = edge_change(self.outlook), round(self.outlook.edge, 4)
            taken = canvas.text(words, (x, y + 46), text.sans(15), theme.of_gain(edge), width=170)
            at = taken.right + 14, y + 46
            canvas.text(reads_line(self.outlook.reads), at, text.sans(15), theme.muted, width=right - at[0])
        if not self.barred:
            right -= (
                canvas.key_cap(self.key_label or "", (right, y - 2), theme.gold if focus else None).w + 10
            )
        colour = theme.muted if self.barred else theme.gold
        price = canvas.text(dollars(work.price), (right, y - 2), text.serif(22), colour, "right", 90)
        if self.barred:
            canvas.text(capitalise(self.barred), (price.x - 12, y - 1), text.sans(15), BAD, "right", 160)

    def _paint_card(self, canvas: Canvas, at: Point) -> None:
        night, rank, (x, y) = self.scene.night, self.work.rank, at
        sets, mark = deck.sets_of(rank, night.build.plain_terms.rules), night.marks.get(rank)
        share = self.done.share(self.scene.now) if self.done and not self.scene.is_calm else 1
        card = marked_card(canvas.viewport, rank + "s", WORK_CARD, mark)
        if share == 1:
            deck.paint_rank(canvas, rank, sets, mark, WORK_CARD, at)
        elif self.work.kind is WorkKind.STRIKE:
            deck.paint_rank(canvas, rank, sets, mark, WORK_CARD, at)
            flung = x - 50 * share, y - 70 * hump(share) + 90 * share**2
            canvas.put(cards.moving(card, 1 + 0.4 * share, 140 * share, 1), flung, alpha=clamp(3 - 3 * share))
        elif self.work.kind is WorkKind.COPY:
            spread = hump(ease_out(share))
            for place, suit in enumerate("chds"):
                side = (1.5 - place) * spread
                copy = marked_card(canvas.viewport, rank + suit, WORK_CARD, mark)
                canvas.put(
                    cards.moving(copy, 1 + 0.3 * spread, 16 * side, 1), (x - 24 * side, y - 16 * spread)
                )
        else:
            face = card if share > 0.5 else marked_card(canvas.viewport, rank + "s", WORK_CARD, None)
            canvas.put(cards.moving(face, 1 + 0.7 * hump(share), 0, abs(2 * share - 1)), at)


def work_card_place(row: FRect) -> Point:
    return row.x + 48, row.centery
