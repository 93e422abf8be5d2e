"""A rehearsal of a plan: a real table's silence, and a report on each shoe."""
