"""Print the table of bots in docs/odds.md: `python -m tools.measure.bots`. It takes some minutes."""

from game.engine.enums import Action
from game.engine.rules import TABLES, Rules
from game.engine.view import View
from game.strategy.coach import advise
from game.strategy.roster import BotKind
from game.strategy.simulator import play_stretch, simulate
from game.text.figures import signed

SEED = 1
ROUNDS = {"rookie": 500_000, "book": 500_000, "counter": 500_000, "oracle": 150_000}
SCORED_STRETCHES = 30


def against_best_play(rules: Rules, kind: BotKind) -> tuple[float, float]:
    """The share of the bot's decisions that were best, and the value it lost a round, per unit bet."""
    losses = []

    def score(view: View, action: Action) -> None:
        if advice := advise(view):
            losses.append(advice.cost(action) / view.seats[0].bet)

    rounds = sum(len(play_stretch(rules, kind, SEED, number, score)) for number in range(SCORED_STRETCHES))
    return losses.count(0) / len(losses), sum(losses) / rounds


def row(table: str, kind: BotKind) -> str:
    *_, totals = simulate(TABLES[table], kind, ROUNDS[kind], SEED)
    edge = f"{signed(totals.edge, '.2%')} ± {totals.stderr:.2%}"
    best, lost = against_best_play(TABLES[table], kind)
    return f"| `{table}` | `{kind}` | {totals.rounds:,} | {edge} | {best:.1%} | {lost:.2%} |"


def main() -> None:
    print("| Table | Bot | Rounds | Edge ± standard error | Best decisions | Value lost |")
    print("|---|---|--:|--:|--:|--:|")
    for table in ("classic", "casino"):
        for kind in BotKind:
            print(row(table, kind), flush=True)


if __name__ == "__main__":
    main()
