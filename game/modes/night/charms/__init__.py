"""A charm is words and a list of effects. Some effects wait for a trigger."""
