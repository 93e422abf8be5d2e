"""Betting and playing a round."""

from functools import partial

from game.console.parsing import quote_name, read_amount, read_seat
from game.console.registry import Context, Section
from game.console.reports import advice_lines, state_json
from game.engine.enums import Action
from game.engine.errors import Refused
from game.engine.money import dollars
from game.i18n import tr, translatable
from game.text.names import name_of

SECTION = Section(translatable("Playing"))

_ACTIONS = {
    Action.HIT: translatable("Take a card"),
    Action.STAND: translatable("Take no more cards"),
    Action.DOUBLE: translatable("Double the stake for exactly one more card"),
    Action.SPLIT: translatable("Play a pair as two hands"),
    Action.SURRENDER: translatable("Give up the hand for half its stake"),
    Action.INSURE: translatable("Bet half the stake that the dealer has blackjack"),
    Action.DECLINE: translatable("Take no insurance"),
}


def _bettors(context: Context, word: str) -> list[str]:
    return [quote_name(seat.name) for seat in context.view.seats if not seat.bot]


@SECTION.command(
    "bet AMOUNT [NAME]",
    translatable("Set the next bet"),
    details=lambda: [tr("Without a name it is the bet of every human seat, or the stake at a pot table")],
    choices=_bettors,
)
def bet(context: Context, first: str, *rest: str) -> list[str]:
    view = context.view
    amount, name = read_amount((first, *rest))
    seat = read_seat(view, name) if name else None
    if isinstance(seat, int) and view.seats[seat].bot:
        raise Refused(tr("{name} is a bot, and bots place their own bets", name=view.seats[seat].name))
    context.session.bet(amount, seat)
    if seat is None or view.rules.pot:
        return [tr("Next bet: {amount}", amount=dollars(amount))]
    return [tr("Next bet for {name}: {amount}", name=name_of(view, seat), amount=dollars(amount))]


@SECTION.command(
    "deal", translatable("Start the round"), details=lambda: [tr("A seat with no new bet repeats its last")]
)
def deal(context: Context) -> None:
    context.session.deal()


def _act(action: Action, context: Context) -> None:
    context.session.act(action)


for _action, _summary in _ACTIONS.items():
    SECTION.command(_action.value, _summary)(partial(_act, _action))


@SECTION.command("hint", translatable("Ask the coach what each choice is worth"))
def hint(context: Context) -> list[str]:
    return advice_lines(context.session.hint())


@SECTION.command("state", translatable("Print the table as one line of JSON"))
def state(context: Context) -> list[str]:
    return [state_json(context.view, context.host.night, ranked=not context.session.unranked)]
