"""A night in the terminal: its `RunText`."""

from threading import Lock

from game.console.columns import columns, entries
from game.console.night_bar import bar_lines, bosses_ahead, door_lines
from game.console.night_table import (
    before_the_bet,
    charm_name,
    decision_lines,
    holdings,
    room_lines,
    score_lines,
)
from game.console.run_boards import result_rows
from game.engine.money import dollars
from game.engine.view import View
from game.host import Host
from game.i18n import tr, tr_context, tr_plural
from game.modes.night import news, outlook
from game.modes.night.content import ROOMS, content
from game.modes.night.hands import live_marks
from game.modes.night.state import Cleared, NightState, Stage
from game.modes.runs.codes import Origin
from game.progress.night_ranks import rival_night
from game.strategy.roster import BotKind
from game.text.figures import short_points
from game.text.night import boss_line, shared_result, slip_line
from game.text.night_news import night_ended, room_heading, tell_news
from game.text.records import level_name
from game.text.wording import listing, on_one_line

_PLAYING_PAR = Lock()  # So that a report waits for the thread's par, and does not play it again.


def state(night: NightState, view: View) -> dict[str, object]:
    scored = ("sound", "read", "bonus", "won", "multiplier", "factor", "points")
    return {
        "code": str(night.code),
        "tier": night.code.tier,
        "stage": night.stage,
        "room": night.number,
        "target": night.target,
        "points": night.attempt.points,
        "score": night.score,
        "hands_left": night.hands_left,
        "multiplier": night.multiplier,
        "lives": night.lives,
        "hints": night.hints,
        "charms": [charm.id for charm in night.charms],
        "offers": [charm.id for charm in night.offers],
        "doors": [door.room for door in night.doors],
        "character": night.code.character,
        "rung": night.code.rung,
        "sleeve": night.sleeve,
        "swaps": night.swaps,
        "ceiling": night.ceiling,
        "book_is_wrong": outlook.book_is_wrong(night, view),
        "levels": {charm.id: charm.level for charm in night.charms},
        "marks": live_marks(night),
        "work": [{"kind": work.kind, "rank": work.rank, "price": work.price} for work in night.work],
        "last": night.last and {key: getattr(night.last, key) for key in scored},
    }


def question(night: NightState, view: View) -> str | None:
    if night.stage is Stage.TABLE:
        return None
    if night.may_encore:
        return tr("Enter goes on after hours; cashout stops here; or night, new or quit")
    if night.is_over:
        return tr("Enter for another night, or new, load NAME or quit")
    if night.stage is Stage.CHARMS:
        return tr("An offer’s number, pass, polish N, work N, sell N, buy or deck")
    return tr("A door’s number") if len(night.doors) > 1 else tr("Enter goes in")


def expand(answer: str, night: NightState, view: View) -> str:
    """Away from the table, a number takes an offer or a door, and Enter takes the only way on."""
    typed = answer.strip()
    if night.is_over:
        return typed or ("encore" if night.may_encore else _another_like(night))
    if night.stage is Stage.CHARMS:
        return f"take {typed}" if typed.isdecimal() else typed
    return f"door {typed}" if typed.isdecimal() or not typed else typed


def _another_like(night: NightState) -> str:
    """A code may have lent a character or a rung that is locked."""
    code = night.code
    choices = f" as={code.character} rung={code.rung}" if night.origin is Origin.FRESH else ""
    return f"night {code.tier}{choices}"


def needs_no_asking(night: NightState, view: View) -> None:
    return None


def passes_over(item: object) -> bool:
    return False


def moves_on(item: object) -> bool:
    return isinstance(item, news.BarLeft | news.EncoreBegan)


def takes_a_moment(item: object) -> bool:
    return isinstance(item, news.HandScored | news.RoomCleared | news.LifeLost | news.BossActed)


def work_ahead(night: NightState) -> None:
    """Par is first wanted when a room is cleared."""
    _par(night)


def _par(night: NightState) -> NightState | None:
    """A night from another version has none, since its targets are not those that par would meet."""
    with _PLAYING_PAR:
        return rival_night(night.code, BotKind.ORACLE) if night.code.is_current else None


def opening_lines(night: NightState, host: Host) -> list[str]:
    """Name a night that has just been started or loaded, its handicaps, its bosses and its room."""
    character = night.build.character
    title = tr("{tier}, code {code}", tier=level_name(night.code), code=night.code)
    lines = [f"  {on_one_line(title, tr(character.name))}"]
    if night.is_over:
        return [*lines, night_ended(night)]
    ladder = (tr_context("of rungs", "Ladder"), night.build.ladder.describe())
    handicaps = [(tr("Drawback"), character.describe()), ladder]
    lines += entries([*(row for row in handicaps if row[1]), *bosses_ahead(night)])
    return [*lines, "", room_heading(night), *room_lines(night)] if night.stage is Stage.TABLE else lines


def news_lines(item: news.NightNews, host: Host) -> list[str]:
    night, lines = item.night, [tell_news(item)]
    match item:
        case news.SleeveSwapped():
            return []  # The sleeve is shown before the next decision or bet.
        case news.HandScored(score=score):
            lines += score_lines(score, night)
        case news.RoomCleared(cleared=cleared):
            lines = ["", *lines, *columns([*_takings(cleared), *_against_par(night)], "<<")]
        case news.RoomEntered():
            lines = ["", *lines, *room_lines(night)]
        case news.LifeLost() | news.NightEnded():
            lines = ["", *lines]
    if night.room.boss and (said := boss_line(night, item)):
        remark = tr("“{remark}”", remark=said)
        lines.append(tr("{name}: {remark}", name=tr(night.room.boss.name), remark=remark))
    return lines


def stage_lines(night: NightState, view: View, host: Host) -> list[str]:
    """Show what the player has to choose from, or how the night ended."""
    if night.is_over:
        return _ending(night, host)
    if night.stage is Stage.TABLE:
        return decision_lines(night, view) if view.in_round else before_the_bet(night, view)
    choices = bar_lines(night, view.seats[0].chips) if night.stage is Stage.CHARMS else door_lines(night)
    return ["", *choices, holdings(night, view)]


# A cleared room


def _takings(cleared: Cleared) -> list[tuple[str, str]]:
    banked = tr_plural(
        "{points:,}, for a clear in {count} hand",
        "{points:,}, for a clear in {count} hands",
        cleared.hands,
        points=cleared.banked,
    )
    pay = (
        (tr_plural("{count} spare hand", "{count} spare hands", cleared.spare_hands), cleared.spare_pay),
        (tr("The door’s reward"), cleared.reward),
        (tr("Interest"), cleared.interest),
    )
    return [(tr("Banked"), banked), *((name, dollars(amount, signed=True)) for name, amount in pay if amount)]


def _against_par(night: NightState) -> list[tuple[str, str]]:
    if (par := _par(night)) is None:
        return []
    return [(tr("Par"), _pars_room(night, par)), (tr("The whole night"), _lead(night.lead_over(par)))]


def _pars_room(night: NightState, par: NightState) -> str:
    if len(par.cleared) < night.number:
        return tr("never cleared room {number}", number=night.number)
    its = par.cleared[night.number - 1]
    line = tr_plural(
        "banked {points:,} in {count} hand",
        "banked {points:,} in {count} hands",
        its.hands,
        points=its.banked,
    )
    if its.room == night.door.room:
        return line
    return on_one_line(line, tr("it took {room}", room=tr(content().rooms[its.room].name)))


def _lead(lead: int) -> str:
    if lead > 0:
        return tr("{points} ahead of par", points=short_points(lead))
    return tr("{points} behind par", points=short_points(-lead)) if lead else tr("level with par")


# The end


def _ending(night: NightState, host: Host) -> list[str]:
    lines = entries([*_par_score(night), *_records(night, host), *_figures(night)])
    if night.costliest:
        lines += [tr("Costliest slips"), *entries([(slip_line(slip),) for slip in night.costliest])]
    lines += ["", *shared_result(night).splitlines()]
    if night.may_encore:
        target = short_points(night.target_of(ROOMS + 1))
        lines += [
            "",
            tr("Type encore to go on after hours, where the next target is {target}", target=target),
        ]
        lines.append(tr("One failure ends it, but the night stays won and each room adds to its score"))
        lines.append(tr("Type cashout to stop here, and end the night a winner"))
    return lines


def _par_score(night: NightState) -> list[tuple[str, str]]:
    """Par always goes on after hours, so a night that has not is set against its score at dawn."""
    if (par := _par(night)) is None:
        return []
    if len(par.cleared) <= ROOMS or night.number > ROOMS:
        return [(tr("Par"), f"{par.score:,}")]
    at_dawn = sum(room.banked for room in par.cleared[:ROOMS])
    return [(tr("Par"), tr("{dawn:,} at dawn, and {score:,} after hours", dawn=at_dawn, score=par.score))]


def _records(night: NightState, host: Host) -> list[tuple[str, str]]:
    result = host.records.night_result(host.require_session()).result()
    rows = result_rows(result, night.score, "{:,}".format)
    if rung := result.opened_rung:
        rows.append((tr("Unlocked"), f"night shark as={night.code.character} rung={rung}"))
    return rows


def _figures(night: NightState) -> list[tuple[str, str]]:
    counts = (
        tr_plural("{count} hand", "{count} hands", night.hands_played),
        tr_plural("{count} swap", "{count} swaps", night.swap_count),
        tr_plural("{count} read", "{count} reads", night.read_count),
    )
    rows = [(tr("Played"), listing(counts))]
    if night.best_hand:
        rows.append((tr("Best hand"), f"{night.best_hand:,}"))
    if night.charms:
        rows.append((tr("Build"), on_one_line(*map(charm_name, night.charms))))
    return rows
