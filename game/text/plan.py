"""A plan's choices in words."""

from enum import StrEnum, auto
from itertools import groupby

from game.engine.money import DOLLAR, dollars
from game.engine.rules import CUSTOM
from game.i18n import tr, tr_plural
from game.session.setup import Setup
from game.strategy.bankroll.bets import WATCH, Bet, Wager, bet_name
from game.strategy.bankroll.estimates import Measure, Outlook
from game.strategy.bankroll.plan import Plan
from game.strategy.index_plays import IndexChoice
from game.text.bankroll import count_name, risk_range, share_name
from game.text.figures import signed
from game.text.rules import table_name
from game.text.systems import system_name


class Setting(StrEnum):
    """Each is also the name of a field of `Plan`, and the console's word for it."""

    TABLE = auto()
    PENETRATION = auto()
    SYSTEM = auto()
    INDICES = auto()
    LEAVE = auto()
    BANKROLL = auto()
    PACE = auto()
    TRIP = auto()
    RISK = auto()
    WIDEST = auto()


def setting_name(setting: Setting) -> str:
    return {
        Setting.TABLE: tr("Table"),
        Setting.PENETRATION: tr("Shoe dealt"),
        Setting.SYSTEM: tr("System"),
        Setting.INDICES: tr("Index plays"),
        Setting.LEAVE: tr("Leave a shoe"),
        Setting.BANKROLL: tr("Bankroll"),
        Setting.PACE: tr("Rounds an hour"),
        Setting.TRIP: tr("Trip"),
        Setting.RISK: tr("Risk to aim for"),
        Setting.WIDEST: tr("Largest spread"),
    }[setting]


def setting_meaning(setting: Setting) -> str:
    return {
        Setting.TABLE: tr("Each table keeps a plan of its own. Edit the rules to match a real casino’s."),
        Setting.PENETRATION: tr("How much is dealt before the shuffle. Deeper is better for a counter."),
        Setting.SYSTEM: tr(
            "Your counting system, here and in the drills. Each system keeps its own spread at this table."
        ),
        Setting.INDICES: tr(
            "How many index plays you make, from the most valuable on, with any indices of your own."
            " The drill and the grading follow this too."
        ),
        Setting.LEAVE: tr(
            "Go to a fresh shoe in place of any round that would start at this count or below."
            " The walk takes time, so lower your rounds an hour."
        ),
        Setting.BANKROLL: tr("All the money that you are prepared to lose. Type any amount."),
        Setting.PACE: tr("About 60 at a full table, and 200 alone. Rounds that you sit out count too."),
        Setting.TRIP: tr("The hours that you will play on one trip."),
        Setting.RISK: tr("The most risk of ruin that you accept. The verdict and Suggest go by it."),
        Setting.WIDEST: tr(
            "Suggest keeps your largest round within this many times your smallest, all hands together."
        ),
    }[setting]


def setting_values(plan: Plan) -> dict[Setting, str]:
    return {
        Setting.TABLE: plan_table_name(Setup(plan.table, plan.table_rules, name=plan.name)),
        Setting.PENETRATION: penetration_name(plan.penetration),
        Setting.SYSTEM: system_name(plan.system),
        Setting.INDICES: choice_name(plan.indices) if plan.rules.decks else played_name(0),
        Setting.LEAVE: leave_name(plan.leave),
        Setting.BANKROLL: bankroll_name(plan.bankroll),
        Setting.PACE: str(plan.pace),
        Setting.TRIP: trip_name(plan.trip),
        Setting.RISK: share_name(plan.risk),
        Setting.WIDEST: widest_name(plan.widest),
    }


def plan_table_name(table: Setup) -> str:
    """Tell tables that have no name apart by their decks and stakes."""
    decks, minimum = table.rules.decks, dollars(table.rules.lowest_bet)
    if table.name or table.table != CUSTOM or not decks:
        return table_name(table.table, table.name)
    return tr_plural("{minimum}, {count} deck", "{minimum}, {count} decks", decks, minimum=minimum)


def penetration_name(share: float) -> str:
    return share_name(round(share, 3))


def choice_name(choice: IndexChoice) -> str:
    """Tell apart two plans that play as many indices, but not the same."""
    played, changes = played_name(choice.played), len(choice.overrules)
    if not changes or choice.played == 0:
        return played
    return tr("{played}, {count} changed", played=played, count=changes)


def played_name(played: int | None, total: int = 0) -> str:
    """Say how many index plays are made, and of how many if that is known yet."""
    if played == 0:
        return tr("None")
    if not total:
        return tr("All") if played is None else tr("Best {count}", count=played)
    if played is None or played >= total:
        return tr("All {total}", total=total)
    return tr("{count} of {total}", count=played, total=total)


def leave_name(count: int | None) -> str:
    return tr("Never") if count is None else tr("At {count}", count=signed(count, "d"))


def bankroll_name(size: int) -> str:
    return dollars(size * DOLLAR)


def trip_name(hours: int) -> str:
    return tr_plural("{count:,} hour", "{count:,} hours", hours)


def widest_name(times: int) -> str:
    return tr("1 to {times}", times=times)


def bet_words(bet: Bet) -> str:
    return tr("Sit out") if bet == WATCH else bet_name(bet)


def spread_steps(plan: Plan) -> list[tuple[str, str]]:
    """List the counts of each step, and what the plan does at them."""
    steps = plan.steps()
    return [(count_name(count, [*steps]), _wager_words(wager)) for count, wager in steps.items()]


def steps_of_both(first: Plan, second: Plan) -> list[tuple[str, str, str]]:
    """The same for two plans of one system, with a row wherever either changes."""
    counts = sorted({*first.steps(), *second.steps()})
    steps = {
        next(alike): wagers
        for wagers, alike in groupby(counts, lambda count: (first.wager_at(count), second.wager_at(count)))
    }
    return [
        (count_name(count, [*steps]), _wager_words(one), _wager_words(other))
        for count, (one, other) in steps.items()
    ]


def _wager_words(wager: Wager) -> str:
    return bet_words(wager) if isinstance(wager, Bet) else tr("Leave")


def sit_out_offer(plan: Plan, enters_at: int) -> str:
    return tr(
        "With {bankroll}, no spread up to {widest} keeps the risk within {risk} unless you sit out"
        " every count below {count}.",
        bankroll=bankroll_name(plan.bankroll),
        widest=widest_name(plan.widest),
        risk=share_name(plan.risk),
        count=signed(enters_at, "d"),
    )


def playing_on_offer(outlook: Outlook) -> str:
    ruin = outlook.estimates[Measure.RUIN]
    return tr(
        "If you play them, the safest spread has a risk of {risk}.", risk=risk_range(ruin.low, ruin.high)
    )
