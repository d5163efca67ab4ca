"""Inspection: an image and a bundle in, a verdict out."""
