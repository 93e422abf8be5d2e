"""Walks through the screens, for the gallery and for the tests of layout."""
