"""A run's lives, and how it ends."""

from game.engine.game import Game

LIVES = 2


def end_run(game: Game) -> None:
    """A run that is given up pays nothing out, and ends like any other."""
    if game.state.cashed_out:
        game.state.ended = True
    else:
        game.end()
