"""What `solver` offers. Importing this loads NumPy."""

from game.strategy.bankroll.playbook import Playbook
from game.strategy.bankroll.simulation import play_stretch
from game.strategy.bots import choose_bet, decide
from game.strategy.changes import changed_plays
from game.strategy.chart import chart_for, chart_play
from game.strategy.coach import advise, situation_of
from game.strategy.edge import table_edge
from game.strategy.example_views import advise_hand, view_of_hand
from game.strategy.index_derivation import count_call, indices_for
from game.strategy.odds import Values, best_of
from game.strategy.position import hand_in_play, seat_odds

__all__ = [
    "Playbook",
    "Values",
    "advise",
    "advise_hand",
    "best_of",
    "changed_plays",
    "chart_for",
    "chart_play",
    "choose_bet",
    "count_call",
    "decide",
    "hand_in_play",
    "indices_for",
    "play_stretch",
    "seat_odds",
    "situation_of",
    "table_edge",
    "view_of_hand",
]
