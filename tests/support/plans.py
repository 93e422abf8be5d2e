"""A stand-in for the array simulator, for tests of what is done with its rounds."""

from statistics import NormalDist

import pytest

from game.strategy import solver_parts
from game.strategy.bankroll.scenario import fresh_count
from game.strategy.bankroll.sums import BET, Results

STRETCH = 10_000_000


def _stretch(scenario, seed, number):
    """A shoe in which each point of the count is worth half a per cent, from −0.4%."""
    sums, fresh = {}, fresh_count(scenario.rules, scenario.system)
    for count in range(-8 if scenario.leave is None else scenario.leave - fresh + 1, 9):
        rounds, hands = round(STRETCH * NormalDist(-0.3, 2.5).pdf(count)), scenario.hands_at(fresh + count)
        net = round(rounds * hands * BET * 0.005 * (count - 0.8))
        squared = round(rounds * BET**2 * (1.3 * hands + 0.5 * hands * (hands - 1)))
        sums[fresh + count] = Results(rounds, net, squared, rounds * (hands - 1))
    return sums


@pytest.fixture
def made_up_rounds(monkeypatch):
    """Gives the scenarios that have been simulated."""
    scenarios = []
    monkeypatch.setattr(solver_parts, "Playbook", lambda scenario: scenarios.append(scenario) or scenario)
    monkeypatch.setattr(solver_parts, "play_stretch", _stretch)
    return scenarios
