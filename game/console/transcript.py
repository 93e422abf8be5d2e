"""The narrator's lines laid out for text mode, with the cards, stakes and chips that a felt would show."""

from game.console import rehearsal_reports
from game.console.columns import WIDTH, columns, pad, width_of
from game.console.reports import stars_lines, summary_lines
from game.console.runs import run_text
from game.engine import events
from game.engine.cards import HIDDEN
from game.engine.enums import DEALER, Action, Phase
from game.engine.money import dollars
from game.engine.view import DealerView, HandView, SeatView, View
from game.host import Host
from game.i18n import tr
from game.modes import last_round
from game.modes.mode import News
from game.modes.rehearsal.moves import Answered
from game.modes.rehearsal.rehearsal import Rehearsal, ShoeEnded
from game.modes.runs.run import Run
from game.modes.shift import ShiftEnded
from game.progress.achievements import Earned
from game.session.updates import Beat, Remark, Replaced, Started, Update, Verdict
from game.text import coach
from game.text.achievements import achievement_feat
from game.text.matches import first_bettor_line, need_line, rising_line, short_of_rise
from game.text.names import name_of, name_of_hand, show_cards
from game.text.narration import narrate
from game.text.records import unranked_line
from game.text.rules import describe_rules
from game.text.standings import match_line, quota_line, shift_explanation
from game.text.terms import short_total
from game.text.wording import clauses, labelled, listing, sentences

_CARDS_COLUMN = 44


def transcribe(update: Update, host: Host) -> list[str]:
    """Return the lines to print for an update."""
    line = narrate(update) or ""
    told = [line] if line else []
    run = run_text(host)
    if run and run.passes_over(update):
        return []
    if (rehearsal := host.playing(Rehearsal)) and isinstance(update, Answered | ShoeEnded | Verdict):
        return rehearsal_reports.news_lines(update, rehearsal)
    match update:
        case Earned():
            return [tr("{news}: {detail}", news=line, detail=achievement_feat(update.achievement))]
        case News() if run:
            return run.news_lines(update, host)
        case Beat(event=events.RoundSettled() | events.GameOver()) | Verdict() if run:
            return []  # A run tells its own score, slips and ending.
        case Started() if run:
            opening = run.opening_lines(host.playing(Run), host)
            return [*told, *_unranked(host), *opening, *_hands(update.view)]
        case Replaced(why="undo") if run:
            return [*told, *_hands(update.view)]
        case Beat(event=events.RoundStarted()):
            return ["", *told, *_stakes(update.view)]
        case Beat(event=events.CardDealt(seat=seat, hand=place) | events.Swapped(seat=seat, hand=place)):
            hand = update.view.hand_of(seat, place)
            return [f"{pad(line, _CARDS_COLUMN)} {show_cards(hand.cards)}"]
        case Beat(event=events.HoleRevealed()):
            return [f"{pad(line, _CARDS_COLUMN)} {show_cards(update.view.dealer.cards)}"]
        case Beat(event=events.RoundSettled()):
            return [*told, _chips(update.view), *_progress(host), *_newly_out(update.view, host)]
        case Started():
            return [
                *told,
                *_rules(update.view),
                *_format(update.view),
                *_unranked(host),
                *_hands(update.view),
                _chips(update.view),
                *_progress(host),
                *(rehearsal_reports.opening_lines(rehearsal, update.view) if rehearsal else ()),
            ]
        case Replaced(why="undo"):
            return [*told, *_hands(update.view), _chips(update.view)]
        case Beat(event=events.Rebought()):
            return [*told, *_next_bets(host)]
        case Remark() if host.view is not None:
            return [tr("{name}: {remark}", name=name_of(host.view, update.seat), remark=line)]
        case Verdict() if host.settings.coach in ("mistakes", "always"):
            return [coach.mistake(update.lapse)] if update.lapse else []
        case ShiftEnded():
            climbs = host.records.climbs(host.require_session(), shift=True).result()
            return ["", *told, *summary_lines(update.summary, climbs), *stars_lines(update.summary)]
    return told


def describe_decision(view: View) -> str:
    """Say what the human who must decide holds, and is up against."""
    if view.turn is None:
        live = [
            f"{seat.shown_name} {hand.total} ({dollars(hand.stake)})"
            for seat in view.seats
            for hand in seat.hands
            if hand.result is None
        ]
        return tr("Dealer has {hand} against {hands}", hand=_held(view, view.dealer), hands=listing(live))
    seat = view.seats[view.turn]
    name, hand = name_of_hand(view, view.turn, view.hand), _held(view, seat.hands[view.hand])
    up = show_cards(card for card in view.dealer.cards if card != HIDDEN)
    price = dollars(seat.insurance_price)
    holding = tr("{name} has {hand} against {up}", name=name, hand=hand, up=up)
    if view.offers_even_money:
        return clauses(holding, tr("insurance costs {price} and makes it even money", price=price))
    if view.phase is Phase.INSURANCE:
        return clauses(holding, tr("insurance costs {price}", price=price))
    return holding


def _held(view: View, hand: HandView | DealerView) -> str:
    cards = show_cards(hand.cards)
    return cards if view.hides_totals else f"{cards} ({short_total(hand.total, hand.soft)})"


def _stakes(view: View) -> list[str]:
    if len(view.seats) == 1:
        return []
    stakes = [
        f"{seat.shown_name} {dollars(seat.bet)}"
        if seat.hands
        else tr("{name} sits out", name=seat.shown_name)
        for seat in view.seats
        if seat.hands or seat.spot == 1
    ]
    return [tr("Bets: {bets}", bets=listing(stakes))]


def _chips(view: View) -> str:
    bank = [tr("bank {amount}", amount=dollars(view.dealer.bank))] if view.human_dealer else []
    purses = [_purse(seat) for seat in view.seats if seat.spot == 1]
    return tr("Chips: {purses}", purses=listing([*bank, *purses]))


def _progress(host: Host) -> list[str]:
    """Say how a match and a dealer's quota stand."""
    summary = host.require_session().summary()
    lines = [match_line(summary)] if summary.match_rounds else []
    if summary.quota:
        lines.append(quota_line(summary.quota))
    return lines + _next_bets(host)


def _next_bets(host: Host) -> list[str]:
    """Say who bets first, who is short of a rise, and what each person needs if the round is the last."""
    session = host.require_session()
    view = session.view
    if view.in_round or view.phase is Phase.OVER:
        return []
    shortfalls = dict.fromkeys(short_of_rise(view, seat) for seat in range(len(view.seats)))
    lines = [line for line in (first_bettor_line(view), *shortfalls) if line]
    if outlooks := last_round.outlooks(view, session.summary(), {}):
        lines.append(tr("How each can win the match:"))
        lines += ["  " + labelled(outlook.person.name, need_line(outlook)) for outlook in outlooks]
    return lines


def _format(view: View) -> list[str]:
    """Explain a dealer's shifts, and a match's rising bets."""
    lines = [shift_explanation()] if view.human_dealer else []
    if view.rising_over:
        lines.append(tr("{sentence}.", sentence=rising_line(view)))
    return ["  " + line for line in lines]


def _newly_out(view: View, host: Host) -> list[str]:
    """Tell of the rebuy once. If the round has ended the game, its ending does."""
    if host.require_session().view.phase is Phase.OVER:
        return []
    seats = [view.seats[index] for index in view.rebuyers]
    return [
        tr("{name} is out of chips; type rebuy to play on", name=seat.shown_name)
        for seat in seats
        if seat.hands
    ]


def _purse(seat: SeatView) -> str:
    name, chips = seat.shown_name, dollars(seat.chips)
    if seat.carried:
        return tr("{name} {chips} and {amount} carried", name=name, chips=chips, amount=dollars(seat.carried))
    return f"{name} {chips}"


def _rules(view: View) -> list[str]:
    lines: list[str] = []
    for phrase in describe_rules(view.rules):
        sentence = tr("{sentence}.", sentence=phrase)
        if lines and width_of(longer := sentences(lines[-1], sentence)) <= WIDTH:
            lines[-1] = longer
        else:
            lines.append("  " + sentence)
    return lines


def _unranked(host: Host) -> list[str]:
    why = host.require_session().unranked
    return ["  " + tr("{sentence}.", sentence=unranked_line(why))] if why else []


def _hands(view: View) -> list[str]:
    """Show the hands of a game that is picked up in the middle."""
    rows = []
    if view.in_round and Action.REVEAL not in view.legal:  # A hustle lays those out itself.
        rows.append((name_of(view, DEALER), _held(view, view.dealer), ""))
        for index, seat in enumerate(view.seats):
            for place, hand in enumerate(seat.hands):
                rows.append((name_of_hand(view, index, place), _held(view, hand), dollars(hand.stake)))
    return columns(rows, "<<>")
