"""Everything kept in the saves folder: games, settings and records."""
