"""An atlas of what good parts look like, in the features of frozen encoders."""

from flawkit_atlas.method import Atlas

__all__ = ["Atlas"]
