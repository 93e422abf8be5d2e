"""The table, the coach's advice, a game's summary and the leaderboard, as lines and as JSON."""

from collections.abc import Mapping, Sequence

from game.console import rehearsal_reports
from game.console.columns import columns, pad
from game.console.reply import Json
from game.console.runs import RUN_TEXTS
from game.engine.enums import DEALER, Place, Role
from game.engine.money import dollars
from game.engine.names import shown_name
from game.engine.view import HandView, View
from game.i18n import tr, tr_plural
from game.modes.mode import Mode
from game.modes.quota import STARS
from game.modes.rehearsal.rehearsal import Rehearsal
from game.modes.runs.run import Run
from game.modes.shift import ends_shift
from game.modes.summary import Summary
from game.storage.records.boards import Climb, PersonalBest, Row
from game.strategy.advice import Advice
from game.text import coach
from game.text.figures import percent
from game.text.records import board_title
from game.text.standings import match_result, quota_verdict
from game.text.terms import action_verb, situation_name
from game.text.wording import clauses


def state_json(view: View, mode: Mode, *, ranked: bool) -> Json:
    run = mode if isinstance(mode, Run) else None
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
            "legal": [*view.legal, *(run.open_moves(view) if run else ())] if view.human_to_act else [],
            "dealer": {"cards": view.dealer.cards, "total": view.dealer.total, "net": view.dealer.net},
            "seats": seats,
            "shuffle_due": view.shuffle_due,
            "rules": view.rules.plain_values(),
            **({run.autosave: RUN_TEXTS[run.autosave].state(run, view)} if run else {}),
            **({"rehearsal": rehearsal_reports.state(mode)} if isinstance(mode, Rehearsal) else {}),
        }
    )


def _hand(hand: HandView) -> dict[str, object]:
    return {key: getattr(hand, key) for key in ("cards", "total", "soft", "stake", "result")}


def leaderboard_json(rows: Sequence[Row]) -> list[str]:
    found = [
        {"rank": row.rank, "name": row.name, "credits": row.figure, "rounds": row.rounds} for row in rows
    ]
    return [Json.of(found)]


def leaderboard_lines(rows: Sequence[Row]) -> list[str]:
    if not rows:
        return [tr("Nobody has played a ranked round yet")]
    cells = [
        (str(row.rank), shown_name(row.name), dollars(row.figure, signed=True), f"{row.rounds:,}")
        for row in rows
    ]
    return columns([(tr("Rank"), tr("Name"), tr("Credits"), tr("Rounds")), *cells], "><>>")


def advice_lines(advice: Advice) -> list[str]:
    """List the best play and why, then what each choice wins or loses on average."""
    details = [coach.reason(advice), coach.caveat(advice)]
    for action in sorted(advice.values, key=advice.cost):
        worth = dollars(round(advice.values[action] * advice.stake), signed=True)
        details.append(pad(action_verb(action), 10) + tr("{amount} on average", amount=pad(worth, 9, ">")))
    if advice.bust_chance:
        details.append(tr("The next card busts {chance} of the time", chance=percent(advice.bust_chance)))
    heading = tr(
        "{situation}: {action}", situation=situation_name(advice.situation), action=action_verb(advice.play)
    )
    return [heading, *(f"  {line}" for line in details if line)]


def summary_lines(summary: Summary, climbs: Sequence[Climb]) -> list[str]:
    title = tr_plural("Standings after {count:,} round", "Standings after {count:,} rounds", summary.rounds)
    lines = [title, *_standings(summary)]
    if summary.role is Role.DEALER:
        bank, net = dollars(summary.bank), dollars(summary.dealer_net, signed=True)
        lines.append(tr("The bank holds {amount} ({net})", amount=bank, net=net))
    if summary.decisions:
        lines.append(_best_plays(summary.decisions, summary.best_decisions, round(summary.value_lost)))
    return [*lines, *map(_climb, climbs)]


def stars_lines(summary: Summary) -> list[str]:
    if (quota := summary.quota) is None:
        return []
    return [f"{'*' * quota.stars:-<{STARS}} {quota_verdict(quota)}"]


def personal_best_lines(bests: Mapping[Place, PersonalBest], view: View) -> list[str]:
    lines = []
    for place, best in bests.items():
        if place is DEALER:
            name, amount = shown_name(view.dealer.name or ""), dollars(best.amount, signed=True)
            line = tr("Best shift for {name}: {amount}", name=name, amount=amount)
        else:
            name, amount = view.seats[place].shown_name, dollars(best.amount)
            line = tr("Personal best for {name}: {amount} held", name=name, amount=amount)
        lines.append(clauses(line, tr("a new record")) if best.is_new else line)
    return lines


def ending_lines(summary: Summary, view: View) -> list[str]:
    """Say who has won, or else how the game can go on."""
    lines = [tr("Type rebuy to play on")] if view.rebuyers else []
    if summary.is_contest and not view.rebuyers:
        lines.append(match_result(summary))
    # The end of a whole shift has shown its own stars.
    return lines if ends_shift(view.round) else [*stars_lines(summary), *lines]


def _standings(summary: Summary) -> list[str]:
    money_titles = tr("Chips"), tr("Net"), tr("Peak")
    count_titles = tr("Won"), tr("Lost"), tr("Pushed"), tr("Blackjacks")
    rows: list[Sequence[str]] = [(tr("Seat"), *money_titles, *count_titles)]
    for seat in summary.standings:
        tally = seat.tally
        money = dollars(seat.chips), dollars(tally.net, signed=True), dollars(tally.peak)
        counts = tally.wins, tally.losses, tally.pushes, tally.blackjacks
        rows.append((seat.name, *money, *map(str, counts)))
    return columns(rows, "<>>>>>>>")


def _best_plays(decisions: int, best: int, lost: int) -> str:
    record = tr_plural(
        "Best play in {best:,} of {count:,} decision",
        "Best play in {best:,} of {count:,} decisions",
        decisions,
        best=best,
    )
    cost = tr("the rest cost {amount} in all", amount=dollars(lost))
    return clauses(record, cost) if lost else record


def _climb(climb: Climb) -> str:
    name, board, rank = shown_name(climb.name), board_title(climb.board), climb.new_rank
    if climb.old_rank is None:
        return tr("{name} joins the {board} board, at number {rank}", name=name, board=board, rank=rank)
    return tr("{name} climbs the {board} board, at number {rank}", name=name, board=board, rank=rank)
