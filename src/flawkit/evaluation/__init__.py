"""Measuring bundles: metrics and the report."""
