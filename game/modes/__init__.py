"""What a game is for. A mode hears each round, keeps its own saved state, and can steer the game."""
