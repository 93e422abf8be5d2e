"""Games with chosen cards, straight on the engine."""

from game.engine import game_master
from game.engine.enums import Action
from game.engine.game import Game
from game.engine.rules import TABLES
from game.engine.state import State


def new_game(table="classic", names=("Ann",), dealer=None, **changes):
    """A name that starts with Bot is a bot's."""
    players = [(name, "rookie" if name.startswith("Bot") else None) for name in names]
    return Game(State.new(TABLES[table].changed(changes), players, 1, dealer))


def dealt(cards, actions="", table="classic", **options):
    """A first round at the minimum bet, after these actions."""
    game = new_game(table, **options)
    game_master.stack(game, cards.split())
    game.deal()
    for action in actions.split():
        game.act(Action(action))
    return game
