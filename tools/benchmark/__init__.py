"""Every speed figure of the project. Each module has `figures()`, which yields (what, measured, target)."""
