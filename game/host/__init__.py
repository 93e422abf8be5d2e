"""Runs one table: takes actions, moves the bots, saves every change and records the results."""

from game.host.host import Host

__all__ = ["Host"]
