"""What `solver` offers. Importing this loads NumPy."""

from game.strategy.bankroll.playbook import Playbook
from game.strategy.bankroll.simulation import play_stretch
from game.strategy.bots import choose_bet, decide
from game.strategy.chart import chart_for, chart_play, charted_action
from game.strategy.coach import advise, situation_of
from game.strategy.correlations import Correlations, correlations
from game.strategy.edge import estimated_edge, table_edge
from game.strategy.example_views import advise_hand, view_of_hand
from game.strategy.index_calls import count_call, index_play_at
from game.strategy.index_derivation import indices_for
from game.strategy.odds import Values, best_of
from game.strategy.position import hand_in_play, holding_of, seat_odds
from game.strategy.reads import read_share
from game.strategy.sleeve import best_values, sleeve_edges

__all__ = [
    "Correlations",
    "Playbook",
    "Values",
    "advise",
    "advise_hand",
    "best_of",
    "best_values",
    "chart_for",
    "chart_play",
    "charted_action",
    "choose_bet",
    "correlations",
    "count_call",
    "decide",
    "estimated_edge",
    "hand_in_play",
    "holding_of",
    "index_play_at",
    "indices_for",
    "play_stretch",
    "read_share",
    "seat_odds",
    "situation_of",
    "sleeve_edges",
    "table_edge",
    "view_of_hand",
]
