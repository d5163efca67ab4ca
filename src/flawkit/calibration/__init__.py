"""Thresholds and levels, set through the exported bundle."""
