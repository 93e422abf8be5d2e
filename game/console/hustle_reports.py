"""A hustle in the terminal: its `RunText`."""

from game.console.columns import WIDTH, entries, wrap
from game.console.hustle_table import before_the_deal, choice_lines, guest_lines, hand_lines, next_card_lines
from game.console.parsing import fold
from game.console.run_boards import result_rows
from game.engine import events
from game.engine.enums import DEALER, Action, Phase
from game.engine.money import dollars
from game.engine.view import View
from game.host import Host
from game.i18n import tr, tr_plural
from game.modes.hustle import news
from game.modes.hustle.moves import hustle_in
from game.modes.hustle.players import par_hustle
from game.modes.hustle.preview import best_draw, preview
from game.modes.hustle.state import HustleState, Stage
from game.session.updates import Beat, Remark
from game.text.hustle import (
    guest_name,
    hustle_ended,
    said_by,
    shared_result,
    shift_heading,
    swaps_left,
    tell_news,
)
from game.text.hustle_boss import boss_greeting, boss_line, boss_name
from game.text.hustle_lessons import lesson
from game.text.wording import listing, on_one_line

_AT_THE_HOLE = {"": "reveal", "r": "reveal", "w": "swap"}


def state(hustle: HustleState, view: View) -> dict[str, object]:
    return {
        "code": str(hustle.code),
        "stage": hustle.stage,
        "shift": hustle.shift,
        "quota": hustle.quota,
        "takings": hustle.takings,
        "score": hustle.score,
        "rounds_left": hustle.rounds_left,
        "lives": hustle.lives,
        "sleeve": hustle.sleeve,
        "hole": hustle.hole,
        "swaps": hustle.swaps,
        "suspicion": [guest.suspicion for guest in hustle.guests],
        "perks": hustle.perk_ids,
        "offers": hustle.offer_ids,
        "next_card": hustle.next_card,
        "preview": _preview(hustle, view),
    }


def _preview(hustle: HustleState, view: View) -> dict[str, object] | None:
    seen = preview(hustle, view)
    return seen and {"reveal": seen.reveal.house, "swap": seen.swap.house, "rises": seen.rises}


def question(hustle: HustleState, view: View) -> str | None:
    if hustle.is_over:
        return tr("Enter for another hustle, or new, load NAME or quit")
    if hustle.stage is Stage.PERKS:
        return tr("A perk’s number")
    if hustle.hole:
        return tr("(r)eveal or s(w)ap; Enter reveals") if hustle.swaps else tr("Enter reveals")
    if not view.in_round:
        return tr("Enter deals")
    if best_draw(view, hustle.next_card) is Action.HIT:
        return tr("(h)it or (s)tand; Enter hits")
    return tr("(h)it or (s)tand; Enter stands")


def expand(answer: str, hustle: HustleState, view: View) -> str:
    """Enter takes the honest way on, and the draw that takes the most money."""
    typed = answer.strip()
    if hustle.is_over:
        return typed or "hustle"
    if hustle.stage is Stage.PERKS:
        return f"take {typed}" if typed.isdecimal() else typed
    if hustle.hole:
        return _AT_THE_HOLE.get(fold(typed), typed)
    return typed or (best_draw(view, hustle.next_card) if view.in_round else "deal")


def needs_no_asking(hustle: HustleState, view: View) -> str | None:
    return Action.HIT if view.legal == (Action.HIT,) else None


def passes_over(update: object) -> bool:
    """The guests' cards and plays are shown all at once, when it is the dealer's turn."""
    if not isinstance(update, Beat):
        return isinstance(update, Remark)
    if isinstance(update.event, events.CardDealt):
        return update.view.phase is not Phase.DEALER
    if isinstance(update.event, events.Acted | events.HandDecided):
        return update.event.seat is not DEALER
    return isinstance(update.event, events.RoundStarted | events.Peeked | events.HandSettled)


def moves_on(item: object) -> bool:
    return False


def takes_a_moment(item: object) -> bool:
    return isinstance(
        item, news.RoundTaken | news.GuestSpoke | news.BossMoved | news.BossCalled | news.LifeLost
    )


def work_ahead(hustle: HustleState) -> None:
    """Par is first wanted when a shift is cleared."""
    _par(hustle)


def _par(hustle: HustleState) -> HustleState | None:
    return par_hustle(hustle.code) if hustle.code.is_current else None


def opening_lines(hustle: HustleState, host: Host) -> list[str]:
    lines = ["  " + tr("Code {code}", code=hustle.code)]
    if hustle.is_over:
        return [*lines, hustle_ended(hustle)]
    if hustle.stage is Stage.PERKS:
        return lines
    lines += [*_perks_held(hustle), "", shift_heading(hustle), *guest_lines(hustle)]
    return lines if hustle.rounds_played or hustle.hole else [*lines, *_boss_says(boss_greeting(1))]


def news_lines(item: news.HustleNews, host: Host) -> list[str]:
    hustle, told = item.hustle, tell_news(item)
    lines, said = wrap(told, WIDTH) if told else [], _boss_says(boss_line(item))
    match item:
        case news.RoundTaken(view=view):
            # After a blackjack the dealer has had no turn at which to see them.
            hands = hand_lines(hustle, view) if view.dealer.has_blackjack else []
            return [*hands, *lines, *_shares(hustle, view)]
        case news.ShiftCleared():
            return ["", *lines, *_against_par(hustle)]
        case news.ShiftBegan():
            return ["", *lines, *guest_lines(hustle), *said]
        case news.LifeLost() | news.HustleEnded():
            return ["", *lines, *said]
    return [*lines, *said]


def _shares(hustle: HustleState, view: View) -> list[str]:
    shares = listing(
        f"{guest_name(guest)} {dollars(seat.net, signed=True)}"
        for guest, seat in zip(hustle.guests, view.seats, strict=True)
        if seat.net
    )
    return wrap(shares, WIDTH, "  ") if shares else []


def _boss_says(words: str | None) -> list[str]:
    return wrap(said_by(boss_name(), words), WIDTH) if words else []


def stage_lines(hustle: HustleState, view: View, host: Host) -> list[str]:
    """Show what the dealer has to choose from, or how the hustle ended."""
    if hustle.is_over:
        return _ending(hustle, host)
    if hustle.stage is Stage.PERKS:
        return _perk_lines(hustle)
    return [*_table_lines(hustle, view), *_teach(hustle, view, host)]


def _teach(hustle: HustleState, view: View, host: Host) -> list[str]:
    """Each lesson is told once, here or in the window."""
    seen = host.settings.tips_seen
    if (due := lesson(hustle, view, seen)) is None:
        return []
    key, words = due
    host.store.change_settings(tips_seen=(*seen, key))
    return entries([(tr("Tip"), words)], indent=0)


def _table_lines(hustle: HustleState, view: View) -> list[str]:
    if seen := preview(hustle, view):
        return [
            "",
            *hand_lines(hustle, view, seen if hustle.swaps else None),
            *choice_lines(hustle, view, seen),
        ]
    if view.in_round:
        return next_card_lines(hustle) if Action.STAND in view.legal else []
    return before_the_deal(hustle)


def _perks_held(hustle: HustleState) -> list[str]:
    return entries([(tr(perk.name), perk.describe()) for perk in hustle.perks])


def _perk_lines(hustle: HustleState) -> list[str]:
    offers = [(str(number), tr(perk.name), perk.describe()) for number, perk in enumerate(hustle.offers, 1)]
    ahead = hustle_in(hustle).next_shift()
    staying = listing(f"{guest_name(guest)} ({guest.suspicion})" for guest in hustle.guests if guest.stays)
    return [
        "",
        tr("Next: {heading}", heading=shift_heading(ahead)),
        *guest_lines(ahead),
        tr("Staying on, with their suspicion: {guests}", guests=staying),
        tr("Take a perk"),
        *entries(offers),
    ]


def _against_par(hustle: HustleState) -> list[str]:
    if (par := _par(hustle)) is None:
        return []
    lead = dollars(hustle.lead_over(par), signed=True)
    return ["  " + tr("Score {score}, {lead} against par", score=dollars(hustle.score), lead=lead)]


def _ending(hustle: HustleState, host: Host) -> list[str]:
    rounds = tr_plural("{count} round", "{count} rounds", hustle.rounds_played)
    rows = [(tr("Par"), dollars(par.score))] if (par := _par(hustle)) else []
    rows += result_rows(host.records.hustles.result(host.require_session()).result(), hustle.score, dollars)
    rows.append((tr("Played"), listing((rounds, swaps_left(hustle.swap_count)))))
    if hustle.best_round:
        rows.append((tr("Best round"), dollars(hustle.best_round)))
    if hustle.perks:
        rows.append((tr("Perks"), on_one_line(*(tr(perk.name) for perk in hustle.perks))))
    return [*entries(rows), "", *shared_result(hustle).splitlines()]
