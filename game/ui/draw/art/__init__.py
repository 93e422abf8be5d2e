"""Sprites, painted in layout units at the window's scale and cached."""
