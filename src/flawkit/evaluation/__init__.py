"""Measuring bundles: metrics, the report and the benchmark."""
