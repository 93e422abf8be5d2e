"""The main menu, and the screens for starting, pausing, saving and learning a game."""
