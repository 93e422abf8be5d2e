"""Typed commands, narration and the game in a terminal."""
