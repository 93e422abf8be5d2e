"""The table of a night: the room, the multiplier, the charms and the telling of points."""
