"""The bar between rooms: spend chips on the build, and then leave with one of three free charms."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine.money import DOLLAR, dollars
from game.i18n import tr
from game.modes.night import bar, outlook
from game.modes.night.charms.charm import Charm, Rarity
from game.modes.night.content import ROOMS, Ware
from game.modes.night.moves import Buy, BuyWork, Pass, Polish, Sell, Take
from game.modes.night.news import BarLeft, Bought, CharmSold, Polished, WorkDone
from game.modes.night.outlook import Outlook
from game.modes.night.state import NightState, Stage, Work
from game.progress.night_ranks import par_night
from game.session.session import Session
from game.session.updates import Replaced, Update
from game.text import night_bar, night_terms
from game.text.night import ware_name
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.art import backdrops
from game.ui.draw.canvas import Canvas, Point
from game.ui.draw.motion import Span, Tween
from game.ui.draw.viewport import STAGE
from game.ui.night import bar_offer, bar_panels, bar_shop, parts
from game.ui.night.bar_dialogs import HeldCharmScene, LeaveScene, MakeRoomScene
from game.ui.night.bar_flight import Flight
from game.ui.night.bar_offer import Dealing, OfferCard
from game.ui.night.bar_shop import COUNTER, SHOP, Slot, WorkRow
from game.ui.night.stage import NightStageScene
from game.ui.runs.parts import paint_title
from game.ui.runs.top_bar import life_place
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, side_by_side
from game.ui.widgets.explanation import Term

# The free charms' side, as it stands beside the shop.
OFFERS = FRect(684, 232, 876, bar_offer.HEIGHT)
CHOICES = FRect(OFFERS.x, 684, OFFERS.w, 58)
NEXT = FRect(OFFERS.x, 754, OFFERS.w, 114)

WARE_KEYS = {Ware.LIFE: "v", Ware.HINT: "c", Ware.REDRAW: "r"}
FIRST_SHOP = 2  # On a first night, the wares are pointed out after this room.


class BarScene(NightStageScene):
    stages = (Stage.CHARMS,)

    def __init__(self, app: App, session: Session, tell: Callable[[str], None]) -> None:
        super().__init__(app, session, tell)
        self._is_first_night = self._is_shop_opened = False
        self._has_shopped = False  # Whether the player has shown that they know of the shop.
        self._offer_outlooks: dict[str, Outlook] = {}
        self._work_outlooks: dict[Work, Outlook] = {}
        self._work_out_offers()
        self._par: NightState | None = None
        self.ask_if_first_night(self._note_experience)
        self._purse = Tween(self.chips)
        self._held = self.night.charms  # As the shelf last showed them.
        self._work = list(self.night.work)  # Bought work keeps its row, so that no other takes its key.
        self._work_done: dict[Work, Span] = {}
        self._shines: dict[str, Span] = {}
        self._taken: Flight | None = None
        self._sold: Flight | None = None
        self._takings = [self.animate(0.15 + 0.1 * place, 0.25) for place in range(3)]
        for place, span in enumerate(self._takings):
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
            case Bought(ware=Ware.LIFE):
                audio.play("till")
                self.sparkle(life_place(self.app.viewport.bounds, self.night.lives), 0, 12, 80)
            case Bought(ware=Ware.HINT):
                audio.play("till")
                self.sparkle(COUNTER[1].center, 0, 12, 80)
            case CharmSold(charm=charm):
                audio.play("till")
                self._show_sale(charm)
                self._work_out_offers()
            case Polished(charm=charm):
                audio.play("polish")
                self._shines[charm] = self.animate(0.1, 0.7, holds=False)
                if place := self._emblem_place(charm, self.night.charms):
                    self.sparkle(place, 0.45, 18, 120)
                self._work_out_offers()
            case WorkDone(work=work):
                audio.play(work.kind.value)
                self._work_done[work] = self.animate(0, 0.6, holds=False)
                if work in self._work:
                    row = bar_shop.work_place(self._work.index(work))
                    self.sparkle(bar_shop.work_card_place(row), 0.3, 16, 110)
                self._work_out_offers()
            case BarLeft(charm=charm):
                audio.play("charm" if charm else "chips")
                self._show_leaving(charm)
            case Replaced():
                self._taken, self._dealings = None, [Dealing(Span(), Span()) for _ in self.night.offers]
                self._held, self._work = self.night.charms, list(self.night.work)
                self._work_out_offers()

    def _note_experience(self, is_first_night: bool) -> None:
        self._is_first_night = is_first_night
        if not self._is_first_night:
            self.when_ready(par_night(self.host.odds, self.night.code), self._note_par)

    def _note_par(self, par: NightState) -> None:
        self._par = par

    def _work_out_offers(self) -> None:
        """Each purchase changes what the rest would do. The figures follow, and nothing waits for them."""
        offers = self.host.odds.between_rounds(partial(outlook.of_offers, self.night))
        work = self.host.odds.between_rounds(partial(outlook.of_work, self.night))
        self.when_ready(offers, self._offer_outlooks.update)
        self.when_ready(work, self._work_outlooks.update)

    def _deal(self, delay: float) -> list[Dealing]:
        dealings = []
        for place, charm in enumerate(self.night.offers):
            turn_delay, pan = delay + 0.42 + 0.2 * place, 0.5 * (place - 1)
            dealing = Dealing(self.animate(delay + 0.1 * place, 0.3), self.animate(turn_delay, 0.28))
            sound = {Rarity.COMMON: "flip", Rarity.RARE: "charm", Rarity.LEGENDARY: "big-win"}[charm.rarity]
            self.cue_effect(dealing.slides, "deal", pan)
            self.cue_effect(dealing.turns, sound, pan)
            emblem = bar_offer.emblem_place(self._offer_place(place))
            if charm.rarity is not Rarity.COMMON:
                self.sparkle(emblem, turn_delay + 0.2)
            if charm.rarity is Rarity.LEGENDARY:
                self.sparkle(emblem, turn_delay + 0.35, 48, 380)
            dealings.append(dealing)
        return dealings

    def _show_sale(self, charm: str) -> None:
        if (start := self._emblem_place(charm, self._held)) and not self.is_calm:
            purse, span = (SHOP.right - 60, SHOP.y + 32), self.animate(0, 0.45, holds=False)
            self._sold = Flight(charm, start, purse, (bar_shop.SLOT_EMBLEM, 12), span)
            self.sparkle(purse, 0.4, 10, 70)
        self._held = self.night.charms

    def _show_leaving(self, taken: str | None) -> None:
        leaves = self.animate(0, 0.25)
        self._dealings = [Dealing(Span(), Span(), leaves) for _ in self.night.offers]
        self.animate(0, 0.9 if taken else 0.5)
        # Commands can outrun the screen, and take a charm at a later visit to the bar.
        if taken in (offers := [charm.id for charm in self.night.offers]):
            start = bar_offer.emblem_place(self._offer_place(offers.index(taken)))
            slot = self._slot_emblem_place(len(self.night.charms))
            end, size = (slot, bar_shop.SLOT_EMBLEM) if self._shows_shop else (start, bar_offer.EMBLEM)
            span = Span() if self.is_calm else self.animate(0.05, 0.45)
            self._taken = Flight(taken, start, end, (bar_offer.EMBLEM, size), span)
            self.sparkle(end, 0.45, 14, 110)

    # Places

    @property
    def _shows_shop(self) -> bool:
        return self._is_shop_opened or not self._is_first_night or self.night.number >= FIRST_SHOP

    def _beside_shop(self, rect: FRect) -> FRect:
        return rect if self._shows_shop else rect.move_to(centerx=STAGE.centerx)

    def _offer_place(self, place: int) -> FRect:
        row = self._beside_shop(OFFERS)
        across = (row.w - bar_offer.WIDTH) / 2 * (place - (len(self.night.offers) - 1) / 2)
        return row.move_to(w=bar_offer.WIDTH).move_to(centerx=row.centerx + across)

    def _emblem_place(self, charm: str, shelf: list[Charm]) -> Point | None:
        ids = [each.id for each in shelf]
        return self._slot_emblem_place(ids.index(charm)) if self._shows_shop and charm in ids else None

    def _slot_emblem_place(self, slot: int) -> Point:
        return bar_shop.slot_emblem_place(bar_shop.slot_place(self.night, slot))

    @property
    def _taking_places(self) -> list[FRect]:
        return bar_panels.taking_places(2 if self._is_first_night else 3)

    # Controls

    def controls(self) -> list[Widget]:
        shop = [*self._slots(), self.deck_button(bar_shop.DECK_BUTTON)]
        wares = zip((Ware.LIFE, Ware.HINT), COUNTER, strict=True)
        shop += [*self._work_rows(), *(self._ware(ware, rect) for ware, rect in wares)]
        return [*self._offers(), *self._choices(), *(shop if self._shows_shop else []), *self._terms()]

    def _offers(self) -> list[Widget]:
        night = self.night
        return [
            OfferCard(
                f"offer_{place + 1}",
                self._offer_place(place),
                partial(self._take, place + 1, charm),
                label=tr(charm.name),
                key=str(place + 1),
                barred=bar.why_not_take(night, charm) if night.has_free_slot else None,
                scene=self,
                charm=charm,
                explanation=self._offer_lesson(charm),
                outlook=self._offer_outlooks.get(charm.id),
                dealing=dealing,
                taken=self._taken is not None and self._taken.charm == charm.id,
            )
            # A change's first updates come before the news that deals its offers.
            for place, (charm, dealing) in enumerate(zip(night.offers, self._dealings, strict=False))
        ]

    def _choices(self) -> list[Widget]:
        places = side_by_side(self._beside_shop(CHOICES), [1] * (2 if self._shows_shop else 3), 15)
        label = tr("Pass {pay}", pay=dollars(bar.pass_pay(), signed=True))
        leave = partial(self._leave, tr("Pass and go"), Pass())
        buttons = [
            self._ware(Ware.REDRAW, places[0]),
            Button("pass", places[1], leave, label=label, key="p", detail=tr("Leave with no charm")),
        ]
        if not self._shows_shop:
            detail = tr("Your {chips} can wait for later", chips=dollars(self.chips))
            buttons.append(
                Button("shop", places[2], self._open_shop, label=tr("Shop"), key="s", detail=detail)
            )
        return buttons

    def _slots(self) -> list[Widget]:
        return [
            Slot(
                f"slot_{number}",
                bar_shop.slot_place(self.night, number - 1),
                partial(self._look_at, number, charm),
                label=tr(charm.name),
                explanation=night_bar.held_explanation(self.night, charm),
                scene=self,
                charm=charm,
                shines=self._shines.get(charm.id, Span()),
            )
            for number, charm in enumerate(self.night.charms, 1)
        ]

    def _work_rows(self) -> list[Widget]:
        night = self.night
        return [
            WorkRow(
                f"work_{place + 1}",
                bar_shop.work_place(place),
                partial(self._buy_work, work),
                label=night_bar.work_title(work),
                key=str(bar.OFFERS + place + 1),
                barred=bar.why_not_pay(night, work.price, self.chips) if work in night.work else tr("Done"),
                explanation=self._outlook_lesson if work in self._work_outlooks else "",
                scene=self,
                work=work,
                outlook=self._work_outlooks.get(work),
                done=None if work in night.work else self._work_done.get(work, Span()),
            )
            for place, work in enumerate(self._work)
        ]

    def _ware(self, ware: Ware, rect: FRect) -> Widget:
        return Button(
            ware.value,
            rect,
            partial(self._buy, Buy(ware)),
            label=tr("{ware} {price}", ware=ware_name(ware), price=dollars(bar.price(self.night, ware))),
            key=WARE_KEYS[ware],
            detail=night_bar.ware_detail(ware),
            barred=bar.why_not_buy(self.night, ware, self.chips),
        )

    def _terms(self) -> list[Widget]:
        takings = bar_panels.takings(self.night, self._par, self.app.viewport.theme)
        return [
            Term(taking.id, rect, label=taking.name, explanation=taking.explanation)
            for taking, rect in zip(takings, self._taking_places, strict=False)
        ]

    @property
    def _outlook_lesson(self) -> str:
        """After a first night it would only be in the way, and the doors still give it."""
        return night_bar.outlook_explanation() if self._is_first_night else ""

    def _offer_lesson(self, charm: Charm) -> str:
        if charm.rules or not self._is_first_night:
            return self._outlook_lesson
        return night_terms.of_words_in(charm)

    def kept_in_sight(self, widget: Widget) -> FRect:
        """Keep the others that it is compared with in sight too."""
        row = [each.rect for each in self.widgets if type(each) is type(widget)]
        return widget.rect if isinstance(widget, Term) else widget.rect.unionall(row)

    # Choices

    @property
    def _overlooked(self) -> int:
        """The chips that could buy polish or deck work, if the player has shown no sign of knowing so."""
        night, chips = self.night, self.chips
        refusals = [bar.why_not_polish(night, charm, chips) for charm in night.charms]
        refusals += [bar.why_not_pay(night, work.price, chips) for work in night.work]
        is_overlooked = self._shows_shop and not self._has_shopped and not all(refusals)
        return chips - night.least_chips if is_overlooked else 0

    def _leave(self, verb: str, move: Take | Pass) -> None:
        """Go, but ask first, and only once, if the shop may have been overlooked."""
        if spare_chips := self._overlooked:
            self._has_shopped = True
            self.open(LeaveScene, spare_chips, verb, partial(self.session.make, move))
        else:
            self.session.make(move)

    def _take(self, number: int, charm: Charm) -> None:
        def replace(sold: int) -> None:
            self.session.make(Sell(sold))
            self.session.make(Take(number))

        if self.night.has_free_slot:
            self._leave(tr("Take {charm} and go", charm=tr(charm.name)), Take(number))
        else:
            self.open(MakeRoomScene, self.night, charm, self._overlooked, replace)

    def _open_shop(self) -> None:
        self._is_shop_opened = self._has_shopped = True
        self.app.presses.block_double()
        self.refresh()

    def _look_at(self, number: int, charm: Charm) -> None:
        self._has_shopped = True
        polish, sell = (partial(self._buy, move(number)) for move in (Polish, Sell))
        self.open(HeldCharmScene, self.night, self.chips, charm, polish, sell)

    def _buy_work(self, work: Work) -> None:
        self._buy(BuyWork(self.night.work.index(work) + 1))

    def _buy(self, move: Buy | BuyWork | Polish | Sell) -> None:
        self.session.make(move)
        self._has_shopped |= move != Buy(Ware.REDRAW)
        self.app.presses.block_double()

    # Drawing

    def paint(self, canvas: Canvas) -> None:
        night = self.night
        canvas.put(backdrops.lobby(canvas.viewport), STAGE.center)
        self.paint_top_bar(canvas)
        paint_title(canvas, self._title, 84, 44)
        takings = bar_panels.takings(night, self._par, canvas.theme)
        shares = [span.share(self.now) for span in self._takings]
        bar_panels.paint_takings(canvas, takings, self._taking_places, shares)
        bar_panels.paint_next(canvas, self._beside_shop(NEXT), night)
        if self._shows_shop:
            purse = self._purse.at(self.now)
            shown = self.chips if purse == self.chips else round(purse / DOLLAR) * DOLLAR
            bar_shop.paint_frame(
                canvas, night, shown, is_new=self._is_first_night and night.number == FIRST_SHOP
            )
            parts.paint_step(
                canvas, 2, tr("Then take one free charm, and go"), (OFFERS.x + 8, 200), OFFERS.w - 60
            )
        else:
            words = tr("Take one charm: it is free, and works for you all night")
            canvas.text(words, (STAGE.centerx, 198), text.serif(26), align="centre", width=OFFERS.w)

    @property
    def _title(self) -> str:
        if self.night.number == ROOMS:
            return tr("After hours")
        boss = self.night.room.boss
        return tr("{boss} is beaten", boss=tr(boss.name)) if boss else tr("Room cleared")

    def paint_over(self, canvas: Canvas) -> None:
        sold = self._sold if self._sold and self._sold.span.running(self.now) else None
        for flight in filter(None, (sold, self._taken)):
            flight.paint(canvas, self.now)
        super().paint_over(canvas)
