"""Plans and index plays for rehearsals."""

import pytest
from msgspec import structs

from game.engine.enums import Action
from game.session.setup import Setup
from game.strategy import solver
from game.strategy.advice import Holds, Situation
from game.strategy.bankroll.bets import read_spread
from game.strategy.index_plays import IndexPlay

_PLAYS = (
    IndexPlay(Situation(Holds.INSURANCE), Action.INSURE, Action.DECLINE, 3),
    IndexPlay(Situation(Holds.HARD, 12, 3), Action.STAND, Action.HIT, 2),
)


@pytest.fixture
def few_indices(monkeypatch):
    """Deriving a set takes seconds."""
    monkeypatch.setattr(solver, "indices_for", lambda *asked: _PLAYS)


def keep_plan(host, spread, bankroll=10_000, **changes):
    plan = host.plans.at(Setup.at("casino")).with_spread(read_spread(spread))
    host.plans.keep(structs.replace(plan, bankroll=bankroll, **changes))
