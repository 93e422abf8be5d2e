"""The measurements behind the manual's tables: `python -m tools.measure.NAME`."""
