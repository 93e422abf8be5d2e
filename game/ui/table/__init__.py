"""Playing a game on the felt: its scenes, and the bars and panels round it."""
