"""The screens of the Long Night."""
