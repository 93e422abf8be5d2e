"""The narration of text mode. With no felt to look at, it also shows the cards, stakes and chips."""

from game.console.reports import summary_lines
from game.engine import events
from game.engine.cards import describe_total
from game.engine.enums import Phase
from game.engine.money import dollars
from game.engine.view import DealerView, HandView, View
from game.host import Host
from game.host.updates import Beat, Earned, Remark, Replaced, ShiftEnded, Update, Verdict
from game.text.coach import describe_mistake
from game.text.narration import narrate
from game.text.rules import describe_rules
from game.text.wording import columns, name_of, name_of_hand, show_cards

_CARDS_COLUMN = 44
_WIDTH = 78


def tell(update: Update, host: Host) -> list[str]:
    line = narrate(update)
    told = [] if line is None else [line]
    match update:
        case Beat(event=events.RoundStarted()):
            return ["", *told, *_stakes(update.view)]
        case Beat(event=events.CardDealt(seat=seat, hand=place)):
            hand = update.view.hand_of(seat, place)
            return [f"{line:<{_CARDS_COLUMN}} {show_cards(hand.cards)}"]
        case Beat(event=events.HoleRevealed()):
            return [f"{line:<{_CARDS_COLUMN}} {show_cards(update.view.dealer.cards)}"]
        case Beat(event=events.RoundSettled()):
            return [_chips(update.view)]
        case Replaced(why="new" | "load"):
            unranked = [f"  Unranked: {host.unranked_reason}."] if host.unranked_reason else []
            return [*told, *_rules(update.view), *unranked, *_table(update.view)]
        case Replaced(why="undo"):
            return [*told, *_table(update.view)]
        case Remark() if host.view is not None:
            return [f"{name_of(host.view, update.seat)}: {line}"]
        case Verdict() if host.settings.coach in ("mistakes", "always"):
            mistake = describe_mistake(update)
            return [mistake] if mistake else []
        case Earned():
            return [f"{line}: {update.achievement.text}"]
        case ShiftEnded():
            return ["", *told, *summary_lines(update.summary)]
    return told


def describe_decision(view: View) -> str:
    """What the human who must decide holds, and is up against."""
    if view.turn is None:
        live = [
            f"{seat.name} {hand.total} ({dollars(hand.stake)})"
            for seat in view.seats
            for hand in seat.hands
            if hand.result is None
        ]
        return f"Dealer has {_held(view.dealer)} against {', '.join(live)}"
    hand = view.seats[view.turn].hands[view.hand]
    line = f"{name_of_hand(view, view.turn, view.hand)} has {_held(hand)} against "
    line += show_cards(view.dealer.cards[:1])
    if view.phase is Phase.INSURANCE:
        line += f"; insurance costs {dollars(view.seats[view.turn].insurance_price)}"
        if view.offers_even_money:
            line += " and makes it even money"
    return line


def _held(hand: HandView | DealerView) -> str:
    return f"{show_cards(hand.cards)} ({describe_total(hand.total, hand.soft)})"


def _stakes(view: View) -> list[str]:
    if len(view.seats) == 1:
        return []
    stakes = [f"{seat.name} {dollars(seat.bet) if seat.hands else 'sits out'}" for seat in view.seats]
    return [f"Bets: {', '.join(stakes)}"]


def _chips(view: View) -> str:
    purses = [
        f"{seat.name} {dollars(seat.chips)}"
        + (f" and {dollars(seat.carried)} carried" if seat.carried else "")
        for seat in view.seats
    ]
    if view.human_dealer:
        purses.insert(0, f"bank {dollars(view.dealer.bank)}")
    return f"Chips: {', '.join(purses)}"


def _rules(view: View) -> list[str]:
    lines = [" "]
    for phrase in describe_rules(view.rules):
        if len(lines[-1]) + len(phrase) + 2 > _WIDTH:
            lines.append(" ")
        lines[-1] += f" {phrase}."
    return lines


def _table(view: View) -> list[str]:
    """For a game that is picked up in the middle."""
    rows = []
    if view.in_round:
        rows.append(("Dealer", _held(view.dealer), ""))
        for index, seat in enumerate(view.seats):
            for place, hand in enumerate(seat.hands):
                rows.append((name_of_hand(view, index, place), _held(hand), dollars(hand.stake)))
    return [*columns(rows, "<<>"), _chips(view)]
