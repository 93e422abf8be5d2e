"""One profile's figures."""

from collections.abc import Mapping
from itertools import accumulate, chain
from sqlite3 import Connection

import msgspec
from msgspec import Struct

from game.engine.enums import DEALER, Action
from game.engine.rules import TABLES, Rules
from game.storage.records.boards import AT_A_TABLE
from game.storage.records.rows import select
from game.strategy.advice import Situation, Standard

PLOT_POINTS = 300
MISTAKES_SHOWN = 10


class PlotPoint(Struct, frozen=True):
    """Running sums in cents after that many rounds. The gap between them is luck."""

    round: int
    actual: int
    deserved: int


class Mistake(Struct, frozen=True, array_like=True):
    situation: Situation
    action: Action
    best: Action
    times: int
    cost: float  # Cents, all times together.
    latest: int  # The id of the last round that held it, whose log has any rules of its own.


class Statistics(Struct, frozen=True, kw_only=True):
    """Rounds, results and the plot are those played in a seat. Decisions include those made as dealer.

    Unranked play is included. Of a night's hands, only the mistakes are here.
    """

    rounds: int
    net: int
    deserved: int
    wins: int
    losses: int
    pushes: int
    blackjacks: int
    streak: int  # Rounds won running now. A push neither adds to a streak nor ends it.
    longest_streak: int
    longest_losing_streak: int
    standard: Standard  # By which decisions are best or mistakes.
    decisions: int
    best_decisions: int
    value_lost: float
    dealer_rounds: int
    dealer_net: int
    plot: list[PlotPoint]  # From round 0 to the latest.
    mistakes: list[Mistake]  # Costliest first, those made more than once ahead of the rest.

    @property
    def accuracy(self) -> float | None:
        """The share of decisions that were best, 0 to 1."""
        return self.best_decisions / self.decisions if self.decisions else None

    @property
    def luck(self) -> int:
        return self.net - self.deserved


def edges(db: Connection) -> dict[str, float]:
    """The tables' edges that have been worked out, kept so that statistics open without the solver."""
    return dict(select(db, tuple[str, float], "SELECT table_name, edge FROM edges"))


def keep_edge(db: Connection, table: str, edge: float) -> None:
    db.execute("INSERT OR REPLACE INTO edges VALUES (?, ?)", (table, edge))


def tables_without_edge(db: Connection, profile: int) -> dict[str, Rules]:
    """The rules that this profile has played under, by a preset's id or a custom table's key."""
    found = select(
        db,
        tuple[str, str | None],
        "SELECT name, rules FROM (SELECT DISTINCT coalesce(custom, table_name) AS name FROM plays"
        " WHERE profile = ? AND seat != ?) LEFT JOIN custom_rules ON key = name"
        " WHERE name NOT IN (SELECT table_name FROM edges)",
        (profile, DEALER),
    )
    custom = {name: msgspec.json.decode(rules, type=Rules) for name, rules in found if rules}
    return custom | {name: TABLES[name] for name, _ in found if name in TABLES}


def of(db: Connection, profile: int, table_edges: Mapping[str, float], standard: Standard) -> Statistics:
    """Accuracy and mistakes go by the standard. What was deserved is always exact."""
    nets, deserts = _rounds(db, profile, table_edges)
    plot = _plot(nets, deserts)
    outcomes = "".join(["w" if net > 0 else "l" for net in nets if net])
    [(blackjacks, decisions, dealer_rounds, dealer_net)] = select(
        db,
        tuple[float, float, float, float],
        "SELECT total(blackjack), total(decisions), total(seat = :dealer), total((seat = :dealer) * net)"
        f" FROM plays WHERE profile = :profile AND {AT_A_TABLE}",
        {"profile": profile, "dealer": DEALER},
    )
    [(wrong, lost)] = select(
        db,
        tuple[int, float],
        "SELECT count(*), total(cost) FROM mistakes CROSS JOIN plays USING (profile, round)"
        f" WHERE profile = ? AND standard = ? AND {AT_A_TABLE}",
        (profile, standard),
    )
    return Statistics(
        standard=standard,
        rounds=len(nets),
        net=plot[-1].actual,
        deserved=plot[-1].deserved,
        wins=outcomes.count("w"),
        losses=outcomes.count("l"),
        pushes=len(nets) - len(outcomes),
        blackjacks=int(blackjacks),
        streak=len(outcomes.rpartition("l")[2]),
        longest_streak=max(map(len, outcomes.split("l"))),
        longest_losing_streak=max(map(len, outcomes.split("w"))),
        decisions=int(decisions),
        best_decisions=int(decisions) - wrong,
        value_lost=lost,
        dealer_rounds=int(dealer_rounds),
        dealer_net=int(dealer_net),
        plot=plot,
        mistakes=_mistakes(db, profile, standard),
    )


def _mistakes(db: Connection, profile: int, standard: Standard) -> list[Mistake]:
    found = db.execute(
        "SELECT situation, action, best, count(*), sum(cost), max(round) FROM mistakes"
        " WHERE profile = ? AND standard = ?"
        " GROUP BY situation, action, best ORDER BY count(*) > 1 DESC, sum(cost) DESC LIMIT ?",
        (profile, standard, MISTAKES_SHOWN),
    )
    decoded = [(msgspec.json.decode(str(situation)), *rest) for situation, *rest in found]
    return msgspec.convert(decoded, list[Mistake])


def _rounds(db: Connection, profile: int, table_edges: Mapping[str, float]) -> tuple[list[int], list[float]]:
    """What each round paid, and what it deserved: the bet at the table's edge, less the value lost."""
    cases = "WHEN ? THEN ? " * len(table_edges)
    edge = f"CASE coalesce(custom, table_name) {cases} ELSE 0 END" if table_edges else "0"
    found = db.execute(
        f"SELECT net, bet * {edge} - lost FROM plays WHERE profile = ? AND seat != ?"
        f" AND {AT_A_TABLE} ORDER BY round",
        (*(value for pair in table_edges.items() for value in pair), profile, DEALER),
    )
    # One flat list spares the making and collecting of a tuple for every round.
    flat = list(chain.from_iterable(found))
    return msgspec.convert(flat[::2], list[int]), msgspec.convert(flat[1::2], list[float])


def _plot(nets: list[int], deserts: list[float]) -> list[PlotPoint]:
    actual, deserved = list(accumulate(nets, initial=0)), list(accumulate(deserts, initial=0.0))
    marks = sorted({len(nets) * step // PLOT_POINTS for step in range(PLOT_POINTS + 1)})
    return [PlotPoint(mark, actual[mark], round(deserved[mark])) for mark in marks]
