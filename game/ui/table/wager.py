"""Putting a bet together, seat by seat, before the engine is asked."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.engine import events
from game.engine.enums import Phase
from game.engine.money import DOLLAR, dollars
from game.engine.rules import Rules
from game.engine.view import View
from game.i18n import tr
from game.session.session import Session
from game.session.updates import Beat, Replaced, Update
from game.strategy.bankroll.bets import Bet, bet_name
from game.ui.draw import text
from game.ui.draw.art import chips, shapes
from game.ui.draw.canvas import Canvas, Point
from game.ui.draw.theme import BAD, IVORY
from game.ui.felt.tabletop import Tabletop
from game.ui.input.devices import Input, Key
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Pressable, side_by_side

CHIP_SIZE = 92
MOST_CHIPS = 7
MOST_TYPED = 9_999_999 * DOLLAR
STEP_KEYS = {"+": 1, "-": -1, "pagedown": 1, "pageup": -1}  # The last two are a gamepad's shoulders.


def changes_amount(key: Key) -> bool:
    return key.name.isdigit() or key.name in ("backspace", *STEP_KEYS)


def is_betting_key(given: Input) -> bool:
    return isinstance(given, Key) and (changes_amount(given) or given.name in ("b", "a", "x"))


def hands_dealt(view: View, seat: int, amount: int) -> int:
    """How many of a person's spots a deal would stake that much on."""
    return max(1, min(view.seats[seat].spots_played, view.seats[seat].purse // max(1, amount)))


def deal_label(view: View, seat: int, amount: int) -> str:
    if (hands := hands_dealt(view, seat, amount)) > 1:
        return tr("Deal {amount}", amount=bet_name(Bet(amount, hands)))
    if view.is_all_in(seat, amount) and not view.seats[seat].bot:
        return tr("All in {amount}", amount=dollars(amount))
    return tr("Deal {amount}", amount=dollars(amount))


def chip_values(rules: Rules, purse: int) -> list[int]:
    """Choose a casino's chips, from the largest that can make every bet up to the limit.

    A rack that is too long follows the purse.
    """
    least = max(value for value in chips.COLOURS if rules.bet_step % value == 0)
    larger = [value for value in chips.USUAL if least < value <= rules.max_bet and value % least == 0]
    values = [value * DOLLAR for value in (least, *larger)]
    while len(values) > MOST_CHIPS:
        del values[-1 if values[-1] > purse else 1]
    return values


def _why_no_more(view: View, seat: int) -> tuple[str, str]:
    """Name what caps a seat's bet, as a caption and as a reason."""
    purse, (_, highest), step = view.seats[seat].purse, view.seats[seat].limits, view.rules.bet_step * DOLLAR
    if highest + step > view.rules.max_bet * DOLLAR:
        return tr("Over the limit"), tr("the maximum bet is {amount}", amount=dollars(highest))
    if highest + step > purse:
        return tr("Too few chips"), tr("you have only {amount}", amount=dollars(purse))
    return tr("A seat is short"), tr("the poorest seat can bet at most {amount}", amount=dollars(highest))


def bettors(view: View) -> list[int]:
    """The seats that a person sets a bet for, in turn. At a pot table one stake serves them all."""
    able = [index for index, seat in enumerate(view.seats) if seat.bet]
    return (view.betting_order or able)[:1] if view.rules.pot else view.betting_order


class Wager:
    def __init__(self, game: Session, tabletop: Tabletop) -> None:
        self._game, self._tabletop = game, tabletop
        self.placed: list[int] = []  # The bettors who have had their turn, the latest last.
        self._set_aside: dict[int, int | None] = {}  # Drafts that wait while an earlier bet is changed.
        self._draft: int | None = None  # None repeats the last bet.
        self._typing = self._is_selected = False

    @property
    def is_changed(self) -> bool:
        """Whether the person betting has chosen an amount."""
        return self._draft is not None

    def needs_a_look(self, view: View) -> bool:
        """Whether it was changed to the last chips without typing, as one stray key can do."""
        seat, amount = self.seat(view), self._draft
        return seat is not None and amount is not None and not self._typing and view.is_all_in(seat, amount)

    def seat(self, view: View) -> int | None:
        """Find whose turn it is to bet."""
        waiting = self._waiting(view)
        return waiting[0] if waiting and view.phase is Phase.BETTING else None

    def offers(self, view: View) -> dict[int, int]:
        """Work out what to show in each betting circle."""
        seat = self.seat(view)
        if seat is None:
            return {}
        if view.rules.pot:
            return {index: self._amount(view, seat) for index, other in enumerate(view.seats) if other.bet}
        placed = {index: view.seats[index].bet for index in self.placed}
        amount = self._amount(view, seat)
        return placed | dict.fromkeys(range(seat, seat + hands_dealt(view, seat, amount)), amount)

    def known_bets(self, view: View) -> dict[int, int]:
        """The bets that are placed, or the stake on offer at a pot table, if the table would take it."""
        if view.rules.pot:
            return {seat: bet for seat, bet in self.offers(view).items() if view.allows_bet(seat, bet)}
        return {seat: view.seats[seat].bet for seat in self.placed}

    def follow(self, update: Update) -> None:
        """Drop the draft once the game has overtaken it."""
        match update:
            case Beat(events.BetSet(seat), view) if seat == self.seat(view):
                self.set(None)
            case Beat(events.RoundStarted()) | Replaced():
                self.placed, self._set_aside = [], {}
                self.set(None)
            case Beat(events.Rebought()):
                self.set(None)

    def set(self, amount: int | None, typing: bool = False) -> None:
        self._draft, self._typing = amount, typing
        self._is_selected = False

    def reopen(self, view: View, seat: int) -> None:
        """Go back to a bet that has been placed."""
        self._set_aside[self._waiting(view)[0]] = self._draft
        self.placed.remove(seat)
        self.set(self._set_aside.pop(self._waiting(view)[0], None))

    def on_key(self, key: Key, view: View, seat: int) -> bool:
        whole = self._amount(view, seat) // DOLLAR
        if key.name.isdigit():
            typed = (whole if self._typing else 0) * 10 + int(key.name)
            self.set(min(typed * DOLLAR, MOST_TYPED), typing=True)
        elif key.name == "backspace":
            self.set(whole // 10 * DOLLAR, typing=True)
        elif key.name in STEP_KEYS:
            self._step(view, seat, STEP_KEYS[key.name])
        else:
            return False
        return True

    def widgets(self, view: View, seat: int, row: FRect) -> Iterator[Widget]:
        amount, (_, highest) = self._amount(view, seat), view.seats[seat].limits
        place = partial(self._place, view, seat)
        less, field, more, clear, repeat, most, deal = side_by_side(row, [42, 104, 42, 102, 118, 112, 224], 7)
        yield Button("less", less, partial(self._step, view, seat, -1), label="−")
        yield self._field(view, seat, field)
        yield Button("more", more, partial(self._step, view, seat, 1), label="+")
        carried = view.seats[seat].carried
        yield Button("clear", clear, partial(self.set, carried), label=tr("Clear"), key="x", size=20)
        yield Button("repeat", repeat, partial(self.set, None), label=tr("Repeat"), key="r", size=20)
        all_in = view.seats[seat].purse - highest < view.rules.bet_step * DOLLAR
        label = tr("All in") if all_in else tr("Max")
        yield Button("max", most, partial(self.set, highest), label=label, key="a", size=20)
        if self._waiting(view) == [seat] or view.is_all_in(seat, amount):
            label = deal_label(view, seat, amount)
        else:
            label = tr("Place {amount}", amount=dollars(amount))
        barred = None if amount else tr("place a bet first")
        yield Button("deal", deal, place, label=label, key="space", finish="accent", barred=barred)
        yield from self._chips(view, seat, row)

    def _field(self, view: View, seat: int, rect: FRect) -> Widget:
        amount = self._amount(view, seat)
        use = partial(self._place, view, seat) if self._typing else self._select
        allowed = view.allows_bet(seat, amount)
        return Amount(
            "amount", rect, use, amount, self._typing, self._is_selected, allowed, label=tr("Amount")
        )

    def _select(self) -> None:
        """The bet stands until a digit replaces it, since a late click for Stand lands here."""
        self._is_selected = True

    def _chips(self, view: View, seat: int, row: FRect) -> Iterator[Widget]:
        amount, (lowest, highest) = self._amount(view, seat), view.seats[seat].limits
        values = chip_values(view.rules, view.seats[seat].purse)
        is_suggestion = self._draft is None and not view.round and amount == lowest
        y = self._tabletop.layout.rim.y_at(row.centerx) - 216
        caption, reason = _why_no_more(view, seat)
        for order, value in enumerate(values):
            # A game's first chip replaces the minimum that was only suggested, if it is a bet by itself.
            base = 0 if is_suggestion and value >= lowest else amount
            rect = FRect(0, 0, CHIP_SIZE, CHIP_SIZE)
            rect.center = (row.centerx + (CHIP_SIZE + 22) * (order - (len(values) - 1) / 2), y)
            add = partial(self._add, base + value, value, rect.center, seat)
            barred = reason if base + value > highest else None
            label = tr("{amount} chip", amount=dollars(value))
            yield Chip(f"chip-{value // DOLLAR}", rect, add, value, caption, label=label, barred=barred)

    def _waiting(self, view: View) -> list[int]:
        return [seat for seat in bettors(view) if seat not in self.placed]

    def _amount(self, view: View, seat: int) -> int:
        return view.seats[seat].bet if self._draft is None else self._draft

    def _step(self, view: View, seat: int, steps: int) -> None:
        step, (lowest, highest) = view.rules.bet_step * DOLLAR, view.seats[seat].limits
        self.set(max(lowest, min((self._amount(view, seat) // step + steps) * step, highest)))

    def _add(self, total: int, value: int, start: Point, seat: int) -> None:
        self.set(total)
        self._tabletop.fly_chips(value, start, self._tabletop.layout.seats[seat].circle)

    def _place(self, view: View, seat: int) -> None:
        if self._amount(view, seat) != view.seats[seat].bet:
            self._game.bet(self._amount(view, seat), seat)
        if self._waiting(view) == [seat]:
            self._game.deal(wait=False)
        else:
            self.placed.append(seat)
            self.set(self._set_aside.pop(self._waiting(view)[0], None))


@dataclass(eq=False)
class Amount(Pressable):
    amount: int
    typing: bool
    selected: bool
    allowed: bool

    def paint(self, canvas: Canvas, focus: float, pressed: bool) -> None:
        canvas.plaque(self.rect, "lit" if focus or self.typing or self.selected else "well")
        colour = canvas.theme.gold if self.allowed or not self.amount else BAD
        words = "$" if self.typing and not self.amount else dollars(self.amount)
        if self.selected:
            canvas.fill(self.rect.inflate(-14, -16), canvas.theme.accent[0], 3)
        taken = canvas.text(words, self.rect.center, text.serif(26), colour, "centre", self.rect.w - 16)
        if self.typing:
            canvas.fill(FRect(taken.right + 2, taken.y, 2, taken.h), canvas.theme.text)


@dataclass(eq=False)
class Chip(Pressable):
    value: int
    caption: str  # Why it is barred, in a few words.

    sound = "chips"

    def paint(self, canvas: Canvas, focus: float, pressed: bool) -> None:
        viewport, (x, y) = canvas.viewport, self.rect.center
        at, alpha = (x, y - 7 * focus + 4 * pressed), 0.4 if self.barred else 1
        colour = canvas.theme.gold if focus else "#000000"
        canvas.put(shapes.glow(viewport, 66, 66, colour, 40), (x, at[1] if focus else y + 7), alpha=alpha)
        canvas.put(chips.top(viewport, self.value // DOLLAR, CHIP_SIZE), at, alpha=alpha)
        if self.barred:
            canvas.text(self.caption, (x, self.rect.bottom + 16), text.sans(15), align="centre")
        whole = self.value // DOLLAR
        in_thousands = whole >= 1000 and not whole % 1000
        label = tr("${thousands}K", thousands=whole // 1000) if in_thousands else f"${whole}"
        canvas.text(label, at, text.serif(23), IVORY, "centre", 48, 0.7 if self.barred else 1)
