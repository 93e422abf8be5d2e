"""The Long Night: an arcade run of eight rooms, in which good play is the multiplier."""
