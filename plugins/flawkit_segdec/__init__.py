"""Segmentation and decision with a part branch and squeeze-excitation.

After Cao and Lu, who extend Tabernik, Šela, Skvarč and Skočaj (2020); the joint schedule is from Božič, Tabernik
and Skočaj (2021).
"""

from typing import TYPE_CHECKING

from flawkit.lazy import on_first_use

if TYPE_CHECKING:
    from flawkit_segdec.method import SegDec
else:
    __getattr__ = on_first_use(__name__, {"SegDec": "method"})

__all__ = ["SegDec"]
