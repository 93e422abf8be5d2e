"""The console's commands, one module for each heading of the help."""
