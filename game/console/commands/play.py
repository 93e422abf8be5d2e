"""Betting and playing a round."""

from collections.abc import Iterable, Sequence
from functools import partial

from game.console.parsing import quote_name, read_amount, read_seat
from game.console.registry import Context, Section
from game.console.reports import state_json
from game.engine.enums import DEALER, Action
from game.engine.errors import Refused
from game.engine.money import dollars
from game.text.coach import advice_lines

SECTION = Section("Playing")

_ACTIONS = {
    Action.HIT: "Take a card",
    Action.STAND: "Take no more cards",
    Action.DOUBLE: "Double the stake for exactly one more card",
    Action.SPLIT: "Play a pair as two hands",
    Action.SURRENDER: "Give up the hand for half its stake",
    Action.INSURE: "Bet half the stake that the dealer has blackjack",
    Action.DECLINE: "Take no insurance",
}


def _choices_of_bettor(context: Context, before: Sequence[str], word: str) -> Iterable[str]:
    view = context.view
    return [quote_name(view.seats[seat].name) for seat in view.humans] if len(before) == 1 else []


@SECTION.command(
    "bet AMOUNT [NAME]",
    "Set the next bet",
    details=("Without a name it is the bet of every human seat, or the stake at a pot table",),
    choices=_choices_of_bettor,
)
def bet(context: Context, first: str, *rest: str) -> list[str]:
    view = context.view
    amount, name = read_amount((first, *rest))
    seat = read_seat(view, name) if name else None
    if seat == DEALER:
        raise Refused("the dealer does not bet")
    if seat is not None and view.seats[seat].bot:
        raise Refused(f"{view.seats[seat].name} is a bot, and bots place their own bets")
    context.host.bet(amount, seat)
    whose = "" if seat is None or view.rules.pot else f" for {view.seats[seat].name}"
    return [f"Next bet{whose}: {dollars(amount)}"]


@SECTION.command("deal", "Start the round", details=("A seat with no new bet repeats its last",))
def deal(context: Context) -> None:
    context.host.deal()


def _act(action: Action, context: Context) -> None:
    context.host.act(action)


for _action, _summary in _ACTIONS.items():
    SECTION.command(_action.value, _summary)(partial(_act, _action))


@SECTION.command("hint", "Ask the coach what each choice is worth")
def hint(context: Context) -> list[str]:
    return advice_lines(context.host.hint())


@SECTION.command("state", "Print the table as one line of JSON")
def state(context: Context) -> list[str]:
    return [state_json(context.view, ranked=context.host.ranked)]
