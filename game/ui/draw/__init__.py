"""Drawing: the canvas, text, motion, themes and the art."""
