"""Betting and playing a round."""

from functools import partial

from game.console.amounts import Portion, bet_of, read_amount
from game.console.commands import hustle
from game.console.parsing import quote_name, read_seat
from game.console.plays import other_words
from game.console.registry import Context, Section
from game.console.reports import advice_lines, state_json
from game.engine.enums import Action, Place
from game.engine.errors import Refused
from game.engine.money import dollars
from game.engine.view import View
from game.i18n import tr, translatable
from game.modes.hustle.hustle import Hustle
from game.modes.rehearsal.moves import PlaceBet
from game.modes.rehearsal.rehearsal import Rehearsal
from game.strategy.bankroll.bets import bet_name, read_bet
from game.text.names import name_of
from game.text.rehearsal import hint_line
from game.text.wording import listing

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
    return [quote_name(seat.shown_name) for seat in context.view.seats if not seat.bot and seat.spot == 1]


@SECTION.command(
    "bet AMOUNT [NAME]",
    translatable("Set the next bet"),
    details=lambda: [
        tr("Without a name it is the bet of every human seat, or the stake at a pot table"),
        tr("In a rehearsal, 2x150 plays two hands and 0 sits the round out"),
        tr("The amount can be min, half, max or all, fitted to the limits and the chips"),
    ],
    choices=_bettors,
)
def bet(context: Context, first: str, *rest: str) -> list[str]:
    view = context.view
    if context.host.playing(Rehearsal) and (placed := read_bet(" ".join((first, *rest)))):
        context.session.make(PlaceBet(placed))
        return [
            tr("Next bet: {amount}", amount=bet_name(placed))
            if placed.amount
            else tr("You sit the next round out")
        ]
    amount, name = read_amount((first, *rest), view)
    seat = read_seat(view, name) if name else None
    if isinstance(seat, int) and view.seats[seat].bot:
        raise Refused(tr("{name} is a bot, and bots place their own bets", name=view.seats[seat].shown_name))
    bets = _bets_meant(amount, seat, view) if isinstance(amount, Portion) else {seat: amount}
    context.session.place_bets(bets)
    return [
        tr("Next bet: {amount}", amount=dollars(cents))
        if place is None or view.rules.pot
        else tr("Next bet for {name}: {amount}", name=name_of(view, place), amount=dollars(cents))
        for place, cents in bets.items()
    ]


def _bets_meant(portion: Portion, named: Place | None, view: View) -> dict[Place | None, int]:
    """Work a portion out for the seat that is named, or for each that a bet with no name is for."""
    able = [index for index, seat in enumerate(view.seats) if seat.limits[1] and named in (None, index)]
    humans = [index for index in able if index in view.humans]
    bettors = (humans or able) if view.rules.pot else humans
    bets: dict[Place | None, int] = {seat: bet_of(portion, view.seats[seat], view.rules) for seat in bettors}
    if len(set(bets.values())) > 1 and not view.rules.pot:
        return bets
    # Where nobody can bet, the game gives the reason.
    return {named: min(bets.values(), default=view.rules.lowest_bet)}


@SECTION.command(
    "deal", translatable("Start the round"), details=lambda: [tr("A seat with no new bet repeats its last")]
)
def deal(context: Context) -> None:
    context.session.deal()


@SECTION.command(
    "rebuy [NAME]",
    translatable("Buy the starting chips again"),
    details=lambda: [
        tr("It is for someone who is out in a game of several people, and counts against their net"),
        tr("Without a name it is for everyone who is out"),
    ],
    choices=_bettors,
)
def rebuy(context: Context, *name: str) -> None:
    context.session.rebuy(read_seat(context.view, " ".join(name)) if name else None)


def _act(action: Action, context: Context) -> None:
    context.session.act(action)


def _other_words(action: Action) -> list[str]:
    return [tr("Also: {words}", words=listing(other_words(action)))]


for _action, _summary in _ACTIONS.items():
    SECTION.command(_action.value, _summary, details=partial(_other_words, _action))(partial(_act, _action))


@SECTION.command("hint", translatable("Ask the coach what each choice is worth"))
def hint(context: Context) -> list[str]:
    if (run := context.host.playing(Hustle)) and (lines := hustle.hint(run, context.view)):
        return lines
    advice = context.session.hint()
    return [hint_line(advice)] if context.view.hides_totals else advice_lines(advice)


@SECTION.command("state", translatable("Print the table as one line of JSON"))
def state(context: Context) -> list[str]:
    return [state_json(context.view, context.session.mode, ranked=not context.session.unranked)]
