"""The game master's commands."""

from collections.abc import Sequence

from game.console.amounts import Portion, cents_of, read_amount
from game.console.night_words import read_charm, read_one_card
from game.console.parsing import fold, quote_name, read_cards, read_count, read_seat
from game.console.registry import Context, Section
from game.engine.enums import DEALER, Place
from game.engine.errors import Refused, list_choices
from game.engine.money import dollars
from game.engine.view import View
from game.i18n import tr, tr_plural, translatable
from game.modes.night.content import content
from game.modes.night.moves import GiveCharm
from game.modes.runs.sleeve import PutUpSleeve
from game.session.game_master import GameMaster
from game.text.names import name_of, show_cards
from game.text.wording import labelled

SECTION = Section(translatable("Game master (each makes the game unranked)"), drastic=True)

_PEEKED_BY_DEFAULT = 5


def _everyone(context: Context, word: str) -> list[str]:
    return [*(quote_name(seat.shown_name) for seat in context.view.seats), "dealer"]


@SECTION.command(
    "stack CARD...",
    translatable("Choose the next cards, the first named first"),
    details=lambda: [
        tr("A card is a rank (A, 7, 10 or T, K), with a suit if you like (10h, Q♠)"),
        tr("A deal gives one card to each seat, the up card, one more to each seat, the hole card"),
    ],
)
def stack(context: Context, first: str, *rest: str) -> list[str]:
    cards = read_cards((first, *rest))
    GameMaster(context.session).stack(cards)
    return [tr("Next: {cards}", cards=show_cards(cards))]


SECTION.command("next CARD", translatable("Choose the next card"))(stack)


@SECTION.command(
    "blackjack [NAME|dealer]", translatable("Deal that hand blackjack next round"), choices=_everyone
)
def blackjack(context: Context, *words: str) -> list[str]:
    view, name = context.view, " ".join(words)
    seat: Place = view.humans[0] if view.humans else DEALER
    if name:
        seat = DEALER if fold(name) == "dealer" else read_seat(view, name)
    GameMaster(context.session).promise_blackjack(seat)
    return [tr("{name} gets blackjack next round", name=name_of(view, seat))]


@SECTION.command("peek [N]", translatable("Show the hole card and the next N cards"))
def peek(context: Context, count: str = str(_PEEKED_BY_DEFAULT)) -> list[str]:
    hole, cards = GameMaster(context.session).peek(read_count(count))
    lines = [tr("Hole card: {card}", card=show_cards([hole]))] if hole else []
    if cards:
        lines.append(tr("Next: {cards}", cards=show_cards(cards)))
    return lines or [tr("No card to show")]


@SECTION.command(
    "chips AMOUNT [NAME]",
    translatable("Set the chips, reviving a lost game"),
    details=lambda: [tr("Without a name it sets every human seat, or the bank when you deal")],
    choices=_everyone,
)
def chips(context: Context, first: str, *rest: str) -> list[str]:
    view = context.view
    amount, name = read_amount((first, *rest), view)
    by_default: Sequence[Place] = [DEALER] if view.human_dealer else view.humans
    seats = [read_seat(view, name)] if name else by_default
    if DEALER in seats and not view.human_dealer:
        raise Refused(tr("the computer's bank has no limit"))
    if isinstance(amount, Portion):
        amount = _chips_meant(amount, seats, view)
    GameMaster(context.session).set_chips(amount, seats)
    if DEALER in seats:
        return [tr("The bank now has {amount}", amount=dollars(amount))]
    # A night may have topped the chips up again.
    held = [seat for index, seat in enumerate(context.view.seats) if index in seats]
    return [tr("{name} now has {amount}", name=seat.shown_name, amount=dollars(seat.chips)) for seat in held]


def _chips_meant(portion: Portion, seats: Sequence[Place], view: View) -> int:
    held = [view.dealer.bank if seat is DEALER else view.seats[seat].chips for seat in seats]
    amount, *others = {cents_of(portion, chips, view.rules) for chips in held}
    if others:
        names = list_choices([name_of(view, seat) for seat in seats])
        raise Refused(tr("the seats hold different chips; name {names}", names=names))
    return amount


@SECTION.command("shuffle", translatable("Shuffle the shoe and the discards together"))
def shuffle(context: Context) -> list[str]:
    GameMaster(context.session).shuffle()
    return [tr("Shuffled")]


@SECTION.command("burn N", translatable("Move the next N cards to the discards"))
def burn(context: Context, count: str) -> list[str]:
    burnt = GameMaster(context.session).burn(read_count(count))
    size, cards = len(burnt), show_cards(burnt)
    return [tr_plural("Burnt {count:,} card: {cards}", "Burnt {count:,} cards: {cards}", size, cards=cards)]


@SECTION.command(
    "charm ID",
    translatable("Give yourself a night’s charm, between hands"),
    choices=lambda context, word: content().charms,
)
def charm(context: Context, first: str, *rest: str) -> list[str]:
    given = read_charm((first, *rest))
    GameMaster(context.session).make(GiveCharm(given.id))
    return [labelled(tr(given.name), given.describe())]


@SECTION.command("sleeve CARD", translatable("Put a card up your sleeve, between hands"))
def sleeve(context: Context, first: str, *rest: str) -> list[str]:
    card = read_one_card((first, *rest))
    GameMaster(context.session).make(PutUpSleeve(card))
    return [tr("Up your sleeve: {card}", card=show_cards([card]))]


@SECTION.command("undo", translatable("Take back one decision or game-master change"))
def undo(context: Context) -> None:
    GameMaster(context.session).undo()
