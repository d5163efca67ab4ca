"""Template reconstruction with codebook attention, after Jia, Zhao, Zeng, Jia and Li (2020)."""

from flawkit_template.method import Template

__all__ = ["Template"]
