"""Pixels: reading, framing, outlines and the look of a frame."""
