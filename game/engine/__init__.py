"""The rules of the game and all of its money. No I/O, no clock and no global random state."""
