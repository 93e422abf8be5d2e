"""The Hustle in the window."""
