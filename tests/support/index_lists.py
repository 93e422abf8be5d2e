"""A short list of index plays that stands in for the seconds that a real one takes."""

from game.engine.enums import Action
from game.strategy import solver_parts
from game.strategy.advice import Holds, Situation
from game.strategy.index_plays import IndexPlay

PLAYS = (
    IndexPlay(Situation(Holds.INSURANCE), Action.INSURE, Action.DECLINE, 3),
    IndexPlay(Situation(Holds.HARD, 16, 10), Action.STAND, Action.HIT, 0),
    IndexPlay(Situation(Holds.SOFT, 19, 6), Action.DOUBLE, Action.STAND, 1),
    IndexPlay(Situation(Holds.PAIR, 10, 5), Action.SPLIT, Action.STAND, 5),
    IndexPlay(Situation(Holds.HARD, 11, 1), Action.DOUBLE, Action.HIT, 1),
    IndexPlay(Situation(Holds.HARD, 16, 10), Action.SURRENDER, Action.HIT, -3),
)


def derive_the_short_list(monkeypatch):
    monkeypatch.setattr(solver_parts, "indices_for", lambda *_: PLAYS)


def indices_in_force(host, rules):
    return [play.index for play in host.counting.plays(rules).result()]
