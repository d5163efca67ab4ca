"""Template reconstruction with codebook attention, after Jia, Zhao, Zeng, Jia and Li (2020)."""

from typing import TYPE_CHECKING

from flawkit.lazy import on_first_use

if TYPE_CHECKING:
    from flawkit_template.method import Template
else:
    __getattr__ = on_first_use(__name__, {"Template": "method"})

__all__ = ["Template"]
