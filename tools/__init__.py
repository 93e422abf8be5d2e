"""Scripts for developers. Run each from the checkout with `python -m tools.NAME`."""
