"""Drills: quick questions on the chart and the count, apart from any game."""
