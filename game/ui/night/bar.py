"""The bar between rooms: take one of three charms, sell one, or buy lives, hints and redraws."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.engine.money import dollars
from game.i18n import tr
from game.modes.night import bar, outlook
from game.modes.night.build import SLOTS
from game.modes.night.charms.charm import Charm, Rarity
from game.modes.night.content import Ware
from game.modes.night.moves import Buy, Pass, Sell, Take
from game.modes.night.news import BarLeft, Bought, CharmSold
from game.modes.night.outlook import Outlook
from game.modes.night.state import NightState, Stage
from game.progress.night_ranks import par_night
from game.session.session import Session
from game.session.updates import Replaced, Update
from game.text.night import ware_name
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.art import backdrops, cards, emblems
from game.ui.draw.canvas import Canvas, Point
from game.ui.draw.motion import Span, Tween, between, ease_in_out, hump
from game.ui.draw.viewport import STAGE
from game.ui.frames import ConfirmScene
from game.ui.night import bar_offer, bar_panels, parts, top_bar
from game.ui.night.bar_offer import Dealing, OfferCard
from game.ui.night.bar_sale import Slot, SwapScene
from game.ui.night.stage import StageScene
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, side_by_side

HELD, COUNTER, NEXT = side_by_side(FRect(40, 680, 1520, 186), [520, 510, 462])
OFFERS_TOP, OFFER_GAP = 212, 30
SLOT_SIZE, SLOT_GAP = 82, 97
WARE_KEYS = {Ware.LIFE: "v", Ware.HINT: "c", Ware.REDRAW: "r"}


class Flight(NamedTuple):
    """The taken charm's emblem, on its way to its slot."""

    charm: str
    start: Point
    end: Point
    span: Span


class BarScene(StageScene):
    stages = (Stage.CHARMS,)

    def __init__(self, app: App, session: Session, tell: Callable[[str], None]) -> None:
        super().__init__(app, session, tell)
        self._outlooks: dict[str, Outlook] = {}
        self._work_out_offers()
        self._par: NightState | None = None
        self.when_ready(par_night(self.host.odds, self.night.code), self._note_par)
        self._purse = Tween(self.chips)
        self._flight: Flight | None = None
        figures = len(bar_panels.takings(self.night)) + 1
        self._figures = [self.animate(0.15 + 0.1 * place, 0.25) for place in range(figures)]
        for place, span in enumerate(self._figures):
            self.cue(span, partial(app.audio.note, 2 + place))
        self._dealings = self._deal(0.35)

    # What happens

    def react(self, update: Update) -> None:
        audio = self.app.audio
        self._purse.aim(self.chips, self.animate(0, 0.4, holds=False))
        match update:
            case Bought(ware=Ware.REDRAW):
                audio.play("shuffle")
                self._work_out_offers()
                self._dealings = self._deal(0)
            case Bought(ware=ware):
                audio.play("till")
                if ware is Ware.LIFE:
                    self.sparkle(top_bar.life_place(self.app.viewport.bounds, self.night.lives), 0, 12, 80)
            case CharmSold():
                audio.play("till")
                self._work_out_offers()
            case BarLeft(charm=charm):
                audio.play("charm" if charm else "chips")
                self._show_leaving(charm)
            case Replaced():
                self._flight, self._dealings = None, [Dealing(Span(), Span()) for _ in self.night.offers]
                self._work_out_offers()

    def _note_par(self, par: NightState) -> None:
        self._par = par

    def _work_out_offers(self) -> None:
        job = self.host.odds.between_rounds(partial(outlook.of_offers, self.night))
        self.app.when_done(job, self._outlooks.update)

    def _deal(self, delay: float) -> list[Dealing]:
        dealings = []
        for place, charm in enumerate(self.night.offers):
            turn_delay, pan = delay + 0.42 + 0.2 * place, 0.5 * (place - 1)
            dealing = Dealing(self.animate(delay + 0.1 * place, 0.3), self.animate(turn_delay, 0.28))
            self.cue_effect(dealing.slides, "deal", pan)
            self.cue_effect(dealing.turns, "charm" if (charm.rarity is not Rarity.COMMON) else "flip", pan)
            if charm.rarity is not Rarity.COMMON:
                self.sparkle(bar_offer.emblem_place(self._offer_place(place)), turn_delay + 0.2)
            dealings.append(dealing)
        return dealings

    def _show_leaving(self, taken: str | None) -> None:
        leaves = self.animate(0, 0.25)
        self._dealings = [Dealing(Span(), Span(), leaves) for _ in self.night.offers]
        self.animate(0, 0.9 if taken else 0.5)
        # Commands can outrun the screen, and take a charm at a later visit to the bar.
        if taken in (offers := [charm.id for charm in self.night.offers]):
            place = offers.index(taken)
            slot = _slot_place(len(self.night.charms)).center
            span = Span() if self.is_calm else self.animate(0.05, 0.45)
            self._flight = Flight(taken, bar_offer.emblem_place(self._offer_place(place)), slot, span)
            self.sparkle(slot, 0.45, 14, 110)

    # Controls

    def controls(self) -> list[Widget]:
        night = self.night
        offers = [
            OfferCard(
                f"offer_{place + 1}",
                self._offer_place(place),
                partial(self._take, place + 1, charm),
                label=tr(charm.name),
                key=str(place + 1),
                scene=self,
                charm=charm,
                outlook=self._outlooks.get(charm.id),
                dealing=dealing,
                taken=self._flight is not None and self._flight.charm == charm.id,
            )
            # A change's first updates come before the news that deals its offers.
            for place, (charm, dealing) in enumerate(zip(night.offers, self._dealings, strict=False))
        ]
        slots = [
            Slot(
                f"slot_{number}",
                _slot_place(number - 1),
                partial(self._ask_to_sell, number, charm),
                label=tr(charm.name),
                charm=charm,
            )
            for number, charm in enumerate(night.charms, 1)
        ]
        return [*offers, *slots, *self._counter()]

    def _counter(self) -> list[Widget]:
        row = FRect(COUNTER.x + 20, COUNTER.y + 50, COUNTER.w - 40, 57)
        *places, last = (rect for down in (0, 64) for rect in side_by_side(row.move(0, down), [1, 1], 10))
        details = {
            Ware.LIFE: tr("Another try at a room"),
            Ware.HINT: tr("The right play, once"),
            Ware.REDRAW: tr("Three other charms"),
        }
        wares = [
            Button(
                ware.value,
                rect,
                partial(self._buy, ware),
                label=tr("{ware} {price}", ware=ware_name(ware), price=dollars(bar.price(self.night, ware))),
                key=WARE_KEYS[ware],
                detail=details[ware],
                barred=bar.why_not_buy(self.night, ware, self.chips),
            )
            for ware, rect in zip(Ware, places, strict=True)
        ]
        label = tr("Pass {pay}", pay=dollars(bar.pass_pay(), signed=True))
        return [
            *wares,
            Button(
                "pass",
                last,
                partial(self.session.make, Pass()),
                label=label,
                key="p",
                detail=tr("Chips, and no charm"),
            ),
        ]

    def _offer_place(self, place: int) -> FRect:
        across = (bar_offer.WIDTH + OFFER_GAP) * (place - (len(self.night.offers) - 1) / 2)
        return FRect(0, OFFERS_TOP, bar_offer.WIDTH, bar_offer.HEIGHT).move_to(centerx=STAGE.centerx + across)

    def _take(self, number: int, charm: Charm) -> None:
        def swap(sold: int) -> None:
            self.session.make(Sell(sold))
            self.session.make(Take(number))

        if bar.why_not_take(self.night, charm):
            self.open(SwapScene, self.night, charm, swap)
        else:
            self.session.make(Take(number))

    def _buy(self, ware: Ware) -> None:
        self.session.make(Buy(ware))
        self.app.presses.block_double()

    def _ask_to_sell(self, number: int, charm: Charm) -> None:
        title = tr("Sell {charm}?", charm=tr(charm.name))
        words = tr("{text}.\nA sale cannot be taken back.", text=parts.held_text(self.night, charm))
        verb = tr("Sell for {price}", price=dollars(bar.sale_price(charm)))
        self.open(ConfirmScene, title, words, verb, partial(self.session.make, Sell(number)))

    # Drawing

    def paint(self, canvas: Canvas) -> None:
        night, theme = self.night, canvas.theme
        canvas.put(backdrops.lobby(canvas.viewport), STAGE.center)
        self.paint_top_bar(canvas)
        boss = night.room.boss
        parts.paint_title(
            canvas, tr("{boss} is beaten", boss=tr(boss.name)) if boss else tr("Room cleared"), 89
        )
        figures = [*bar_panels.takings(night), bar_panels.standing(night, self._par, theme)]
        bar_panels.paint_figures(canvas, figures, [span.share(self.now) for span in self._figures])

        self._paint_held(canvas)
        canvas.plaque(COUNTER)
        canvas.heading(tr("The bar"), (COUNTER.x + 24, COUNTER.y + 29))
        purse = self._purse.at(self.now)
        shown = self.chips if purse == self.chips else round(purse / 100) * 100
        have = tr("You have {chips}", chips=dollars(shown))
        canvas.text(have, (COUNTER.right - 24, COUNTER.y + 28), text.serif(23), theme.gold, "right", 300)
        bar_panels.paint_next(canvas, NEXT, night)

    def _paint_held(self, canvas: Canvas) -> None:
        theme, charms, focused = canvas.theme, self.night.charms, self.focused
        is_full = len(charms) == SLOTS
        canvas.plaque(HELD, "lit" if is_full else "panel")
        taken = canvas.heading(tr("Your charms"), (HELD.x + 24, HELD.y + 29))
        for slot in range(len(charms), SLOTS):
            canvas.put(emblems.socket(canvas.viewport, SLOT_SIZE), _slot_place(slot).center)
        aside = tr("{count} of {slots}", count=len(charms), slots=SLOTS)
        if isinstance(focused, Slot):
            charm, colour = focused.charm, theme.text
            aside = tr("Sells for {price}", price=dollars(bar.sale_price(charm)))
            words = tr("{name} · {text}", name=tr(charm.name), text=parts.held_text(self.night, charm))
        elif is_full:
            words, colour = tr("Full: choose a new charm, then one to sell for it"), theme.gold
        elif charms:
            words, colour = tr("Point at a charm to read it, or choose it to sell it"), theme.muted
        else:
            words, colour = tr("Take one of the three: it is free, and lasts all night"), theme.muted
        room = HELD.right - taken.right - 44
        canvas.text(aside, (HELD.right - 24, HELD.y + 29), text.sans(16), theme.muted, "right", room)
        canvas.text(words, (HELD.centerx, HELD.bottom - 28), text.sans(17), colour, "centre", HELD.w - 40)

    def paint_above(self, canvas: Canvas) -> None:
        if flight := self._flight:
            share = ease_in_out(flight.span.share(self.now))
            x, y = (between(start, end, share) for start, end in zip(flight.start, flight.end, strict=True))
            emblem = emblems.charm(canvas.viewport, flight.charm, bar_offer.EMBLEM)
            zoom = between(1, SLOT_SIZE / bar_offer.EMBLEM, share) + 0.35 * hump(share)
            canvas.put(cards.moving(emblem, zoom, 0, 1), (x, y - 70 * hump(share)))


def _slot_place(slot: int) -> FRect:
    x = HELD.centerx + SLOT_GAP * (slot - (SLOTS - 1) / 2)
    return FRect(0, HELD.y + 53, SLOT_SIZE, SLOT_SIZE).move_to(centerx=x)
