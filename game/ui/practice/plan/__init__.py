"""The plan for a real trip: its page, and comparing and printing it."""
