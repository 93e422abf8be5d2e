"""The one error that is meant for the player."""


class Refused(Exception):
    """A request that cannot be met. Nothing has changed, and the message says why in one line."""
