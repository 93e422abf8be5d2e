"""The table view, which any mode can show, and the parts that scenes put round it."""
