"""The console in the window, and its commands."""
