"""A drill on the felt."""
