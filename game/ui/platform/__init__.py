"""What differs between systems: the window, the fonts and the clipboard."""
