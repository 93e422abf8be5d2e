"""The game master's commands."""

from collections.abc import Iterable, Sequence

from game.console.parsing import fold, quote_name, read_amount, read_cards, read_count, read_seat
from game.console.registry import Context, Section
from game.engine.enums import DEALER
from game.engine.errors import Refused
from game.engine.money import dollars
from game.text.wording import count_of, name_of, show_cards

SECTION = Section("Game master (each makes the game unranked)")

_PEEKED_BY_DEFAULT = 5


def _everyone(context: Context) -> list[str]:
    return [*(quote_name(seat.name) for seat in context.view.seats), "dealer"]


def _choices_of_hand(context: Context, before: Sequence[str], word: str) -> Iterable[str]:
    return [] if before else _everyone(context)


def _choices_of_purse(context: Context, before: Sequence[str], word: str) -> Iterable[str]:
    return _everyone(context) if len(before) == 1 else []


@SECTION.command(
    "stack CARD...",
    "Choose the next cards, the first named first",
    details=(
        "A card is a rank (A, 7, 10 or T, K), with a suit if you like (10h, Q♠)",
        "A deal gives one card to each seat, the up card, one more to each seat, the hole card",
    ),
)
def stack(context: Context, first: str, *rest: str) -> list[str]:
    cards = read_cards((first, *rest))
    context.host.stack(cards)
    return [f"Next: {show_cards(cards)}"]


@SECTION.command("next CARD", "Choose the next card")
def next_card(context: Context, card: str, *more: str) -> list[str]:
    return stack(context, card, *more)


@SECTION.command("blackjack [NAME|dealer]", "Deal that hand blackjack next round", choices=_choices_of_hand)
def blackjack(context: Context, *words: str) -> list[str]:
    view, name = context.view, " ".join(words)
    if not name:
        seat = view.humans[0] if view.humans else DEALER
    elif fold(name) == "dealer":
        seat = DEALER
    else:
        seat = read_seat(view, name)
    context.host.promise_blackjack(seat)
    return [f"{name_of(view, seat)} gets blackjack next round"]


@SECTION.command("peek [N]", "Show the hole card and the next N cards")
def peek(context: Context, count: str = str(_PEEKED_BY_DEFAULT)) -> list[str]:
    hole, cards = context.host.peek(read_count(count))
    lines = [f"Hole card: {show_cards([hole])}"] if hole else []
    if cards:
        lines.append(f"Next: {show_cards(cards)}")
    return lines or ["No card to show"]


@SECTION.command(
    "chips AMOUNT [NAME]",
    "Set the chips, reviving a lost game",
    details=("Without a name it sets every human seat, or the bank when you deal",),
    choices=_choices_of_purse,
)
def chips(context: Context, first: str, *rest: str) -> list[str]:
    view = context.view
    amount, name = read_amount((first, *rest))
    by_default = [DEALER] if view.human_dealer else view.humans
    seats = [read_seat(view, name)] if name else by_default
    if seats == [DEALER] and not view.human_dealer:
        raise Refused("the computer's bank has no limit")
    context.host.set_chips(amount, seats)
    owners = ["The bank" if seat == DEALER else view.seats[seat].name for seat in seats]
    return [f"{owner} now has {dollars(amount)}" for owner in owners]


@SECTION.command("shuffle", "Shuffle the shoe and the discards together")
def shuffle(context: Context) -> list[str]:
    context.host.shuffle()
    return ["Shuffled"]


@SECTION.command("burn N", "Move the next N cards to the discards")
def burn(context: Context, count: str) -> list[str]:
    burnt = context.host.burn(read_count(count))
    return [f"Burnt {count_of(len(burnt), 'card')}: {show_cards(burnt)}"]


@SECTION.command("undo", "Take back one decision or game-master change")
def undo(context: Context) -> None:
    context.host.undo()
