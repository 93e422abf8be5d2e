"""Every sentence about the game that a person reads, for the terminal and the window alike."""
