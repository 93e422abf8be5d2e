"""The sleeve at the night's table: its cuff, the swaps, and what is said before a decision."""
