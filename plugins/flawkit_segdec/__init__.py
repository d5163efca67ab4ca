"""Segmentation and decision with a part branch and squeeze-excitation.

After Cao and Lu, who extend Tabernik, Šela, Skvarč and Skočaj (2020); the joint schedule is from Božič, Tabernik
and Skočaj (2021).
"""

from flawkit_segdec.method import SegDec

__all__ = ["SegDec"]
