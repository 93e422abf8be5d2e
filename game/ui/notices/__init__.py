"""Toasts and the progress bar, which share one strip of the window."""
