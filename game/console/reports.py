"""The table, a game's summary and the leaderboard, as lines and as JSON."""

from collections.abc import Sequence

from game.console.reply import Json
from game.engine.money import dollars
from game.engine.view import HandView, View
from game.host.records import Row
from game.host.summary import Summary
from game.text.wording import columns, count_of


def state_json(view: View, *, ranked: bool) -> Json:
    seats = [
        {"name": seat.name, "chips": seat.chips, "carried": seat.carried, "hands": [*map(_hand, seat.hands)]}
        for seat in view.seats
    ]
    return Json.of(
        {
            "phase": view.phase,
            "round": view.round,
            "ranked": ranked,
            "cards_left": view.cards_left,
            "turn": view.turn,
            "legal": view.legal if view.human_to_act else [],
            "dealer": {"cards": view.dealer.cards, "total": view.dealer.total, "net": view.dealer.net},
            "seats": seats,
        }
    )


def _hand(hand: HandView) -> dict[str, object]:
    return {key: getattr(hand, key) for key in ("cards", "total", "soft", "stake", "result")}


def leaderboard_json(rows: Sequence[Row]) -> Json:
    return Json.of(
        [{"rank": row.rank, "name": row.name, "credits": row.figure, "rounds": row.rounds} for row in rows]
    )


def leaderboard_lines(rows: Sequence[Row]) -> list[str]:
    if not rows:
        return ["Nobody has played a ranked round yet"]
    cells = [(str(row.rank), row.name, dollars(row.figure, signed=True), f"{row.rounds:,}") for row in rows]
    return columns([("Rank", "Name", "Credits", "Rounds"), *cells], "><>>")


def summary_lines(summary: Summary) -> list[str]:
    rows: list[Sequence[str]] = [("Seat", "Chips", "Net", "Peak", "Won", "Lost", "Pushed", "Blackjacks")]
    for seat in summary.standings:
        money = dollars(seat.chips), dollars(seat.net, signed=True), dollars(seat.peak)
        rows.append((seat.name, *money, *map(str, (seat.wins, seat.losses, seat.pushes, seat.blackjacks))))
    lines = [f"Standings after {count_of(summary.rounds, 'round')}", *columns(rows, "<>>>>>>>")]
    if summary.role == "dealer":
        lines.append(f"The bank holds {dollars(summary.bank)} ({dollars(summary.dealer_net, signed=True)})")
    if summary.decisions:
        line = f"Best play in {summary.best_decisions:,} of {count_of(summary.decisions, 'decision')}"
        lost = round(summary.value_lost)
        lines.append(f"{line}; the rest cost {dollars(lost)} on average" if lost else line)
    for climb in summary.climbs:
        verb = "joins" if climb.old_rank is None else "climbs"
        lines.append(f"{climb.name} {verb} the {climb.board.lower()} board, at number {climb.new_rank}")
    return lines
