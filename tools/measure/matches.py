"""Prints how much a pot match swings, with and without the best hand's pot and rising bets."""

from statistics import mean

from game.engine.enums import Phase
from game.engine.game import Game
from game.engine.money import dollars
from game.engine.rules import TABLES
from game.engine.state import State
from game.strategy.chart import chart_play
from game.strategy.position import hand_in_play

MATCHES, ROUNDS, PEOPLE = 1000, 10, 3


def play(pot_to: str, rising: bool, seed: int) -> list[list[int]]:
    """The chips after each round, where all play by the chart for the lowest stake."""
    rules = TABLES["pot"].changed({"pot_to": pot_to})
    state = State.new(rules, [(f"Seat {seat}", None) for seat in range(PEOPLE)], seed)
    state.rising_over = ROUNDS if rising else 0
    game, chips = Game(state), []
    while state.round < ROUNDS and state.phase is not Phase.OVER:
        game.deal()
        while (view := game.view()).in_round:
            game.act(chart_play(view, hand_in_play(view)))
        chips.append([seat.chips for seat in state.seats])
    return chips


def leaders(chips: list[int]) -> set[int]:
    return {seat for seat, own in enumerate(chips) if own == max(chips)}


def main() -> None:
    print("pot_to   rising  first to last  lead lost after round 8")
    for pot_to in ("winners", "best"):
        for rising in (False, True):
            matches = [play(pot_to, rising, seed) for seed in range(MATCHES)]
            spread = dollars(round(mean(max(match[-1]) - min(match[-1]) for match in matches)))
            lost = sum(leaders(match[7]).isdisjoint(leaders(match[-1])) for match in matches) / MATCHES
            print(f"{pot_to:8} {rising!s:7} {spread:>13}  {lost:23.0%}")


if __name__ == "__main__":
    main()
